#include "common/parallel.h"

#include <signal.h>
#include <stdatomic.h>

#include "common/type.h"

bool dgb_thread_start(pthread_t *thread, const char *name, const cpu_set_t *cores,
                      void *(*run)(void *arg), void *arg)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    if (cores)
        (void)pthread_attr_setaffinity_np(&attributes, sizeof *cores, cores);

    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF};
    sigset_t blocked, before;
    (void)sigfillset(&blocked);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        (void)sigdelset(&blocked, faults[i]);
    (void)pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool started = pthread_create(thread, &attributes, run, arg) == 0 ||
                         (cores && pthread_create(thread, NULL, run, arg) == 0);
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    (void)pthread_attr_destroy(&attributes);
    if (started)
        (void)pthread_setname_np(*thread, name);
    return started;
}

typedef struct loop {
    atomic_int_fast64_t next;
    int64_t count;
    void (*body)(int64_t index, void *arg);
    void *arg;
} loop;

static void *take_indices(void *arg)
{
    loop *shared = arg;
    for (int64_t index = shared->next++; index < shared->count; index = shared->next++)
        shared->body(index, shared->arg);
    return NULL;
}

void dgb_parallel_for(int64_t count, void (*body)(int64_t index, void *arg), void *arg)
{
    enum { MOST_THREADS = 256 };
    loop shared = {.count = count, .body = body, .arg = arg};
    cpu_set_t cores;
    int64_t wanted = 0;
    if (count > 1 && sched_getaffinity(0, sizeof cores, &cores) == 0)
        wanted = dgb_min(dgb_min(CPU_COUNT(&cores), count) - 1, MOST_THREADS);

    pthread_t threads[MOST_THREADS];
    int started = 0;
    while (started < wanted &&
           dgb_thread_start(&threads[started], "dagblas-loop", NULL, take_indices, &shared))
        started++;
    take_indices(&shared);
    while (started > 0)
        (void)pthread_join(threads[--started], NULL);
}
