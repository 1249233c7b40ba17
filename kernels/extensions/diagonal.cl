/* Products with a diagonal matrix, and the diagonals of general ones. */
#include "extensions/patch.cl"

/* A divisor is real. */
INLINE number factor_at(global const element *x, long index, bool divides)
{
    if (IS_COMPLEX && divides)
        return make_number(((global const real *)x)[index], 0);
    return load(x, index);
}

/* c = a, with each row, or else each column, multiplied or divided by its element of x. */
GROUP_KERNEL void scale_lines(const patching shape, const int by_column, const int divides,
                              global const element *a, const long a_offset, const long lda,
                              global const element *x, const vector_layout x_layout,
                              global element *c, const long c_offset, const long ldc)
{
    const walk w = walk_down(shape);
    const path on_x = {vector_index(x_layout, by_column ? w.col : w.row),
                       x_layout.step * (by_column ? w.across : w.down)};
    number values[STEPS], factors[STEPS];
    load_steps(a, path_of(&w, a_offset, lda), w.count, values);
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        factors[step] = step < w.count ? factor_at(x, index_on(on_x, step), divides) : ONE;
    if (divides) {
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            values[step] /= real_part(factors[step]);
    } else {
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            values[step] = scaled(factors[step], values[step]);
    }
    store_steps(c, path_of(&w, c_offset, ldc), w.count, values);
}

/* c(i, i + k) = beta, and alpha on the sides of that diagonal that the part names. */
GROUP_KERNEL void laset(const patching shape, const int part, const long k, const number alpha,
                        const number beta, global element *c, const long c_offset, const long ldc)
{
    const walk w = walk_down(shape);
    const path on_c = path_of(&w, c_offset, ldc);
    /* No walk is as long as this bound, beyond which only the sign matters. */
    const int first_below = clamp(w.row + k - w.col, -(1L << 20), 1L << 20);
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
        const int below = first_below + step * (w.down - w.across);
        if (step < w.count && is_in_part(part, below, 0))
            store(c, index_on(on_c, step), below == 0 ? beta : alpha);
    }
}

/* x = alpha + beta x */
GROUP_KERNEL void shift(const long n, const number alpha, const number beta, global element *x,
                        const long offset, const long step)
{
    const long i = get_global_id(0);
    if (i < n)
        store(x, offset + i * step, plus_scaled_old(alpha, beta, x, offset + i * step));
}
