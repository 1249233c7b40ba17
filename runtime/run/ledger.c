#include "runtime/run/ledger.h"

#include <stdlib.h>

#include "runtime/graph/borrow_check.h"
#include "runtime/graph/failed_calls.h"
#include "runtime/graph/failure.h"
#include "runtime/graph/order.h"
#include "runtime/graph/trace.h"
#include "runtime/graph/traffic.h"
#include "runtime/run/untaken.h"

static TAILQ_HEAD(, dagblas_request) unfinished = TAILQ_HEAD_INITIALIZER(unfinished);
static int64_t newest_serial, callbacks_due;
static atomic_int_fast64_t completions;

int64_t dgb_completions(void)
{
    return completions;
}

int64_t dgb_newest_serial(void)
{
    return newest_serial;
}

bool dgb_any_call_is_unfinished(void)
{
    return !TAILQ_EMPTY(&unfinished);
}

bool dgb_any_callback_is_due(void)
{
    return callbacks_due > 0;
}

static void expire_marks(void)
{
    dgb_marks_expire(TAILQ_EMPTY(&unfinished) ? newest_serial + 1
                                              : TAILQ_FIRST(&unfinished)->serial);
}

static void free_nodes(dgb_call *call)
{
    while (!STAILQ_EMPTY(&call->nodes)) {
        dgb_node *node = STAILQ_FIRST(&call->nodes);
        STAILQ_REMOVE_HEAD(&call->nodes, in_call);
        dgb_unlink(node);
        dgb_node_free(node);
    }
}

/* ---- Submission ---- */

dagblas_status dgb_call_create(dagblas_context *ctx, const char *name, dgb_call **call)
{
    dgb_call *made = *call = malloc(sizeof *made);
    if (!made)
        return DGB_FAIL_NO_MEMORY();
    dagblas_context *context = dgb_context(ctx);
    *made = (dgb_call){.vertex = {.blockers = 1, .is_call = true},
                       .references = 1,
                       .serial = newest_serial + 1,
                       .name = name,
                       .context = context,
                       .options = dgb_context_options(context)};
    STAILQ_INIT(&made->nodes);
    context->references++;
    return DAGBLAS_SUCCESS;
}

/* Returns whether later calls can see any of it. Deliveries join the list, and admit themselves. */
static bool link_nodes(dgb_call *call)
{
    bool is_visible = false;
    for (dgb_node *node = STAILQ_FIRST(&call->nodes); node; node = STAILQ_NEXT(node, in_call)) {
        if (node->kind == DGB_NODE_DELIVERY)
            continue;
        dgb_check_borrows_at_submission(node);
        if (dgb_counts_traffic)
            dgb_traffic_note_linking(node);
        call->is_abandoned = call->is_abandoned || !dgb_link(node);
        is_visible |= node->is_linked;
        dgb_node_admit(node);
    }
    if (dgb_counts_traffic)
        dgb_traffic_note_linking(NULL);
    return is_visible;
}

/* The node whose linking failed may follow some others already, but no later one will follow it. So
 * its marks cannot wait for its turn. */
static void fail_abandoned(dgb_call *call)
{
    dgb_fail_call_anew(call, DAGBLAS_OUT_OF_HOST_MEMORY, NULL);
    for (dgb_node *node = STAILQ_FIRST(&call->nodes); node; node = STAILQ_NEXT(node, in_call))
        if (!node->is_linked && node->kind != DGB_NODE_DROP && node->vertex.blockers > 0)
            dgb_mark_outputs(node);
}

dagblas_status dgb_call_commit(dgb_call *call, dagblas_status status, dagblas_request **request)
{
    if (status != DAGBLAS_SUCCESS) {
        free_nodes(call);
        dgb_call_release(call);
        return status;
    }
    newest_serial = call->serial;
    TAILQ_INSERT_TAIL(&unfinished, call, in_unfinished);
    dgb_context_count(call, +1);

    /* Out of memory, a call that others already follow can only fail in its turn. One that nothing
     * follows passes through the graph unseen. */
    const bool is_visible = link_nodes(call);
    if (call->is_abandoned && is_visible)
        fail_abandoned(call);
    else if (call->is_abandoned)
        status = DGB_FAIL_NO_MEMORY();
    if (request && status == DAGBLAS_SUCCESS) {
        call->references++;
        call->is_watched = true;
        *request = call;
    }
    dgb_vertex_unblock(&call->vertex);
    return status;
}

/* ---- Completion ---- */

void dgb_call_complete(dgb_call *call)
{
    completions++;
    dgb_trace_call(call);
    TAILQ_REMOVE(&unfinished, call, in_unfinished);
    dgb_vertex_finish(&call->vertex);
    if (call->failure) {
        call->references++;
        dgb_unreported_add(call);
    }
    dgb_untaken_add(call);
    if (call->callback)
        dgb_call_back(call);
    if (call->waiter)
        dgb_wake(call->waiter);
    dgb_context_count(call, -1);
    expire_marks();
    /* No one sees the completion before the lock is free, and by then the tiles are gone. */
    dgb_call_retire_if_over(call);
}

void dgb_call_retire_if_over(dgb_call *call)
{
    if (!dgb_call_is_complete(call) || call->unfinished_nodes > 0)
        return;
    free_nodes(call);
    dgb_call_release(call);
}

void dgb_call_mark_reported(dgb_call *call)
{
    if (!call->is_unreported)
        return;
    dgb_unreported_remove(call);
    dgb_marks_report(call, newest_serial);
    expire_marks();
    dgb_call_release(call);
}

void dgb_mark_all_reported(const dgb_call *like, bool are_watched, int64_t newest)
{
    for (dgb_call *call;
         (call = dgb_oldest_unreported_with(like->context, like->failure, are_watched)) &&
         call->serial <= newest;)
        dgb_call_mark_reported(call);
}

/* The last call of a chain speaks for the earlier ones that nobody watches, if theirs is the same
 * error. */
dagblas_status dgb_call_report(dgb_call *call)
{
    if (!call->failure)
        return DAGBLAS_SUCCESS;
    dgb_mark_all_reported(call, false, call->serial - 1);
    const dagblas_status status = dgb_failure_explain(call);
    dgb_call_mark_reported(call);
    return status;
}

static void run_callback(dgb_job *job, int thread)
{
    (void)thread;
    dgb_call *call = job->owner;
    dgb_lock();
    const dagblas_status status = dgb_call_report(call);
    dgb_unlock();

    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the callback still holds its reference */
    call->callback(status, call->callback_arg);

    dgb_lock();
    callbacks_due--;
    dgb_context_count(call, -1);
    dgb_call_release(call);
    dgb_announce_change();
    dgb_unlock();
}

void dgb_call_back(dgb_call *call)
{
    callbacks_due++;
    dgb_context_count(call, +1);
    call->callback_job = (dgb_job){.run = run_callback, .owner = call};
    dgb_host_pool_add(&call->callback_job);
}

void dgb_calls_fail_after_fork(void)
{
    callbacks_due = 0;
    for (dgb_call *call; (call = TAILQ_FIRST(&unfinished));) {
        TAILQ_REMOVE(&unfinished, call, in_unfinished);
        call->vertex.is_done = true;
        dgb_untaken_add(call);
        call->waiter = NULL;
        dgb_fail_call_anew(call, DAGBLAS_START_FAILED, "it was unfinished when the process forked");
    }
}
