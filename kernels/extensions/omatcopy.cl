/* b = alpha a. A tile passes through local memory, so that both matrices are walked down their
 * stored columns. */
#include "core/operand.cl"

typedef struct {
    long multiplies, is_raw, a_is_float, b_is_float;
} conversion;

INLINE number load_source(global const element *a, conversion convert, long index)
{
    return IS_HALF && convert.a_is_float ? ((global const number *)a)[index]
                                         : load_as(convert.is_raw, a, index);
}

INLINE void store_target(global element *b, conversion convert, long index, number value)
{
    if (IS_HALF && convert.b_is_float)
        ((global number *)b)[index] = value;
    else
        store_as(convert.is_raw, b, index, value);
}

/* Element (row, col) of the stored matrix, completed by its structure. */
INLINE number expanded_element(global const element *a, matrix_layout layout, conversion convert,
                               long row, long col)
{
    const bool is_image = !is_stored(layout, row, col);
    if (is_image && !is_mirrored(layout))
        return ZERO;
    if (layout.has_unit_diagonal && row == col)
        return ONE;
    const long index = is_image ? full_index(layout, col, row) : full_index(layout, row, col);
    const number value = load_source(a, convert, index);
    const bool image_conjugates = is_image && layout.structure == HERMITIAN;
    return real_on_hermitian_diagonal(
        layout, row, col, conjugate_if(layout.is_conjugated != image_conjugates, value));
}

/* Whether the tile's rows, rather than its columns, are contiguous in a. */
INLINE bool lies_across(matrix_layout a, position origin)
{
    const long below = a.is_transposed ? origin.col - origin.row : origin.row - origin.col;
    const bool is_image = is_mirrored(a) && (below > a.kl || -below > a.ku);
    return a.is_transposed != is_image;
}

/* The place in a tile, counted down its columns, of the element that is `index` along its rows. */
INLINE int transposed_place(tiling tiles, int index)
{
    const int col_bits = TILE_BITS - tiles.row_bits;
    return (index >> col_bits) + ((index & ((1 << col_bits) - 1)) << tiles.row_bits);
}

/* Spreads a tile's rows over the banks of local memory. */
INLINE int padded(int place)
{
    return place + place / 32;
}

/* Whether the tile is whole, and has neither structure nor edges to test element by element. */
INLINE bool is_plain(tiling tiles, position origin, matrix_layout a, matrix_layout b)
{
    const position last = tile_position(tiles, origin, TILE_ELEMENTS - 1);
    return a.structure == GENERAL && b.structure == GENERAL && is_stored(b, last.row, last.col);
}

GROUP_KERNEL void omatcopy(const tiling tiles, const conversion convert, const number alpha,
                           global const element *a, const matrix_layout a_layout, global element *b,
                           const matrix_layout b_layout, BATCH_PARAMETERS)
{
    local number tile[TILE_ELEMENTS + TILE_ELEMENTS / 32];
    const long problem = get_group_id(2);
    a += BATCH_SHIFT(OPERAND_A, problem) * (IS_HALF && convert.a_is_float ? 2 : 1);
    b += BATCH_SHIFT(OPERAND_B, problem) * (IS_HALF && convert.b_is_float ? 2 : 1);

    const position origin = tile_origin(tiles);
    const bool is_across = lies_across(a_layout, origin);
    const bool has_tests = !is_plain(tiles, origin, a_layout, b_layout) || is_zero(alpha);
    number values[TILE_STEPS];
    int places[TILE_STEPS];
#pragma unroll
    for (int step = 0; step < TILE_STEPS; step++) {
        const int index = step * GROUP_SIZE + get_local_id(0);
        places[step] = is_across ? transposed_place(tiles, index) : index;
        const position at = tile_position(tiles, origin, places[step]);
        const long row = a_layout.is_transposed ? at.col : at.row;
        const long col = a_layout.is_transposed ? at.row : at.col;
        values[step] = ZERO;
        if (!has_tests)
            values[step] = conjugate_if(a_layout.is_conjugated,
                                        load_source(a, convert, full_index(a_layout, row, col)));
        else if (is_stored(b_layout, at.row, at.col) && !is_zero(alpha))
            values[step] = expanded_element(a, a_layout, convert, row, col);
    }
#pragma unroll
    for (int step = 0; step < TILE_STEPS; step++) {
        local number *cell = &tile[padded(places[step])];
        /* Volatile, or a compiler merges the two into a product by alpha or 1, which changes a
         * signalling NaN. */
        if (convert.multiplies)
            *(volatile local number *)cell = scaled(alpha, values[step]);
        else
            *cell = values[step];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int step = 0; step < TILE_STEPS; step++) {
        const int place = step * GROUP_SIZE + get_local_id(0);
        const position at = tile_position(tiles, origin, place);
        if (!has_tests || is_stored(b_layout, at.row, at.col))
            store_target(b, convert, full_index(b_layout, at.row, at.col),
                         real_on_hermitian_diagonal(b_layout, at.row, at.col, tile[padded(place)]));
    }
}
