#include "mpi/plan.h"

#include <stdlib.h>

#include "common/describe/check.h"
#include "mpi/holding.h"

enum { ARRAY_ALIGNMENT = 64 };

dgb_rank_plan *dgb_rank_plan_create(const dgb_team *team)
{
    dgb_rank_plan *plan = calloc(1, sizeof *plan);
    if (plan) {
        plan->team = team;
        STAILQ_INIT(&plan->actions);
    }
    return plan;
}

static void free_portion(dgb_portion *portion)
{
    dgb_runs_free(&portion->rows);
    dgb_runs_free(&portion->cols);
    free(portion);
}

void dgb_rank_plan_free(dgb_rank_plan *plan)
{
    if (!plan)
        return;
    for (dgb_action *action; (action = STAILQ_FIRST(&plan->actions)); free(action)) {
        STAILQ_REMOVE_HEAD(&plan->actions, link);
        for (dgb_mpi_message *message;
             action->kind != DGB_COMPUTE && (message = SLIST_FIRST(&action->messages));
             free(message))
            SLIST_REMOVE_HEAD(&action->messages, link);
    }
    for (dgb_scratch *scratch; (scratch = SLIST_FIRST(&plan->scratch)); free(scratch))
        SLIST_REMOVE_HEAD(&plan->scratch, link);
    for (dgb_portion *portion; (portion = SLIST_FIRST(&plan->portions)); free_portion(portion))
        SLIST_REMOVE_HEAD(&plan->portions, link);
    for (dgb_holding *holding; (holding = SLIST_FIRST(&plan->holdings)); free(holding))
        SLIST_REMOVE_HEAD(&plan->holdings, link);
    free(plan->own_memory);
    free(plan);
}

/* ---- Views ---- */

dgb_view dgb_view_like(const dgb_view *model, const dgb_view *array)
{
    dgb_view view = *model;
    view.base = array->base;
    view.offset = array->offset;
    view.rows = array->rows;
    view.cols = array->cols;
    view.ld = array->ld;
    view.is_temporary = array->is_temporary;
    return view;
}

dgb_view dgb_plain_view(const dgb_view *view, dgb_use use)
{
    return dgb_view_like(&(dgb_view){.type = view->type, .use = use}, view);
}

/* ---- Actions ---- */

static dagblas_status add_action(dgb_rank_plan *plan, dgb_action_kind kind, dgb_action **action)
{
    *action = calloc(1, sizeof **action);
    if (!*action)
        return DGB_FAIL_NO_MEMORY();
    (*action)->kind = kind;
    STAILQ_INSERT_TAIL(&plan->actions, *action, link);
    plan->needs_buffers |= kind != DGB_COMPUTE;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_rank_compute(dgb_rank_plan *plan, const dgb_op *op, bool is_urgent)
{
    dgb_action *action;
    DGB_TRY(add_action(plan, DGB_COMPUTE, &action));
    action->op = *op;
    action->is_urgent = is_urgent;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_rank_add(dgb_rank_plan *plan, dgb_action_kind kind, const dgb_view *source,
                            const dgb_view *target, dgb_action **action)
{
    DGB_TRY(add_action(plan, kind, action));
    if (source)
        (*action)->source = dgb_plain_view(source, DGB_READ);
    if (target)
        (*action)->target = dgb_plain_view(target, DGB_WRITE);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_rank_add_message(dgb_rank_plan *plan, dgb_action_kind kind, int peer,
                                    const dgb_view *array, const dgb_portion *portion,
                                    dgb_action **action)
{
    const bool sends = kind == DGB_SEND;
    if (!*action)
        DGB_TRY(dgb_rank_add(plan, kind, sends ? array : NULL, sends ? NULL : array, action));
    dgb_mpi_message *message = calloc(1, sizeof *message);
    if (!message)
        return DGB_FAIL_NO_MEMORY();
    message->team = plan->team;
    message->peer = peer;
    message->end = sends ? DGB_SOURCE : DGB_TARGET;
    message->portion = portion;
    message->array = sends ? &(*action)->source : &(*action)->target;
    SLIST_INSERT_HEAD(&(*action)->messages, message, link);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_rank_find_portion(dgb_rank_plan *plan, const dgb_view *global, dgb_share source,
                                     dgb_share target, bool are_adjacent,
                                     const dgb_portion **portion)
{
    dgb_portion *found = calloc(1, sizeof *found);
    *portion = NULL;
    if (!found)
        return DGB_FAIL_NO_MEMORY();
    const bool has_memory =
        dgb_runs_find(&found->rows, source.rows, target.rows, global->rows, are_adjacent) &&
        (found->rows.count == 0 ||
         dgb_runs_find(&found->cols, source.cols, target.cols, global->cols, are_adjacent));
    if (has_memory && found->rows.count > 0 && found->cols.count > 0) {
        SLIST_INSERT_HEAD(&plan->portions, found, link);
        *portion = found;
    } else {
        free_portion(found);
    }
    return has_memory ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

/* ---- Scratch ---- */

dagblas_status dgb_rank_take(dgb_rank_plan *plan, dgb_pool pool, dgb_view *view)
{
    const int64_t bytes = dgb_saturated_product(view->rows * view->cols, dgb_size_of(view->type));
    int64_t *filled = &plan->filled_bytes[pool];
    dgb_scratch *scratch = bytes <= DGB_MAX_BYTES / 8 - *filled ? malloc(sizeof *scratch) : NULL;
    if (!scratch)
        return DGB_FAIL_NO_MEMORY();
    view->base = scratch;
    view->offset = 0;
    view->ld = view->rows;
    view->is_temporary = true;
    *scratch = (dgb_scratch){dgb_plain_view(view, DGB_WRITE), pool, plan->step, *filled, {NULL}};
    SLIST_INSERT_HEAD(&plan->scratch, scratch, link);
    *filled += dgb_ceil_div(bytes, ARRAY_ALIGNMENT) * ARRAY_ALIGNMENT;
    plan->pool_bytes[pool] = dgb_max(plan->pool_bytes[pool], *filled);
    plan->needs_buffers = true;
    return DAGBLAS_SUCCESS;
}

/* Otherwise an array would come home before another took its place, and fill the device till then.
 */
dagblas_status dgb_rank_release(dgb_rank_plan *plan, bool is_last_step)
{
    for (const dgb_scratch *it = SLIST_FIRST(&plan->scratch);
         it && plan->on_devices && (is_last_step || it->step == plan->step);
         it = SLIST_NEXT(it, link))
        if (it->pool == DGB_FOR_THE_CALL ? is_last_step : it->step == plan->step)
            DGB_TRY(dgb_rank_add(plan, DGB_RELEASE, NULL, &it->whole, &(dgb_action *){NULL}));
    plan->step++;
    plan->filled_bytes[DGB_FOR_MESSAGES] = plan->filled_bytes[DGB_FOR_TILES] = 0;
    return DAGBLAS_SUCCESS;
}
