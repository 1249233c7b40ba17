#include "compat/clblast/status.h"

/* What CLBlast calls the faults of one array. */
typedef struct array_codes {
    CLBlastStatusCode invalid, too_small;
} array_codes;

static const array_codes scalar = {CLBlastInvalidVectorScalar, CLBlastInsufficientMemoryScalar};

/* Takes the array's status in the NULL group. CLBlast has no codes for images. */
static array_codes codes_of(dagblas_status array)
{
    switch (array) {
    case DAGBLAS_NULL_A:
    case DAGBLAS_NULL_IM:
        return (array_codes){CLBlastInvalidMatrixA, CLBlastInsufficientMemoryA};
    case DAGBLAS_NULL_B:
    case DAGBLAS_NULL_COL:
    case DAGBLAS_NULL_KERNEL:
        return (array_codes){CLBlastInvalidMatrixB, CLBlastInsufficientMemoryB};
    case DAGBLAS_NULL_C:
        return (array_codes){CLBlastInvalidMatrixC, CLBlastInsufficientMemoryC};
    case DAGBLAS_NULL_X:
        return (array_codes){CLBlastInvalidVectorX, CLBlastInsufficientMemoryX};
    case DAGBLAS_NULL_Y:
        return (array_codes){CLBlastInvalidVectorY, CLBlastInsufficientMemoryY};
    case DAGBLAS_NULL_Z:
        return (array_codes){CLBlastInvalidVectorZ, CLBlastInsufficientMemoryZ};
    default:
        return scalar;
    }
}

static CLBlastStatusCode status_of_array(dagblas_status status, bool is_scalar)
{
    const unsigned group_size = DAGBLAS_OVERLAPPING_A - DAGBLAS_NULL_A;
    const unsigned array = status % group_size;
    const array_codes codes = is_scalar ? scalar : codes_of(DAGBLAS_NULL_A + array);
    switch (status - array) {
    case DAGBLAS_NULL_A:
    case DAGBLAS_INVALID_BUFFER_A:
        return codes.invalid;
    case DAGBLAS_INVALID_OFFSET_A: /* as a size_t, it is huge */
    case DAGBLAS_BUFFER_TOO_SMALL_A:
        return codes.too_small;
    default:
        return CLBlastInvalidValue;
    }
}

static bool is_between(dagblas_status status, dagblas_status first, dagblas_status last)
{
    return status >= first && status <= last;
}

CLBlastStatusCode dgb_clblast_status(dagblas_status status)
{
    if (status >= DAGBLAS_NULL_A)
        return status_of_array(status, false);
    if (is_between(status, DAGBLAS_INVALID_M, DAGBLAS_INVALID_KU) ||
        is_between(status, DAGBLAS_INVALID_CHANNELS, DAGBLAS_INVALID_NUM_KERNELS))
        return CLBlastInvalidDimension;
    switch (status) {
    case DAGBLAS_SUCCESS:
        return CLBlastSuccess;
    case DAGBLAS_OUT_OF_HOST_MEMORY:
        return CLBlastOpenCLOutOfHostMemory;
    case DAGBLAS_OUT_OF_DEVICE_MEMORY:
        return CLBlastTempBufferAllocFailure;
    case DAGBLAS_BUILD_FAILED:
        return CLBlastOpenCLBuildProgramFailure;
    case DAGBLAS_UNSUPPORTED_PRECISION:
        return CLBlastNoDoublePrecision;
    case DAGBLAS_TOO_LARGE:
        return CLBlastInvalidDimension;
    case DAGBLAS_INVALID_LDA:
        return CLBlastInvalidLeadDimA;
    case DAGBLAS_INVALID_LDB:
        return CLBlastInvalidLeadDimB;
    case DAGBLAS_INVALID_LDC:
        return CLBlastInvalidLeadDimC;
    case DAGBLAS_INVALID_BATCH_COUNT:
        return CLBlastInvalidBatchCount;
    case DAGBLAS_UNKNOWN_KERNEL:
        return CLBlastInvalidOverrideKernel;
    case DAGBLAS_INVALID_PARAMETERS:
        return CLBlastInvalidValue;
    case DAGBLAS_INVALID_QUEUE:
        return CLBlastInvalidCommandQueue;
    default:
        return status >= DAGBLAS_NULL_ARGUMENT ? CLBlastInvalidValue : CLBlastUnknownError;
    }
}

CLBlastStatusCode dgb_clblast_status_of_scalars(dagblas_status status)
{
    return status >= DAGBLAS_NULL_A ? status_of_array(status, true) : dgb_clblast_status(status);
}
