/* The product of a general matrix in full storage and a vector: the host's side of general.cl. */
#ifndef DGB_KERNELS_LEVEL2_GENERAL_H
#define DGB_KERNELS_LEVEL2_GENERAL_H

#include "kernels/core/batch.h"
#include "kernels/core/operand.h"

/* general.cl's general_plan. */
typedef struct dgb_general_plan {
    cl_long outputs, terms, offset, ld, is_conjugated;
    cl_long lanes, group_teams, problem_teams, teams;
    cl_long slice_terms;
} dgb_general_plan;

/* Whether general.cl can run this DGB_MATVEC. */
bool dgb_is_general_product(const dgb_op *op);

dgb_general_plan dgb_plan_general_product(const dgb_device *device, const dgb_op *op);

static inline int64_t dgb_general_slices(const dgb_general_plan *plan)
{
    return dgb_ceil_div(plan->terms, plan->slice_terms);
}

/* As dgb_launch_product. */
dagblas_status dgb_launch_general_product(dgb_stream *stream, const dgb_op *op,
                                          const dgb_batch *batch, const dgb_general_plan *plan,
                                          cl_mem partials);

#endif
