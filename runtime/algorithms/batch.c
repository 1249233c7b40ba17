/* Batches: runs of small problems become one task each, and large problems are tiled one by one. */
#include <math.h>
#include <stdlib.h>

#include "runtime/algorithms/algorithms.h"

/* Up to this many problems cost little as tasks of their own. */
enum { FEW_PROBLEMS = 64 };
static const double large_problem_bytes = 1 << 20;

/* The slices of groups that will make up the next task. */
typedef struct bundle {
    dgb_tiler *tiler;
    dgb_op *slices;
    int64_t count;
    double bytes, most_bytes, bytes_of_call;
} bundle;

/* What one more problem adds to a task: an operand that all of them share comes only once. */
static double problem_bytes(const dgb_op *group)
{
    double bytes = 1;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &group->operand[i];
        const bool is_shared = group->batch > FEW_PROBLEMS && !view->pointers && view->stride == 0;
        if (view->use != DGB_UNUSED && !is_shared)
            bytes += (double)view->rows * (double)view->cols * (double)dgb_size_of(view->type);
    }
    return bytes;
}

/* Whether the first problem spans several tiles, or has tiles already. */
static bool gains_from_tiling(dgb_tiler *tiler, const dgb_op *group)
{
    for (int i = 0; i < DGB_OPERANDS; i++) {
        if (group->operand[i].use == DGB_UNUSED)
            continue;
        const dgb_view view = dgb_view_of_problem(&group->operand[i], 0);
        const int64_t extent = dgb_max(view.rows, view.cols);
        if (tiler->tile_edge(tiler, extent, group->type) < extent || dgb_has_edges(tiler, &view))
            return true;
    }
    return false;
}

static bool has_tiles_already(dgb_tiler *tiler, const dgb_op *group)
{
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view view = dgb_view_of_problem(&group->operand[i], 0);
        if (view.use != DGB_UNUSED && !dgb_has_edges(tiler, &view))
            return false;
    }
    return true;
}

static dagblas_status submit_bundle(bundle *b)
{
    const int64_t count = b->count;
    b->count = 0;
    b->bytes = 0;
    if (count == 0)
        return DAGBLAS_SUCCESS;
    DGB_TRY(b->tiler->begin_loop(b->tiler, b->slices,
                                 &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    return b->tiler->submit(b->tiler, b->slices, count, (dgb_position){0});
}

static dagblas_status bundle_problems(bundle *b, const dgb_op *group)
{
    const double each = problem_bytes(group);
    for (int64_t first = 0; first < group->batch;) {
        if (first > 0 || b->bytes + each > b->most_bytes)
            DGB_TRY(submit_bundle(b));
        const int64_t room = dgb_max((int64_t)((b->most_bytes - b->bytes) / each), 1);
        const int64_t taken = dgb_min(room, group->batch - first);
        b->slices[b->count++] = dgb_op_of_problems(group, first, taken);
        b->bytes += (double)taken * each;
        first += taken;
    }
    return DAGBLAS_SUCCESS;
}

/* The problems share the call's limit on tasks by their size. */
static dagblas_status tile_problems(bundle *b, const dgb_op *group)
{
    b->tiler->rest_of_call = 1 - problem_bytes(group) / b->bytes_of_call;
    /* Earlier problems go first, in case they share an output with these. */
    DGB_TRY(submit_bundle(b));
    for (int64_t p = 0; p < group->batch; p++) {
        const dgb_op problem = dgb_op_of_problem(group, p);
        DGB_TRY(dgb_tile_operation(b->tiler, &problem));
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_tile_batch(dgb_tiler *tiler, const dgb_op *groups, int64_t count)
{
    double problems = 0, bytes = 0;
    for (int64_t g = 0; g < count; g++) {
        problems += (double)groups[g].batch;
        bytes += (double)groups[g].batch * problem_bytes(&groups[g]);
    }
    /* Where nothing travels, more tasks would overlap nothing. */
    const double most_bytes =
        tiler->batch_task_bytes(tiler, has_tiles_already(tiler, groups) ? INFINITY : bytes);
    /* A bundle holds at most one slice of each group. */
    bundle b = {.tiler = tiler,
                .slices = malloc((size_t)dgb_max(count, 1) * sizeof *b.slices),
                .most_bytes = most_bytes,
                .bytes_of_call = bytes};
    dagblas_status status = b.slices ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
    for (int64_t g = 0; g < count && status == DAGBLAS_SUCCESS; g++) {
        const dgb_op *group = &groups[g];
        const bool can_afford_tasks =
            problems <= FEW_PROBLEMS || problem_bytes(group) >= large_problem_bytes;
        status = can_afford_tasks && gains_from_tiling(tiler, group) ? tile_problems(&b, group)
                                                                     : bundle_problems(&b, group);
    }
    if (status == DAGBLAS_SUCCESS)
        status = submit_bundle(&b);
    free(b.slices);
    return status;
}
