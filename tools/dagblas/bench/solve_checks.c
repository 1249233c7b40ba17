#include "solve_checks.h"

#include "matvec.h"
#include "vector_checks.h"

#include <string.h>

/* Each step below multiplies v->found, in place, by one more matrix from the left. */

static size_t vector_bytes(const problem *p)
{
    return (size_t)(p->m * members_of_call(p)) * sizeof(number);
}

/* A factor that skips its diagonal has ones there. */
static void multiply(const verifier *v, factor f)
{
    memcpy(v->between, v->found, vector_bytes(v->problem));
    if (!f.skips_diagonal)
        memset(v->found, 0, vector_bytes(v->problem));
    add_matvec(v->problem, f, NULL, v->between, v->found);
}

static void swap_rows(const verifier *v, bool backwards)
{
    const problem *p = v->problem;
    for (int64_t corner = 0; corner < p->m * members_of_call(p); corner += p->m)
        for (int64_t step = 0; step < p->m; step++) {
            const int64_t row = corner + (backwards ? p->m - 1 - step : step);
            number pivot;
            operand_read(&p->operands[B], NULL, row, 1, &pivot);
            const int64_t other = corner + (int64_t)creal(pivot);
            const number held = v->found[row];
            v->found[row] = v->found[other];
            v->found[other] = held;
        }
}

static factor adjoint(factor f)
{
    f.transposed = f.conjugated = true;
    return f;
}

static void multiply_by_cholesky(const verifier *v, factor triangle)
{
    multiply(v, triangle.uplo == 'L' ? adjoint(triangle) : triangle);
    multiply(v, triangle.uplo == 'L' ? triangle : adjoint(triangle));
}

static void multiply_by_lu(const verifier *v, factor both)
{
    factor l = both, u = both;
    l.uplo = 'L';
    l.skips_diagonal = true;
    u.uplo = 'U';
    if (both.transposed)
        swap_rows(v, false);
    multiply(v, both.transposed ? l : u);
    multiply(v, both.transposed ? u : l);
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
        multiply(v, (factor){.operand = A});
    else if (routine_takes(p->routine, DIAG))
        multiply(v, stored);
    else if (p->uplo)
        multiply_by_cholesky(v, stored);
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
    memset(v->found, 0, vector_bytes(p));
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
    const double safety = 16, root = sqrt((double)p->m);
    const double element = p->operands[A].structure == GENERAL && p->operands[A].count > 0
                               ? (1 + root / 4) * root * root_mean_square(&p->operands[C], result)
                               : 2;
    return safety * ldexp(root, 1 - precisions[p->type].digits) * element *
           sqrt((double)p->operands[C].cols);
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
