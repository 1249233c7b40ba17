/* Starting StarPU for ourselves, in a way that leaves it nothing to abort on or to print. */
#ifndef DGB_RUNTIME_STARPU_START_H
#define DGB_RUNTIME_STARPU_START_H

#include "dagblas/cl_library.h"

/* One CPU worker, and one for each device in DAGBLAS_WORKERS. */
dagblas_status dgb_own_starpu_start(void);

#endif
