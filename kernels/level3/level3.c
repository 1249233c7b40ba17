#include "kernels/level3/level3.h"

#include "common/kernel_choice.h"
#include "kernels/level3/plan.h"

enum { LARGEST_COPY_BYTES = 128 << 20, COPIES_IN_MEMORY = 32 };
enum { LEAST_LEAF_ON_GPU = 128, SHORT_SUM = 128, LARGE_ORDER = 3072 };

static int64_t copy_limit(const dgb_device *device, dagblas_type type)
{
    const int64_t bytes = dgb_min(LARGEST_COPY_BYTES, device->memory_bytes / COPIES_IN_MEMORY);
    return bytes / dgb_size_of(dgb_types[type].compute);
}

static dagblas_status run_triangular(dgb_stream *stream, const dgb_op *op)
{
    bool only_portable = false;
    DGB_TRY(dgb_read_kernel_choice(&only_portable));
    dgb_level3_plan plan = {.copy_limit = copy_limit(stream->device, op->type),
                            .leaf = dgb_leaf_choose(stream, op, only_portable)};
    /* On a GPU a launch costs more than the portable leaf loses on a second block of rows. */
    plan.leaf_order = dgb_max(plan.leaf.rows, stream->device->is_gpu ? LEAST_LEAF_ON_GPU : 0);
    return dgb_cl_triangular_by(stream, op, &plan);
}

dagblas_status dgb_cl_trsm(dgb_stream *stream, const dgb_op *op)
{
    return run_triangular(stream, op);
}

dagblas_status dgb_cl_trmm(dgb_stream *stream, const dgb_op *op)
{
    return run_triangular(stream, op);
}

/* Mirroring slows each product a little, and expanding costs a pass over a. In float only the
 * portable kernel mirrors. */
static int64_t most_mirrored_columns(dagblas_type type)
{
    return type == DAGBLAS_DOUBLE ? 768 : type == DAGBLAS_COMPLEX_DOUBLE ? 512 : 192;
}

dagblas_status dgb_cl_symm(dgb_stream *stream, const dgb_op *op)
{
    const dgb_level3_plan plan = {.copy_limit = copy_limit(stream->device, op->type),
                                  .mirrors =
                                      dgb_view_width(&op->c) < most_mirrored_columns(op->type)};
    return dgb_cl_symm_by(stream, op, &plan);
}

dagblas_status dgb_cl_rank2k(dgb_stream *stream, const dgb_op *op)
{
    /* Short sums spend their time on c, which one product passes only once. */
    const bool is_short = dgb_view_width(&op->a) <= SHORT_SUM && op->c.rows >= LARGE_ORDER;
    const dgb_level3_plan plan = {.copy_limit = copy_limit(stream->device, op->type),
                                  .joins_products = is_short};
    return dgb_cl_rank2k_by(stream, op, &plan);
}
