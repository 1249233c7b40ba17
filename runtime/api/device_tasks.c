/* The public calls for device tasks. */
#include <string.h>

#include "codelets/own_kernels.h"
#include "common/float_mode.h"
#include "runtime/api/begin.h"
#include "runtime/memory/region.h"
#include "runtime/placement/own_loop.h"

/* ---- The regions ---- */

static dagblas_status take_regions(const char *function, const dagblas_access *accesses,
                                   dgb_own_loop *loop)
{
    static const char *const names[DAGBLAS_MOST_REGIONS] = {
        "region 0",  "region 1",  "region 2",  "region 3", "region 4",  "region 5",
        "region 6",  "region 7",  "region 8",  "region 9", "region 10", "region 11",
        "region 12", "region 13", "region 14", "region 15"};
    for (int i = 0; i < loop->count; i++) {
        dgb_view *view = &loop->views[i];
        DGB_TRY(dgb_view_of_region(function, &accesses[i].region, accesses[i].mode, view));
        view->name = names[i];
        view->transposed = accesses[i].region.layout == DAGBLAS_ROW_MAJOR;
    }
    return DAGBLAS_SUCCESS;
}

static bool is_vector(const dgb_view *view)
{
    return view->rows == 1 || view->cols == 1;
}

/* Then element (i, j) of one is element (i, j) of the other, wherever they lie. */
static bool are_the_same(const dgb_view *a, const dgb_view *b)
{
    return a->type == b->type && a->rows == b->rows && a->cols == b->cols &&
           a->transposed == b->transposed && dgb_cover_same_bytes(a, b);
}

/* Regions that overlap would be separate copies on a device. */
static dagblas_status check_overlaps(const char *function, const dgb_own_loop *loop)
{
    for (const dgb_view *a = loop->views; a < loop->views + loop->count; a++)
        for (const dgb_view *b = loop->views; b < a; b++) {
            if (!dgb_writes(a->use | b->use) || dgb_view_is_empty(a) || dgb_view_is_empty(b))
                continue;
            const dgb_rect left = dgb_rect_of_host_view(a), right = dgb_rect_of_host_view(b);
            if (dgb_rects_overlap(&left, &right) && !are_the_same(a, b))
                return DGB_FAIL(DAGBLAS_INVALID_REGION,
                                "%s: %s overlaps %s, and one of them is written", function, a->name,
                                b->name);
        }
    return DAGBLAS_SUCCESS;
}

/* The first output, or else the largest input. If the lead is empty, there is nothing to do. */
static int lead_of(const dgb_own_loop *loop)
{
    int largest = 0;
    for (int i = 0; i < loop->count; i++) {
        const dgb_view *view = &loop->views[i], *best = &loop->views[largest];
        if (dgb_writes(view->use) && (loop->is_tiled || !dgb_view_is_empty(view)))
            return i;
        if (view->rows * view->cols > best->rows * best->cols)
            largest = i;
    }
    for (int i = 0; i < loop->count && loop->is_tiled; i++)
        if (dgb_view_is_empty(&loop->views[i]))
            return i;
    return largest;
}

static dagblas_status check_shapes(const char *function, const dgb_own_loop *loop,
                                   const dagblas_access *accesses)
{
    const dgb_view *lead = &loop->views[loop->lead];
    for (int i = 0; i < loop->count; i++) {
        const dgb_view *view = &loop->views[i];
        const int64_t height = dgb_view_height(view), width = dgb_view_width(view);
        const bool may_repeat = !dgb_writes(view->use);
        if ((height == dgb_view_height(lead) || (may_repeat && height == 1)) &&
            (width == dgb_view_width(lead) || (may_repeat && width == 1)))
            continue;
        const dagblas_region *odd = &accesses[i].region, *usual = &accesses[loop->lead].region;
        return DGB_FAIL(DAGBLAS_INVALID_REGION, "%s: %s is %lld x %lld, but %s is %lld x %lld",
                        function, view->name, (long long)odd->rows, (long long)odd->cols,
                        lead->name, (long long)usual->rows, (long long)usual->cols);
    }
    return DAGBLAS_SUCCESS;
}

/* A vector is stored as a row or a column by its increment, so vectors alone all count as columns.
 * Matrices are turned so that the lead is cut as the routines would cut it. */
static void align_for_cutting(dgb_own_loop *loop)
{
    bool are_vectors = true;
    for (int i = 0; i < loop->count; i++)
        are_vectors &= is_vector(&loop->views[i]);
    const bool turns = loop->views[loop->lead].transposed;
    for (dgb_view *view = loop->views; view < loop->views + loop->count; view++)
        view->transposed = are_vectors ? view->cols != 1 : view->transposed != turns;
}

static dagblas_status describe(const char *function, const dagblas_access *accesses,
                               dgb_own_loop *loop)
{
    DGB_TRY(take_regions(function, accesses, loop));
    loop->lead = lead_of(loop);
    align_for_cutting(loop);
    DGB_TRY(check_overlaps(function, loop));
    if (loop->is_tiled)
        DGB_TRY(check_shapes(function, loop, accesses));
    for (dgb_view *view = loop->views; view < loop->views + loop->count; view++)
        if (dgb_view_is_empty(view))
            view->use = DGB_UNUSED;
    return DAGBLAS_SUCCESS;
}

/* ---- The bodies ---- */

static dagblas_status check_arguments(const char *function, const dagblas_bodies *bodies, int count,
                                      const dagblas_access *accesses)
{
    if (count < 1 || count > DAGBLAS_MOST_REGIONS)
        return DGB_FAIL(DAGBLAS_INVALID_COUNT, "%s: count is %d, and must be from 1 to %d",
                        function, count, DAGBLAS_MOST_REGIONS);
    if (!bodies || !accesses)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: %s is NULL", function,
                        bodies ? "accesses" : "bodies");
    if (!bodies->on_device)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: on_device is NULL", function);
    if (bodies->arg_bytes > 0 && !bodies->arg)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: arg is NULL, but arg_bytes is %zu", function,
                        bodies->arg_bytes);
    if (bodies->arg_bytes > INT64_MAX / 4)
        return DGB_FAIL(DAGBLAS_TOO_LARGE, "%s: arg_bytes is %zu", function, bodies->arg_bytes);
    return DAGBLAS_SUCCESS;
}

/* The name goes into JSON and Graphviz files. */
static void copy_name(char copy[DGB_OWN_NAME_BYTES], const char *name)
{
    for (int i = 0; i < DGB_OWN_NAME_BYTES - 1 && name[i]; i++) {
        const unsigned char c = (unsigned char)name[i];
        copy[i] = (char)(c < ' ' || c > '~' || c == '"' || c == '\\' ? '_' : c);
    }
}

/* It lasts as long as the call. NULL without memory. */
static dgb_own_work *copy_of(dgb_call *call, const dagblas_bodies *bodies, int count,
                             const dagblas_access *accesses)
{
    dgb_own_work *own = dgb_call_temporary(call, (int64_t)(sizeof *own + bodies->arg_bytes));
    if (!own)
        return NULL;
    *own = (dgb_own_work){.on_device = bodies->on_device,
                          .on_cpu = bodies->on_cpu,
                          .arg = bodies->arg,
                          .count = count};
    if (bodies->arg_bytes > 0)
        own->arg = memcpy(own->copy_of_arg, bodies->arg, bodies->arg_bytes);
    copy_name(own->name, bodies->name ? bodies->name : "the task");
    for (int i = 0; i < count; i++) {
        const dagblas_region *region = &accesses[i].region;
        own->regions[i] =
            (struct dgb_own_region){.is_row_major = region->layout == DAGBLAS_ROW_MAJOR,
                                    .rows = region->rows,
                                    .cols = region->cols};
    }
    return own;
}

/* ---- Submission ---- */

static dagblas_status submit(const char *function, bool is_tiled, dagblas_context *ctx,
                             const dagblas_bodies *bodies, int count,
                             const dagblas_access *accesses, dagblas_request **request)
{
    if (request)
        *request = NULL;
    DGB_TRY(check_arguments(function, bodies, count, accesses));
    dgb_own_loop loop = {.count = count, .is_tiled = is_tiled};
    DGB_TRY(describe(function, accesses, &loop));
    dgb_call *call;
    DGB_TRY(dgb_call_begin(ctx, function, &call));
    dgb_float_mode callers;
    dgb_float_mode_enter(&callers);
    dgb_own_work *own = copy_of(call, bodies, count, accesses);
    dagblas_status status = own ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
    if (own)
        status = dgb_add_own_tasks(call, own, &loop);
    status = dgb_call_end(call, status, request);
    dgb_float_mode_leave(&callers);
    return status;
}

dagblas_status dagblas_device_task(dagblas_context *ctx, const dagblas_bodies *bodies, int count,
                                   const dagblas_access *accesses, dagblas_request **request)
{
    return submit(__func__, false, ctx, bodies, count, accesses, request);
}

dagblas_status dagblas_device_task_tiled(dagblas_context *ctx, const dagblas_bodies *bodies,
                                         int count, const dagblas_access *accesses,
                                         dagblas_request **request)
{
    return submit(__func__, true, ctx, bodies, count, accesses, request);
}

/* ---- Inside a body ---- */

dagblas_status dagblas_task_kernel(const dagblas_task *task, const char *source,
                                   const char *options, const char *name, cl_kernel *kernel)
{
    if (kernel)
        *kernel = NULL;
    if (!task || !source || !name || !kernel)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: task, source, name or kernel is NULL",
                        __func__);
    const dagblas_task *running = dgb_running_body();
    if (!running || !running->queue)
        return DGB_FAIL(DAGBLAS_NO_DEVICE, "%s: this thread is not running a device's body",
                        __func__);
    return dgb_own_kernel(&dgb_workers[running->worker], source, options ? options : "", name,
                          kernel);
}
