#include "kernels/level3/expand.h"

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"
#include "kernels/level3/steps.h"

enum {
    GROUP_SIDE = 16, /* as in expand.cl */
    TILE = 32,
    GEMM_BLOCK = 128,
    ALIGNED_ROWS = 8 /* columns of a copy start on 16 bytes, as the fastest GEMM kernels want */
};

typedef struct expand_arguments {
    cl_long first_row, height, width, structure, part, conjugated, from_numbers, to_numbers;
    dgb_steps from, to;
} expand_arguments;

int64_t dgb_cl_lines_per_copy(int64_t limit, int64_t length, int64_t lines)
{
    const int64_t most = dgb_max(limit / length, 1);
    if (most >= lines)
        return lines;
    return most < GEMM_BLOCK ? most : most - most % GEMM_BLOCK;
}

dagblas_status dgb_cl_take_matrices(dgb_stream *stream, dagblas_type type, int64_t rows,
                                    int64_t cols, int64_t problems, dgb_view *matrices)
{
    const int64_t ld = rows < GEMM_BLOCK ? rows : dgb_ceil_div(rows, ALIGNED_ROWS) * ALIGNED_ROWS;
    cl_mem buffer = NULL;
    DGB_TRY(dgb_workspace_take(stream, ld * cols * problems * dgb_size_of(type), &buffer));
    *matrices = (dgb_view){.base = buffer,
                           .rows = rows,
                           .cols = cols,
                           .ld = ld,
                           .stride = ld * cols,
                           .type = type,
                           .use = DGB_READ};
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_expand(dgb_stream *stream, const dgb_view *from, int64_t first_row,
                             const dgb_view *to, int64_t batch)
{
    const dagblas_type type = to->type == DAGBLAS_HALF ? DAGBLAS_HALF : from->type;
    const dgb_op copy = {.code = DGB_OMATCOPY, .type = type, .a = *from, .b = *to, .batch = batch};
    dgb_batch wave;
    DGB_TRY(dgb_batch_upload(stream, &copy, &wave));
    const expand_arguments args = {.first_row = first_row,
                                   .height = dgb_view_height(to),
                                   .width = dgb_view_width(to),
                                   .structure = from->structure,
                                   .part = dgb_view_part(from),
                                   .conjugated = from->conjugated,
                                   .from_numbers = from->type != type,
                                   .to_numbers = to->type != type,
                                   .from = dgb_steps_of(from),
                                   .to = dgb_steps_of(to)};
    const int64_t tiles = dgb_ceil_div(to->rows, TILE) * dgb_ceil_div(to->cols, TILE);
    const dgb_launch launch = {.program = {.file = "level3/expand.cl", .type = type},
                               .kernel = "expand",
                               .groups = {tiles, wave.count},
                               .group_size = {GROUP_SIDE, GROUP_SIDE},
                               .writes_only_workspace = !dgb_writes(to->use)};
    DGB_TRY(DGB_LAUNCH(stream, &launch, dgb_arg_buffer(from->base), dgb_arg_buffer(to->base),
                       DGB_ARG_STRUCT(&args), DGB_BATCH_ARGS(&wave)));
    dgb_workspace_return(stream, wave.table);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_multiply_expanded(dgb_stream *stream, const dgb_op *op, int64_t copy_limit)
{
    const int64_t height = dgb_view_height(&op->a);
    const int64_t depth = dgb_view_width(&op->a);
    const int64_t step = dgb_cl_lines_per_copy(copy_limit, depth, height);
    dgb_op product = *op;
    product.code = DGB_GEMM;
    DGB_TRY(dgb_cl_take_matrices(stream, op->type, step, depth, 1, &product.a));
    for (int64_t row = 0; row < height; row += step) {
        product.a.rows = dgb_min(step, height - row);
        product.c = dgb_view_block(&op->c, row, 0, product.a.rows, dgb_view_width(&op->c));
        DGB_TRY(dgb_cl_expand(stream, &op->a, row, &product.a, 0));
        DGB_TRY(dgb_cl_run(stream, &product));
    }
    dgb_workspace_return(stream, product.a.base);
    return DAGBLAS_SUCCESS;
}
