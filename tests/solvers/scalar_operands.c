/* Scalars that are operands are ordered like any other, and are read where they were written. */
#include <math.h>

#include "tests/runtime/support.h"

enum { N = 5000, STEPS = 20 };
enum { SQUARE, ROOT, SCALARS };

static double x[N], scalars[SCALARS];

static dagblas_region vector(double *at, int64_t n)
{
    return dagblas_vector(DAGBLAS_DOUBLE, n, at, 1);
}

static dagblas_context *open_with_kept_vector(void)
{
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_keep(ctx, vector(x, N), 0));
    CHECK_OK(dagblas_dfill(ctx, N, 1, x, 1, NULL));
    return ctx;
}

/* x becomes a vector whose norm is the step's number. It may wait after each call. */
static void submit_step(dagblas_context *ctx, int step, bool waits)
{
    CHECK_OK(dagblas_ddot(ctx, N, x, 1, x, 1, &scalars[SQUARE], NULL));
    if (waits)
        CHECK_OK(dagblas_sync(ctx));
    CHECK_OK(dagblas_dscalar_sqrt(ctx, &scalars[SQUARE], &scalars[ROOT], NULL));
    if (waits)
        CHECK_OK(dagblas_sync(ctx));
    CHECK_OK(dagblas_dscal_indirect(ctx, N, step, NULL, &scalars[ROOT], x, 1, NULL));
}

static void close_and_check(dagblas_context *ctx)
{
    CHECK_OK(dagblas_context_destroy(ctx));
    CHECK(fabs(scalars[ROOT] - (STEPS - 1)) < 1e-11 && fabs(x[N - 1] * sqrt(N) - STEPS) < 1e-11);
}

static void check_only_scalars_came_home(totals before)
{
    const totals moved = totals_since(before);
    CHECK_EQUAL(moved.bytes_in, 0);
    CHECK_EQUAL(moved.cpu_tasks, 0);
    CHECK(moved.bytes_out > 0 && moved.bytes_out <= (int64_t)sizeof scalars * STEPS);
}

/* The scalars come home for the program to look at, but never go up again. */
static void kept_scalars_stay_on_the_device(void)
{
    for (int waits = 0; waits < 2; waits++) {
        dagblas_context *ctx = open_with_kept_vector();
        CHECK_OK(dagblas_keep(ctx, vector(scalars, SCALARS), 0));
        const totals before = totals_now();
        for (int step = 1; step <= STEPS; step++)
            submit_step(ctx, step, waits);
        CHECK_OK(dagblas_sync(ctx));
        CHECK(fabs(scalars[ROOT] - (STEPS - 1)) < 1e-11);
        check_only_scalars_came_home(before);
        close_and_check(ctx);
    }
}

/* The acquire holds every call back until all are submitted. */
static void pending_scalars_need_no_keeping(void)
{
    dagblas_context *ctx = open_with_kept_vector();
    hold(ctx, vector(scalars, SCALARS), DAGBLAS_WRITE);
    const totals before = totals_now();
    for (int step = 1; step <= STEPS; step++)
        submit_step(ctx, step, false);
    CHECK_OK(dagblas_release(ctx, vector(scalars, SCALARS)));
    CHECK_OK(dagblas_sync(ctx));
    /* Beside a listed CPU, the root of a scalar that is not kept may be taken there. */
    if (!cpu_is_listed())
        check_only_scalars_came_home(before);
    close_and_check(ctx);
}

static void kept_scalars_follow_the_program(void)
{
    dagblas_context *ctx = open_with_kept_vector();
    const dagblas_region region = vector(scalars, SCALARS);
    CHECK_OK(dagblas_keep(ctx, region, 0));
    CHECK_OK(dagblas_ddot(ctx, N, x, 1, x, 1, &scalars[SQUARE], NULL));
    CHECK_OK(dagblas_dscal_indirect(ctx, N, 1, &scalars[SQUARE], NULL, x, 1, NULL));
    hold(ctx, region, DAGBLAS_READ_WRITE);
    scalars[SQUARE] = 3;
    CHECK_OK(dagblas_release(ctx, region));
    CHECK_OK(dagblas_dscal_indirect(ctx, N, 1, &scalars[SQUARE], NULL, x, 1, NULL));
    CHECK_OK(dagblas_dfill(ctx, SCALARS, 7, scalars, 1, NULL));
    CHECK_OK(dagblas_dscal_indirect(ctx, N, 1, &scalars[SQUARE], NULL, x, 1, NULL));
    CHECK_OK(dagblas_context_destroy(ctx));
    CHECK(x[0] == N * 3 * 7);
}

static void failure_passes_through_a_scalar(void)
{
    dagblas_context *ctx = open_with_kept_vector();
    dagblas_request *request;
    spoil(ctx, vector(&scalars[SQUARE], 1), NULL);
    CHECK_OK(dagblas_dscalar_sqrt(ctx, &scalars[SQUARE], &scalars[ROOT], NULL));
    CHECK_OK(dagblas_dscal_indirect(ctx, N, 1, &scalars[ROOT], NULL, x, 1, &request));
    CHECK_STATUS(dagblas_wait(&request), DAGBLAS_HOST_TASK_FAILED);
    CHECK_OK(dagblas_context_destroy(ctx));
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(kept_scalars_stay_on_the_device), TEST_CASE(pending_scalars_need_no_keeping),
        TEST_CASE(kept_scalars_follow_the_program), TEST_CASE(failure_passes_through_a_scalar)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
