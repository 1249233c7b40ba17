/* From a plan to kernel launches. */
#include "kernels/gemm/plan.h"

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"

#include <stdio.h>

/* block.cl's gemm_shape. A conjugated a is folded into the other two conjugations, by
 * conj(a) b = conj(a conj(b)). */
typedef struct dgb_gemm_shape {
    cl_long m, n, k;
    cl_long blocks, whole_blocks, slice_depth, jobs, problems;
    cl_long offset[3], ld[3];
    cl_long along_k[2];
    cl_long conjugate_b, conjugate_sum;
    cl_long part, is_hermitian;
    cl_long mirror_is_upper, mirror_conjugates;
} dgb_gemm_shape;

typedef struct product {
    dgb_stream *stream;
    const dgb_op *op;
    const dgb_gemm_plan *plan;
    dgb_gemm_shape shape;
    int64_t staying_groups; /* that share all jobs; 0 if each job has its own */
    cl_mem workspace;       /* the partial sums, and then the tensor maps */
} product;

/* A kernel takes a Hermitian operand as it is stored where the outer index exceeds the depth. */
static bool is_conjugated(const dgb_view *view, bool is_b)
{
    const bool is_flipped = (dgb_view_part(view) == DGB_UPPER) != is_b;
    return view->conjugated != (view->structure == DGB_HERMITIAN && is_flipped);
}

static dgb_gemm_shape shape_of(const dgb_op *op, const dgb_gemm_config *config)
{
    const dgb_view *mirrored = dgb_gemm_is_mirrored(&op->a) ? &op->a : &op->b;
    const int64_t blocks =
        dgb_gemm_count_blocks(config, op->c.rows, op->c.cols, op->c.part).launched;
    return (dgb_gemm_shape){.m = op->c.rows,
                            .n = op->c.cols,
                            .k = dgb_view_width(&op->a),
                            .blocks = blocks,
                            .whole_blocks = blocks,
                            .jobs = blocks,
                            .problems = dgb_max(op->batch, 1),
                            .offset = {op->a.offset, op->b.offset, op->c.offset},
                            .ld = {op->a.ld, op->b.ld, op->c.ld},
                            .along_k = {op->a.transposed, !op->b.transposed},
                            .conjugate_b =
                                is_conjugated(&op->a, false) != is_conjugated(&op->b, true),
                            .conjugate_sum = is_conjugated(&op->a, false),
                            .part = op->c.part,
                            .is_hermitian = op->c.structure == DGB_HERMITIAN,
                            .mirror_is_upper = mirrored->part == DGB_UPPER,
                            .mirror_conjugates = mirrored->structure == DGB_HERMITIAN};
}

/* Every GEMM kernel has block.cl's GEMM_PARAMETERS. */
static dagblas_status enqueue(const product *work, dgb_launch *launch)
{
    const dgb_op *op = work->op;
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(work->stream, op, &batch));
    launch->kernel = "gemm";
    return DGB_LAUNCH(work->stream, launch, DGB_ARG_STRUCT(&work->shape),
                      dgb_arg_buffer(op->a.base), dgb_arg_buffer(op->b.base),
                      dgb_arg_buffer(op->c.base), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_number(op->type, op->beta), dgb_arg_buffer(work->workspace),
                      dgb_arg_buffer(work->plan->skipped), DGB_BATCH_ARGS(&batch));
}

static dagblas_status multiply(const product *work)
{
    const dgb_gemm_shape *shape = &work->shape;
    char options[DGB_GEMM_OPTION_BYTES];
    dgb_launch launch = {.program = dgb_gemm_recipe(work->op, work->plan, options),
                         .groups = {shape->jobs, 1, shape->problems},
                         .group_size = {dgb_gemm_group_size(work->plan->config)},
                         .writes_only_workspace = shape->whole_blocks == 0};
    if (work->staying_groups > 0) {
        launch.groups[0] = work->staying_groups;
        launch.groups[2] = 1;
    }
    return enqueue(work, &launch);
}

static dagblas_status add_slices(product *work, int64_t slices)
{
    enum { ITEMS = 256 };
    const int64_t *p = work->plan->config->parameter;
    const int lanes = slices >= DGB_GEMM_MANY_SLICES ? DGB_GEMM_SLICE_LANES : 1,
              each = lanes > 1 ? 1 : 4;
    char options[DGB_GEMM_OPTION_BYTES];
    (void)snprintf(options, sizeof options, "-DBM=%d -DBN=%d -DITEMS=%d -DLANES=%d -DEACH=%d",
                   (int)p[DGB_BM], (int)p[DGB_BN], ITEMS, lanes, each);
    const int64_t elements = p[DGB_BM] * dgb_min(p[DGB_BN], work->shape.n);
    dgb_launch launch = {
        .program = {.file = "gemm/add_slices.cl", .type = work->op->type, .options = options},
        .groups = {work->shape.blocks - work->shape.whole_blocks,
                   dgb_ceil_div(elements * lanes, (int64_t)ITEMS * each)},
        .group_size = {ITEMS}};
    work->shape.k = slices;
    return enqueue(work, &launch);
}

static dagblas_status multiply_as_stored(dgb_stream *stream, const dgb_op *op,
                                         const dgb_gemm_plan *plan)
{
    enum { MAP_BYTES = 3 * 128 };
    product work = {stream, op, plan, .shape = shape_of(op, plan->config)};
    dgb_gemm_shape *shape = &work.shape;
    const int64_t *p = plan->config->parameter, cut = shape->blocks - plan->whole_blocks;
    int64_t slices = 0;
    if (plan->slices > 1 && cut > 0) {
        shape->slice_depth = dgb_ceil_div(shape->k, plan->slices * p[DGB_BK]) * p[DGB_BK];
        slices = dgb_ceil_div(shape->k, shape->slice_depth);
        shape->whole_blocks = plan->whole_blocks;
        shape->jobs = plan->whole_blocks + cut * slices;
    }
    if (plan->config->variant->maps_tensors)
        work.staying_groups = dgb_min(shape->jobs * shape->problems,
                                      stream->device->compute_units * dgb_max(p[DGB_RESIDENT], 1));
    const int64_t block_bytes = p[DGB_BM] * p[DGB_BN] * dgb_size_of(dgb_types[op->type].compute);
    const int64_t bytes = cut * slices * block_bytes + work.staying_groups * MAP_BYTES;
    if (bytes > 0)
        DGB_TRY(dgb_workspace_take(stream, bytes, &work.workspace));
    DGB_TRY(multiply(&work));
    if (slices > 0)
        DGB_TRY(add_slices(&work, slices));
    dgb_workspace_return(stream, work.workspace);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_gemm_launch(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan)
{
    if (!plan->is_padded[0] && !plan->is_padded[1])
        return multiply_as_stored(stream, op, plan);
    dgb_op padded = *op;
    for (int i = 0; i < 2; i++)
        if (plan->is_padded[i])
            DGB_TRY(dgb_gemm_pad(stream, &padded.operand[i], op->batch));
    DGB_TRY(multiply_as_stored(stream, &padded, plan));
    for (int i = 0; i < 2; i++)
        if (plan->is_padded[i])
            dgb_workspace_return(stream, padded.operand[i].base);
    return DAGBLAS_SUCCESS;
}
