#include "mpi/holding.h"

#include <stdlib.h>

#include "runtime/api/gateway.h"

dagblas_status dgb_holding_create(const dgb_rank_plan *plan, const dgb_view *block,
                                  dgb_holding **holding)
{
    const int ranks = plan->team->count;
    *holding = malloc(sizeof **holding + (size_t)ranks * sizeof(dgb_share));
    if (!*holding)
        return DGB_FAIL_NO_MEMORY();
    **holding = (dgb_holding){.block = *block};
    for (int rank = 0; rank < ranks; rank++)
        (*holding)->shares[rank] = DGB_NO_SHARE;
    return DAGBLAS_SUCCESS;
}

/* An output is on the devices. An input is packed at home, unless it is kept and newer there. */
static void choose_where_to_read(const dgb_rank_plan *plan, dgb_holding *owners)
{
    const dgb_view *local = &owners->local;
    if (!plan->on_devices || !dgb_has_elements(local) ||
        dgb_find_in_fixed(&plan->outputs, local).array)
        return;
    owners->stays_off_devices = !dgb_runtime()->is_kept(local);
    owners->is_packed_on_host =
        owners->stays_off_devices || !dgb_runtime()->is_unsettled(dgb_rect_of_host_view(local));
}

/* The block where it lies. */
static dagblas_status create_owners(dgb_rank_plan *plan, const dgb_view *block,
                                    dgb_holding **holding)
{
    DGB_TRY(dgb_holding_create(plan, block, holding));
    for (int rank = 0; rank < dgb_ranks_of(block); rank++)
        (*holding)->shares[rank] = dgb_share_of(block, rank);
    (*holding)->local = dgb_local_view(block, plan->team->mine);
    (*holding)->is_of_owners = true;
    choose_where_to_read(plan, *holding);
    return DAGBLAS_SUCCESS;
}

/* ---- Choosing a source ---- */

static bool is_same_block(const dgb_view *a, const dgb_view *b)
{
    return a->base == b->base && a->offset == b->offset && a->rows == b->rows && a->cols == b->cols;
}

static bool includes(dgb_share share, dgb_share part)
{
    return dgb_stripes_include(share.rows, part.rows) && dgb_stripes_include(share.cols, part.cols);
}

static bool serves_every_rank(const dgb_rank_plan *plan, const dgb_holding *source,
                              const dgb_holding *wanted)
{
    for (int rank = 0; rank < plan->team->count; rank++)
        if (!dgb_share_is_empty(&wanted->block, wanted->shares[rank]) &&
            !includes(source->shares[rank], wanted->shares[rank]))
            return false;
    return true;
}

/* The newest holding that spares all messages; or else the block's value: a holding that was
 * written, or the owners'; or NULL. */
static dgb_holding *find_source(const dgb_rank_plan *plan, const dgb_holding *wanted,
                                bool *is_at_hand)
{
    for (dgb_holding *it = SLIST_FIRST(&plan->holdings); it; it = SLIST_NEXT(it, link)) {
        if (it == wanted || !is_same_block(&it->block, &wanted->block))
            continue;
        *is_at_hand = serves_every_rank(plan, it, wanted);
        if (*is_at_hand || it->is_written || it->is_of_owners)
            return it;
    }
    return NULL;
}

/* ---- Moving portions ---- */

typedef struct move {
    dgb_rank_plan *plan;
    dgb_holding *from, *to;
    dgb_blend blend;
    bool is_at_hand; /* each rank takes only from itself */
    bool is_urgent;
} move;

static dagblas_status find_portion(const move *it, int sender, int receiver,
                                   const dgb_portion **portion)
{
    *portion = NULL;
    if (it->is_at_hand && sender != receiver)
        return DAGBLAS_SUCCESS;
    return dgb_rank_find_portion(it->plan, &it->to->block, it->from->shares[sender],
                                 it->to->shares[receiver], it->blend.part != DGB_WHOLE, portion);
}

static bool is_all_of(const dgb_portion *portion, const dgb_view *array)
{
    return portion->rows.total == array->rows && portion->cols.total == array->cols;
}

static dagblas_status take_message(const move *it, const dgb_portion *portion, dgb_view *array)
{
    *array = (dgb_view){
        .rows = portion->rows.total, .cols = portion->cols.total, .type = it->to->block.type};
    return dgb_rank_take(it->plan, DGB_FOR_MESSAGES, array);
}

/* This rank's portion for the reader, in page-locked memory. */
static dagblas_status pack(const move *it, int reader, const dgb_portion *portion, dgb_view *array)
{
    dgb_holding *from = it->from;
    const dgb_share wanted =
        is_all_of(portion, &from->local) ? DGB_EVERYTHING : it->to->shares[reader];
    for (int i = 0; i < dgb_min(from->pack_count, DGB_REMEMBERED_PACKS); i++) {
        *array = from->packs[i].array;
        if (includes(from->packs[i].wanted, wanted) && is_all_of(portion, array))
            return DAGBLAS_SUCCESS;
    }
    DGB_TRY(take_message(it, portion, array));
    from->packs[from->pack_count++ % DGB_REMEMBERED_PACKS] = (struct dgb_pack){wanted, *array};
    if (!from->is_packed_on_host)
        DGB_TRY(dgb_rank_fill(it->plan, array, 0, true));
    return dgb_rank_copy(it->plan,
                         &(dgb_portion_copy){portion, from->local, *array, DGB_SOURCE,
                                             DGB_PACKED_END, .is_urgent = true,
                                             .reads_host_memory = from->is_packed_on_host});
}

/* Ranks begin with different readers, so that no one is sent to by all at once. */
static dagblas_status send_portions(const move *it)
{
    const dgb_team *team = it->plan->team;
    for (int ahead = 1; ahead < team->count; ahead++) {
        const int reader = (team->mine + ahead) % team->count;
        const dgb_portion *portion;
        DGB_TRY(find_portion(it, team->mine, reader, &portion));
        if (!portion)
            continue;
        dgb_view array = it->from->local;
        if (it->plan->on_devices)
            DGB_TRY(pack(it, reader, portion, &array));
        DGB_TRY(dgb_rank_add_message(it->plan, DGB_SEND, reader, &array,
                                     it->plan->on_devices ? NULL : portion, &(dgb_action *){NULL}));
    }
    return DAGBLAS_SUCCESS;
}

/* Makes the sender's portion the source of a copy to this rank's share. */
static dagblas_status obtain(const move *it, int sender, dgb_portion_copy *copy)
{
    const int me = it->plan->team->mine;
    *copy = (dgb_portion_copy){.source = it->from->local,
                               .target = it->to->local,
                               .from = DGB_SOURCE,
                               .to = DGB_TARGET,
                               .blend = it->blend,
                               .is_urgent = it->is_urgent};
    DGB_TRY(find_portion(it, sender, me, &copy->portion));
    if (!copy->portion || (sender == me && !it->from->stays_off_devices))
        return DAGBLAS_SUCCESS;
    copy->from = DGB_PACKED_END;
    if (sender == me)
        return pack(it, me, copy->portion, &copy->source);
    DGB_TRY(take_message(it, copy->portion, &copy->source));
    return dgb_rank_add_message(it->plan, DGB_RECEIVE, sender, &copy->source, NULL,
                                &(dgb_action *){NULL});
}

/* ---- Fetching ---- */

/* False unless the wanted elements are one block of the source's array. */
static bool borrow(const dgb_portion_copy *copy, dgb_view *local)
{
    const dgb_runs *rows = &copy->portion->rows, *cols = &copy->portion->cols;
    const bool is_packed = copy->from == DGB_PACKED_END;
    if (!is_all_of(copy->portion, local) || (!is_packed && (rows->count > 1 || cols->count > 1)))
        return false;
    const dgb_view source = dgb_plain_view(&copy->source, DGB_READ);
    *local = dgb_view_block(&source, rows->place[copy->from][0], cols->place[copy->from][0],
                            local->rows, local->cols);
    return true;
}

static dagblas_status assemble_on_devices(const move *it)
{
    dgb_view *local = &it->to->local;
    for (int sender = 0; sender < it->plan->team->count; sender++) {
        dgb_portion_copy copy;
        DGB_TRY(obtain(it, sender, &copy));
        if (!copy.portion || (!it->to->is_written && borrow(&copy, local)))
            continue;
        if (!local->base) {
            DGB_TRY(dgb_rank_take(it->plan, DGB_FOR_TILES, local));
            DGB_TRY(dgb_rank_fill(it->plan, local, 0, it->is_urgent));
        }
        copy.target = *local;
        DGB_TRY(dgb_rank_copy(it->plan, &copy));
    }
    return DAGBLAS_SUCCESS;
}

/* Messages go straight to their places. */
static dagblas_status assemble_on_host(const move *it)
{
    const dgb_team *team = it->plan->team;
    dgb_view *local = &it->to->local;
    dgb_portion_copy own;
    DGB_TRY(obtain(it, team->mine, &own));
    if (own.portion && !it->to->is_written && borrow(&own, local))
        return DAGBLAS_SUCCESS;
    DGB_TRY(dgb_rank_take(it->plan, DGB_FOR_TILES, local));
    dgb_action *receive = NULL;
    for (int sender = 0; sender < team->count; sender++) {
        const dgb_portion *portion = NULL;
        if (sender != team->mine)
            DGB_TRY(find_portion(it, sender, team->mine, &portion));
        if (portion)
            DGB_TRY(dgb_rank_add_message(it->plan, DGB_RECEIVE, sender, local, portion, &receive));
    }
    own.target = *local;
    return own.portion ? dgb_rank_copy(it->plan, &own) : DAGBLAS_SUCCESS;
}

dagblas_status dgb_holding_fetch(dgb_rank_plan *plan, dgb_holding *wanted, bool is_urgent)
{
    move it = {.plan = plan, .to = wanted, .is_urgent = is_urgent};
    SLIST_INSERT_HEAD(&plan->holdings, wanted, link);
    it.from = find_source(plan, wanted, &it.is_at_hand);
    if (!it.from) {
        DGB_TRY(create_owners(plan, &wanted->block, &it.from));
        SLIST_INSERT_AFTER(wanted, it.from, link);
    }
    DGB_TRY(send_portions(&it));
    wanted->local = dgb_packed_view(&wanted->block, wanted->shares[plan->team->mine]);
    if (!dgb_has_elements(&wanted->local))
        return DAGBLAS_SUCCESS;
    return plan->on_devices ? assemble_on_devices(&it) : assemble_on_host(&it);
}

/* ---- Storing ---- */

/* No message goes straight into an output, which one without a value must leave as it is. */
static dagblas_status store(move *it, bool adds_up)
{
    DGB_TRY(send_portions(it));
    for (int sender = 0; sender < it->plan->team->count; sender++) {
        dgb_portion_copy copy;
        DGB_TRY(obtain(it, sender, &copy));
        if (!copy.portion)
            continue;
        DGB_TRY(dgb_rank_copy(it->plan, &copy));
        it->blend.beta = adds_up ? DGB_ONE : it->blend.beta;
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_holding_store(dgb_rank_plan *plan, dgb_holding *holding, dgb_blend blend)
{
    move it = {.plan = plan, .from = holding, .blend = blend};
    DGB_TRY(create_owners(plan, &holding->block, &it.to));
    if (holding->is_written)
        it.from = find_source(plan, it.to, &it.is_at_hand);
    const dagblas_status status = store(&it, !holding->is_written);
    free(it.to);
    return status;
}

dagblas_status dgb_end_step(dgb_rank_plan *plan, bool is_last)
{
    for (dgb_holding *it = SLIST_FIRST(&plan->holdings); it; it = SLIST_NEXT(it, link))
        if (it->is_written)
            DGB_TRY(dgb_holding_store(plan, it, (dgb_blend){.part = it->block.part}));
    for (dgb_holding *it; (it = SLIST_FIRST(&plan->holdings)); free(it))
        SLIST_REMOVE_HEAD(&plan->holdings, link);
    return dgb_rank_release(plan, is_last);
}
