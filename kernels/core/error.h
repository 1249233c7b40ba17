/* From OpenCL's error codes to statuses. */
#ifndef DGB_KERNELS_CORE_ERROR_H
#define DGB_KERNELS_CORE_ERROR_H

#include "common/message.h"
#include "dagblas/cl_library.h"

/* DAGBLAS_SUCCESS for CL_SUCCESS. Otherwise it sets the message, which names `what` failed. */
static inline dagblas_status dgb_cl_status(cl_int error, const char *what)
{
    switch (error) {
    case CL_SUCCESS:
        return DAGBLAS_SUCCESS;
    case CL_OUT_OF_HOST_MEMORY:
        return DGB_FAIL(DAGBLAS_OUT_OF_HOST_MEMORY, "%s ran out of host memory", what);
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_INVALID_BUFFER_SIZE:
        return DGB_FAIL(DAGBLAS_OUT_OF_DEVICE_MEMORY, "%s ran out of device memory", what);
    default:
        return DGB_FAIL(DAGBLAS_OPENCL_FAILED, "%s failed with OpenCL error %d", what, error);
    }
}

#endif
