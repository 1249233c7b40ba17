/* dagblas on a program's own OpenCL queues and buffers. This library needs no StarPU. */
#ifndef DAGBLAS_CL_H
#define DAGBLAS_CL_H

#include "dagblas/cl_library.h"

#endif
