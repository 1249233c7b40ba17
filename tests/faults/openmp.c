/* A program whose OpenMP library is told to bind, and so pins the main thread to one core. */
#include <dlfcn.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"
#include "tests/support/process.h"

static cpu_set_t job_cores;
static const char *const *binding;
static bool begins_with_the_drop_in;

static cpu_set_t cores_of(pid_t thread)
{
    cpu_set_t cores = job_cores; /* if it has ended */
    sched_getaffinity(thread, sizeof cores, &cores);
    return cores;
}

static void compute_beside_openmp(void)
{
    CHECK_EQUAL(sched_setaffinity(0, sizeof job_cores, &job_cores), 0);
    unsetenv("OMP_NUM_THREADS");
    unsetenv("OPENBLAS_NUM_THREADS");
    setenv(binding[0], binding[1], 1);
    CHECK(dlopen("libgomp.so.1", RTLD_NOW | RTLD_LOCAL) != NULL);
    const cpu_set_t pinned = cores_of(0);
    CHECK_EQUAL(CPU_COUNT(&pinned), 1);
    if (begins_with_the_drop_in)
        call_the_drop_in();
    compute();

    CHECK_EQUAL(worker_info(0).cores, CPU_COUNT(&job_cores));
    int threads[TEST_MOST_THREADS];
    for (int i = test_list_threads(threads) - 1; i >= 0; i--) {
        const cpu_set_t cores = cores_of(threads[i]);
        CHECK_THAT(CPU_EQUAL(&cores, threads[i] == getpid() ? &pinned : &job_cores),
                   "thread %d has %d cores", i, CPU_COUNT(&cores));
    }
}

static void give_the_job(int core_count)
{
    CHECK_EQUAL(sched_getaffinity(0, sizeof job_cores, &job_cores), 0);
    for (size_t core = 0; CPU_COUNT(&job_cores) > core_count; core++)
        CPU_CLR(core, &job_cores);
}

static void try_each_binding(void)
{
    static const char *const bindings[][2] = {{"OMP_PLACES", "threads"}, {"OMP_PROC_BIND", "true"}};
    for (size_t i = 0; i < 2 * COUNT_OF(bindings); i++) {
        binding = bindings[i / 2];
        begins_with_the_drop_in = i % 2;
        in_child(compute_beside_openmp);
    }
}

static void all_of_the_jobs_cores_are_used(void)
{
    give_the_job(2);
    if (CPU_COUNT(&job_cores) == 1)
        SKIP("there is only one core");
    else
        try_each_binding();
}

static void and_no_others(void)
{
    give_the_job(1);
    try_each_binding();
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(all_of_the_jobs_cores_are_used),
                                      TEST_CASE(and_no_others)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
