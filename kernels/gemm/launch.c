/* From a plan to kernel launches. */
#include "kernels/gemm/plan.h"

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"

#include <stdio.h>
#include <string.h>

/* block.cl's gemm_shape. A conjugated a is folded into the other two conjugations, by
 * conj(a) b = conj(a conj(b)). */
typedef struct dgb_gemm_shape {
    cl_long m, n, k, slice_depth;
    cl_long offset[3], ld[3];
    cl_long along_k[2];
    cl_long conjugate_b, conjugate_sum;
    cl_long part, is_hermitian;
    cl_long terms, mirrored_operand;
} dgb_gemm_shape;

static dgb_gemm_shape shape_of(const dgb_op *op)
{
    return (dgb_gemm_shape){.m = op->c.rows,
                            .n = op->c.cols,
                            .k = dgb_view_width(&op->a),
                            .slice_depth = dgb_view_width(&op->a),
                            .offset = {op->a.offset, op->b.offset, op->c.offset},
                            .ld = {op->a.ld, op->b.ld, op->c.ld},
                            .along_k = {op->a.transposed, !op->b.transposed},
                            .conjugate_b = op->a.conjugated != op->b.conjugated,
                            .conjugate_sum = op->a.conjugated,
                            .part = op->c.part,
                            .is_hermitian = op->c.structure == DGB_HERMITIAN};
}

/* All that a program's options depend on. */
typedef struct option_facts {
    const dgb_gemm_variant *variant;
    int64_t parameter[DGB_TUNABLE_PARAMETERS];
    int64_t a_along_k, b_along_k, is_aligned, is_sliced_half, never_skips;
} option_facts;

static void write_options(const option_facts *facts, char options[DGB_GEMM_OPTION_BYTES])
{
    size_t used = 0;
    for (int i = 0; i < DGB_TUNABLE_PARAMETERS; i++)
        used += (size_t)snprintf(options + used, DGB_GEMM_OPTION_BYTES - used, "-D%s=%d ",
                                 dgb_gemm_parameter_names[i], (int)facts->parameter[i]);
    if (!facts->variant->takes_any_layout)
        used +=
            (size_t)snprintf(options + used, DGB_GEMM_OPTION_BYTES - used,
                             "-DA_ALONG_K=%d -DB_ALONG_K=%d -DALIGNED=%d ", (int)facts->a_along_k,
                             (int)facts->b_along_k, (int)facts->is_aligned);
    (void)snprintf(options + used, DGB_GEMM_OPTION_BYTES - used, "%s%s%s",
                   facts->is_sliced_half ? "-DSLICED " : "",
                   facts->never_skips ? "-DNEVER_SKIPS " : "",
                   facts->variant->options ? facts->variant->options : "");
}

/* Writing the options costs a third of a launch, so each thread remembers its last. */
dgb_recipe dgb_gemm_recipe(const dgb_op *op, const dgb_gemm_plan *plan,
                           char options[DGB_GEMM_OPTION_BYTES])
{
    static _Thread_local option_facts last;
    static _Thread_local char last_options[DGB_GEMM_OPTION_BYTES];
    const dgb_gemm_variant *variant = plan->config->variant;
    option_facts facts = {.variant = variant,
                          .a_along_k = op->a.transposed,
                          .b_along_k = !op->b.transposed,
                          .is_aligned = plan->is_aligned,
                          .is_sliced_half = plan->slices > 1 && op->type == DAGBLAS_HALF,
                          .never_skips = !plan->skipped && variant == &dgb_gemm_tiled};
    memcpy(facts.parameter, plan->config->parameter, sizeof facts.parameter);
    if (memcmp(&facts, &last, sizeof facts) != 0)
        write_options(&facts, last_options);
    last = facts;
    memcpy(options, last_options, DGB_GEMM_OPTION_BYTES);
    return (dgb_recipe){
        .file = variant->file, .type = op->type, .options = options, .rewrite = variant->rewrite};
}

/* Every GEMM kernel has block.cl's GEMM_PARAMETERS. `launch` lacks only the count of problems. */
static dagblas_status enqueue(dgb_stream *stream, dgb_launch *launch, const dgb_op *op,
                              const dgb_gemm_shape *shape, cl_mem skipped)
{
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    launch->kernel = "gemm";
    launch->groups[2] = batch.count;
    return DGB_LAUNCH(stream, launch, DGB_ARG_STRUCT(shape), dgb_arg_buffer(op->a.base),
                      dgb_arg_buffer(op->b.base), dgb_arg_buffer(op->c.base),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_number(op->type, op->beta),
                      dgb_arg_buffer(skipped), DGB_BATCH_ARGS(&batch));
}

/* Of a triangle with few blocks, only those that it touches get a work-group (block.cl). Idle ones
 * among them would leave some compute units with twice the work of others. */
static int64_t count_groups(const dgb_gemm_shape *shape, const int64_t *p)
{
    enum { FEW_BLOCKS = 64 }; /* along an edge */
    const int64_t down = dgb_ceil_div(shape->m, p[DGB_BM]),
                  across = dgb_ceil_div(shape->n, p[DGB_BN]);
    if (shape->part == DGB_WHOLE || down + across >= 2 * (int64_t)FEW_BLOCKS)
        return down * across;
    int64_t groups = 0;
    for (int64_t col = 0; col < across; col++)
        groups += shape->part == DGB_LOWER
                      ? dgb_max(down - col * p[DGB_BN] / p[DGB_BM], 0)
                      : dgb_min(dgb_ceil_div((col + 1) * p[DGB_BN], p[DGB_BM]), down);
    return groups;
}

static dagblas_status multiply(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan,
                               const dgb_gemm_shape *shape)
{
    const int64_t *p = plan->config->parameter;
    char options[DGB_GEMM_OPTION_BYTES];
    dgb_launch launch = {
        .program = dgb_gemm_recipe(op, plan, options),
        .groups = {count_groups(shape, p), dgb_ceil_div(shape->k, shape->slice_depth)},
        .group_size = {dgb_gemm_group_size(plan->config)},
        .writes_only_workspace = plan->slices > 1};
    return enqueue(stream, &launch, op, shape, plan->skipped);
}

static dagblas_status add_slices(dgb_stream *stream, const dgb_op *op, cl_mem partial_sums,
                                 int64_t slices)
{
    enum { ITEMS = 256, MANY_SLICES = 24 };
    const bool has_lanes = slices >= MANY_SLICES;
    const int64_t rows = has_lanes ? 16 : 32, cols = has_lanes ? 1 : 8;
    const char *options = has_lanes ? "-DBM=16 -DBN=1 -DLANES=16" : "-DBM=32 -DBN=8 -DLANES=1";
    dgb_op adding = *op;
    adding.a.base = adding.b.base = partial_sums;
    dgb_gemm_shape shape = shape_of(op);
    shape.k = slices;
    shape.conjugate_sum = false;
    dgb_launch launch = {
        .program = {.file = "gemm/add_slices.cl", .type = op->type, .options = options},
        .groups = {dgb_ceil_div(shape.m, rows) * dgb_ceil_div(shape.n, cols)},
        .group_size = {ITEMS}};
    return enqueue(stream, &launch, &adding, &shape, NULL);
}

/* Adds some terms of each slice to c, which has the slices' sums side by side. */
static dagblas_status multiply_terms(dgb_stream *stream, const dgb_op *op,
                                     const dgb_gemm_plan *plan, int64_t slice_depth,
                                     dgb_gemm_terms terms)
{
    dgb_op pass = *op;
    pass.beta = terms > DGB_BEFORE_DIAGONAL ? DGB_ONE : DGB_ZERO;
    if (plan->mirror)
        pass.operand[plan->mirror->operand] = plan->mirror->view[terms];
    dgb_gemm_shape shape = shape_of(&pass);
    shape.k = dgb_view_width(&op->a);
    shape.slice_depth = slice_depth;
    shape.is_hermitian = false;
    shape.terms = terms;
    shape.mirrored_operand = plan->mirror ? plan->mirror->operand : 0;
    return multiply(stream, &pass, plan, &shape);
}

static dagblas_status multiply_in_slices(dgb_stream *stream, const dgb_op *op,
                                         const dgb_gemm_plan *plan)
{
    const int64_t k = dgb_view_width(&op->a), tile = plan->config->parameter[DGB_BK];
    const int64_t depth = dgb_ceil_div(k, plan->slices * tile) * tile;
    const int64_t slices = dgb_ceil_div(k, depth), size = dgb_size_of(dgb_types[op->type].compute);
    cl_mem partial_sums = NULL;
    DGB_TRY(dgb_workspace_take(stream, slices * op->c.rows * op->c.cols * size, &partial_sums));
    dgb_op partial = *op;
    partial.alpha = DGB_ONE;
    partial.c.base = partial_sums;
    partial.c.offset = 0;
    partial.c.ld = op->c.rows;
    if (!plan->mirror)
        DGB_TRY(multiply_terms(stream, &partial, plan, depth, DGB_ALL_TERMS));
    for (int terms = DGB_BEFORE_DIAGONAL; plan->mirror && terms <= DGB_AFTER_DIAGONAL; terms++)
        DGB_TRY(multiply_terms(stream, &partial, plan, depth, (dgb_gemm_terms)terms));
    DGB_TRY(add_slices(stream, op, partial_sums, slices));
    dgb_workspace_return(stream, partial_sums);
    return DAGBLAS_SUCCESS;
}

static dagblas_status multiply_as_stored(dgb_stream *stream, const dgb_op *op,
                                         const dgb_gemm_plan *plan)
{
    if (plan->slices > 1)
        return multiply_in_slices(stream, op, plan);
    const dgb_gemm_shape shape = shape_of(op);
    return multiply(stream, op, plan, &shape);
}

/* Points the view at an aligned copy in workspace, unless it needs none. */
static dagblas_status pad(dgb_stream *stream, dgb_view *view, int64_t batch, cl_mem *copy)
{
    enum { ITEMS = 256 };
    const int64_t bytes = dgb_gemm_padded_bytes(view, batch);
    if (bytes == 0)
        return DAGBLAS_SUCCESS;
    const int64_t problems = view->stride == 0 ? 1 : dgb_max(batch, 1);
    const int64_t elements = bytes / problems / dgb_size_of(view->type);
    DGB_TRY(dgb_workspace_take(stream, bytes, copy));
    const dgb_launch launch = {
        .program = {.file = "gemm/pad.cl", .type = view->type},
        .kernel = "pad",
        .groups = {dgb_ceil_div(bytes / problems / DGB_GEMM_CHUNK_BYTES, ITEMS), problems},
        .group_size = {ITEMS},
        .writes_only_workspace = true};
    DGB_TRY(DGB_LAUNCH(stream, &launch, dgb_arg_buffer(view->base), dgb_arg_long(view->offset),
                       dgb_arg_long(view->ld), dgb_arg_long(view->stride), dgb_arg_long(view->rows),
                       dgb_arg_long(view->cols),
                       dgb_arg_long(bytes / problems / view->cols / DGB_GEMM_CHUNK_BYTES),
                       dgb_arg_buffer(*copy)));
    view->base = *copy;
    view->offset = 0;
    view->ld = elements / view->cols;
    view->stride = problems > 1 ? elements : 0;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_gemm_launch(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan)
{
    if (!plan->pads_operands)
        return multiply_as_stored(stream, op, plan);
    dgb_op padded = *op;
    cl_mem a = NULL, b = NULL;
    DGB_TRY(pad(stream, &padded.a, op->batch, &a));
    DGB_TRY(pad(stream, &padded.b, op->batch, &b));
    DGB_TRY(multiply_as_stored(stream, &padded, plan));
    dgb_workspace_return(stream, a);
    dgb_workspace_return(stream, b);
    return DAGBLAS_SUCCESS;
}
