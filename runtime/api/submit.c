#include "runtime/api/submit.h"

#include "common/float_mode.h"
#include "runtime/algorithms/algorithms.h"
#include "runtime/api/begin.h"
#include "runtime/graph/order.h"
#include "runtime/graph/resolve.h"
#include "runtime/memory/region.h"
#include "runtime/placement/local_tiler.h"

static dagblas_status check_scalar(const char *entry, const char *name, dgb_scalar_source scalar,
                                   dagblas_status fault)
{
    const dgb_rect rect =
        dgb_rect_make(dgb_address_of(scalar.address), scalar.bytes, scalar.bytes, 1);
    if (scalar.address && scalar.bytes > 0 && dgb_is_unsettled(rect))
        return DGB_FAIL(fault, "%s: %s, at %p, is in the output of an unfinished call", entry, name,
                        scalar.address);
    return DAGBLAS_SUCCESS;
}

/* The description was made outside the lock. If a call has completed since, it may be the one that
 * wrote a scalar, and the description may have the value from before. */
static dagblas_status settle_scalars(const dgb_args *args, dgb_description *work,
                                     int64_t completions_before)
{
    DGB_TRY(check_scalar(work->name, "alpha", work->alpha, DAGBLAS_ALPHA_NOT_READY));
    DGB_TRY(check_scalar(work->name, "beta", work->beta, DAGBLAS_BETA_NOT_READY));
    if ((!work->alpha.address && !work->beta.address) || dgb_completions() == completions_before)
        return DAGBLAS_SUCCESS;
    dgb_description_free(work);
    return dgb_describe(args, work);
}

/* A call that changes nothing may still be the last of a chain, on which the program waits. */
static dagblas_status add_quick_return(dgb_call *call, const dgb_view *output)
{
    if (!output || !dgb_writes(output->use) || !output->base || dgb_view_is_empty(output) ||
        !dgb_view_is_addressable(output))
        return DAGBLAS_SUCCESS;
    dgb_view view = *output;
    view.use = DGB_READ;
    dgb_node *node;
    return dgb_resolve_host_access(call, DGB_NODE_QUICK_RETURN, &view, 1, &node);
}

static dagblas_status add_tasks(dgb_call *call, const dgb_description *work)
{
    if (work->count == 0)
        return add_quick_return(call, work->idle_output);
    for (int64_t i = 0; i < work->count; i++)
        work->ops[i].math = call->options.math;

    dgb_local_tiler tiler = dgb_local_tiler_for(call);
    const dagblas_status status = work->ops->batch > 0
                                      ? dgb_tile_batch(&tiler.methods, work->ops, work->count)
                                      : dgb_tile_operation(&tiler.methods, work->ops);
    dgb_local_tiler_free(&tiler);
    return status;
}

static dagblas_status submit(dagblas_context *ctx, const dgb_args *args, dagblas_request **request)
{
    if (request)
        *request = NULL;
    const int64_t completions_before = dgb_completions();
    dgb_description work;
    DGB_TRY(dgb_describe(args, &work));
    dgb_call *call;
    dagblas_status status = dgb_call_begin(ctx, work.name, &call);
    if (status == DAGBLAS_SUCCESS) {
        status = settle_scalars(args, &work, completions_before);
        if (status == DAGBLAS_SUCCESS)
            status = add_tasks(call, &work);
        status = dgb_call_end(call, status, request);
    }
    dgb_description_free(&work);
    return status;
}

dagblas_status dgb_submit(dagblas_context *ctx, const dgb_args *args, dagblas_request **request)
{
    dgb_float_mode callers;
    dgb_float_mode_enter(&callers);
    const dagblas_status status = submit(ctx, args, request);
    dgb_float_mode_leave(&callers);
    return status;
}
