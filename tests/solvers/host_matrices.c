/* Routines on whole matrices that are not kept. Devices of 1 MB give the small order several tall
 * tiles, and take the large one out of core. */
#include <math.h>
#include <stdlib.h>

#include "tests/runtime/support.h"

#define COLUMNS DAGBLAS_COL_MAJOR
#define AS_GIVEN DAGBLAS_NO_TRANS

/* Each call is pending behind the one before, and has other cuts. */
static void run_chain(int64_t n)
{
    double *a = new_matrix(n, 1), *b = new_matrix(n, 2), *c = new_copy(b, n);
    double *x = new_matrix(n, 3), *norms = test_allocate(n, sizeof *norms), row_norm, dot;
    float *narrow = test_allocate(n * n, sizeof *narrow);
    CHECK_OK(
        dagblas_dgeam(NULL, COLUMNS, DAGBLAS_TRANS, AS_GIVEN, n, n, 2, a, n, 1, c, n, c, n, NULL));
    CHECK_OK(dagblas_dlaset(NULL, COLUMNS, DAGBLAS_LOWER, n, n, 0, 1, c, n, NULL));
    CHECK_OK(dagblas_ddgmm(NULL, COLUMNS, DAGBLAS_RIGHT, n, n, c, n, x, 1, c, n, NULL));
    CHECK_OK(dagblas_dshift_diagonal(NULL, COLUMNS, n, n, 3, c, n, NULL));
    CHECK_OK(dagblas_dlag2s(NULL, COLUMNS, n, n, c, n, narrow, n, NULL));
    CHECK_OK(dagblas_dnrm2_cols(NULL, COLUMNS, n, n, c, n, norms, 1, NULL));
    CHECK_OK(dagblas_dlange(NULL, COLUMNS, DAGBLAS_NORM_INF, n, n, c, n, &row_norm, NULL));
    CHECK_OK(dagblas_ddot_matrix(NULL, COLUMNS, n, n, c, n, a, n, &dot, NULL));
    CHECK_OK(dagblas_sync(NULL));

    double largest = 0;
    for (int64_t j = 0; j < n; j++) {
        double squares = 0, row_sum = 0;
        for (int64_t i = 0; i < n; i++) {
            const double upper = i < j ? 2 * a[j + i * n] + b[i + j * n] : i == j;
            const double wanted = upper * x[j] + 3 * (i == j);
            CHECK(c[i + j * n] == wanted && narrow[i + j * n] == wanted);
            squares += wanted * wanted;
            dot -= wanted * a[i + j * n];
            row_sum += fabs(c[j + i * n]);
        }
        CHECK(fabs(norms[j] - sqrt(squares)) <= 1e-15 * norms[j]);
        largest = fmax(largest, row_sum);
    }
    CHECK(row_norm == largest && dot == 0);
    check_listed_workers_ran_everything();
    free(a), free(b), free(c), free(x), free(norms), free(narrow);
}

static void chain_in_tall_tiles(void)
{
    run_chain(120);
}

static void chain_out_of_core(void)
{
    run_chain(450);
}

static void only_the_diagonal_travels(void)
{
    enum { N = 120 };
    double *a = new_matrix(N, 1);
    const totals before = totals_now();
    CHECK_OK(dagblas_dfill_diagonal(NULL, COLUMNS, N, N, 2, a, N, NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_OK(dagblas_dshift_diagonal(NULL, COLUMNS, N, N, 3, a, N, NULL));
    CHECK_OK(dagblas_sync(NULL));
    const totals moved = totals_since(before);
    CHECK_EQUAL(moved.bytes_in, N * sizeof *a);
    CHECK_EQUAL(moved.bytes_out, N * sizeof *a * 2);
    CHECK(a[0] == 5 && a[N * N - 1] == 5);
    free(a);
}

static void outputs_are_inputs_only_in_step(void)
{
    double a[6] = {0}, x[2] = {0};
    CHECK_STATUS(
        dagblas_dgeam(NULL, COLUMNS, AS_GIVEN, DAGBLAS_TRANS, 2, 2, 1, a, 2, 1, a, 2, a, 2, NULL),
        DAGBLAS_OVERLAPPING_C);
    CHECK_STATUS(
        dagblas_dgeam(NULL, COLUMNS, AS_GIVEN, AS_GIVEN, 2, 2, 1, a, 3, 0, NULL, 2, a, 2, NULL),
        DAGBLAS_OVERLAPPING_C);
    CHECK_STATUS(dagblas_ddgmm(NULL, COLUMNS, DAGBLAS_LEFT, 2, 2, a, 3, x, 1, a, 2, NULL),
                 DAGBLAS_OVERLAPPING_C);
    CHECK_STATUS(dagblas_ddgmm(NULL, COLUMNS, DAGBLAS_LEFT, 2, 2, a, 2, a, 1, a, 2, NULL),
                 DAGBLAS_OVERLAPPING_C);
    CHECK_STATUS(dagblas_dlag2s(NULL, COLUMNS, 2, 2, a, 2, (float *)a, 2, NULL),
                 DAGBLAS_OVERLAPPING_B);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(chain_in_tall_tiles), TEST_CASE(chain_out_of_core),
                                      TEST_CASE(only_the_diagonal_travels),
                                      TEST_CASE(outputs_are_inputs_only_in_step)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
