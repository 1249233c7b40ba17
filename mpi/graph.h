/* From a plan to nodes of the runtime's graph.
 *
 * The graph orders accesses to the buffers as it does any others, so a tile is received only when
 * the tasks that read the buffer's last tiles are over. Nothing can deadlock: each node waits only
 * for what comes earlier in the order of calls and of their loops, which all ranks share, and a
 * send has the same place in that order as its receive. */
#ifndef DGB_MPI_GRAPH_H
#define DGB_MPI_GRAPH_H

#include "mpi/plan.h"

/* Takes over the plan, whose buffers are reserved. If it `takes_turns`, the call moves no tile
 * while too many others do. */
dagblas_status dgb_rank_plan_submit(dagblas_context *ctx, const char *name, dgb_rank_plan *plan,
                                    bool takes_turns, dagblas_request **request);

#endif
