#include "kernels/tuning/choice.h"

#include "kernels/tuning/rules.h"

#include <math.h>

/* From here on, it hardly matters how evenly the blocks divide among the compute units. */
enum { LARGE_BLOCKS_PER_UNIT = 4 };

static const dgb_gemm_config *row_for_large_products(const dgb_device *device, dagblas_type type,
                                                     const dgb_gemm_limits *limits)
{
    const dgb_op op = dgb_gemm_large_product(type, DAGBLAS_MATH_IEEE);
    return dgb_gemm_choose(device, &op, limits).config;
}

static bool is_allowed(const dgb_tuning *tuning, const dgb_gemm_limits *limits)
{
    return tuning->origin != DGB_BUILT_IN &&
           (!limits->only_portable || dgb_gemm_is_portable(tuning->config.variant));
}

dgb_tuning dgb_tuning_for_large_products(const dgb_device *device, dagblas_type type)
{
    dgb_gemm_limits limits;
    (void)dgb_gemm_read_limits(&limits); /* the first product reports a wrong value */
    const dgb_gemm_config *row = row_for_large_products(device, type, &limits);
    dgb_tuning tuning = dgb_tuning_get(device, type);
    if (!row || !is_allowed(&tuning, &limits))
        return row ? (dgb_tuning){.config = *row} : (dgb_tuning){0};
    tuning.config.parameter[DGB_SPEED] = row->parameter[DGB_SPEED];
    return tuning;
}

static bool is_large(const dgb_device *device, const dgb_op *op, const dgb_gemm_config *config)
{
    const int64_t down = op->c.rows / config->parameter[DGB_BM];
    const int64_t across = op->c.cols / config->parameter[DGB_BN];
    return down * across >= LARGE_BLOCKS_PER_UNIT * device->compute_units;
}

/* Tuned parameters take the place of the table's row for large products. Its other rows go on
 * serving small and thin products, for which nothing was measured. */
static bool applies(const dgb_device *device, const dgb_op *op, const dgb_gemm_limits *limits,
                    const dgb_gemm_config *config, const dgb_gemm_plan *built_in)
{
    const dgb_gemm_config *replaced = row_for_large_products(device, op->type, limits);
    if (!built_in->config || built_in->config->variant->splits_floats ||
        dgb_same_config(config, replaced))
        return false;
    return built_in->config == replaced || is_large(device, op, config);
}

bool dgb_tuned_plan(dgb_stream *stream, const dgb_op *op, const dgb_gemm_limits *limits,
                    dgb_gemm_config *room, dgb_gemm_plan *plan)
{
    const dgb_tuning tuning = dgb_tuning_get(stream->device, op->type);
    if (!is_allowed(&tuning, limits))
        return false;
    *room = tuning.config;
    *plan = dgb_gemm_choose(stream->device, op, limits);
    if (!applies(stream->device, op, limits, room, plan))
        return false;
    for (int estimate = DGB_SPEED; estimate < DGB_GEMM_PARAMETERS; estimate++)
        room->parameter[estimate] = plan->config->parameter[estimate];
    plan->config = room;
    const dgb_gemm_facts facts = dgb_gemm_facts_of(op);
    if (!dgb_gemm_align(plan, &facts))
        return false;
    (void)dgb_gemm_cut(stream->device, &facts, INFINITY, plan);
    if (dgb_gemm_passes_trial(stream, op, plan))
        return true;
    dgb_tuning_reject(stream->device, room);
    return false;
}
