/* How long a plan should take, and how to cut its sums so that this is least.
 *
 * The busiest compute unit decides, by four things that overlap: its arithmetic, the latency of its
 * tiles, its traffic with the cache, and its share of the traffic with memory. The constants, and
 * the table's last three columns for NVIDIA, are fitted to times on an H100 and an H200. */
#include "kernels/gemm/plan.h"

#include <math.h>

enum {
    BUSY_WORK_ITEMS = 256, /* on a GPU's compute unit, to hide its latencies */
    MOST_SLICED_ITEMS = 1024,
    LEAST_SLICE_DEPTH = 64,
    MOST_SLICE_BYTES = 64 << 20
};

/* In seconds. */
static const double LAUNCH = 2.9e-6, TILE_LATENCY = 0.54e-6, ADDING_A_SLICE = 0.22e-6;
static const double MAKING_MAPS = 0.7e-6, MIRRORING = 1e-10; /* an element */

/* In bytes a second, for each compute unit. Partial sums stay in the cache. */
static const double MEMORY_RATE = 3.1e10, CACHE_RATE = 1.4e11, PARTIAL_SUMS_RATE = 4e10;

/* Lines that do not start on a sector take this much longer from the cache. */
static const double STRADDLING_SLOWDOWN = 2.8;

/* Where whole blocks do not fill the device, some units get more of them and others more slices. */
static const double UNEVEN_SLOWDOWN = 1.08;

/* In a last round, the units that finish first may take more than their share of whole blocks. */
static const double CROWDING = 0.14;

/* A card at its power limit gives a smaller gain back. */
static const double LEAST_GAIN_OF_SLICES = 1.035;

/* Extra seconds for each half that moves alone, or in a pair. */
static const double READING_HALVES[] = {3.1e-11, 6.4e-12}, UPDATING_HALVES[] = {1e-10, 3.5e-11};

double dgb_gemm_config_rate(const dgb_gemm_config *config, const dgb_device *device)
{
    return 1e6 * (double)(config->parameter[DGB_SPEED] * dgb_max(device->compute_units, 1) *
                          dgb_max(device->clock_mhz, 1));
}

/* What a row's time depends on, whatever the slices. */
typedef struct workload {
    int64_t units, resident, items, tiles;
    dgb_gemm_blocks blocks; /* of all problems */
    /* In seconds: */
    double tile_arithmetic, tile_latency, tile_traffic, block_overhead;
    double memory, preparation, partial_block;
} workload;

static double narrow_seconds(const double extra[2], dagblas_type type, int64_t alignment)
{
    return type == DAGBLAS_HALF && alignment < DGB_GEMM_CHUNK_BYTES ? extra[alignment > 2] : 0;
}

static void add_operand(workload *w, const dgb_gemm_facts *facts, const dgb_gemm_plan *plan,
                        int operand)
{
    const int64_t *p = plan->config->parameter, edge = p[operand == 0 ? DGB_BM : DGB_BN];
    const int64_t lines = dgb_min(edge, operand == 0 ? facts->m : facts->n);
    const bool straddles = facts->straddles[operand] && !plan->is_padded[operand];
    w->tile_traffic += (double)(lines * p[DGB_BK] * dgb_size_of(plan->config->type)) *
                       (straddles ? STRADDLING_SLOWDOWN : 1) / CACHE_RATE;
    w->tile_arithmetic +=
        (double)(edge * p[DGB_BK]) *
        narrow_seconds(READING_HALVES, plan->config->type, plan->alignment[operand]);
    if (facts->mirrored_ld[operand] > 0)
        w->tile_arithmetic += (double)(edge * p[DGB_BK]) * MIRRORING;
    if (plan->alignment[operand] == 2) /* then a work-item waits for each tile */
        w->tile_latency = TILE_LATENCY;
    if (plan->is_padded[operand])
        w->preparation +=
            LAUNCH + 2 * (double)facts->padded_bytes[operand] / (MEMORY_RATE * (double)w->units);
}

static workload workload_of(const dgb_device *device, const dgb_gemm_facts *facts,
                            const dgb_gemm_plan *plan)
{
    const dgb_gemm_config *config = plan->config;
    const int64_t *p = config->parameter, units = dgb_max(device->compute_units, 1);
    const int64_t problems = dgb_max(facts->batch, 1);
    const double m = (double)facts->m, n = (double)facts->n, k = (double)facts->k;
    const double elements = (m + n) * k + (facts->part == DGB_WHOLE ? 2 : 1) * m * n;
    const int64_t flop = (dgb_types[config->type].is_complex ? 8 : 2) * p[DGB_BM] * p[DGB_BN];
    const double term = (double)(flop * units) / dgb_gemm_config_rate(config, device);
    const double block = fmin((double)p[DGB_BM], m) * fmin((double)p[DGB_BN], n);
    const dgb_gemm_blocks blocks =
        dgb_gemm_count_blocks(config, facts->m, facts->n, (dgb_part)facts->part);
    workload w = {
        .units = units,
        .resident = p[DGB_RESIDENT],
        .items = config->variant->maps_tensors ? BUSY_WORK_ITEMS : dgb_gemm_group_size(config),
        .tiles = dgb_ceil_div(facts->k, p[DGB_BK]),
        .blocks = {blocks.launched * problems, blocks.with_work * problems},
        .tile_arithmetic = term * (double)p[DGB_BK],
        .tile_latency = TILE_LATENCY / (double)dgb_max(p[DGB_STAGES] - 1, 1),
        .block_overhead =
            term * (double)p[DGB_OVERHEAD] +
            block * narrow_seconds(UPDATING_HALVES, config->type, facts->alignment[2]),
        .memory = elements * (double)(problems * dgb_size_of(config->type)) /
                  (MEMORY_RATE * (double)units),
        .preparation = config->variant->maps_tensors ? MAKING_MAPS : 0,
        .partial_block = 2 * block * (double)dgb_size_of(dgb_types[config->type].compute) /
                         (PARTIAL_SUMS_RATE * (double)units)};
    add_operand(&w, facts, plan, 0);
    add_operand(&w, facts, plan, 1);
    return w;
}

/* Of things that overlap, but not perfectly. */
static double overlapped(double a, double b, double c)
{
    return cbrt(a * a * a + b * b * b + c * c * c);
}

/* How many jobs' arithmetic it takes to run so many side by side. */
static double with_stalls(const workload *w, int64_t jobs)
{
    const double lacking = (double)dgb_max(BUSY_WORK_ITEMS - jobs * w->items, 0);
    return jobs == 0 ? 0 : (double)jobs + 0.19 * lacking / (double)w->items;
}

/* For one compute unit's jobs, in rounds of as many as it holds. */
static double seconds_for_jobs(const workload *w, int64_t jobs, int64_t tiles)
{
    if (jobs == 0)
        return 0;
    const int64_t rounds = jobs / w->resident, rest = jobs % w->resident;
    const double full = with_stalls(w, w->resident), last = with_stalls(w, rest);
    const bool may_crowd = rounds > 0 && rest > 0 && tiles == w->tiles;
    const double load = (double)rounds * full + last + (may_crowd ? CROWDING * (full - last) : 0);
    return overlapped(load * ((double)tiles * w->tile_arithmetic + w->block_overhead),
                      (double)((rounds + (rest > 0)) * tiles) * w->tile_latency,
                      (double)(jobs * tiles) * w->tile_traffic);
}

static double expected_seconds(const workload *w, int64_t whole_blocks, int64_t slices)
{
    const int64_t jobs = (w->blocks.with_work - whole_blocks) * slices;
    const bool is_uneven = whole_blocks > 0 && whole_blocks < w->units * w->resident;
    const double computing =
        seconds_for_jobs(w, whole_blocks / w->units, w->tiles) +
        seconds_for_jobs(w, dgb_ceil_div(jobs, w->units), dgb_ceil_div(w->tiles, slices));
    const double adding = LAUNCH + (double)jobs * w->partial_block +
                          ADDING_A_SLICE * (double)slices /
                              (slices < DGB_GEMM_MANY_SLICES ? 1 : DGB_GEMM_SLICE_LANES);
    return overlapped(computing * (is_uneven ? UNEVEN_SLOWDOWN : 1), w->memory, 0) +
           w->preparation + (slices > 1 ? adding : 0);
}

/* Tries the counts of slices that give each compute unit equally many, up to what it can hold. */
static void try_slices(const workload *w, const dgb_gemm_facts *facts, int64_t whole_blocks,
                       dgb_gemm_plan *plan, double *seconds)
{
    const int64_t *p = plan->config->parameter, cut = w->blocks.with_work - whole_blocks;
    const int64_t bytes =
        cut * p[DGB_BM] * p[DGB_BN] * dgb_size_of(dgb_types[plan->config->type].compute);
    const int64_t most = dgb_min(dgb_min(facts->k / LEAST_SLICE_DEPTH, MOST_SLICE_BYTES / bytes),
                                 whole_blocks > 0 ? DGB_GEMM_MANY_SLICES - 1 : INT32_MAX);
    const int64_t most_each = whole_blocks > 0 ? 4 : 12;
    int64_t slices = 1;
    for (int64_t each = 1;
         each <= most_each && each * w->items <= MOST_SLICED_ITEMS && slices < most;
         each += dgb_max(each / 4 * 2, 1)) {
        const int64_t next = dgb_min(each * w->units / cut, most);
        if (next <= slices)
            continue;
        slices = next;
        const int64_t not_empty = dgb_ceil_div(w->tiles, dgb_ceil_div(w->tiles, slices));
        const double expected = expected_seconds(w, whole_blocks, not_empty);
        if (expected < *seconds && not_empty > 1) {
            *seconds = expected;
            plan->slices = not_empty;
            plan->whole_blocks = whole_blocks;
        }
    }
}

double dgb_gemm_cut(const dgb_device *device, const dgb_gemm_facts *facts, double to_beat,
                    dgb_gemm_plan *plan)
{
    const workload w = workload_of(device, facts, plan);
    const double block = (double)w.tiles * w.tile_arithmetic + w.block_overhead;
    plan->slices = 1;
    plan->whole_blocks = 0;
    if (!device->is_gpu || w.blocks.with_work == 0)
        return (double)dgb_ceil_div(w.blocks.with_work, w.units) * block;
    const double least =
        w.preparation + fmax((double)w.blocks.with_work * block / (double)w.units, w.memory);
    const double least_whole =
        w.preparation + (double)dgb_ceil_div(w.blocks.with_work, w.units) * block;
    if (fmax(least, fmin(least_whole, least + LAUNCH)) >= to_beat)
        return to_beat;
    const double uncut = expected_seconds(&w, 0, 1);
    if (facts->batch > 0 || w.blocks.launched > w.blocks.with_work ||
        least + LAUNCH >= fmin(uncut, to_beat))
        return uncut;
    double seconds = uncut;
    const int64_t in_last_round = w.blocks.with_work % w.units;
    try_slices(&w, facts, 0, plan, &seconds);
    if (in_last_round > 0 && w.blocks.with_work > w.units)
        try_slices(&w, facts, w.blocks.with_work - in_last_round, plan, &seconds);
    if (seconds * LEAST_GAIN_OF_SLICES > uncut) {
        plan->slices = 1;
        plan->whole_blocks = 0;
    }
    return seconds;
}
