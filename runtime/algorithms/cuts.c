#include "runtime/algorithms/cuts.h"

#include <math.h>
#include <stdlib.h>

static const double most_tasks = 1 << 18; /* of one call */

/* A dimension's extent, and each set of edges that it must respect. */
typedef struct ruler {
    int64_t extent;
    bool crosses_columns, has_free_view;
    int64_t longest_period;
    int count;
    dgb_edges edges[2 * DGB_VIEWS_PER_DIMENSION + 1];
} ruler;

static void add_view(dgb_tiler *tiler, ruler *to, const dgb_view *view, bool by_width)
{
    if (!view || view->use == DGB_UNUSED)
        return;
    to->extent = by_width ? dgb_view_width(view) : dgb_view_height(view);
    to->crosses_columns |= by_width != view->transposed;
    dgb_edges edges = tiler->edges_of(tiler, view, by_width != view->transposed);
    edges.step = dgb_max(edges.step, 1);
    to->has_free_view |= edges.period == 0;
    to->longest_period = dgb_max(to->longest_period, edges.period);
    if (edges.period > 0)
        to->edges[to->count++] = edges;
}

static ruler ruler_for(dgb_tiler *tiler, const dgb_op *op, const dgb_dimension *dimension)
{
    ruler result = {.extent = 1};
    for (int i = 0; i < DGB_VIEWS_PER_DIMENSION; i++) {
        add_view(tiler, &result, dimension->height_of[i], false);
        add_view(tiler, &result, dimension->width_of[i], true);
    }
    if (dimension->stays_whole)
        result.count = 0;
    else if (result.count == 0)
        result.edges[result.count++] =
            (dgb_edges){.period = result.crosses_columns || !tiler->tile_height
                                      ? tiler->tile_edge(tiler, result.extent, op->type)
                                      : tiler->tile_height(tiler, result.extent, op),
                        .step = 1};
    else if (result.has_free_view && tiler->longest_edge &&
             result.longest_period > tiler->longest_edge(tiler, op->type))
        result.edges[result.count++] = (dgb_edges){tiler->longest_edge(tiler, op->type), 0, 1};
    return result;
}

/* The first edge that is at least `narrowest` past `from`. */
static int64_t next_edge(const ruler *along, int64_t from, int64_t narrowest)
{
    const int64_t earliest = from + narrowest;
    int64_t distance = along->extent - earliest;
    for (int i = 0; i < along->count; i++) {
        const dgb_edges edges = along->edges[i];
        const int64_t past = (edges.phase + earliest * edges.step) % edges.period;
        distance = dgb_min(distance,
                           past < edges.step ? 0 : dgb_ceil_div(edges.period - past, edges.step));
    }
    return earliest + distance;
}

static int64_t most_slices(const ruler *along, int64_t narrowest)
{
    int64_t slices = 1;
    for (int i = 0; i < along->count; i++)
        slices += along->extent * along->edges[i].step / along->edges[i].period +
                  (along->edges[i].phase != 0);
    return dgb_min(slices, dgb_ceil_div(along->extent, narrowest));
}

static dagblas_status cut_along(const ruler *along, int64_t narrowest, dgb_cuts *cuts)
{
    cuts->at = cuts->uncut;
    if (next_edge(along, 0, narrowest) < along->extent) {
        const int64_t most = most_slices(along, narrowest) + along->count;
        cuts->at = malloc((size_t)(most + 1) * sizeof *cuts->at);
        if (!cuts->at)
            return DGB_FAIL_NO_MEMORY();
    }
    cuts->at[0] = 0;
    for (cuts->count = 0; cuts->at[cuts->count] < along->extent; cuts->count++)
        cuts->at[cuts->count + 1] = next_edge(along, cuts->at[cuts->count], narrowest);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cut(dgb_tiler *tiler, const dgb_op *op, const dgb_dimension *rows,
                       const dgb_dimension *cols, const dgb_dimension *steps, dgb_tiling *tiling)
{
    *tiling = (dgb_tiling){0};
    const ruler m = ruler_for(tiler, op, rows), n = ruler_for(tiler, op, cols),
                k = ruler_for(tiler, op, steps);
    const double allowed = fmax(most_tasks * (1 - tiler->rest_of_call), 1);
    int64_t narrowest = 1;
    while ((double)most_slices(&m, narrowest) * (double)most_slices(&n, narrowest) *
               (double)most_slices(&k, narrowest) >
           allowed)
        narrowest *= 2;
    tiling->is_coarsened = narrowest > 1;
    DGB_TRY(cut_along(&m, narrowest, &tiling->rows));
    DGB_TRY(cut_along(&n, narrowest, &tiling->cols));
    return cut_along(&k, narrowest, &tiling->steps);
}

void dgb_tiling_free(dgb_tiling *tiling)
{
    dgb_cuts *all[] = {&tiling->rows, &tiling->cols, &tiling->steps};
    for (int i = 0; i < 3; i++)
        if (all[i]->at != all[i]->uncut)
            free(all[i]->at);
}
