/* A batch whose outputs are kept, on several devices: a task for each output tile, on the device
 * that holds it. */
#ifndef DGB_RUNTIME_PLACEMENT_KEPT_BATCH_H
#define DGB_RUNTIME_PLACEMENT_KEPT_BATCH_H

#include "runtime/placement/local_tiler.h"

/* Takes the groups that would otherwise be one task, within a loop that has begun. */
dagblas_status dgb_submit_kept_batch(dgb_local_tiler *tiler, const dgb_op *groups, int64_t count);

#endif
