/* Arithmetic in the precision that the including file of types/ has chosen:
 *   element  as stored          number  as computed          real  one component of a number */
#ifndef DGB_CODELETS_CPU_LOOPS_ARITHMETIC_H
#define DGB_CODELETS_CPU_LOOPS_ARITHMETIC_H

#include <float.h>
#include <math.h>

#include "common/op.h"

#define SMALLEST_NORMAL ((real)(sizeof(real) == sizeof(float) ? FLT_MIN : DBL_MIN))
#define LARGEST_REAL ((real)(sizeof(real) == sizeof(float) ? FLT_MAX : DBL_MAX))

#ifdef IS_COMPLEX

enum { COMPONENTS = 2 };

typedef union components {
    real part[2];
    number whole;
} components;

static inline number number_from(real re, real im)
{
    return (components){{re, im}}.whole;
}

static inline real re_of(number x)
{
    return (components){.whole = x}.part[0];
}

static inline real im_of(number x)
{
    return (components){.whole = x}.part[1];
}

/* The textbook product, as in Fortran and in the kernels. C's own tests each result for NaN. */
static inline number times(number x, number y)
{
    return number_from(re_of(x) * re_of(y) - im_of(x) * im_of(y),
                       re_of(x) * im_of(y) + im_of(x) * re_of(y));
}

#else

enum { COMPONENTS = 1 };

static inline number number_from(real re, real im)
{
    (void)im;
    return re;
}

static inline real re_of(number x)
{
    return x;
}

static inline real im_of(number x)
{
    (void)x;
    return 0;
}

static inline number times(number x, number y)
{
    return x * y;
}

#endif

static inline number widened(element x)
{
#ifdef IS_HALF
    return dgb_half_to_float(x);
#else
    return x;
#endif
}

static inline element rounded(number x)
{
#ifdef IS_HALF
    return dgb_float_to_half(x);
#else
    return x;
#endif
}

static inline number number_of(dgb_scalar s)
{
    return number_from((real)s.re, (real)s.im);
}

static inline number conjugate_if(bool conjugated, number x)
{
    return conjugated ? number_from(re_of(x), -im_of(x)) : x;
}

static inline real absolute(real x)
{
    return _Generic(x, float : fabsf, double : fabs)(x);
}

/* |re| + |im|, the size that the BLAS uses. */
static inline real magnitude(number x)
{
    return COMPONENTS == 1 ? absolute(re_of(x)) : absolute(re_of(x)) + absolute(im_of(x));
}

/* factor x. A real factor multiplies each part by itself, as its 0 times an Inf would make a NaN.
 */
static inline number scaled(number factor, number x)
{
    if (factor == 1)
        return x;
    return im_of(factor) == 0 && re_of(factor) != 0 ? re_of(factor) * x : times(factor, x);
}

/* The power of two that moves a number away from the ends of the range. */
static inline real inward_scale(number x)
{
    const real re = absolute(re_of(x)), im = absolute(im_of(x)), size = re > im ? re : im;
    if (size > LARGEST_REAL / 4)
        return 0.25F;
    return size < SMALLEST_NORMAL * 0x1p54F ? 0x1p54F : 1;
}

/* Smith's division, as in the kernels. C's own overflows on its way to some quotients in range. */
static inline number quotient(number x, number y)
{
    if (im_of(y) == 0)
        return x / re_of(y);
    const real x_scale = inward_scale(x), y_scale = inward_scale(y);
    x *= x_scale;
    y *= y_scale;
    if (absolute(im_of(y)) > absolute(re_of(y))) {
        x = number_from(im_of(x), -re_of(x));
        y = number_from(im_of(y), -re_of(y));
    }
    const real ratio = im_of(y) / re_of(y);
    const number numerator = number_from(re_of(x) + im_of(x) * ratio, im_of(x) - re_of(x) * ratio);
    return numerator / (re_of(y) + im_of(y) * ratio) * (y_scale / x_scale);
}

static inline void exchange(element *x, element *y)
{
    const element old = *x;
    *x = *y;
    *y = old;
}

/* Indices first .. end - 1. */
typedef struct span {
    int64_t first, end;
} span;

static inline span overlap(span a, span b)
{
    return (span){dgb_max(a.first, b.first), dgb_min(a.end, b.end)};
}

/* Long sums are kept in double, where a float's small terms survive. */
static inline void add_product(dgb_scalar *sum, number x, number y)
{
    if (COMPONENTS == 1) {
        sum->re += (double)re_of(x) * re_of(y);
        return;
    }
    sum->re += (double)re_of(x) * re_of(y) - (double)im_of(x) * im_of(y);
    sum->im += (double)re_of(x) * im_of(y) + (double)im_of(x) * re_of(y);
}

static inline void add_number(dgb_scalar *sum, number x)
{
    sum->re += re_of(x);
    sum->im += im_of(x);
}

/* term + beta *old, where a beta of 0 does not read. */
static inline void update(element *old, number beta, number term)
{
    *old = rounded(beta == 0 ? term : term + scaled(beta, widened(*old)));
}

#endif
