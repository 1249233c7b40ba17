#include "runtime/placement/loop_plan.h"

#include <math.h>
#include <stdlib.h>

#include "codelets/rates/rates.h"
#include "codelets/transfer/pinned.h"
#include "runtime/memory/grid.h"
#include "runtime/placement/partition.h"
#include "runtime/placement/placement.h"
#include "runtime/placement/tile_size.h"

/* Beside a GPU, the CPU also stages its copies, and one late tile holds up the whole call. */
static const double cpu_caution = 2;

/* Of a unit's time. A slow device takes a unit only if it would be done with this much to spare. */
static const double device_margin = 0.25;

/* Of a product's steps. The rest must last while the output goes home. */
static const double shared_part_of_sum = 0.625;

/* With fewer, the additions cost as much as they save. */
enum { FEWEST_COLUMNS_TO_SUM_EARLY = 4 };

/* A loop as equal units of work, each of which goes to one worker. */
typedef struct job {
    dgb_work work;
    int64_t units;
    double tasks, tiles, travelling_bytes;
    double columnwise_bytes; /* of those: what each column of the loop has for itself */
    bool uses_kept_tiles, meets_kept_tiles;
    dgb_worker_set locked_for; /* the devices that copy all of it directly */
} job;

static job job_of(const dgb_op *op, const dgb_loop_shape *shape)
{
    const double m = (double)shape->rows, n = (double)shape->cols, k = (double)shape->steps;
    job result = {.locked_for = ~DGB_CPU_ONLY, .tiles = m * n + (m + n) * k};
    dgb_work_add(&result.work, op);
    result.units =
        shape->part == DGB_WHOLE ? shape->rows * shape->cols : shape->rows * (shape->rows + 1) / 2;
    result.tasks = (double)result.units * (shape->rows_interact ? (k + 1) / 2 : k);
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &op->operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        const dgb_rect rect = dgb_rect_of_host_view(view);
        result.meets_kept_tiles |= dgb_keep_overlapping(view) != NULL;
        if (dgb_keep_around(view)) {
            result.uses_kept_tiles = true;
        } else {
            const double bytes = (double)dgb_rect_bytes(&rect) / (view->part == DGB_WHOLE ? 1 : 2);
            result.travelling_bytes += bytes;
            result.columnwise_bytes += view != &op->a && !view->transposed ? bytes : 0;
            result.locked_for &= dgb_locked_for(rect.start, dgb_rect_end(&rect));
        }
    }
    return result;
}

static double copy_seconds(const job *loop, int device, double bytes)
{
    return dgb_copy_seconds(device, bytes, dgb_includes(loop->locked_for, device));
}

static double seconds_per_unit(const job *loop, int worker)
{
    dgb_work task = loop->work;
    task.flops /= loop->tasks;
    task.cpu_panel_seconds /= loop->tasks;
    task.device_panel_seconds /= loop->tasks;
    task.bytes *= 1.5 / loop->tiles; /* three tiles, about half of them in cache */
    double seconds = dgb_compute_seconds(worker, &task) * loop->tasks;
    if (worker != DGB_CPU)
        seconds = fmax(seconds, copy_seconds(loop, worker, loop->travelling_bytes));
    return seconds / (double)loop->units;
}

/* Hands out the units one by one, each to the worker that would then be done first. */
static void share_out(const job *loop, dgb_worker_set candidates, int64_t quotas[DGB_MOST_WORKERS])
{
    double each[DGB_MOST_WORKERS] = {0}, end[DGB_MOST_WORKERS] = {0}, best_gpu = INFINITY;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++) {
        each[i] = dgb_includes(candidates, i) ? seconds_per_unit(loop, i) : INFINITY;
        const double lead_in = 2 * copy_seconds(loop, i, loop->travelling_bytes / loop->tiles);
        end[i] = lead_in + each[i] * (1 + device_margin);
        if (dgb_workers[i].is_gpu)
            best_gpu = fmin(best_gpu, each[i]);
    }
    each[DGB_CPU] = seconds_per_unit(loop, DGB_CPU) * (isinf(best_gpu) ? 1 : cpu_caution);
    const bool has_cpu =
        dgb_includes(candidates, DGB_CPU) && !dgb_cpu_is_outclassed(each[DGB_CPU], best_gpu);
    end[DGB_CPU] = has_cpu ? each[DGB_CPU] : INFINITY;

    for (int64_t unit = 0; unit < loop->units; unit++) {
        int first = DGB_CPU;
        for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
            if (end[i] < end[first])
                first = i;
        quotas[first]++;
        end[first] += each[first];
    }
}

/* As few equal blocks as cover the count with none above the limit. */
static int64_t even_block(int64_t count, int64_t limit)
{
    return dgb_ceil_div(count, dgb_ceil_div(count, dgb_max(limit, 1)));
}

/* A block of the output stays on the device while the inputs of this step and the next pass by. */
static void choose_blocks(dgb_loop_order *order, const job *loop, const dgb_loop_shape *shape,
                          dgb_worker_set candidates)
{
    const int64_t rows = dgb_ceil_div(shape->rows, order->row_period);
    const int64_t cols = dgb_ceil_div(shape->cols, order->col_period);
    const double tile_bytes = loop->work.bytes / loop->tiles;
    const double capacity = (double)dgb_smallest_memory(candidates) / tile_bytes;
    if (capacity >= (double)(rows * cols + (rows + cols) * shape->steps))
        return;
    const int64_t tiles = (int64_t)capacity - 2;
    order->kind = DGB_BY_BLOCKS;
    order->block_rows = even_block(rows, (int64_t)sqrt(fmax((double)tiles + 4, 0)) - 2);
    order->block_cols = even_block(cols, (tiles - 2 * order->block_rows) / (order->block_rows + 2));
}

/* A product whose output travels in tall tiles, and only to devices. */
static bool may_go_by_steps(const dgb_loop_plan *plan, const dgb_op *op,
                            const dgb_loop_shape *shape)
{
    return shape->is_product && plan->order.rows_in_tile > 0 && !plan->uses_cpu &&
           op->c.structure == DGB_GENERAL && !op->c.transposed && op->type != DAGBLAS_HALF;
}

static double bytes_of_output(const dgb_op *op)
{
    return (double)op->c.rows * (double)op->c.cols * (double)dgb_size_of(op->type);
}

/* A short sum has too little work to do while the output is on its way. No rate may decide this,
 * since the bits of the result depend on it. */
static bool should_sum_early(const dgb_options *options, const job *loop, const dgb_op *op,
                             const dgb_loop_shape *shape)
{
    return dgb_reads(op->c.use) && shape->cols >= FEWEST_COLUMNS_TO_SUM_EARLY &&
           2 * dgb_view_width(&op->a) >= dgb_min(op->c.rows, op->c.cols) &&
           loop->work.bytes + bytes_of_output(op) <=
               (double)dgb_smallest_memory(options->workers) / 2;
}

/* Results should leave while inputs still arrive, so columns are finished one by one. But until the
 * first has all its inputs, that leaves the device almost idle. If the link cannot hide the work
 * that remains, half of the columns therefore start together. All do if their outputs need not
 * arrive first, and can go home during the last steps. */
static void choose_order(dgb_loop_plan *plan, const job *loop, const dgb_op *op,
                         const dgb_loop_shape *shape, int device)
{
    dgb_loop_order *order = &plan->order;
    const double col_size =
        (double)dgb_view_width(&op->operand[dgb_op_output(op)]) / (double)shape->cols;
    order->step_weight = (double)dgb_view_width(&op->a) / (double)shape->steps / col_size;

    const double work_seconds = dgb_compute_seconds(device, &loop->work);
    const bool last_steps_hide_output =
        may_go_by_steps(plan, op, shape) && !dgb_reads(op->c.use) &&
        (1 - shared_part_of_sum) * work_seconds >= copy_seconds(loop, device, bytes_of_output(op));
    if (plan->sums_early || last_steps_hide_output) {
        order->kind = DGB_BY_STEPS;
        order->in_shells = (int64_t)(shared_part_of_sum * (double)shape->steps);
        return;
    }
    /* A solve's upper band alone has too little work to hide the uploads of the next. */
    order->kind = shape->rows_interact ? DGB_BY_COLUMNS : DGB_BY_BANDS;
    const bool link_hides_work = work_seconds <= copy_seconds(loop, device, loop->columnwise_bytes);
    order->in_shells = link_hides_work ? 0 : dgb_ceil_div(shape->cols, 2);
}

/* How many of that many slices of an extent lie in one tile that runs along it; 0 unless tiles are
 * tall. */
static int64_t slices_in_tall_tile(const dgb_options *options, const dgb_op *op, int64_t extent,
                                   int64_t slices)
{
    const int64_t height = dgb_tile_height(options, extent, op);
    const int64_t edge = dgb_tile_edge(options, extent, op->type);
    if (height == edge)
        return 0;
    return slices == dgb_ceil_div(extent, edge) ? height / edge : 1;
}

/* A tall tile has one owner. */
static dagblas_status choose_owners(dgb_loop_plan *plan, job *loop, const dgb_loop_shape *shape,
                                    dgb_worker_set candidates)
{
    dgb_partition partition = {.rows = shape->rows, .cols = shape->cols, .part = shape->part};
    if (shape->part == DGB_WHOLE) {
        plan->rows_per_owner =
            shape->rows_interact ? shape->rows : dgb_max(plan->order.rows_in_tile, 1);
        partition.rows = dgb_ceil_div(shape->rows, plan->rows_per_owner);
        loop->units = partition.rows * partition.cols;
    }
    /* With fewer units than devices, or before their rates are measured, the queues of the moment
     * know better. */
    if (__builtin_popcount(candidates) == 1 || dgb_unmeasured_for(candidates, &loop->work) ||
        loop->units < dgb_device_count(candidates))
        return DAGBLAS_SUCCESS;
    share_out(loop, candidates, partition.quotas);
    plan->uses_cpu = partition.quotas[DGB_CPU] > 0;
    if (shape->part != DGB_WHOLE && plan->uses_cpu)
        plan->has_tall_tiles = false;
    plan->owner_rows = partition.rows;
    plan->owners = malloc((size_t)(partition.rows * partition.cols));
    if (!plan->owners)
        return DGB_FAIL_NO_MEMORY();
    dgb_partition_tiles(&partition, plan->owners, &plan->order.row_period, &plan->order.col_period);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_loop_plan_make(dgb_loop_plan *plan, const dgb_options *options, const dgb_op *op,
                                  const dgb_loop_shape *shape)
{
    *plan =
        (dgb_loop_plan){.shape = *shape,
                        .rows_per_owner = 1,
                        .suits_conveyor = true,
                        .order = {.kind = shape->looks_ahead ? DGB_BY_DIAGONALS : DGB_BY_COLUMNS,
                                  .row_period = 1,
                                  .col_period = 1,
                                  .in_shells = shape->cols,
                                  .step_weight = 1,
                                  .panels = shape->cols}};
    if (shape->rows * shape->cols * shape->steps == 1 || (options->workers & ~DGB_CPU_ONLY) == 0)
        return DAGBLAS_SUCCESS;
    job loop = job_of(op, shape);
    const dgb_worker_set candidates =
        dgb_candidates(options->workers, &loop.work, loop.uses_kept_tiles);

    const bool fits = dgb_fits_on_conveyor(candidates, op);
    plan->suits_conveyor = fits || loop.units == 1;
    /* Every block must lie within one tall tile, as it does under the automatic cuts. */
    plan->has_tall_tiles = fits && !loop.meets_kept_tiles && !shape->is_coarsened;
    if (plan->has_tall_tiles) {
        const int64_t height = dgb_view_height(&op->operand[dgb_op_output(op)]);
        plan->order.rows_in_tile = slices_in_tall_tile(options, op, height, shape->rows);
        if (shape->is_product)
            plan->order.steps_in_tile =
                slices_in_tall_tile(options, op, dgb_view_width(&op->a), shape->steps);
    }
    DGB_TRY(choose_owners(plan, &loop, shape, candidates));
    plan->sums_early =
        may_go_by_steps(plan, op, shape) && should_sum_early(options, &loop, op, shape);
    if (shape->looks_ahead)
        plan->order.kind = plan->suits_conveyor ? DGB_BY_DIAGONALS : DGB_BY_PASSING_PANELS;
    else if (fits)
        choose_order(plan, &loop, op, shape, __builtin_ctz(candidates & ~DGB_CPU_ONLY));
    else if (shape->rows * shape->cols > 1)
        choose_blocks(&plan->order, &loop, shape, candidates);
    return DAGBLAS_SUCCESS;
}

void dgb_loop_plan_free(dgb_loop_plan *plan)
{
    free(plan->owners);
    plan->owners = NULL;
}

int dgb_loop_plan_owner(const dgb_loop_plan *plan, dgb_position at)
{
    return plan->owners ? plan->owners[at.row / plan->rows_per_owner + at.col * plan->owner_rows]
                        : DGB_NO_WORKER;
}
