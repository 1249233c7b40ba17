/* A task of the tiler's present loop becomes a node, with its rank. Both functions take
 * `selections` as dgb_resolve_task does. */
#ifndef DGB_RUNTIME_PLACEMENT_ADD_TASK_H
#define DGB_RUNTIME_PLACEMENT_ADD_TASK_H

#include "runtime/placement/anchors.h"
#include "runtime/placement/local_tiler.h"

/* The caller plans its worker. */
dagblas_status dgb_add_task(dgb_local_tiler *tiler, const dgb_op *ops, int64_t count,
                            const dgb_footprint *selections, dgb_position at, dgb_node **made);

/* One that runs where kept tiles lie. */
dagblas_status dgb_submit_anchored(dgb_local_tiler *tiler, const dgb_op *ops, int64_t count,
                                   const dgb_footprint *selections, dgb_anchors anchors);

#endif
