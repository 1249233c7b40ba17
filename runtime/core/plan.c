#include "runtime/core/plan.h"

#include <math.h>
#include <stdlib.h>

#include "codelets/transfer/pinned.h"
#include "runtime/core/partition.h"
#include "runtime/core/placement.h"
#include "runtime/core/tile_size.h"
#include "runtime/memory/keep.h"

/* Beside a GPU, the CPU also stages its copies, and one late tile would hold up the whole call. */
static const double cpu_caution = 2;

/* A loop as equal units of work, each of which goes to one worker. */
typedef struct job {
    dgb_work work;
    int64_t units;
    double tasks, tiles, travelling_bytes;
    bool uses_kept_tiles, is_pinned;
} job;

static job job_of(const dgb_op *op, const dgb_loop_shape *shape)
{
    const double m = (double)shape->rows, n = (double)shape->cols, k = (double)shape->steps;
    job result = {.is_pinned = true, .tiles = m * n + (m + n) * k};
    dgb_work_add(&result.work, op);
    result.units = shape->rows_interact       ? shape->cols
                   : shape->part == DGB_WHOLE ? shape->rows * shape->cols
                                              : shape->rows * (shape->rows + 1) / 2;
    result.tasks = (double)result.units * k * (shape->rows_interact ? (m + 1) / 2 : 1);
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &op->operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        const dgb_rect rect = dgb_rect_of_host_view(view);
        if (dgb_find_in_keeps(view).keep) {
            result.uses_kept_tiles = true;
        } else {
            result.travelling_bytes += (double)dgb_rect_bytes(&rect);
            result.is_pinned &= dgb_is_pinned(rect.start, dgb_rect_end(&rect));
        }
    }
    return result;
}

/* Hands out the units one by one, each to the worker that would then be done first. */
static void share_out(const job *loop, dgb_worker_set candidates, int64_t quotas[DGB_MOST_WORKERS])
{
    const double units = (double)loop->units;
    dgb_work task = loop->work;
    task.flops /= loop->tasks;
    task.bytes *= 3 / loop->tiles / 2;
    const double copy =
        loop->travelling_bytes > 0
            ? dgb_copy_seconds(loop->travelling_bytes / loop->tiles, loop->is_pinned)
            : 0;
    const double copying = dgb_copy_seconds(loop->travelling_bytes, loop->is_pinned);

    double each[DGB_MOST_WORKERS], end[DGB_MOST_WORKERS];
    for (int i = dgb_worker_count - 1, any_gpu = false; i >= 0; i--) {
        each[i] = dgb_compute_seconds(i, &task) * loop->tasks / units;
        if (i != DGB_CPU)
            each[i] = fmax(each[i], copying / units);
        else if (any_gpu)
            each[i] *= cpu_caution;
        end[i] = dgb_includes(candidates, i) ? each[i] + (i == DGB_CPU ? 0 : 2 * copy) : INFINITY;
        any_gpu |= dgb_includes(candidates, i) && dgb_workers[i].is_gpu;
    }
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
static void choose_blocks(dgb_plan *plan, const job *loop, const dgb_loop_shape *shape,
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

dagblas_status dgb_plan_make(dgb_plan *plan, const dgb_options *options, const dgb_op *op,
                             const dgb_loop_shape *shape)
{
    *plan = (dgb_plan){.row_period = 1, .col_period = 1};
    if (shape->rows * shape->cols == 1 || (options->workers & ~DGB_CPU_ONLY) == 0)
        return DAGBLAS_SUCCESS;
    const job loop = job_of(op, shape);
    const dgb_worker_set candidates =
        dgb_candidates(options->workers, &loop.work, loop.uses_kept_tiles);

    /* With fewer units than devices, the queues of the moment know better. */
    const int devices = __builtin_popcount(candidates & ~DGB_CPU_ONLY);
    if (__builtin_popcount(candidates) > 1 && loop.units >= devices) {
        dgb_partition partition = {.rows = shape->rows_interact ? 1 : shape->rows,
                                   .cols = shape->cols,
                                   .part = shape->part};
        share_out(&loop, candidates, partition.quotas);
        plan->owner_rows = partition.rows;
        plan->owners = malloc((size_t)(partition.rows * partition.cols));
        if (!plan->owners)
            return DGB_FAIL_NO_MEMORY();
        dgb_partition_tiles(&partition, plan->owners, &plan->row_period, &plan->col_period);
    }
    choose_blocks(plan, &loop, shape, candidates);
    return DAGBLAS_SUCCESS;
}

void dgb_plan_free(dgb_plan *plan)
{
    free(plan->owners);
    plan->owners = NULL;
}

int dgb_plan_owner(const dgb_plan *plan, dgb_position at)
{
    return plan->owners ? plan->owners[at.row % plan->owner_rows + at.col * plan->owner_rows]
                        : DGB_NO_WORKER;
}

void dgb_plan_rank(const dgb_plan *plan, dgb_position at, int64_t keys[2])
{
    const int64_t row = at.row / plan->row_period, col = at.col / plan->col_period;
    keys[1] = at.step;
    if (plan->block_rows > 0) {
        keys[0] = col / plan->block_cols * INT32_MAX + row / plan->block_rows;
        return;
    }
    /* The cube of tasks grows by one face at a time, which gives the most work for each byte that
     * has been uploaded. */
    const int64_t shell = dgb_max(dgb_max(row, col), at.step);
    keys[0] = 3 * shell + (col == shell ? 2 : row == shell);
}
