/* A product of small integers, which is exact in any order of summation. */
#ifndef DGB_TESTS_COMPAT_BLAS_FIXTURE_H
#define DGB_TESTS_COMPAT_BLAS_FIXTURE_H

#include <stdint.h>

typedef struct product {
    int n;
    double *a, *b, *c; /* c is all ones at first */
} product;

product product_make(int n, uint64_t seed);
/* C = A^T B + beta C through cblas_dgemm. */
void product_compute(const product *p, double beta);
/* Checks the result of one product_compute, and frees the matrices. */
void product_check(product *p, double beta);
void product_free(product *p);

/* The fixture replaces cblas_xerbla. This is its last call, as "NAME POSITION" and any text. */
extern char complaint[256];

#endif
