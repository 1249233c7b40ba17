/* Getting tiles back from the conveyors, for the host or for StarPU. All of it needs the lock. */
#ifndef DGB_RUNTIME_RUN_RECALL_H
#define DGB_RUNTIME_RUN_RECALL_H

#include "codelets/conveyor/lease.h"
#include "runtime/graph/node.h"

/* Sees to it that no lease is in the way of a node that is about to run off the conveyors. If that
 * takes time it returns false, and the node is started again later. */
bool dgb_recall_tiles(dgb_node *node, bool runs_on_host);

/* Counts a task off one of its leases. */
void dgb_leave_lease(dgb_lease *lease);

/* For a lease that was posted to the mailbox. */
void dgb_lease_came_home(dgb_lease *lease);

/* Ends the leases of a tile if they are all idle, and leaves the copies to StarPU. A result that
 * lies in a bundle is sent home instead, and its lease lasts for now. */
void dgb_retire_leases(dgb_tile_data *data);

/* The same for those that have been idle on the device for that long. With 0 seconds it also drops
 * copies of tiles that other devices are still reading. */
void dgb_retire_idle_leases(int device, double seconds);

bool dgb_any_lease_is_going_home(void);

/* For a forked child. */
void dgb_recalls_forget(void);

#endif
