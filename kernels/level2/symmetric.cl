/* Partial sums of a symmetric or Hermitian product that read the stored triangle once: each element
 * serves its own row and, as its mirror image, the row of its column.
 *
 * A work-group takes one square tile. A work-item has OWN_ROWS rows of it, and OWN_COLS columns in
 * each pass. Of n / TILE + 1 slots, every one gets each of its sums from exactly one tile. */
#include "core/operand.cl"

#define TILE 128
#define WARP 32
#define LANES (GROUP_SIZE / WARP)
#define OWN_ROWS (TILE / WARP)
#define OWN_COLS 4
#define PASS_COLS (LANES * OWN_COLS)
#define PITCH (WARP + 1) /* keeps a row of local memory off a single bank */

INLINE number sum_of_run(local const number *run, int count, int distance)
{
    number sum = ZERO;
#pragma unroll 8
    for (int i = 0; i < count; i++)
        sum += run[i * distance];
    return sum;
}

typedef struct {
    global const element *a, *x;
    matrix_layout a_layout;
    vector_layout x_layout;
    long row; /* the first; the others follow WARP apart */
    number row_xs[OWN_ROWS], row_sums[OWN_ROWS];
} share;

/* Adds OWN_COLS columns to the row sums, and leaves their own sums in local memory. `is_inner` is
 * a constant: inside the triangle nothing is tested between the loads, so they fly together. */
INLINE void multiply_columns(share *s, bool is_inner, long col, local number *col_sums)
{
    number values[OWN_COLS][OWN_ROWS], col_xs[OWN_COLS];
#pragma unroll
    for (int j = 0; j < OWN_COLS; j++) {
        global const element *column = s->a + matrix_index(s->a_layout, s->row, col + j);
        const bool exists = is_inner || col + j < s->a_layout.cols;
        col_xs[j] = exists ? vector_element(s->x, s->x_layout, col + j) : ZERO;
#pragma unroll
        for (int i = 0; i < OWN_ROWS; i++) {
            const bool counts = is_inner || is_stored(s->a_layout, s->row + i * WARP, col + j);
            values[j][i] = counts ? load(column, i * WARP) : ZERO;
        }
    }
    const bool is_hermitian = s->a_layout.structure == HERMITIAN;
#pragma unroll
    for (int j = 0; j < OWN_COLS; j++) {
        number col_sum = ZERO;
#pragma unroll
        for (int i = 0; i < OWN_ROWS; i++) {
            const number value = conjugate_if(s->a_layout.is_conjugated, values[j][i]);
            if (is_inner || is_stored(s->a_layout, s->row + i * WARP, col + j)) {
                s->row_sums[i] = mul_add(value, col_xs[j], s->row_sums[i]);
                col_sum = mul_add(conjugate_if(is_hermitian, value), s->row_xs[i], col_sum);
            }
        }
        col_sums[j * PITCH] = col_sum;
    }
}

/* Only tiles of the triangle get a work-group. A square grid would need a return ahead of the
 * barriers, after which PoCL 3.1 may still run the kernel's last store. */
INLINE position stored_tile(bool is_lower, long last, long index)
{
    if (index <= last)
        return (position){index, index}; /* these are the slowest, so they start first */
    index -= last + 1;
    long col = (long)sqrt(2.0f * index) + 2;
    while (col * (col - 1) / 2 > index)
        col--;
    const long row = index - col * (col - 1) / 2;
    return is_lower ? (position){last - row, last - col} : (position){row, col};
}

/* The layout is without the diagonal. */
GROUP_KERNEL void symmetric_product(const int is_lower, global number *partials,
                                    global const element *a, const matrix_layout a_layout,
                                    global const element *x, const vector_layout x_layout)
{
    local number shared[PASS_COLS * PITCH];
    const long n = a_layout.rows;
    const position tile = stored_tile(is_lower, (n - 1) / TILE, get_group_id(0));
    const long tile_row = tile.row, tile_col = tile.col;
    const int item = get_local_id(0), place = item % WARP, lane = item / WARP;
    const long top = tile_row * TILE;
    const bool is_inner = tile_row != tile_col && (max(tile_row, tile_col) + 1) * TILE <= n;

    share s = {.a = a, .x = x, .a_layout = a_layout, .x_layout = x_layout, .row = top + place};
#pragma unroll
    for (int i = 0; i < OWN_ROWS; i++) {
        if (s.row + i * WARP < n)
            s.row_xs[i] = vector_element(x, x_layout, s.row + i * WARP);
    }

#pragma unroll 1
    for (int pass = 0; pass < TILE / PASS_COLS; pass++) {
        const long left = tile_col * TILE + pass * PASS_COLS;
        local number *col_sums = shared + lane * OWN_COLS * PITCH + place;
        if (is_inner)
            multiply_columns(&s, true, left + lane * OWN_COLS, col_sums);
        else
            multiply_columns(&s, false, left + lane * OWN_COLS, col_sums);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < PASS_COLS && left + item < n)
            partials[(tile_row + is_lower) * n + left + item] =
                sum_of_run(shared + item * PITCH, WARP, 1);
        barrier(CLK_LOCAL_MEM_FENCE);
    }

#pragma unroll
    for (int i = 0; i < OWN_ROWS; i++)
        shared[lane * TILE + i * WARP + place] = s.row_sums[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < TILE && top + item < n)
        partials[(tile_col + !is_lower) * n + top + item] = sum_of_run(shared + item, LANES, TILE);
}
