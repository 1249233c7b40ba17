#include "tests/lapack/routines.h"

#include "tests/lapack/ratios.h"
#include "tests/support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_one_of(const entry *e, const char *names)
{
    return strstr(names, e->description_name) != NULL;
}

static bool factors_by_lu(const entry *e)
{
    return is_one_of(e, "getrf gesv");
}

static bool factors_by_cholesky(const entry *e)
{
    return is_one_of(e, "potrf posv");
}

static bool has(const entry *e, const char *parameter_name)
{
    return entry_find(e, parameter_name) >= 0;
}

bool takes_flavour(const entry *e, flavour kind)
{
    return kind == EXACT ? factors_by_lu(e) : kind != FLAWED || has(e, "info");
}

dagblas_status status_for_info(const entry *e, int64_t info)
{
    if (info == 0 || backend_uses_buffers || e->batching != SINGLE || is_one_of(e, "getrf"))
        return DAGBLAS_SUCCESS;
    return factors_by_cholesky(e) ? DAGBLAS_NOT_POSITIVE_DEFINITE : DAGBLAS_SINGULAR;
}

/* ---- Inputs ---- */

/* The factor of a definite matrix, with other phases on its diagonal. */
static matrix draw_triangle(recipe r, const operand *a)
{
    const matrix t = draw_cholesky(r, a->rows);
    for (int64_t j = 0; j < t.cols; j++) {
        const double angle = 3 * test_random_real(r.random);
        const double complex factor = a->unit_diagonal          ? 1 / AT(t, j, j)
                                      : test_is_complex(r.type) ? cexp(angle * I)
                                                                : copysign(1, angle);
        for (int64_t i = j; i < t.rows; i++)
            AT(t, i, j) *= factor;
    }
    return t;
}

static matrix draw_a(const entry *e, const problem *p, recipe r)
{
    const int64_t n = p->a.cols;
    if (factors_by_lu(e))
        return draw_general(r, p->a.rows, n);
    if (factors_by_cholesky(e))
        return draw_definite(r, n);
    if (has(e, "ipiv")) {
        int64_t *pivots = test_allocate(n, sizeof *pivots);
        const matrix lu = draw_lu(r, n, pivots);
        for (int64_t i = 0; i < n; i++)
            operand_fill(&p->ipiv, i, 0, pivots[i]);
        free(pivots);
        return lu;
    }
    matrix t = has(e, "diag") ? draw_triangle(r, &p->a) : draw_cholesky(r, n);
    transpose(&t, p->a.lower ? DAGBLAS_NO_TRANS : DAGBLAS_CONJ_TRANS);
    return t;
}

static void spoil(const entry *e, matrix a, int64_t place, test_random *random)
{
    static const double bad_pivots[] = {-1, 0, NAN, -INFINITY};
    for (int64_t i = 0; i < a.rows && factors_by_lu(e); i++)
        AT(a, i, place) = 0;
    AT(a, place, place) = factors_by_cholesky(e) ? bad_pivots[test_random_bits(random) % 4] : 0;
}

/* Returns the info that the flaw must give, or 0. A second flaw comes after it. */
static int64_t give_inputs(const entry *e, const problem *p, flavour kind)
{
    recipe r = {kind, p->type, p->random};
    const matrix a = draw_a(e, p, r);
    const int64_t order = smaller(a.rows, a.cols);
    int64_t flaw = 0;
    if (kind == FLAWED && order > 0 && !p->a.unit_diagonal) {
        flaw = test_random_between(r.random, 1, order);
        spoil(e, a, test_random_between(r.random, flaw, order) - 1, r.random);
        spoil(e, a, flaw - 1, r.random);
    }
    give_matrix(&p->a, a);
    free(a.elements);
    if (has(e, "b")) {
        r.flavour = kind == NEAR_UNDERFLOW || kind == NEAR_OVERFLOW ? kind : RANDOM;
        const matrix b = draw_general(r, p->b.rows, p->b.cols);
        give_matrix(&p->b, b);
        free(b.elements);
    }
    return flaw;
}

/* ---- Factors ---- */

static bool holds_that(bool condition, const char *what)
{
    if (!condition)
        printf("  it is false that %s\n", what);
    return condition;
}

/* Those that the call wrote, or that it was given and must leave. NULL if one is out of range. */
static int64_t *pivots_of(const problem *p)
{
    int64_t *pivots = test_allocate(p->ipiv.rows, sizeof *pivots);
    for (int64_t i = 0; i < p->ipiv.rows; i++) {
        pivots[i] = (int64_t)creall(operand_computed(&p->ipiv, i, 0));
        if (pivots[i] < i || pivots[i] >= p->a.rows) {
            printf("  pivot %" PRId64 " is %" PRId64 "\n", i, pivots[i]);
            free(pivots);
            return NULL;
        }
    }
    return pivots;
}

static product lu_product(matrix lu, const int64_t *pivots, int64_t trans)
{
    product a = {2, {swapped_lower_factor(lu, pivots), upper_factor(lu)}};
    if (trans == DAGBLAS_NO_TRANS)
        return a;
    transpose(&a.factors[0], trans);
    transpose(&a.factors[1], trans);
    return (product){2, {a.factors[1], a.factors[0]}};
}

static product cholesky_product(operand factor, matrix (*read)(const operand *x))
{
    factor.structure = TRIANGULAR;
    product a = {2, {read(&factor), read(&factor)}};
    transpose(&a.factors[factor.lower], DAGBLAS_CONJ_TRANS);
    return a;
}

/* Complex pivots are chosen by |re| + |im|, which is up to sqrt(2) times the modulus. */
static bool has_small_multipliers(dagblas_type type, matrix lu)
{
    const long double limit =
        (test_is_complex(type) ? sqrtl(2) : 1) * (1 + 8 * test_roundoff(type));
    bool are_small = true;
    for (int64_t j = 0; j < lu.cols; j++)
        for (int64_t i = j + 1; i < lu.rows; i++)
            are_small &= cabs(AT(lu, i, j)) <= limit;
    return holds_that(are_small, "L is bounded");
}

static bool equals_plain_lu(const problem *p, matrix lu, const int64_t *pivots)
{
    const matrix wanted = input_of(&p->a);
    int64_t *wanted_pivots = test_allocate(p->ipiv.rows, sizeof *pivots), same = 0;
    plain_lu(wanted, wanted_pivots);
    while (same < p->ipiv.rows && pivots[same] == wanted_pivots[same])
        same++;
    if (same < p->ipiv.rows)
        printf("  pivot %" PRId64 " is %" PRId64 ", not %" PRId64 "\n", same, pivots[same],
               wanted_pivots[same]);
    bool are_equal = true;
    for (int64_t i = 0; i < lu.rows * lu.cols; i++)
        are_equal &= lu.elements[i] == wanted.elements[i];
    free(wanted.elements);
    free(wanted_pivots);
    return same == p->ipiv.rows && holds_that(are_equal, "the factors are exact");
}

/* A matrix may also be singular by its nature or by rounding, so U has the last word on info. */
static bool judge_lu(const problem *p, flavour kind, matrix a, int64_t *info)
{
    int64_t *pivots = pivots_of(p);
    if (pivots == NULL)
        return false;
    const matrix lu = result_of(&p->a);
    product factors = lu_product(lu, pivots, DAGBLAS_NO_TRANS);
    const bool is_right =
        (kind != EXACT || equals_plain_lu(p, lu, pivots)) && has_small_multipliers(p->type, lu) &&
        is_factorisation(p->type, &factors, a) &&
        holds_that(*info == 0 || first_zero(lu) == *info, "U's first 0 is in the column of zeros");
    *info = first_zero(lu);
    allow_changes(&p->a);
    allow_changes(&p->ipiv);
    free_product(&factors);
    free(lu.elements);
    free(pivots);
    return is_right;
}

static bool judge_cholesky(const problem *p, matrix a, int64_t info)
{
    operand changed = p->a;
    product factors = cholesky_product(p->a, result_of);
    bool is_positive = true;
    for (int64_t i = 0; i < a.rows; i++)
        is_positive &= creal(AT(factors.factors[0], i, i)) > 0;
    const bool is_right = info > 0 || (holds_that(is_positive, "the diagonal is positive") &&
                                       is_factorisation(p->type, &factors, a));
    /* Only a finished factor must have a real diagonal. */
    changed.structure = info > 0 ? TRIANGULAR : HERMITIAN;
    allow_changes(&changed);
    free_product(&factors);
    return is_right;
}

/* ---- Whole routines ---- */

/* The matrix that the inputs stand for. */
static product given_matrix(const entry *e, const problem *p)
{
    if (is_one_of(e, "potrs potri"))
        return cholesky_product(p->a, input_of);
    const matrix a = input_of(&p->a);
    if (!is_one_of(e, "getrs getri"))
        return (product){1, {a}};
    int64_t *pivots = pivots_of(p);
    CHECK(pivots != NULL);
    const product factors = lu_product(a, pivots, has(e, "trans") ? p->transa : DAGBLAS_NO_TRANS);
    free(pivots);
    free(a.elements);
    return factors;
}

static bool judge_solution(const problem *p, const product *a)
{
    const matrix x = result_of(&p->b), b = input_of(&p->b);
    const bool is_right = is_solution(p->type, a, x, b);
    allow_changes(&p->b);
    free(x.elements);
    free(b.elements);
    return is_right;
}

static bool judge_inverse(const entry *e, const problem *p, const product *a)
{
    operand inverse = p->a;
    if (is_one_of(e, "potri"))
        inverse.structure = HERMITIAN;
    const matrix x = result_of(&inverse);
    const bool is_right = is_inverse(p->type, a, x);
    allow_changes(&inverse);
    free(x.elements);
    return is_right;
}

/* What is not allowed to change here, such as B after a failure, must be as it was. */
static bool judge(const entry *e, const problem *p, flavour kind, int64_t *info)
{
    product a = given_matrix(e, p);
    bool is_right = true;
    if (factors_by_lu(e))
        is_right = judge_lu(p, kind, a.factors[0], info);
    else if (factors_by_cholesky(e))
        is_right = judge_cholesky(p, a.factors[0], *info);
    else if (!has(e, "b") && *info == 0)
        is_right = judge_inverse(e, p, &a);
    if (is_right && has(e, "b") && *info == 0)
        is_right = judge_solution(p, &a);
    if (has(e, "info") && !p->info.is_omitted)
        operand_assign(&p->info, 0, 0, (estimate){*info, 0});
    free_product(&a);
    return is_right;
}

dagblas_status call_for_status(trial *t)
{
    backend_lend(t);
    call c = call_of(t);
    CHECK_OK(backend_submit(t, &c));
    call_destroy(&c);
    const dagblas_status status = backend_wait(t);
    if (status != DAGBLAS_SUCCESS)
        trial_note(t, ", \"%s\"", dagblas_last_error());
    if (!backend_collect(t)) {
        trial_print(t);
        FAIL("the tasks of %s ran in the wrong place", t->entry->name);
    }
    return status;
}

bool try_flavour(trial *t, flavour kind)
{
    int64_t *infos = test_allocate(t->problem_count, sizeof *infos);
    for (int64_t i = 0; i < t->problem_count; i++) {
        const bool is_spared = kind == FLAWED && t->problem_count > 1 && i % 3 != 1;
        infos[i] = give_inputs(t->entry, &t->problems[i], is_spared ? RANDOM : kind);
    }
    const dagblas_status status = call_for_status(t);
    bool is_right = true;
    for (int64_t i = 0; i < t->problem_count && is_right; i++)
        is_right = judge(t->entry, &t->problems[i], kind, &infos[i]);
    const dagblas_status wanted = status_for_info(t->entry, infos[0]);
    if (status != wanted)
        printf("  the status is %d, not %d\n", (int)status, (int)wanted);
    free(infos);
    return is_right && trial_is_right(t) && status == wanted;
}
