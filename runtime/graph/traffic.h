/* Which call and operand each copy is for, while DAGBLAS_LOG or a timeline wants to know.
 *
 * A running node has a claim on each of its tiles. A copy is charged to the oldest claim that
 * explains it, so a tile that several calls share counts for the first. All of it needs the lock.
 */
#ifndef DGB_RUNTIME_GRAPH_TRAFFIC_H
#define DGB_RUNTIME_GRAPH_TRAFFIC_H

#include "runtime/graph/node.h"

extern bool dgb_counts_traffic;

/* At each start, once the timeline is open. */
void dgb_traffic_open(void);

/* For the log: the operand goes through host memory instead of being used where it lies. Both
 * strings must last as long as the call. The first reason for an operand stands. */
void dgb_note_detour(dgb_call *call, const char *operand, const char *reason);

/* Logs the detours of a complete call. */
void dgb_log_detours(const dgb_call *call);

/* The next three are only for when dgb_counts_traffic is set. */

/* The deliveries that are made from now on are for this node's sake; NULL ends that. */
void dgb_traffic_note_linking(const dgb_node *node);
void dgb_traffic_note_delivery(dgb_node *delivery);

/* Before anything is copied for the node, and again whenever it is placed anew. */
void dgb_claim_tiles(dgb_node *node);

/* When a node that has claims is done. */
void dgb_release_claims(dgb_node *node);

#endif
