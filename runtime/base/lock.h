/* The runtime's one lock. It guards the graph, the tiles and the contexts, and the order in which
 * submissions take it is their order. Nothing that StarPU calls ever takes it. */
#ifndef DGB_RUNTIME_BASE_LOCK_H
#define DGB_RUNTIME_BASE_LOCK_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "dagblas/status.h"

void dgb_lock(void);
void dgb_unlock(void);

/* StarPU calls the bodies of device tasks, so public functions refuse to take the lock for them. */
dagblas_status dgb_check_outside_body(void);
dagblas_status dgb_lock_for_program(void);

/* One thread that waits for one thing. */
typedef struct dgb_waiter {
    atomic_bool is_woken;
    pthread_cond_t condition;
    double deadline; /* by dgb_now, at which it gives up; 0 for never */
} dgb_waiter;

#define DGB_WAITER ((dgb_waiter){.condition = PTHREAD_COND_INITIALIZER})

bool dgb_is_out_of_time(const dgb_waiter *waiter);

/* Both need the lock, which the waiter gives up meanwhile. */
void dgb_sleep(dgb_waiter *waiter);
void dgb_wake(dgb_waiter *waiter);

/* The same for rare waits on the state of the whole runtime, which look again at each change. */
void dgb_wait_for_change(void);
void dgb_announce_change(void);

/* Threads that run callbacks and host tasks must not wait for calls, which may be waiting for them.
 */
void dgb_become_library_thread(bool is_one);
bool dgb_is_library_thread(void);
dagblas_status dgb_check_may_block(const char *function);

/* For a forked child: the lock is new, and not held. */
void dgb_lock_renew(void);

#endif
