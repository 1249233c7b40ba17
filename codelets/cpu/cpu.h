/* Operations on host memory: the system's BLAS where it is right, loops of our own elsewhere. */
#ifndef DGB_CODELETS_CPU_CPU_H
#define DGB_CODELETS_CPU_CPU_H

#include "common/op.h"
#include "dagblas/status.h"

/* Loads the system's BLAS if it is not loaded yet. Threads that the BLAS starts inherit the
 * caller's affinity. */
dagblas_status dgb_cpu_open(void);

/* How many threads the BLAS spreads a large operation over. */
int dgb_cpu_threads(void);

/* Runs any operation, a batch too, to its end. Safe from several threads at once. */
dagblas_status dgb_cpu_run(const dgb_op *op);

#endif
