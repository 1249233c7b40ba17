#include "factor_checks.h"

#include "matvec.h"
#include "vector_checks.h"

#include <string.h>

/* y = f x, where the factor is that triangle of the result. */
static void multiply(const problem *p, char uplo, factor f, const void *result, const number *x,
                     number *y)
{
    f.uplo = uplo;
    memset(y, 0, (size_t)(p->m * members_of_call(p)) * sizeof *y);
    add_matvec(p, f, result, x, y);
}

static void multiply_by_cholesky(const verifier *v, const void *result)
{
    const problem *p = v->problem;
    const factor plain = {.operand = C};
    const factor adjoint = {.operand = C, .transposed = true, .conjugated = true};
    multiply(p, p->uplo, p->uplo == 'L' ? adjoint : plain, result, v->probe, v->between);
    multiply(p, p->uplo, p->uplo == 'L' ? plain : adjoint, result, v->between, v->found);
}

static int64_t pivot(pivots swaps, int64_t index)
{
    return swaps.are_fortran ? (int64_t)((const int *)swaps.array)[index] - 1
                             : ((const int64_t *)swaps.array)[index];
}

/* False if a pivot is out of range. */
static bool multiply_by_lu(const verifier *v, const void *result, pivots swaps)
{
    const problem *p = v->problem;
    const int64_t order = p->depth, members = members_of_call(p);
    multiply(p, 'U', (factor){.operand = C}, result, v->probe, v->found);
    for (int64_t member = 0; member < members; member++)
        memcpy(v->between + member * p->n, v->found + member * p->m,
               (size_t)order * sizeof(number));
    multiply(p, 'L', (factor){.operand = C, .skips_diagonal = true}, result, v->between, v->found);
    for (int64_t member = 0; member < members; member++) {
        number *y = v->found + member * p->m;
        for (int64_t i = 0; i < order; i++)
            y[i] += v->between[member * p->n + i];
        for (int64_t i = order - 1; i >= 0; i--) {
            const int64_t other = pivot(swaps, member * order + i);
            if (other < i || other >= p->m)
                return false;
            const number held = y[i];
            y[i] = y[other];
            y[other] = held;
        }
    }
    return true;
}

/* Rounding errors add up like a random walk, along the elimination and along the probe. Under
 * partial pivoting, the elements of a random matrix grow like the root of its order. */
static double tolerance(const problem *p)
{
    const double safety = 16, root = sqrt((double)p->depth);
    const double element = p->routine->formula == LU ? 1 + root / 4 : 2;
    return safety * ldexp(root, 1 - precisions[p->type].digits) * element *
           sqrt((double)p->operands[C].cols);
}

double factor_error(const verifier *v, const void *result, pivots swaps)
{
    const problem *p = v->problem;
    if (p->routine->formula == CHOLESKY)
        multiply_by_cholesky(v, result);
    else if (!multiply_by_lu(v, result, swaps))
        return INFINITY;
    double error = 0;
    for (int64_t i = 0; i < p->m * members_of_call(p); i++)
        error = worse(error, v->found[i] - v->expected[i]);
    return error / tolerance(p);
}
