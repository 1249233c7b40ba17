#include "kernels/gemm/variant.h"

#include <stdlib.h>
#include <string.h>

enum { WARP = 32, PASCAL = 60, AMPERE = 80, HOPPER = 90, BLACKWELL = 100 };

char *dgb_retarget_to_sm_90a(const char *binary, size_t *size)
{
    static const char target[] = ".target sm_90", mark[] = "//sm_90a";
    const char *found = strstr(binary, target);
    char *text = found && strstr(found, mark) ? malloc(*size + 2) : NULL;
    if (!text)
        return NULL;
    const size_t head = (size_t)(found - binary) + strlen(target);
    memcpy(text, binary, *size + 1);
    memmove(text + head + 1, text + head, *size - head + 1);
    text[head] = 'a';
    for (char *at = strstr(text, mark); at; at = strstr(at, mark))
        memset(at, ' ', strlen(mark));
    ++*size;
    return text;
}

const dgb_gemm_variant dgb_gemm_packed = {
    .name = "portable-packed", .file = "gemm/packed.cl", .team = 1, .takes_any_layout = true};

const dgb_gemm_variant dgb_gemm_tiled = {
    .name = "portable-tiled", .file = "gemm/tiled.cl", .team = 1, .mirrors = true};

const dgb_gemm_variant dgb_gemm_async_float = {
    .name = "async-float", .file = "gemm/async_float.cl", .team = WARP, .least_capability = AMPERE};

const dgb_gemm_variant dgb_gemm_mma_double = {.name = "mma-double",
                                              .file = "gemm/mma_double.cl",
                                              .team = WARP,
                                              .least_capability = HOPPER,
                                              .mirrors = true};

const dgb_gemm_variant dgb_gemm_mma_double_sm80 = {.name = "mma-double-sm80",
                                                   .file = "gemm/mma_double.cl",
                                                   .options = "-DBEFORE_HOPPER",
                                                   .team = WARP,
                                                   .least_capability = AMPERE,
                                                   .mirrors = true};

const dgb_gemm_variant dgb_gemm_mma_split = {.name = "mma-split-float",
                                             .file = "gemm/mma_split_float.cl",
                                             .team = WARP,
                                             .least_capability = HOPPER,
                                             .splits_floats = true};

const dgb_gemm_variant dgb_gemm_mma_split_sm80 = {.name = "mma-split-float-sm80",
                                                  .file = "gemm/mma_split_float.cl",
                                                  .options = "-DBEFORE_HOPPER",
                                                  .team = WARP,
                                                  .least_capability = AMPERE,
                                                  .splits_floats = true};

const dgb_gemm_variant dgb_gemm_mma_half = {
    .name = "mma-half", .file = "gemm/mma_half.cl", .team = WARP, .least_capability = AMPERE};

const dgb_gemm_variant dgb_gemm_wgmma_half = {.name = "wgmma-half",
                                              .file = "gemm/wgmma_half.cl",
                                              .team = WARP,
                                              .least_capability = HOPPER,
                                              .most_capability = HOPPER,
                                              .least_alignment = 4,
                                              .uses_wgmma = true,
                                              .rewrite = dgb_retarget_to_sm_90a};

const dgb_gemm_variant dgb_gemm_tma_half = {.name = "tma-half",
                                            .file = "gemm/tma_half.cl",
                                            .team = WARP,
                                            .least_capability = HOPPER,
                                            .most_capability = HOPPER,
                                            .least_alignment = 16,
                                            .maps_tensors = true,
                                            .uses_wgmma = true,
                                            .rewrite = dgb_retarget_to_sm_90a};

const char *const dgb_gemm_parameter_names[DGB_TUNABLE_PARAMETERS] = {
    [DGB_BM] = "BM", [DGB_BN] = "BN", [DGB_BK] = "BK",
    [DGB_WM] = "WM", [DGB_WN] = "WN", [DGB_STAGES] = "STAGES"};

bool dgb_device_is_in_class(const dgb_device *device, dgb_device_class device_class)
{
    const int capability = device->compute_capability;
    switch (device_class) {
    case DGB_ANY_DEVICE:
        return true;
    case DGB_CPU_DEVICE:
        return !device->is_gpu;
    case DGB_GPU_DEVICE:
        return device->is_gpu;
    case DGB_NVIDIA_GPU:
        return capability > 0;
    case DGB_NVIDIA_AMPERE:
        return capability >= AMPERE;
    case DGB_NVIDIA_DATA_CENTRE:
        return capability >= PASCAL && capability <= BLACKWELL && capability % 10 == 0;
    case DGB_NVIDIA_HOPPER:
        return capability == HOPPER;
    }
    return false;
}

int64_t dgb_gemm_group_size(const dgb_gemm_config *config)
{
    const int64_t *p = config->parameter;
    const int64_t movers = config->variant->maps_tensors ? 2 : 0; /* one loads, and one stores */
    return (p[DGB_BM] / p[DGB_WM] * (p[DGB_BN] / p[DGB_WN]) + movers) * config->variant->team;
}

static int64_t portable_local_bytes(const dgb_gemm_config *config)
{
    const int64_t *p = config->parameter, size = dgb_size_of(dgb_types[config->type].compute);
    const int64_t depths = p[DGB_STAGES] * p[DGB_BK],
                  tiles = depths * (p[DGB_BM] + p[DGB_BN]) * size;
    if (config->variant == &dgb_gemm_packed)
        return tiles + p[DGB_BM] * p[DGB_BN] * size * (dgb_types[config->type].is_complex ? 2 : 1);
    const int64_t padding = 16;
    return tiles + depths * 2 * padding;
}

bool dgb_gemm_fits(const dgb_gemm_config *config, const dgb_device *device)
{
    const dgb_gemm_variant *variant = config->variant;
    if (!dgb_device_supports(device, config->type) ||
        dgb_gemm_group_size(config) > device->max_group_size)
        return false;
    if (dgb_gemm_is_portable(variant))
        return portable_local_bytes(config) <= device->local_bytes;
    /* NVIDIA's driver grants more local memory than it reports, so only the trial can tell. */
    return device->compute_capability >= variant->least_capability &&
           (!variant->most_capability || device->compute_capability <= variant->most_capability);
}
