/* What the runtime's parts may take of memory that others need too. */
#ifndef DGB_RUNTIME_STARPU_BUDGET_H
#define DGB_RUNTIME_STARPU_BUDGET_H

#include "dagblas/status.h"

/* Lowers each device's memory for tiles from what StarPU allows to its share. */
void dgb_share_out_device_memory(int ranks_per_gpu);

/* Out of address space, as under ulimit -v, OpenBLAS asks for its buffers for ever, and StarPU and
 * drivers abort. So this opens the host's BLAS with as many threads as fit, and has it take its
 * buffers at once; or fails if the runtime cannot fit at all. */
dagblas_status dgb_open_cpu_within_limits(void);

/* Whether OpenCL's drivers can be loaded. If not, the last error says why. */
bool dgb_drivers_fit(void);

#endif
