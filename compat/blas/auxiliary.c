/* The functions of the reference BLAS that take no arrays. */
#include <math.h>

#include "compat/blas/letters.h"

DAGBLAS_API int lsame_(const char *a, const char *b)
{
    return dgb_capital(*a) == dgb_capital(*b);
}

DAGBLAS_API float scabs1_(const float z[2])
{
    return fabsf(z[0]) + fabsf(z[1]);
}

DAGBLAS_API double dcabs1_(const double z[2])
{
    return fabs(z[0]) + fabs(z[1]);
}

DAGBLAS_API void scabs1sub_(const float z[2], float *result)
{
    *result = scabs1_(z);
}

DAGBLAS_API void dcabs1sub_(const double z[2], double *result)
{
    *result = dcabs1_(z);
}

DAGBLAS_API float cblas_scabs1(const void *z)
{
    return scabs1_(z);
}

DAGBLAS_API double cblas_dcabs1(const void *z)
{
    return dcabs1_(z);
}
