/* Many small products in one call, which becomes a few tasks and a few copies.
 *
 *   example_05_batch [COUNT [N]] */
#include "example.h"

int main(int argc, char **argv)
{
    const int64_t count = size_argument(argc, argv, 1, 100000), n = size_argument(argc, argv, 2, 8);
    const int64_t stride = n * n;
    double *a = random_array(stride, 0), *b = random_array(count * stride, stride);
    double *c = random_array(count * stride, 0);

    /* C[p] = A B[p]: a stride of 0 gives every problem the same A. */
    dagblas_request *request;
    check(dagblas_dgemm_batch_strided(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS,
                                      n, n, n, 1, a, n, 0, b, n, stride, 0, c, n, stride, count,
                                      &request));
    double *expected = random_array(count * stride, 0);
    for (int64_t column = 0; column < count * n; column++)
        apply(WHOLE, DAGBLAS_NO_TRANS, n, a, b + column * n, expected + column * n);

    check(dagblas_wait(&request));
    check_residual(count * stride, c, expected, rounding(n));
    print_workers();
    free(a), free(b), free(c), free(expected);
    return 0;
}
