#include "mpi/routines.h"

#include "common/lapack/lapack.h"
#include "common/lapack/steps.h"
#include "mpi/parts.h"
#include "mpi/tiler.h"
#include "runtime/api/gateway.h"

enum { NARROWEST_TILE = 1024 }; /* that keeps a GPU at its pace */

/* A rank's multiplications, below which its CPU is done before a device has its inputs. */
static const double least_device_work = 1e8;

static bool is_matrix(const dgb_view *view)
{
    return view->use != DGB_UNUSED && view->type != DAGBLAS_INT64;
}

static bool has_info(const dgb_op *op)
{
    return op->code == DGB_POTRF || op->code == DGB_POSV;
}

/* ---- Calls that need no messages ---- */

static bool is_on_one_rank(const dgb_team *team, const dgb_op *op)
{
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (is_matrix(&op->operand[i]) && dgb_ranks_of(&op->operand[i]) > 1)
            return false;
    return team->count == 1 || !has_info(op);
}

static dagblas_status plan_local_call(dgb_rank_plan *plan, const dgb_op *op)
{
    dgb_op local = *op;
    plan->is_local = true;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (!is_matrix(&op->operand[i]))
            continue;
        local.operand[i] = dgb_local_view(&op->operand[i], plan->team->mine);
        if (!dgb_has_elements(&local.operand[i]))
            return DAGBLAS_SUCCESS;
    }
    return dgb_rank_compute(plan, &local, false);
}

/* ---- Where a rank works ---- */

static void choose_workers(dgb_rank_plan *plan, const dgb_op *op, const dgb_context_facts *facts)
{
    bool is_any_kept = false;
    double most_elements = 0;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &op->operand[i];
        if (!is_matrix(view))
            continue;
        const dgb_view local = dgb_local_view(view, plan->team->mine);
        is_any_kept |= dgb_has_elements(&local) && dgb_runtime()->is_kept(&local);
        const int64_t elements = dgb_writes(view->use) ? view->rows * view->cols : 0;
        most_elements = (double)elements > most_elements ? (double)elements : most_elements;
    }
    const double work = most_elements * (double)dgb_view_width(&op->a) / plan->team->count;
    plan->on_devices =
        facts->device_bytes > 0 && (!facts->has_cpu || is_any_kept || work >= least_device_work);
    plan->has_gpu = plan->on_devices && facts->has_gpu;
}

/* An output has the same tiles in every step, and so stays on the device. In a solve they are about
 * a step deep, so that the next step need not wait for much of this one's update. */
static void fix_tiles(dgb_rank_plan *plan, dagblas_context *ctx, const dgb_op *op,
                      const dgb_view *output, int64_t tile)
{
    const dgb_view local = dgb_local_view(output, plan->team->mine);
    if (!dgb_has_elements(&local))
        return;
    dgb_context_facts facts = dgb_runtime()->facts_of(ctx, op->type, local.rows, local.cols);
    const bool is_factor = output == &op->a;
    if (is_factor || op->code == DGB_TRSM || op->code == DGB_POTRS || op->code == DGB_POSV) {
        const bool of_columns = is_factor != output->transposed;
        dgb_op solve = {.code = DGB_TRSM, .type = op->type, .a = op->a, .b = *output};
        solve.a.use = DGB_READ;
        const int64_t own_depth =
            dgb_step_depth(plan->team, &solve, tile) / dgb_axis_of(output, of_columns).owners;
        facts.edge[of_columns] =
            dgb_min(facts.edge[of_columns], dgb_max(own_depth, NARROWEST_TILE));
    }
    plan->outputs.arrays[plan->outputs.count++] =
        (dgb_fixed_array){dgb_plain_view(&local, DGB_READ_WRITE), facts.edge[0], facts.edge[1]};
}

/* A GPU would wait for the first messages, and only then for its output. So some of that is sent
 * ahead, by a task that changes nothing. */
static dagblas_status preload_output(dgb_rank_plan *plan, const dgb_op *op)
{
    if (!plan->has_gpu || op->code != DGB_GEMM || op->c.structure != DGB_GENERAL ||
        !dgb_reads(op->c.use) || plan->outputs.count == 0)
        return DAGBLAS_SUCCESS;
    const dgb_fixed_array *own = plan->outputs.arrays;
    dgb_op touch = {.code = DGB_SCALE, .type = op->type, .beta = DGB_ONE, .c = own->view};
    touch.c.cols = own->view.cols / own->width / 2 * own->width;
    return touch.c.cols > 0 ? dgb_rank_compute(plan, &touch, false) : DAGBLAS_SUCCESS;
}

/* ---- Cholesky ---- */

typedef struct rank_executor {
    dgb_executor methods;
    dgb_rank_plan *plan;
    int64_t tile;
} rank_executor;

static dagblas_status run(dgb_executor *self, const dgb_op *op)
{
    const rank_executor *executor = (rank_executor *)self;
    return dgb_rank_loop(executor->plan, op, executor->tile);
}

/* Rank 0 factors the diagonal, and then sends its info to the others, with any failure. */
static dagblas_status factor(rank_executor *on, const dgb_op *op, dgb_view *info)
{
    dgb_rank_plan *plan = on->plan;
    *info = (dgb_view){.rows = 1, .cols = 1, .type = DAGBLAS_INT64, .use = DGB_WRITE};
    DGB_TRY(dgb_rank_take(plan, DGB_FOR_THE_CALL, info));
    dgb_op factorisation = dgb_step_of(op, DGB_POTRF);
    factorisation.a = op->a;
    factorisation.c = *info;
    DGB_TRY(run(&on->methods, &factorisation));

    dgb_action *action = NULL;
    if (plan->team->mine > 0)
        DGB_TRY(dgb_rank_add_message(plan, DGB_RECEIVE, 0, info, NULL, &action));
    for (int rank = 1; rank < plan->team->count && plan->team->mine == 0; rank++)
        DGB_TRY(dgb_rank_add_message(plan, DGB_SEND, rank, info, NULL, &action));
    DGB_TRY(dgb_rank_add(plan, DGB_REPORT, info, NULL, &action));
    action->target = op->operand[dgb_op_info(op)];
    action->source.use = DGB_READ_WRITE; /* so that no device runs ahead of the verdict */
    return DAGBLAS_SUCCESS;
}

static dagblas_status plan_steps(dgb_rank_plan *plan, const dgb_op *op, int64_t tile)
{
    rank_executor on = {{.run = run}, plan, tile};
    if (!has_info(op))
        return op->code == DGB_POTRS ? dgb_run_sequence(&on.methods, op) : run(&on.methods, op);
    dgb_view info;
    DGB_TRY(factor(&on, op, &info));
    if (op->code == DGB_POTRF || op->c.use == DGB_UNUSED)
        return DAGBLAS_SUCCESS;
    const dgb_view own = dgb_local_view(&op->c, plan->team->mine);
    if (dgb_has_elements(&own))
        DGB_TRY(dgb_rank_gate(plan, &info, &own, &own));
    const dgb_op solve = {
        .code = DGB_POTRS, .type = op->type, .backward = op->backward, .a = op->a, .c = op->c};
    return dgb_run_sequence(&on.methods, &solve);
}

dagblas_status dgb_rank_routine(dgb_rank_plan *plan, dagblas_context *ctx, const dgb_op *op,
                                int64_t *tile)
{
    const dgb_context_facts facts = dgb_runtime()->facts_of(ctx, op->type, 1, 1);
    *tile = facts.tile;
    if (op->code == DGB_NOTHING)
        return DAGBLAS_SUCCESS;
    if (is_on_one_rank(plan->team, op) || (op->code == DGB_SCALE && op->c.part == DGB_WHOLE))
        return plan_local_call(plan, op);
    choose_workers(plan, op, &facts);
    for (int i = 0; i < DGB_OPERANDS && plan->on_devices; i++)
        if (is_matrix(&op->operand[i]) && dgb_writes(op->operand[i].use))
            fix_tiles(plan, ctx, op, &op->operand[i], *tile);
    DGB_TRY(preload_output(plan, op));
    DGB_TRY(plan_steps(plan, op, *tile));
    return dgb_end_step(plan, true);
}
