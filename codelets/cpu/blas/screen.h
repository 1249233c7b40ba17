/* Whether the BLAS would give what our own loops and kernels give for these numbers. It takes
 * shortcuts that matter only with Inf and NaN, or near the ends of the range:
 *
 * - It applies a real scalar or a unit diagonal as a complex number, whose 0 makes NaN of an Inf.
 * - It pads a triangle with zeros, with the same effect.
 * - It skips the terms that have a factor of 0, and so loses a NaN.
 * - It divides by multiplying with a reciprocal.
 *
 * With an optimised library, no test reads the whole matrix of a real gemm or a dtrsm. */
#ifndef DGB_CODELETS_CPU_BLAS_SCREEN_H
#define DGB_CODELETS_CPU_BLAS_SCREEN_H

#include "common/op.h"

bool dgb_blas_suits_product(const dgb_op *op);     /* DGB_GEMM, DGB_SYMM, DGB_RANK2K */
bool dgb_blas_suits_triangular(const dgb_op *op);  /* DGB_TRMM, DGB_TRSM */
bool dgb_blas_suits_rank_update(const dgb_op *op); /* DGB_RANK1, DGB_RANK2 */

/* DGB_MATVEC, DGB_TRMV and DGB_TRSV cannot afford a look at their matrix. So unless it is a real
 * DGB_MATVEC, the result must also turn out finite. */
bool dgb_blas_suits_matrix_and_vector(const dgb_op *op);

bool dgb_is_finite(const dgb_view *array);

static inline bool dgb_is_real_factor(dgb_scalar factor)
{
    return factor.im == 0 && factor.re != 0;
}

#endif
