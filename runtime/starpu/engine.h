/* StarPU and the table of workers: starting them, or joining the program's own StarPU. */
#ifndef DGB_RUNTIME_STARPU_ENGINE_H
#define DGB_RUNTIME_STARPU_ENGINE_H

#include "dagblas/status.h"

/* Where StarPU cannot run, as in a forked child, the one worker is the CPU, outside StarPU. */
dagblas_status dgb_engine_start(bool may_use_starpu);

/* Also after a failed start. */
void dgb_engine_stop(void);

#endif
