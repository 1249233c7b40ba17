/* The same calls on one kind of worker give the same bits, however they are scheduled. */
#include <stdlib.h>
#include <string.h>

#include "tests/runtime/support.h"
#include "tests/support/random.h"

enum { N = 96, TILE = 20, ELEMENTS = N * N, RUNS = 8 };

#define COLUMNS DAGBLAS_COL_MAJOR

typedef struct operands {
    double a[ELEMENTS], b[ELEMENTS], c[ELEMENTS], y[N], dot, norm;
} operands;

/* Not integers, so that another order of summation would round differently. */
static void fill(operands *data)
{
    test_random random = {1};
    for (int i = 0; i < ELEMENTS; i++) {
        data->a[i] = test_random_real(&random) / N;
        data->b[i] = test_random_real(&random);
        data->c[i] = test_random_real(&random);
    }
}

static void submit(dagblas_context *ctx, operands *d)
{
    CHECK_OK(multiply(ctx, N, d->a, d->b, 1, d->c, NULL));
    CHECK_OK(dagblas_dsyrk(ctx, COLUMNS, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, N, N, 1, d->c, N, 1, d->b,
                           N, NULL));
    CHECK_OK(dagblas_dtrsm(ctx, COLUMNS, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                           DAGBLAS_UNIT, N, N, 1, d->a, N, d->b, N, NULL));
    CHECK_OK(
        dagblas_dgemv(ctx, COLUMNS, DAGBLAS_NO_TRANS, N, N, 1, d->b, N, d->c, 1, 0, d->y, 1, NULL));
    CHECK_OK(dagblas_ddot(ctx, ELEMENTS, d->b, 1, d->c, 1, &d->dot, NULL));
    CHECK_OK(dagblas_dnrm2(ctx, ELEMENTS, d->b, 1, &d->norm, NULL));
}

/* Runs differ in the work that competes with them, and in whether they start as they are
 * submitted or all at once. */
static operands *run(int number)
{
    operands *data = test_allocate(1, sizeof *data);
    fill(data);
    product rival = product_open(30, 8);
    CHECK_OK(dagblas_context_set_priority(rival.ctx, number % 3 - 1));
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_tile(ctx, TILE));

    if (number % 2)
        hold(ctx, square(data->a, N), DAGBLAS_READ_WRITE);
    for (int i = 0; i < number; i++)
        product_add(&rival, NULL);
    submit(ctx, data);
    if (number % 2)
        CHECK_OK(dagblas_release(ctx, square(data->a, N)));
    CHECK_OK(dagblas_context_destroy(ctx));
    product_close(&rival);
    check_listed_workers_ran_everything();
    return data;
}

int main(void)
{
    operands *first = run(0);
    CHECK(first->dot != 0 && first->norm > 0);
    for (int number = 1; number < RUNS; number++) {
        if (number == RUNS / 2)
            CHECK_OK(dagblas_finalize());
        operands *later = run(number);
        CHECK_THAT(memcmp((char *)first, (char *)later, sizeof *first) == 0, "run %d differs",
                   number);
        free(later);
    }
    free(first);
    return 0;
}
