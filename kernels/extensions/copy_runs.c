#include <stdlib.h>

#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"
#include "kernels/extensions/extensions.h"

/* As in copy_runs.cl */
enum { COLUMNS = 16 };
typedef struct run {
    cl_int from, to, index, length;
} run;

/* With places that count from the start of each view. */
static run *list_runs(const dgb_run_table *table, run *next)
{
    for (int i = 0; i < table->count; i++)
        *next++ = (run){table->from[i] - table->source_start, table->to[i] - table->target_start,
                        table->index[i], table->length[i]};
    return next;
}

static dagblas_status upload_runs(dgb_stream *stream, const dgb_op *op, cl_mem *buffer)
{
    const size_t bytes = ((size_t)op->runs[0].count + (size_t)op->runs[1].count) * sizeof(run);
    run *both = malloc(bytes);
    if (!both)
        return DGB_FAIL_NO_MEMORY();
    list_runs(&op->runs[1], list_runs(&op->runs[0], both));
    const dagblas_status status = dgb_workspace_upload(stream, both, (int64_t)bytes, buffer);
    free(both);
    return status;
}

dagblas_status dgb_cl_copy_runs(dgb_stream *stream, const dgb_op *op)
{
    cl_mem runs = NULL;
    DGB_TRY(upload_runs(stream, op, &runs));
    const dgb_matrix_layout a = dgb_full_layout(&op->a), c = dgb_full_layout(&op->c);
    const dgb_launch launch = {
        .program = {.file = "extensions/copy_runs.cl", .type = op->type},
        .kernel = "copy_runs",
        .groups = {dgb_ceil_div(c.rows, DGB_GROUP_SIZE) * dgb_ceil_div(c.cols, COLUMNS)},
        .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_buffer(runs), dgb_arg_int(op->runs[0].count),
                      dgb_arg_int(op->runs[1].count), dgb_arg_int((int)op->part),
                      dgb_arg_int(op->alpha_is_real), dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(&a), dgb_arg_number(op->type, op->beta),
                      dgb_arg_buffer(op->c.base), DGB_ARG_STRUCT(&c));
}
