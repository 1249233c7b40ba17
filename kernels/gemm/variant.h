/* The GEMM kernels, and the parameters that they are built with. */
#ifndef DGB_KERNELS_GEMM_VARIANT_H
#define DGB_KERNELS_GEMM_VARIANT_H

#include "kernels/core/program.h"

/* One kernel source. */
typedef struct dgb_gemm_variant {
    const char *name, *file, *options;
    int team;                              /* work-items that share one part of a block */
    int least_capability, most_capability; /* NVIDIA's; 0 for a portable variant, or for no limit */
    bool takes_any_layout;                 /* one program for all transpositions and alignments */
    int least_alignment;                   /* of its operands, in bytes */
    bool splits_floats;
    bool mirrors;      /* it can read a symmetric or Hermitian operand */
    bool maps_tensors; /* its work-groups stay for many jobs, and each needs room for three maps */
    bool uses_wgmma;
    dgb_binary_rewriter *rewrite;
} dgb_gemm_variant;

extern const dgb_gemm_variant dgb_gemm_packed, dgb_gemm_tiled, dgb_gemm_mma_double,
    dgb_gemm_mma_double_sm80, dgb_gemm_mma_split, dgb_gemm_mma_split_sm80, dgb_gemm_mma_half,
    dgb_gemm_wgmma_half, dgb_gemm_tma_half, dgb_gemm_async_float;

/* Retargets PTX text to sm_90a, and uncovers the instructions that the source marked for it. */
dgb_binary_rewriter dgb_retarget_to_sm_90a;

static inline bool dgb_gemm_is_portable(const dgb_gemm_variant *variant)
{
    return variant->least_capability == 0;
}

/* From general to specific. A device belongs to several. */
typedef enum dgb_device_class {
    DGB_ANY_DEVICE,
    DGB_CPU_DEVICE,
    DGB_GPU_DEVICE,
    DGB_NVIDIA_GPU,
    DGB_NVIDIA_AMPERE,      /* and later */
    DGB_NVIDIA_DATA_CENTRE, /* fast in double, and from Ampere on in TF32 */
    DGB_NVIDIA_HOPPER
} dgb_device_class;

bool dgb_device_is_in_class(const dgb_device *device, dgb_device_class device_class);

/* The columns of the table. The kernels are built with the tunable ones. */
typedef enum dgb_gemm_parameter {
    DGB_BM, /* a work-group's block of C */
    DGB_BN,
    DGB_BK, /* the depth of the tiles in local memory */
    DGB_WM, /* a team's part of the block */
    DGB_WN,
    DGB_STAGES, /* how many tiles of each operand local memory holds */
    DGB_TUNABLE_PARAMETERS,
    /* FLOP per compute unit and clock cycle, on a large product */
    DGB_SPEED = DGB_TUNABLE_PARAMETERS,
    DGB_OVERHEAD, /* the depth whose products take as long as starting and finishing a block */
    DGB_RESIDENT, /* work-groups that a compute unit holds at once */
    DGB_GEMM_PARAMETERS
} dgb_gemm_parameter;

/* As the kernels know them. */
extern const char *const dgb_gemm_parameter_names[DGB_TUNABLE_PARAMETERS];

/* One row of the table: a way to multiply in one precision on one class of devices. */
typedef struct dgb_gemm_config {
    dgb_device_class device_class;
    dagblas_type type;
    const dgb_gemm_variant *variant;
    int64_t parameter[DGB_GEMM_PARAMETERS];
} dgb_gemm_config;

enum { DGB_GEMM_MOST_CONFIGS = 128 };
extern const dgb_gemm_config dgb_gemm_configs[];
extern const int dgb_gemm_config_count;

int64_t dgb_gemm_group_size(const dgb_gemm_config *config);

/* Whether the device has what the row needs, whatever its class. */
bool dgb_gemm_fits(const dgb_gemm_config *config, const dgb_device *device);

#endif
