#include "solve_checks.h"

#include "factor_checks.h"
#include "matvec.h"
#include "vector_checks.h"

#include <string.h>

static void swap_rows(const verifier *v, bool backwards)
{
    const problem *p = v->problem;
    for (int64_t corner = 0; corner < p->m * members_of_call(p); corner += p->m)
        for (int64_t step = 0; step < p->m; step++) {
            const int64_t row = corner + (backwards ? p->m - 1 - step : step);
            number pivot;
            operand_read(&p->operands[B], NULL, row, 1, &pivot);
            swap_found(v, row, corner + (int64_t)creal(pivot));
        }
}

static void multiply_by_lu(const verifier *v, factor both)
{
    factor l = both, u = both;
    l.uplo = 'L';
    l.skips_diagonal = true;
    u.uplo = 'U';
    if (both.transposed)
        swap_rows(v, false);
    multiply_found(v, both.transposed ? l : u, NULL);
    multiply_found(v, both.transposed ? u : l, NULL);
    if (!both.transposed)
        swap_rows(v, true);
}

static void multiply_by_matrix(const verifier *v)
{
    const problem *p = v->problem;
    const factor stored = {.operand = lapack_matrix(p->routine),
                           .transposed = p->trans_a == 'T' || p->trans_a == 'C',
                           .conjugated = p->trans_a == 'C',
                           .uplo = p->uplo};
    if (p->routine->formula == FACTOR_AND_SOLVE)
        multiply_found(v, (factor){.operand = A}, NULL);
    else if (routine_takes(p->routine, DIAG))
        multiply_found(v, stored, NULL);
    else if (p->uplo)
        multiply_by_cholesky(v, stored, NULL);
    else
        multiply_by_lu(v, stored);
}

/* An inverse fills one triangle if it was given one. potri's is Hermitian. */
static void start_with_result(const verifier *v, const void *result)
{
    const problem *p = v->problem;
    factor x = {.operand = C};
    if (p->routine->formula == INVERT)
        x.uplo = p->uplo;
    memset(v->found, 0, found_bytes(p));
    add_matvec(p, x, result, v->probe, v->found);
    x.skips_diagonal = true;
    if (x.uplo && !routine_takes(p->routine, DIAG))
        add_matvec(p, adjoint(x), result, v->probe, v->found);
}

static double root_mean_square(const operand *x, const void *array)
{
    double sum = 0;
    for (int64_t i = 0; i < operand_elements(x); i++) {
        number value;
        operand_read(x, array, i, 1, &value);
        sum += creal(value * conj(value));
    }
    return sqrt(sum / (double)operand_elements(x));
}

/* As for a factorisation. All matrices but gesv's are well conditioned; with that one, the residual
 * grows with the solution. */
static double tolerance(const problem *p, const void *result)
{
    const double root = sqrt((double)p->m);
    const double element = p->operands[A].structure == GENERAL && p->operands[A].count > 0
                               ? (1 + root / 4) * root * root_mean_square(&p->operands[C], result)
                               : 2;
    return elimination_tolerance(p, element);
}

double solve_error(const verifier *v, const void *result)
{
    const problem *p = v->problem;
    start_with_result(v, result);
    multiply_by_matrix(v);
    const number *expected = p->routine->formula == INVERT ? v->probe : v->expected;
    const double allowed = tolerance(p, result);
    double error = 0;
    for (int64_t i = 0; i < p->m * members_of_call(p); i++)
        error = worse(error, (v->found[i] - expected[i]) / allowed);
    return error;
}
