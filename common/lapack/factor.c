#include "common/lapack/lapack.h"

#include "common/lapack/steps.h"
#include "common/message.h"

static dagblas_status run(dgb_executor *on, dgb_op step)
{
    return on->run(on, &step);
}

static dagblas_status factor_panel(dgb_executor *on, const dgb_op *op, dgb_range cols, int64_t end)
{
    const dgb_op panel = dgb_panel_step(op, cols, end);
    return dgb_factor(on, &panel);
}

/* Cuts at whole leaves keep GEMM's operands aligned. */
static int64_t half_of(const dgb_executor *on, int64_t order)
{
    return dgb_min(dgb_ceil_div(order, 2 * on->leaf_width) * on->leaf_width, order);
}

static dagblas_status cholesky(dgb_executor *on, const dgb_op *op)
{
    const int64_t m = dgb_view_height(&op->a), n = dgb_view_width(&op->a);
    const dgb_range all = {0, n}, below = {n, m};
    if (m > n && on->leaf_needs_square) {
        DGB_TRY(factor_panel(on, op, all, n));
        return run(on, dgb_below_diagonal_step(op, below, all));
    }
    if (n <= on->leaf_width)
        return on->run_leaf(on, op);

    const dgb_range left = {0, half_of(on, n)}, right = {left.end, n};
    DGB_TRY(factor_panel(on, op, left, m));
    DGB_TRY(run(on, dgb_update_step(op, right, right, left)));
    if (m > n)
        DGB_TRY(run(on, dgb_update_step(op, below, right, left)));
    return factor_panel(on, op, right, m);
}

static dagblas_status lu(dgb_executor *on, const dgb_op *op)
{
    const int64_t m = dgb_view_height(&op->a), n = dgb_view_width(&op->a), order = dgb_min(m, n);
    if (n <= on->leaf_width)
        return on->run_leaf(on, op);

    const dgb_range left = {0, half_of(on, order)}, right = {left.end, n};
    DGB_TRY(factor_panel(on, op, left, m));
    DGB_TRY(run(on, dgb_swap_step(op, left, right)));
    DGB_TRY(run(on, dgb_beside_diagonal_step(op, left, right)));
    if (left.end == m)
        return DAGBLAS_SUCCESS;
    DGB_TRY(run(on, dgb_update_step(op, (dgb_range){left.end, m}, right, left)));
    DGB_TRY(factor_panel(on, op, right, m));
    return run(on, dgb_swap_step(op, (dgb_range){left.end, order}, left));
}

dagblas_status dgb_factor(dgb_executor *on, const dgb_op *op)
{
    return op->code == DGB_POTRF ? cholesky(on, op) : lu(on, op);
}
