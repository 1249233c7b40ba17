/* The order of accesses to memory.
 *
 * On one tile, a node follows the last writer, and a writer also follows the readers since. Aliases
 * meet in host memory: before a tile is used, what was written to its aliases is delivered there,
 * and a write makes the aliases' device copies stale. */
#ifndef DGB_RUNTIME_GRAPH_ORDER_H
#define DGB_RUNTIME_GRAPH_ORDER_H

#include "runtime/graph/node.h"

/* Puts the node behind all earlier accesses that conflict with it, and its call behind theirs.
 * Without memory it returns false, and later nodes will not follow this one. */
bool dgb_link(dgb_node *node);

/* Before a linked node runs: forgets device copies that a write to an alias has outdated. */
void dgb_forget_stale_copies(const dgb_node *node);
bool dgb_has_stale_copies(const dgb_node *node);

/* After a linked task has run: sends home each output that no later task will write. */
void dgb_deliver_outputs(dgb_node *node);

/* When its call is over: takes the node out of its tiles, and releases them. */
void dgb_unlink(dgb_node *node);

/* Whether the rectangle has bytes whose value is still to come from a call or a device. */
bool dgb_is_unsettled(dgb_rect rect);

#endif
