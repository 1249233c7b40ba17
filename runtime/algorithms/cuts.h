/* Where a loop cuts its three dimensions. */
#ifndef DGB_RUNTIME_ALGORITHMS_CUTS_H
#define DGB_RUNTIME_ALGORITHMS_CUTS_H

#include "runtime/algorithms/tiler.h"

/* Slice i is at[i] .. at[i + 1] - 1. */
typedef struct dgb_cuts {
    int64_t count;
    int64_t *at;
    int64_t uncut[2];
} dgb_cuts;

enum { DGB_VIEWS_PER_DIMENSION = 4 };

/* A dimension, given by the views (NULL for none) whose height or width it is. */
typedef struct dgb_dimension {
    const dgb_view *height_of[DGB_VIEWS_PER_DIMENSION], *width_of[DGB_VIEWS_PER_DIMENSION];
    bool stays_whole;
} dgb_dimension;

typedef struct dgb_tiling {
    dgb_cuts rows, cols, steps;
    bool is_coarsened;
} dgb_tiling;

/* Cuts each dimension at the union of its operands' edges, or evenly if they have none, but more
 * coarsely if that would make an absurd number of tasks. Free the tiling even after an error. */
dagblas_status dgb_cut(dgb_tiler *tiler, const dgb_op *op, const dgb_dimension *rows,
                       const dgb_dimension *cols, const dgb_dimension *steps, dgb_tiling *tiling);
void dgb_tiling_free(dgb_tiling *tiling);

static inline dgb_loop_shape dgb_shape_of(const dgb_tiling *tiling, dgb_part part)
{
    return (dgb_loop_shape){.rows = tiling->rows.count,
                            .cols = tiling->cols.count,
                            .steps = tiling->steps.count,
                            .part = part,
                            .is_coarsened = tiling->is_coarsened};
}

static inline dgb_view dgb_tile_of(const dgb_view *view, const dgb_cuts *rows, int64_t i,
                                   const dgb_cuts *cols, int64_t j)
{
    return dgb_view_block(view, rows->at[i], cols->at[j], rows->at[i + 1] - rows->at[i],
                          cols->at[j + 1] - cols->at[j]);
}

static inline bool dgb_part_has_tile(dgb_part part, int64_t i, int64_t j)
{
    return part == DGB_WHOLE || (part == DGB_LOWER ? i >= j : i <= j);
}

#endif
