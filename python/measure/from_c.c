/* The calls that measure.py times from Python, made from C. All matrices are n x n, by rows. */
#include <string.h>

#include "dagblas.h"

DAGBLAS_API dagblas_status multiply(int64_t calls, int64_t n, const double *a, const double *b,
                                    double *c);
DAGBLAS_API dagblas_status solve(int64_t calls, int64_t n, const double *a, const double *b,
                                 double *c);

dagblas_status multiply(int64_t calls, int64_t n, const double *a, const double *b, double *c)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int64_t i = 0; i < calls && status == DAGBLAS_SUCCESS; i++) {
        dagblas_request *request;
        status = dagblas_dgemm(NULL, DAGBLAS_ROW_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n,
                               1, a, n, b, n, 0, c, n, &request);
        status = status ? status : dagblas_wait(&request);
    }
    return status;
}

dagblas_status solve(int64_t calls, int64_t n, const double *a, const double *b, double *c)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int64_t i = 0; i < calls && status == DAGBLAS_SUCCESS; i++) {
        dagblas_request *request;
        memcpy(c, b, (size_t)(n * n) * sizeof *c);
        status = dagblas_dtrsm(NULL, DAGBLAS_ROW_MAJOR, DAGBLAS_LEFT, DAGBLAS_UPPER,
                               DAGBLAS_NO_TRANS, DAGBLAS_NON_UNIT, n, n, 1, a, n, c, n, &request);
        status = status ? status : dagblas_wait(&request);
    }
    return status;
}
