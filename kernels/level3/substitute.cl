/* Forward substitution through a small triangle in local memory, a work-item to a column of b. */
#include "level3/panel.cl"

#define CHUNK 16 /* the triangle's order */
#define PADDING 4 /* of a line of local memory: it spreads four lines over all banks */
#define B_PITCH (COLS + PADDING)

typedef struct {
    number value[CHUNK], reciprocal[CHUNK];
} chunk_diagonal;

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

INLINE bool has_reciprocals(local const chunk_diagonal *diagonal)
{
    bool has_all = true;
    UNROLL for (int k = 0; k < CHUNK; k++)
        has_all &= !is_zero(diagonal->reciprocal[k]);
    return has_all;
}

/* In both forms, element (i, k) below the diagonal is a[i + k * a_pitch], and the solution replaces
 * the column b, whose rows are B_PITCH apart. */
INLINE void substitute_by_reciprocals(local const number *a, int a_pitch,
                                      local const chunk_diagonal *diagonal, bool is_unit,
                                      local number *b)
{
    number x[CHUNK];
    UNROLL for (int i = 0; i < CHUNK; i++)
        x[i] = b[i * B_PITCH];
    UNROLL for (int k = 0; k < CHUNK; k++) {
        /* A real 1 changes nothing, but (1, 0) would make a NaN of a complex infinity. */
        if (!(IS_COMPLEX && is_unit))
            x[k] = quotient(x[k], diagonal->value[k], diagonal->reciprocal[k]);
        UNROLL for (int i = 0; i < CHUNK; i++)
            if (i > k)
                x[i] = mul_add(-a[i + k * a_pitch], x[k], x[i]);
    }
    UNROLL for (int i = 0; i < CHUNK; i++)
        b[i * B_PITCH] = x[i];
}

INLINE void substitute_by_division(local const number *a, int a_pitch,
                                   local const chunk_diagonal *diagonal, local number *b)
{
    _Pragma("unroll 1") for (int i = 0; i < CHUNK; i++) {
        number x = b[i * B_PITCH];
        _Pragma("unroll 1") for (int k = 0; k < i; k++)
            x = mul_add(-a[i + k * a_pitch], b[k * B_PITCH], x);
        b[i * B_PITCH] = divide(x, diagonal->value[i]);
    }
}
