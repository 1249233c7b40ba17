/* Quick quotients, for the chain of divisions in a triangular solve. A chain that ends in a number
 * that is not finite must be repeated with true divisions. */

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

INLINE bool is_finite(number a)
{
    return isfinite(real_part(a)) && isfinite(imag_part(a));
}
