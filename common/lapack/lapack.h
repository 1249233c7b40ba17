/* LAPACK's routines as sequences of simpler operations, alike for the CPU, a device and a tile
 * loop. A device cannot stop a sequence when its info turns out not to be 0. So whatever must then
 * stay unchanged is computed in a spare panel, and copied back only if all is well. */
#ifndef DGB_COMMON_LAPACK_LAPACK_H
#define DGB_COMMON_LAPACK_LAPACK_H

#include "common/op.h"

typedef struct dgb_executor dgb_executor;
struct dgb_executor {
    dagblas_status (*run)(dgb_executor *self, const dgb_op *op);
    /* A dense array, which lasts until the sequence has run. */
    dagblas_status (*take)(dgb_executor *self, dagblas_type type, int64_t rows, int64_t cols,
                           dgb_view *array);

    /* For dgb_factor: factors up to that many columns. */
    dagblas_status (*run_leaf)(dgb_executor *self, const dgb_op *op);
    int64_t leaf_width;
    bool leaf_needs_square; /* of a DGB_POTRF */
};

/* DGB_POTRF and DGB_GETRF, by halving their columns down to the leaves. */
dagblas_status dgb_factor(dgb_executor *on, const dgb_op *op);

/* The solves and the inverses. */
dagblas_status dgb_run_sequence(dgb_executor *on, const dgb_op *op);

/* Takes an info for an operation that needs one, if the program gave none. */
dagblas_status dgb_provide_info(dgb_executor *on, dgb_op *op);

#endif
