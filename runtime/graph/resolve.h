/* From views to nodes that access tiles. A view into a kept region takes that region's tiles; any
 * other is a tile by itself. The node joins its call even after an error, and is freed with it. */
#ifndef DGB_RUNTIME_GRAPH_RESOLVE_H
#define DGB_RUNTIME_GRAPH_RESOLVE_H

#include "runtime/graph/node.h"

/* The node has its own copy of the operations, and of a batch's arrays. Unless `around` is
 * NULL, it has for each operand that is not kept a tile with the same columns, to take its place.
 * If the operand is only written, the loop must overwrite all of that tile.
 *
 * Unless `selections` is NULL, each of them that has a count replaces an operand's addresses, and
 * is taken over. It must lie wholly inside one kept region, or outside all.
 *
 * Several operations that are no batch hold the operands of a device task, and take neither. */
dagblas_status dgb_resolve_task(dgb_call *call, const dgb_op *ops, int64_t count,
                                const dgb_view *around, const dgb_footprint *selections,
                                dgb_node **node);

dagblas_status dgb_resolve_host_access(dgb_call *call, dgb_node_kind kind, const dgb_view *views,
                                       int count, dgb_node **node);

#endif
