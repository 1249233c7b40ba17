#include "runtime/run/holds.h"

#include "runtime/graph/resolve.h"
#include "runtime/memory/region.h"
#include "runtime/run/execute.h"
#include "runtime/run/ledger.h"

/* The drop's node holds the tiles from here on, and later calls no longer see the region as kept.
 */
static dagblas_status end_keep(dgb_keep *keep, const char *name, dgb_use use,
                               dagblas_request **request)
{
    dgb_view view = keep->view;
    view.use = use;
    dgb_call *call;
    dgb_node *node;
    DGB_TRY(dgb_call_create(keep->context, name, &call));
    const dagblas_status status = dgb_call_commit(
        call, dgb_resolve_host_access(call, DGB_NODE_DROP, &view, 1, &node), request);
    dgb_advance();
    DGB_TRY(status);
    dgb_keep_destroy(keep);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_drop(dgb_keep *keep, dagblas_request **request)
{
    return end_keep(keep, "dagblas_drop", DGB_READ_WRITE, request);
}

/* To the graph it overwrites the region in host memory, for which nothing has to come home. */
dagblas_status dgb_discard(dgb_keep *keep, dagblas_request **request)
{
    return end_keep(keep, "dagblas_discard", DGB_WRITE, request);
}

dagblas_status dgb_drop_all(dagblas_context *context)
{
    for (dgb_keep *keep; (keep = dgb_keep_of_context(context));)
        DGB_TRY(dgb_drop(keep, NULL));
    return DAGBLAS_SUCCESS;
}

static dgb_key key_of_acquire(const dagblas_context *context, const dgb_view *view, int64_t serial)
{
    const dgb_rect rect = dgb_rect_of_host_view(view);
    return (dgb_key){
        {dgb_address_of(context), rect.start, rect.run, rect.pitch, rect.count, serial}};
}

static dgb_key bytes_of(const void *acquire)
{
    const dgb_node *node = acquire;
    return key_of_acquire(node->call->context, node->views, node->call->serial);
}

static dgb_sorted_set open_acquires = {bytes_of, offsetof(dgb_node, by_bytes), NULL};

/* Its address stands for the thread, in the `arg` of the acquires that the thread has opened. */
static _Thread_local char this_thread;

const dgb_node *dgb_own_acquire_with_followers(void)
{
    for (dagblas_context *context = NULL;
         open_acquires.root && (context = dgb_context_next(context));)
        for (dgb_node *node = TAILQ_FIRST(&context->acquires); node;
             node = TAILQ_NEXT(node, in_context))
            if (node->arg == &this_thread && node->vertex.first_edge)
                return node;
    return NULL;
}

bool dgb_any_acquire_is_open(void)
{
    return open_acquires.root != NULL;
}

void dgb_acquires_forget(void)
{
    open_acquires.root = NULL;
}

void dgb_acquire_open(dgb_node *node)
{
    TAILQ_INSERT_TAIL(&node->call->context->acquires, node, in_context);
    node->arg = &this_thread;
    dgb_sorted_insert(&open_acquires, node);
}

dgb_node *dgb_open_acquire_of(const dagblas_context *context, const dgb_view *view)
{
    dgb_node *node = dgb_sorted_first_from(&open_acquires, key_of_acquire(context, view, 0));
    return node && node->call->context == context && dgb_cover_same_bytes(node->views, view) ? node
                                                                                             : NULL;
}

void dgb_acquire_close(dgb_node *node)
{
    TAILQ_REMOVE(&node->call->context->acquires, node, in_context);
    dgb_sorted_remove(&open_acquires, node);
    dgb_end_acquire(node);
    dgb_advance();
}
