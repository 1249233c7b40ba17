/* The functions of the reference BLAS that take no arrays. */
#include <math.h>

#include "compat/blas/entry.h"

DAGBLAS_API int lsame_(const char *a, const char *b)
{
    return dgb_capital(*a) == dgb_capital(*b);
}

static float magnitude(const float z[2])
{
    return fabsf(z[0]) + fabsf(z[1]);
}

/* A BLAS that f2c has translated expects a double from it, and so gets its own. */
static const dgb_blas_family uncounted = {.form = DGB_VECTORS};
static const dgb_blas_routine about_magnitude = {.symbol = "scabs1_",
                                                 .family = &uncounted,
                                                 .from = DGB_FORTRAN,
                                                 .server = (dgb_function *)magnitude,
                                                 .is_function = true,
                                                 .result = DAGBLAS_FLOAT};
DAGBLAS_API float scabs1_(const float z[2]);
DGB_BLAS_EXPORT(scabs1_, scabs1_, about_magnitude, double, (const float z[2]), (const float *), (z),
                0)

DAGBLAS_API double dcabs1_(const double z[2])
{
    return fabs(z[0]) + fabs(z[1]);
}

DAGBLAS_API void scabs1sub_(const float z[2], float *result)
{
    *result = magnitude(z);
}

DAGBLAS_API void dcabs1sub_(const double z[2], double *result)
{
    *result = dcabs1_(z);
}

DAGBLAS_API float cblas_scabs1(const void *z)
{
    return magnitude(z);
}

DAGBLAS_API double cblas_dcabs1(const void *z)
{
    return dcabs1_(z);
}
