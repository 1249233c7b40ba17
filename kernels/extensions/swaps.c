/* Row swaps. */
#include "kernels/extensions/extensions.h"

#include "kernels/core/batch.h"
#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"

enum {
    COLUMNS = 16, /* these two as in laswp.cl */
    LONG_RUN = 4096,
    FEWEST_FOR_LONG_RUNS = 1024 /* swaps and columns: with fewer, the tracing does not pay */
};

/* As in laswp.cl */
typedef struct swaps {
    cl_long offset, down, across, height, width;
    cl_long first_row, count, origin, is_backward;
    dgb_vector_layout pivots;
} swaps;

static dgb_launch launch_of(const dgb_op *op, const char *kernel, int64_t groups)
{
    const char *options = dgb_view_height(&op->a) > INT32_MAX ? "-DROW=long" : NULL;
    return (dgb_launch){
        .program = {.file = "extensions/laswp.cl", .type = op->type, .options = options},
        .kernel = kernel,
        .groups = {groups, op->batch},
        .group_size = {DGB_GROUP_SIZE}};
}

static dagblas_status swap_in_long_runs(dgb_stream *stream, const dgb_op *op, const swaps *s)
{
    const int64_t slots = 2 * dgb_ceil_div(s->count, LONG_RUN) * LONG_RUN;
    cl_mem moves = NULL;
    DGB_TRY(dgb_workspace_take(stream, slots * (int64_t)sizeof(cl_int2), &moves));
    dgb_launch launch = launch_of(op, "trace_runs", slots / DGB_GROUP_SIZE);
    launch.writes_only_workspace = true;
    DGB_TRY(DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(s), dgb_arg_buffer(op->b.base),
                       dgb_arg_buffer(moves)));
    launch = launch_of(op, "move_rows", s->width);
    return DGB_LAUNCH(stream, &launch, dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(s),
                      dgb_arg_buffer(moves));
}

dagblas_status dgb_cl_laswp(dgb_stream *stream, const dgb_op *op)
{
    const dgb_view *a = &op->a;
    const swaps s = {.offset = a->offset,
                     .down = a->transposed ? a->ld : 1,
                     .across = a->transposed ? 1 : a->ld,
                     .height = dgb_view_height(a),
                     .width = dgb_view_width(a),
                     .first_row = op->k,
                     .count = op->n,
                     .origin = op->origin,
                     .is_backward = op->backward,
                     .pivots = {dgb_vector_first(&op->b), dgb_vector_step(&op->b)}};
    if (op->batch == 0 && !a->transposed && dgb_min(s.count, s.width) >= FEWEST_FOR_LONG_RUNS &&
        dgb_max(s.height, s.width) <= INT32_MAX)
        return swap_in_long_runs(stream, op, &s);
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    const dgb_launch launch = launch_of(op, "laswp", dgb_ceil_div(s.width, COLUMNS));
    return DGB_LAUNCH(stream, &launch, dgb_arg_buffer(a->base), DGB_ARG_STRUCT(&s),
                      dgb_arg_buffer(op->b.base), DGB_BATCH_ARGS(&batch));
}
