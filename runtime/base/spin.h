/* Waiting for another thread without sleeping. */
#ifndef DGB_RUNTIME_BASE_SPIN_H
#define DGB_RUNTIME_BASE_SPIN_H

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Set when our own StarPU starts. */
extern atomic_bool dgb_has_ample_cores;

/* A yield costs about as much as a small task. So the first turns of a wait skip it, unless cores
 * are so few that the awaited thread may need this one. */
static inline void dgb_spin(double seconds_so_far)
{
    if (seconds_so_far > 20e-6 || !dgb_has_ample_cores)
        sched_yield();
}

/* About as long as sleeping and waking would take. */
static const double dgb_brief_spin_seconds = 60e-6;

/* Spins until the function says so, but only for that long. */
void dgb_spin_briefly(bool (*is_over)(void *arg), void *arg);

#endif
