/* Leaving the process with calls in flight. Each child must end with 0, and in silence. */
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"

static product work;
static useconds_t head_start;

static void submit_products(void)
{
    work = product_open(40, 8);
    for (int i = 0; i < 8; i++)
        product_add(&work, NULL);
    usleep(head_start);
}

static void check_products(void)
{
    CHECK_SAME(work.c, work.expected, work.n * work.n);
}

static _Noreturn void wait_for_the_end(void)
{
    for (;;)
        pause();
}

/* ---- The ways to leave ---- */

static void from_main(void)
{
    CHECK_EQUAL(atexit(check_products), 0);
    submit_products();
}

static void *submit_and_exit(void *unused)
{
    (void)unused;
    from_main();
    exit(EXIT_SUCCESS);
}

static void from_another_thread(void)
{
    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, submit_and_exit, NULL), 0);
    wait_for_the_end();
}

static void exit_now(dagblas_status status, void *unused)
{
    (void)unused;
    exit((int)status);
}

static void from_a_callback(void)
{
    from_main();
    CHECK_OK(dagblas_on_complete(&(dagblas_request *){NULL}, exit_now, NULL));
    wait_for_the_end();
}

static int exit_in_task(void *unused)
{
    (void)unused;
    exit(EXIT_SUCCESS);
}

static void from_a_host_task(void)
{
    from_main();
    CHECK_OK(dagblas_host_task(NULL, exit_in_task, NULL, 0, NULL, NULL));
    wait_for_the_end();
}

static void with_calls_that_can_never_run(void)
{
    submit_products();
    CHECK_OK(dagblas_keep(work.ctx, square(work.a, work.n), 0));
    hold(work.ctx, square(work.c, work.n), DAGBLAS_READ_WRITE);
    product_add(&work, NULL);
}

static void finalize(void)
{
    CHECK_OK(dagblas_finalize());
    check_products();
}

static void with_a_handler_that_finalizes(void)
{
    CHECK_EQUAL(atexit(finalize), 0);
    submit_products();
}

/* ---- The cases ---- */

static void with_calls_in_flight(void)
{
    in_child(from_main);
    in_child(from_another_thread);
    in_child(from_a_callback);
    in_child(from_a_host_task);
    in_child(with_calls_that_can_never_run);
    in_child(with_a_handler_that_finalizes);
}

/* With empty caches, the driver's compiler is at work when the process begins to exit. */
static void while_compiling(void)
{
    void (*const ways[])(void) = {from_main, from_another_thread, from_a_callback};
    head_start = 400000;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const scratch ours = scratch_open("DAGBLAS_CACHE_DIR");
        const scratch drivers = scratch_open("POCL_CACHE_DIR");
        in_child(ways[i]);
        scratch_close(&drivers);
        scratch_close(&ours);
    }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(with_calls_in_flight), TEST_CASE(while_compiling)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
