/* Tasks that run where their kept tiles lie. A tile that lies nowhere yet goes to its owner, or
 * else to its berth. */
#ifndef DGB_RUNTIME_PLACEMENT_ANCHORS_H
#define DGB_RUNTIME_PLACEMENT_ANCHORS_H

#include "runtime/graph/node.h"

/* Bits of operands. The tiles of `operands` decide, and those of `peers` break a tie. */
typedef struct dgb_anchors {
    unsigned operands, peers;
} dgb_anchors;

/* Which of that many devices is the berth of the kept tile that holds the view's first element,
 * counted from 0. It depends on nothing else, so a loop may order its sums by it. -1 unless the
 * region has several tiles. */
int dgb_berth_of(const dgb_view *view, int devices);

/* The same for an operand of a resolved task, as one of those devices; or DGB_NO_WORKER. */
int dgb_berth_of_operand(const dgb_node *node, int operand, dgb_worker_set devices);

/* For a resolved task. It gives owners to the tiles that have none. */
void dgb_anchor(dgb_node *node, dgb_anchors anchors);

/* Those of the candidates that hold most of the node's anchors. */
dgb_worker_set dgb_nearest_to_anchors(const dgb_node *node, dgb_worker_set candidates);

#endif
