#include <stdlib.h>

#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"
#include "kernels/level1/level1.h"

/* As in move.cl */
enum { ELEMENTS_PER_GROUP = 4 * DGB_GROUP_SIZE };
typedef struct entry {
    cl_long before;
    dgb_move move;
} entry;

dagblas_status dgb_cl_move(dgb_stream *stream, const dgb_op *op)
{
    entry *entries = malloc((size_t)op->k * sizeof *entries);
    if (!entries)
        return DGB_FAIL_NO_MEMORY();
    int64_t n = 0;
    for (int64_t i = 0; i < op->k; i++) {
        entries[i] = (entry){n, op->moves[i]};
        n += op->moves[i].run * op->moves[i].count;
    }
    cl_mem table = NULL;
    const dagblas_status status =
        dgb_workspace_upload(stream, entries, op->k * (int64_t)sizeof *entries, &table);
    free(entries);
    DGB_TRY(status);

    /* It moves bits, so one program serves every type. */
    const dgb_launch launch = {.program = {.file = "level1/move.cl", .type = DAGBLAS_FLOAT},
                               .kernel = "move",
                               .groups = {dgb_ceil_div(n, ELEMENTS_PER_GROUP)},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_int((int)dgb_size_of(op->a.type)),
                      dgb_arg_int(op->backward), dgb_arg_long(n), dgb_arg_buffer(table),
                      dgb_arg_long(op->k), dgb_arg_buffer(op->a.base), dgb_arg_long(op->a.offset),
                      dgb_arg_buffer(op->b.base), dgb_arg_long(op->b.offset));
}
