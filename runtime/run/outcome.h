/* The end of a node: what its outcome does to its call, its outputs and its successors. `failure`
 * is NULL if it went well. All of it needs the lock. */
#ifndef DGB_RUNTIME_RUN_OUTCOME_H
#define DGB_RUNTIME_RUN_OUTCOME_H

#include "runtime/graph/failure.h"
#include "runtime/graph/node.h"

void dgb_finish_node(dgb_node *node, dgb_failure *failure);
void dgb_fail_node(dgb_node *node, dagblas_status status, const char *reason);

/* The halves of dgb_finish_node, for an acquire, which goes on after its outcome is known. */
void dgb_record_outcome(dgb_node *node, dgb_failure *failure);
void dgb_let_successors_go(dgb_node *node);

#endif
