/* Elements of any precision as long double complex numbers, converted without the library. */
#ifndef DGB_TESTS_SUPPORT_ELEMENT_H
#define DGB_TESTS_SUPPORT_ELEMENT_H

#include "dagblas/types.h"

#include <complex.h>

typedef long double complex test_number;

/* re + i im, also where a part is not finite. */
static inline test_number test_complex(long double re, long double im)
{
    const union {
        long double parts[2];
        test_number whole;
    } both = {{re, im}};
    return both.whole;
}

static inline bool test_is_complex(dagblas_type type)
{
    return type == DAGBLAS_COMPLEX_FLOAT || type == DAGBLAS_COMPLEX_DOUBLE;
}

size_t test_size_of(dagblas_type type);
/* The type of one component. */
dagblas_type test_real_type(dagblas_type type);
/* The largest relative error of one rounding to the type: 2^-24 for float. */
long double test_roundoff(dagblas_type type);

test_number test_load(dagblas_type type, const void *array, int64_t index);
/* Rounds to nearest. A real type takes the real part. */
void test_store(dagblas_type type, void *array, int64_t index, test_number value);
/* The value that storing and loading gives back. */
test_number test_round(dagblas_type type, test_number value);

#endif
