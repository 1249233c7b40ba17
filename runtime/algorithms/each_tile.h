/* The loop of the routines on whole matrices: one task for each tile. */
#ifndef DGB_RUNTIME_ALGORITHMS_EACH_TILE_H
#define DGB_RUNTIME_ALGORITHMS_EACH_TILE_H

#include "runtime/algorithms/cuts.h"

/* Turns a copy of the model into the task of tile (i, j). False if that tile has none. */
typedef bool dgb_tile_adapter(dgb_op *task, const dgb_tiling *t, int64_t i, int64_t j);

/* Announces the loop of `op`, and makes its tasks from the model. They take the places of their
 * tiles in a as it is stored, so that loops that see a matrix transposed share it out like those
 * that do not. */
dagblas_status dgb_submit_each_tile(dgb_tiler *tiler, const dgb_op *op, const dgb_op *model,
                                    const dgb_tiling *t, dgb_tile_adapter *adapt);

/* A loop of one task. */
dagblas_status dgb_submit_uncut(dgb_tiler *tiler, const dgb_op *op);

#endif
