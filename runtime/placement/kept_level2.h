/* Level 2 on a kept matrix of several tiles: a task for each tile, on the device that holds it.
 * Slices of the vectors travel instead. */
#ifndef DGB_RUNTIME_PLACEMENT_KEPT_LEVEL2_H
#define DGB_RUNTIME_PLACEMENT_KEPT_LEVEL2_H

#include "runtime/placement/local_tiler.h"

/* Whether it is such an operation, and gains from that. */
bool dgb_is_kept_level2(dgb_local_tiler *tiler, const dgb_op *op);

/* Within a loop that has begun. */
dagblas_status dgb_submit_kept_level2(dgb_local_tiler *tiler, const dgb_op *op);

#endif
