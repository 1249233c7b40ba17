/* A program whose OpenMP library is told to bind, and so pins the main thread to one core. */
#include <dlfcn.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"
#include "tests/support/process.h"

static cpu_set_t cores_of(pid_t thread, cpu_set_t if_it_has_ended)
{
    sched_getaffinity(thread, sizeof if_it_has_ended, &if_it_has_ended);
    return if_it_has_ended;
}

/* ---- The program, whose parent still has the job's cores ---- */

static void compute_beside_openmp(bool begins_with_the_drop_in)
{
    CHECK(dlopen("libgomp.so.1", RTLD_NOW | RTLD_LOCAL) != NULL);
    const cpu_set_t job = cores_of(getppid(), (cpu_set_t){0}), pinned = cores_of(0, job);
    CHECK_EQUAL(CPU_COUNT(&pinned), 1);
    if (begins_with_the_drop_in)
        call_the_drop_in();
    compute();

    CHECK_EQUAL(worker_info(0).cores, CPU_COUNT(&job));
    int threads[TEST_MOST_THREADS];
    for (int i = test_list_threads(threads) - 1; i >= 0; i--) {
        const cpu_set_t cores = cores_of(threads[i], job);
        CHECK_THAT(CPU_EQUAL(&cores, threads[i] == getpid() ? &pinned : &job),
                   "thread %d has %d cores", i, CPU_COUNT(&cores));
    }
}

/* ---- The job ---- */

static const char *const *binding, *first_call;

/* Anew, as StarPU's own libraries may have brought OpenMP in already. */
static void run_the_program(void)
{
    unsetenv("OMP_NUM_THREADS");
    unsetenv("OPENBLAS_NUM_THREADS");
    setenv(binding[0], binding[1], 1);
    execl("/proc/self/exe", "test_openmp", "--first-call", first_call, (char *)NULL);
    FAIL("the program cannot be run");
}

/* False if there are fewer cores. */
static bool run_jobs_with(int core_count)
{
    static const char *const bindings[][2] = {{"OMP_PLACES", "threads"}, {"OMP_PROC_BIND", "true"}};
    const cpu_set_t all = cores_of(0, (cpu_set_t){0});
    cpu_set_t job = all;
    for (size_t core = 0; CPU_COUNT(&job) > core_count; core++)
        CPU_CLR(core, &job);
    CHECK_EQUAL(sched_setaffinity(0, sizeof job, &job), 0);
    for (size_t i = 0; i < 2 * COUNT_OF(bindings); i++) {
        binding = bindings[i / 2];
        first_call = i % 2 ? "drop-in" : "runtime";
        in_child(run_the_program);
    }
    CHECK_EQUAL(sched_setaffinity(0, sizeof all, &all), 0);
    return CPU_COUNT(&job) == core_count;
}

static void all_of_the_jobs_cores_are_used(void)
{
    if (!run_jobs_with(2))
        SKIP("there is only one core");
}

static void and_no_others(void)
{
    CHECK(run_jobs_with(1));
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "--first-call") == 0) {
        compute_beside_openmp(strcmp(argv[2], "drop-in") == 0);
        return EXIT_SUCCESS;
    }
    static const test_case cases[] = {TEST_CASE(all_of_the_jobs_cores_are_used),
                                      TEST_CASE(and_no_others)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
