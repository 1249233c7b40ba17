/* A whole call on global views, as one rank's plan. */
#ifndef DGB_MPI_ROUTINES_H
#define DGB_MPI_ROUTINES_H

#include "mpi/plan.h"

/* *tile is the context's tile size, which must be the same on every rank. */
dagblas_status dgb_rank_routine(dgb_rank_plan *plan, dagblas_context *ctx, const dgb_op *op,
                                int64_t *tile);

#endif
