/* A call: its nodes, its outcome, and who waits for it. The program holds it as a request. */
#ifndef DGB_RUNTIME_GRAPH_CALL_H
#define DGB_RUNTIME_GRAPH_CALL_H

#include "runtime/base/lock.h"
#include "runtime/graph/context.h"
#include "runtime/graph/marks.h"

/* An operand that went through host memory, and why. */
typedef struct dgb_detour {
    const char *operand, *reason;
    struct dgb_detour *next;
} dgb_detour;

struct dagblas_request {
    dgb_vertex vertex; /* blocked by its nodes and by earlier calls; done when it is complete */
    int64_t references;
    int64_t serial; /* its place in the order of submission */
    const char *name;
    dagblas_context *context;
    dgb_options options;

    STAILQ_HEAD(, dgb_node) nodes;
    int64_t unfinished_nodes; /* an acquire's outlasts the completion */
    TAILQ_ENTRY(dagblas_request) in_unfinished;

    struct dgb_temporary *temporaries; /* they last as long as the call, and so as any mark */

    const struct dgb_fixed_arrays *fixed; /* the tiler's, while it is cutting the call; or NULL */

    /* For the log: see traffic.h. */
    int64_t bytes[DGB_DIRECTIONS];
    dgb_detour *detours; /* each from malloc */

    dgb_failure *failure;
    bool is_abandoned; /* memory ran out while it was being linked, so none of it runs */
    bool is_unreported;
    bool is_watched; /* through a request or a callback, which will report on it */
    dgb_marks marks;
    dgb_membership by_age, by_failure; /* among the unreported */

    dgb_waiter *waiter;
    /* Atomic for the thread that holds the request, which may look without the lock. */
    atomic_bool is_untaken;
    atomic_int index_in_array; /* where dagblas_wait_any last saw it */
    LIST_ENTRY(dagblas_request) in_untaken;
    void (*callback)(dagblas_status status, void *arg);
    void *callback_arg;
    dgb_job callback_job;
};

static inline bool dgb_call_is_complete(const dgb_call *call)
{
    return call->vertex.is_done;
}

/* Whether the marks of a call that has some affect the call with that serial number. */
static inline bool dgb_marks_affect(const dgb_call *marker, int64_t serial)
{
    return serial >= marker->serial &&
           (!marker->marks.is_reported || serial <= marker->marks.last_affected);
}

/* Memory for a loop's own array, or NULL if there is none. */
void *dgb_call_temporary(dgb_call *call, int64_t bytes);

/* Needs the lock. */
void dgb_call_release(dgb_call *call);

#endif
