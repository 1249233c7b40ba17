/* Memory rule 6 for level 2: a kept matrix is read and written where its tiles lie, and only
 * vectors travel. The devices have 1 MB each. */
#include <stdlib.h>

#include "tests/runtime/in_place.h"

enum { N = 90, TILE = 25, LARGE = 450, PAIR = 16 };

typedef struct variant {
    dagblas_layout layout;
    dagblas_uplo uplo;
    dagblas_transpose trans;
    int64_t n, start, ld, incx, incy;
} variant;

#define MATRIX on->array[0] + 2 * v->start, v->ld
#define X on->array[1], v->incx
#define Y on->array[2], v->incy

static const double alpha[2] = {2, -1}, beta[2] = {-1, 1};

static void gemv(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zgemv(on->ctx, v->layout, v->trans, v->n, v->n - 7, alpha, MATRIX, X, beta, Y,
                           NULL));
}

static void hemv(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zhemv(on->ctx, v->layout, v->uplo, v->n, alpha, MATRIX, X, beta, Y, NULL));
}

static void gerc(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zgerc(on->ctx, v->layout, v->n - 3, v->n, alpha, X, Y, MATRIX, NULL));
}

static void her(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zher(on->ctx, v->layout, v->uplo, v->n, 2, X, MATRIX, NULL));
}

static void her2(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(dagblas_zher2(on->ctx, v->layout, v->uplo, v->n, alpha, X, Y, MATRIX, NULL));
}

static void trmv(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(
        dagblas_ztrmv(on->ctx, v->layout, v->uplo, v->trans, DAGBLAS_UNIT, v->n, MATRIX, X, NULL));
}

/* It undoes the product, and so stays exact. */
static void trsv(operands *on)
{
    const variant *v = on->arg;
    CHECK_OK(
        dagblas_ztrsv(on->ctx, v->layout, v->uplo, v->trans, DAGBLAS_UNIT, v->n, MATRIX, X, NULL));
}

/* The last has every other column. */
static const variant variants[] = {
    {COLUMNS, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, N, 0, N, 1, 1},
    {COLUMNS, DAGBLAS_UPPER, DAGBLAS_CONJ_TRANS, N - 9, 4 + 9 * N, N, -1, 1},
    {DAGBLAS_ROW_MAJOR, DAGBLAS_LOWER, DAGBLAS_CONJ_TRANS, N - 1, 1, N, 1, -1},
    {DAGBLAS_ROW_MAJOR, DAGBLAS_UPPER, DAGBLAS_NO_TRANS, N / 2, 30 + N, 2 * (int64_t)N, 2, 1}};

/* A vector's slice may go to a device and back for each device that works on it, and once more to
 * its kept tile. That is far less than one tile of the matrix for each row of them. */
static void try_routines(array_spec vector)
{
    static void (*const routines[])(operands *) = {gemv, hemv, gerc, her, her2, trmv, trsv};
    const array_spec matrix = {.rows = N, .cols = N, .tile = TILE, .is_complex = true};
    for (const variant *v = variants; v < variants + COUNT_OF(variants); v++)
        for (size_t i = 0; i < COUNT_OF(routines); i++) {
            const outcome took = run_trial((trial){{matrix, vector, vector},
                                                   .prepare = routines[i] == trsv ? trmv : NULL,
                                                   .calls = routines[i],
                                                   .arg = v});
            const int64_t vectors = device_count() > 1 ? 8 : vector.tile == NOT_KEPT ? 3 : 0;
            CHECK_AT_MOST(took.bytes, vectors * N * PAIR);
            CHECK_EQUAL(took.devices_used, device_count());
        }
}

static void with_kept_vectors(void)
{
    try_routines((array_spec){.rows = N, .cols = 1, .is_complex = true});
}

static void with_columns_of_kept_matrices(void)
{
    try_routines((array_spec){.rows = N, .cols = 40, .tile = 40, .is_complex = true});
}

static void with_plain_vectors(void)
{
    try_routines((array_spec){.rows = N, .cols = 1, .tile = NOT_KEPT, .is_complex = true});
}

static void both_products(operands *on)
{
    const int64_t n = *(const int64_t *)on->arg;
    CHECK_OK(dagblas_dgemv(on->ctx, COLUMNS, DAGBLAS_NO_TRANS, n, n, 1, on->array[0], n,
                           on->array[1], 1, 0, on->array[2], 1, NULL));
    CHECK_OK(dagblas_dgemv(on->ctx, COLUMNS, DAGBLAS_TRANS, n, n, 1, on->array[0], n, on->array[2],
                           1, 1, on->array[1], 1, NULL));
}

/* One device takes each as one task. Two take a matrix that fits on neither. */
static void general_products(void)
{
    const int64_t n = device_count() > 1 ? LARGE : LARGE / 2;
    const array_spec vector = {.rows = n, .cols = 1};
    const outcome took =
        run_trial((trial){{{.rows = n, .cols = n, .is_fresh = true}, vector, vector},
                          .prepare = both_products,
                          .calls = both_products,
                          .arg = &n});
    CHECK_EQUAL(took.devices_used, device_count());
    CHECK_AT_MOST(took.bytes, device_count() > 1 ? 12 * n * 8 : 0);
    CHECK(device_count() > 1 || took.tasks == 2);
}

/* Each sum passes 2048 + 1 between tiles, which half cannot hold. */
static void half_is_rounded_once(void)
{
    enum { ONE = 0x3c00, LARGE_HALF = 0x6800, LARGE_PLUS_TWO = 0x6801 };
    static dagblas_half a[N * N], x[N], y[N];
    for (int i = 0; i < N; i++) {
        a[i] = LARGE_HALF;
        a[i + TILE * N] = a[i + 2 * TILE * N] = x[i] = ONE;
    }
    const dagblas_region kept = dagblas_matrix(DAGBLAS_HALF, COLUMNS, N, N, a, N);
    CHECK_OK(dagblas_keep(NULL, kept, TILE));
    const totals before = totals_now();
    for (int i = 0; i < 2; i++) {
        const dagblas_transpose trans = i == 0 ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS;
        CHECK_OK(dagblas_hgemv(NULL, COLUMNS, trans, N, N, 1, a, N, x, 1, 0, y, 1, NULL));
        CHECK_OK(dagblas_sync(NULL));
    }
    const totals took = totals_since(before);
    CHECK_EQUAL(took.cpu_tasks, 0);
    CHECK_AT_MOST(took.bytes_in + took.bytes_out, (int64_t)(sizeof a + 12 * sizeof x));
    for (int i = 0; i < N; i++)
        CHECK_EQUAL(y[i], LARGE_PLUS_TWO);
    CHECK_OK(dagblas_drop(NULL, kept, NULL));
    CHECK_OK(dagblas_sync(NULL));
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(with_kept_vectors),
                                      TEST_CASE(with_columns_of_kept_matrices),
                                      TEST_CASE(with_plain_vectors), TEST_CASE(general_products),
                                      TEST_CASE(half_is_rounded_once)};
    setenv("DAGBLAS_DEVICE_MEMORY_MB", "1", 1);
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
