/* Chooses the row of the table and the number of slices, by a model of the time that each takes. */
#include "kernels/gemm/plan.h"

#include "common/kernel_choice.h"

enum {
    PADDED_COPIES_IN_MEMORY = 32,
    BUSY_WORK_ITEMS = 256, /* on a GPU's compute unit, to hide its latencies */
    LEAST_SLICE_DEPTH = 128,
    MOST_SLICE_BYTES = 64 << 20,
    LEAST_SPLIT_FLOAT_DEPTH = 512 /* below it, float's own error is too small to match */
};

/* What a further pass costs: a launch, and its bytes there and back. */
static const double LAUNCH_SECONDS = 4e-6, BYTES_PER_SECOND_AND_UNIT = 1e10;

dagblas_status dgb_gemm_read_limits(dgb_gemm_limits *limits)
{
    *limits = (dgb_gemm_limits){0};
    return dgb_read_kernel_choice(&limits->only_portable);
}

dgb_op dgb_gemm_large_product(dagblas_type type, dagblas_math_mode math)
{
    enum { SIZE = 8192 };
    const dgb_view square = {.type = type, .rows = SIZE, .cols = SIZE, .ld = SIZE};
    return (dgb_op){
        .code = DGB_GEMM, .type = type, .math = math, .operand = {square, square, square}};
}

static bool is_view_aligned(const dgb_view *view, int64_t batch)
{
    int64_t bits = view->offset | view->rows | view->ld | view->stride;
    for (int64_t p = 0; view->offsets && p < batch; p++)
        bits |= view->offsets[p];
    return bits % (DGB_GEMM_CHUNK_BYTES / dgb_size_of(view->type)) == 0;
}

bool dgb_gemm_is_aligned(const dgb_op *op)
{
    return is_view_aligned(&op->a, op->batch) && is_view_aligned(&op->b, op->batch);
}

int64_t dgb_gemm_padded_bytes(const dgb_view *view, int64_t batch)
{
    if (is_view_aligned(view, batch))
        return 0;
    const int64_t chunks = dgb_ceil_div(view->rows * dgb_size_of(view->type), DGB_GEMM_CHUNK_BYTES);
    return chunks * DGB_GEMM_CHUNK_BYTES * view->cols * (view->stride == 0 ? 1 : dgb_max(batch, 1));
}

static int64_t padded_bytes(const dgb_op *op)
{
    return dgb_gemm_padded_bytes(&op->a, op->batch) + dgb_gemm_padded_bytes(&op->b, op->batch);
}

static bool may_pad(const dgb_device *device, const dgb_op *op, const dgb_gemm_variant *variant)
{
    const int64_t most = dgb_min(device->memory_bytes / PADDED_COPIES_IN_MEMORY, INT32_MAX);
    return op->type == DAGBLAS_HALF && variant->needs_alignment && !op->a.offsets &&
           !op->b.offsets && padded_bytes(op) <= most;
}

double dgb_gemm_config_rate(const dgb_gemm_config *config, const dgb_device *device)
{
    return 1e6 * (double)(config->parameter[DGB_SPEED] * dgb_max(device->compute_units, 1) *
                          dgb_max(device->clock_mhz, 1));
}

/* With work, in all problems of a batch. */
static int64_t count_blocks(const dgb_gemm_config *config, const dgb_op *op)
{
    const int64_t down = dgb_ceil_div(op->c.rows, config->parameter[DGB_BM]);
    const int64_t across = dgb_ceil_div(op->c.cols, config->parameter[DGB_BN]);
    if (op->c.part != DGB_WHOLE)
        return (down * across + dgb_max(down, across)) / 2;
    return down * across * dgb_max(op->batch, 1);
}

static int64_t slice_bytes(const dgb_op *op)
{
    return op->c.rows * op->c.cols * dgb_size_of(dgb_types[op->type].compute);
}

static double pass_seconds(int64_t units, int64_t bytes)
{
    return bytes == 0
               ? 0
               : LAUNCH_SECONDS + 2 * (double)bytes / (BYTES_PER_SECOND_AND_UNIT * (double)units);
}

/* The busiest compute unit decides. */
static double expected_seconds(const dgb_device *device, const dgb_op *op,
                               const dgb_gemm_plan *plan)
{
    const int64_t *p = plan->config->parameter, units = dgb_max(device->compute_units, 1);
    const int64_t blocks = dgb_ceil_div(count_blocks(plan->config, op) * plan->slices, units);
    const int64_t tiles = dgb_ceil_div(dgb_view_width(&op->a), plan->slices * p[DGB_BK]);
    /* Filling the pipeline and writing C cost as much as this depth: more in a large block, which
     * has fewer neighbours on its compute unit to hide it. */
    const int64_t overhead_depth = 32 + p[DGB_BM] / 2;
    const double block_flop = (dgb_types[op->type].is_complex ? 8 : 2) *
                              (double)(p[DGB_BM] * p[DGB_BN]) *
                              (double)(tiles * p[DGB_BK] + overhead_depth);
    double seconds =
        (double)(blocks * units) * block_flop / dgb_gemm_config_rate(plan->config, device);
    const int64_t work_items = blocks * dgb_gemm_group_size(plan->config);
    if (device->is_gpu && work_items < BUSY_WORK_ITEMS)
        seconds *= 0.75 + 0.25 * BUSY_WORK_ITEMS / (double)work_items;
    if (plan->slices > 1)
        seconds += pass_seconds(units, plan->slices * slice_bytes(op));
    if (plan->pads_operands)
        seconds += pass_seconds(units, dgb_gemm_padded_bytes(&op->a, op->batch)) +
                   pass_seconds(units, dgb_gemm_padded_bytes(&op->b, op->batch));
    return seconds;
}

/* Slicing pays only while a GPU's compute units have few blocks each. */
static int64_t most_slices(const dgb_device *device, const dgb_op *op,
                           const dgb_gemm_config *config)
{
    if (!device->is_gpu || op->batch > 0)
        return 1;
    const int64_t useful = 4 * device->compute_units / count_blocks(config, op);
    const int64_t possible =
        dgb_min(dgb_view_width(&op->a) / LEAST_SLICE_DEPTH, MOST_SLICE_BYTES / slice_bytes(op));
    return dgb_max(dgb_min(useful, possible), 1);
}

/* Trying every count would take longer than a small product. The time jumps only after a count that
 * fills the compute units evenly, so those are kept. */
static int64_t next_slices(int64_t slices, int64_t most, int64_t blocks, int64_t units)
{
    const int64_t even = dgb_ceil_div((slices + 1) * blocks, units) * units / blocks;
    return dgb_max(dgb_min(dgb_min(slices + slices / 3, even), most), slices + 1);
}

static bool is_usable(const dgb_device *device, const dgb_op *op, const dgb_gemm_plan *plan,
                      bool only_portable)
{
    const dgb_gemm_config *config = plan->config;
    const dgb_gemm_variant *variant = config->variant;
    const bool may_split_floats =
        op->math == DAGBLAS_MATH_SPLIT_FLOAT && dgb_view_width(&op->a) >= LEAST_SPLIT_FLOAT_DEPTH;
    return config->type == op->type && dgb_device_is_in_class(device, config->device_class) &&
           dgb_gemm_fits(config, device) && (!only_portable || dgb_gemm_is_portable(variant)) &&
           (!variant->needs_alignment || plan->is_aligned) &&
           (!variant->splits_floats || may_split_floats);
}

dgb_gemm_plan dgb_gemm_choose(const dgb_device *device, const dgb_op *op,
                              const dgb_gemm_limits *limits)
{
    const bool is_aligned = dgb_gemm_is_aligned(op);
    dgb_gemm_plan best = {0}, plan = {0};
    double best_seconds = 0;
    /* Backwards, so that the most specific class comes first. */
    for (int row = dgb_gemm_config_count - 1; row >= 0; row--) {
        plan.config = &dgb_gemm_configs[row];
        if (best.config && plan.config->device_class != best.config->device_class)
            break;
        plan.pads_operands = !is_aligned && may_pad(device, op, plan.config->variant);
        plan.is_aligned = is_aligned || plan.pads_operands;
        if (limits->failed[row] || !is_usable(device, op, &plan, limits->only_portable))
            continue;
        const int64_t most = most_slices(device, op, plan.config);
        const int64_t blocks = count_blocks(plan.config, op),
                      units = dgb_max(device->compute_units, 1);
        for (plan.slices = 1; plan.slices <= most;
             plan.slices = next_slices(plan.slices, most, blocks, units)) {
            const double seconds = expected_seconds(device, op, &plan);
            if (!best.config || seconds < best_seconds) {
                best = plan;
                best_seconds = seconds;
            }
        }
    }
    return best;
}
