/* Level-3 operations as sequences of simpler ones, alike for every kind of worker. */
#ifndef DGB_COMMON_SPLIT_H
#define DGB_COMMON_SPLIT_H

#include "common/op.h"

/* The DGB_GEMM that adds P^T, or P^H, to c: the second half of a DGB_RANK2K. */
dgb_op dgb_op_mirror_product(const dgb_op *op);

/* Two smaller triangles, and the DGB_GEMM in b's type that runs between them. */
typedef struct dgb_triangular_steps {
    dgb_op first, between, last;
} dgb_triangular_steps;

/* Cuts a DGB_TRMM or DGB_TRSM, not a batch, above row `cut`. */
dgb_triangular_steps dgb_op_split_triangular(const dgb_op *op, int64_t cut);

#endif
