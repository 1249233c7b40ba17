/* Runs the steps of common/lapack/ as tile loops. */
#ifndef DGB_RUNTIME_ALGORITHMS_EXECUTOR_H
#define DGB_RUNTIME_ALGORITHMS_EXECUTOR_H

#include "common/lapack/lapack.h"
#include "runtime/algorithms/tiler.h"

typedef struct dgb_tile_executor {
    dgb_executor methods;
    dgb_tiler *tiler;
    bool fixes_tiles; /* of the arrays that it takes */
} dgb_tile_executor;

dgb_tile_executor dgb_executor_on(dgb_tiler *tiler);

#endif
