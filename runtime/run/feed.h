/* Feeding the devices' conveyors with placed tasks, best first. All of it needs the lock. */
#ifndef DGB_RUNTIME_RUN_FEED_H
#define DGB_RUNTIME_RUN_FEED_H

#include "runtime/graph/node.h"

/* Puts the task in line for its device's conveyor. False if it is not for one. */
bool dgb_feed_offer(dgb_node *node);

/* Takes the next task out of a line whose conveyor has room, or returns NULL. If *is_leased, its
 * tiles are leased and it is to be added to the conveyor. Otherwise the conveyor cannot have it. */
dgb_node *dgb_feed_next(bool *is_leased);

/* Tells such a task what the conveyor needs to know of the graph, once its writes are noted. */
void dgb_feed_describe(dgb_node *node);

/* For a task that has left its conveyor. */
void dgb_feed_note_end(dgb_node *node);

/* Whether a task has been leased since this was last asked. If not, the next one rings the mailbox.
 */
bool dgb_feed_was_active(void);

/* For a forked child. */
void dgb_feed_forget(void);

#endif
