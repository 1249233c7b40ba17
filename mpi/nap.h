/* How a thread that polls MPI leaves its core to the BLAS. */
#ifndef DGB_MPI_NAP_H
#define DGB_MPI_NAP_H

#include <math.h>

#include "common/clock.h"

/* A nap grows with the silence before it, so it adds only a fraction to any wait. A signal of the
 * condition ends it. */
static inline void dgb_nap(pthread_cond_t *condition, pthread_mutex_t *mutex, double last_change)
{
    const double spin_seconds = 100e-6, share_of_silence = 0.125, longest_nap_seconds = 1e-3;
    const double silence = dgb_now() - last_change;
    if (silence > spin_seconds)
        dgb_wait_at_most(condition, mutex, fmin(silence * share_of_silence, longest_nap_seconds));
}

#endif
