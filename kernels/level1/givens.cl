/* rotg and rotmg, each for one work-item. Numbers are split into a fraction and a power of two, so
 * that no square or product leaves the range unless the result does. */

typedef struct {
    number fraction;
    int exponent;
} split_number;

INLINE number shifted(number value, int exponent)
{
    return make_number(ldexp(real_part(value), exponent), ldexp(imag_part(value), exponent));
}

INLINE split_number split(number value)
{
    int exponent = 0;
    const real size = fmax(fabs(real_part(value)), fabs(imag_part(value)));
    if (isfinite(size))
        frexp(size, &exponent);
    return (split_number){shifted(value, -exponent), exponent};
}

INLINE real squared_size(number value)
{
    return real_part(value) * real_part(value) + imag_part(value) * imag_part(value);
}

typedef struct {
    real c;
    number s, r;
} rotation;

/* r takes the phase of a; among reals, the sign of the larger of a and b. */
INLINE rotation rotation_of(number a, number b)
{
    if (is_zero(b))
        return (rotation){1, ZERO, a};
    if (is_zero(a) && !IS_COMPLEX)
        return (rotation){0, ONE, b};

    const split_number f = split(a), g = split(b);
    const int exponent = is_zero(a) ? g.exponent : max(f.exponent, g.exponent);
    const real length =
        sqrt(squared_size(shifted(a, -exponent)) + squared_size(shifted(b, -exponent)));
#if IS_COMPLEX
    const real a_size = sqrt(squared_size(f.fraction));
    const number phase = is_zero(a) ? ONE : f.fraction / a_size;
#else
    const real phase = copysign((real)1, fabs(a) > fabs(b) ? a : b);
    const real a_size = phase * f.fraction;
#endif
    return (rotation){ldexp(a_size / length, f.exponent - exponent),
                      shifted(mul(phase, conjugate(g.fraction)) / length, g.exponent - exponent),
                      shifted(phase * length, exponent)};
}

kernel void rotg(global number *a, const long a_offset, global number *b, const long b_offset,
                 global real *c, const long c_offset, global number *s, const long s_offset)
{
    const number f = a[a_offset], g = b[b_offset];
    const rotation found = rotation_of(f, g);
    a[a_offset] = found.r;
    c[c_offset] = found.c;
    s[s_offset] = found.s;
#if !IS_COMPLEX
    /* From this one number, both c and s can be recovered. */
    b[b_offset] = g == 0 ? 0 : fabs(f) > fabs(g) ? found.s : found.c != 0 ? 1 / found.c : 1;
#endif
}

#if !IS_COMPLEX

#define GAMMA 4096.0f

/* H is always complete here, whichever entries the flag implies. */
typedef struct {
    real flag, h11, h21, h12, h22, d1, d2, x1;
} modified_rotation;

INLINE split_number split_product(split_number a, real b)
{
    const split_number factor = split(b);
    return (split_number){a.fraction * factor.fraction, a.exponent + factor.exponent};
}

INLINE real split_quotient(split_number a, split_number b)
{
    return ldexp(a.fraction / b.fraction, a.exponent - b.exponent);
}

INLINE modified_rotation eliminate(real d1, real d2, real x1, real y1)
{
    const modified_rotation impossible = {-1, 0, 0, 0, 0, 0, 0, 0};
    if (d1 < 0)
        return impossible;
    if (d2 == 0 || y1 == 0)
        return (modified_rotation){-2, 1, 0, 0, 1, d1, d2, x1};

    const split_number p1 = split_product(split(d1), x1), q1 = split_product(p1, x1);
    const split_number p2 = split_product(split(d2), y1), q2 = split_product(p2, y1);
    if (fabs(q1.fraction) > ldexp(fabs(q2.fraction), q2.exponent - q1.exponent)) {
        const real h21 = -y1 / x1, h12 = split_quotient(p2, p1), u = 1 - h12 * h21;
        if (!(u > 0))
            return impossible;
        return (modified_rotation){0, 1, h21, h12, 1, d1 / u, d2 / u, x1 * u};
    }
    if (d2 < 0)
        return impossible;
    const real h11 = split_quotient(p1, p2), h22 = x1 / y1, u = 1 + h11 * h22;
    return (modified_rotation){1, h11, -1, 1, h22, d2 / u, d1 / u, y1 * u};
}

/* The factor for a row of H, whose square takes the weight a step towards 1, if it needs one. */
INLINE real rescaling(real weight)
{
    if (weight == 0 || !isfinite(weight))
        return 1;
    if (fabs(weight) >= GAMMA * GAMMA)
        return GAMMA;
    return fabs(weight) <= 1 / (GAMMA * GAMMA) ? 1 / GAMMA : 1;
}

INLINE modified_rotation rescaled(modified_rotation r)
{
    for (real factor; (factor = rescaling(r.d1)) != 1; r.flag = -1) {
        r.d1 /= factor * factor;
        r.x1 *= factor;
        r.h11 *= factor;
        r.h12 *= factor;
    }
    for (real factor; (factor = rescaling(r.d2)) != 1; r.flag = -1) {
        r.d2 /= factor * factor;
        r.h21 *= factor;
        r.h22 *= factor;
    }
    return r;
}

kernel void rotmg(global real *d1, const long d1_offset, global real *d2, const long d2_offset,
                  global real *x1, const long x1_offset, global real *param,
                  const long param_offset, const real y1)
{
    modified_rotation r = eliminate(d1[d1_offset], d2[d2_offset], x1[x1_offset], y1);
    if (r.flag != -2)
        r = rescaled(r);
    d1[d1_offset] = r.d1;
    d2[d2_offset] = r.d2;
    x1[x1_offset] = r.x1;

    param += param_offset;
    param[0] = r.flag;
    if (r.flag == -1 || r.flag == 1) {
        param[1] = r.h11;
        param[4] = r.h22;
    }
    if (r.flag == -1 || r.flag == 0) {
        param[2] = r.h21;
        param[3] = r.h12;
    }
}

#endif
