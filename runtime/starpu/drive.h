/* A hook in the loop of StarPU's workers, by which each drives its device's conveyor and copies. */
#ifndef DGB_RUNTIME_STARPU_DRIVE_H
#define DGB_RUNTIME_STARPU_DRIVE_H

#include "dagblas/status.h"

dagblas_status dgb_driving_start(void);

/* Returns once no worker is in the hook. Also after a failed start, or none. */
void dgb_driving_stop(void);

#endif
