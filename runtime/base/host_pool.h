/* The threads that run the program's callbacks and host tasks. A job that finds them all busy gets
 * a new one, up to a limit, so one slow host task holds up no other. */
#ifndef DGB_RUNTIME_BASE_HOST_POOL_H
#define DGB_RUNTIME_BASE_HOST_POOL_H

#include <sys/queue.h>
#include <sys/types.h>

#include "dagblas/status.h"

typedef struct dgb_job {
    void (*run)(struct dgb_job *job, int thread); /* called without the runtime's lock */
    void *owner;
    STAILQ_ENTRY(dgb_job) link;
} dgb_job;

/* Makes sure of one thread, so that adding a job cannot fail. Each thread first runs the function.
 */
dagblas_status dgb_host_pool_prepare(void (*on_thread_start)(void));

void dgb_host_pool_add(dgb_job *job);

bool dgb_host_pool_has_thread(pid_t id);

/* Ends the threads once the jobs are done. The runtime's lock must be free. */
void dgb_host_pool_stop(void);

/* For a forked child. */
void dgb_host_pool_forget(void);

#endif
