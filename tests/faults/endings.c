/* Ways to end that the program's own exit has no part in: a driver's exit, and the end of its last
 * thread. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/poser/poser.h"
#include "tests/runtime/support.h"

enum { DRIVERS_CODE = 42 };

/* ---- A driver calls exit, as LLVM does on a full disk ---- */

static enum { ON_THE_CALLING_THREAD, ON_A_NEW_THREAD, ON_AN_OLDER_THREAD } where;
static pthread_barrier_t trouble;

static void *exit_when_told(void *unused)
{
    meet(&trouble);
    exit(DRIVERS_CODE);
    return unused;
}

static cl_kernel exit_instead(cl_program program, const char *name, cl_int *error)
{
    (void)program, (void)name;
    *error = CL_OUT_OF_RESOURCES;
    pthread_t thread;
    if (where == ON_THE_CALLING_THREAD)
        exit(DRIVERS_CODE);
    if (where == ON_A_NEW_THREAD)
        CHECK_EQUAL(pthread_create(&thread, NULL, exit_when_told, NULL), 0);
    meet(&trouble);
    for (;;)
        pause();
}

static void make_kernels_fatal(cl_icd_dispatch *layer)
{
    layer->clCreateKernel = exit_instead;
}

static void sync_in_vain(void)
{
    CHECK_STATUS(dagblas_sync(NULL), DAGBLAS_WOULD_BLOCK);
}

static void finalize_in_vain(void)
{
    CHECK_STATUS(dagblas_finalize(), DAGBLAS_WOULD_BLOCK);
}

static void compute_on_a_fatal_driver(void)
{
    pthread_t thread;
    pthread_barrier_init(&trouble, NULL, 2);
    if (where == ON_AN_OLDER_THREAD)
        CHECK_EQUAL(pthread_create(&thread, NULL, exit_when_told, NULL), 0);
    else
        CHECK_EQUAL(atexit(sync_in_vain), 0);
    pose_as(&(posed_machine){1, 1, .devices = {{.type = CL_DEVICE_TYPE_CPU}},
                             .amend = make_kernels_fatal});
    setenv("DAGBLAS_WORKERS", "opencl", 1);
    CHECK_OK(dagblas_init());
    if (where != ON_AN_OLDER_THREAD)
        CHECK_EQUAL(atexit(finalize_in_vain), 0);
    compute();
}

static void a_driver_exits(void)
{
    for (where = ON_THE_CALLING_THREAD; where <= ON_AN_OLDER_THREAD; where++)
        child_expect(child_start(compute_on_a_fatal_driver), DRIVERS_CODE);
}

/* ---- pthread_exit in main ---- */

static product work;
static pthread_t main_thread;
static atomic_bool *is_done; /* shared with the parent */

static void check_work(void)
{
    CHECK_SAME(work.c, work.expected, work.n * work.n);
    *is_done = true;
}

static void *submit_work(void *unused)
{
    CHECK_EQUAL(atexit(check_work), 0);
    work = product_open(40, 8);
    for (int i = 0; i < 4; i++)
        product_add(&work, NULL);
    return unused;
}

static void with_calls_in_flight(void)
{
    submit_work(NULL);
    pthread_exit(NULL);
}

static void after_a_finalize(void)
{
    submit_work(NULL);
    CHECK_OK(dagblas_finalize());
    pthread_exit(NULL);
}

static void while_another_thread_calls(void)
{
    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, submit_work, NULL), 0);
    pthread_exit(NULL);
}

static void *outlive_main(void *unused)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    CHECK_EQUAL(pthread_join(main_thread, NULL), 0);
    usleep(300000);
    *is_done = true;
    return unused;
}

static int start_survivor(void *unused)
{
    (void)unused;
    pthread_t thread;
    return pthread_create(&thread, NULL, outlive_main, NULL);
}

static void while_a_thread_that_never_calls_lives_on(void)
{
    main_thread = pthread_self();
    compute();
    CHECK_EQUAL(start_survivor(NULL), 0);
    pthread_exit(NULL);
}

static void while_a_host_tasks_thread_lives_on(void)
{
    main_thread = pthread_self();
    CHECK_OK(dagblas_host_task(NULL, start_survivor, NULL, 0, NULL, NULL));
    pthread_exit(NULL);
}

static void the_process_ends_with_the_programs_last_thread(void)
{
    void (*const ways[])(void) = {
        with_calls_in_flight, after_a_finalize, while_another_thread_calls,
        while_a_thread_that_never_calls_lives_on, while_a_host_tasks_thread_lives_on};
    is_done =
        mmap(NULL, sizeof *is_done, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(is_done != MAP_FAILED);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        *is_done = false;
        in_child(ways[i]);
        CHECK_THAT(*is_done, "way %zu ended too early", i);
    }
}

static int be_terminated(void *unused)
{
    (void)unused;
    CHECK_EQUAL(pthread_join(main_thread, NULL), 0);
    kill(getpid(), SIGTERM);
    return pause();
}

static void leave_an_endless_host_task(void)
{
    main_thread = pthread_self();
    CHECK_OK(dagblas_host_task(NULL, be_terminated, NULL, 0, NULL, NULL));
    pthread_exit(NULL);
}

static void signals_still_end_it(void)
{
    child_expect(child_start(leave_an_endless_host_task), -SIGTERM);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(a_driver_exits),
                                      TEST_CASE(the_process_ends_with_the_programs_last_thread),
                                      TEST_CASE(signals_still_end_it)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
