/* What this process uses in place of the built-in parameters: the file's entries, which are read
 * when first needed, and overrides. Safe from many threads. */
#ifndef DGB_KERNELS_TUNING_STORE_H
#define DGB_KERNELS_TUNING_STORE_H

#include "kernels/gemm/variant.h"

typedef enum dgb_origin { DGB_BUILT_IN, DGB_FROM_FILE, DGB_OVERRIDE } dgb_origin;

typedef struct dgb_tuning {
    dgb_origin origin;
    dgb_gemm_config config;
    double rate; /* in FLOP/s, or 0 if not measured */
} dgb_tuning;

/* All zero, and so DGB_BUILT_IN, if there is none that the device can run. The thread's message
 * stays as it was. */
dgb_tuning dgb_tuning_get(const dgb_device *device, dagblas_type type);

/* NULL stands for the built-in parameters. */
dagblas_status dgb_tuning_override(const dgb_device *device, dagblas_type type,
                                   const dgb_gemm_config *config);

/* Gives up on parameters that failed their trial, unless others have replaced them meanwhile. */
void dgb_tuning_reject(const dgb_device *device, const dgb_gemm_config *config);

/* As dagblas_cl_check_tuning. */
dagblas_status dgb_tuning_check(const dgb_device *device);

/* Drops the overrides and what was read. */
void dgb_tuning_forget(void);

#endif
