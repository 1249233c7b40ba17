/* c = alpha a + beta b. A term whose scalar is 0 is not read. */
#include "extensions/patch.cl"

typedef struct {
    long offset, ld, is_conjugated;
} term_layout;

INLINE number weighted(number alpha, term_layout layout, number value)
{
    return scaled(alpha, conjugate_if(layout.is_conjugated, value));
}

/* Of the first term and the second, unless the second's scalar is 0. */
INLINE number sum_of(number first, number beta, term_layout b_layout, number b)
{
    return is_zero(beta) ? first : first + weighted(beta, b_layout, b);
}

/* Neither is transposed. */
GROUP_KERNEL void geam(const patching shape, const number alpha, global const element *a,
                       const term_layout a_layout, const number beta, global const element *b,
                       const term_layout b_layout, global element *c, const term_layout c_layout)
{
    const walk w = walk_down(shape);
    number as[STEPS], bs[STEPS];
    load_steps(a, path_of(&w, a_layout.offset, a_layout.ld), is_zero(alpha) ? 0 : w.count, as);
    load_steps(b, path_of(&w, b_layout.offset, b_layout.ld), is_zero(beta) ? 0 : w.count, bs);
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        as[step] = sum_of(weighted(alpha, a_layout, as[step]), beta, b_layout, bs[step]);
    store_steps(c, path_of(&w, c_layout.offset, c_layout.ld), w.count, as);
}

/* a is transposed, and maybe b. Such terms are read down their own columns, and pass through local
 * memory, where an odd distance between columns spreads them over the banks. */
GROUP_KERNEL void geam_across(const patching shape, const number alpha, global const element *a,
                              const term_layout a_layout, const number beta,
                              global const element *b, const term_layout b_layout,
                              global element *c, const term_layout c_layout,
                              const int b_is_transposed)
{
    local number patch[(STEPS + 1) * GROUP_SIZE];
    const position origin = patch_origin(shape);
    const int pitch = (1 << shape.row_bits) + 1;
    const walk w = walk_down(shape);
    const walk t = walk_of((position){origin.col, origin.row}, shape.cols, shape.rows,
                           PATCH_BITS - shape.row_bits);
    const int b_count = is_zero(beta) ? 0 : b_is_transposed ? t.count : w.count;
    const path b_across = path_of(&t, b_layout.offset, b_layout.ld);
    const path b_down = path_of(&w, b_layout.offset, b_layout.ld);

    number as[STEPS], bs[STEPS];
    load_steps(a, path_of(&t, a_layout.offset, a_layout.ld), t.count, as);
    load_steps(b, b_is_transposed ? b_across : b_down, b_count, bs);
    const int to = (int)(t.col - origin.row) + (int)(t.row - origin.col) * pitch;
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        patch[to + step * t.across] = sum_of(weighted(alpha, a_layout, as[step]),
                                             b_is_transposed ? beta : ZERO, b_layout, bs[step]);
    barrier(CLK_LOCAL_MEM_FENCE);

    const int from = (int)(w.row - origin.row) + (int)(w.col - origin.col) * pitch;
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        as[step] = sum_of(patch[from + step * w.across * pitch], b_is_transposed ? ZERO : beta,
                          b_layout, bs[step]);
    store_steps(c, path_of(&w, c_layout.offset, c_layout.ld), w.count, as);
}
