/* The public calls on contexts. */
#include <stdlib.h>

#include "common/math_mode.h"
#include "common/variables.h"
#include "runtime/base/log.h"
#include "runtime/memory/keep.h"
#include "runtime/run/holds.h"
#include "runtime/run/ledger.h"
#include "runtime/run/lifetime.h"
#include "runtime/run/unreported.h"
#include "runtime/run/wait.h"
#include "runtime/run/wait_check.h"
#include "runtime/starpu/choice.h"

/* ---- Waiting ---- */

/* Returns the serial number of the newest call that it waited for. */
static int64_t wait_for_earlier_calls(dagblas_context *context)
{
    dgb_sync sync = {dgb_newest_serial(), context->unsettled, DGB_WAITER, {0}};
    LIST_INSERT_HEAD(&context->syncs, &sync, link);
    while (sync.unsettled > 0)
        dgb_wait(&sync.waiter);
    LIST_REMOVE(&sync, link);
    return sync.newest_serial;
}

static bool is_settled(const void *context)
{
    return ((const dagblas_context *)context)->unsettled == 0;
}

dagblas_status dagblas_sync(dagblas_context *ctx)
{
    DGB_TRY(dgb_check_may_block(__func__));
    dgb_lock();
    dagblas_context *context = dgb_context(ctx);
    dagblas_status status = dgb_check_wait(__func__, is_settled, context);
    if (status == DAGBLAS_SUCCESS)
        status = dgb_report_first_error(context, wait_for_earlier_calls(context));
    dgb_unlock();
    return status;
}

/* ---- Life ---- */

static dagblas_status check_own_context(const dagblas_context *ctx, const char *function)
{
    if (!ctx)
        return DGB_FAIL(DAGBLAS_INVALID_CONTEXT, "%s cannot change the default context", function);
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_context_create(dagblas_context **ctx)
{
    if (!ctx)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: ctx is NULL", __func__);
    *ctx = NULL;
    DGB_TRY(dgb_lock_for_program());
    *ctx = malloc(sizeof **ctx);
    if (*ctx)
        dgb_context_set_up(*ctx);
    dgb_unlock();
    return *ctx ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

/* Host tasks and callbacks may go on submitting, so once is not always enough. */
static dagblas_status wind_up(dagblas_context *context)
{
    do {
        if (!TAILQ_EMPTY(&context->acquires))
            return DGB_FAIL(DAGBLAS_STILL_ACQUIRED,
                            "dagblas_context_destroy: the region at %p has not been released",
                            TAILQ_FIRST(&context->acquires)->views->base);
        DGB_TRY(dgb_drop_all(context));
        DGB_TRY(dgb_check_wait("dagblas_context_destroy", is_settled, context));
        wait_for_earlier_calls(context);
    } while (context->unsettled > 0 || dgb_keep_of_context(context));
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_context_destroy(dagblas_context *ctx)
{
    DGB_TRY(check_own_context(ctx, __func__));
    DGB_TRY(dgb_check_may_block(__func__));
    dgb_lock();
    dagblas_status status = wind_up(ctx);
    if (status == DAGBLAS_SUCCESS) {
        status = dgb_report_error_at_end(ctx);
        dgb_context_release(ctx);
    }
    dgb_unlock();
    return status;
}

/* ---- Options ---- */

dagblas_status dagblas_context_set_tile(dagblas_context *ctx, int64_t tile)
{
    DGB_TRY(check_own_context(ctx, __func__));
    if (tile < 0)
        return DGB_FAIL(DAGBLAS_INVALID_TILE, "%s: tile is %lld", __func__, (long long)tile);
    DGB_TRY(dgb_lock_for_program());
    ctx->options.tile = tile;
    ctx->has_tile = true;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

/* A program that picks a GPU for each rank must not fail because we have picked another. */
static void stand_in_for_ceded_gpus(dgb_worker_list *list)
{
    const uint64_t ceded = list->numbers & dgb_ceded_gpus();
    if (!ceded || dgb_settings.names_workers)
        return;
    dgb_log("the workers are in use, so this process's own GPUs stand in for opencl:%d",
            __builtin_ctzll(ceded));
    list->numbers &= ~ceded;
    list->gpus = true;
}

dagblas_status dagblas_context_set_workers(dagblas_context *ctx, const char *workers)
{
    DGB_TRY(check_own_context(ctx, __func__));
    dgb_worker_list list = {0};
    if (workers && !dgb_parse_worker_list(dgb_bare_value(dgb_text_of(workers)), &list))
        return DGB_FAIL(DAGBLAS_INVALID_WORKERS, "%s: \"%s\" is not %s", __func__, workers,
                        dgb_worker_list_syntax);
    DGB_TRY(dgb_lock_running_with(list.numbers));
    stand_in_for_ceded_gpus(&list);
    const bool is_met =
        !workers || (dgb_workers_in_list(&list) != 0 && dgb_first_absent_device(&list) < 0);
    if (is_met) {
        ctx->workers = list;
        ctx->has_workers = workers != NULL;
    } else {
        dgb_set_message("%s: \"%s\" asks for a device that is absent or not in DAGBLAS_WORKERS",
                        __func__, workers);
        dgb_add_workers_to_message();
    }
    dgb_unlock();
    return is_met ? DAGBLAS_SUCCESS : DAGBLAS_INVALID_WORKERS;
}

dagblas_status dagblas_context_set_priority(dagblas_context *ctx, int priority)
{
    DGB_TRY(check_own_context(ctx, __func__));
    DGB_TRY(dgb_lock_for_program());
    ctx->options.priority = priority;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}

dagblas_status dagblas_context_set_math_mode(dagblas_context *ctx, dagblas_math_mode mode)
{
    DGB_TRY(check_own_context(ctx, __func__));
    if (!dgb_is_math_mode(mode))
        return DGB_FAIL(DAGBLAS_INVALID_MATH_MODE, "%s: mode is %d", __func__, (int)mode);
    DGB_TRY(dgb_lock_for_program());
    ctx->options.math = mode;
    ctx->has_math = true;
    dgb_unlock();
    return DAGBLAS_SUCCESS;
}
