/* SYMM and HEMM: GEMM on the stored triangle of a, or on copies of some of its rows. An emulated
 * product converts all of b for each copy, so there a is halved first, and the blocks beside its
 * diagonal need no copy. */
#include "kernels/gemm/gemm.h"
#include "kernels/level3/expand.h"
#include "kernels/level3/plan.h"

/* What one block of a adds to c. Those beside the diagonal come second. */
static dgb_op term_of(const dgb_op *op, int64_t cut, bool is_below, bool is_right)
{
    const int64_t row = is_below ? cut : 0, height = is_below ? op->a.rows - cut : cut;
    const int64_t col = is_right ? cut : 0, depth = is_right ? op->a.rows - cut : cut;
    const int64_t width = dgb_view_width(&op->c);
    dgb_op term = *op;
    term.a = dgb_view_block(&op->a, row, col, height, depth);
    term.b = dgb_view_block(&op->b, col, 0, depth, width);
    term.c = dgb_view_block(&op->c, row, 0, height, width);
    if (row != col) {
        term.code = DGB_GEMM;
        dgb_op_set_beta(&term, DGB_ONE);
    }
    return term;
}

dagblas_status dgb_cl_symm_by(dgb_stream *stream, const dgb_op *op, const dgb_level3_plan *plan)
{
    enum { BLOCK = 256 };
    bool is_done = false;
    if (plan->mirrors)
        DGB_TRY(dgb_cl_mirrored_gemm(stream, op, &is_done));
    if (is_done)
        return DAGBLAS_SUCCESS;
    const int64_t order = op->a.rows, cut = dgb_ceil_div(order, 2 * (int64_t)BLOCK) * BLOCK;
    bool is_emulated = false;
    if (order > cut && order * order > plan->copy_limit) {
        const dgb_op beside = term_of(op, cut, false, true);
        DGB_TRY(dgb_cl_gemm_is_emulated(stream, &beside, &is_emulated));
    }
    if (!is_emulated)
        return dgb_cl_multiply_expanded(stream, op, plan->copy_limit);
    for (int half = 0; half < 2; half++) {
        const dgb_op diagonal = term_of(op, cut, half, half);
        const dgb_op beside = term_of(op, cut, half, !half);
        DGB_TRY(dgb_cl_symm_by(stream, &diagonal, plan));
        DGB_TRY(dgb_cl_run(stream, &beside));
    }
    return DAGBLAS_SUCCESS;
}
