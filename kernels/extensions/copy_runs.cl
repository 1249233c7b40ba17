/* Some rows and columns of one matrix, to their places in another. */
#include "core/operand.cl"

/* As in copy_runs.c */
#define COLUMNS 16 /* of a work-group */
typedef struct {
    int from, to, index, length;
} run;

/* A row or a column of the source, and its index. `from` is negative if there is none. */
typedef struct {
    long from, index;
} origin;

INLINE origin origin_of(global const run *runs, int count, long to)
{
    int low = 0;
    for (int high = count - 1; low < high;) {
        const int middle = high - (high - low) / 2;
        if (runs[middle].to <= to)
            low = middle;
        else
            high = middle - 1;
    }
    const long within = to - runs[low].to;
    const bool is_member = within >= 0 && within < runs[low].length;
    return (origin){is_member ? runs[low].from + within : -1, runs[low].index + within};
}

/* The runs of columns follow those of rows. */
GROUP_KERNEL void copy_runs(global const run *runs, const int row_runs, const int col_runs,
                            const int part, const int has_real_diagonal, global const element *a,
                            const matrix_layout a_layout, const number beta, global element *c,
                            const matrix_layout c_layout)
{
    const uint groups_down = (c_layout.rows + GROUP_SIZE - 1) / GROUP_SIZE;
    const long i = (long)(get_group_id(0) % groups_down) * GROUP_SIZE + get_local_id(0);
    const long left = (long)(get_group_id(0) / groups_down) * COLUMNS;
    const origin row = origin_of(runs, row_runs, i);
    if (i >= c_layout.rows || row.from < 0)
        return;
    for (long j = left; j < min(left + COLUMNS, c_layout.cols); j++) {
        const origin col = origin_of(runs + row_runs, col_runs, j);
        if (col.from < 0 || !is_in_part(part, row.index, col.index))
            continue;
        const long index = full_index(c_layout, i, j);
        const bool is_real = has_real_diagonal && row.index == col.index;
        if (is_real)
            store(c, index, drop_imag(load(c, index)));
        const number term = load(a, full_index(a_layout, row.from, col.from));
        const number sum = plus_scaled_old(term, beta, c, index);
        store(c, index, is_real ? drop_imag(sum) : sum);
    }
}
