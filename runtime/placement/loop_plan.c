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
static void choose_blocks(dgb_loop_plan *plan, const job *loop, const dgb_loop_shape *shape,
                          dgb_worker_set candidates)
{
    const int64_t rows = dgb_ceil_div(shape->rows, plan->row_period);
    const int64_t cols = dgb_ceil_div(shape->cols, plan->col_period);
    const double tile_bytes = loop->work.bytes / loop->tiles;
    const double capacity = (double)dgb_smallest_memory(candidates) / tile_bytes;
    if (capacity >= (double)(rows * cols + (rows + cols) * shape->steps))
        return;
    const int64_t tiles = (int64_t)capacity - 2;
    plan->block_rows = even_block(rows, (int64_t)sqrt(fmax((double)tiles + 4, 0)) - 2);
    plan->block_cols = even_block(cols, (tiles - 2 * plan->block_rows) / (plan->block_rows + 2));
}

/* Results should leave while inputs still arrive, so columns are finished one by one. But until the
 * first has all its inputs, that leaves the device almost idle. If the link cannot hide the work
 * that remains, half of the columns therefore start together. */
static void choose_order(dgb_loop_plan *plan, const job *loop, const dgb_op *op,
                         const dgb_loop_shape *shape, int device)
{
    const bool link_hides_work = dgb_compute_seconds(device, &loop->work) <=
                                 copy_seconds(loop, device, loop->columnwise_bytes);
    plan->first_lone_column = link_hides_work ? 0 : dgb_ceil_div(shape->cols, 2);
    const double col_size =
        (double)dgb_view_width(&op->operand[dgb_op_output(op)]) / (double)shape->cols;
    plan->step_weight = (double)dgb_view_width(&op->a) / (double)shape->steps / col_size;
}

/* How many of the loop's rows lie in one tile of the output; 0 unless tiles are tall. */
static int64_t rows_in_tall_tile(const dgb_options *options, const dgb_op *op,
                                 const dgb_loop_shape *shape)
{
    const int64_t extent = dgb_view_height(&op->operand[dgb_op_output(op)]);
    const int64_t height = dgb_tile_height(options, extent, op);
    const int64_t edge = dgb_tile_edge(options, extent, op->type);
    if (height == edge)
        return 0;
    return shape->rows == dgb_ceil_div(extent, edge) ? height / edge : 1;
}

/* A tall tile has one owner. */
static dagblas_status choose_owners(dgb_loop_plan *plan, job *loop, const dgb_loop_shape *shape,
                                    dgb_worker_set candidates)
{
    dgb_partition partition = {.rows = shape->rows, .cols = shape->cols, .part = shape->part};
    if (shape->part == DGB_WHOLE) {
        plan->rows_per_owner = shape->rows_interact ? shape->rows : dgb_max(plan->rows_in_tile, 1);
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
    dgb_partition_tiles(&partition, plan->owners, &plan->row_period, &plan->col_period);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_loop_plan_make(dgb_loop_plan *plan, const dgb_options *options, const dgb_op *op,
                                  const dgb_loop_shape *shape)
{
    *plan = (dgb_loop_plan){.rows_per_owner = 1,
                            .row_period = 1,
                            .col_period = 1,
                            .suits_conveyor = true,
                            .first_lone_column = shape->cols,
                            .step_weight = 1,
                            .panels = shape->looks_ahead ? shape->cols : 0};
    if (shape->rows * shape->cols * shape->steps == 1 || (options->workers & ~DGB_CPU_ONLY) == 0)
        return DAGBLAS_SUCCESS;
    job loop = job_of(op, shape);
    const dgb_worker_set candidates =
        dgb_candidates(options->workers, &loop.work, loop.uses_kept_tiles);

    const bool fits = dgb_fits_on_conveyor(candidates, op);
    plan->suits_conveyor = fits || loop.units == 1;
    /* Every block must lie within one tall tile, as it does under the automatic cuts. */
    plan->has_tall_tiles = fits && !loop.meets_kept_tiles && !shape->is_coarsened;
    if (plan->has_tall_tiles)
        plan->rows_in_tile = rows_in_tall_tile(options, op, shape);
    /* A solve's upper band alone has too little work to hide the uploads of the next. */
    plan->goes_by_bands = plan->rows_in_tile > 0 && !shape->rows_interact;
    DGB_TRY(choose_owners(plan, &loop, shape, candidates));
    if (fits)
        choose_order(plan, &loop, op, shape, __builtin_ctz(candidates & ~DGB_CPU_ONLY));
    else if (shape->rows * shape->cols > 1)
        choose_blocks(plan, &loop, shape, candidates);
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

/* By anti-diagonals of columns and steps, which puts each panel ahead of most of the update before
 * it and needs the columns at the pace at which they arrive. Out of core, a column stays while the
 * panels pass by. Nothing waits for the swaps in finished columns. */
static int64_t turn_in_factorisation(const dgb_loop_plan *plan, dgb_position at)
{
    if (!plan->suits_conveyor)
        return at.col < at.step ? plan->panels + at.col : at.col;
    return at.step + (at.col < at.step ? plan->panels : at.col);
}

void dgb_loop_plan_rank(const dgb_loop_plan *plan, dgb_position at, int64_t keys[2])
{
    const int64_t row = at.row / plan->row_period, col = at.col / plan->col_period;
    keys[1] = at.step;
    if (plan->panels > 0) {
        keys[0] = turn_in_factorisation(plan, at);
        return;
    }
    if (plan->block_rows > 0) {
        keys[0] = col / plan->block_cols * INT32_MAX + row / plan->block_rows;
        return;
    }
    /* The cube of tasks grows by one face at a time, which gives the most work for each byte that
     * has been uploaded. */
    const int64_t depth = plan->rows_in_tile > 0 ? 0 : row;
    const int64_t shell =
        dgb_max(dgb_max(depth, col), (int64_t)((double)at.step * plan->step_weight));
    keys[0] = at.col < plan->first_lone_column ? 3 * shell + (col == shell ? 2 : depth == shell)
                                               : INT32_MAX + at.col;
    if (plan->goes_by_bands)
        keys[0] += at.row / plan->rows_in_tile * 2 * INT32_MAX;
}
