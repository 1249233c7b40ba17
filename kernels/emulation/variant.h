/* The kernels that multiply planes of bytes. Each one's program has all the other passes too. */
#ifndef DGB_KERNELS_EMULATION_VARIANT_H
#define DGB_KERNELS_EMULATION_VARIANT_H

#include "kernels/core/program.h"

typedef struct dgb_emulation_variant {
    int least_capability, most_capability; /* NVIDIA's; 0 for the portable one, or for no limit */
    int group_size;
    int speed; /* operations on bytes per compute unit and clock cycle; measured only on Hopper */
    const char *name, *file, *options;
    dgb_binary_rewriter *rewrite;
} dgb_emulation_variant;

/* The fastest first, and the portable one last. */
extern const dgb_emulation_variant dgb_emulation_variants[];
extern const int dgb_emulation_variant_count;

bool dgb_emulation_fits(const dgb_emulation_variant *variant, const dgb_device *device);

static inline dgb_recipe dgb_emulation_recipe(const dgb_emulation_variant *variant,
                                              dagblas_type type)
{
    return (dgb_recipe){.file = variant->file,
                        .type = type,
                        .options = variant->options,
                        .rewrite = variant->rewrite};
}

#endif
