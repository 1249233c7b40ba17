/* Starting and stopping the runtime, and living through a fork. */
#ifndef DGB_RUNTIME_RUN_LIFETIME_H
#define DGB_RUNTIME_RUN_LIFETIME_H

#include <stdint.h>

#include "dagblas/status.h"

/* Takes the lock, with the runtime running. After an error the lock is not held. */
dagblas_status dgb_lock_running(void);

/* The same, for a call that neither uses nor shows the workers. Until another kind has come, the
 * runtime starts afresh if it has ceded any of these GPUs. */
dagblas_status dgb_lock_running_with(uint64_t gpus);

/* What dagblas_init and dagblas_finalize do once they have the lock. */
void dgb_count_init(void);
dagblas_status dgb_finalize(void);

#endif
