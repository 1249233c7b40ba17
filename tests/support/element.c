#include "tests/support/element.h"

#include <math.h>

/* The layout of IEEE binary16. */
enum {
    HALF_SIGN = 0x8000,
    HALF_INFINITY = 0x7c00,
    HALF_NAN = 0x7e00,
    HALF_FRACTION_BITS = 10,
    HALF_HIDDEN_BIT = 1 << HALF_FRACTION_BITS,
    HALF_MIN_EXPONENT = -14
};

static long double half_value(dagblas_half bits)
{
    const int magnitude = bits & ~HALF_SIGN;
    const int binade = magnitude >= HALF_HIDDEN_BIT ? magnitude / HALF_HIDDEN_BIT - 1 : 0;
    long double value = magnitude == HALF_INFINITY ? INFINITY : NAN;
    if (magnitude < HALF_INFINITY)
        value = ldexp(magnitude - binade * HALF_HIDDEN_BIT,
                      binade + HALF_MIN_EXPONENT - HALF_FRACTION_BITS);
    return (bits & HALF_SIGN) != 0 ? -value : value;
}

static dagblas_half half_bits(double value)
{
    if (isnan(value))
        return HALF_NAN;
    const int sign = signbit(value) ? HALF_SIGN : 0;
    const double magnitude = fabs(value);
    if (magnitude >= 0x1p16)
        return (dagblas_half)(sign | HALF_INFINITY);
    const int exponent = magnitude < 0x1p-14 ? HALF_MIN_EXPONENT : ilogb(magnitude);
    /* A significand that rounds up to 2 carries into the exponent, as it should. */
    const int significand = (int)rint(ldexp(magnitude, HALF_FRACTION_BITS - exponent));
    return (dagblas_half)(sign | ((exponent - HALF_MIN_EXPONENT) * HALF_HIDDEN_BIT + significand));
}

size_t test_size_of(dagblas_type type)
{
    static const size_t sizes[] = {
        [DAGBLAS_HALF] = 2,          [DAGBLAS_FLOAT] = 4,           [DAGBLAS_DOUBLE] = 8,
        [DAGBLAS_COMPLEX_FLOAT] = 8, [DAGBLAS_COMPLEX_DOUBLE] = 16, [DAGBLAS_BYTE] = 1,
        [DAGBLAS_INT64] = 8};
    return sizes[type];
}

dagblas_type test_real_type(dagblas_type type)
{
    if (type == DAGBLAS_COMPLEX_FLOAT)
        return DAGBLAS_FLOAT;
    return type == DAGBLAS_COMPLEX_DOUBLE ? DAGBLAS_DOUBLE : type;
}

long double test_roundoff(dagblas_type type)
{
    static const long double roundoffs[DAGBLAS_INT64 + 1] = {
        [DAGBLAS_HALF] = 0x1p-11, [DAGBLAS_FLOAT] = 0x1p-24, [DAGBLAS_DOUBLE] = 0x1p-53};
    return roundoffs[test_real_type(type)];
}

static long double load_real(dagblas_type type, const void *array, int64_t index)
{
    switch (type) {
    case DAGBLAS_HALF:
        return half_value(((const dagblas_half *)array)[index]);
    case DAGBLAS_FLOAT:
        return ((const float *)array)[index];
    case DAGBLAS_DOUBLE:
        return ((const double *)array)[index];
    case DAGBLAS_INT64:
        return (long double)((const int64_t *)array)[index];
    default:
        return ((const uint8_t *)array)[index];
    }
}

static void store_real(dagblas_type type, void *array, int64_t index, long double value)
{
    switch (type) {
    case DAGBLAS_HALF:
        ((dagblas_half *)array)[index] = half_bits((double)value);
        break;
    case DAGBLAS_FLOAT:
        ((float *)array)[index] = (float)value;
        break;
    case DAGBLAS_DOUBLE:
        ((double *)array)[index] = (double)value;
        break;
    case DAGBLAS_INT64:
        ((int64_t *)array)[index] = (int64_t)value;
        break;
    default:
        ((uint8_t *)array)[index] = (uint8_t)value;
    }
}

test_number test_load(dagblas_type type, const void *array, int64_t index)
{
    if (!test_is_complex(type))
        return load_real(type, array, index);
    const dagblas_type real = test_real_type(type);
    return test_complex(load_real(real, array, 2 * index), load_real(real, array, 2 * index + 1));
}

void test_store(dagblas_type type, void *array, int64_t index, test_number value)
{
    if (!test_is_complex(type)) {
        store_real(type, array, index, creall(value));
        return;
    }
    store_real(test_real_type(type), array, 2 * index, creall(value));
    store_real(test_real_type(type), array, 2 * index + 1, cimagl(value));
}

test_number test_round(dagblas_type type, test_number value)
{
    union {
        dagblas_half half;
        float floats[2];
        double doubles[2];
        int64_t integer;
    } element = {.doubles = {0, 0}};
    test_store(type, &element, 0, value);
    return test_load(type, &element, 0);
}
