/* The check of a solve or an inverse: the matrix times the result times a probe gives the
 * right-hand sides times the probe, or the probe itself. */
#ifndef DGB_BENCH_SOLVE_CHECKS_H
#define DGB_BENCH_SOLVE_CHECKS_H

#include "verify.h"

/* As verifier_error. */
double solve_error(const verifier *v, const void *result);

#endif
