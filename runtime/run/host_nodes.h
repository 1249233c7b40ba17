/* Nodes that need their tiles in host memory: acquires, host tasks, exchanges, deliveries, and tile
 * tasks where StarPU has no CPU worker. All of it needs the lock. A function that returns true has
 * left the node under way: it comes back through the mailbox. */
#ifndef DGB_RUNTIME_RUN_HOST_NODES_H
#define DGB_RUNTIME_RUN_HOST_NODES_H

#include "runtime/graph/node.h"

/* Brings home the tiles that the node reads, and proceeds at once if they are all there.
 * `visits_copy` is what dgb_visits_begin returned. */
bool dgb_fetch_to_host(dgb_node *node, bool visits_copy);

/* For a node that has come back with is_fetching set. */
bool dgb_proceed_on_host(dgb_node *node);

/* Ends an acquire, now or as soon as it is granted. */
bool dgb_release_acquire(dgb_node *node);

/* For an acquire that has come back after its release. */
void dgb_finish_acquire(dgb_node *node);

#endif
