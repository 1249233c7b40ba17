#include "runtime/graph/context.h"

#include <stdlib.h>

#include "runtime/graph/call.h"

static LIST_HEAD(, dagblas_context) all_contexts;

void dgb_context_set_up(dagblas_context *context)
{
    *context = (dagblas_context){.references = 1};
    TAILQ_INIT(&context->acquires);
    LIST_INSERT_HEAD(&all_contexts, context, link);
}

dagblas_context *dgb_context(dagblas_context *ctx)
{
    static dagblas_context shared;
    if (!ctx && shared.references == 0)
        dgb_context_set_up(&shared);
    return ctx ? ctx : &shared;
}

dagblas_context *dgb_context_next(dagblas_context *after)
{
    return after ? LIST_NEXT(after, link) : LIST_FIRST(&all_contexts);
}

dgb_options dgb_context_options(const dagblas_context *context)
{
    dgb_options options = context->options;
    if (!context->has_tile)
        options.tile = dgb_settings.tile;
    if (!context->has_math)
        options.math = dgb_settings.math;
    options.workers =
        dgb_workers_in_list(context->has_workers ? &context->workers : &dgb_settings.workers);
    return options;
}

void dgb_context_count(const dgb_call *call, int change)
{
    call->context->unsettled += change;
    for (dgb_sync *sync = LIST_FIRST(&call->context->syncs); sync; sync = LIST_NEXT(sync, link))
        if (call->serial <= sync->newest_serial && (sync->unsettled += change) == 0)
            dgb_wake(&sync->waiter);
}

void dgb_context_release(dagblas_context *context)
{
    if (--context->references > 0)
        return;
    LIST_REMOVE(context, link);
    free(context);
}

void dgb_contexts_forget_calls(void)
{
    for (dagblas_context *each = LIST_FIRST(&all_contexts); each; each = LIST_NEXT(each, link)) {
        each->unsettled = 0;
        LIST_INIT(&each->syncs);
        TAILQ_INIT(&each->acquires);
    }
}
