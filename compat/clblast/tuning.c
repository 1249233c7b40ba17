/* CLBlast's function for tuning, with our names of kernels and parameters. */
#include "compat/clblast/entry.h"

#include <limits.h>

/* The bits of each part of an element. */
typedef enum CLBlastPrecision {
    CLBlastPrecisionHalf = 16,
    CLBlastPrecisionSingle = 32,
    CLBlastPrecisionDouble = 64,
    CLBlastPrecisionComplexSingle = 3232,
    CLBlastPrecisionComplexDouble = 6464
} CLBlastPrecision;

static const CLBlastPrecision precisions[] = {
    [DAGBLAS_HALF] = CLBlastPrecisionHalf,
    [DAGBLAS_FLOAT] = CLBlastPrecisionSingle,
    [DAGBLAS_DOUBLE] = CLBlastPrecisionDouble,
    [DAGBLAS_COMPLEX_FLOAT] = CLBlastPrecisionComplexSingle,
    [DAGBLAS_COMPLEX_DOUBLE] = CLBlastPrecisionComplexDouble};

DAGBLAS_API CLBlastStatusCode CLBlastOverrideParameters(cl_device_id device, const char *kernel,
                                                        CLBlastPrecision precision, size_t count,
                                                        const char **names, const size_t *values)
{
    if (count > INT_MAX)
        return CLBlastInvalidValue;
    for (int type = DAGBLAS_HALF; type <= DAGBLAS_COMPLEX_DOUBLE; type++)
        if (precisions[type] == precision)
            return dgb_clblast_status(dagblas_cl_set_parameters(
                device, (dagblas_type)type, kernel, (int)count, names, (const int64_t *)values));
    return CLBlastInvalidValue;
}
