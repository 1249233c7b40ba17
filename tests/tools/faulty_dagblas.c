/* Preloaded, makes dagblas slightly wrong: dgemv in alpha, and dgemm in one element of every call,
 * or of each FAULT_PERIOD-th. With FAULT_PAST_END, that is the element after the matrix. */
#include <dagblas.h>

#include <dlfcn.h>
#include <stdlib.h>

static const double fault = 1e-8;

dagblas_status dagblas_dgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
                             dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                             double alpha, const double *a, int64_t lda, const double *b,
                             int64_t ldb, double beta, double *c, int64_t ldc,
                             dagblas_request **request)
{
    static long calls;
    __typeof__(dagblas_dgemm) *real;
    *(void **)&real = dlsym(RTLD_NEXT, "dagblas_dgemm");
    const char *period = getenv("FAULT_PERIOD");
    if (!period || ++calls % strtol(period, NULL, 10) == 0) {
        dagblas_sync(ctx); /* an earlier call may have borrowed C */
        c[getenv("FAULT_PAST_END") ? n * ldc : m / 2 + n / 2 * ldc] += fault;
    }
    return real(ctx, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, request);
}

dagblas_status dagblas_dgemv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
                             int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
                             const double *x, int64_t incx, double beta, double *y, int64_t incy,
                             dagblas_request **request)
{
    __typeof__(dagblas_dgemv) *real;
    *(void **)&real = dlsym(RTLD_NEXT, "dagblas_dgemv");
    return real(ctx, layout, trans, m, n, alpha + fault, a, lda, x, incx, beta, y, incy, request);
}
