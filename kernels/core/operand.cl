/* Where the elements of vectors and matrices lie. The host fills these structs (operand.h). */

#define GROUP_BITS 8
#define GROUP_SIZE (1 << GROUP_BITS)
#define GROUP_KERNEL kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))

/* ---- Vectors ---- */

typedef struct {
    long first, step, is_conjugated;
} vector_layout;

INLINE long vector_index(vector_layout x, long i)
{
    return x.first + i * x.step;
}

INLINE number vector_element(global const element *x, vector_layout layout, long i)
{
    return conjugate_if(layout.is_conjugated, load(x, vector_index(layout, i)));
}

/* ---- Matrices ----
 *
 * One description serves full, band and packed storage. What is stored is a band of kl diagonals
 * below the main one and ku above: a triangle has 0 on one side, or -1 without its diagonal.
 * Columns start ld apart; in packed storage that changes by `curve` from one to the next. */

typedef struct {
    long offset, ld, curve;
    long rows, cols, kl, ku;
    long structure, is_transposed, is_conjugated, has_unit_diagonal;
} matrix_layout;

INLINE bool is_stored(matrix_layout a, long row, long col)
{
    return row < a.rows && col < a.cols && row - col <= a.kl && col - row <= a.ku;
}

/* In full storage only. */
INLINE long full_index(matrix_layout a, long row, long col)
{
    return a.offset + row + col * a.ld;
}

INLINE long matrix_index(matrix_layout a, long row, long col)
{
    return full_index(a, row, col) + a.curve * (col * (col - 1) >> 1);
}

INLINE bool is_mirrored(matrix_layout a)
{
    return a.structure == SYMMETRIC || a.structure == HERMITIAN;
}

INLINE number real_on_hermitian_diagonal(matrix_layout a, long row, long col, number value)
{
    return a.structure == HERMITIAN && row == col ? drop_imag(value) : value;
}

/* ---- Tiles, for work on each element of a matrix ---- */

#define TILE_BITS 10
#define TILE_ELEMENTS (1 << TILE_BITS)
#define TILE_STEPS (TILE_ELEMENTS / GROUP_SIZE)

typedef struct {
    long row_bits, tiles_down, tiles;
} tiling;

typedef struct {
    long row, col;
} position;

/* Of this work-group's tile. */
INLINE position tile_origin(tiling tiles)
{
    const uint tile = get_group_id(0), down = tiles.tiles_down;
    return (position){(long)(tile % down) << tiles.row_bits,
                      (long)(tile / down) << (TILE_BITS - tiles.row_bits)};
}

/* Of a tile's element, counted down its columns. */
INLINE position tile_position(tiling tiles, position origin, int index)
{
    const int bits = tiles.row_bits;
    return (position){origin.row + (index & ((1 << bits) - 1)), origin.col + (index >> bits)};
}

/* ---- Moving elements ----
 *
 * Converting a half to float and back may change a NaN. Where `is_raw`, the number only carries the
 * half's bits, as an integer. */

INLINE number load_as(bool is_raw, global const element *array, long index)
{
#if IS_HALF
    if (is_raw)
        return ((global const ushort *)array)[index];
#endif
    return load(array, index);
}

INLINE void store_as(bool is_raw, global element *array, long index, number value)
{
#if IS_HALF
    if (is_raw) {
        ((global ushort *)array)[index] = (ushort)value;
        return;
    }
#endif
    store(array, index, value);
}
