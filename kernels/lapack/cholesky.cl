/* The Cholesky factor of a panel: a lower triangle, and any rows below it.
 *
 * The panel is cut into square blocks, and a work-group takes a strip of them from left to right,
 * with a block in its registers. A strip needs the strips above it. One work-group may do them all
 * in turn, which assumes nothing. If there is a `progress` instead, each takes one strip by a
 * ticket, and waits only for lower tickets, whose work-groups have therefore begun. */
#include "lapack/matrix.cl"

#define SIDE 16 /* work-items along each side of a block */
#define EDGE (SIDE * MICRO)
#define EACH(index) _Pragma("unroll") for (int index = 0; index < MICRO; index++)
#define EACH_IN_SLAB(index) _Pragma("unroll") for (int index = 0; index < SIDE; index++)

/* A work-item's share: element [j][i] is in row `row` + i SIDE and column `col` + j SIDE. */
typedef number block[MICRO][MICRO];

/* SIDE columns of a block. The padding spreads them over the banks. */
typedef number slab[SIDE][EDGE + 1];

typedef struct {
    global element *values;
    matrix a;
    int row, col;
} share;

INLINE bool is_referenced(share s, long row, long col)
{
    return row < s.a.height && col < s.a.width && row >= col;
}

/* Every work-item touches only its own share of each block. */
INLINE void load_block(share s, long top, long left, block b)
{
    if (top > left && top + EDGE <= s.a.height && left + EDGE <= s.a.width) {
        global const element *first = s.values + index_in(s.a, top + s.row, left + s.col);
        EACH(j) EACH(i) b[j][i] = first[i * SIDE * s.a.down + j * SIDE * s.a.across];
        return;
    }
    EACH(j) EACH(i)
    {
        const long row = top + s.row + i * SIDE, col = left + s.col + j * SIDE;
        b[j][i] = is_referenced(s, row, col) ? s.values[index_in(s.a, row, col)] : ZERO;
    }
}

INLINE void store_block(share s, long top, long left, block b)
{
    EACH(j) EACH(i)
    {
        const long row = top + s.row + i * SIDE, col = left + s.col + j * SIDE;
        if (is_referenced(s, row, col))
            s.values[index_in(s.a, row, col)] = b[j][i];
    }
}

/* ---- Arithmetic on blocks. A ragged one is treated as whole: what that computes beyond its width
 * reaches no other column. PoCL's time to compile doubles with each barrier that may be skipped. ---- */

/* c -= (scale down) (scale across)^H, from slab first_j on, and there after that column. */
INLINE void subtract_outer(share s, block c, local const number *down, local const number *across,
                           real scale, int first_j, int after)
{
    number x[MICRO];
    EACH(i) x[i] = -scale * down[s.row + i * SIDE];
    EACH(j)
    {
        const int col = s.col + j * SIDE;
        if (j > first_j || (j == first_j && (after < 0 || col > after))) {
            const number y = scale * conjugate(across[col]);
            EACH(i) c[j][i] = mul_add(x[i], y, c[j][i]);
        }
    }
}

INLINE void share_slabs(share s, const number *x, const number *y, local slab xs, local slab ys)
{
    meet();
    EACH(i)
    {
        xs[s.col][s.row + i * SIDE] = x[i];
        ys[s.col][s.row + i * SIDE] = y[i];
    }
    meet();
}

/* c -= x y^H */
INLINE void subtract_product(share s, block c, block x, block y, local slab xs, local slab ys)
{
    EACH(j)
    {
        share_slabs(s, x[j], y[j], xs, ys);
#pragma unroll 8
        for (int k = 0; k < SIDE; k++)
            subtract_outer(s, c, xs[k], ys[k], 1, 0, -1);
    }
}

/* One row of a slab of x, by the triangle that starts at row `top` of the slab `ls`. */
INLINE void solve_row(int row, local slab xs, local const slab ls, int top)
{
    number x[SIDE];
    EACH_IN_SLAB(k) x[k] = xs[k][row];
    EACH_IN_SLAB(k)
    {
        xs[k][row] = x[k] *= real_part(ls[k][top + k]);
        EACH_IN_SLAB(later)
        if (later > k)
            x[later] = mul_add(-x[k], conjugate(ls[k][top + later]), x[later]);
    }
}

/* x = x l^-H. The diagonal of a factor is a square root, so its reciprocal is in range. */
INLINE void solve(share s, block x, block l, local slab xs, local slab ls)
{
    if (s.row == s.col)
        EACH(j) l[j][j] = make_number(1 / real_part(l[j][j]), 0);
    EACH(j)
    {
        share_slabs(s, x[j], l[j], xs, ls);
        if (get_local_id(0) < EDGE)
            solve_row(get_local_id(0), xs, ls, j * SIDE);
        meet();
        EACH(i) x[j][i] = xs[s.col][s.row + i * SIDE];
#pragma unroll 4
        for (int k = 0; k < SIDE && j + 1 < MICRO; k++)
            subtract_outer(s, x, xs[k], ls[k], 1, j + 1, -1);
    }
}

/* Each column waits for this, and NVIDIA's is several times as quick as the two steps. */
INLINE real reciprocal_root(real pivot)
{
    return FOR_NVIDIA && IS_DOUBLE ? rsqrt(pivot) : 1 / sqrt(pivot);
}

/* Returns the first column whose pivot is not positive, or EDGE. The columns are scaled last. */
INLINE int factor(share s, block d, local slab columns)
{
    int first_bad = EDGE;
    real scales[MICRO] = {0};
    meet();
    EACH(j)
    {
#pragma unroll 1
        for (int k = 0; k < SIDE; k++) {
            const int col = k + j * SIDE;
            if (s.col == k)
                EACH(i) columns[k][s.row + i * SIDE] = d[j][i];
            meet();
            const real pivot = real_part(columns[k][col]), scale = reciprocal_root(pivot);
            subtract_outer(s, d, columns[k], columns[k], scale, j, col);
            first_bad = pivot > 0 ? first_bad : min(first_bad, col);
            scales[j] = s.col == k ? scale : scales[j];
        }
    }
    EACH(j) EACH(i)
    d[j][i] = i == j && s.row == s.col ? make_number(sqrt(real_part(d[j][i])), 0)
                                       : scales[j] * d[j][i];
    return first_bad;
}

/* ---- Between work-groups. progress[0] is the next ticket, and progress[1 + strip] counts the
 * strip's finished blocks. ---- */

INLINE void device_fence(void)
{
#if FOR_NVIDIA
    asm volatile("membar.gl;" ::: "memory");
#else
    mem_fence(CLK_GLOBAL_MEM_FENCE);
#endif
}

INLINE void announce(volatile global uint *progress, long strip, long blocks)
{
    meet();
    if (progress && get_local_id(0) == 0) {
        device_fence();
        progress[1 + strip] = blocks;
    }
}

/* `known` is the count that this strip has seen so far. */
INLINE void await(volatile global uint *progress, long strip, long blocks, uint *known)
{
    if (progress && get_local_id(0) == 0 && *known < blocks) {
        while (*known < blocks)
            *known = progress[1 + strip];
        device_fence();
    }
    meet();
}

GROUP_KERNEL void cholesky(global element *values, const matrix a, global long *info,
                           const info_layout info_at, volatile global uint *progress,
                           BATCH_PARAMETERS)
{
    local slab xs, ys;
    local uint ticket;
    const int item = get_local_id(0), along = item % SIDE, beside = item / SIDE;
    const share s = {values + BATCH_SHIFT(OPERAND_A, get_group_id(1)), a,
                     a.down == 1 ? along : beside, a.down == 1 ? beside : along};
    if (info)
        info += info_at.offset + BATCH_SHIFT(OPERAND_C, get_group_id(1));
    if (item == 0)
        ticket = progress ? atomic_inc(progress) : 0;
    meet();

    long top = (long)ticket * EDGE;
    do {
        const bool has_diagonal = top < a.width;
        volatile global uint *own = has_diagonal ? progress : 0;
        block diagonal, x, left, right;
        load_block(s, top, top, diagonal);
        for (long col = 0; col < min(top, a.width); col += EDGE) {
            uint known = 0;
            load_block(s, top, col, x);
            for (long done = 0; done < col; done += EDGE) {
                load_block(s, top, done, left);
                await(progress, col / EDGE, done / EDGE + 1, &known);
                load_block(s, col, done, right);
                subtract_product(s, x, left, right, xs, ys);
            }
            await(progress, col / EDGE, col / EDGE + 1, &known);
            load_block(s, col, col, right);
            solve(s, x, right, xs, ys);
            store_block(s, top, col, x);
            if (has_diagonal || !FOR_NVIDIA)
                subtract_product(s, diagonal, x, x, xs, ys);
            announce(own, top / EDGE, col / EDGE + 1);
        }
        const int bad = has_diagonal || !FOR_NVIDIA ? factor(s, diagonal, xs) : EDGE;
        store_block(s, top, top, diagonal);
        if (item == 0 && top == 0)
            start_info(info, info_at);
        if (item == 0 && bad < min(a.width - top, (long)EDGE))
            report_column(info, info_at, top + bad);
        announce(own, top / EDGE, top / EDGE + 1);
        top += EDGE;
    } while (!progress && top < a.height);
}
