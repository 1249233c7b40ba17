/* TRSM and TRMM in one launch, without GEMM: for the triangles at the end of the recursion, and for
 * batches of small problems. */
#ifndef DGB_KERNELS_LEVEL3_LEAF_H
#define DGB_KERNELS_LEVEL3_LEAF_H

#include "kernels/core/dispatch.h"

/* A work-group of `items` work-items holds rows x cols elements of b at a time. The tensor-core
 * leaf takes no triangle of more rows than that. */
typedef struct dgb_leaf_shape {
    bool uses_tensor_cores;
    int rows, cols, items;
} dgb_leaf_shape;

/* The fastest shape that works on the stream's device. */
dgb_leaf_shape dgb_leaf_choose(dgb_stream *stream, const dgb_op *op, bool only_portable);

/* b is in the compute type of a. */
dagblas_status dgb_leaf_run(dgb_stream *stream, const dgb_op *op, const dgb_leaf_shape *shape);

#endif
