/* Where tuned parameters enter the choice of a GEMM kernel. */
#ifndef DGB_KERNELS_TUNING_CHOICE_H
#define DGB_KERNELS_TUNING_CHOICE_H

#include "kernels/gemm/plan.h"
#include "kernels/tuning/store.h"

/* What large products use, with the SPEED of the built-in row. Its variant is NULL if the device
 * cannot run that precision. */
dgb_tuning dgb_tuning_for_large_products(const dgb_device *device, dagblas_type type);

/* False if the built-in table should decide. Otherwise the plan has passed its trial, and points to
 * `room`. */
bool dgb_tuned_plan(dgb_stream *stream, const dgb_op *op, const dgb_gemm_limits *limits,
                    dgb_gemm_config *room, dgb_gemm_plan *plan);

#endif
