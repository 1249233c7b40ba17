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
static bool step_with_waits(const solver_routines *blas, const problem *p,
                            void *const arrays[OPERANDS])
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

/* The first direction is r, as the one before it is 0. */
static bool step_without_waits(const solver_routines *blas, const problem *p,
                               void *const arrays[OPERANDS], int64_t step)
{
    const int64_t n = p->m;
    double *x = vector(p, arrays, SOLUTION), *r = vector(p, arrays, RESIDUAL);
    double *d = vector(p, arrays, DIRECTION), *ad = vector(p, arrays, PRODUCT);
    double *rr = &blas->scalars[step % 2], *curvature = &blas->scalars[2];
    const double *rr_before = step > 0 ? &blas->scalars[(step - 1) % 2] : NULL;
    return blas->submit_dot(n, r, r, rr) && blas->aypx_indirect(n, r, rr, rr_before, d) &&
           blas->gemv(n, arrays[A], d, ad) && blas->submit_dot(n, d, ad, curvature) &&
           blas->axpy_indirect(n, 1, rr, curvature, d, x) &&
           blas->axpy_indirect(n, -1, rr, curvature, ad, r);
}

bool solver_step(const solver_routines *blas, const problem *p, void *const arrays[OPERANDS],
                 int64_t step)
{
    return p->routine->formula == ITERATE_INDIRECTLY && blas->scalars
               ? step_without_waits(blas, p, arrays, step)
               : step_with_waits(blas, p, arrays);
}
