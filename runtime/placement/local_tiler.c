#include "runtime/placement/local_tiler.h"

#include <math.h>

#include "runtime/graph/call.h"
#include "runtime/graph/resolve.h"
#include "runtime/memory/keep.h"
#include "runtime/placement/tile_size.h"
#include "runtime/starpu/policy.h"

static const double least_batch_bytes = 64 << 10, most_batch_bytes = 128 << 20;

/* On a device, all but the last task of a batch overlap the uploads. */
static const double pipelined_tasks = 32, least_pipelined_bytes = 4 << 20;

static dgb_call *call_of(dgb_tiler *self)
{
    return ((dgb_local_tiler *)self)->call;
}

static dgb_edges edges_of(dgb_tiler *self, const dgb_view *view, bool of_stored_columns)
{
    (void)self;
    const dgb_kept_view in = dgb_find_in_keeps(view);
    if (!in.keep)
        return (dgb_edges){0};
    if (in.has_own_pitch)
        return (dgb_edges){dgb_max(view->rows, view->cols), 0};
    return (dgb_edges){in.keep->edge, (of_stored_columns ? in.col : in.row) % in.keep->edge};
}

static int64_t tile_edge(dgb_tiler *self, int64_t extent, dagblas_type type)
{
    return dgb_tile_edge(&call_of(self)->options, extent, type);
}

static int64_t tile_height(dgb_tiler *self, int64_t extent, const dgb_op *op)
{
    return dgb_tile_height(&call_of(self)->options, extent, op);
}

/* At least two tasks for each worker, so that one's copies overlap the other's work. */
static double batch_task_bytes(dgb_tiler *self, double total_bytes)
{
    const dgb_worker_set workers = call_of(self)->options.workers;
    const double share = total_bytes / (2.0 * fmax(__builtin_popcount(workers), 1));
    double most = fmin(most_batch_bytes, (double)dgb_smallest_memory(workers) / 4);
    if (workers != DGB_CPU_ONLY)
        most = fmin(most, fmax(total_bytes / pipelined_tasks, least_pipelined_bytes));
    return fmin(fmax(1.01 * share, least_batch_bytes), most);
}

static dagblas_status begin_loop(dgb_tiler *self, const dgb_op *op, const dgb_loop_shape *shape)
{
    dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    tiler->loops++;
    dgb_loop_plan_free(&tiler->plan);
    DGB_TRY(dgb_loop_plan_make(&tiler->plan, &tiler->call->options, op, shape));
    if (tiler->plan.has_tall_tiles)
        dgb_tall_tiles_make(&tiler->tall_tiles, &tiler->call->options, op);
    return DAGBLAS_SUCCESS;
}

static dgb_view temporary(dgb_tiler *self, dagblas_type type, int64_t rows, int64_t cols)
{
    return (dgb_view){.base = dgb_call_temporary(call_of(self), rows * cols * dgb_size_of(type)),
                      .rows = rows,
                      .cols = cols,
                      .ld = rows,
                      .type = type,
                      .use = DGB_WRITE,
                      .is_temporary = true};
}

/* The first band of tall tiles, in a product that has several and is deep enough to keep its device
 * busy. The band below must have the same owners. The array in host memory is touched only if a
 * tile is evicted or a task moves to the CPU.
 */
static dgb_view early_sums(dgb_tiler *self, const dgb_op *op)
{
    const dgb_loop_plan *plan = &((dgb_local_tiler *)self)->plan;
    dgb_call *call = call_of(self);
    const dgb_view *c = &op->c;
    if (plan->rows_in_tile == 0 || plan->uses_cpu || call->temporaries || !dgb_reads(c->use) ||
        c->structure != DGB_GENERAL || c->transposed || c->type == DAGBLAS_HALF ||
        plan->row_period > 1 || 2 * dgb_view_width(&op->a) < c->cols ||
        dgb_tile_edge(&call->options, c->cols, c->type) >= c->cols)
        return (dgb_view){0};
    const int64_t rows = dgb_tile_height(&call->options, c->rows, op);
    const dgb_view sums = rows < c->rows ? temporary(self, c->type, rows, c->cols) : (dgb_view){0};
    return sums.base ? sums : (dgb_view){0};
}

/* An output tile stays with the first device that a plan gave it to. */
static int owner_of_output(dgb_node *node, int planned)
{
    const dgb_task *task = &node->task;
    const dgb_piece *piece = &task->pieces[task->locations[dgb_op_output(task->ops)].first_piece];
    dgb_tile *tile = node->accesses[piece->tile].tile;
    if (planned < DGB_FIRST_DEVICE)
        return planned;
    if (tile->owner == DGB_NO_WORKER || !dgb_includes(node->call->options.workers, tile->owner))
        tile->owner = planned;
    return tile->owner;
}

static dagblas_status submit(dgb_tiler *self, const dgb_op *ops, int64_t count, dgb_position at)
{
    dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    dgb_call *call = tiler->call;
    dgb_node *node;
    const bool is_tall = tiler->plan.has_tall_tiles;
    dgb_view around[DGB_OPERANDS];
    for (int i = 0; i < DGB_OPERANDS && is_tall; i++)
        around[i] = dgb_tile_around(&tiler->tall_tiles, &ops->operand[i]);
    DGB_TRY(dgb_resolve_task(call, ops, count, is_tall ? around : NULL, &node));
    node->position = at;
    /* DAGBLAS_CHECK looks at host memory between one task and the next. */
    node->suits_conveyor = node->vertex.may_start_early =
        tiler->plan.suits_conveyor && dgb_policy_is_in_use() && !dgb_settings.check;
    node->planned_worker = owner_of_output(node, dgb_loop_plan_owner(&tiler->plan, at));

    int64_t *rank = node->task.rank;
    node->task.priority = call->options.priority;
    rank[0] = call->serial;
    rank[1] = tiler->loops;
    dgb_loop_plan_rank(&tiler->plan, at, &rank[2]);
    rank[4] = node->vertex.serial;
    return DAGBLAS_SUCCESS;
}

dgb_local_tiler dgb_local_tiler_for(dgb_call *call)
{
    return (dgb_local_tiler){.methods = {.edges_of = edges_of,
                                         .tile_edge = tile_edge,
                                         .tile_height = tile_height,
                                         .batch_task_bytes = batch_task_bytes,
                                         .begin_loop = begin_loop,
                                         .early_sums = early_sums,
                                         .temporary = temporary,
                                         .submit = submit},
                             .call = call};
}

void dgb_local_tiler_free(dgb_local_tiler *tiler)
{
    dgb_loop_plan_free(&tiler->plan);
}
