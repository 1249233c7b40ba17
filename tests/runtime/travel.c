/* Under the automatic cuts, a matrix goes to each device at most once, and a result comes home
 * once. Devices of 1 MB make small matrices take several tall tiles. The CPU gives the expected
 * values. */
#include <stdlib.h>

#include "tests/runtime/support.h"

#define COLUMNS DAGBLAS_COL_MAJOR

enum { N = 120 };

typedef struct variant {
    dagblas_transpose transa, transb;
    dagblas_side side;
    dagblas_uplo uplo;
    double beta;
} variant;

typedef void routine(dagblas_context *ctx, variant v, const double *a, const double *b, double *c);

static void gemm(dagblas_context *ctx, variant v, const double *a, const double *b, double *c)
{
    CHECK_OK(dagblas_dgemm(ctx, COLUMNS, v.transa, v.transb, N, N, N, 1, a, N, b, N, v.beta, c, N,
                           NULL));
}

static void symm(dagblas_context *ctx, variant v, const double *a, const double *b, double *c)
{
    CHECK_OK(dagblas_dsymm(ctx, COLUMNS, v.side, v.uplo, N, N, 1, a, N, b, N, v.beta, c, N, NULL));
}

static void syrk(dagblas_context *ctx, variant v, const double *a, const double *b, double *c)
{
    (void)b;
    CHECK_OK(dagblas_dsyrk(ctx, COLUMNS, v.uplo, v.transa, N, N, 1, a, N, v.beta, c, N, NULL));
}

static void syr2k(dagblas_context *ctx, variant v, const double *a, const double *b, double *c)
{
    CHECK_OK(
        dagblas_dsyr2k(ctx, COLUMNS, v.uplo, v.transa, N, N, 1, a, N, b, N, v.beta, c, N, NULL));
}

static void trmm(dagblas_context *ctx, variant v, const double *a, const double *b, double *c)
{
    (void)b;
    CHECK_OK(dagblas_dtrmm(ctx, COLUMNS, v.side, v.uplo, v.transa, DAGBLAS_UNIT, N, N, 1, a, N, c,
                           N, NULL));
}

static void trsm(dagblas_context *ctx, variant v, const double *a, const double *b, double *c)
{
    (void)b;
    CHECK_OK(dagblas_dtrsm(ctx, COLUMNS, v.side, v.uplo, v.transa, DAGBLAS_UNIT, N, N, 1, a, N, c,
                           N, NULL));
}

/* The acquire lets both be submitted before the first has ended. */
static void gemm_and_trsm(dagblas_context *ctx, variant v, const double *a, const double *b,
                          double *c)
{
    hold(ctx, square(c, N), DAGBLAS_READ);
    gemm(ctx, v, a, b, c);
    trsm(ctx, v, a, b, c);
    CHECK_OK(dagblas_release(ctx, square(c, N)));
}

/* Its cube is zero, and so are those of its triangles, which keeps solutions small and exact. */
static double *new_sparse_matrix(void)
{
    double *a = new_matrix(N, 1);
    for (int j = 0; j < N; j++)
        for (int i = 0; i < N; i++)
            a[i + j * N] *= (i % 2 && j % 4 == 0) || (i % 4 == 2 && j % 2);
    return a;
}

/* Checks the result, and returns what travelled. */
static totals run(routine *call, variant v)
{
    double *a = new_sparse_matrix(), *b = new_matrix(N, 2), *c = new_matrix(N, 3);
    double *expected = new_copy(c, N);
    dagblas_context *cpu;
    CHECK_OK(dagblas_context_create(&cpu));
    CHECK_OK(dagblas_context_set_workers(cpu, "cpu"));
    call(cpu, v, a, b, expected);
    CHECK_OK(dagblas_context_destroy(cpu));

    const totals before = totals_now();
    call(NULL, v, a, b, c);
    CHECK_OK(dagblas_sync(NULL));
    const totals moved = totals_since(before);
    CHECK_SAME(c, expected, (int64_t)N * N);
    CHECK(moved.cpu_tasks == 0 && moved.device_tasks > 2);
    free(a), free(b), free(c), free(expected);
    return moved;
}

/* A triangle counts as its whole square. */
static void check_travels_once(routine *call, variant v, int inputs, bool uploads_output)
{
    const totals moved = run(call, v);
    const int64_t most_in = (inputs * (worker_count() - 1) + uploads_output) * bytes_of(N);
    CHECK_THAT(moved.bytes_in <= most_in && moved.bytes_out <= bytes_of(N),
               "%.2f matrices went in and %.2f came out (transposes %d %d, side %d, uplo %d)",
               (double)moved.bytes_in / (double)bytes_of(N),
               (double)moved.bytes_out / (double)bytes_of(N), v.transa, v.transb, v.side, v.uplo);
}

/* Four variants, in which each pair of options that a routine has takes all its values. */
static variant nth_variant(int nth, double beta)
{
    return (variant){nth & 1 ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS,
                     nth & 2 ? DAGBLAS_TRANS : DAGBLAS_NO_TRANS,
                     nth & 2 ? DAGBLAS_RIGHT : DAGBLAS_LEFT,
                     nth == 0 || nth == 3 ? DAGBLAS_LOWER : DAGBLAS_UPPER, beta};
}

static void products(void)
{
    for (int nth = 0; nth < 4; nth++)
        for (int beta = 0; beta <= 1; beta++) {
            check_travels_once(gemm, nth_variant(nth, beta), 2, beta);
            check_travels_once(symm, nth_variant(nth, beta), 2, beta);
        }
}

/* Diagonal tiles are uploaded under any beta. */
static void rank_updates(void)
{
    for (int nth = 0; nth < 4; nth++) {
        check_travels_once(syrk, nth_variant(nth, 1), 1, true);
        check_travels_once(syr2k, nth_variant(nth, 1), 2, true);
        CHECK(run(syrk, nth_variant(nth, 0)).bytes_in < run(syrk, nth_variant(nth, 1)).bytes_in);
    }
}

static void triangles(void)
{
    for (int nth = 0; nth < 4; nth++) {
        check_travels_once(trmm, nth_variant(nth, 0), 1, true);
        check_travels_once(trsm, nth_variant(nth, 0), 1, true);
    }
}

/* The triangle's tiles are not those of the whole matrix, so it counts as a third input. */
static void a_product_stays_for_the_solve(void)
{
    for (int nth = 0; nth < 2; nth++)
        check_travels_once(gemm_and_trsm, nth_variant(nth, 0), 3, false);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(products), TEST_CASE(rank_updates),
                                      TEST_CASE(triangles),
                                      TEST_CASE(a_product_stays_for_the_solve)};
    setenv("DAGBLAS_DEVICE_MEMORY_MB", "1", 1);
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
