/* The library is a guest in the program's process, and leaves it as it found it. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"
#include "tests/support/process.h"

/* ---- Signals, cores and the environment ---- */

enum { STANDARD_SIGNALS = 32 };

typedef struct habits {
    struct sigaction actions[STANDARD_SIGNALS];
    sigset_t blocked;
    cpu_set_t cores;
    size_t environment_bytes;
} habits;

static habits habits_now(void)
{
    habits now = {0};
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        sigaction(number, NULL, &now.actions[number]);
    pthread_sigmask(SIG_BLOCK, NULL, &now.blocked);
    sched_getaffinity(0, sizeof now.cores, &now.cores);
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "STARPU_", strlen("STARPU_")) == 0)
            now.environment_bytes += strlen(*variable);
    return now;
}

static void check_habits(const habits *before)
{
    const habits after = habits_now();
    for (int number = 1; number < STANDARD_SIGNALS; number++) {
        CHECK_THAT(after.actions[number].sa_handler == before->actions[number].sa_handler,
                   "the handler of signal %d has changed", number);
        CHECK_EQUAL(sigismember(&after.blocked, number), sigismember(&before->blocked, number));
    }
    CHECK(CPU_EQUAL(&after.cores, &before->cores));
    CHECK_EQUAL(after.environment_bytes, before->environment_bytes);
}

static void quit(int number)
{
    _exit(number);
}

static void compute_with_own_handlers(void)
{
    const int own[] = {SIGINT, SIGSEGV, SIGFPE, SIGUSR1, SIGUSR2};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        signal(own[i], quit);
    setenv("STARPU_USE_NUMA", "true", 1);
    const habits before = habits_now();
    compute();
    check_habits(&before);
    CHECK_OK(dagblas_finalize());
    check_habits(&before);
}

/* With empty caches, so that StarPU measures the buses and the driver runs its compiler. */
static void signals_and_cores_stay_as_they_were(void)
{
    const scratch ours = scratch_open("DAGBLAS_CACHE_DIR");
    const scratch drivers = scratch_open("POCL_CACHE_DIR");
    in_child(compute_with_own_handlers);
    scratch_close(&drivers);
    scratch_close(&ours);
}

/* Had a thread of the library taken the signal, it would have ended the process. */
static void wait_for_own_signal(void)
{
    compute();
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &wanted, NULL);
    kill(getpid(), SIGTERM);
    compute();
    CHECK_EQUAL(sigwaitinfo(&wanted, NULL), SIGTERM);
}

static void signals_go_to_the_program(void)
{
    in_child(wait_for_own_signal);
}

/* The last core, as libraries that ignore a binding start from the first. */
static void compute_on_one_core(void)
{
    cpu_set_t allowed = habits_now().cores, actual;
    for (size_t core = 0; CPU_COUNT(&allowed) > 1; core++)
        CPU_CLR(core, &allowed);
    CHECK_EQUAL(sched_setaffinity(0, sizeof allowed, &allowed), 0);
    compute();
    product large = product_open(160, 0); /* which starts the threads that copy */
    product_add(&large, NULL);
    product_close(&large);

    CHECK_EQUAL(worker_info(0).cores, 1);
    int threads[TEST_MOST_THREADS];
    for (int i = test_list_threads(threads) - 1; i >= 0; i--)
        if (sched_getaffinity(threads[i], sizeof actual, &actual) == 0)
            CHECK_THAT(CPU_EQUAL(&actual, &allowed), "thread %d has left the process's core", i);
}

static void every_thread_respects_taskset(void)
{
    const cpu_set_t allowed = habits_now().cores;
    if (CPU_COUNT(&allowed) == 1) {
        SKIP("there is no second core for a thread to stray to");
        return;
    }
    const scratch cache = scratch_open("DAGBLAS_CACHE_DIR");
    in_child(compute_on_one_core);
    in_child(compute_on_one_core);
    scratch_close(&cache);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(signals_and_cores_stay_as_they_were),
                                      TEST_CASE(signals_go_to_the_program),
                                      TEST_CASE(every_thread_respects_taskset)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
