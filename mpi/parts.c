#include "mpi/parts.h"

#include "common/message.h"
#include "common/split.h"
#include "mpi/strips.h"

/* Fetches for each rank the rows and the columns of an operand, as the operation sees it, that a
 * rule names. The rule is given the operation and the rank. */
typedef dgb_share share_rule(const dgb_op *op, int rank);

static dagblas_status fetch(dgb_rank_plan *plan, const dgb_op *op, int operand, share_rule *rule,
                            dgb_op *local)
{
    const dgb_view *global = &op->operand[operand];
    dgb_holding *wanted;
    DGB_TRY(dgb_holding_create(plan, global, &wanted));
    for (int rank = 0; rank < plan->team->count; rank++)
        wanted->shares[rank] = dgb_share_through(global, rule(op, rank));
    wanted->is_written = dgb_writes(global->use);
    const bool is_product = op->c.use != DGB_UNUSED && op->code != DGB_POTRF;
    DGB_TRY(dgb_holding_fetch(plan, wanted, !is_product));
    local->operand[operand] = dgb_view_like(global, &wanted->local);
    return DAGBLAS_SUCCESS;
}

/* ---- Products on the output's owners ---- */

static dgb_share owned_of_output(const dgb_op *op, int rank)
{
    const dgb_share share = dgb_share_of(&op->c, rank);
    return dgb_share_is_empty(&op->c, share) ? DGB_NO_SHARE : dgb_share_through(&op->c, share);
}

static dgb_share rows_for_owner(const dgb_op *op, int rank)
{
    return (dgb_share){owned_of_output(op, rank).rows, DGB_EVERY_INDEX};
}

static dgb_share columns_for_owner(const dgb_op *op, int rank)
{
    return (dgb_share){DGB_EVERY_INDEX, owned_of_output(op, rank).cols};
}

static dgb_share all_for_owner(const dgb_op *op, int rank)
{
    return owned_of_output(op, rank).rows.width > 0 ? DGB_EVERYTHING : DGB_NO_SHARE;
}

/* Turns the whole of a symmetric a into this rank's rows of it, as a general matrix. */
static dagblas_status expand(dgb_rank_plan *plan, const dgb_op *op, dgb_op *local)
{
    const dgb_view stored = local->a;
    const dgb_share share = dgb_share_through(&stored, rows_for_owner(op, plan->team->mine));
    dgb_op mirror = {.code = DGB_OMATCOPY,
                     .type = op->type,
                     .alpha = DGB_ONE,
                     .a = dgb_view_transposed(dgb_plain_view(&stored, DGB_READ)),
                     .b = dgb_plain_view(&stored, DGB_WRITE)};
    mirror.a.conjugated = stored.structure == DGB_HERMITIAN;
    DGB_TRY(dgb_rank_take(plan, DGB_FOR_TILES, &mirror.b));
    DGB_TRY(dgb_rank_compute(plan, &mirror, false));

    local->code = DGB_GEMM;
    local->a = dgb_packed_view(&stored, share);
    local->a.structure = DGB_GENERAL;
    local->a.part = DGB_WHOLE;
    DGB_TRY(dgb_rank_take(plan, DGB_FOR_TILES, &local->a));
    DGB_TRY(dgb_rank_fill(plan, &local->a, 0, false));
    dgb_portion_copy copy = {.source = mirror.b,
                             .target = local->a,
                             .blend.part = stored.part == DGB_LOWER ? DGB_UPPER : DGB_LOWER};
    DGB_TRY(dgb_rank_copy_share(plan, &op->a, DGB_EVERYTHING, share, copy));
    copy.source = stored;
    copy.blend = dgb_blend_into(&stored, DGB_ZERO);
    return dgb_rank_copy_share(plan, &op->a, DGB_EVERYTHING, share, copy);
}

dagblas_status dgb_rank_product(dgb_rank_plan *plan, const dgb_op *op, dgb_stepping stepping)
{
    if (op->code == DGB_RANK2K) {
        dgb_op half = *op;
        half.code = DGB_GEMM;
        DGB_TRY(dgb_rank_product(plan, &half, stepping));
        half = dgb_op_mirror_product(op);
        return dgb_rank_product(plan, &half, stepping);
    }
    dgb_op local = *op;
    if (op->code != DGB_SCALE) {
        DGB_TRY(fetch(plan, op, 0, op->code == DGB_SYMM ? all_for_owner : rows_for_owner, &local));
        DGB_TRY(fetch(plan, op, 1, columns_for_owner, &local));
    }
    local.c = dgb_local_view(&op->c, plan->team->mine);
    if (!dgb_has_elements(&local.c))
        return DAGBLAS_SUCCESS;
    if (op->code == DGB_SYMM && dgb_view_height(&local.c) < op->a.rows)
        DGB_TRY(expand(plan, op, &local));
    return dgb_rank_strips(plan, &op->c, &local, stepping);
}

/* ---- Products on the inputs' owners ---- */

/* The larger input decides, and so moves least. */
static dgb_stripes inner_indices(const dgb_op *op, int rank)
{
    return dgb_view_height(&op->a) >= dgb_view_width(&op->b)
               ? dgb_whole_lines_of(&op->a, !op->a.transposed, rank)
               : dgb_whole_lines_of(&op->b, op->b.transposed, rank);
}

static dgb_share inner_columns(const dgb_op *op, int rank)
{
    return (dgb_share){DGB_EVERY_INDEX, inner_indices(op, rank)};
}

static dgb_share inner_rows(const dgb_op *op, int rank)
{
    return (dgb_share){inner_indices(op, rank), DGB_EVERY_INDEX};
}

dagblas_status dgb_rank_partial_product(dgb_rank_plan *plan, const dgb_op *op, dgb_holding *sums)
{
    for (int rank = 0; rank < plan->team->count; rank++)
        if (dgb_stripes_below(inner_indices(op, rank), dgb_view_width(&op->a)) > 0)
            sums->shares[rank] = DGB_EVERYTHING;
    dgb_op local = *op;
    DGB_TRY(fetch(plan, op, 0, inner_columns, &local));
    DGB_TRY(fetch(plan, op, 1, inner_rows, &local));
    if (!dgb_has_elements(&local.a))
        return DAGBLAS_SUCCESS;
    if (!sums->local.base) {
        sums->local = op->c;
        DGB_TRY(dgb_rank_take(plan, DGB_FOR_THE_CALL, &sums->local));
        DGB_TRY(dgb_rank_fill(plan, &sums->local, 0, false));
    }
    local.c = sums->local;
    dgb_op_set_beta(&local, DGB_ONE);
    return dgb_rank_compute(plan, &local, false);
}

/* ---- Triangles. All ranks' next tasks wait for them. ---- */

static dgb_share whole_columns(const dgb_op *op, int rank)
{
    return (dgb_share){DGB_EVERY_INDEX, dgb_whole_lines_of(&op->b, !op->b.transposed, rank)};
}

static dgb_share all_for_solver(const dgb_op *op, int rank)
{
    const int64_t cols = dgb_stripes_below(whole_columns(op, rank).cols, dgb_view_width(&op->b));
    return cols > 0 ? DGB_EVERYTHING : DGB_NO_SHARE;
}

dagblas_status dgb_rank_triangular(dgb_rank_plan *plan, const dgb_op *op)
{
    dgb_op local = *op;
    if (dgb_owners_along(&op->b, op->b.transposed) > 1)
        DGB_TRY(fetch(plan, op, 1, whole_columns, &local));
    else
        local.b = dgb_local_view(&op->b, plan->team->mine);
    DGB_TRY(fetch(plan, op, 0, all_for_solver, &local));
    return dgb_has_elements(&local.b) ? dgb_rank_compute(plan, &local, true) : DAGBLAS_SUCCESS;
}

static dgb_share all_for_first_rank(const dgb_op *op, int rank)
{
    (void)op;
    return rank == 0 ? DGB_EVERYTHING : DGB_NO_SHARE;
}

dagblas_status dgb_rank_gate(dgb_rank_plan *plan, const dgb_view *info, const dgb_view *source,
                             const dgb_view *target)
{
    const bool is_in_place = source == target;
    const dgb_op copy = {.code = DGB_COPY_IF,
                         .type = source->type,
                         .a = dgb_plain_view(source, DGB_READ),
                         .b = dgb_plain_view(target, is_in_place ? DGB_READ_WRITE : DGB_WRITE),
                         .c = dgb_plain_view(info, DGB_READ)};
    if (plan->on_devices || is_in_place)
        return dgb_rank_compute(plan, &copy, true);
    /* As a task, it would wait for a product to end. */
    dgb_action *action;
    DGB_TRY(dgb_rank_add(plan, DGB_COPY_ON_HOST, source, target, &action));
    action->guard = copy.c;
    return dgb_rank_find_portion(plan, source, DGB_EVERYTHING, DGB_EVERYTHING, false,
                                 &action->portion);
}

/* The owners get the square whatever the verdict, since what comes before a bad minor is factored.
 * All else reads a copy that bears the verdict, and the step's end stores that too. */
dagblas_status dgb_rank_cholesky(dgb_rank_plan *plan, const dgb_op *op)
{
    const bool is_mine = plan->team->mine == 0;
    dgb_op local = *op;
    DGB_TRY(fetch(plan, op, 0, all_for_first_rank, &local));
    dgb_holding *square = SLIST_FIRST(&plan->holdings);
    dgb_view judged = square->local;
    if (is_mine) {
        dgb_action *verdict;
        DGB_TRY(dgb_rank_compute(plan, &local, true));
        DGB_TRY(dgb_rank_add(plan, DGB_JUDGE, &op->c, NULL, &verdict));
        verdict->source.use = DGB_READ_WRITE;
        DGB_TRY(dgb_rank_take(plan, DGB_FOR_TILES, &judged));
        DGB_TRY(dgb_rank_gate(plan, &op->c, &square->local, &judged));
    }
    DGB_TRY(dgb_holding_store(plan, square, (dgb_blend){.part = op->a.part}));
    square->local = judged;
    square->pack_count = 0;
    return DAGBLAS_SUCCESS;
}
