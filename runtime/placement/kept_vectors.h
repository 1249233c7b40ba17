/* Level 1 on vectors in kept matrices: a task for each tile, on the device that holds it. */
#ifndef DGB_RUNTIME_PLACEMENT_KEPT_VECTORS_H
#define DGB_RUNTIME_PLACEMENT_KEPT_VECTORS_H

#include "runtime/placement/local_tiler.h"

/* Takes any operation, within a loop that has begun. One that gains nothing is a single task. */
dagblas_status dgb_submit_on_kept_vectors(dgb_local_tiler *tiler, const dgb_op *op);

#endif
