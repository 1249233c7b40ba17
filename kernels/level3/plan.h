/* The sizes by which a level-3 operation is cut. Any plan gives right results. */
#ifndef DGB_KERNELS_LEVEL3_PLAN_H
#define DGB_KERNELS_LEVEL3_PLAN_H

#include "kernels/level3/leaf.h"

typedef struct dgb_level3_plan {
    int64_t copy_limit; /* elements in one workspace copy, unless a single line has more */
    int64_t leaf_order; /* the largest triangle that is not split */
    dgb_leaf_shape leaf;
    bool joins_products; /* the two of a rank-2k update, where that is possible */
    bool mirrors;        /* a symmetric matrix as it is read, where a kernel can */
} dgb_level3_plan;

/* The launchers of level3.h, with the plan given. */
dagblas_status dgb_cl_triangular_by(dgb_stream *stream, const dgb_op *op,
                                    const dgb_level3_plan *plan);
dagblas_status dgb_cl_symm_by(dgb_stream *stream, const dgb_op *op, const dgb_level3_plan *plan);
dagblas_status dgb_cl_rank2k_by(dgb_stream *stream, const dgb_op *op, const dgb_level3_plan *plan);

#endif
