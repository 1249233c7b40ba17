#include "kernels/level2/level2.h"

#include "kernels/core/operand.h"

/* As in rank_update.cl */
typedef struct grid {
    cl_long row_bits, tiles_down, tiles_across, is_folded;
} grid;

dagblas_status dgb_cl_rank_update(dgb_stream *stream, const dgb_op *op)
{
    const dgb_matrix_layout a = dgb_level2_layout(op);
    const int64_t steps = op->type == DAGBLAS_COMPLEX_DOUBLE ? 4 : 8;
    grid g = {.row_bits = dgb_min(dgb_ceil_log2(a.rows), DGB_GROUP_BITS)};
    const int64_t height = (int64_t)1 << g.row_bits, width = steps * DGB_GROUP_SIZE / height;
    g.tiles_down = dgb_ceil_div(a.rows, height);
    g.tiles_across = dgb_ceil_div(a.cols, width);
    g.is_folded = a.structure != DGB_GENERAL && a.rows > 1;
    const int64_t columns = g.is_folded ? dgb_ceil_div(g.tiles_across, 2) : g.tiles_across;
    if (g.is_folded)
        g.tiles_down += dgb_ceil_div(width, height) + 1;
    const dgb_launch launch = {.program = {.file = "level2/rank_update.cl", .type = op->type},
                               .kernel = op->code == DGB_RANK2 ? "rank2" : "rank1",
                               .groups = {g.tiles_down * columns},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&g), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(&a), DGB_VECTOR_ARGS(&op->b),
                      DGB_VECTOR_ARGS(&op->c));
}
