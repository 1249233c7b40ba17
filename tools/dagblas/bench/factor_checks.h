/* The check of a factorisation: its factors and the matrix are each multiplied by a probe. */
#ifndef DGB_BENCH_FACTOR_CHECKS_H
#define DGB_BENCH_FACTOR_CHECKS_H

#include "verify.h"

/* As a library leaves them: ours are int64_t from 0, and Fortran's are int from 1. */
typedef struct pivots {
    const void *array;
    bool are_fortran;
} pivots;

/* As verifier_error. Cholesky has no pivots. */
double factor_error(const verifier *v, const void *result, pivots swaps);

/* ---- The steps that the check of a solve shares ---- */

size_t found_bytes(const problem *p);
factor adjoint(factor f);

/* These change v->found in place. `array` is as in add_matvec, and a factor that skips its diagonal
 * has ones there. */
void multiply_found(const verifier *v, factor f, const void *array);
void multiply_by_cholesky(const verifier *v, factor triangle, const void *array);
void swap_found(const verifier *v, int64_t row, int64_t other);

/* For matrices whose typical element has that size. */
double elimination_tolerance(const problem *p, double element);

#endif
