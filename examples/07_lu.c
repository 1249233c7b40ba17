/* Factors a matrix once, and solves with it again and again: inverse iteration, without a wait
 * between the steps. The factors and the pivots are kept, so they never come home.
 *
 *   example_07_lu [N [STEPS]] */
#include <string.h>

#include "example.h"

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 4096), steps = size_argument(argc, argv, 2, 10);
    const dagblas_layout layout = DAGBLAS_COL_MAJOR;
    double *a = random_array(n * n, 0), *factors = random_array(n * n, 0);
    double *x = random_array(3 * n, -n), *b = x + n, *ax = x + 2 * n, norm = 0;
    int64_t *pivots = calloc((size_t)n, sizeof *pivots), info = -1;
    require(pivots != NULL, "out of memory");
    for (int64_t i = 0; i < n; i++)
        a[i + (n - 1 - i) * n] += 2 * sqrt((double)n); /* well conditioned, but in need of pivots */
    memcpy(factors, a, (size_t)(n * n) * sizeof *a);

    const dagblas_region kept[] = {dagblas_matrix(DAGBLAS_DOUBLE, layout, n, n, factors, n),
                                   dagblas_vector(DAGBLAS_INT64, n, pivots, 1)};
    check(dagblas_keep(NULL, kept[0], 0));
    check(dagblas_keep(NULL, kept[1], 0));
    check(dagblas_dgetrf(NULL, layout, n, n, factors, n, pivots, &info, NULL));
    for (int64_t step = 0; step < steps; step++) {
        check(dagblas_dnrm2(NULL, n, x, 1, &norm, NULL));
        check(dagblas_dscal_indirect(NULL, n, 1, NULL, &norm, x, 1, NULL));
        check(dagblas_dcopy(NULL, n, x, 1, b, 1, NULL));
        check(dagblas_dgetrs(NULL, layout, DAGBLAS_NO_TRANS, n, 1, factors, n, pivots, x, n, NULL));
    }
    check(dagblas_discard(NULL, kept[0], NULL));
    check(dagblas_discard(NULL, kept[1], NULL));
    check(dagblas_sync(NULL));
    require(info == 0, "the matrix is singular");

    apply(WHOLE, DAGBLAS_NO_TRANS, n, a, x, ax);
    check_residual(n, ax, b, rounding(n));
    print_workers();
    free(a), free(factors), free(x), free(pivots);
    return 0;
}
