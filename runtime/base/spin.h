/* Waiting for another thread without sleeping. */
#ifndef DGB_RUNTIME_BASE_SPIN_H
#define DGB_RUNTIME_BASE_SPIN_H

#include <sched.h>
#include <stdatomic.h>

/* Set when our own StarPU starts. */
extern atomic_bool dgb_has_ample_cores;

/* A yield costs about as much as a small task. So the first turns of a wait skip it, unless cores
 * are so few that the awaited thread may need this one. */
static inline void dgb_spin(double seconds_so_far)
{
    if (seconds_so_far > 20e-6 || !dgb_has_ample_cores)
        sched_yield();
}

/* Spins until the flag is set, but only for about as long as sleeping and waking would take. */
void dgb_spin_briefly(const atomic_bool *flag);

#endif
