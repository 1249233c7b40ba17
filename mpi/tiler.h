/* The tiler for distributed matrices. Every rank walks the same tile loop over global views, which
 * is cut only into steps, and plans its own part of each.
 *
 * A step spans many blocks, and the loop's like operations within it are joined. So neither tasks
 * nor messages shrink with the block size. */
#ifndef DGB_MPI_TILER_H
#define DGB_MPI_TILER_H

#include "mpi/plan.h"

/* Adds this rank's actions for a level-3 operation or a DGB_POTRF. `tile` is how deep a step should
 * be, or 0 for automatic, and is the same on every rank. */
dagblas_status dgb_rank_loop(dgb_rank_plan *plan, const dgb_op *op, int64_t tile);

/* How deep that makes a step. */
int64_t dgb_step_depth(const dgb_team *team, const dgb_op *op, int64_t tile);

#endif
