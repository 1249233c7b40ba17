/* Our statuses as CLBlast's. */
#ifndef DGB_COMPAT_CLBLAST_STATUS_H
#define DGB_COMPAT_CLBLAST_STATUS_H

#include "dagblas/status.h"

/* Those of CLBlast's codes that this library returns. */
typedef enum CLBlastStatusCode {
    CLBlastSuccess = 0,
    CLBlastTempBufferAllocFailure = -4,
    CLBlastOpenCLOutOfHostMemory = -6,
    CLBlastOpenCLBuildProgramFailure = -11,
    CLBlastInvalidValue = -30,
    CLBlastInvalidCommandQueue = -36,

    CLBlastInvalidMatrixA = -1022,
    CLBlastInvalidMatrixB = -1021,
    CLBlastInvalidMatrixC = -1020,
    CLBlastInvalidVectorX = -1019,
    CLBlastInvalidVectorY = -1018,
    CLBlastInvalidDimension = -1017,
    CLBlastInvalidLeadDimA = -1016,
    CLBlastInvalidLeadDimB = -1015,
    CLBlastInvalidLeadDimC = -1014,
    CLBlastInvalidIncrementX = -1013,
    CLBlastInvalidIncrementY = -1012,
    CLBlastInsufficientMemoryA = -1011,
    CLBlastInsufficientMemoryB = -1010,
    CLBlastInsufficientMemoryC = -1009,
    CLBlastInsufficientMemoryX = -1008,
    CLBlastInsufficientMemoryY = -1007,

    CLBlastInvalidBatchCount = -2049,
    CLBlastInvalidOverrideKernel = -2048,
    CLBlastNoDoublePrecision = -2044,
    CLBlastInvalidVectorScalar = -2043,
    CLBlastInsufficientMemoryScalar = -2042,
    CLBlastUnknownError = -2040,

    /* Since CLBlast 1.7. */
    CLBlastInvalidVectorZ = -2038,
    CLBlastInvalidIncrementZ = -2037,
    CLBlastInsufficientMemoryZ = -2036
} CLBlastStatusCode;

CLBlastStatusCode dgb_clblast_status(dagblas_status status);

/* For a call whose arrays are all single numbers, whatever their names. */
CLBlastStatusCode dgb_clblast_status_of_scalars(dagblas_status status);

/* CLBlast returns OpenCL's own errors unchanged. */
static inline CLBlastStatusCode dgb_clblast_status_of_opencl(int error)
{
    return (CLBlastStatusCode)error;
}

#endif
