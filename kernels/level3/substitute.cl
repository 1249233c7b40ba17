/* Forward substitution through one chunk's triangle, a work-item to a column of b. */
#include "level3/leaf_layout.cl"

INLINE real largest_part(number a)
{
    return fmax(fabs(real_part(a)), fabs(imag_part(a)));
}

/* 1 / d, or 0 where that would come near overflow or underflow. */
INLINE number safe_reciprocal(number d)
{
    const real size = largest_part(d);
    return size > REAL_MIN * 0x1p8f && size < REAL_MAX * 0x1p-8f ? divide(ONE, d) : ZERO;
}

/* c - a b, with no product rounded. */
INLINE number fused_remainder(number c, number a, number b)
{
#if IS_COMPLEX
    return make_number(fma(a.y, b.y, fma(-a.x, b.x, c.x)), fma(-a.y, b.x, fma(-a.x, b.y, c.y)));
#else
    return fma(-a, b, c);
#endif
}

/* x / d in three dependent steps, where a division takes a dozen. Correcting the estimate by its
 * remainder restores what rounding the reciprocal lost: a real quotient that can be exact is. */
INLINE number quotient(number x, number d, number reciprocal)
{
    const number estimate = mul(x, reciprocal);
    const number remainder = fused_remainder(x, d, estimate);
    const number corrected = fused_remainder(estimate, -remainder, reciprocal);
    return isfinite(real_part(remainder)) && isfinite(imag_part(remainder)) ? corrected : estimate;
}

/* In both forms, the triangle starts at row `top` of the chunk's a, and the solution replaces b. */
INLINE void substitute_in_registers(local chunk_memory *chunk, int top, int col, number alpha,
                                    bool unit_diagonal)
{
    number x[CHUNK];
    UNROLL for (int i = 0; i < CHUNK; i++)
        x[i] = scaled(alpha, chunk->b[i][col]) - chunk->sums[i][col];
    UNROLL for (int k = 0; k < CHUNK; k++) {
        /* A real 1 changes nothing, but (1, 0) would make a NaN of a complex infinity. */
        if (!(IS_COMPLEX && unit_diagonal))
            x[k] = quotient(x[k], chunk->diagonal[k], chunk->reciprocal[k]);
        UNROLL for (int i = 0; i < CHUNK; i++)
            if (i > k)
                x[i] = mul_add(-chunk->a[k][top + i], x[k], x[i]);
    }
    UNROLL for (int i = 0; i < CHUNK; i++)
        chunk->b[i][col] = x[i];
}

INLINE void substitute_by_division(local chunk_memory *chunk, int top, int col, number alpha)
{
    _Pragma("unroll 1") for (int i = 0; i < CHUNK; i++) {
        number x = scaled(alpha, chunk->b[i][col]) - chunk->sums[i][col];
        _Pragma("unroll 1") for (int k = 0; k < i; k++)
            x = mul_add(-chunk->a[k][top + i], chunk->b[k][col], x);
        chunk->b[i][col] = divide(x, chunk->diagonal[i]);
    }
}

INLINE void substitute(local chunk_memory *chunk, int top, int col, number alpha,
                       bool unit_diagonal)
{
    bool has_reciprocals = true;
    UNROLL for (int k = 0; k < CHUNK; k++)
        has_reciprocals &= !is_zero(chunk->reciprocal[k]);
    if (has_reciprocals)
        substitute_in_registers(chunk, top, col, alpha, unit_diagonal);
    else
        substitute_by_division(chunk, top, col, alpha);
}
