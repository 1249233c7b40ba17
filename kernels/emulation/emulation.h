/* Products in DAGBLAS_MATH_EMULATED, which docs/emulation.md explains. Their c is not transposed.
 */
#ifndef DGB_KERNELS_EMULATION_EMULATION_H
#define DGB_KERNELS_EMULATION_EMULATION_H

#include "kernels/emulation/plan.h"

/* Decides for a product, or for each problem of a batch. If it is to be native, plan->variant is
 * NULL and *reason says why. */
dagblas_status dgb_emulation_choose(dgb_stream *stream, const dgb_op *op,
                                    const dgb_gemm_plan *native, dgb_emulation_plan *plan,
                                    const char **reason);

/* How many times as fast as natively a square product should be, or 0 if it would not be emulated.
 * It builds nothing. */
double dgb_expected_emulation_gain(const dgb_device *device, dagblas_type type, int64_t order,
                                   int64_t workspace_limit);

/* Of one product. */
dagblas_status dgb_emulate(dgb_stream *stream, const dgb_op *op, const dgb_emulation_plan *plan);

#endif
