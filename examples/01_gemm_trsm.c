/* GEMM, then TRSM on its result: X = L^-1 (A B), on the program's own arrays.
 *
 *   example_01_gemm_trsm [N] */
#include "example.h"

static void solve(int64_t n, const double *l, const double *a, const double *b, double *x)
{
    /* Both calls return at once. The solve starts on each tile of X as soon as that tile is ready,
     * and X travels home only at the end, so waiting for the last call is enough. */
    dagblas_request *request;
    check(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1, a,
                        n, b, n, 0, x, n, NULL));
    check(dagblas_dtrsm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                        DAGBLAS_NON_UNIT, n, n, 1, l, n, x, n, &request));
    check(dagblas_wait(&request));
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 4096), count = n * n;
    double *a = random_array(count, 0), *b = random_array(count, count);
    double *l = random_array(count, 2 * count), *x = random_array(count, 0);
    for (int64_t i = 0; i < n; i++)
        l[i + i * n] = (double)n;

    solve(n, l, a, b, x); /* the first run starts the runtime and builds the kernels */
    const double start = seconds();
    solve(n, l, a, b, x);
    printf("n = %lld: %.1f GFLOP/s\n", (long long)n,
           3e-9 * pow((double)n, 3) / (seconds() - start));

    /* L (X v) against A (B v), for a random v. */
    double *v = random_array(4 * n, -n), *between = v + n, *left = v + 2 * n, *right = v + 3 * n;
    apply(WHOLE, DAGBLAS_NO_TRANS, n, x, v, between);
    apply(LOWER, DAGBLAS_NO_TRANS, n, l, between, left);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, b, v, between);
    apply(WHOLE, DAGBLAS_NO_TRANS, n, a, between, right);
    check_residual(n, left, right, rounding(n));
    print_workers();
    free(a), free(b), free(l), free(x), free(v);
    return 0;
}
