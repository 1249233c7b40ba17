/* The least time in which one OpenCL device could do a problem, from rates measured in this run. */
#ifndef DGB_BENCH_FLOOR_H
#define DGB_BENCH_FLOOR_H

#include "problem.h"

typedef struct floor_time {
    double seconds;    /* a call */
    const char *cause; /* "link", "arithmetic" or "memory"; NULL if there is no floor */
} floor_time;

/* Measures each rate when it is first needed, which overwrites the spaces' arrays. */
floor_time floor_of(const problem *p, dagblas_math_mode math);

#endif
