/* The public calls on regions: keep, drop and discard, acquire and release, and host tasks. */
#include <stdlib.h>

#include "codelets/own_task.h"
#include "runtime/api/begin.h"
#include "runtime/graph/borrow_check.h"
#include "runtime/graph/resolve.h"
#include "runtime/memory/region.h"
#include "runtime/placement/tile_size.h"
#include "runtime/run/execute.h"
#include "runtime/run/holds.h"
#include "runtime/run/lifetime.h"

bool dagblas_may_wait(void)
{
    if (dgb_running_body())
        return false;
    dgb_lock();
    const bool is_held = dgb_any_acquire_is_open() || dgb_any_host_task_is_running();
    dgb_unlock();
    return !is_held && !dgb_is_library_thread();
}

/* ---- Keeping ---- */

dagblas_status dagblas_keep(dagblas_context *ctx, dagblas_region region, int64_t tile)
{
    dgb_view view;
    DGB_TRY(dgb_view_of_region(__func__, &region, DAGBLAS_READ_WRITE, &view));
    if (tile < 0)
        return DGB_FAIL(DAGBLAS_INVALID_TILE, "%s: tile is %lld", __func__, (long long)tile);
    if (dgb_view_is_empty(&view))
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_lock_running());
    dagblas_context *context = dgb_context(ctx);
    const dgb_options options = dgb_context_options(context);
    const dagblas_status status =
        dgb_keep_create(context, &view, tile > 0 ? tile : dgb_kept_tile_edge(&options, &view));
    if (status == DAGBLAS_SUCCESS)
        dgb_check_borrows_at_keep(dgb_keep_overlapping(&view));
    dgb_unlock();
    return status;
}

static dagblas_status end_keep(const char *function,
                               dagblas_status (*end)(dgb_keep *, dagblas_request **),
                               dagblas_context *ctx, dagblas_region region,
                               dagblas_request **request)
{
    if (request)
        *request = NULL;
    dgb_view view;
    DGB_TRY(dgb_view_of_region(function, &region, DAGBLAS_READ_WRITE, &view));
    if (dgb_view_is_empty(&view))
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_lock_for_program());
    dgb_keep *keep = dgb_keep_overlapping(&view);
    dagblas_status status;
    if (keep && keep->context == dgb_context(ctx) && dgb_cover_same_bytes(&keep->view, &view))
        status = end(keep, request);
    else
        status = DGB_FAIL(DAGBLAS_NOT_KEPT, "%s: this context keeps no %lld x %lld region at %p",
                          function, (long long)region.rows, (long long)region.cols, region.data);
    dgb_unlock();
    return status;
}

dagblas_status dagblas_drop(dagblas_context *ctx, dagblas_region region, dagblas_request **request)
{
    return end_keep(__func__, dgb_drop, ctx, region, request);
}

dagblas_status dagblas_discard(dagblas_context *ctx, dagblas_region region,
                               dagblas_request **request)
{
    return end_keep(__func__, dgb_discard, ctx, region, request);
}

/* ---- Acquiring ---- */

dagblas_status dagblas_acquire(dagblas_context *ctx, dagblas_region region, dagblas_mode mode,
                               dagblas_request **request)
{
    if (!request)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: request is NULL", __func__);
    *request = NULL;
    dgb_view view;
    DGB_TRY(dgb_view_of_region(__func__, &region, mode, &view));
    dgb_call *call;
    dgb_node *node = NULL;
    DGB_TRY(dgb_call_begin(ctx, __func__, &call));
    const dagblas_status status = dgb_call_commit(
        call, dgb_resolve_host_access(call, DGB_NODE_ACQUIRE, &view, 1, &node), request);
    if (status == DAGBLAS_SUCCESS)
        dgb_acquire_open(node);
    dgb_advance();
    dgb_unlock();
    return status;
}

dagblas_status dagblas_release(dagblas_context *ctx, dagblas_region region)
{
    dgb_view view;
    DGB_TRY(dgb_view_of_region(__func__, &region, DAGBLAS_READ, &view));
    DGB_TRY(dgb_lock_for_program());
    dgb_node *node = dgb_open_acquire_of(dgb_context(ctx), &view);
    const bool is_found = node != NULL;
    if (is_found)
        dgb_acquire_close(node);
    dgb_unlock();
    if (!is_found)
        return DGB_FAIL(DAGBLAS_NOT_ACQUIRED,
                        "%s: this context has no open acquire of a %lld x %lld region at %p",
                        __func__, (long long)region.rows, (long long)region.cols, region.data);
    return DAGBLAS_SUCCESS;
}

/* ---- Host tasks ---- */

static dagblas_status submit_host_task(dagblas_context *ctx, int (*run)(void *arg), void *arg,
                                       int count, const dagblas_access *accesses, dgb_view *views,
                                       dagblas_request **request)
{
    static const char name[] = "dagblas_host_task";
    for (int i = 0; i < count; i++)
        DGB_TRY(dgb_view_of_region(name, &accesses[i].region, accesses[i].mode, &views[i]));
    dgb_call *call;
    dgb_node *node;
    DGB_TRY(dgb_call_begin(ctx, name, &call));
    const dagblas_status status =
        dgb_resolve_host_access(call, DGB_NODE_HOST_TASK, views, count, &node);
    if (status == DAGBLAS_SUCCESS) {
        node->run = run;
        node->arg = arg;
    }
    return dgb_call_end(call, status, request);
}

dagblas_status dagblas_host_task(dagblas_context *ctx, int (*run)(void *arg), void *arg, int count,
                                 const dagblas_access *accesses, dagblas_request **request)
{
    if (request)
        *request = NULL;
    if (count < 0)
        return DGB_FAIL(DAGBLAS_INVALID_COUNT, "%s: count is %d", __func__, count);
    if (!run || (count > 0 && !accesses))
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: %s is NULL", __func__,
                        run ? "accesses" : "run");
    dgb_view *views = malloc(((size_t)count + 1) * sizeof *views);
    if (!views)
        return DGB_FAIL_NO_MEMORY();
    const dagblas_status status = submit_host_task(ctx, run, arg, count, accesses, views, request);
    free(views);
    return status;
}
