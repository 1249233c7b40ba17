/* This rank's part in an operation of a step, on global views. */
#ifndef DGB_MPI_PARTS_H
#define DGB_MPI_PARTS_H

#include "mpi/holding.h"

/* An output whose nearest rows, or columns, the next step waits for. */
typedef struct dgb_stepping {
    int64_t depth;
    enum { DGB_UNHURRIED, DGB_FORWARD, DGB_BACKWARD } way;
} dgb_stepping;

/* A product or a DGB_SCALE. Each owner of the output computes its share. */
dagblas_status dgb_rank_product(dgb_rank_plan *plan, const dgb_op *op, dgb_stepping stepping);

/* A product whose inner dimension is shared out instead. It adds to `sums`, a holding of the
 * output that outlasts the steps. */
dagblas_status dgb_rank_partial_product(dgb_rank_plan *plan, const dgb_op *op, dgb_holding *sums);

/* A DGB_TRSM or DGB_TRMM. Each of b's owners gets some of its columns whole. */
dagblas_status dgb_rank_triangular(dgb_rank_plan *plan, const dgb_op *op);

/* A DGB_POTRF, on rank 0. Its info is that rank's scratch. */
dagblas_status dgb_rank_cholesky(dgb_rank_plan *plan, const dgb_op *op);

/* Copies a local array, which may be onto itself. If the info has no value, neither has the target,
 * and later writes to that are skipped. */
dagblas_status dgb_rank_gate(dgb_rank_plan *plan, const dgb_view *info, const dgb_view *source,
                             const dgb_view *target);

#endif
