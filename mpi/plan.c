#include "mpi/plan.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "common/describe/check.h"
#include "mpi/lifetime.h"

enum { TILE_ALIGNMENT = 64 };

dgb_rank_plan *dgb_rank_plan_create(void)
{
    dgb_rank_plan *plan = calloc(1, sizeof *plan);
    if (plan)
        STAILQ_INIT(&plan->actions);
    return plan;
}

static void free_message(dgb_mpi_message *message)
{
    dgb_runs_free(&message->rows);
    dgb_runs_free(&message->cols);
    free(message);
}

void dgb_rank_plan_free(dgb_rank_plan *plan)
{
    if (!plan)
        return;
    for (dgb_action *action; (action = STAILQ_FIRST(&plan->actions)); free(action)) {
        STAILQ_REMOVE_HEAD(&plan->actions, link);
        while (action->kind != DGB_COMPUTE && !SLIST_EMPTY(&action->messages)) {
            dgb_mpi_message *message = SLIST_FIRST(&action->messages);
            SLIST_REMOVE_HEAD(&action->messages, link);
            free_message(message);
        }
    }
    tdestroy(plan->supplied, free);
    free(plan->memory);
    free(plan);
}

void dgb_rank_plan_step(dgb_rank_plan *plan, int64_t step)
{
    if (step == plan->step)
        return;
    tdestroy(plan->supplied, free);
    plan->supplied = NULL;
    plan->step = step;
    plan->filled_bytes = 0;
}

static dagblas_status add_action(dgb_rank_plan *plan, dgb_action_kind kind, dgb_action **action)
{
    *action = calloc(1, sizeof **action);
    if (!*action)
        return DGB_FAIL_NO_MEMORY();
    (*action)->kind = kind;
    (*action)->step = plan->step;
    STAILQ_INSERT_TAIL(&plan->actions, *action, link);
    plan->moves_tiles |= kind != DGB_COMPUTE;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_rank_plan_compute(dgb_rank_plan *plan, const dgb_op *op, bool is_urgent)
{
    dgb_action *action;
    DGB_TRY(add_action(plan, DGB_COMPUTE, &action));
    action->op = *op;
    action->is_urgent = is_urgent;
    return DAGBLAS_SUCCESS;
}

/* ---- Moving one rank's piece of a tile ---- */

/* The same elements with no flags, as the graph should see a copy's operand. */
static dgb_view plain(const dgb_view *view)
{
    return (dgb_view){.base = view->base,
                      .offset = view->offset,
                      .rows = view->rows,
                      .cols = view->cols,
                      .ld = view->ld,
                      .type = view->type};
}

/* What the owner has of the wanted share; *message is NULL if that is nothing. */
static dagblas_status find_piece(const dgb_view *global, int owner, dgb_share wanted,
                                 dgb_mpi_message **message)
{
    const dgb_share owned = dgb_share_of(global, owner);
    dgb_mpi_message *piece = calloc(1, sizeof *piece);
    *message = NULL;
    if (!piece)
        return DGB_FAIL_NO_MEMORY();
    const bool has_memory = dgb_runs_find(&piece->rows, owned.rows, wanted.rows, global->rows) &&
                            dgb_runs_find(&piece->cols, owned.cols, wanted.cols, global->cols);
    if (has_memory && piece->rows.count > 0 && piece->cols.count > 0)
        *message = piece;
    else
        free_message(piece);
    return has_memory ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

/* Adds the piece, if there is one, to the action, which it creates if it is NULL. */
static dagblas_status add_piece(dgb_rank_plan *plan, const dgb_view *global, dgb_share wanted,
                                int owner, int reader, dgb_action **action)
{
    const bool is_mine = owner == dgb_ranks.mine;
    const dgb_action_kind kind = owner == reader ? DGB_COPY_OWN : is_mine ? DGB_SEND : DGB_RECEIVE;
    dgb_mpi_message *message;
    DGB_TRY(find_piece(global, owner, wanted, &message));
    if (!message)
        return DAGBLAS_SUCCESS;
    if (!*action && add_action(plan, kind, action) != DAGBLAS_SUCCESS) {
        free_message(message);
        return DAGBLAS_OUT_OF_HOST_MEMORY;
    }
    message->peer = is_mine ? reader : owner;
    SLIST_INSERT_HEAD(&(*action)->messages, message, link);
    if (is_mine) {
        const dgb_view local = dgb_local_view(global, owner);
        (*action)->source = plain(&local);
    }
    return DAGBLAS_SUCCESS;
}

/* ---- This rank's own inputs ---- */

/* Whether the owned indices include the wanted ones, side by side from *first on. */
static dagblas_status find_in_place(dgb_stripes owned, dgb_stripes wanted, int64_t extent,
                                    int64_t *first)
{
    dgb_runs runs;
    if (!dgb_runs_find(&runs, owned, wanted, extent))
        return DGB_FAIL_NO_MEMORY();
    const bool is_in_place = runs.count == 1 && runs.total == dgb_stripes_below(wanted, extent);
    *first = is_in_place ? runs.place[DGB_SOURCE][0] : -1;
    dgb_runs_free(&runs);
    return DAGBLAS_SUCCESS;
}

static dagblas_status give_room(dgb_rank_plan *plan, dgb_view *tile)
{
    const int64_t size = dgb_size_of(tile->type);
    const int64_t bytes = dgb_saturated_product(tile->rows * tile->cols, size);
    if (bytes > DGB_MAX_BYTES - plan->filled_bytes)
        return DGB_FAIL_NO_MEMORY();
    tile->offset = plan->filled_bytes / size;
    plan->filled_bytes += dgb_ceil_div(bytes, TILE_ALIGNMENT) * TILE_ALIGNMENT;
    plan->buffer_bytes = dgb_max(plan->buffer_bytes, plan->filled_bytes);
    return DAGBLAS_SUCCESS;
}

static dagblas_status assemble(dgb_rank_plan *plan, const dgb_view *global, dgb_share wanted,
                               dgb_view *tile)
{
    const int me = dgb_ranks.mine;
    dgb_action *receive = NULL, *copy = NULL;
    DGB_TRY(give_room(plan, tile));
    for (int owner = 0; owner < dgb_ranks_of(global); owner++)
        if (owner != me)
            DGB_TRY(add_piece(plan, global, wanted, owner, me, &receive));
    DGB_TRY(add_piece(plan, global, wanted, me, me, &copy));
    if (receive)
        receive->target = plain(tile);
    if (copy) {
        copy->target = plain(tile);
        copy->completes_tile = receive != NULL;
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status obtain(dgb_rank_plan *plan, const dgb_view *global, dgb_share wanted,
                             dgb_view *tile)
{
    const dgb_share owned = dgb_share_of(global, dgb_ranks.mine);
    int64_t row, col;
    DGB_TRY(find_in_place(owned.rows, wanted.rows, global->rows, &row));
    DGB_TRY(find_in_place(owned.cols, wanted.cols, global->cols, &col));
    if (row < 0 || col < 0)
        return assemble(plan, global, wanted, tile);
    const dgb_view local = dgb_local_view(global, dgb_ranks.mine);
    tile->base = local.base;
    tile->offset = local.offset + row + col * local.ld;
    tile->ld = local.ld;
    return DAGBLAS_SUCCESS;
}

/* ---- Once for each tile and rank. No loop writes a tile after it has read it as an input. ---- */

typedef struct supply {
    struct {
        const void *matrix;
        int64_t offset, rows, cols, rank;
        dgb_share wanted;
    } key;
    dgb_view tile;
} supply;

static int compare_supplies(const void *a, const void *b)
{
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): no padding
     */
    return memcmp(&((const supply *)a)->key, &((const supply *)b)->key, sizeof((supply *)0)->key);
}

dagblas_status dgb_rank_plan_supply(dgb_rank_plan *plan, const dgb_view *global, dgb_share wanted,
                                    int rank, dgb_view *tile)
{
    supply *fresh = malloc(sizeof *fresh);
    if (!fresh)
        return DGB_FAIL_NO_MEMORY();
    *tile = dgb_packed_view(global, wanted);
    *fresh =
        (supply){{global->base, global->offset, global->rows, global->cols, rank, wanted}, *tile};
    supply *const *found = tsearch(fresh, &plan->supplied, compare_supplies);
    if (!found || *found != fresh)
        free(fresh);
    else if (rank == dgb_ranks.mine)
        DGB_TRY(obtain(plan, global, wanted, &fresh->tile));
    else
        DGB_TRY(add_piece(plan, global, wanted, dgb_ranks.mine, rank, &(dgb_action *){NULL}));
    if (!found)
        return DGB_FAIL_NO_MEMORY();
    tile->base = (*found)->tile.base;
    tile->offset = (*found)->tile.offset;
    tile->ld = (*found)->tile.ld;
    return DAGBLAS_SUCCESS;
}
