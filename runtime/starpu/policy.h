/* Our scheduling policy for StarPU. Each task arrives bound to one worker; what the policy decides
 * is when its tiles travel, and when it runs.
 *
 * Uploads are served in order, and a worker that has taken a task waits for that task's tiles. If
 * all ready tasks prefetched at once, a device would idle behind copies that it needs much later.
 * So only a short window of the best tasks prefetches, and the worker takes the best of those whose
 * tiles have arrived. */
#ifndef DGB_RUNTIME_STARPU_POLICY_H
#define DGB_RUNTIME_STARPU_POLICY_H

#include <starpu.h>
#include <stdbool.h>

struct starpu_sched_policy *dgb_policy(void);

/* False under STARPU_SCHED, or in a program that started StarPU itself. */
bool dgb_policy_is_in_use(void);

#endif
