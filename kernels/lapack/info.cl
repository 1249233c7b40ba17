/* The steps that set an info, or depend on one. */
#include "lapack/matrix.cl"

GROUP_KERNEL void find_zero(global const element *values, const matrix a, global long *info,
                            const info_layout info_at, BATCH_PARAMETERS)
{
    local long firsts[GROUP_SIZE];
    const int item = get_local_id(0);
    long first = a.width;
    for (long i = item; i < a.width; i += GROUP_SIZE)
        if (is_zero(values[index_in(a, i, i)]))
            first = min(first, i);
    firsts[item] = first;
    meet();
    if (item > 0)
        return;
    for (int other = 1; other < GROUP_SIZE; other++)
        first = min(first, firsts[other]);
    info += info_at.offset + BATCH_SHIFT(OPERAND_C, get_group_id(1));
    start_info(info, info_at);
    if (first < a.width)
        report_column(info, info_at, first);
}

/* `to` is in full storage, and `from` is given as its stored array would read it. */
GROUP_KERNEL void copy_if(const tiling tiles, global const element *from, const matrix from_at,
                          global element *to, const matrix_layout to_at, global const long *info,
                          const long info_offset)
{
    if (info[info_offset] != 0)
        return;
    const position origin = tile_origin(tiles);
    for (int step = 0; step < TILE_STEPS; step++) {
        const position at = tile_position(tiles, origin, get_local_id(0) + step * GROUP_SIZE);
        if (is_stored(to_at, at.row, at.col))
            to[full_index(to_at, at.row, at.col)] = real_on_hermitian_diagonal(
                to_at, at.row, at.col, from[index_in(from_at, at.row, at.col)]);
    }
}
