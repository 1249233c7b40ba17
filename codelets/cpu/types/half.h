/* IEEE binary16 to and from float, on any compiler. */
#ifndef DGB_CODELETS_CPU_TYPES_HALF_H
#define DGB_CODELETS_CPU_TYPES_HALF_H

#include "dagblas/types.h"

typedef union dgb_float_bits {
    float value;
    uint32_t bits;
} dgb_float_bits;

enum {
    DGB_HALF_SIGN = 0x8000,
    DGB_HALF_INFINITY = 0x7c00,
    DGB_HALF_NAN = 0x7e00,
    DGB_HALF_SMALLEST_NORMAL = 0x0400,
    DGB_HALF_DROPPED_BITS = 13,        /* of float's significand */
    DGB_HALF_REBIAS = (127 - 15) << 23 /* the difference of the exponents' biases, in place */
};

static inline float dgb_half_to_float(dagblas_half half)
{
    const uint32_t size = half & (DGB_HALF_SIGN - 1U);
    dgb_float_bits wide = {.bits = (size << DGB_HALF_DROPPED_BITS) + DGB_HALF_REBIAS};
    if (size >= DGB_HALF_INFINITY)
        wide.bits += DGB_HALF_REBIAS;
    else if (size < DGB_HALF_SMALLEST_NORMAL)
        wide.value = (float)size * 0x1p-24F;
    wide.bits |= (half - size) << 16;
    return wide.value;
}

/* To nearest, ties to even. */
static inline dagblas_half dgb_float_to_half(float value)
{
    dgb_float_bits size = {value};
    const uint32_t sign = (size.bits >> 16) & DGB_HALF_SIGN;
    size.bits &= INT32_MAX;
    if (!(size.value < 0x1p16F))
        return (dagblas_half)(sign | (size.value >= 0x1p16F ? DGB_HALF_INFINITY : DGB_HALF_NAN));
    if (size.value < 0x1p-14F) {
        /* From 0.5 on, floats are spaced as subnormal halves are, so the addition rounds. */
        size.value += 0.5F;
        return (dagblas_half)(sign | (size.bits & (DGB_HALF_SIGN - 1U)));
    }
    const uint32_t is_odd = (size.bits >> DGB_HALF_DROPPED_BITS) & 1;
    const uint32_t below_tie = (1U << (DGB_HALF_DROPPED_BITS - 1)) - 1;
    const uint32_t rounded = size.bits - DGB_HALF_REBIAS + below_tie + is_odd;
    return (dagblas_half)(sign | rounded >> DGB_HALF_DROPPED_BITS);
}

#endif
