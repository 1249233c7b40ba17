/* TRSM and TRMM: halve the triangle until the leaf takes it, with GEMM between the halves. */
#include "common/split.h"
#include "kernels/level3/expand.h"
#include "kernels/level3/plan.h"

/* A problem of a batch that has this many products fills a device alone, and gains from GEMM. */
#define LARGE_PROBLEM 0x1p30
/* With this many rows for each problem of the batch, the few work-groups would take too long. */
enum { TALL_PROBLEM = 256 };

/* b is in the compute type. */
static dagblas_status recurse(dgb_stream *stream, const dgb_op *op, const dgb_level3_plan *plan)
{
    const int64_t order = op->a.rows;
    if (order <= plan->leaf_order || op->batch > 0)
        return dgb_leaf_run(stream, op, &plan->leaf);

    /* Cuts at whole leaves keep GEMM's operands aligned. */
    const int64_t cut = dgb_ceil_div(order, 2 * plan->leaf_order) * plan->leaf_order;
    const dgb_triangular_steps steps = dgb_op_split_triangular(op, cut);
    DGB_TRY(recurse(stream, &steps.first, plan));
    DGB_TRY(op->a.type == op->b.type
                ? dgb_cl_run(stream, &steps.between)
                : dgb_cl_multiply_expanded(stream, &steps.between, plan->copy_limit));
    return recurse(stream, &steps.last, plan);
}

/* `room` takes whole columns of b in float, so that half rounds once. */
static dagblas_status run_in_float(dgb_stream *stream, const dgb_op *op, const dgb_view *room,
                                   const dgb_level3_plan *plan)
{
    const int64_t width = dgb_view_width(&op->b);
    dgb_op wide = *op;
    wide.b = *room;
    for (int64_t col = 0; col < width; col += room->cols) {
        wide.b.cols = dgb_min(room->cols, width - col);
        const dgb_view panel = dgb_view_block(&op->b, 0, col, room->rows, wide.b.cols);
        DGB_TRY(dgb_cl_copy_matrices(stream, &panel, &wide.b, op->batch));
        DGB_TRY(recurse(stream, &wide, plan));
        DGB_TRY(dgb_cl_copy_matrices(stream, &wide.b, &panel, op->batch));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_half(dgb_stream *stream, const dgb_op *op, const dgb_level3_plan *plan)
{
    const int64_t order = op->a.rows;
    const int64_t cols = dgb_cl_lines_per_copy(plan->copy_limit, order, dgb_view_width(&op->b));
    const int64_t problems = dgb_max(op->batch, 1);
    const int64_t step = dgb_cl_lines_per_copy(plan->copy_limit, order * cols, problems);
    dgb_view room;
    DGB_TRY(dgb_cl_take_matrices(stream, DAGBLAS_FLOAT, order, cols, step, &room));
    for (int64_t first = 0; first < problems; first += step) {
        const dgb_op some = dgb_op_of_problems(op, first, dgb_min(step, op->batch - first));
        DGB_TRY(run_in_float(stream, &some, &room, plan));
    }
    return DAGBLAS_SUCCESS;
}

/* A batch runs in the leaf alone, or one by one. */
static bool runs_one_by_one(const dgb_op *op, const dgb_level3_plan *plan)
{
    const int64_t order = op->a.rows;
    const int64_t elements = op->b.rows * op->b.cols;
    if (op->type == DAGBLAS_HALF && elements > plan->copy_limit)
        return true;
    return order > plan->leaf_order &&
           (order >= op->batch * TALL_PROBLEM || (double)order * (double)elements >= LARGE_PROBLEM);
}

dagblas_status dgb_cl_triangular_by(dgb_stream *stream, const dgb_op *op,
                                    const dgb_level3_plan *plan)
{
    if (op->batch == 0 || !runs_one_by_one(op, plan))
        return op->type == DAGBLAS_HALF ? run_half(stream, op, plan) : recurse(stream, op, plan);
    for (int64_t problem = 0; problem < op->batch; problem++) {
        const dgb_op one = dgb_op_of_problem(op, problem);
        DGB_TRY(dgb_cl_run(stream, &one));
    }
    return DAGBLAS_SUCCESS;
}
