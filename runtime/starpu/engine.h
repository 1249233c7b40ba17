/* StarPU and the table of workers: starting them, or joining the program's own StarPU. */
#ifndef DGB_RUNTIME_STARPU_ENGINE_H
#define DGB_RUNTIME_STARPU_ENGINE_H

#include <stdbool.h>

#include "dagblas/status.h"

/* Where StarPU cannot run, as in a forked child, the one worker is the CPU, outside StarPU. */
dagblas_status dgb_engine_start(bool may_use_starpu);

/* Also after a failed start. */
void dgb_engine_stop(void);

/* Counts one more user of StarPU. Returns whether that succeeded. */
bool dgb_engine_hold_starpu(void);

#endif
