/* The OpenCL library apart from its routines. */
#ifndef DAGBLAS_CL_LIBRARY_H
#define DAGBLAS_CL_LIBRARY_H

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Not for programs: how libdagblas reaches the kernels. It changes with every version. */
DAGBLAS_API const void *dagblas_cl_internal_gateway(void);

#ifdef __cplusplus
}
#endif

#endif
