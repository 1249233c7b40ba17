/* All that tile loops know of the runtime: they ask a tiler where an operand's tile edges are, and
 * hand it operations on blocks of views. */
#ifndef DGB_RUNTIME_ALGORITHMS_TILER_H
#define DGB_RUNTIME_ALGORITHMS_TILER_H

#include "common/message.h"
#include "common/op.h"

/* A stored array's edges along one axis: index i starts a tile if (phase + i) % period is 0. A
 * period of 0 leaves the choice to the loop. A step above 1 is for an array that has only every
 * so-manyth column of its tiles: index i then lies at phase + i * step. */
typedef struct dgb_edges {
    int64_t period, phase, step;
} dgb_edges;

/* The tasks of one loop: up to `steps` updates to each of rows x cols output tiles. */
typedef struct dgb_loop_shape {
    int64_t rows, cols, steps;
    dgb_part part;      /* of the output tiles that exist */
    bool rows_interact; /* so each column of tiles is best left on one worker */
    bool writes_all;    /* of the output, or of its triangle */
    bool is_product;    /* the steps of an output tile are the terms of a sum */
    bool is_coarsened;  /* its cuts skip edges, to limit the number of tasks */
    bool looks_ahead;   /* a factorisation: column k is finished in step k, and all later steps need
                           it */
} dgb_loop_shape;

/* A task's place in its loop, counted in the order of the sweep. */
typedef struct dgb_position {
    int64_t row, col, step;
} dgb_position;

/* An array as large as a product's output, and how many of the first steps are summed in it. */
typedef struct dgb_early_sums {
    dgb_view array;
    int64_t steps;
} dgb_early_sums;

typedef struct dgb_tiler dgb_tiler;
struct dgb_tiler {
    dgb_edges (*edges_of)(dgb_tiler *self, const dgb_view *view, bool of_stored_columns);
    /* The tile edge for a dimension of that extent which no operand fixes. */
    int64_t (*tile_edge)(dgb_tiler *self, int64_t extent, dagblas_type type);
    /* The same for a dimension that only runs down the stored columns of that operation's operands.
     * May be NULL. */
    int64_t (*tile_height)(dgb_tiler *self, int64_t extent, const dgb_op *op);
    /* The most for an operand without edges, however far apart those of the others are. May be
     * NULL. */
    int64_t (*longest_edge)(dgb_tiler *self, dagblas_type type);
    /* How much of a batch of that many bytes goes into one task. */
    double (*batch_task_bytes)(dgb_tiler *self, double total_bytes);
    /* Announces the loop that the next tasks belong to. */
    dagblas_status (*begin_loop)(dgb_tiler *self, const dgb_op *op, const dgb_loop_shape *shape);
    /* For a product whose loop has begun. The array has no base unless terms are best summed apart
     * from the output. May be NULL. */
    dgb_early_sums (*early_sums)(dgb_tiler *self, const dgb_op *op);
    /* A dense array for partial results, which lasts as long as the call and is to be written
     * first. Its base is NULL without memory. */
    dgb_view (*temporary)(dgb_tiler *self, dagblas_type type, int64_t rows, int64_t cols);
    /* For the rest of the call, an operand of `op` has a grid of tiles as a kept one does, so that
     * a task may take any block of it. The tiles are tall as the view reads it. */
    void (*fix_tiles)(dgb_tiler *self, const dgb_view *view, const dgb_op *op);
    /* One task. Several operations are groups of one batch, and run in order; or they hold the
     * operands of a device task. */
    dagblas_status (*submit)(dgb_tiler *self, const dgb_op *ops, int64_t count, dgb_position at);
    /* The same for an operation that no loop cuts, and which the tiler may yet divide among the
     * tiles that hold its operands. May be NULL. */
    dagblas_status (*submit_whole)(dgb_tiler *self, const dgb_op *op);
    /* The part of the call that lies outside the problem that is being cut, from 0 to 1. */
    double rest_of_call;
};

/* Whether the view is an operand whose tiles are already settled. */
static inline bool dgb_has_edges(dgb_tiler *tiler, const dgb_view *view)
{
    return view->use != DGB_UNUSED && tiler->edges_of(tiler, view, false).period > 0;
}

#endif
