#include "kernels/level3/expand.h"

#include "kernels/core/workspace.h"

enum {
    GEMM_BLOCK = 128,
    ALIGNED_ROWS = 8 /* columns of a copy start on 16 bytes, as the fastest GEMM kernels want */
};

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

dagblas_status dgb_cl_copy_matrices(dgb_stream *stream, const dgb_view *from, const dgb_view *to,
                                    int64_t batch)
{
    dgb_op copy = {.code = DGB_OMATCOPY,
                   .type = to->type == DAGBLAS_HALF ? DAGBLAS_HALF : from->type,
                   .alpha = DGB_ONE,
                   .a = *from,
                   .b = *to,
                   .batch = batch};
    copy.a.use = DGB_READ;
    copy.b.use = DGB_WRITE;
    return dgb_cl_run(stream, &copy);
}

dagblas_status dgb_cl_expand_rows(dgb_stream *stream, const dgb_view *from, int64_t first_row,
                                  const dgb_view *to)
{
    /* In a matrix with structure, the square on the diagonal is a block of its own. */
    const bool is_general = from->structure == DGB_GENERAL;
    const int64_t cuts[] = {0, is_general ? 0 : first_row, is_general ? 0 : first_row + to->rows,
                            to->cols};
    for (int i = 0; i < 3; i++) {
        const int64_t width = cuts[i + 1] - cuts[i];
        if (width == 0)
            continue;
        const dgb_view source = dgb_view_block(from, first_row, cuts[i], to->rows, width);
        const dgb_view target = dgb_view_block(to, 0, cuts[i], to->rows, width);
        DGB_TRY(dgb_cl_copy_matrices(stream, &source, &target, 0));
    }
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
        DGB_TRY(dgb_cl_expand_rows(stream, &op->a, row, &product.a));
        DGB_TRY(dgb_cl_run(stream, &product));
    }
    dgb_workspace_return(stream, product.a.base);
    return DAGBLAS_SUCCESS;
}
