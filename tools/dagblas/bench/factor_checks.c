#include "factor_checks.h"

#include "matvec.h"
#include "vector_checks.h"

#include <string.h>

size_t found_bytes(const problem *p)
{
    return (size_t)(p->m * members_of_call(p)) * sizeof(number);
}

factor adjoint(factor f)
{
    f.transposed = f.conjugated = true;
    return f;
}

void multiply_found(const verifier *v, factor f, const void *array)
{
    memcpy(v->between, v->found, found_bytes(v->problem));
    if (!f.skips_diagonal)
        memset(v->found, 0, found_bytes(v->problem));
    add_matvec(v->problem, f, array, v->between, v->found);
}

void multiply_by_cholesky(const verifier *v, factor triangle, const void *array)
{
    multiply_found(v, triangle.uplo == 'L' ? adjoint(triangle) : triangle, array);
    multiply_found(v, triangle.uplo == 'L' ? triangle : adjoint(triangle), array);
}

void swap_found(const verifier *v, int64_t row, int64_t other)
{
    const number held = v->found[row];
    v->found[row] = v->found[other];
    v->found[other] = held;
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
    memset(v->found, 0, found_bytes(p));
    add_matvec(p, (factor){.operand = C, .uplo = 'U'}, result, v->probe, v->found);
    for (int64_t member = 0; member < members; member++)
        memcpy(v->between + member * p->n, v->found + member * p->m,
               (size_t)order * sizeof(number));
    add_matvec(p, (factor){.operand = C, .uplo = 'L', .skips_diagonal = true}, result, v->between,
               v->found);
    for (int64_t member = 0; member < members; member++) {
        for (int64_t i = order - 1; i >= 0; i--) {
            const int64_t other = pivot(swaps, member * order + i);
            if (other < i || other >= p->m)
                return false;
            swap_found(v, member * p->m + i, member * p->m + other);
        }
    }
    return true;
}

/* Rounding errors add up like a random walk, along the elimination and along the probe. */
double elimination_tolerance(const problem *p, double element)
{
    const double safety = 16, root = sqrt((double)p->depth);
    return safety * ldexp(root, 1 - precisions[p->type].digits) * element *
           sqrt((double)p->operands[C].cols);
}

double factor_error(const verifier *v, const void *result, pivots swaps)
{
    const problem *p = v->problem;
    if (p->routine->formula == CHOLESKY) {
        memcpy(v->found, v->probe, found_bytes(p));
        multiply_by_cholesky(v, (factor){.operand = C, .uplo = p->uplo}, result);
    } else if (!multiply_by_lu(v, result, swaps)) {
        return INFINITY;
    }
    double error = 0;
    for (int64_t i = 0; i < p->m * members_of_call(p); i++)
        error = worse(error, v->found[i] - v->expected[i]);
    /* Under partial pivoting, the elements of a random matrix grow like the root of its order. */
    const double element = p->routine->formula == LU ? 1 + sqrt((double)p->depth) / 4 : 2;
    return error / elimination_tolerance(p, element);
}
