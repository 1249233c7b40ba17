/* Facts about element types, and scalars of any of them. */
#ifndef DGB_COMMON_TYPE_H
#define DGB_COMMON_TYPE_H

#include "dagblas/types.h"

enum { DGB_PRECISIONS = DAGBLAS_COMPLEX_DOUBLE + 1, DGB_TYPES = DAGBLAS_INT64 + 1 };

typedef struct dgb_type_facts {
    char prefix;
    int64_t size;
    dagblas_type real;    /* of a norm, or of one component */
    dagblas_type compute; /* of scalar arguments and sums: float for half */
    bool is_complex, needs_double;
} dgb_type_facts;

extern const dgb_type_facts dgb_types[DGB_TYPES];

static inline int64_t dgb_size_of(dagblas_type type)
{
    return dgb_types[type].size;
}

/* Holds a scalar of any precision exactly. */
typedef struct dgb_scalar {
    double re, im;
} dgb_scalar;

#define DGB_ZERO ((dgb_scalar){0, 0})
#define DGB_ONE ((dgb_scalar){1, 0})
#define DGB_MINUS_ONE ((dgb_scalar){-1, 0})

static inline bool dgb_is_zero(dgb_scalar s)
{
    return s.re == 0 && s.im == 0;
}

static inline bool dgb_is_one(dgb_scalar s)
{
    return s.re == 1 && s.im == 0;
}

static inline dgb_scalar dgb_conjugate(dgb_scalar s)
{
    return (dgb_scalar){s.re, -s.im};
}

/* Element `index` of an array of s, d, c or z. */
dgb_scalar dgb_scalar_load(dagblas_type type, const void *array, int64_t index);
void dgb_scalar_store(dagblas_type type, void *array, int64_t index, dgb_scalar value);

static inline int64_t dgb_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t dgb_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t dgb_ceil_div(int64_t a, int64_t b)
{
    return a / b + (a % b != 0);
}

#endif
