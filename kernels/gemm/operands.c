/* What a plan needs to know of the operands, and the copies that align them. */
#include "kernels/gemm/plan.h"

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"

enum { PAIR_BYTES = 4, SECTOR_BYTES = 32, LONG_COLUMN_BYTES = 1024, CACHE_LINE_BYTES = 128 };

/* Below it, float's own error is too small for split floats to match. */
enum { LEAST_SPLIT_FLOAT_DEPTH = 512 };

static int alignment_of(const dgb_view *view, int64_t batch)
{
    const int size = (int)dgb_size_of(view->type);
    int64_t bits = view->offset | view->rows | view->ld | view->stride;
    for (int64_t p = 0; view->offsets && p < batch; p++)
        bits |= view->offsets[p];
    const int64_t rest = (bits & (DGB_GEMM_CHUNK_BYTES - 1)) * size % DGB_GEMM_CHUNK_BYTES;
    if (rest == 0)
        return DGB_GEMM_CHUNK_BYTES;
    return size < PAIR_BYTES && rest % PAIR_BYTES == 0 ? PAIR_BYTES : size;
}

/* Whether columns start inside the cache's sectors. The offset does not count: in the runtime it
 * depends on how tiles were bundled, which must not change a result's bits. */
static bool straddles(const dgb_view *view)
{
    const int64_t steps = (view->ld | view->stride) & (SECTOR_BYTES - 1);
    return steps * dgb_size_of(view->type) % SECTOR_BYTES != 0;
}

/* A kernel takes the leading dimension of a mirrored operand in 32 bits. */
static bool can_mirror(const dgb_gemm_config *config, int64_t ld)
{
    const int64_t *p = config->parameter, items = dgb_gemm_group_size(config);
    return config->variant->mirrors && config->type != DAGBLAS_HALF && ld <= INT32_MAX &&
           items % p[DGB_BM] == 0 && items % p[DGB_BN] == 0 && items % p[DGB_BK] == 0;
}

/* A map has sizes of 32 bits, and steps forwards, of less than 40. */
static bool can_map(const dgb_op *op)
{
    for (int i = 0; i < 3; i++) {
        const dgb_view *view = &op->operand[i];
        if (dgb_max(view->rows, view->cols) > INT32_MAX / 2 || view->stride < 0 ||
            dgb_max(view->ld, view->stride) >> 38 > 0)
            return false;
    }
    return op->c.part == DGB_WHOLE && !dgb_has_lists(op) &&
           alignment_of(&op->c, op->batch) == DGB_GEMM_CHUNK_BYTES;
}

static int64_t padded_bytes(const dgb_view *view, int64_t batch)
{
    const int64_t bytes = view->rows * dgb_size_of(view->type);
    const bool has_narrow_halves =
        view->type == DAGBLAS_HALF && alignment_of(view, batch) < DGB_GEMM_CHUNK_BYTES;
    const bool gains = has_narrow_halves || (straddles(view) && bytes >= LONG_COLUMN_BYTES);
    if (!gains || view->offsets || dgb_gemm_is_mirrored(view))
        return 0;
    const int64_t unit = bytes < LONG_COLUMN_BYTES ? DGB_GEMM_CHUNK_BYTES : CACHE_LINE_BYTES;
    return dgb_ceil_div(bytes, unit) * unit * view->cols *
           (view->stride == 0 ? 1 : dgb_max(batch, 1));
}

dgb_gemm_facts dgb_gemm_facts_of(const dgb_op *op)
{
    const int64_t k = dgb_view_width(&op->a);
    dgb_gemm_facts facts = {.type = op->type,
                            .m = op->c.rows,
                            .n = op->c.cols,
                            .k = k,
                            .batch = op->batch,
                            .part = op->c.part,
                            .may_split_floats = op->math == DAGBLAS_MATH_SPLIT_FLOAT &&
                                                k >= LEAST_SPLIT_FLOAT_DEPTH,
                            .has_lists = dgb_has_lists(op),
                            .can_map = op->type == DAGBLAS_HALF && can_map(op)};
    for (int i = 0; i < 3; i++)
        facts.alignment[i] = alignment_of(&op->operand[i], op->batch);
    for (int i = 0; i < 2; i++) {
        facts.mirrored_ld[i] = dgb_gemm_is_mirrored(&op->operand[i]) ? op->operand[i].ld : 0;
        facts.straddles[i] = straddles(&op->operand[i]);
        facts.padded_bytes[i] = padded_bytes(&op->operand[i], op->batch);
    }
    return facts;
}

bool dgb_gemm_align(dgb_gemm_plan *plan, const dgb_gemm_facts *facts)
{
    const dgb_gemm_variant *variant = plan->config->variant;
    const int size = (int)dgb_size_of((dagblas_type)facts->type);
    plan->has_lists = facts->has_lists;
    int least = DGB_GEMM_CHUNK_BYTES;
    for (int i = 0; i < 2; i++) {
        plan->alignment[i] = plan->is_padded[i] ? DGB_GEMM_CHUNK_BYTES : (int)facts->alignment[i];
        least = (int)dgb_min(least, plan->alignment[i]);
    }
    /* Each pair is another program, which only pays for half on tensor cores. */
    if (least < DGB_GEMM_CHUNK_BYTES &&
        (facts->type != DAGBLAS_HALF || dgb_gemm_is_portable(variant)))
        plan->alignment[0] = plan->alignment[1] = size;
    for (int i = 0; i < 2; i++) {
        if (facts->mirrored_ld[i] == 0)
            continue;
        if (!can_mirror(plan->config, facts->mirrored_ld[i]))
            return false;
        plan->alignment[i] = size;
    }
    return least >= variant->least_alignment && (!variant->maps_tensors || facts->can_map);
}

dagblas_status dgb_gemm_pad(dgb_stream *stream, dgb_view *view, int64_t batch)
{
    enum { ITEMS = 256 };
    const int64_t bytes = padded_bytes(view, batch);
    if (bytes == 0)
        return DAGBLAS_SUCCESS;
    const int64_t problems = view->stride == 0 ? 1 : dgb_max(batch, 1);
    const int64_t chunks = bytes / DGB_GEMM_CHUNK_BYTES;
    const int64_t elements = bytes / problems / dgb_size_of(view->type);
    cl_mem copy = NULL;
    DGB_TRY(dgb_workspace_take(stream, bytes, &copy));
    const dgb_launch launch = {.program = {.file = "gemm/pad.cl", .type = view->type},
                               .kernel = "pad",
                               .groups = {dgb_ceil_div(chunks, ITEMS)},
                               .group_size = {ITEMS},
                               .writes_only_workspace = true};
    DGB_TRY(DGB_LAUNCH(stream, &launch, dgb_arg_buffer(view->base), dgb_arg_long(view->offset),
                       dgb_arg_long(view->ld), dgb_arg_long(view->stride), dgb_arg_long(view->rows),
                       dgb_arg_int((int)view->cols),
                       dgb_arg_int((int)(chunks / problems / view->cols)), dgb_arg_int((int)chunks),
                       dgb_arg_buffer(copy)));
    view->base = copy;
    view->offset = 0;
    view->ld = elements / view->cols;
    view->stride = problems > 1 ? elements : 0;
    return DAGBLAS_SUCCESS;
}
