/* Memory rule 6 for level 1: any vector in a kept matrix works on the tiles where they lie. */
#include <math.h>
#include <stdlib.h>

#include "tests/runtime/in_place.h"

enum { M = 70, N = 61, ALL = M * N, TILE = 20, TILES = 4 * 4, SCALAR = 8, TALLY = 32 };

static const array_spec matrix = {.rows = M, .cols = N, .tile = TILE};

/* Vectors of n elements in the first two arrays, as BLAS gives them. */
typedef struct pair {
    int64_t n, x_start, incx, y_start, incy;
} pair;

#define X on->array[0] + v->x_start, v->incx
#define Y on->array[1] + v->y_start, v->incy

static void axpy(operands *on)
{
    const pair *v = on->arg;
    CHECK_OK(dagblas_daxpy(on->ctx, v->n, 2, X, Y, NULL));
}

static void updates(operands *on)
{
    const pair *v = on->arg;
    axpy(on);
    CHECK_OK(dagblas_dswap(on->ctx, v->n, X, Y, NULL));
    CHECK_OK(dagblas_drot(on->ctx, v->n, X, Y, 2, -1, NULL));
    CHECK_OK(dagblas_drot(on->ctx, v->n, X, X, 1, 1, NULL));
    CHECK_OK(dagblas_daxpby(on->ctx, v->n, -1, Y, 3, X, NULL));
    CHECK_OK(dagblas_dcopy(on->ctx, v->n - 1, X, Y, NULL));
    CHECK_OK(dagblas_dscal(on->ctx, v->n, 3, on->array[0] + v->x_start, llabs(v->incx), NULL));
}

enum { REDUCTIONS = 7 };

/* Many elements are equal, so the searches must find the first. */
static void reductions(operands *on)
{
    const pair *v = on->arg;
    const double *x = on->array[0] + v->x_start;
    const int64_t inc = llabs(v->incx);
    CHECK_OK(dagblas_ddot(on->ctx, v->n, X, Y, &on->results[0], NULL));
    CHECK_OK(dagblas_dnrm2(on->ctx, v->n, x, inc, &on->results[1], NULL));
    CHECK_OK(dagblas_dasum(on->ctx, v->n, x, inc, &on->results[2], NULL));
    CHECK_OK(dagblas_dsum(on->ctx, v->n, x, inc, &on->results[3], NULL));
    CHECK_OK(dagblas_idamax(on->ctx, v->n, x, inc, &on->indices[0], NULL));
    CHECK_OK(dagblas_idamin(on->ctx, v->n, x, inc, &on->indices[1], NULL));
    CHECK_OK(dagblas_idmin(on->ctx, v->n, x, inc, &on->indices[2], NULL));
}

/* A tally goes through host memory from each further device. */
static int64_t bytes_of_reductions(int64_t count)
{
    return count * (SCALAR + (int64_t)(device_count() - 1) * 2 * TALLY);
}

static void views_that_lie_alike_move_only_results(void)
{
    static const pair views[] = {{ALL, 0, 1, 0, 1},
                                 {ALL, 0, -1, 0, -1},
                                 {ALL - 2 * M - 47, M + 33, 1, M + 33, 1},
                                 {N, 0, M + 1, 0, M + 1},
                                 {N - 7, 7 * (int64_t)M, -M - 1, 7 * (int64_t)M, -M - 1},
                                 {N - 3, M - 5, M - 1, M - 5, M - 1},
                                 {N / 2, 3 + M, 2 * (int64_t)M, 3 + M, 2 * (int64_t)M},
                                 {ALL / 2, 1, 2, 1, 2},
                                 {ALL / 3, 0, -3, 0, -3},
                                 {ALL / 37, 5, 37, 5, 37}};
    for (const pair *v = views; v < views + COUNT_OF(views); v++) {
        const outcome updated = run_trial((trial){{matrix, matrix}, .calls = updates, .arg = v});
        CHECK_EQUAL(updated.bytes, 0);
        CHECK_AT_MOST(updated.tasks, 7L * 3 * TILES);
        const outcome reduced = run_trial((trial){{matrix, matrix}, .calls = reductions, .arg = v});
        CHECK_AT_MOST(reduced.bytes, bytes_of_reductions(REDUCTIONS));
        if (v->n == ALL)
            CHECK(updated.devices_used == device_count() && reduced.devices_used == device_count());
    }
}

static void a_flat_range_takes_a_task_for_each_tile(void)
{
    const pair all = {ALL, 0, 1, 0, 1};
    CHECK_EQUAL(run_trial((trial){{matrix, matrix}, .calls = axpy, .arg = &all}).tasks, TILES);
}

/* At worst each element of x comes home, and goes to one other device. */
static void views_that_lie_differently_move_no_more_than_one_of_them(void)
{
    static const struct {
        array_spec second;
        pair vectors;
    } cases[] = {{{.rows = M, .cols = N, .tile = 27}, {ALL, 0, 1, 0, 1}},
                 {{.rows = N, .cols = M, .tile = TILE}, {ALL, 0, 1, 0, 1}},
                 {{.rows = M, .cols = N, .tile = TILE}, {ALL, 0, 1, 0, -1}},
                 {{.rows = ALL, .cols = 1}, {ALL, 0, 1, 0, 1}},
                 {{.rows = N, .cols = 1}, {N, 0, M + 1, 0, -1}},
                 {{.rows = M, .cols = N, .tile = TILE}, {N, 0, M + 1, 25, M}},
                 {{.rows = M, .cols = N, .tile = 33, .padding = 3}, {N, 5, 1, 2, M + 4}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        trial t = {{matrix, cases[i].second}, .calls = axpy, .arg = &cases[i].vectors};
        const int64_t most = device_count() == 1 ? 0 : 2 * cases[i].vectors.n * SCALAR;
        /* A packed y must also go back. */
        CHECK_AT_MOST(run_trial(t).bytes, cases[i].vectors.n < ALL ? 2 * most : most);
        t.calls = updates;
        const outcome updated = run_trial(t);
        CHECK(device_count() > 1 || updated.bytes == 0);
        t.calls = reductions;
        run_trial(t);
    }
}

static void a_vector_that_is_not_kept_travels_once(void)
{
    static const pair views[] = {
        {ALL - 50, 9, 1, 0, 1}, {N, 0, M + 1, 1, -2}, {ALL / 3, 1, -3, 0, 2}};
    const array_spec plain = {.rows = ALL, .cols = 1, .tile = NOT_KEPT};
    for (const pair *v = views; v < views + COUNT_OF(views); v++) {
        trial t = {{matrix, plain}, .calls = axpy, .arg = v};
        const outcome added = run_trial(t);
        CHECK_EQUAL(added.bytes_in, v->n * SCALAR);
        CHECK_EQUAL(added.bytes_out, v->n * SCALAR);
        t.calls = updates;
        run_trial(t);
    }
}

static void complex_calls(operands *on)
{
    const double alpha[2] = {2, -1};
    double *x = on->array[0], *y = on->array[1];
    CHECK_OK(dagblas_zaxpy(on->ctx, ALL / 3, alpha, x, 3, y, 3, NULL));
    CHECK_OK(dagblas_zdotc(on->ctx, ALL, x, 1, y, 1, &on->results[0], NULL));
    CHECK_OK(dagblas_zdotc(on->ctx, N, x, M + 1, y, M + 1, &on->results[2], NULL));
    CHECK_OK(dagblas_dznrm2(on->ctx, ALL, y, 1, &on->results[4], NULL));
    CHECK_OK(dagblas_izamax(on->ctx, ALL, y, 1, &on->indices[0], NULL));
}

static void complex_vectors(void)
{
    const array_spec pairs = {.rows = M, .cols = N, .tile = TILE, .is_complex = true};
    CHECK_AT_MOST(run_trial((trial){{pairs, pairs}, .calls = complex_calls}).bytes,
                  bytes_of_reductions(4) + 2 * (int64_t)SCALAR);
}

/* The second lies in the first tile, and the first in a later one. */
static void extremes(operands *on)
{
    double *x = on->array[0];
    const int64_t first = 2 * TILE + 5, second = 3 * (int64_t)M;
    CHECK_OK(dagblas_dfill(on->ctx, 2, 1e300, x + first, second - first, NULL));
    CHECK_OK(dagblas_idamax(on->ctx, ALL, x, 1, &on->indices[0], NULL));
    CHECK_OK(dagblas_dnrm2(on->ctx, ALL, x, 1, &on->results[0], NULL));
    CHECK_OK(dagblas_dfill(on->ctx, 2, NAN, x + ALL / 2 + first, second - first, NULL));
    CHECK_OK(dagblas_idamax(on->ctx, ALL, x, 1, &on->indices[1], NULL));
    CHECK_OK(dagblas_dfill(on->ctx, ALL, 0x1p-1000, x, 1, NULL));
    CHECK_OK(dagblas_dnrm2(on->ctx, ALL, x, 1, &on->results[1], NULL));
}

static void norms_and_searches_span_the_tiles(void)
{
    CHECK_AT_MOST(run_trial((trial){{matrix}, .calls = extremes}).bytes, bytes_of_reductions(4));
}

/* Every other column of the first array, and all of the second as a matrix of half its height. */
static void other_leading_dimensions(operands *on)
{
    double *a = on->array[0], *b = on->array[1];
    CHECK_OK(dagblas_dgemm(on->ctx, COLUMNS, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, M - 9, N / 2, 13,
                           1, b + 4, M - 1, b + 2000, M / 2, 1, a + 3, 2 * (int64_t)M, NULL));
    CHECK_OK(dagblas_domatcopy(on->ctx, COLUMNS, DAGBLAS_TRANS, 50, M / 2 - 1, 1, a, M + 1, b + 1,
                               M / 2, NULL));
    CHECK_OK(dagblas_dtpmv(on->ctx, COLUMNS, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, DAGBLAS_UNIT, 50, b,
                           a, M + 1, NULL));
}

static void matrices_with_another_leading_dimension(void)
{
    const outcome took = run_trial((trial){{matrix, matrix}, .calls = other_leading_dimensions});
    CHECK(device_count() > 1 || took.bytes == 0);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(views_that_lie_alike_move_only_results),
        TEST_CASE(a_flat_range_takes_a_task_for_each_tile),
        TEST_CASE(views_that_lie_differently_move_no_more_than_one_of_them),
        TEST_CASE(a_vector_that_is_not_kept_travels_once),
        TEST_CASE(complex_vectors),
        TEST_CASE(norms_and_searches_span_the_tiles),
        TEST_CASE(matrices_with_another_leading_dimension)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
