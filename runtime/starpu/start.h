/* Starting StarPU for ourselves, in a way that leaves it nothing to abort on or to print. */
#ifndef DGB_RUNTIME_STARPU_START_H
#define DGB_RUNTIME_STARPU_START_H

#include "dagblas/cl_library.h"

/* One CPU worker, and one for each chosen device. Also tells how many ranks share each of these. */
dagblas_status dgb_own_starpu_start(int *ranks_per_gpu);

/* The N of opencl:N. It differs from StarPU's where that was not shown all devices. */
int dgb_number_of_starpu_device(int starpu_device);

#endif
