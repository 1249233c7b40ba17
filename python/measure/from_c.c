/* The calls that measure.py times from Python, made from C. All matrices are n x n. */
#include <string.h>

#include "dagblas.h"

enum { LARGEST_SOLVE = 64 };

/* As Python's, the solvers leave a and b as they are. */
static dagblas_status submit(const char *routine, int64_t n, const double *a, const double *b,
                             double *c, dagblas_request **request)
{
    static double factors[LARGEST_SOLVE * LARGEST_SOLVE];
    static int64_t pivots[LARGEST_SOLVE];
    const size_t bytes = (size_t)(n * n) * sizeof *c;
    if (strcmp(routine, "dgemm") == 0)
        return dagblas_dgemm(NULL, DAGBLAS_ROW_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n,
                             1, a, n, b, n, 0, c, n, request);
    if (n > LARGEST_SOLVE)
        return DAGBLAS_TOO_LARGE;
    if (strcmp(routine, "dpotrf") == 0)
        return dagblas_dpotrf(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, n, memcpy(c, a, bytes), n,
                              NULL, request);
    memcpy(c, b, bytes);
    if (strcmp(routine, "dtrsm") == 0)
        return dagblas_dtrsm(NULL, DAGBLAS_ROW_MAJOR, DAGBLAS_LEFT, DAGBLAS_UPPER, DAGBLAS_NO_TRANS,
                             DAGBLAS_NON_UNIT, n, n, 1, a, n, c, n, request);
    return dagblas_dgesv(NULL, DAGBLAS_COL_MAJOR, n, n, memcpy(factors, a, bytes), n, pivots, c, n,
                         NULL, request);
}

DAGBLAS_API dagblas_status call_and_wait(const char *routine, int64_t calls, int64_t n,
                                         const double *a, const double *b, double *c)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    for (int64_t i = 0; i < calls && status == DAGBLAS_SUCCESS; i++) {
        dagblas_request *request;
        status = submit(routine, n, a, b, c, &request);
        status = status ? status : dagblas_wait(&request);
    }
    return status;
}
