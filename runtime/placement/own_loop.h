/* From a device task's regions to its tasks. */
#ifndef DGB_RUNTIME_PLACEMENT_OWN_LOOP_H
#define DGB_RUNTIME_PLACEMENT_OWN_LOOP_H

#include "codelets/own_task.h"
#include "runtime/graph/call.h"

/* The regions as views. Those of a tiled call are transposed so that they have the lead's height
 * and width, or 1. An empty region's is unused. */
typedef struct dgb_own_loop {
    dgb_view views[DAGBLAS_MOST_REGIONS];
    int count;
    int lead; /* whose tiles decide where the tasks run: the first output, if there is one */
    bool is_tiled;
} dgb_own_loop;

/* Adds the tasks to the call, which must keep `own` for them, and tells `own` their operands. It
 * needs the lock. */
dagblas_status dgb_add_own_tasks(dgb_call *call, dgb_own_work *own, const dgb_own_loop *loop);

#endif
