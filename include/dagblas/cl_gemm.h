/* Which kernel multiplies matrices, and in what arithmetic. */
#ifndef DAGBLAS_CL_GEMM_H
#define DAGBLAS_CL_GEMM_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Sets the arithmetic of this thread's later dagblas_cl calls. Until then, the variable
 * DAGBLAS_MATH gives it, and the default is DAGBLAS_MATH_IEEE. */
DAGBLAS_API dagblas_status dagblas_cl_set_math_mode(dagblas_math_mode mode);

/* Names the kernel that runs a large GEMM on the queue's device, in this thread's math mode, such
 * as "mma-double". The names of the portable kernels start with "portable". The string is static.
 * On a GPU the kernel is built and checked first, which may take a second. */
DAGBLAS_API dagblas_status dagblas_cl_gemm_variant(cl_command_queue queue, dagblas_type type,
                                                   const char **name);

#ifdef __cplusplus
}
#endif

#endif
