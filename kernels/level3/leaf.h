/* TRSM and TRMM in one launch, without GEMM: for the triangles at the end of the recursion, and for
 * batches of small problems. */
#ifndef DGB_KERNELS_LEVEL3_LEAF_H
#define DGB_KERNELS_LEVEL3_LEAF_H

#include "kernels/core/dispatch.h"

/* leaf_layout.cl explains the sizes. */
typedef struct dgb_leaf_shape {
    bool uses_tensor_cores;
    int rows, cols, item_rows, item_cols;
} dgb_leaf_shape;

/* The fastest shape that works on the stream's device. */
dgb_leaf_shape dgb_leaf_choose(dgb_stream *stream, const dgb_op *op);

/* b is in the compute type of a. */
dagblas_status dgb_leaf_run(dgb_stream *stream, const dgb_op *op, const dgb_leaf_shape *shape);

#endif
