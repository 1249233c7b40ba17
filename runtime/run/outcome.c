#include "runtime/run/outcome.h"

#include "runtime/graph/borrow_check.h"
#include "runtime/graph/call.h"
#include "runtime/graph/marks.h"
#include "runtime/graph/order.h"
#include "runtime/graph/traffic.h"
#include "runtime/run/recall.h"
#include "runtime/run/visits.h"

void dgb_record_outcome(dgb_node *node, dgb_failure *failure)
{
    if (node->claims)
        dgb_release_claims(node);
    if (failure)
        dgb_fail_call(node->call, failure);
    if (failure && node->kind != DGB_NODE_DROP)
        dgb_mark_outputs(node);
    else if (node->is_linked)
        dgb_unmark_outputs(node);
}

void dgb_let_successors_go(dgb_node *node)
{
    if (node->has_visits)
        dgb_visits_end(node);
    if (node->is_linked)
        dgb_check_borrows_at_end(node);
    dgb_vertex_finish(&node->vertex);
    node->call->unfinished_nodes--;
}

void dgb_finish_node(dgb_node *node, dgb_failure *failure)
{
    dgb_record_outcome(node, failure);
    if (node->kind == DGB_NODE_TASK && node->is_linked)
        dgb_deliver_outputs(node);
    dgb_let_successors_go(node);
    dgb_vertex_unblock(&node->call->vertex);
}

void dgb_fail_node(dgb_node *node, dagblas_status status, const char *reason)
{
    dgb_failure *failure = dgb_failure_create(node->call, status, reason);
    dgb_finish_node(node, failure);
    dgb_failure_release(failure);
}
