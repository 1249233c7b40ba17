#include "kernels/level2/level2.h"

#include "kernels/core/operand.h"

dagblas_status dgb_cl_rank_update(dgb_stream *stream, const dgb_op *op)
{
    const dgb_matrix_layout a = dgb_level2_layout(op);
    const dgb_group_tiles tiling = dgb_group_tiles_of(a.rows, a.cols, DGB_GROUP_BITS);
    const dgb_launch launch = {.program = {.file = "level2/rank_update.cl", .type = op->type},
                               .kernel = "rank_update",
                               .groups = {tiling.tiles},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&tiling), dgb_arg_int(op->code == DGB_RANK2),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(&a), DGB_VECTOR_ARGS(&op->b), DGB_VECTOR_ARGS(&op->c));
}
