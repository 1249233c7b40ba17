/* a += P, or P and its mirror image, where P = alpha x y^T; only in the stored part of a.
 *
 * A work-item has STEPS elements of one row, and a work-group 2^row_bits rows. */
#include "core/operand.cl"

#define UNROLL _Pragma("unroll")
#define STEPS (IS_DOUBLE && IS_COMPLEX ? 4 : 8) /* as in rank_update.c */

typedef struct {
    global element *a;
    global const element *x, *y;
    matrix_layout a_layout;
    vector_layout x_layout, y_layout;
    number alpha;
    long row, col; /* the first */
    int col_step;
    bool adds_image;
} share;

/* `is_inner` is a constant: away from the edges and the diagonal nothing needs a test. */
INLINE void update_share(const share *s, bool is_inner)
{
    const matrix_layout a = s->a_layout;
    const long first = matrix_index(a, s->row, s->col), bend = a.curve * s->col_step * s->col_step;
    const long first_step = matrix_index(a, s->row, s->col + s->col_step) - first;
    const long begin = s->row - a.kl - s->col, end = min(s->row + a.ku + 1, a.cols) - s->col;
    const int least = clamp(begin, 0L, (long)STEPS * GROUP_SIZE);
    const int beyond = clamp(end, 0L, (long)STEPS * GROUP_SIZE);
#define HAS(i) (is_inner | ((i) * s->col_step >= least) & ((i) * s->col_step < beyond))

    number values[STEPS];
    global element *next = s->a + first;
    long step = first_step;
    UNROLL for (int i = 0; i < STEPS; i++, next += step, step += bend)
        values[i] = HAS(i) ? load(next, 0) : ZERO;

    const bool is_hermitian = a.structure == HERMITIAN;
    const number x = scaled(s->alpha, vector_element(s->x, s->x_layout, s->row));
    const number y = s->adds_image ? scaled(s->alpha, vector_element(s->y, s->y_layout, s->row)) : ZERO;
    global const element *xs = s->x + vector_index(s->x_layout, s->col);
    global const element *ys = s->y + vector_index(s->y_layout, s->col);
    UNROLL for (int i = 0; i < STEPS; i++) {
        const number y_col = HAS(i) ? load(ys, 0) : ZERO;
        const number x_col = s->adds_image && HAS(i) ? load(xs, 0) : ZERO;
        values[i] = mul_add(x, conjugate_if(s->y_layout.is_conjugated, y_col), values[i]);
        if (s->adds_image)
            values[i] = mul_add(conjugate_if(is_hermitian, y),
                                conjugate_if(is_hermitian != s->x_layout.is_conjugated, x_col),
                                values[i]);
        if (!is_inner)
            values[i] = real_on_hermitian_diagonal(a, s->row, s->col + i * s->col_step, values[i]);
        xs += s->col_step * s->x_layout.step;
        ys += s->col_step * s->y_layout.step;
    }

    next = s->a + first;
    step = first_step;
    UNROLL for (int i = 0; i < STEPS; i++, next += step, step += bend)
        if (HAS(i))
            store(next, 0, values[i]);
}

/* As in rank_update.c */
typedef struct {
    long row_bits, tiles_down, tiles_across, is_folded;
} grid;

/* The first and the last tile that a strip of columns has in the triangle. */
INLINE uint2 stored_tiles(grid g, matrix_layout a, long strip, int width)
{
    const long last = a.rows - 1, left = strip * width;
    const bool is_lower = a.ku == 0;
    return (uint2)(is_lower ? left >> g.row_bits : 0,
                   (is_lower ? last : min(left + width - 1, last)) >> g.row_bits);
}

/* In a folded grid, a column of work-groups takes the stored tiles of two strips from opposite ends of
 * the triangle. Any that are left over get a tile outside it. */
INLINE uint2 own_tile(grid g, matrix_layout a, int width)
{
    const uint down = (uint)get_group_id(0) % (uint)g.tiles_down;
    const uint strip = (uint)get_group_id(0) / (uint)g.tiles_down;
    if (!g.is_folded)
        return (uint2)(down, strip);
    const uint2 near = stored_tiles(g, a, strip, width);
    const uint count = near.y + 1 - near.x, partner = g.tiles_across - 1 - strip;
    if (down < count || partner == strip)
        return (uint2)(near.x + down, strip);
    return (uint2)(stored_tiles(g, a, partner, width).x + down - count, partner);
}

#define RANK_PARAMETERS                                                                 \
    const grid g, const number alpha, global element *a, const matrix_layout a_layout, \
        global const element *x, const vector_layout x_layout, global const element *y, \
        const vector_layout y_layout

INLINE void update_tile(bool adds_image, RANK_PARAMETERS)
{
    const uint item = get_local_id(0), row_bits = g.row_bits;
    const int col_step = GROUP_SIZE >> row_bits, width = STEPS * col_step;
    const uint2 tile = own_tile(g, a_layout, width);
    const long top = (long)tile.x << row_bits, bottom = top + (1 << row_bits) - 1;
    const long left = (long)tile.y * width, right = left + width - 1;
    const long row = top + (item & ((1 << row_bits) - 1)), col = left + (item >> row_bits);
    const share s = {a, x, y, a_layout, x_layout, y_layout, alpha, row, col, col_step, adds_image};
    if (row >= a_layout.rows || top - right > a_layout.kl || left - bottom > a_layout.ku)
        return;
    if (right < a_layout.cols && (a_layout.structure == GENERAL || top > right || left > bottom))
        update_share(&s, true);
    else
        update_share(&s, false);
}

GROUP_KERNEL void rank1(RANK_PARAMETERS)
{
    update_tile(false, g, alpha, a, a_layout, x, x_layout, y, y_layout);
}

GROUP_KERNEL void rank2(RANK_PARAMETERS)
{
    update_tile(true, g, alpha, a, a_layout, x, x_layout, y, y_layout);
}
