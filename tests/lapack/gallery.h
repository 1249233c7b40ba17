/* The kinds of matrix that the routines are tried on. */
#ifndef DGB_TESTS_LAPACK_GALLERY_H
#define DGB_TESTS_LAPACK_GALLERY_H

#include "tests/lapack/matrix.h"

typedef enum flavour {
    RANDOM,
    ILL_CONDITIONED, /* about as much as the precision can factor */
    NEAR_UNDERFLOW,
    NEAR_OVERFLOW,
    GRADED, /* rows and columns shrink by many powers of two */
    EXACT,  /* elimination never rounds, and is full of ties and zero pivots */
    FLAWED, /* singular, or not positive definite */
    FLAVOURS
} flavour;

extern const char *const flavour_names[FLAVOURS];

typedef struct recipe {
    flavour flavour;
    dagblas_type type;
    test_random *random;
} recipe;

/* The flaws are left to the caller. */
matrix draw_general(recipe r, int64_t m, int64_t n);
matrix draw_definite(recipe r, int64_t n);
/* The lower factor of a definite matrix, and the LU of a general one. */
matrix draw_cholesky(recipe r, int64_t n);
matrix draw_lu(recipe r, int64_t n, int64_t *pivots);

#endif
