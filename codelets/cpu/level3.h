/* Level 3 on the CPU. What the BLAS cannot take as it stands (half, a conjugate that is not
 * transposed, a shape beyond 32 bits) goes to it in dense copies of bounded size. An operand may be
 * in the compute type while others are in half. */
#ifndef DGB_CODELETS_CPU_LEVEL3_H
#define DGB_CODELETS_CPU_LEVEL3_H

#include "common/op.h"
#include "dagblas/status.h"

dagblas_status dgb_cpu_product(const dgb_op *op);    /* DGB_GEMM, DGB_SYMM, DGB_RANK2K */
dagblas_status dgb_cpu_triangular(const dgb_op *op); /* DGB_TRMM, DGB_TRSM */
dagblas_status dgb_cpu_convgemm(const dgb_op *op);

/* The view of a dense array with the shape of `matrix`, in its compute type. */
static inline dgb_view dgb_dense_like(const dgb_view *matrix, void *array)
{
    return (dgb_view){.base = array,
                      .rows = dgb_view_height(matrix),
                      .cols = dgb_view_width(matrix),
                      .ld = dgb_view_height(matrix),
                      .type = dgb_types[matrix->type].compute};
}

#endif
