/* The plan for one tile loop: which worker owns each output tile, and in what order tasks go. */
#ifndef DGB_RUNTIME_PLACEMENT_LOOP_PLAN_H
#define DGB_RUNTIME_PLACEMENT_LOOP_PLAN_H

#include "runtime/graph/context.h"
#include "runtime/placement/loop_order.h"

typedef struct dgb_loop_plan {
    dgb_loop_shape shape;
    int64_t owner_rows, rows_per_owner;
    uint8_t *owners; /* NULL: each task is placed when it is ready */
    /* Not if the devices must evict tiles, which is StarPU's business. */
    bool suits_conveyor;
    bool has_tall_tiles;
    bool uses_cpu;
    /* The terms of a product go to a temporary, so that its output can be the last to arrive. */
    bool sums_early;
    dgb_loop_order order;
} dgb_loop_plan;

dagblas_status dgb_loop_plan_make(dgb_loop_plan *plan, const dgb_options *options, const dgb_op *op,
                                  const dgb_loop_shape *shape);
void dgb_loop_plan_free(dgb_loop_plan *plan);

/* DGB_NO_WORKER if the plan leaves it open. */
int dgb_loop_plan_owner(const dgb_loop_plan *plan, dgb_position at);

#endif
