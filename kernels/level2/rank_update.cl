#include "core/operand.cl"

/* a += P, or P and its mirror image, where P = alpha x y^T; only in the stored part of a. */
GROUP_KERNEL void rank_update(const tiling tiles, const int adds_image, const number alpha,
                              global element *a, const matrix_layout a_layout,
                              global const element *x, const vector_layout x_layout,
                              global const element *y, const vector_layout y_layout)
{
    const position origin = tile_origin(tiles);
    number values[TILE_STEPS];
#pragma unroll
    for (int step = 0; step < TILE_STEPS; step++) {
        const position at = tile_position(tiles, origin, step * GROUP_SIZE + get_local_id(0));
        if (!is_stored(a_layout, at.row, at.col))
            continue;
        number value = mul_add(vector_element(x, x_layout, at.row),
                               scaled(alpha, vector_element(y, y_layout, at.col)),
                               load(a, matrix_index(a_layout, at.row, at.col)));
        if (adds_image) {
            const number image = mul(scaled(alpha, vector_element(x, x_layout, at.col)),
                                     vector_element(y, y_layout, at.row));
            value += conjugate_if(a_layout.structure == HERMITIAN, image);
        }
        values[step] = real_on_hermitian_diagonal(a_layout, at.row, at.col, value);
    }
#pragma unroll
    for (int step = 0; step < TILE_STEPS; step++) {
        const position at = tile_position(tiles, origin, step * GROUP_SIZE + get_local_id(0));
        if (is_stored(a_layout, at.row, at.col))
            store(a, matrix_index(a_layout, at.row, at.col), values[step]);
    }
}
