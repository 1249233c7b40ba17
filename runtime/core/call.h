/* A call, from its submission to its completion and the report of its status. */
#ifndef DGB_RUNTIME_CORE_CALL_H
#define DGB_RUNTIME_CORE_CALL_H

#include "runtime/core/context.h"
#include "runtime/core/lock.h"
#include "runtime/memory/marks.h"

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

    dgb_failure *failure;
    bool is_abandoned; /* memory ran out while it was being linked, so none of it runs */
    bool is_unreported;
    bool is_watched; /* through a request or a callback, which will report on it */
    dgb_marks marks;
    TAILQ_ENTRY(dagblas_request) in_unreported;

    dgb_waiter *waiter;
    void (*callback)(dagblas_status status, void *arg);
    void *callback_arg;
    dgb_job callback_job;
};

/* Starts the runtime if need be, takes the lock and makes a call for nodes to be added to. After a
 * success, dgb_call_end must follow. */
dagblas_status dgb_call_begin(dagblas_context *ctx, const char *name, dgb_call **call);

/* dgb_call_commit, and then gives up the lock. */
dagblas_status dgb_call_end(dgb_call *call, dagblas_status status, dagblas_request **request);

/* How many calls have completed so far. */
int64_t dgb_completions(void);

/* The rest need the lock. */

dagblas_status dgb_call_create(dagblas_context *ctx, const char *name, dgb_call **call);

/* Submits the call if `status` is a success. If it returns an error, nothing has changed. */
dagblas_status dgb_call_commit(dgb_call *call, dagblas_status status, dagblas_request **request);

static inline bool dgb_call_is_complete(const dgb_call *call)
{
    return call->vertex.is_done;
}

/* For a call that nothing blocks any more. */
void dgb_call_complete(dgb_call *call);

/* Frees its nodes if it is complete and they have all finished. The call may go with them. */
void dgb_call_retire_if_over(dgb_call *call);

/* Queues the callback of a complete call. */
void dgb_call_back(dgb_call *call);

/* The status of a complete call; an error becomes this thread's last, and counts as reported. */
dagblas_status dgb_call_report(dgb_call *call);
void dgb_call_mark_reported(dgb_call *call);

void dgb_call_release(dgb_call *call);

int64_t dgb_newest_serial(void);
bool dgb_any_call_is_unfinished(void);
bool dgb_any_callback_is_due(void);

/* For a forked child, in which the parent's unfinished calls fail. */
void dgb_calls_fail_after_fork(void);

#endif
