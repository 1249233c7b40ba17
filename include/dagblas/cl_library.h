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

/* Releases the programs and workspace that the library holds for a context, and its own reference
 * to it. Without this they go only when later contexts displace them. Pending calls finish. */
DAGBLAS_API void dagblas_cl_forget_context(cl_context context);

/* Builds or loads the programs that common calls in that precision need on the queue's device. It
 * leaves a few small products on the queue. Unusual shapes may still need another program. */
DAGBLAS_API dagblas_status dagblas_cl_fill_cache(cl_command_queue queue, dagblas_type type);

/* Forgets every context, and removes the cached programs from the disk. */
DAGBLAS_API void dagblas_cl_clear_cache(void);

/* How many programs this process has compiled from source, for lack of a cached one. */
DAGBLAS_API int64_t dagblas_cl_programs_compiled(void);

/* Not for programs: how libdagblas reaches the kernels. */
DAGBLAS_API const void *dagblas_cl_internal_gateway(void);
DAGBLAS_API const void *dagblas_cl_internal_versioned_gateway(void);

#ifdef __cplusplus
}
#endif

#endif
