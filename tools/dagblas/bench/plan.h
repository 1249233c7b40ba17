/* From options to the list of problems that they stand for. */
#ifndef DGB_BENCH_PLAN_H
#define DGB_BENCH_PLAN_H

#include "options.h"

typedef struct plan {
    options options;
    problem *problems;
    int count;
} plan;

/* Lists every distinct combination of the plan's options that BLAS has, or draws those of a sweep.
 * False after a complaint. The caller frees the problems either way. */
bool plan_problems(plan *p);

#endif
