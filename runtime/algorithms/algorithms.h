/* Tile loops: each cuts an operation into tasks, which give the right result if run in order. */
#ifndef DGB_RUNTIME_ALGORITHMS_ALGORITHMS_H
#define DGB_RUNTIME_ALGORITHMS_ALGORITHMS_H

#include "runtime/algorithms/tiler.h"

/* Any operation that is not a batch, by the loop in its opcode's row. */
dagblas_status dgb_tile_operation(dgb_tiler *tiler, const dgb_op *op);

/* The groups of a batch. */
dagblas_status dgb_tile_batch(dgb_tiler *tiler, const dgb_op *groups, int64_t count);

dagblas_status dgb_tile_product(dgb_tiler *tiler, const dgb_op *op);     /* gemm, symm, rank 2k */
dagblas_status dgb_tile_triangular(dgb_tiler *tiler, const dgb_op *op);  /* trmm, trsm */
dagblas_status dgb_tile_elementwise(dgb_tiler *tiler, const dgb_op *op); /* scale, fill, omatcopy */
dagblas_status dgb_tile_row_scaling(dgb_tiler *tiler, const dgb_op *op); /* dgmm, dgsm */
dagblas_status dgb_tile_laset(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_diagonal(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_matrix_sum(dgb_tiler *tiler, const dgb_op *op); /* norms, inner products */
dagblas_status dgb_tile_runs(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_swaps(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_cholesky(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_lu(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_find_zero(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_copy_if(dgb_tiler *tiler, const dgb_op *op);
dagblas_status dgb_tile_sequence(dgb_tiler *tiler, const dgb_op *op); /* solves and inverses */

#endif
