#include "runtime/placement/local_tiler.h"

#include <math.h>
#include <string.h>

#include "codelets/scattered.h"
#include "runtime/graph/call.h"
#include "runtime/graph/hollow.h"
#include "runtime/memory/grid.h"
#include "runtime/memory/region.h"
#include "runtime/placement/add_task.h"
#include "runtime/placement/kept_batch.h"
#include "runtime/placement/kept_level2.h"
#include "runtime/placement/kept_vectors.h"
#include "runtime/placement/loop_ends.h"
#include "runtime/placement/tile_size.h"

static const double least_batch_bytes = 64 << 10, most_batch_bytes = 128 << 20;

/* On a device, all but the last task of a batch overlap the uploads. */
static const double pipelined_tasks = 32, least_pipelined_bytes = 4 << 20;

static dgb_call *call_of(dgb_tiler *self)
{
    return ((dgb_local_tiler *)self)->call;
}

/* A view with every so-manyth column of its region has the region's edges. Any other is gathered
 * from many tiles, and best left whole if they are few enough. */
static dgb_edges edges_of_no_block(const dgb_local_tiler *tiler, const dgb_view *view,
                                   bool of_stored_columns)
{
    const dgb_keep *keep = dgb_keep_around(view);
    if (!keep)
        return (dgb_edges){0};
    const dgb_rect rect = dgb_rect_of_host_view(view);
    const int64_t offset = dgb_offset_in_keep(keep, &rect, view->type), ld = dgb_keep_pitch(keep);
    if (view->ld % ld == 0 && offset % ld + view->rows <= keep->view.rows)
        return of_stored_columns
                   ? (dgb_edges){keep->edge, offset / ld % keep->edge, view->ld / ld}
                   : (dgb_edges){.period = keep->edge, .phase = offset % ld % keep->edge};
    const bool is_small =
        rect.count * rect.pitch <= dgb_smallest_memory(tiler->call->options.workers) / 8;
    return (dgb_edges){.period = is_small ? dgb_max(view->rows, view->cols) : 0};
}

static dgb_edges edges_of(dgb_tiler *self, const dgb_view *view, bool of_stored_columns)
{
    const dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    const dgb_fixed_place fixed = dgb_find_in_fixed(tiler->call->fixed, view);
    if (fixed.array) {
        const int64_t period = of_stored_columns ? fixed.array->width : fixed.array->height;
        return (dgb_edges){.period = period,
                           .phase = (of_stored_columns ? fixed.col : fixed.row) % period};
    }
    const dgb_kept_view in = dgb_find_in_keeps(view);
    if (in.is_no_block && dgb_device_count(tiler->call->options.workers) > 0)
        return edges_of_no_block(tiler, view, of_stored_columns);
    if (!in.keep)
        return (dgb_edges){0};
    if (in.has_own_pitch)
        return (dgb_edges){.period = dgb_max(view->rows, view->cols)};
    return (dgb_edges){.period = in.keep->edge,
                       .phase = (of_stored_columns ? in.col : in.row) % in.keep->edge};
}

static void fix_tiles(dgb_tiler *self, const dgb_view *view, const dgb_op *op)
{
    dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    dgb_fixed_arrays *fixed = &tiler->fixed;
    if (dgb_keep_overlapping(view) || dgb_find_in_fixed(fixed, view).array)
        return;
    /* A batch fixes the arrays of one problem after another, and is done with the oldest. */
    if (fixed->count == DGB_MOST_FIXED_ARRAYS)
        memmove(fixed->arrays, fixed->arrays + 1, (size_t)--fixed->count * sizeof *fixed->arrays);
    fixed->arrays[fixed->count++] = dgb_fixed_tiles_for(&tiler->call->options, view, op);
    tiler->call->fixed = fixed;
}

static int64_t longest_edge(dgb_tiler *self, dagblas_type type)
{
    return dgb_longest_edge(&call_of(self)->options, type);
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

/* Two or three like devices are dealt whole lines of tiles anyway. Their berths then do as well as
 * a plan, and put a kept output beside the other matrices of its shape. */
static dgb_worker_set berths_for(dgb_worker_set workers, const dgb_op *op,
                                 const dgb_loop_shape *shape)
{
    const dgb_worker_set devices = workers & ~DGB_CPU_ONLY;
    const int count = dgb_device_count(devices);
    if (count < 2 || count > 3 || shape->rows * shape->cols == 1 || shape->part != DGB_WHOLE ||
        shape->rows_interact || (devices & ~dgb_workers[__builtin_ctz(devices)].alike))
        return 0;
    const dgb_view *output = &op->operand[dgb_op_output(op)];
    const dgb_keep *keep = dgb_keep_overlapping(output);
    return keep && dgb_keep_is_cut(keep) && dgb_cover_same_bytes(&keep->view, output) ? devices : 0;
}

static dagblas_status begin_loop(dgb_tiler *self, const dgb_op *op, const dgb_loop_shape *shape)
{
    dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    tiler->loops++;
    tiler->berths = berths_for(tiler->call->options.workers, op, shape);
    const dgb_view *output = shape->writes_all ? &op->operand[dgb_op_output(op)] : NULL;
    tiler->overwritten = output && output->use == DGB_WRITE ? output : NULL;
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

/* The array in host memory is touched only if a tile is evicted or a task moves to the CPU. A call
 * of several loops gets at most one. A long last step is left out, as it can hide the download. */
static dgb_early_sums early_sums(dgb_tiler *self, const dgb_op *op)
{
    const dgb_loop_plan *plan = &((dgb_local_tiler *)self)->plan;
    if (!plan->sums_early || call_of(self)->temporaries)
        return (dgb_early_sums){0};
    const int64_t steps = plan->shape.steps;
    const bool has_long_steps =
        dgb_sum_suits_strips(&call_of(self)->options, op->type, dgb_view_width(&op->a) / steps);
    return (dgb_early_sums){temporary(self, op->c.type, op->c.rows, op->c.cols),
                            steps > 1 && has_long_steps ? steps - 1 : steps};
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

/* A partial result is worth no journey of a kept tile. Nor does any plan hold for an output that is
 * gathered from several. */
static dgb_anchors anchors_of(const dgb_local_tiler *tiler, const dgb_node *node)
{
    const dgb_op *op = node->task.ops;
    const int output = dgb_op_output(op);
    const dgb_scattered *scattered = node->task.locations[output].scattered;
    if (tiler->anchors_outputs || (scattered && scattered->part_count > 1))
        return (dgb_anchors){.operands = 1U << output};
    if (op->operand[output].is_temporary && dgb_opcode_has(op->code, DGB_FOLLOWS_DATA) &&
        dgb_keep_around(&op->a))
        return (dgb_anchors){.operands = 1U << 0, .peers = 1U << 1};
    return (dgb_anchors){0};
}

static bool is_batch_for_several_devices(const dgb_local_tiler *tiler, const dgb_op *ops)
{
    if (ops->batch == 0 || dgb_device_count(tiler->call->options.workers) < 2)
        return false;
    const dgb_view output = dgb_view_of_problem(&ops->operand[dgb_op_output(ops)], 0);
    return dgb_keep_around(&output) != NULL;
}

static dagblas_status submit(dgb_tiler *self, const dgb_op *ops, int64_t count, dgb_position at)
{
    dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    if (is_batch_for_several_devices(tiler, ops))
        return dgb_submit_kept_batch(tiler, ops, count);
    dgb_node *node;
    DGB_TRY(dgb_add_task(tiler, ops, count, NULL, at, &node));
    if (tiler->overwritten && node->uses_kept_tiles)
        dgb_spare_upload(node, tiler->overwritten);
    const dgb_anchors anchors = node->uses_kept_tiles ? anchors_of(tiler, node) : (dgb_anchors){0};
    if (anchors.operands)
        dgb_anchor(node, anchors);
    else if (tiler->berths)
        node->planned_worker =
            owner_of_output(node, dgb_berth_of_operand(node, dgb_op_output(ops), tiler->berths));
    else
        node->planned_worker = owner_of_output(node, dgb_loop_plan_owner(&tiler->plan, at));
    return DAGBLAS_SUCCESS;
}

static dagblas_status submit_whole(dgb_tiler *self, const dgb_op *op)
{
    dgb_local_tiler *tiler = (dgb_local_tiler *)self;
    if (!dgb_any_keep_is_cut())
        return submit(self, op, 1, (dgb_position){0});
    return dgb_is_kept_level2(tiler, op) ? dgb_submit_kept_level2(tiler, op)
                                         : dgb_submit_on_kept_vectors(tiler, op);
}

dgb_local_tiler dgb_local_tiler_for(dgb_call *call)
{
    return (dgb_local_tiler){.methods = {.edges_of = edges_of,
                                         .tile_edge = tile_edge,
                                         .tile_height = tile_height,
                                         .longest_edge = longest_edge,
                                         .batch_task_bytes = batch_task_bytes,
                                         .begin_loop = begin_loop,
                                         .early_sums = early_sums,
                                         .temporary = temporary,
                                         .fix_tiles = fix_tiles,
                                         .submit = submit,
                                         .submit_whole = submit_whole},
                             .call = call};
}

void dgb_local_tiler_free(dgb_local_tiler *tiler)
{
    tiler->call->fixed = NULL;
    dgb_loop_plan_free(&tiler->plan);
}
