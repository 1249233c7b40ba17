#include "core/operand.cl"

/* c = beta c in c's part, or c = fill where beta is 0. */
GROUP_KERNEL void scale(const tiling tiles, const number fill, number beta, global element *c,
                        const matrix_layout c_layout, BATCH_PARAMETERS)
{
    const long problem = get_group_id(2);
    c += BATCH_SHIFT(OPERAND_C, problem);
    beta = BATCH_BETA(problem, beta);

    const position origin = tile_origin(tiles);
    for (int step = 0; step < TILE_STEPS; step++) {
        const position at = tile_position(tiles, origin, step * GROUP_SIZE + get_local_id(0));
        if (!is_stored(c_layout, at.row, at.col))
            continue;
        const long index = full_index(c_layout, at.row, at.col);
        number value = fill;
        if (!is_zero(beta)) {
            const number old = load(c, index);
            value = c_layout.structure == HERMITIAN ? real_part(beta) * old : scaled(beta, old);
        }
        store(c, index, real_on_hermitian_diagonal(c_layout, at.row, at.col, value));
    }
}

/* c = a + beta c */
GROUP_KERNEL void add(const tiling tiles, global const element *a, const matrix_layout a_layout,
                      const number beta, global element *c, const matrix_layout c_layout)
{
    const position origin = tile_origin(tiles);
    for (int step = 0; step < TILE_STEPS; step++) {
        const position at = tile_position(tiles, origin, step * GROUP_SIZE + get_local_id(0));
        if (!is_stored(c_layout, at.row, at.col))
            continue;
        const long index = full_index(c_layout, at.row, at.col);
        const number addend = load(a, full_index(a_layout, at.row, at.col));
        store(c, index, plus_scaled_old(addend, beta, c, index));
    }
}
