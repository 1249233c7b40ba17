/* The plan for one tile loop: which worker owns each output tile, and in what order tasks go. */
#ifndef DGB_RUNTIME_PLACEMENT_LOOP_PLAN_H
#define DGB_RUNTIME_PLACEMENT_LOOP_PLAN_H

#include "runtime/graph/context.h"

typedef struct dgb_loop_plan {
    int64_t owner_rows, rows_per_owner;
    uint8_t *owners; /* NULL: each task is placed when it is ready */
    /* The devices form a grid, and each has about every so-manyth row and column. */
    int64_t row_period, col_period;
    /* Of a device's own tiles, it finishes a block at a time; 0 if everything fits at once. */
    int64_t block_rows, block_cols;
    /* Not if the devices must evict tiles, which is StarPU's business. */
    bool suits_conveyor;
    bool has_tall_tiles;
    bool uses_cpu;
    /* The order. Columns from this one on are finished one by one. Those before it grow in shells,
     * in which a step counts as so many columns. */
    int64_t first_lone_column;
    double step_weight;
    int64_t rows_in_tile; /* if above 0: such a band of rows is finished before the next */
    bool goes_by_bands;   /* of tall tiles */
    int64_t panels;       /* of a factorisation; 0 in any other loop */
} dgb_loop_plan;

dagblas_status dgb_loop_plan_make(dgb_loop_plan *plan, const dgb_options *options, const dgb_op *op,
                                  const dgb_loop_shape *shape);
void dgb_loop_plan_free(dgb_loop_plan *plan);

/* DGB_NO_WORKER if the plan leaves it open. */
int dgb_loop_plan_owner(const dgb_loop_plan *plan, dgb_position at);

/* Two keys; smaller goes first. */
void dgb_loop_plan_rank(const dgb_loop_plan *plan, dgb_position at, int64_t keys[2]);

#endif
