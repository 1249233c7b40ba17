/* Preloaded, makes dagblas_dgemm wrong in the ninth digit of one element. */
#include <dagblas.h>

#include <dlfcn.h>

dagblas_status dagblas_dgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
                             dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                             double alpha, const double *a, int64_t lda, const double *b,
                             int64_t ldb, double beta, double *c, int64_t ldc,
                             dagblas_request **request)
{
    __typeof__(dagblas_dgemm) *real;
    *(void **)&real = dlsym(RTLD_NEXT, "dagblas_dgemm");
    c[m / 2 + n / 2 * ldc] += 1e-8;
    return real(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, request);
}
