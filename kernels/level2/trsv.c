/* Panel by panel: the whole device multiplies the panel's rows by the unknowns found so far, and
 * one work-group then substitutes through the panel. A narrow band is a single panel. */
#include "kernels/level2/level2.h"

#include "kernels/core/workspace.h"
#include "kernels/level2/product.h"

enum { PANEL_ROWS = 128 };

/* As in trsv.cl */
typedef struct panel {
    cl_long is_backward, bandwidth, begin, end, first_row, slots;
} panel;

static dagblas_status multiply_known(dgb_stream *stream, const dgb_op *op,
                                     const dgb_matrix_layout *a, panel *rows, cl_mem *partials)
{
    const dgb_block_bounds block = {.first_row = rows->first_row,
                                    .rows = rows->end - rows->begin,
                                    .first_col = rows->is_backward ? a->rows - rows->begin : 0,
                                    .cols = rows->begin};
    const dgb_product_plan plan = dgb_plan_product(stream->device, a, block, 1);
    rows->slots = plan.slots;
    dgb_op product = *op;
    product.alpha = DGB_ONE;
    dgb_batch single;
    DGB_TRY(dgb_batch_upload(stream, op, &single));
    DGB_TRY(dgb_take_partials(stream, op, plan.slots, block.rows, partials));
    return dgb_launch_product(stream, &product, &single, a, plan, *partials);
}

static dagblas_status solve_panel(dgb_stream *stream, const dgb_op *op, const dgb_matrix_layout *a,
                                  panel rows)
{
    cl_mem partials = NULL;
    rows.first_row = rows.is_backward ? a->rows - rows.end : rows.begin;
    if (rows.begin > 0)
        DGB_TRY(multiply_known(stream, op, a, &rows, &partials));
    const dgb_launch launch = {.program = {.file = "level2/trsv.cl", .type = op->type},
                               .kernel = "substitute",
                               .group_size = {DGB_GROUP_SIZE}};
    DGB_TRY(DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&rows), dgb_arg_buffer(partials),
                       dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(a), DGB_VECTOR_ARGS(&op->b)));
    dgb_workspace_return(stream, partials);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_trsv(dgb_stream *stream, const dgb_op *op)
{
    const dgb_matrix_layout a = dgb_level2_layout(op);
    panel rows = {.is_backward = dgb_view_part(&op->a) == DGB_UPPER, .bandwidth = a.kl + a.ku};
    const int64_t step = rows.bandwidth <= PANEL_ROWS ? a.rows : PANEL_ROWS;
    for (; rows.begin < a.rows; rows.begin = rows.end) {
        rows.end = dgb_min(rows.begin + step, a.rows);
        DGB_TRY(solve_panel(stream, op, &a, rows));
    }
    return DAGBLAS_SUCCESS;
}
