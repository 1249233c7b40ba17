#include "kernels/emulation/variant.h"

#include "kernels/emulation/layout.h"
#include "kernels/gemm/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* OpenCL cannot launch clusters of work-groups, but a kernel's PTX can ask for them. */
static char *retarget_in_pairs(const char *binary, size_t *size)
{
    char *single = dgb_retarget_to_sm_90a(binary, size), *paired = NULL;
    const char *entry = single ? strstr(single, ".entry multiply") : NULL;
    const char *body = entry ? strchr(entry, '{') : NULL;
    const int length = body ? asprintf(&paired, "%.*s.reqnctapercluster 2, 1, 1\n%s",
                                       (int)(body - single), single, body)
                            : -1;
    if (length >= 0)
        *size += (size_t)length - strlen(single);
    free(single);
    return length < 0 ? NULL : paired;
}

/* clang-format off */
const dgb_emulation_variant dgb_emulation_variants[] = {
    /* capabilities, group size, speed */
    {90, 90, 288, 5400, "emulated-wgmma-pairs", "emulation/wgmma.cl", "-DCLUSTER=2", retarget_in_pairs},
    {90, 90, 288, 5000, "emulated-wgmma", "emulation/wgmma.cl", "-DCLUSTER=1", dgb_retarget_to_sm_90a},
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
