/* The tiler for distributed matrices. Every rank walks the same tile loop over global views, and of
 * each operation takes the part whose output it owns.
 *
 * A tile spans many blocks, so neither tasks nor messages shrink with the block size. Only where a
 * triangle crosses owners is the loop run again on that tile, at the edges of the blocks. */
#ifndef DGB_MPI_TILER_H
#define DGB_MPI_TILER_H

#include "mpi/plan.h"

/* Adds this rank's actions for an operation on global views. `tile` is how deep a step of the loop
 * should be, or 0 for automatic, and is the same on every rank. */
dagblas_status dgb_rank_plan_operation(dgb_rank_plan *plan, const dgb_op *op, int64_t tile);

#endif
