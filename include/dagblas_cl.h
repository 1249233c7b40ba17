/* dagblas on a program's own OpenCL queues and buffers. This library needs no StarPU.
 *
 * A routine has its CBLAS name and arguments. Each array or result is a buffer and an offset in
 * elements. The work starts after the wait list, and the event, unless NULL, covers all of it. */
#ifndef DAGBLAS_CL_H
#define DAGBLAS_CL_H

#include "dagblas/cl_batch.h"
#include "dagblas/cl_extensions.h"
#include "dagblas/cl_gemm.h"
#include "dagblas/cl_lapack.h"
#include "dagblas/cl_level1.h"
#include "dagblas/cl_level2.h"
#include "dagblas/cl_level3.h"
#include "dagblas/cl_library.h"
#include "dagblas/cl_transfer.h"
#include "dagblas/cl_tuning.h"

#endif
