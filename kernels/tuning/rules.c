#include "kernels/tuning/rules.h"

#include "common/text.h"

#include <inttypes.h>

enum { MOST_EDGE = 512, MOST_STAGES = 8, MOST_SUMS_PER_ITEM = 256, CHUNK_BYTES = 16 };

static bool is_first_row_of_variant(int row)
{
    for (int earlier = 0; earlier < row; earlier++)
        if (dgb_gemm_configs[earlier].variant == dgb_gemm_configs[row].variant)
            return false;
    return true;
}

/* A kernel that splits floats would change the arithmetic of calls that did not ask for it. */
const dgb_gemm_variant *dgb_tunable_variant(int index)
{
    for (int row = 0; row < dgb_gemm_config_count && index >= 0; row++) {
        const dgb_gemm_variant *variant = dgb_gemm_configs[row].variant;
        if (!variant->splits_floats && is_first_row_of_variant(row) && index-- == 0)
            return variant;
    }
    return NULL;
}

dagblas_status dgb_find_variant(const char *name, const dgb_gemm_variant **variant)
{
    for (int i = 0; (*variant = dgb_tunable_variant(i)); i++)
        if (dgb_text_is(dgb_text_of(name), (*variant)->name))
            return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_UNKNOWN_KERNEL, "\"%.60s\" is not a kernel that can be tuned", name);
}

dagblas_status dgb_find_parameter(const char *name, int *index)
{
    for (*index = 0; *index < DGB_TUNABLE_PARAMETERS; ++*index)
        if (dgb_text_is(dgb_text_of(name), dgb_gemm_parameter_names[*index]))
            return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "\"%.60s\" is not a parameter", name);
}

const dgb_gemm_config *dgb_variant_row(const dgb_device *device, dagblas_type type,
                                       const dgb_gemm_variant *variant)
{
    const dgb_gemm_config *best = NULL;
    for (int i = 0; i < dgb_gemm_config_count; i++) {
        const dgb_gemm_config *row = &dgb_gemm_configs[i];
        if (row->variant != variant || row->type != type || !dgb_gemm_fits(row, device))
            continue;
        if (!best || (row->device_class > best->device_class &&
                      dgb_device_is_in_class(device, row->device_class)))
            best = row;
    }
    return best;
}

/* ---- Each of these returns the rule that is broken, or NULL ---- */

static const char *packed_fault(const int64_t *p)
{
    if (p[DGB_WM] != p[DGB_BM] || p[DGB_WN] != p[DGB_BN])
        return "WM must equal BM, and WN must equal BN";
    if (p[DGB_BM] % 16 != 0 || p[DGB_BN] % 6 != 0)
        return "BM must be a multiple of 16, and BN of 6";
    return p[DGB_STAGES] == 1 ? NULL : "STAGES must be 1";
}

static const char *tiled_fault(const dgb_gemm_config *config, int64_t chunk)
{
    const int64_t *p = config->parameter;
    if (p[DGB_WM] % chunk != 0 || p[DGB_WN] % chunk != 0 || p[DGB_BK] % chunk != 0)
        return "WM, WN and BK must be multiples of 16 bytes";
    if (p[DGB_BK] % 2 != 0 || p[DGB_BM] / p[DGB_WM] % 2 != 0 || p[DGB_BN] / p[DGB_WN] % 2 != 0 ||
        dgb_gemm_group_size(config) / p[DGB_BK] % 2 != 0)
        return "BK, BM / WM, BN / WN and the work-items per BK must be even";
    return p[DGB_STAGES] == 2 ? NULL : "STAGES must be 2";
}

static const char *mma_fault(const dgb_gemm_config *config)
{
    static const int64_t instruction_depth[DGB_PRECISIONS] = {16, 8, 8, 4, 4};
    const int64_t *p = config->parameter;
    if (p[DGB_WM] % 16 != 0 || p[DGB_WN] % 16 != 0)
        return "WM and WN must be multiples of 16";
    if (p[DGB_BK] % (2 * instruction_depth[config->type]) != 0)
        return "BK must be an even multiple of the instruction's depth";
    return p[DGB_STAGES] >= 2 ? NULL : "STAGES must be at least 2";
}

static const char *wgmma_fault(const dgb_gemm_config *config)
{
    const int64_t *p = config->parameter;
    if (p[DGB_BN] % 64 != 0 || p[DGB_BN] > 256 || p[DGB_WN] != p[DGB_BN])
        return "BN and WN must both be 64, 128, 192 or 256";
    if (p[DGB_BK] != 64 || p[DGB_WM] != 16)
        return "BK must be 64, and WM 16";
    if (p[DGB_BM] % 64 != 0)
        return "BM must be a multiple of 64";
    if (config->variant->maps_tensors && p[DGB_BM] > 256)
        return "BM must be at most 256";
    return p[DGB_STAGES] >= 3 ? NULL : "STAGES must be at least 3";
}

static bool is_power_of_two(int64_t value)
{
    return (value & (value - 1)) == 0;
}

/* wgmma's tiles have lines of 64 elements, however wide they are. */
static bool covers_in_passes(const dgb_gemm_config *config, int64_t outer, int64_t chunk)
{
    const int64_t depth = config->parameter[DGB_BK], group = dgb_gemm_group_size(config);
    const bool has_whole_lines =
        config->variant == &dgb_gemm_wgmma_half || (group % outer == 0 && group % depth == 0) ||
        (config->variant != &dgb_gemm_tiled && is_power_of_two(outer * depth * group));
    return config->variant->maps_tensors ||
           (has_whole_lines && outer * depth % (group * chunk) == 0);
}

/* Of the kernels whose work-items share a block. */
static const char *sharing_fault(const dgb_gemm_config *config)
{
    const int64_t *p = config->parameter;
    const bool is_tiled = config->variant == &dgb_gemm_tiled;
    const int64_t chunk =
        CHUNK_BYTES / dgb_size_of(is_tiled ? dgb_types[config->type].compute : config->type);
    if (p[DGB_BM] % p[DGB_WM] != 0 || p[DGB_BN] % p[DGB_WN] != 0)
        return "WM must divide BM, and WN must divide BN";
    if (!config->variant->uses_wgmma &&
        (!is_power_of_two(p[DGB_WM]) || !is_power_of_two(p[DGB_WN])))
        return "WM and WN must be powers of two";
    if (p[DGB_WM] * p[DGB_WN] > (int64_t)MOST_SUMS_PER_ITEM * config->variant->team)
        return "a work-item may hold at most 256 sums";
    if (!covers_in_passes(config, p[DGB_BM], chunk) || !covers_in_passes(config, p[DGB_BN], chunk))
        return "the work-items must cover each tile in whole passes";
    if (is_tiled)
        return tiled_fault(config, chunk);
    return config->variant->uses_wgmma ? wgmma_fault(config) : mma_fault(config);
}

static bool has_precision(const dgb_gemm_variant *variant, dagblas_type type)
{
    for (int row = 0; row < dgb_gemm_config_count; row++)
        if (dgb_gemm_configs[row].variant == variant && dgb_gemm_configs[row].type == type)
            return true;
    return false;
}

dagblas_status dgb_check_rules(const dgb_gemm_config *config)
{
    const dgb_gemm_variant *variant = config->variant;
    if (!has_precision(variant, config->type))
        return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "%s has no %cgemm", variant->name,
                        dgb_types[config->type].prefix);
    for (int i = 0; i < DGB_TUNABLE_PARAMETERS; i++) {
        const int most = i == DGB_STAGES ? MOST_STAGES : MOST_EDGE;
        if (config->parameter[i] < 1 || config->parameter[i] > most)
            return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS,
                            "%s is %" PRId64 ", but must be from 1 to %d",
                            dgb_gemm_parameter_names[i], config->parameter[i], most);
    }
    const char *fault =
        variant == &dgb_gemm_packed ? packed_fault(config->parameter) : sharing_fault(config);
    return fault ? DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "in %s, %s", variant->name, fault)
                 : DAGBLAS_SUCCESS;
}

dagblas_status dgb_check_fit(const dgb_gemm_config *config, const dgb_device *device)
{
    if (dgb_gemm_fits(config, device))
        return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS,
                    "%s lacks the work-items, local memory or instructions for %s with these "
                    "parameters",
                    device->name, config->variant->name);
}

bool dgb_same_config(const dgb_gemm_config *a, const dgb_gemm_config *b)
{
    return a->variant == b->variant && a->type == b->type &&
           memcmp(a->parameter, b->parameter, DGB_TUNABLE_PARAMETERS * sizeof *a->parameter) == 0;
}
