#include "kernels/emulation/variant.h"

#include "kernels/emulation/layout.h"
#include "kernels/gemm/variant.h"

/* clang-format off */
const dgb_emulation_variant dgb_emulation_variants[] = {
    /* capabilities, group size, speed */
    {90, 90, 288, 6200, "emulated-wgmma", "emulation/wgmma.cl", NULL, dgb_retarget_to_sm_90a},
    {80, 80, 256, 2800, "emulated-mma", "emulation/mma.cl", NULL, NULL},
    {81,  0, 256, 1500, "emulated-mma", "emulation/mma.cl", NULL, NULL},
    { 0,  0,  64,    1, "portable-emulated", "emulation/portable.cl", NULL, NULL},
};
/* clang-format on */

const int dgb_emulation_variant_count =
    sizeof dgb_emulation_variants / sizeof *dgb_emulation_variants;

bool dgb_emulation_fits(const dgb_emulation_variant *variant, const dgb_device *device)
{
    return device->max_group_size >= dgb_max(variant->group_size, DGB_PASS_GROUP_SIZE) &&
           device->compute_capability >= variant->least_capability &&
           (!variant->most_capability || device->compute_capability <= variant->most_capability);
}
