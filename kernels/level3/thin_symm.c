/* SYMM with few columns, whose time is that of reading a. Expanding all of a would take three times
 * as long. So GEMM reads the stored triangle twice, and only the squares on the diagonal are
 * expanded. */
#include "kernels/core/workspace.h"
#include "kernels/gemm/plan.h"
#include "kernels/level3/expand.h"
#include "kernels/level3/plan.h"

/* The squares of `edge` rows on a's diagonal, one below the other. */
static dagblas_status expand_diagonal(dgb_stream *stream, const dgb_view *a, int64_t edge,
                                      dgb_view *strip)
{
    const int64_t whole = a->rows / edge, rest = a->rows % edge, last = whole * edge;
    DGB_TRY(dgb_cl_take_matrices(stream, a->type, a->rows, edge, 1, strip));
    if (whole > 0) {
        dgb_view from = dgb_view_block(a, 0, 0, edge, edge),
                 to = dgb_view_block(strip, 0, 0, edge, edge);
        from.stride = edge * (a->ld + 1);
        to.stride = edge;
        DGB_TRY(dgb_cl_copy_matrices(stream, &from, &to, whole));
    }
    if (rest == 0)
        return DAGBLAS_SUCCESS;
    const dgb_view from = dgb_view_block(a, last, last, rest, rest);
    const dgb_view to = dgb_view_block(strip, last, 0, rest, rest);
    return dgb_cl_copy_matrices(stream, &from, &to, 0);
}

/* The general matrix that agrees with a in one triangle. */
static dgb_view agreeing_in(const dgb_view *a, dgb_part part)
{
    const bool is_stored = dgb_view_part(a) == part;
    dgb_view general = is_stored ? *a : dgb_view_transposed(*a);
    general.conjugated = a->conjugated != (!is_stored && a->structure == DGB_HERMITIAN);
    general.structure = DGB_GENERAL;
    general.part = DGB_WHOLE;
    return general;
}

static dgb_view transposed_if(bool condition, dgb_view view)
{
    return condition ? dgb_view_transposed(view) : view;
}

dagblas_status dgb_cl_thin_symm(dgb_stream *stream, const dgb_op *op, int64_t copy_limit)
{
    const bool is_right = op->c.transposed;
    dgb_gemm_mirror mirror = {
        .operand = is_right,
        .view = {[DGB_BEFORE_DIAGONAL] = transposed_if(is_right, agreeing_in(&op->a, DGB_LOWER)),
                 [DGB_AFTER_DIAGONAL] = transposed_if(is_right, agreeing_in(&op->a, DGB_UPPER))}};
    dgb_op product;
    DGB_TRY(dgb_gemm_set_upright(stream, op, &product));
    product.code = DGB_GEMM;
    product.operand[mirror.operand] = mirror.view[DGB_BEFORE_DIAGONAL];
    dgb_gemm_config tuned;
    dgb_gemm_plan plan;
    DGB_TRY(dgb_gemm_find_plan(stream, &product, &tuned, &plan));
    /* In each pass, half the slices of a block have no terms. */
    plan.slices *= 2;
    bool can_run = !plan.pads_operands && plan.slices * op->c.rows * op->c.cols <= copy_limit;
    for (int terms = DGB_BEFORE_DIAGONAL; terms <= DGB_AFTER_DIAGONAL; terms += 2) {
        product.operand[mirror.operand] = mirror.view[terms];
        can_run = can_run && (dgb_gemm_is_portable(plan.config->variant) ||
                              dgb_gemm_passes_trial(stream, &product, &plan));
    }
    if (!can_run)
        return dgb_cl_multiply_expanded(stream, op, copy_limit);
    dgb_view strip;
    DGB_TRY(expand_diagonal(stream, &op->a, plan.config->parameter[is_right ? DGB_BN : DGB_BM],
                            &strip));
    mirror.view[DGB_ON_DIAGONAL] = transposed_if(is_right, strip);
    plan.mirror = &mirror;
    DGB_TRY(dgb_gemm_launch(stream, &product, &plan));
    dgb_workspace_return(stream, strip.base);
    return DAGBLAS_SUCCESS;
}
