/* Chooses the row of the table and the number of slices, by a model of the time that each takes. */
#include "kernels/gemm/plan.h"

#include "common/kernel_choice.h"

#include <math.h>
#include <string.h>

enum {
    PADDED_COPIES_IN_MEMORY = 32,
    BUSY_WORK_ITEMS = 256, /* on a GPU's compute unit, to hide its latencies */
    LEAST_SLICE_DEPTH = 64,
    LONG_COLUMN_BYTES = 1024,
    CACHE_LINE_BYTES = 128,
    MOST_SLICE_BYTES = 64 << 20,
    LEAST_SPLIT_FLOAT_DEPTH = 512 /* below it, float's own error is too small to match */
};

/* The constants of the model, and the table's speeds for NVIDIA, are fitted to times on an H100. */
static const double LAUNCH_SECONDS = 3.6e-6, BYTES_PER_SECOND_AND_UNIT = 2.3e10;
static const double TILE_LATENCY = 0.44e-6, BLOCK_LATENCY = 1.8e-6;

/* No asynchronous copy is as small as a half, so the vendor's kernels wait for each. */
static const double UNALIGNED_HALF_SLOWDOWN = 4;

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
    /* Long columns start on lines of the cache, which wgmma's copies read much faster. */
    const int64_t bytes = view->rows * dgb_size_of(view->type);
    const int64_t unit = bytes < LONG_COLUMN_BYTES ? DGB_GEMM_CHUNK_BYTES : CACHE_LINE_BYTES;
    return dgb_ceil_div(bytes, unit) * unit * view->cols *
           (view->stride == 0 ? 1 : dgb_max(batch, 1));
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

/* What a row's time depends on, whatever the number of slices. */
typedef struct workload {
    int64_t units, blocks, items; /* work-items in a block */
    double resident;              /* blocks that a GPU's compute unit holds at once */
    double block_seconds;         /* for each term of the sums, on a busy unit */
    double memory_seconds, padding_seconds, slowdown;
} workload;

/* By the local memory and registers of a recent GPU. */
static double resident_blocks(const dgb_gemm_config *config)
{
    enum { LOCAL_BYTES = 200 << 10, REGISTER_BYTES = 256 << 10, BYTES_OF_AN_ITEM = 200, MOST = 32 };
    const int64_t *p = config->parameter;
    const int64_t tiles =
        p[DGB_STAGES] * p[DGB_BK] * (p[DGB_BM] + p[DGB_BN]) * dgb_size_of(config->type);
    const int64_t sums = p[DGB_BM] * p[DGB_BN] * dgb_size_of(dgb_types[config->type].compute);
    const int64_t registers = sums * 3 / 2 + dgb_gemm_group_size(config) * BYTES_OF_AN_ITEM;
    return (double)dgb_max(dgb_min(dgb_min(LOCAL_BYTES / tiles, REGISTER_BYTES / registers), MOST),
                           1);
}

static workload workload_of(const dgb_device *device, const dgb_op *op, const dgb_gemm_plan *plan)
{
    const dgb_gemm_config *config = plan->config;
    const int64_t *p = config->parameter, units = dgb_max(device->compute_units, 1);
    const double m = (double)op->c.rows, n = (double)op->c.cols, k = (double)dgb_view_width(&op->a);
    const double elements = (m + n) * k + (op->c.part == DGB_WHOLE ? 2 : 1) * m * n;
    const int64_t flop = (dgb_types[op->type].is_complex ? 8 : 2) * p[DGB_BM] * p[DGB_BN];
    const bool waits_for_halves =
        op->type == DAGBLAS_HALF && !plan->is_aligned && !dgb_gemm_is_portable(config->variant);
    workload w = {.units = units,
                  .blocks = count_blocks(config, op),
                  .items = dgb_gemm_group_size(config),
                  .resident = resident_blocks(config),
                  .block_seconds = (double)(flop * units) / dgb_gemm_config_rate(config, device),
                  .memory_seconds = elements *
                                    (double)(dgb_max(op->batch, 1) * dgb_size_of(op->type)) /
                                    (BYTES_PER_SECOND_AND_UNIT * (double)units),
                  .slowdown = waits_for_halves ? UNALIGNED_HALF_SLOWDOWN : 1};
    if (plan->pads_operands)
        w.padding_seconds = pass_seconds(units, dgb_gemm_padded_bytes(&op->a, op->batch)) +
                            pass_seconds(units, dgb_gemm_padded_bytes(&op->b, op->batch));
    return w;
}

/* Of three things that overlap, but not perfectly. */
static double overlapped(double a, double b, double c)
{
    return cbrt(a * a * a + b * b * b + c * c * c);
}

/* The busiest compute unit decides: by its arithmetic, by the latency of its tiles, or by memory.
 */
static double expected_seconds(const dgb_device *device, const dgb_op *op,
                               const dgb_gemm_plan *plan, const workload *w)
{
    const int64_t *p = plan->config->parameter;
    const double blocks = (double)dgb_ceil_div(w->blocks * plan->slices, w->units);
    const int64_t tiles = dgb_ceil_div(dgb_view_width(&op->a), plan->slices * p[DGB_BK]);
    /* Filling the pipeline and writing C cost as much as this depth: more in a large block, and
     * most in one that has no neighbour on its compute unit to hide it. */
    const int64_t overhead_depth = 12 + p[DGB_BM] / 8 * (w->resident < 2 ? 3 : 1);
    const double arithmetic =
        blocks * w->block_seconds * (double)(tiles * p[DGB_BK] + overhead_depth);
    if (!device->is_gpu)
        return arithmetic;
    const double items = fmin(blocks, w->resident) * (double)w->items;
    const double stalls = 1 + 0.18 * fmax(BUSY_WORK_ITEMS / items - 1, 0);
    const double tiles_in_flight = (double)dgb_max(p[DGB_STAGES] - 1, 1);
    const double latency =
        fmax(blocks / w->resident, 1) *
        (BLOCK_LATENCY + w->slowdown * TILE_LATENCY * (double)tiles / tiles_in_flight);
    return overlapped(arithmetic * stalls * w->slowdown, latency, w->memory_seconds) +
           w->padding_seconds +
           (plan->slices > 1 ? pass_seconds(w->units, plan->slices * slice_bytes(op)) : 0);
}

/* Slicing pays only while a GPU's compute units have room for more blocks. */
static int64_t most_slices(const dgb_device *device, const dgb_op *op, const workload *w)
{
    if (!device->is_gpu || op->batch > 0)
        return 1;
    const int64_t useful = dgb_max((int64_t)w->resident, 4) * w->units / w->blocks;
    const int64_t possible =
        dgb_min(dgb_view_width(&op->a) / LEAST_SLICE_DEPTH, MOST_SLICE_BYTES / slice_bytes(op));
    return dgb_max(dgb_min(useful, possible), 1);
}

/* Trying every count would take longer than a small product. The time jumps only after a count that
 * fills the compute units evenly, so steps end at such counts where they can. */
static int64_t next_slices(int64_t slices, int64_t most, const workload *w)
{
    const int64_t rounds = dgb_ceil_div((slices + 1 + slices / 3) * w->blocks, w->units);
    const int64_t even = rounds * w->units / w->blocks;
    const int64_t next = slices < 4 ? slices + 1 : even <= 3 * slices ? even : 2 * slices;
    return dgb_max(dgb_min(next, most), slices + 1);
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

static dgb_gemm_plan search(const dgb_device *device, const dgb_op *op,
                            const dgb_gemm_limits *limits, bool is_aligned)
{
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
        const workload w = workload_of(device, op, &plan);
        const int64_t most = most_slices(device, op, &w);
        for (plan.slices = 1; plan.slices <= most;
             plan.slices = next_slices(plan.slices, most, &w)) {
            const double seconds = expected_seconds(device, op, &plan, &w);
            if (!best.config || seconds < best_seconds) {
                best = plan;
                best_seconds = seconds;
            }
        }
    }
    return best;
}

/* A search takes about a microsecond, so each thread remembers its last. These are
 * all that it reads of an operation, unless it may pad halves. */
dgb_gemm_plan dgb_gemm_choose(const dgb_device *device, const dgb_op *op,
                              const dgb_gemm_limits *limits)
{
    const bool is_aligned = dgb_gemm_is_aligned(op);
    if (op->type == DAGBLAS_HALF && !is_aligned)
        return search(device, op, limits, false);
    const int64_t facts[] = {op->type,   op->math,   op->batch,  op->c.rows,
                             op->c.cols, op->c.part, is_aligned, dgb_view_width(&op->a)};
    static _Thread_local struct {
        unsigned char facts[sizeof facts], limits[sizeof *limits];
        unsigned char device[offsetof(dgb_device, name)];
        dgb_gemm_plan plan;
    } last;
    if (!last.plan.config || memcmp(last.facts, facts, sizeof last.facts) != 0 ||
        memcmp(last.limits, limits, sizeof last.limits) != 0 ||
        memcmp(last.device, device, sizeof last.device) != 0) {
        memcpy(last.facts, facts, sizeof last.facts);
        memcpy(last.limits, limits, sizeof last.limits);
        memcpy(last.device, device, sizeof last.device);
        last.plan = search(device, op, limits, is_aligned);
    }
    return last.plan;
}
