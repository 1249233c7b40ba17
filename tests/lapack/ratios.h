/* LAPACK's residual ratios, in long double. A small matrix is applied to every unit vector, which
 * gives its 1-norm. A large one is applied to a few unit vectors, and to random ones that reach
 * every element. Each function prints a ratio that is too large, and returns false. */
#ifndef DGB_TESTS_LAPACK_RATIOS_H
#define DGB_TESTS_LAPACK_RATIOS_H

#include "tests/lapack/matrix.h"

/* A matrix as a product, which is never formed. With no factors it is the identity. */
typedef struct product {
    int count;
    matrix factors[3];
} product;

void free_product(product *a);

/* |factors - A| / (n |A| u). It also holds each row to the bound that |L| |U| gives it, since a
 * norm says nothing of the small rows of a graded matrix. */
bool is_factorisation(dagblas_type type, const product *factors, matrix a);
/* |B - A X| / (|A| |X| u), column by column. */
bool is_solution(dagblas_type type, const product *a, matrix x, matrix b);
/* |X A - I| / (n |A| |X| u) */
bool is_inverse(dagblas_type type, const product *a, matrix x);

#endif
