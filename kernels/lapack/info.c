/* The steps that set an info, or depend on one. */
#include "kernels/core/batch.h"
#include "kernels/lapack/lapack.h"
#include "kernels/lapack/matrix.h"

dagblas_status dgb_cl_find_zero(dgb_stream *stream, const dgb_op *op)
{
    if (op->a.use == DGB_UNUSED && op->c.use != DGB_WRITE)
        return DAGBLAS_SUCCESS;
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    const dgb_cl_matrix a = dgb_cl_matrix_of(&op->a);
    const dgb_info_layout info = dgb_info_layout_of(op);
    const dgb_launch launch = {.program = {.file = "lapack/info.cl", .type = op->type},
                               .kernel = "find_zero",
                               .groups = {1, batch.count},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(&a),
                      dgb_arg_buffer(op->c.base), DGB_ARG_STRUCT(&info), DGB_BATCH_ARGS(&batch));
}

dagblas_status dgb_cl_copy_if(dgb_stream *stream, const dgb_op *op)
{
    const dgb_view source = op->b.transposed ? dgb_view_transposed(op->a) : op->a;
    const dgb_cl_matrix from = dgb_cl_matrix_of(&source);
    const dgb_matrix_layout stored = dgb_full_layout(&op->b);
    const dgb_matrix_layout to = op->b.unit_diagonal ? dgb_without_diagonal(stored) : stored;
    const dgb_group_tiles tiling = dgb_group_tiles_of(
        to.rows, to.cols, source.transposed ? DGB_TILE_BITS / 2 : DGB_GROUP_BITS);
    const dgb_launch launch = {.program = {.file = "lapack/info.cl", .type = op->type},
                               .kernel = "copy_if",
                               .groups = {tiling.tiles},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&tiling), dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(&from), dgb_arg_buffer(op->b.base), DGB_ARG_STRUCT(&to),
                      dgb_arg_buffer(op->c.base), dgb_arg_long(op->c.offset));
}
