#include "runtime/base/host_pool.h"

#include <unistd.h>

#include "common/float_mode.h"
#include "common/message.h"
#include "common/parallel.h"
#include "runtime/base/lock.h"
#include "runtime/base/topology.h"

enum { MOST_THREADS = 64 };

typedef struct pool {
    pthread_mutex_t lock;
    pthread_cond_t wake;
    STAILQ_HEAD(, dgb_job) jobs;
    int queued, idle, thread_count;
    bool is_stopping;
    void (*on_thread_start)(void);
    pthread_t threads[MOST_THREADS];
    pid_t ids[MOST_THREADS];
} pool;

#define EMPTY_POOL                                                           \
    {                                                                        \
        .lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER, \
        .jobs = STAILQ_HEAD_INITIALIZER(host.jobs)                           \
    }

static pool host = EMPTY_POOL;

static void *serve(void *slot)
{
    const int thread = (int)((pthread_t *)slot - host.threads);
    dgb_become_library_thread(true);
    host.on_thread_start();
    dgb_thread_drop_mark();
    pthread_mutex_lock(&host.lock);
    host.ids[thread] = gettid();
    while (host.queued > 0 || !host.is_stopping) {
        dgb_job *job = STAILQ_FIRST(&host.jobs);
        if (!job) {
            pthread_cond_wait(&host.wake, &host.lock);
            continue;
        }
        STAILQ_REMOVE_HEAD(&host.jobs, link);
        host.queued--;
        host.idle--;
        pthread_mutex_unlock(&host.lock);
        job->run(job, thread);
        dgb_float_mode_enter(&(dgb_float_mode){0}); /* whatever the job has left */
        pthread_mutex_lock(&host.lock);
        host.idle++;
    }
    host.idle--;
    host.ids[thread] = 0;
    pthread_mutex_unlock(&host.lock);
    return NULL;
}

static void add_thread(void)
{
    pthread_t *slot = &host.threads[host.thread_count];
    if (host.thread_count < MOST_THREADS &&
        dgb_thread_start(slot, "dagblas-host", dgb_process_cores(), serve, slot)) {
        host.thread_count++;
        host.idle++;
    }
}

dagblas_status dgb_host_pool_prepare(void (*on_thread_start)(void))
{
    pthread_mutex_lock(&host.lock);
    if (host.thread_count == 0) {
        host.on_thread_start = on_thread_start;
        add_thread();
    }
    const bool has_thread = host.thread_count > 0;
    pthread_mutex_unlock(&host.lock);
    return has_thread ? DAGBLAS_SUCCESS
                      : DGB_FAIL(DAGBLAS_OUT_OF_HOST_MEMORY, "no thread could be started");
}

void dgb_host_pool_add(dgb_job *job)
{
    pthread_mutex_lock(&host.lock);
    STAILQ_INSERT_TAIL(&host.jobs, job, link);
    if (++host.queued > host.idle)
        add_thread();
    pthread_cond_signal(&host.wake);
    pthread_mutex_unlock(&host.lock);
}

bool dgb_host_pool_has_thread(pid_t id)
{
    bool has_it = false;
    pthread_mutex_lock(&host.lock);
    for (int i = 0; i < host.thread_count; i++)
        has_it |= host.ids[i] == id;
    pthread_mutex_unlock(&host.lock);
    return has_it;
}

void dgb_host_pool_stop(void)
{
    pthread_mutex_lock(&host.lock);
    host.is_stopping = true;
    pthread_cond_broadcast(&host.wake);
    for (int i = 0; i < host.thread_count; i++) {
        pthread_mutex_unlock(&host.lock);
        pthread_join(host.threads[i], NULL);
        pthread_mutex_lock(&host.lock);
    }
    host.thread_count = 0;
    host.is_stopping = false;
    pthread_mutex_unlock(&host.lock);
}

void dgb_host_pool_forget(void)
{
    host = (pool)EMPTY_POOL;
}
