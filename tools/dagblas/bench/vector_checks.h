/* The checks that go element by element, which are computed outright. */
#ifndef DGB_BENCH_VECTOR_CHECKS_H
#define DGB_BENCH_VECTOR_CHECKS_H

#include "problem.h"

#include <math.h>

/* The larger of an error and the size of a difference, where NaN counts as infinite. */
static inline double worse(double error, number difference)
{
    const double size = fabs(creal(difference)) + fabs(cimag(difference));
    return isnan(size) ? INFINITY : size > error ? size : error;
}

/* The dot product or norm of one of the problem's vectors. */
number expected_reduction(const problem *p, int64_t member);

/* The largest error in the result of axpy. */
double sum_error(const problem *p, const void *result);

bool gaps_are_untouched(const problem *p, const void *result);

#endif
