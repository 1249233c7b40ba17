/* The order of a loop's tasks, which decides that of the uploads. */
#ifndef DGB_RUNTIME_PLACEMENT_LOOP_ORDER_H
#define DGB_RUNTIME_PLACEMENT_LOOP_ORDER_H

#include "runtime/algorithms/tiler.h"

typedef enum dgb_order_kind {
    /* The first columns grow in shells, and the rest are finished one by one. */
    DGB_BY_COLUMNS,
    /* The same within each band of tall tiles, one band after another. */
    DGB_BY_BANDS,
    /* The first steps of all columns grow in shells, and then one tile after another is finished.
     */
    DGB_BY_STEPS,
    /* A device finishes one block of its tiles at a time, since they do not all fit. */
    DGB_BY_BLOCKS,
    /* For a factorisation, and for one that does not fit. */
    DGB_BY_DIAGONALS,
    DGB_BY_PASSING_PANELS
} dgb_order_kind;

typedef struct dgb_loop_order {
    dgb_order_kind kind;
    /* The devices form a grid, and each has about every so-manyth row and column. */
    int64_t row_period, col_period;
    /* Of the loop's rows and steps, a tall tile spans so many; 0 unless tiles are tall. */
    int64_t rows_in_tile, steps_in_tile;
    /* How many of the columns, or of the steps, grow in shells. There a step counts as
     * `step_weight` columns. */
    int64_t in_shells;
    double step_weight;
    int64_t block_rows, block_cols;
    int64_t panels;
} dgb_loop_order;

/* Smaller goes first. Among equals, the earlier step should. */
int64_t dgb_turn_in_loop(const dgb_loop_order *order, dgb_position at);

#endif
