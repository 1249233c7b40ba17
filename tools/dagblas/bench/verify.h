/* Checks a result in time proportional to the operands' size, with no BLAS. Both sides of a matrix
 * formula are multiplied by a random vector; vector formulas are computed outright. */
#ifndef DGB_BENCH_VERIFY_H
#define DGB_BENCH_VERIFY_H

#include "problem.h"

/* What all results of one problem are compared with. */
typedef struct verifier {
    const problem *problem;
    number *probe, *expected, *found, *between;
} verifier;

/* False if there is no memory. Destroy it either way. */
bool verifier_create(verifier *v, const problem *p);
void verifier_destroy(verifier *v);

/* The largest error in the output C, as a fraction of what rounding can explain: above 1, the
 * result is wrong. Never NaN. Factorisations have factor_error instead, and searches index_error.
 */
double verifier_error(const verifier *v, const void *result);

#endif
