/* Following. A node follows an earlier node, and its call the other's call. A join stands for many
 * nodes and their calls, so that m nodes can follow the same n with m + n edges. */
#ifndef DGB_RUNTIME_GRAPH_JOIN_H
#define DGB_RUNTIME_GRAPH_JOIN_H

#include "runtime/graph/call.h"

/* A node that is being linked, or a join that is being made for one. */
typedef struct dgb_follower {
    dgb_vertex *among_nodes, *among_calls;
    const dgb_call *call; /* the node's, which must not come to follow itself */
    bool has_met_own_call;
} dgb_follower;

static inline dgb_follower dgb_follower_of(dgb_node *node)
{
    return (dgb_follower){&node->vertex, &node->call->vertex, node->call, false};
}

/* Those that return false have run out of memory. `earlier` may be NULL. */
static inline bool dgb_follow(dgb_follower *later, dgb_node *earlier)
{
    if (!earlier || &earlier->vertex == later->among_nodes)
        return true;
    const bool is_of_own_call = earlier->call == later->call;
    later->has_met_own_call |= is_of_own_call;
    return dgb_vertex_follow(later->among_nodes, &earlier->vertex) &&
           (is_of_own_call || earlier->is_incidental ||
            dgb_vertex_follow(later->among_calls, &earlier->call->vertex));
}

/* Follows the join that the slot holds, if it is not over yet. */
bool dgb_follow_join(dgb_follower *later, const dgb_join_slot *slot);

/* Whether the slot's join stands for all that the call needs. */
static inline bool dgb_join_serves(const dgb_join_slot *slot, const dgb_call *call)
{
    return slot->only_for_call == 0 || slot->only_for_call == call->serial;
}

/* A new join, which is to follow what it stands for, and then to be closed whatever happens.
 * Closing puts it in the slot, if one is given. It frees itself when it is over. */
bool dgb_join_open(dgb_follower *join, const dgb_call *call);
void dgb_join_close(const dgb_follower *join, dgb_join_slot *slot);

/* For a ready vertex of a join. */
void dgb_join_pass(dgb_vertex *vertex);

#endif
