/* A system of equations in double precision that either factorisation solves without rounding. */
#ifndef DGB_TESTS_LAPACK_SYSTEM_H
#define DGB_TESTS_LAPACK_SYSTEM_H

#include "tests/runtime/support.h"

#define COLUMNS DAGBLAS_COL_MAJOR

/* A = L L^T, stored in full, and A X = B. All are n x n. */
typedef struct equations {
    int64_t n;
    double *l, *a, *x, *b;
    int64_t *pivots, info;
    dagblas_context *ctx;
} equations;

equations equations_open(int64_t n, int64_t tile);
void equations_close(equations *s);

/* Makes pivot `place`, counted from 1, zero, with all its row and column. */
void make_singular(const equations *s, int64_t place);

#endif
