/* Operations on each element of a matrix. */
#include "kernels/extensions/extensions.h"

#include "kernels/core/batch.h"
#include "kernels/core/operand.h"
#include "kernels/core/workspace.h"

static dagblas_status scale_or_fill(dgb_stream *stream, const dgb_op *op, dgb_scalar fill,
                                    dgb_scalar beta)
{
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    const dgb_matrix_layout c = dgb_full_layout(&op->c);
    const dgb_group_tiles tiling = dgb_group_tiles_of(c.rows, c.cols, DGB_GROUP_BITS);
    const dgb_launch launch = {.program = {.file = "extensions/scale.cl", .type = op->c.type},
                               .kernel = "scale",
                               .groups = {tiling.tiles, 1, batch.count},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&tiling), dgb_arg_number(op->c.type, fill),
                      dgb_arg_number(op->c.type, beta), dgb_arg_buffer(op->c.base),
                      DGB_ARG_STRUCT(&c), DGB_BATCH_ARGS(&batch));
}

dagblas_status dgb_cl_scale(dgb_stream *stream, const dgb_op *op)
{
    return scale_or_fill(stream, op, DGB_ZERO, op->beta);
}

dagblas_status dgb_cl_fill(dgb_stream *stream, const dgb_op *op)
{
    return scale_or_fill(stream, op, op->alpha, DGB_ZERO);
}

dagblas_status dgb_cl_add(dgb_stream *stream, const dgb_op *op)
{
    const dgb_matrix_layout a = dgb_full_layout(&op->a), c = dgb_full_layout(&op->c);
    const dgb_group_tiles tiling = dgb_group_tiles_of(c.rows, c.cols, DGB_GROUP_BITS);
    const dgb_launch launch = {.program = {.file = "extensions/scale.cl", .type = op->type},
                               .kernel = "add",
                               .groups = {tiling.tiles},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&tiling), dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(&a), dgb_arg_number(op->type, op->beta),
                      dgb_arg_buffer(op->c.base), DGB_ARG_STRUCT(&c));
}

/* omatcopy.cl's conversion */
typedef struct conversion {
    cl_long multiplies, is_raw, a_is_float, b_is_float;
} conversion;

static conversion conversion_of(const dgb_op *op)
{
    const bool keeps_values = dgb_is_one(op->alpha) && !op->a.unit_diagonal;
    return (conversion){.multiplies = !dgb_is_one(op->alpha),
                        .is_raw =
                            keeps_values && op->a.type == op->b.type && op->a.type == DAGBLAS_HALF,
                        .a_is_float = op->a.type == DAGBLAS_FLOAT,
                        .b_is_float = op->b.type == DAGBLAS_FLOAT};
}

dagblas_status dgb_cl_omatcopy(dgb_stream *stream, const dgb_op *op)
{
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    const dgb_matrix_layout b = dgb_full_layout(&op->b);
    dgb_matrix_layout a = dgb_full_layout(&op->a);
    a.is_transposed = op->a.transposed != op->b.transposed;

    const bool is_straight = !a.is_transposed && a.structure == DGB_GENERAL;
    const dgb_group_tiles tiling =
        dgb_group_tiles_of(b.rows, b.cols, is_straight ? DGB_GROUP_BITS : DGB_TILE_BITS / 2);
    const conversion convert = conversion_of(op);
    const dgb_launch launch = {.program = {.file = "extensions/omatcopy.cl", .type = op->type},
                               .kernel = "omatcopy",
                               .groups = {tiling.tiles, 1, batch.count},
                               .group_size = {DGB_GROUP_SIZE},
                               .writes_only_workspace = dgb_is_workspace(stream, op->b.base)};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&tiling), DGB_ARG_STRUCT(&convert),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(&a), dgb_arg_buffer(op->b.base), DGB_ARG_STRUCT(&b),
                      DGB_BATCH_ARGS(&batch));
}
