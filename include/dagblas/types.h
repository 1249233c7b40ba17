/* Constants and types that dagblas.h and dagblas_cl.h share. */
#ifndef DAGBLAS_TYPES_H
#define DAGBLAS_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define DAGBLAS_API __attribute__((visibility("default")))
#else
#define DAGBLAS_API
#endif

/* GCC would take a const pointer to mean that the array is read, and warn if it is not yet set. */
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 11
#define DAGBLAS_ADDRESS_ONLY(argument) __attribute__((access(none, argument)))
#else
#define DAGBLAS_ADDRESS_ONLY(argument)
#endif

/* These five have CBLAS's values, so a cast converts either way. */
typedef enum dagblas_layout { DAGBLAS_ROW_MAJOR = 101, DAGBLAS_COL_MAJOR = 102 } dagblas_layout;
typedef enum dagblas_transpose {
    DAGBLAS_NO_TRANS = 111,
    DAGBLAS_TRANS = 112,
    DAGBLAS_CONJ_TRANS = 113
} dagblas_transpose;
typedef enum dagblas_uplo {
    DAGBLAS_UPPER = 121,
    DAGBLAS_LOWER = 122,
    DAGBLAS_FULL = 123 /* both triangles: only for laset, and not in CBLAS */
} dagblas_uplo;
typedef enum dagblas_diag { DAGBLAS_NON_UNIT = 131, DAGBLAS_UNIT = 132 } dagblas_diag;
typedef enum dagblas_side { DAGBLAS_LEFT = 141, DAGBLAS_RIGHT = 142 } dagblas_side;

/* Whether im2col, col2im and convgemm flip the filter. */
typedef enum dagblas_kernel_mode {
    DAGBLAS_CROSS_CORRELATION = 151,
    DAGBLAS_CONVOLUTION = 152
} dagblas_kernel_mode;

typedef enum dagblas_norm {
    DAGBLAS_NORM_MAX = 161,      /* the largest |element| */
    DAGBLAS_NORM_ONE = 162,      /* the largest sum of |element| over a column */
    DAGBLAS_NORM_INF = 163,      /* the same over a row */
    DAGBLAS_NORM_FROBENIUS = 164 /* the root of the sum of all |element|^2 */
} dagblas_norm;

typedef enum dagblas_type {
    DAGBLAS_HALF,           /* prefix h: IEEE binary16, summed in float */
    DAGBLAS_FLOAT,          /* prefix s */
    DAGBLAS_DOUBLE,         /* prefix d */
    DAGBLAS_COMPLEX_FLOAT,  /* prefix c */
    DAGBLAS_COMPLEX_DOUBLE, /* prefix z */
    DAGBLAS_BYTE,           /* any other memory */
    DAGBLAS_INT64           /* indices and pivots */
} dagblas_type;

/* The bits of an IEEE binary16 number. */
typedef uint16_t dagblas_half;

typedef enum dagblas_math_mode {
    DAGBLAS_MATH_IEEE,        /* IEEE arithmetic in the routine's own precision: the default */
    DAGBLAS_MATH_SPLIT_FLOAT, /* float products may be split over tensor cores */
    DAGBLAS_MATH_EMULATED     /* s, d, c and z products may be computed in 8-bit residues */
} dagblas_math_mode;

#endif
