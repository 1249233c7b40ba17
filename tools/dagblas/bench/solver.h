/* Conjugate gradients in double precision, through any library's routines. It solves A x = B, and C
 * holds x and then the work vectors. */
#ifndef DGB_BENCH_SOLVER_H
#define DGB_BENCH_SOLVER_H

#include "problem.h"

/* The steps of a run bring the residual down to rounding, at any size. */
enum { SOLVER_VECTORS = 4, SOLVER_SCALARS = 3, SOLVER_STEPS = 24 };

/* Only dot waits, for its result in host memory. They complain when they fail. */
typedef struct solver_routines {
    bool (*gemv)(int64_t n, const double *a, const double *x, double *y); /* y = A x */
    bool (*axpy)(int64_t n, double alpha, const double *x, double *y);
    bool (*scal)(int64_t n, double alpha, double *x);
    bool (*dot)(int64_t n, const double *x, const double *y, double *result);

    /* Optional: routines that never wait, and SOLVER_SCALARS numbers for them to work on. */
    bool (*submit_dot)(int64_t n, const double *x, const double *y, double *result);
    /* y += alpha (p / q) x, and y = x + (p / q) y */
    bool (*axpy_indirect)(int64_t n, double alpha, const double *p, const double *q,
                          const double *x, double *y);
    bool (*aypx_indirect)(int64_t n, const double *x, const double *p, const double *q, double *y);
    double *scalars;
} solver_routines;

/* Goes back to x = 0, where the data is. */
bool solver_restart(const solver_routines *blas, const problem *p, void *const arrays[OPERANDS]);

bool solver_step(const solver_routines *blas, const problem *p, void *const arrays[OPERANDS],
                 int64_t step);

#endif
