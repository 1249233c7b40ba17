#include "runtime/run/holds.h"

#include "runtime/graph/resolve.h"
#include "runtime/run/execute.h"
#include "runtime/run/ledger.h"

/* The drop's node holds the tiles from here on, and later calls no longer see the region as kept.
 */
dagblas_status dgb_drop(dgb_keep *keep, dagblas_request **request)
{
    dgb_call *call;
    dgb_node *node;
    DGB_TRY(dgb_call_create(keep->context, "dagblas_drop", &call));
    const dagblas_status status = dgb_call_commit(
        call, dgb_resolve_host_access(call, DGB_NODE_DROP, &keep->view, 1, &node), request);
    dgb_advance();
    DGB_TRY(status);
    dgb_keep_destroy(keep);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_drop_all(dagblas_context *context)
{
    for (dgb_keep *keep; (keep = dgb_keep_of_context(context));)
        DGB_TRY(dgb_drop(keep, NULL));
    return DAGBLAS_SUCCESS;
}

static int64_t open_acquires;

/* Its address stands for the thread, in the `arg` of the acquires that the thread has opened. */
static _Thread_local char this_thread;

const dgb_node *dgb_own_acquire_with_followers(void)
{
    for (dagblas_context *context = NULL;
         open_acquires > 0 && (context = dgb_context_next(context));)
        for (dgb_node *node = TAILQ_FIRST(&context->acquires); node;
             node = TAILQ_NEXT(node, in_context))
            if (node->arg == &this_thread && node->vertex.first_edge)
                return node;
    return NULL;
}

bool dgb_any_acquire_is_open(void)
{
    return open_acquires > 0;
}

void dgb_acquires_forget(void)
{
    open_acquires = 0;
}

void dgb_acquire_open(dgb_node *node)
{
    TAILQ_INSERT_TAIL(&node->call->context->acquires, node, in_context);
    node->arg = &this_thread;
    open_acquires++;
}

void dgb_acquire_close(dgb_node *node)
{
    TAILQ_REMOVE(&node->call->context->acquires, node, in_context);
    open_acquires--;
    dgb_end_acquire(node);
    dgb_advance();
}
