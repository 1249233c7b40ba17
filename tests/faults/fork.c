/* Both sides of a fork go on to right results. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/faults/child.h"
#include "tests/runtime/support.h"

static product work;
static dagblas_request *request;

static void compute_and_finalize(void)
{
    compute_on_the_cpu_alone();
    CHECK_OK(dagblas_finalize());
}

static void fork_again(void)
{
    compute_on_the_cpu_alone();
    in_child(compute_and_finalize);
}

static void do_nothing(void)
{
}

static void after_a_product(void)
{
    compute();
    in_child(fork_again);
    in_child(do_nothing);
    compute();
}

static void find_the_call_failed(void)
{
    CHECK_STATUS(dagblas_wait(&request), DAGBLAS_START_FAILED);
    CHECK(strstr(dagblas_last_error(), "forked"));
    /* It never began, so doing it again gives what the parent expects. */
    CHECK_OK(multiply(work.ctx, work.n, work.a, work.b, 1, work.c, NULL));
    product_close(&work);
}

static void with_a_call_held_back(void)
{
    work = product_open(20, 8);
    hold(work.ctx, square(work.a, work.n), DAGBLAS_READ_WRITE);
    product_add(&work, &request);
    in_child(find_the_call_failed);
    CHECK_OK(dagblas_release(work.ctx, square(work.a, work.n)));
    CHECK_OK(dagblas_wait(&request));
    product_close(&work);
}

/* The tiles are large enough for the system's BLAS to use its threads, which it ends at a fork. */
static void with_tasks_running(void)
{
    enum { N = 300, FORKS = 6, CALLS_PER_FORK = 20 };
    work = product_open(N, 0);
    double *once = test_allocate((int64_t)N * N, sizeof *once);
    multiply_plainly(N, work.a, work.b, 0, once);
    for (int i = 0; i < FORKS; i++) {
        for (int call = 0; call < CALLS_PER_FORK; call++)
            CHECK_OK(multiply(work.ctx, N, work.a, work.b, 1, work.c, call == 0 ? &request : NULL));
        CHECK_OK(dagblas_wait(&request));
        in_child(compute_and_finalize);
    }
    for (int i = 0; i < N * N; i++)
        work.expected[i] += FORKS * CALLS_PER_FORK * once[i];
    free(once);
    product_close(&work);
}

int main(int argc, char **argv)
{
    alarm(SECONDS_TO_CALL_IT_A_HANG);
    static const test_case cases[] = {TEST_CASE(after_a_product), TEST_CASE(with_a_call_held_back),
                                      TEST_CASE(with_tasks_running)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
