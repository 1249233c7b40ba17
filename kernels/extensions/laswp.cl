/* The swaps are made in runs. A run can change twice as many rows as it has swaps, and each of those
 * has a work-item, which traces the swaps backwards to find where its row comes from. The rows then
 * move all at once, in the work-group's columns. */
#include "core/operand.cl"

#define RUN (GROUP_SIZE / 2)
#define COLUMNS 16 /* as in matrix.c */

typedef struct {
    long offset, down, across, height, width;
    long first_row, count, origin, is_backward;
} swaps;

GROUP_KERNEL void laswp(global element *a, const swaps s, global const long *pivots,
                        const vector_layout pivot_layout, BATCH_PARAMETERS)
{
    local long others[RUN];
    const int item = get_local_id(0), own = item % RUN;
    const long left = get_group_id(0) * COLUMNS, step = s.is_backward ? -1 : 1;
    const int columns = min(s.width - left, (long)COLUMNS);
    a += s.offset + left * s.across + BATCH_SHIFT(OPERAND_A, get_group_id(1));
    pivots += BATCH_SHIFT(OPERAND_B, get_group_id(1));

    for (long done = 0; done < s.count; done += RUN) {
        const int length = min(s.count - done, (long)RUN);
        const long start = s.first_row + (s.is_backward ? s.count - 1 - done : done);
        const long row = start + own * step;
        if (item < length) {
            const ulong pivot = pivots[vector_index(pivot_layout, row - s.first_row)];
            others[item] = pivot - s.origin < (ulong)s.height ? pivot - s.origin : row;
        }
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

        /* A row outside the run belongs to the first swap that names it. */
        const bool is_other = item >= RUN;
        const long to = is_other && own < length ? others[own] : row;
        bool moves = own < length && !(is_other && (ulong)((to - start) * step) < (ulong)length);
        long from = to;
#pragma unroll 8
        for (int swap = length - 1; swap >= 0; swap--) {
            const long one = start + swap * step, other = others[swap];
            from = from == one ? other : from == other ? one : from;
            moves &= !(is_other && swap < own && other == to);
        }
        moves &= from != to;

        number values[COLUMNS];
#pragma unroll
        for (int col = 0; col < COLUMNS; col++)
            if (moves && col < columns)
                values[col] = load_as(true, a, from * s.down + col * s.across);
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#pragma unroll
        for (int col = 0; col < COLUMNS; col++)
            if (moves && col < columns)
                store_as(true, a, to * s.down + col * s.across, values[col]);
    }
}
