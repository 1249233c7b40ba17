#include "common/parallel.h"

#include <fenv.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/type.h"

/* ---- Threads ---- */

/* Nothing sends the mark, and no program that blocks the rest would leave it open. */
enum { STANDARD_SIGNALS = 32, MARK = SIGSTKFLT };

static sigset_t our_mask(void)
{
    static const int open[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPROF, MARK};
    sigset_t blocked;
    (void)sigfillset(&blocked);
    for (size_t i = 0; i < sizeof open / sizeof *open; i++)
        (void)sigdelset(&blocked, open[i]);
    return blocked;
}

bool dgb_is_our_mask(const sigset_t *blocked)
{
    const sigset_t ours = our_mask();
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        if (number != SIGKILL && number != SIGSTOP &&
            sigismember(blocked, number) != sigismember(&ours, number))
            return false;
    return true;
}

bool dgb_thread_is_ours(void)
{
    sigset_t blocked;
    return pthread_sigmask(SIG_BLOCK, NULL, &blocked) == 0 && dgb_is_our_mask(&blocked);
}

void dgb_thread_drop_mark(void)
{
    sigset_t blocked = our_mask();
    (void)sigaddset(&blocked, MARK);
    (void)pthread_sigmask(SIG_SETMASK, &blocked, NULL);
}

void dgb_thread_reset(const cpu_set_t *cores)
{
    const sigset_t blocked = our_mask();
    (void)pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    (void)fesetenv(FE_DFL_ENV);
    if (cores)
        (void)sched_setaffinity(0, sizeof *cores, cores);
}

typedef struct errand {
    void *(*run)(void *arg);
    void *arg;
} errand;

static void *run_errand(void *given)
{
    const errand mine = *(errand *)given;
    free(given);
    dgb_thread_reset(NULL);
    return mine.run(mine.arg);
}

static bool create_thread(pthread_t *thread, const cpu_set_t *cores, errand *given)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    if (cores)
        (void)pthread_attr_setaffinity_np(&attributes, sizeof *cores, cores);
    sigset_t all, before;
    (void)sigfillset(&all);
    (void)pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, &attributes, run_errand, given) == 0 ||
                         (cores && pthread_create(thread, NULL, run_errand, given) == 0);
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    (void)pthread_attr_destroy(&attributes);
    return started;
}

bool dgb_thread_start(pthread_t *thread, const char *name, const cpu_set_t *cores,
                      void *(*run)(void *arg), void *arg)
{
    errand *given = malloc(sizeof *given);
    if (!given)
        return false;
    *given = (errand){run, arg};
    if (!create_thread(thread, cores, given)) {
        free(given);
        return false;
    }
    (void)pthread_setname_np(*thread, name);
    return true;
}

/* ---- Loops ---- */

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
