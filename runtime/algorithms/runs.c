/* Copying runs of rows and columns: a task for each pair of tiles that they connect. */
#include "runtime/algorithms/algorithms.h"

/* Consecutive members of the runs that lie in one tile on either side. */
typedef struct slice {
    dgb_run_table table;
    int first_run;
    int64_t from_end, to_end; /* the numbers past its last member */
} slice;

typedef struct axis {
    dgb_run_table whole;
    dgb_edges of_source, of_target;
} axis;

/* The number at which the next tile starts. The view starts at `first`. */
static int64_t end_of_tile(dgb_edges edges, int64_t first, int64_t number)
{
    if (edges.period == 0 || edges.step > 1)
        return INT64_MAX;
    return number + edges.period - (edges.phase + number - first) % edges.period;
}

/* Turns a slice into the next one; one without runs comes before the first. False at the end. */
static bool advance(const axis *along, slice *it)
{
    const dgb_run_table *all = &along->whole;
    int run = it->table.count ? it->first_run + it->table.count - 1 : 0;
    int done = it->table.count ? (int)(it->to_end - all->to[run]) : 0;
    if (done == all->length[run]) {
        run++;
        done = 0;
    }
    if (run == all->count)
        return false;
    *it = (slice){.table = {all->length + run, all->from + run, all->to + run, all->index + run,
                            all->from[run] + done, all->to[run] + done, 0},
                  .first_run = run};
    const int64_t from_limit =
        end_of_tile(along->of_source, all->source_start, it->table.source_start);
    const int64_t to_limit =
        end_of_tile(along->of_target, all->target_start, it->table.target_start);
    for (; run < all->count && all->from[run] < from_limit && all->to[run] < to_limit; run++) {
        const int64_t length = dgb_min(
            all->length[run], dgb_min(from_limit - all->from[run], to_limit - all->to[run]));
        it->table.count++;
        it->from_end = all->from[run] + length;
        it->to_end = all->to[run] + length;
    }
    return true;
}

static dagblas_status submit(dgb_tiler *tiler, const dgb_op *op, const slice *rows,
                             const slice *cols)
{
    const dgb_run_table *down = &rows->table, *across = &cols->table;
    dgb_op task = *op;
    task.runs[0] = *down;
    task.runs[1] = *across;
    task.a =
        dgb_view_block(&op->a, down->source_start - op->runs[0].source_start,
                       across->source_start - op->runs[1].source_start,
                       rows->from_end - down->source_start, cols->from_end - across->source_start);
    task.c = dgb_view_block(&op->c, down->target_start - op->runs[0].target_start,
                            across->target_start - op->runs[1].target_start,
                            rows->to_end - down->target_start, cols->to_end - across->target_start);
    return tiler->submit(tiler, &task, 1, (dgb_position){0});
}

dagblas_status dgb_tile_runs(dgb_tiler *tiler, const dgb_op *op)
{
    axis axes[2];
    for (int i = 0; i < 2; i++)
        axes[i] = (axis){op->runs[i], tiler->edges_of(tiler, &op->a, i == 1),
                         tiler->edges_of(tiler, &op->c, i == 1)};
    DGB_TRY(tiler->begin_loop(tiler, op, &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    for (slice cols = {0}; advance(&axes[1], &cols);)
        for (slice rows = {0}; advance(&axes[0], &rows);)
            DGB_TRY(submit(tiler, op, &rows, &cols));
    return DAGBLAS_SUCCESS;
}
