/* The swaps are made in runs. A run can change twice as many rows as it has swaps. For each of
 * those, a work-item traces the swaps backwards to find where the row comes from. The rows then move
 * all at once. */
#include "core/operand.cl"

/* As in swaps.c */
#define SHORT_RUN (GROUP_SIZE / 2)
#define COLUMNS 16
#define LONG_RUN 4096

#define EACH(index, count) _Pragma("unroll") for (int index = 0; index < (count); index++)

typedef struct {
    long offset, down, across, height, width;
    long first_row, count, origin, is_backward;
    vector_layout pivots;
} swaps;

/* The row that the nth swap names, or else its own. */
INLINE long other_row(swaps s, global const long *pivots, long nth)
{
    const ulong row = (ulong)pivots[vector_index(s.pivots, nth)] - s.origin;
    return row < (ulong)s.height ? row : s.first_row + nth;
}

/* Returns a row and the row that it takes, which is the same if nothing is to move. Slots below
 * `run` stand for the swaps' own rows, and the others for the rows that they name. A row outside the
 * run belongs to the first swap that names it. */
INLINE long2 trace(swaps s, global const long *pivots, long done, int run, int slot)
{
    const int length = min(s.count - done, (long)run), own = slot % run;
    const long step = s.is_backward ? -1 : 1, first = s.is_backward ? s.count - 1 - done : done;
    if (own >= length)
        return 0;
    const bool is_named = slot >= run;
    const long start = s.first_row + first;
    const long to = is_named ? other_row(s, pivots, first + own * step) : start + own * step;
    bool is_taken = is_named && (ulong)((to - start) * step) < (ulong)length;
    long from = to;
#pragma unroll 8
    for (int swap = length - 1; swap >= 0; swap--) {
        const long one = start + swap * step, other = other_row(s, pivots, first + swap * step);
        from = from == one ? other : from == other ? one : from;
        is_taken |= is_named && swap < own && other == to;
    }
    return (long2)(to, is_taken ? to : from);
}

/* A work-group takes a few columns through all the runs. */
GROUP_KERNEL void laswp(global element *a, const swaps s, global const long *pivots,
                        BATCH_PARAMETERS)
{
    const long left = get_group_id(0) * COLUMNS;
    const int columns = min(s.width - left, (long)COLUMNS);
    a += s.offset + left * s.across + BATCH_SHIFT(OPERAND_A, get_group_id(1));
    pivots += BATCH_SHIFT(OPERAND_B, get_group_id(1));
    long done = 0;
    do {
        const long2 move = trace(s, pivots, done, SHORT_RUN, get_local_id(0));
        number values[COLUMNS];
        EACH(col, COLUMNS)
        if (move.x != move.y && col < columns)
            values[col] = load_as(true, a, move.y * s.down + col * s.across);
        barrier(CLK_GLOBAL_MEM_FENCE);
        EACH(col, COLUMNS)
        if (move.x != move.y && col < columns)
            store_as(true, a, move.x * s.down + col * s.across, values[col]);
        barrier(CLK_GLOBAL_MEM_FENCE);
    } while ((done += SHORT_RUN) < s.count);
}

/* ---- Many swaps in contiguous columns. A long run touches most cache lines of a column, and moving
 * its rows together fetches each line once. The runs are traced once for all columns. ---- */

#define SHARE (2 * LONG_RUN / GROUP_SIZE)

GROUP_KERNEL void trace_runs(const swaps s, global const long *pivots, global int2 *moves)
{
    const long slot = get_global_id(0);
    moves[slot] = convert_int2(
        trace(s, pivots, slot / (2 * LONG_RUN) * LONG_RUN, LONG_RUN, slot % (2 * LONG_RUN)));
}

GROUP_KERNEL void move_rows(global element *a, const swaps s, global const int2 *restrict moves)
{
    a += s.offset + get_group_id(0) * s.across;
    moves += get_local_id(0);
    long done = 0;
    do {
        number values[SHARE];
        EACH(i, SHARE)
        {
            const int2 move = moves[2 * done + i * GROUP_SIZE];
            if (move.x != move.y)
                values[i] = load_as(true, a, move.y);
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
        EACH(i, SHARE)
        {
            const int2 move = moves[2 * done + i * GROUP_SIZE];
            if (move.x != move.y)
                store_as(true, a, move.x, values[i]);
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
    } while ((done += LONG_RUN) < s.count);
}
