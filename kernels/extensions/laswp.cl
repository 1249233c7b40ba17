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

/* Unless the rows need a long. */
#ifndef ROW
#define ROW int
#endif

typedef struct {
    ROW to, from;
} move;

/* Slots below `run` stand for the swaps' own rows, and the others for the rows that they name. A row
 * outside the run belongs to the first swap that names it. All work-items must call this, with the
 * same run. */
INLINE move trace(swaps s, global const long *pivots, long done, int run, int slot,
                  local ROW others[SHORT_RUN])
{
    const int length = min(s.count - done, (long)run), own = min(slot % run, length - 1);
    const ROW step = s.is_backward ? -1 : 1, first = s.is_backward ? s.count - 1 - done : done;
    const bool is_named = slot >= run;
    const ROW start = s.first_row + first;
    const ROW to = is_named ? other_row(s, pivots, first + own * step) : start + own * step;
    bool stays = own != slot % run || (is_named && (ulong)((to - start) * step) < (ulong)length);
    ROW from = to;
    int part = (length - 1) / SHORT_RUN * SHORT_RUN;
    do {
        const int count = min(length - part, SHORT_RUN), item = get_local_id(0);
        const int earlier = is_named ? own - part : 0;
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        if (item < count)
            others[item] = other_row(s, pivots, first + (part + item) * step);
        barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 8
        for (int swap = count - 1; swap >= 0; swap--) {
            const ROW one = start + (part + swap) * step, other = others[swap];
            from = from == one ? other : from == other ? one : from;
            stays |= swap < earlier && other == to;
        }
    } while ((part -= SHORT_RUN) >= 0);
    return (move){to, stays ? to : from};
}

/* A work-group takes a few columns through all the runs. */
GROUP_KERNEL void laswp(global element *a, const swaps s, global const long *pivots,
                        BATCH_PARAMETERS)
{
    local ROW others[SHORT_RUN];
    const long left = get_group_id(0) * COLUMNS;
    const int columns = min(s.width - left, (long)COLUMNS);
    a += s.offset + left * s.across + BATCH_SHIFT(OPERAND_A, get_group_id(1));
    pivots += BATCH_SHIFT(OPERAND_B, get_group_id(1));
    long done = 0;
    do {
        const move row = trace(s, pivots, done, SHORT_RUN, get_local_id(0), others);
        number values[COLUMNS];
        EACH(col, COLUMNS)
        if (row.to != row.from && col < columns)
            values[col] = load_as(true, a, row.from * s.down + col * s.across);
        barrier(CLK_GLOBAL_MEM_FENCE);
        EACH(col, COLUMNS)
        if (row.to != row.from && col < columns)
            store_as(true, a, row.to * s.down + col * s.across, values[col]);
    } while ((done += SHORT_RUN) < s.count);
}

/* ---- Many swaps in contiguous columns. A long run touches most cache lines of a column, and moving
 * its rows together fetches each line once. The runs are traced once for all columns. ---- */

#define SHARE (2 * LONG_RUN / GROUP_SIZE)

GROUP_KERNEL void trace_runs(const swaps s, global const long *pivots, global move *moves)
{
    local ROW others[SHORT_RUN];
    const long slot = get_global_id(0), run = get_group_id(0) / SHARE;
    moves[slot] = trace(s, pivots, run * LONG_RUN, LONG_RUN, slot % (2 * LONG_RUN), others);
}

GROUP_KERNEL void move_rows(global element *a, const swaps s, global const move *restrict moves)
{
    a += s.offset + get_group_id(0) * s.across;
    moves += get_local_id(0);
    long done = 0;
    do {
        number values[SHARE];
        EACH(i, SHARE)
        {
            const move row = moves[2 * done + i * GROUP_SIZE];
            if (row.to != row.from)
                values[i] = load_as(true, a, row.from);
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
        EACH(i, SHARE)
        {
            const move row = moves[2 * done + i * GROUP_SIZE];
            if (row.to != row.from)
                store_as(true, a, row.to, values[i]);
        }
        barrier(CLK_GLOBAL_MEM_FENCE);
    } while ((done += LONG_RUN) < s.count);
}
