/* Products make partial sums in workspace, and a second kernel adds them in a fixed order. */
#include "kernels/level2/level2.h"

#include "kernels/level2/general.h"
#include "kernels/level2/product.h"

enum { FINISH_ROWS = 16, SYMMETRIC_TILE = 128 }; /* as in product.cl and symmetric.cl */

typedef struct matvec {
    dgb_stream *stream;
    const dgb_op *op;
    dgb_batch batch;
    dgb_matrix_layout a;
    dgb_block_bounds whole;
    cl_mem partials;
} matvec;

static dagblas_status finish(const matvec *work, int64_t slots)
{
    const dgb_op *op = work->op;
    const dgb_launch launch = {
        .program = dgb_product_program(op),
        .kernel = "finish",
        .groups = {dgb_ceil_div(work->whole.rows, FINISH_ROWS), 1, work->batch.count},
        .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(work->stream, &launch, dgb_arg_long(work->whole.rows), dgb_arg_long(slots),
                      dgb_arg_buffer(work->partials), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(&work->a), DGB_VECTOR_ARGS(&op->b),
                      dgb_arg_number(op->type, op->beta), DGB_VECTOR_ARGS(&op->c),
                      DGB_BATCH_ARGS(&work->batch));
}

static dagblas_status take_partials(matvec *work, int64_t slots)
{
    return dgb_take_partials(work->stream, work->op, slots, work->whole.rows, &work->partials);
}

static dgb_product_plan plan_for(const matvec *work, const dgb_matrix_layout *a)
{
    return dgb_plan_product(work->stream->device, a, work->whole, work->batch.count);
}

static dagblas_status multiply(const matvec *work, const dgb_matrix_layout *a,
                               const dgb_product_plan *plan)
{
    return dgb_launch_product(work->stream, work->op, &work->batch, a, *plan, work->partials);
}

static dagblas_status multiply_general(matvec *work)
{
    const dgb_general_plan plan = dgb_plan_general_product(work->stream->device, work->op);
    const int64_t slices = dgb_general_slices(&plan);
    if (slices > 1)
        DGB_TRY(take_partials(work, slices));
    DGB_TRY(
        dgb_launch_general_product(work->stream, work->op, &work->batch, &plan, work->partials));
    return slices > 1 ? finish(work, slices) : DAGBLAS_SUCCESS;
}

/* General or triangular. The latter works in place, so it may write only after all is read. */
static dagblas_status multiply_stored(matvec *work)
{
    const dgb_product_plan plan = plan_for(work, &work->a);
    if (plan.slices == 1 && work->a.structure == DGB_GENERAL)
        return multiply(work, &work->a, &plan);
    DGB_TRY(take_partials(work, plan.slots));
    DGB_TRY(multiply(work, &work->a, &plan));
    return finish(work, plan.slots);
}

/* Square tiles would be mostly empty in a band, so it is read twice. */
static dagblas_status multiply_mirrored_band(matvec *work)
{
    dgb_matrix_layout image = work->a;
    image.is_transposed = true;
    image.is_conjugated = work->a.is_conjugated != (work->a.structure == DGB_HERMITIAN);
    dgb_product_plan stored_plan = plan_for(work, &work->a);
    dgb_product_plan image_plan = plan_for(work, &image);
    image_plan.first_slot = stored_plan.slices;
    stored_plan.slots = image_plan.slots = stored_plan.slices + image_plan.slices;

    DGB_TRY(take_partials(work, stored_plan.slots));
    DGB_TRY(multiply(work, &work->a, &stored_plan));
    DGB_TRY(multiply(work, &image, &image_plan));
    return finish(work, stored_plan.slots);
}

static dagblas_status multiply_mirrored_tiles(matvec *work)
{
    const dgb_op *op = work->op;
    const int64_t tiles = dgb_ceil_div(work->whole.rows, SYMMETRIC_TILE);
    DGB_TRY(take_partials(work, tiles + 1));
    const dgb_launch launch = {.program = {.file = "level2/symmetric.cl", .type = op->type},
                               .kernel = "symmetric_product",
                               .groups = {tiles * (tiles + 1) / 2},
                               .group_size = {DGB_GROUP_SIZE},
                               .writes_only_workspace = true};
    DGB_TRY(DGB_LAUNCH(work->stream, &launch, dgb_arg_int(op->a.part == DGB_LOWER),
                       dgb_arg_buffer(work->partials), dgb_arg_buffer(op->a.base),
                       DGB_ARG_STRUCT(&work->a), DGB_VECTOR_ARGS(&op->b)));
    return finish(work, tiles + 1);
}

dagblas_status dgb_cl_matvec(dgb_stream *stream, const dgb_op *op)
{
    matvec work = {.stream = stream, .op = op, .a = dgb_level2_layout(op)};
    dgb_matrix_layout *a = &work.a;
    work.whole.rows = a->is_transposed ? a->cols : a->rows;
    work.whole.cols = a->is_transposed ? a->rows : a->cols;
    DGB_TRY(dgb_batch_upload(stream, op, &work.batch));

    if (dgb_is_general_product(op))
        return multiply_general(&work);
    const bool is_mirrored = a->structure == DGB_SYMMETRIC || a->structure == DGB_HERMITIAN;
    if (is_mirrored || a->has_unit_diagonal)
        *a = dgb_without_diagonal(*a);
    if (!is_mirrored)
        return multiply_stored(&work);

    a->is_conjugated = a->is_conjugated != (a->is_transposed && a->structure == DGB_HERMITIAN);
    a->is_transposed = false;
    return op->a.storage == DGB_BAND ? multiply_mirrored_band(&work)
                                     : multiply_mirrored_tiles(&work);
}

dagblas_status dgb_cl_trmv(dgb_stream *stream, const dgb_op *op)
{
    dgb_op product = *op;
    product.alpha = DGB_ONE;
    product.beta = DGB_ZERO;
    product.c = op->b;
    return dgb_cl_matvec(stream, &product);
}
