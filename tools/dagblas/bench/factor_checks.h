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

#endif
