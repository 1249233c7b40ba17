/* The checks of the routines on whole matrices, which are computed outright. */
#ifndef DGB_BENCH_MATRIX_CHECKS_H
#define DGB_BENCH_MATRIX_CHECKS_H

#include "problem.h"

/* The largest error in the result, as a multiple of what rounding explains. */
double matrix_error(const problem *p, const void *result);

#endif
