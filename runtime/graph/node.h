/* A node is one step of a call, with the tiles that it accesses. */
#ifndef DGB_RUNTIME_GRAPH_NODE_H
#define DGB_RUNTIME_GRAPH_NODE_H

#include "codelets/task.h"
#include "runtime/algorithms/tiler.h"
#include "runtime/base/host_pool.h"
#include "runtime/graph/vertex.h"
#include "runtime/memory/sorted_set.h"
#include "runtime/memory/tile.h"

/* A request is the program's reference to its call. */
typedef struct dagblas_request dgb_call;
typedef struct dgb_failure dgb_failure;
typedef struct dgb_node dgb_node;

/* All but the first two begin by bringing their tiles to host memory. */
typedef enum dgb_node_kind {
    DGB_NODE_TASK,
    DGB_NODE_QUICK_RETURN, /* only takes its place in the order */
    DGB_NODE_DELIVERY,     /* does nothing more */
    DGB_NODE_DROP,
    DGB_NODE_HOST_TASK,
    DGB_NODE_ACQUIRE, /* ends at its release */
    DGB_NODE_EXCHANGE /* with another process, which waits for it even if its input has failed */
} dgb_node_kind;

typedef struct dgb_access {
    dgb_node *node;
    dgb_tile *tile;
    const char *name; /* of the first operand in the tile, or NULL */
    dgb_use use;
    dgb_mask mask; /* of a write */
    bool stays;    /* a write by the context that keeps the tile, which need not go home */
    bool has_aliases, awaits_alias, is_listed;
    bool is_first_of_call;   /* to its tile */
    bool is_within_mask;     /* also in what it reads: see hollow.h */
    struct dgb_visit *visit; /* see visit.h; or NULL */
    uint64_t version;
    LIST_ENTRY(dgb_access) link; /* among the tile's readers */
} dgb_access;

struct dgb_node {
    dgb_vertex vertex;
    dgb_node_kind kind;
    dgb_call *call;
    STAILQ_ENTRY(dgb_node) in_call;
    dgb_access *accesses;
    int access_count;
    bool is_linked;
    bool is_incidental; /* a delivery of what another call wrote: it orders no calls */
    bool uses_kept_tiles;

    /* While it runs. */
    bool is_fetching;
    atomic_int fetches_left;
    dgb_job job;
    STAILQ_ENTRY(dgb_node) in_mailbox;
    dgb_node *next_parked;
    struct dgb_claim *claims; /* see traffic.h */

    /* A task. */
    dgb_task task;
    dgb_position position;
    int planned_worker, placed_worker; /* either may be DGB_NO_WORKER */
    /* Bits of the operands whose kept tiles decide where it runs, and of those that break a tie. */
    unsigned anchors, peers;
    double expected_seconds;
    bool failed_on_device;
    bool suits_conveyor; /* as far as its loop is concerned */
    bool started_early;

    /* Host access. */
    dgb_view *views;
    int view_count;
    int (*run)(void *arg);
    /* An exchange starts with the lock held, and ends by setting `result` to a status and posting
     * the node to the service. `inherited` is the status of the bytes that it reads. */
    void (*start_exchange)(dgb_node *node, dagblas_status inherited);
    void *arg;
    int result;
    bool is_granted, is_released, has_visits;
    TAILQ_ENTRY(dgb_node) in_context; /* until released */
    dgb_membership by_bytes;          /* the same */
};

static inline dgb_node *dgb_node_of_task(dgb_task *task)
{
    return (dgb_node *)((char *)task - offsetof(dgb_node, task));
}

/* Whether only the program waits for the tiles that it brings home. */
static inline bool dgb_node_is_unhurried(const dgb_node *node)
{
    return node->kind == DGB_NODE_DROP ||
           (node->kind == DGB_NODE_DELIVERY && !node->vertex.first_edge);
}

/* Adds a node to the call, with room for that many accesses and that many operations (a task) or
 * views (any other kind). It is blocked until admitted. */
dagblas_status dgb_node_create(dgb_call *call, dgb_node_kind kind, int64_t accesses, int64_t items,
                               dgb_node **node);

/* Lets it run once the nodes that it follows are done. Its call then waits for it. */
void dgb_node_admit(dgb_node *node);

/* It must have been unlinked. */
void dgb_node_free(dgb_node *node);

/* The next serial number, for a node or a join. */
int64_t dgb_node_serial(void);

/* Nodes that exist, finished ones of unfinished calls included. */
int64_t dgb_node_count(void);

/* For a forked child. */
void dgb_nodes_forget(void);

#endif
