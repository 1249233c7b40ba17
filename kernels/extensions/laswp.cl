#include "core/operand.cl"

/* Each work-item makes all the swaps, in order, in one column. */
GROUP_KERNEL void laswp(const long height, const long width, const long first_row, const long count,
                        const int is_backward, global element *a, const long offset,
                        const long row_step, const long col_step, global const long *pivots,
                        const vector_layout pivot_layout)
{
    const long col = get_global_id(0);
    if (col >= width)
        return;
    a += offset + col * col_step;
    for (long swap = 0; swap < count; swap++) {
        const long i = is_backward ? count - 1 - swap : swap;
        const long row = first_row + i, pivot = pivots[vector_index(pivot_layout, i)];
        if (pivot < 0 || pivot >= height || pivot == row)
            continue;
        const number displaced = load_as(true, a, row * row_step);
        store_as(true, a, row * row_step, load_as(true, a, pivot * row_step));
        store_as(true, a, pivot * row_step, displaced);
    }
}
