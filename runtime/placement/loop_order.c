#include "runtime/placement/loop_order.h"

/* Stages come one after another. In each, so do the bands, and in each band the places. */
static int64_t turn(int64_t stage, int64_t band, int64_t place)
{
    return (stage << 44) + (band << 34) + place;
}

/* The cube of tasks grows by one face at a time, which gives the most work for each byte that has
 * been uploaded. All rows of a tall tile arrive together. */
static int64_t place_in_shells(const dgb_loop_order *order, dgb_position at)
{
    const int64_t row = order->rows_in_tile > 0 ? 0 : at.row / order->row_period;
    const int64_t col = at.col / order->col_period;
    const int64_t shell =
        dgb_max(dgb_max(row, col), (int64_t)((double)at.step * order->step_weight));
    return 3 * shell + (col == shell ? 2 : row == shell);
}

/* The steps of one tall tile of B make a stage. */
static int64_t turn_by_steps(const dgb_loop_order *order, int64_t band, dgb_position at)
{
    const int64_t stage_steps = order->steps_in_tile > 0 ? order->steps_in_tile : order->in_shells;
    if (at.step >= order->in_shells)
        return turn(order->in_shells, band, at.col);
    const dgb_position in_stage = {at.row, at.col, at.step % stage_steps};
    return turn(at.step / stage_steps, band, place_in_shells(order, in_stage));
}

int64_t dgb_turn_in_loop(const dgb_loop_order *order, dgb_position at)
{
    const int64_t band = order->rows_in_tile > 0 ? at.row / order->rows_in_tile : 0;
    const bool is_in_shells = at.col < order->in_shells;
    switch (order->kind) {
    case DGB_BY_COLUMNS:
        return is_in_shells ? turn(0, band, place_in_shells(order, at)) : turn(1, 0, at.col);
    case DGB_BY_BANDS:
        return is_in_shells ? turn(band, 0, place_in_shells(order, at)) : turn(band, 1, at.col);
    case DGB_BY_STEPS:
        return turn_by_steps(order, band, at);
    case DGB_BY_BLOCKS:
        return at.col / order->col_period / order->block_cols * INT32_MAX +
               at.row / order->row_period / order->block_rows;
    /* Anti-diagonals of columns and steps put each panel ahead of most of the update before it, and
     * need the columns at the pace at which they arrive. Nothing waits for the swaps in finished
     * columns. */
    case DGB_BY_DIAGONALS:
        return at.step + (at.col < at.step ? order->panels : at.col);
    /* A column stays while the panels pass by. */
    case DGB_BY_PASSING_PANELS:
        return at.col < at.step ? order->panels + at.col : at.col;
    }
    return 0;
}
