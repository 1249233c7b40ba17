/* StarPU's workers poll, each burning a core. When StarPU is ours, a hook in their loop puts them
 * to sleep while they have nothing to do. */
#ifndef DGB_RUNTIME_STARPU_IDLE_H
#define DGB_RUNTIME_STARPU_IDLE_H

enum { DGB_CPU_WORK = 1, DGB_DEVICE_WORK = 2 };

/* A set of the above. Device work includes any copy, which a device's worker has to drive. */
typedef int dgb_work_kinds;

void dgb_idle_start(void);
void dgb_idle_stop(void);

/* Counts work as begun (+1), as ended (-1) or as having just reached the scheduler (0), and wakes
 * the workers that it concerns. */
void dgb_idle_count(dgb_work_kinds kinds, int change);

/* For a worker that has just done something: more is likely to follow. */
void dgb_idle_stay_awake(void);

#endif
