/* Setting up plane rotations. Every precision computes in double. */
#ifndef DGB_CODELETS_CPU_GIVENS_H
#define DGB_CODELETS_CPU_GIVENS_H

#include "common/op.h"
#include "dagblas/status.h"

dagblas_status dgb_cpu_rotg(const dgb_op *op);
dagblas_status dgb_cpu_rotmg(const dgb_op *op);

#endif
