#include "verify.h"

#include "matrix_checks.h"
#include "matvec.h"
#include "parallel.h"
#include "solve_checks.h"
#include "vector_checks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const factor output = {.operand = C};

/* On random data, rounding errors add up like a random walk: a sum of d terms has a relative error
 * near eps sqrt(d).
 * The worst case, eps d, would let real faults through in single and half precision. Repeated calls
 * add the same terms again, and their errors may all point one way. */
static double tolerance(const problem *p)
{
    const double safety = 16;
    const precision *type = &precisions[p->type];
    const double probed = (double)matrix_width(&p->operands[C]);
    const double depth = (double)p->depth;
    const double calls = (double)repetitions(p);
    const double relative =
        ldexp(calls, 1 - type->digits) + ldexp(sqrt(depth + probed), 1 - type->sum_digits);
    const structure kind = p->operands[A].structure;
    const double element = kind == TRIANGULAR || kind == DEFINITE ? 1 : calls * sqrt(depth + 1) / 2;
    if (p->routine->formula == ABSOLUTE_SUM)
        return safety * relative * depth / 4;
    return safety * relative * element * sqrt(probed);
}

/* ---- Reductions ---- */

static bool expect_reductions(verifier *v)
{
    const int64_t count = v->problem->operands[C].count;
    v->expected = calloc((size_t)count, sizeof(number));
    for (int64_t member = 0; v->expected && member < count; member++)
        v->expected[member] = expected_reduction(v->problem, member);
    return v->expected != NULL;
}

static double reduction_error(const verifier *v, const void *result)
{
    const operand *c = &v->problem->operands[C];
    double error = 0;
    for (int64_t member = 0; member < c->count; member++) {
        number found;
        operand_read(c, result, member * operand_stride(c), 1, &found);
        error = worse(error, found - v->expected[member]);
    }
    return error;
}

/* ---- Matrices ---- */

static size_t vector_length(const problem *p, int64_t each)
{
    return (size_t)(each * p->operands[C].count);
}

/* y += the terms times the probe, where C is `result`, or its initial contents if that is NULL. */
static void add_terms(const verifier *v, const void *result, number *y)
{
    const problem *p = v->problem;
    for (const term *t = p->terms; t < p->terms + p->term_count; t++) {
        memset(v->between, 0, vector_length(p, factor_height(p, t->right)) * sizeof(number));
        add_matvec(p, t->right, t->right.operand == C ? result : NULL, v->probe, v->between);
        add_matvec(p, t->left, t->left.operand == C ? result : NULL, v->between, y);
    }
}

/* No entry is small, so that no column of the result escapes the check. */
static void draw_probe(number *probe, size_t length)
{
    const operand source = {.type = DAGBLAS_DOUBLE, .seed = OPERANDS};
    operand_read(&source, NULL, 0, (int64_t)length, probe);
    for (size_t i = 0; i < length; i++)
        probe[i] = (probe[i] + copysign(1, creal(probe[i]))) / 2;
}

static bool expect_product(verifier *v)
{
    const problem *p = v->problem;
    const size_t height = vector_length(p, matrix_height(&p->operands[C]));
    const size_t width = vector_length(p, matrix_width(&p->operands[C]));
    v->probe = calloc(width, sizeof(number));
    v->expected = calloc(height, sizeof(number));
    v->found = calloc(height, sizeof(number));
    v->between = calloc(vector_length(p, larger(p->depth, larger(p->m, p->n))), sizeof(number));
    if (!v->probe || !v->expected || !v->found || !v->between)
        return false;
    draw_probe(v->probe, width);
    if (p->routine->formula != SOLVE)
        add_terms(v, NULL, v->expected);
    if (p->routine->formula != MULTIPLY)
        add_matvec(p, output, NULL, v->probe, v->found);
    const double of_output = p->routine->formula == SOLVE ? p->alpha : p->beta;
    for (size_t i = 0; i < height; i++)
        v->expected[i] =
            v->expected[i] * p->alpha * (double)repetitions(p) + v->found[i] * of_output;
    return true;
}

static double largest_difference(const verifier *v, size_t length)
{
    double error = 0;
    for (size_t i = 0; i < length; i++)
        error = worse(error, v->found[i] - v->expected[i]);
    return error;
}

static double product_error(const verifier *v, const void *result)
{
    const problem *p = v->problem;
    const size_t height = vector_length(p, matrix_height(&p->operands[C]));
    memset(v->found, 0, height * sizeof(number));
    if (p->routine->formula == SOLVE)
        add_terms(v, result, v->found);
    else
        add_matvec(p, output, result, v->probe, v->found);
    return largest_difference(v, height);
}

/* ---- The solver, whose steps are enough to converge ---- */

static bool expect_solution(verifier *v)
{
    const problem *p = v->problem;
    v->expected = calloc((size_t)p->m, sizeof(number));
    v->found = calloc((size_t)p->m, sizeof(number));
    v->between = calloc((size_t)p->m, sizeof(number));
    if (!v->expected || !v->found || !v->between)
        return false;
    operand_read(&p->operands[B], NULL, 0, p->m, v->expected);
    return true;
}

static double residual(const verifier *v, const void *result)
{
    const problem *p = v->problem;
    operand_read(&p->operands[C], result, 0, p->m, v->between);
    memset(v->found, 0, (size_t)p->m * sizeof(number));
    add_matvec(p, (factor){.operand = A}, NULL, v->between, v->found);
    return largest_difference(v, (size_t)p->m);
}

/* ---- Any formula ---- */

bool verifier_create(verifier *v, const problem *p)
{
    *v = (verifier){.problem = p};
    if (is_on_whole_matrices(p->routine) || finds_index(p->routine))
        return true;
    if (routine_takes(p->routine, RESULT))
        return expect_reductions(v);
    if (is_solver(p->routine))
        return expect_solution(v);
    return (p->term_count == 0 && !is_lapack(p->routine)) || expect_product(v);
}

void verifier_destroy(verifier *v)
{
    free(v->probe);
    free(v->expected);
    free(v->found);
    free(v->between);
}

double verifier_error(const verifier *v, const void *result)
{
    const problem *p = v->problem;
    if (!gaps_are_untouched(p, result))
        return INFINITY;
    if (is_on_whole_matrices(p->routine))
        return matrix_error(p, result);
    if (is_lapack(p->routine))
        return solve_error(v, result);
    if (p->term_count > 0)
        return product_error(v, result) / tolerance(p);
    if (updates_vector(p->routine))
        return sum_error(p, result) / tolerance(p);
    if (is_solver(p->routine))
        return residual(v, result) / tolerance(p);
    return reduction_error(v, result) / tolerance(p);
}
