/* The checks that go element by element, which are computed outright. */
#ifndef DGB_BENCH_VECTOR_CHECKS_H
#define DGB_BENCH_VECTOR_CHECKS_H

#include "problem.h"

#include <math.h>

static inline double magnitude(number z)
{
    return fabs(creal(z)) + fabs(cimag(z));
}

/* The larger of an error and the size of a difference, where NaN counts as infinite. */
static inline double worse(double error, number difference)
{
    const double size = magnitude(difference);
    return isnan(size) ? INFINITY : size > error ? size : error;
}

/* The dot product, norm or sum of one of the problem's vectors. */
number expected_reduction(const problem *p, int64_t member);

/* 0 if the results of amax or amin name the right elements, and infinite otherwise. Indices with
 * Fortran's origin are ints. */
double index_error(const problem *p, const void *result, bool is_as_in_fortran);

/* The largest error in the vector C that a routine has updated. */
double sum_error(const problem *p, const void *result);

bool gaps_are_untouched(const problem *p, const void *result);

#endif
