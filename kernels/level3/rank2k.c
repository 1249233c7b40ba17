/* c = P + P^T (or P^H) + beta c, P = alpha a b, as products with a triangular output. */
#include "common/split.h"
#include "kernels/level3/expand.h"
#include "kernels/level3/plan.h"

/* The rows of [left right] from first_row on, as many as `joined` has. */
static dagblas_status join(dgb_stream *stream, const dgb_view *left, const dgb_view *right,
                           int64_t first_row, const dgb_view *joined)
{
    const int64_t depth = joined->cols / 2;
    const dgb_view left_half = dgb_view_block(joined, 0, 0, joined->rows, depth);
    const dgb_view right_half = dgb_view_block(joined, 0, depth, joined->rows, depth);
    DGB_TRY(dgb_cl_expand_rows(stream, left, first_row, &left_half));
    return dgb_cl_expand_rows(stream, right, first_row, &right_half);
}

static dgb_view conjugated_if(bool condition, dgb_view view)
{
    view.conjugated = view.conjugated != condition;
    return view;
}

/* P + P^T = alpha [a b^T] [b^T a]^T. For P + P^H, the second half of each is conjugated. */
static dagblas_status run_as_one_product(dgb_stream *stream, const dgb_op *op, int64_t copy_limit)
{
    const int64_t order = op->c.rows;
    const int64_t depth = 2 * dgb_view_width(&op->a);
    const int64_t step = dgb_cl_lines_per_copy(copy_limit, depth, order);
    const dgb_view b_transposed = dgb_view_transposed(op->b);
    const bool is_hermitian = op->c.structure == DGB_HERMITIAN;
    const dgb_view a_image = conjugated_if(is_hermitian, op->a);
    const dgb_view b_image = conjugated_if(is_hermitian, b_transposed);
    const bool is_lower = dgb_view_part(&op->c) == DGB_LOWER;
    dgb_op product = *op;
    product.code = DGB_GEMM;
    dgb_view right;
    DGB_TRY(dgb_cl_take_matrices(stream, op->type, step, depth, 1, &product.a));
    DGB_TRY(dgb_cl_take_matrices(stream, op->type, step, depth, 1, &right));
    for (int64_t col = 0; col < order; col += step) {
        right.rows = dgb_min(step, order - col);
        product.b = dgb_view_transposed(right);
        DGB_TRY(join(stream, &b_transposed, &a_image, col, &right));
        for (int64_t row = is_lower ? col : 0; row < (is_lower ? order : col + 1); row += step) {
            product.a.rows = dgb_min(step, order - row);
            product.c = dgb_view_block(&op->c, row, col, product.a.rows, right.rows);
            DGB_TRY(join(stream, &op->a, &b_image, row, &product.a));
            DGB_TRY(dgb_cl_run(stream, &product));
        }
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_rank2k_by(dgb_stream *stream, const dgb_op *op, const dgb_level3_plan *plan)
{
    /* Two products would round half twice. P^H has the conjugate of alpha. */
    const bool has_one_alpha = op->c.structure != DGB_HERMITIAN || op->alpha.im == 0;
    if (op->type == DAGBLAS_HALF || (plan->joins_products && has_one_alpha))
        return run_as_one_product(stream, op, plan->copy_limit);
    dgb_op product = *op;
    product.code = DGB_GEMM;
    DGB_TRY(dgb_cl_run(stream, &product));
    const dgb_op mirror = dgb_op_mirror_product(op);
    return dgb_cl_run(stream, &mirror);
}
