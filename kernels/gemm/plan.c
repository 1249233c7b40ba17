/* Chooses the row of the table, and which operands to pad, by the time that model.c expects. */
#include "kernels/gemm/plan.h"

#include "common/kernel_choice.h"

#include <math.h>
#include <string.h>

enum {
    PADDED_COPIES_IN_MEMORY = 32,
    MOST_PADDED_BYTES = 256 << 20 /* except in half, which is several times slower without */
};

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

static bool may_pad(const dgb_device *device, const dgb_gemm_facts *facts, const bool is_padded[2])
{
    int64_t bytes = 0;
    for (int i = 0; i < 2; i++) {
        if (is_padded[i] && facts->padded_bytes[i] == 0)
            return false;
        bytes += is_padded[i] ? facts->padded_bytes[i] : 0;
    }
    return bytes <= dgb_min(device->memory_bytes / PADDED_COPIES_IN_MEMORY,
                            facts->type == DAGBLAS_HALF ? INT32_MAX : MOST_PADDED_BYTES);
}

static bool is_usable(const dgb_device *device, const dgb_gemm_facts *facts,
                      const dgb_gemm_config *config, bool only_portable)
{
    const dgb_gemm_variant *variant = config->variant;
    return dgb_device_is_in_class(device, config->device_class) && dgb_gemm_fits(config, device) &&
           (!only_portable || dgb_gemm_is_portable(variant)) &&
           (!variant->splits_floats || facts->may_split_floats);
}

typedef struct choice {
    dgb_gemm_plan plan;
    double seconds;
} choice;

/* Only vendors' kernels are measured to gain from padding. */
static void try_row(const dgb_device *device, const dgb_gemm_facts *facts,
                    const dgb_gemm_config *config, choice *best)
{
    const int sets = dgb_gemm_is_portable(config->variant) ? 1 : 4;
    for (int set = 0; set < sets; set++) {
        dgb_gemm_plan plan = {.config = config, .is_padded = {set & 1, set & 2}};
        if ((set > 0 && !may_pad(device, facts, plan.is_padded)) || !dgb_gemm_align(&plan, facts))
            continue;
        const double seconds = dgb_gemm_cut(device, facts, best->seconds, &plan);
        if (seconds < best->seconds)
            *best = (choice){plan, seconds};
    }
}

static dgb_gemm_plan search(const dgb_device *device, const dgb_gemm_facts *facts,
                            const dgb_gemm_limits *limits)
{
    choice best = {.seconds = INFINITY};
    /* Backwards, so that the most specific class comes first. */
    for (int row = dgb_gemm_config_count - 1; row >= 0; row--) {
        const dgb_gemm_config *config = &dgb_gemm_configs[row];
        if (best.plan.config && config->device_class != best.plan.config->device_class)
            break;
        if (config->type == facts->type && !limits->failed[row] &&
            is_usable(device, facts, config, limits->only_portable))
            try_row(device, facts, config, &best);
    }
    return best.plan;
}

/* A search takes microseconds, so each thread remembers its last few: as many as the sizes of
 * product in a triangular solve. */
dgb_gemm_plan dgb_gemm_choose(const dgb_device *device, const dgb_op *op,
                              const dgb_gemm_limits *limits)
{
    enum { REMEMBERED = 8 };
    static _Thread_local struct {
        unsigned char limits[sizeof *limits], device[offsetof(dgb_device, name)];
        unsigned searches;
        dgb_gemm_facts facts[REMEMBERED];
        dgb_gemm_plan plans[REMEMBERED];
    } known;
    if (memcmp(known.limits, limits, sizeof known.limits) != 0 ||
        memcmp(known.device, device, sizeof known.device) != 0) {
        memcpy(known.limits, limits, sizeof known.limits);
        memcpy(known.device, device, sizeof known.device);
        known.searches = 0;
    }
    const dgb_gemm_facts asked = dgb_gemm_facts_of(op);
    for (unsigned i = 0; i < REMEMBERED && i < known.searches; i++)
        if (memcmp(&known.facts[i], &asked, sizeof asked) == 0)
            return known.plans[i];
    const unsigned oldest = known.searches++ % REMEMBERED;
    known.facts[oldest] = asked;
    known.plans[oldest] = search(device, &asked, limits);
    return known.plans[oldest];
}
