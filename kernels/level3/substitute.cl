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

/* 1 / d, or NaN where that would come near overflow or underflow. */
INLINE number safe_reciprocal(number d)
{
    const real size = largest_part(d);
    return size > REAL_MIN * 0x1p8f && size < REAL_MAX * 0x1p-8f ? divide(ONE, d) : make_number(NAN, NAN);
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
    return fused_remainder(estimate, -fused_remainder(x, d, estimate), reciprocal);
}

/* Returns false, with b unchanged, if it met an unsafe reciprocal or a number that is not finite.
 * Either reaches the last row, so one test there keeps all tests off the critical path. */
INLINE bool substitute_by_reciprocals(local const number *a, int a_pitch,
                                      local const chunk_diagonal *diagonal, local number *b)
{
    number x[CHUNK];
    UNROLL for (int i = 0; i < CHUNK; i++)
        x[i] = b[i * B_PITCH];
    UNROLL for (int k = 0; k < CHUNK; k++) {
        x[k] = quotient(x[k], diagonal->value[k], diagonal->reciprocal[k]);
        UNROLL for (int i = 0; i < CHUNK; i++)
            if (i > k)
                x[i] = mul_add(-a[i + k * a_pitch], x[k], x[i]);
    }
    if (!isfinite(real_part(x[CHUNK - 1])) || !isfinite(imag_part(x[CHUNK - 1])))
        return false;
    UNROLL for (int i = 0; i < CHUNK; i++)
        b[i * B_PITCH] = x[i];
    return true;
}

/* Element (i, k) below the diagonal is a[i + k * a_pitch]. The solution replaces the column b,
 * whose rows are B_PITCH apart. */
INLINE void substitute(local const number *a, int a_pitch, local const chunk_diagonal *diagonal,
                       local number *b)
{
    if (substitute_by_reciprocals(a, a_pitch, diagonal, b))
        return;
    _Pragma("unroll 1") for (int i = 0; i < CHUNK; i++) {
        number x = b[i * B_PITCH];
        _Pragma("unroll 1") for (int k = 0; k < i; k++)
            x = mul_add(-a[i + k * a_pitch], b[k * B_PITCH], x);
        /* Dividing by (1, 0) would make a NaN of a complex infinity. */
        b[i * B_PITCH] = is_one(diagonal->value[i]) ? x : divide(x, diagonal->value[i]);
    }
}
