/* LAPACK's operations on the CPU. They use the host's BLAS but not its LAPACK, some of which miss
 * a NaN on the diagonal or lose tiny pivots. */
#ifndef DGB_CODELETS_CPU_LAPACK_H
#define DGB_CODELETS_CPU_LAPACK_H

#include "common/op.h"

typedef dagblas_status dgb_cpu_body(const dgb_op *op);

/* A factorisation or a sequence, whose steps go to `run`. */
dagblas_status dgb_cpu_lapack(const dgb_op *op, dgb_cpu_body *run);

dagblas_status dgb_cpu_laswp(const dgb_op *op);

#endif
