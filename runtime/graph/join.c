#include "runtime/graph/join.h"

#include <stdlib.h>

#include "runtime/graph/trace.h"

typedef struct dgb_join {
    dgb_join_slot *slot; /* first, as dgb_join_slot asks */
    dgb_vertex among_nodes, among_calls;
} dgb_join;

static dgb_join *join_of(dgb_vertex *vertex)
{
    return (dgb_join *)((char *)vertex - (vertex->is_call ? offsetof(dgb_join, among_calls)
                                                          : offsetof(dgb_join, among_nodes)));
}

bool dgb_follow_join(dgb_follower *later, const dgb_join_slot *slot)
{
    dgb_join *join = (dgb_join *)slot->join;
    later->has_met_own_call |= slot->only_for_call != 0;
    return !join || (dgb_vertex_follow(later->among_nodes, &join->among_nodes) &&
                     dgb_vertex_follow(later->among_calls, &join->among_calls));
}

bool dgb_join_open(dgb_follower *join, const dgb_call *call)
{
    dgb_join *made = malloc(sizeof *made);
    if (!made)
        return false;
    *made = (dgb_join){.among_nodes = {.blockers = 1, .serial = dgb_node_serial(), .is_join = true},
                       .among_calls = {.blockers = 1, .is_call = true, .is_join = true}};
    *join = (dgb_follower){&made->among_nodes, &made->among_calls, call, false};
    dgb_trace_join(&made->among_nodes);
    return true;
}

static void free_if_over(dgb_join *join)
{
    if (!join->among_nodes.is_done || !join->among_calls.is_done)
        return;
    if (join->slot)
        dgb_join_slot_empty(join->slot);
    free(join);
}

void dgb_join_close(const dgb_follower *join, dgb_join_slot *slot)
{
    dgb_join *made = join_of(join->among_nodes);
    if (slot) {
        dgb_join_slot_empty(slot);
        *slot = (dgb_join_slot){&made->slot, join->has_met_own_call ? join->call->serial : 0};
        made->slot = slot;
    }
    /* Nothing follows it yet, so it need not go through the queue. */
    made->among_nodes.is_done = --made->among_nodes.blockers == 0;
    made->among_calls.is_done = --made->among_calls.blockers == 0;
    free_if_over(made);
}

void dgb_join_pass(dgb_vertex *vertex)
{
    dgb_vertex_finish(vertex);
    free_if_over(join_of(vertex));
}
