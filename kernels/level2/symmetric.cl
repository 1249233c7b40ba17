/* Partial sums of a symmetric or Hermitian product that read the stored triangle once: each element
 * serves its own row and, as its mirror image, the row of its column.
 *
 * A work-group takes one square tile. A work-item has SHARE rows of it, and SHARE columns in each
 * pass. Of n / TILE + 1 slots, every one gets each of its sums from exactly one tile. */
#include "core/operand.cl"

#define TILE 128
#define WARP 32
#define LANES (GROUP_SIZE / WARP)
#define SHARE (TILE / WARP)
#define PASS_COLS (LANES * SHARE)
#define PITCH (WARP + 1) /* keeps a row of local memory off a single bank */

INLINE number sum_of_run(local const number *run, int count, int distance)
{
    number sum = ZERO;
#pragma unroll 8
    for (int i = 0; i < count; i++)
        sum += run[i * distance];
    return sum;
}

/* The layout is without the diagonal. */
GROUP_KERNEL void symmetric_product(const int is_lower, global number *partials,
                                    global const element *a, const matrix_layout a_layout,
                                    global const element *x, const vector_layout x_layout)
{
    local number shared[PASS_COLS * PITCH];
    const long tile_row = get_group_id(0), tile_col = get_group_id(1), n = a_layout.rows;
    if (is_lower ? tile_row < tile_col : tile_row > tile_col)
        return;
    const int item = get_local_id(0), place = item % WARP, lane = item / WARP;
    const long top = tile_row * TILE, row = top + place;
    const bool is_hermitian = a_layout.structure == HERMITIAN;
    const bool is_inner = tile_row != tile_col && (max(tile_row, tile_col) + 1) * TILE <= n;

    number row_xs[SHARE], row_sums[SHARE];
#pragma unroll
    for (int i = 0; i < SHARE; i++) {
        row_xs[i] = row + i * WARP < n ? vector_element(x, x_layout, row + i * WARP) : ZERO;
        row_sums[i] = ZERO;
    }

    for (int pass = 0; pass < TILE / PASS_COLS; pass++) {
        const long left = tile_col * TILE + pass * PASS_COLS, col = left + lane * SHARE;
        number values[SHARE][SHARE], col_xs[SHARE];
        uint stored = 0;
#pragma unroll
        for (int j = 0; j < SHARE; j++) {
            global const element *column = a + matrix_index(a_layout, row, col + j);
            col_xs[j] = col + j < n ? vector_element(x, x_layout, col + j) : ZERO;
#pragma unroll
            for (int i = 0; i < SHARE; i++) {
                const bool counts = is_inner || is_stored(a_layout, row + i * WARP, col + j);
                values[j][i] = counts ? load(column, i * WARP) : ZERO;
                stored |= (uint)counts << (j * SHARE + i);
            }
        }
#pragma unroll
        for (int j = 0; j < SHARE; j++) {
            number col_sum = ZERO;
#pragma unroll
            for (int i = 0; i < SHARE; i++) {
                const number value = conjugate_if(a_layout.is_conjugated, values[j][i]);
                if (stored >> (j * SHARE + i) & 1) {
                    row_sums[i] = mul_add(value, col_xs[j], row_sums[i]);
                    col_sum = mul_add(conjugate_if(is_hermitian, value), row_xs[i], col_sum);
                }
            }
            shared[(lane * SHARE + j) * PITCH + place] = col_sum;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < PASS_COLS && left + item < n)
            partials[(tile_row + is_lower) * n + left + item] =
                sum_of_run(shared + item * PITCH, WARP, 1);
        barrier(CLK_LOCAL_MEM_FENCE);
    }

#pragma unroll
    for (int i = 0; i < SHARE; i++)
        shared[lane * TILE + i * WARP + place] = row_sums[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < TILE && top + item < n)
        partials[(tile_col + !is_lower) * n + top + item] = sum_of_run(shared + item, LANES, TILE);
}
