/* One operation as one call of the system's BLAS. */
#ifndef DGB_CODELETS_CPU_BLAS_BLAS_H
#define DGB_CODELETS_CPU_BLAS_BLAS_H

#include <limits.h>

#include "common/op.h"

/* Optimised libraries round sizes up to their blocking in int. */
enum { DGB_BLAS_LARGEST_SIZE = INT_MAX / 2 };

/* Whether the BLAS knows the array's type, and its 32-bit integers hold the array's shape. */
static inline bool dgb_blas_can_address(const dgb_view *view)
{
    return view->type != DAGBLAS_HALF && view->rows <= DGB_BLAS_LARGEST_SIZE &&
           view->cols <= DGB_BLAS_LARGEST_SIZE &&
           (view->cols == 1 || view->ld <= DGB_BLAS_LARGEST_SIZE);
}

/* Each runs the operation and returns true, or touches nothing and returns false: the BLAS cannot
 * express it, or would get it wrong. Only valid arguments reach the BLAS, so it never aborts. */
bool dgb_blas_try_product(const dgb_op *op);    /* DGB_GEMM, DGB_SYMM, DGB_RANK2K */
bool dgb_blas_try_triangular(const dgb_op *op); /* DGB_TRMM, DGB_TRSM */
bool dgb_blas_try_vectors(const dgb_op *op);    /* any opcode that has a loop */

#endif
