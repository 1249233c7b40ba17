/* Which kernels can be tuned, and which parameters they take. */
#ifndef DGB_KERNELS_TUNING_RULES_H
#define DGB_KERNELS_TUNING_RULES_H

#include "kernels/gemm/variant.h"

/* Counted from 0. NULL after the last. */
const dgb_gemm_variant *dgb_tunable_variant(int index);

/* Names may be in either case. */
dagblas_status dgb_find_variant(const char *name, const dgb_gemm_variant **variant);
dagblas_status dgb_find_parameter(const char *name, int *index);

/* The built-in row that suits the device best among a variant's, or NULL if it can run none. */
const dgb_gemm_config *dgb_variant_row(const dgb_device *device, dagblas_type type,
                                       const dgb_gemm_variant *variant);

/* DAGBLAS_INVALID_PARAMETERS, with the rule that is broken. The second needs the first to hold. */
dagblas_status dgb_check_rules(const dgb_gemm_config *config);
dagblas_status dgb_check_fit(const dgb_gemm_config *config, const dgb_device *device);

bool dgb_same_config(const dgb_gemm_config *a, const dgb_gemm_config *b);

#endif
