/* Conjugate gradients with the matrix and the vectors kept on a device. In each iteration only two
 * scalars come back.
 *
 *   example_06_conjugate_gradients [N] */
#include "example.h"

enum { MOST_ITERATIONS = 100 };

/* Waiting for the dot product also waits for all the calls that lead to it. */
static double dot(int64_t n, const double *x, const double *y)
{
    double result;
    dagblas_request *request;
    check(dagblas_ddot(NULL, n, x, 1, y, 1, &result, &request));
    check(dagblas_wait(&request));
    return result;
}

/* x is 0 and r is b to begin with. Returns the number of iterations. */
static int iterate(int64_t n, const double *a, double *x, double *r, double *p, double *ap)
{
    check(dagblas_dcopy(NULL, n, r, 1, p, 1, NULL));
    double rr = dot(n, r, r);
    const double goal = 1e-24 * rr;
    int iterations = 0;
    for (; rr > goal && iterations < MOST_ITERATIONS; iterations++) {
        check(dagblas_dgemv(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, n, n, 1, a, n, p, 1, 0, ap,
                            1, NULL));
        const double step = rr / dot(n, p, ap), rr_before = rr;
        check(dagblas_daxpy(NULL, n, step, p, 1, x, 1, NULL));
        check(dagblas_daxpy(NULL, n, -step, ap, 1, r, 1, NULL));
        rr = dot(n, r, r);
        check(dagblas_daxpby(NULL, n, 1, r, 1, rr / rr_before, p, 1, NULL));
    }
    return iterations;
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 4096);
    double *a = random_array(n * n, 0), *b = random_array(n, -n),
           *vectors = random_array(4 * n, -n);
    double *r = vectors, *x = r + n, *p = x + n, *ap = p + n;
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < j; i++)
            a[i + j * n] = a[j + i * n];
        a[j + j * n] = 4 * sqrt((double)n);
        x[j] = 0;
    }

    /* From here to the drop, the program does not touch these arrays. */
    const dagblas_region kept[] = {dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, n, n, a, n),
                                   dagblas_vector(DAGBLAS_DOUBLE, 4 * n, vectors, 1)};
    check(dagblas_keep(NULL, kept[0], 0));
    check(dagblas_keep(NULL, kept[1], 0));
    const int iterations = iterate(n, a, x, r, p, ap);
    printf("%d iterations\n", iterations);
    require(print_workers() <= (2 * iterations + 1) * (int64_t)sizeof(double),
            "more than the scalars left the device");
    check(dagblas_drop(NULL, kept[0], NULL));
    check(dagblas_drop(NULL, kept[1], NULL));
    check(dagblas_sync(NULL));

    apply(WHOLE, DAGBLAS_NO_TRANS, n, a, x, ap);
    check_residual(n, ap, b, 1e-12 + rounding(n));
    free(a), free(b), free(vectors);
    return 0;
}
