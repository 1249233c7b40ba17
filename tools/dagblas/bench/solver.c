#include "solver.h"

enum { SOLUTION, RESIDUAL, DIRECTION, PRODUCT };

static double *vector(const problem *p, void *const arrays[OPERANDS], int which)
{
    return (double *)arrays[C] + which * p->m;
}

bool solver_restart(const solver_routines *blas, const problem *p, void *const arrays[OPERANDS])
{
    return blas->scal(SOLVER_VECTORS * p->m, 0, arrays[C]) &&
           blas->axpy(p->m, 1, arrays[B], vector(p, arrays, RESIDUAL));
}

/* The direction is the usual one divided by r . r. Its update is then an axpy too, which every BLAS
 * has, and a step needs no scalar from the one before. */
bool solver_step(const solver_routines *blas, const problem *p, void *const arrays[OPERANDS])
{
    const double negligible = 1e-200;
    const int64_t n = p->m;
    double *x = vector(p, arrays, SOLUTION), *r = vector(p, arrays, RESIDUAL);
    double *d = vector(p, arrays, DIRECTION), *ad = vector(p, arrays, PRODUCT);
    double rr, curvature;
    if (!blas->dot(n, r, r, &rr))
        return false;
    /* A tiny system is solved exactly before the steps are over. */
    const bool is_solved = rr < negligible;
    if (!blas->axpy(n, is_solved ? 0 : 1 / rr, r, d) || !blas->gemv(n, arrays[A], d, ad) ||
        !blas->dot(n, d, ad, &curvature))
        return false;
    const double length = is_solved ? 0 : 1 / curvature;
    return blas->axpy(n, length, d, x) && blas->axpy(n, -length, ad, r);
}
