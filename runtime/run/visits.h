/* Running the visits of a node (graph/visit.h). */
#ifndef DGB_RUNTIME_RUN_VISITS_H
#define DGB_RUNTIME_RUN_VISITS_H

#include "runtime/graph/visit.h"

/* Leases the copies of each tile that can be visited now. Returns whether any must copy
 * before the node goes on. */
bool dgb_visits_begin(dgb_node *node);

/* These two block, and run without the lock. */
void dgb_visits_copy_first(const dgb_node *node);
void dgb_visits_upload(const dgb_node *node);

/* After the first copies: ends the visits that only read. If one has failed, it cancels them all
 * and returns false. */
bool dgb_visits_arrive(dgb_node *node);

/* Whether any is still under way. */
bool dgb_has_open_visits(const dgb_node *node);

void dgb_visits_end(dgb_node *node);

#endif
