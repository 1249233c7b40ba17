#include "runtime/placement/kept_batch.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/algorithms/algorithms.h"
#include "runtime/memory/grid.h"
#include "runtime/placement/add_task.h"

/* Where a problem's output lies. Problems with the same output have the same place. */
typedef struct placed_problem {
    int64_t region, tile; /* 0 and 0 if it is not kept; the tile is ACROSS_TILES or an index */
    int64_t group, problem;
} placed_problem;

enum { ACROSS_TILES = -1 };

static int compare_places(const placed_problem *a, const placed_problem *b)
{
    if (a->region != b->region)
        return a->region < b->region ? -1 : 1;
    return (a->tile > b->tile) - (a->tile < b->tile);
}

static int compare_problems(const void *left, const void *right)
{
    const placed_problem *a = left, *b = right;
    const int order = compare_places(a, b);
    if (order != 0 || a->group != b->group)
        return order != 0 ? order : a->group < b->group ? -1 : 1;
    return (a->problem > b->problem) - (a->problem < b->problem);
}

/* False for an output that spans tiles, and that no loop could cut along their edges. */
static bool find_place(const dgb_view *output, placed_problem *place)
{
    const dgb_keep *keep = dgb_keep_around(output);
    if (!keep)
        return true;
    const dgb_rect rect = dgb_rect_of_host_view(output);
    const int64_t size = dgb_size_of(output->type), run = rect.run / size;
    dgb_spot spot;
    int64_t pitch;
    const bool is_in_one_tile =
        dgb_find_spot(keep, dgb_offset_in_keep(keep, &rect, output->type), &spot) &&
        (!dgb_keep_is_cut(keep) ||
         (run <= spot.room &&
          dgb_runs_in_tile(keep, &spot, run, rect.pitch / size, &pitch) >= rect.count));
    place->region = keep->footprint.start;
    place->tile = is_in_one_tile ? spot.i + spot.j * keep->tile_rows : ACROSS_TILES;
    return is_in_one_tile || dgb_find_in_keeps(output).keep || output->rows == 1 ||
           output->cols == 1;
}

/* ---- The problems of one place, as groups again ---- */

/* For each problem: its addresses, and two scalars of up to two words. */
enum { WORDS_PER_PROBLEM = DGB_OPERANDS + 4 };

static const void *pick_scalars(const dgb_op *group, const char *scalars,
                                const placed_problem *picked, int64_t count, void *room)
{
    const int64_t size = dgb_size_of(dgb_types[group->type].compute);
    for (int64_t p = 0; scalars && p < count; p++)
        memcpy((char *)room + p * size, scalars + picked[p].problem * size, (size_t)size);
    return scalars ? room : NULL;
}

static dgb_op pick_problems(const dgb_op *group, const placed_problem *picked, int64_t count,
                            void **room)
{
    if (picked[count - 1].problem - picked->problem == count - 1)
        return dgb_op_of_problems(group, picked->problem, count);
    dgb_op some = *group;
    some.batch = count;
    for (int i = 0; i < DGB_OPERANDS; i++, room += count) {
        dgb_view *view = &some.operand[i];
        if (view->use == DGB_UNUSED || (!view->pointers && view->stride == 0))
            continue;
        for (int64_t p = 0; p < count; p++) {
            const dgb_view one = dgb_view_of_problem(view, picked[p].problem);
            room[p] = one.base ? dgb_view_address(&one) : NULL;
        }
        view->pointers = room;
        view->offset = view->stride = 0;
    }
    some.alphas = pick_scalars(group, group->alphas, picked, count, room);
    some.betas = pick_scalars(group, group->betas, picked, count, room + 2 * count);
    return some;
}

typedef struct sorted_batch {
    dgb_local_tiler *tiler;
    const dgb_op *groups;
    dgb_op *slices; /* room for one of each group */
    void **room;
} sorted_batch;

static dagblas_status submit_groups(dgb_local_tiler *tiler, const dgb_op *groups, int64_t count)
{
    const dgb_anchors anchors = {.operands = 1U << dgb_op_output(groups)};
    return dgb_submit_anchored(tiler, groups, count, NULL, anchors);
}

static dagblas_status submit_place(const sorted_batch *batch, const placed_problem *first,
                                   const placed_problem *end)
{
    int64_t count = 0;
    for (const placed_problem *from = first, *to = first; from < end; from = to) {
        while (to < end && to->group == from->group)
            to++;
        batch->slices[count++] = pick_problems(&batch->groups[from->group], from, to - from,
                                               batch->room + (from - first) * WORDS_PER_PROBLEM);
    }
    return submit_groups(batch->tiler, batch->slices, count);
}

static dagblas_status tile_each(const sorted_batch *batch, const placed_problem *first,
                                const placed_problem *end)
{
    batch->tiler->anchors_outputs = true;
    for (const placed_problem *each = first; each < end; each++) {
        const dgb_op problem = dgb_op_of_problem(&batch->groups[each->group], each->problem);
        DGB_TRY(dgb_tile_operation(&batch->tiler->methods, &problem));
    }
    batch->tiler->anchors_outputs = false;
    dgb_tiler *tiler = &batch->tiler->methods;
    return tiler->begin_loop(tiler, batch->groups,
                             &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1});
}

static dagblas_status sort_and_submit(const sorted_batch *batch, int64_t count,
                                      placed_problem *problems)
{
    placed_problem *end = problems;
    for (int64_t g = 0; g < count; g++) {
        const dgb_op *group = &batch->groups[g];
        for (int64_t p = 0; p < group->batch; p++) {
            const dgb_view output = dgb_view_of_problem(&group->operand[dgb_op_output(group)], p);
            *end = (placed_problem){.group = g, .problem = p};
            if (!find_place(&output, end++))
                return submit_groups(batch->tiler, batch->groups, count);
        }
    }
    qsort(problems, (size_t)(end - problems), sizeof *problems, compare_problems);
    for (const placed_problem *from = problems, *to = problems; from < end; from = to) {
        while (to < end && compare_places(from, to) == 0)
            to++;
        DGB_TRY(from->tile == ACROSS_TILES ? tile_each(batch, from, to)
                                           : submit_place(batch, from, to));
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_submit_kept_batch(dgb_local_tiler *tiler, const dgb_op *groups, int64_t count)
{
    size_t total = (size_t)groups->batch;
    for (int64_t g = 1; g < count; g++)
        total += (size_t)groups[g].batch;
    placed_problem *problems = malloc(total * sizeof *problems);
    const sorted_batch batch = {tiler, groups, malloc((size_t)count * sizeof *batch.slices),
                                malloc(total * WORDS_PER_PROBLEM * sizeof *batch.room)};
    dagblas_status status;
    if (problems && batch.slices && batch.room)
        status = sort_and_submit(&batch, count, problems);
    else
        status = DGB_FAIL_NO_MEMORY();
    free(problems);
    free(batch.slices);
    free(batch.room);
    return status;
}
