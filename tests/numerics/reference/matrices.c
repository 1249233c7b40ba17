/* The product and the triangular solve, to which all of levels 2 and 3 comes down. */
#include "tests/numerics/reference/reference.h"

#include "tests/support/check.h"

#include <stdlib.h>

/* An input element, which double holds exactly. */
typedef struct factor {
    double re, im, magnitude;
    bool is_absent, is_real; /* by the structure, so that no 0 meets an infinity */
} factor;

typedef struct sum {
    test_number value;
    long double magnitudes;
} sum;

static factor factor_of(test_number value)
{
    return (factor){.re = (double)creall(value),
                    .im = (double)cimagl(value),
                    .magnitude = (double)magnitude(value)};
}

/* Level 3 multiplies by a Hermitian diagonal as by any other element. */
static factor load_factor(const problem *p, const operand *x, int64_t i, int64_t j)
{
    factor loaded = factor_of(operand_read(x, i, j).value);
    const bool is_mirrored = x->structure == SYMMETRIC || x->structure == HERMITIAN;
    const int64_t mirror_row = j, mirror_col = i;
    loaded.is_absent =
        !operand_stores(x, i, j) && !(is_mirrored && operand_stores(x, mirror_row, mirror_col));
    loaded.is_real =
        i == j && (x->unit_diagonal || (x->structure == HERMITIAN && p->family->level == 2));
    return loaded;
}

/* Row after row. */
static factor *load_rows(const problem *p, const operand *x)
{
    const int64_t height = operand_height(x), width = operand_width(x);
    factor *rows = test_allocate(height * width, sizeof *rows);
    for (int64_t i = 0; i < height; i++)
        for (int64_t j = 0; j < width; j++)
            rows[i * width + j] = load_factor(p, x, i, j);
    return rows;
}

static sum inner_product(const problem *p, const factor *u, const factor *v, int64_t count)
{
    long double re = 0, im = 0;
    double magnitudes = 0;
    const bool is_complex = test_is_complex(p->type);
    for (int64_t i = 0; i < count; i++) {
        if (u[i].is_absent || v[i].is_absent)
            continue;
        re += (long double)u[i].re * v[i].re;
        magnitudes += u[i].magnitude * v[i].magnitude;
        if (is_complex && (u[i].is_real || v[i].is_real)) {
            im += u[i].is_real ? (long double)u[i].re * v[i].im : (long double)u[i].im * v[i].re;
        } else if (is_complex) {
            re -= (long double)u[i].im * v[i].im;
            im += (long double)u[i].re * v[i].im + (long double)u[i].im * v[i].re;
        }
    }
    return (sum){test_complex(re, im), magnitudes};
}

/* A blocked trmm or trsm works in place, so it has only the operand's 16 bits for what is partly
 * done. Everything else in half must round once. */
static long double in_place_error(const problem *p, long double magnitudes)
{
    const bool is_in_place =
        p->family->is_solve ||
        (p->family->level == 3 && p->family->structure == TRIANGULAR && p->c.array == NULL);
    return p->type == DAGBLAS_HALF && is_in_place ? 3 * test_roundoff(p->type) * magnitudes : 0;
}

typedef struct loaded_product {
    test_number alpha;
    factor *rows, *columns;
    int64_t depth; /* 0 if it adds nothing */
} loaded_product;

static loaded_product load_product(const problem *p, const product *term)
{
    if (term == NULL || term->alpha == 0)
        return (loaded_product){0};
    const operand columns = operand_under(term->right, DAGBLAS_TRANS);
    return (loaded_product){term->alpha, load_rows(p, &term->left), load_rows(p, &columns),
                            operand_width(&term->left)};
}

static estimate multiply_element(const problem *p, const loaded_product terms[2], int64_t i,
                                 int64_t j, test_number beta, estimate old)
{
    sum total = {times_scalar(beta, old.value),
                 magnitude(beta) * (magnitude(old.value) + old.error)};
    for (const loaded_product *term = terms; term < terms + 2 && term->depth > 0; term++) {
        const int64_t depth = term->depth;
        const sum part = inner_product(p, term->rows + i * depth, term->columns + j * depth, depth);
        total.value += times_scalar(term->alpha, part.value);
        total.magnitudes += magnitude(term->alpha) * part.magnitudes;
    }
    const int64_t count = terms[0].depth + terms[1].depth;
    return (estimate){total.value, summation_error(p->type, count, total.magnitudes) +
                                       in_place_error(p, total.magnitudes) +
                                       magnitude(beta) * old.error};
}

void multiply(const problem *p, const product *products, int count, test_number beta,
              const operand *c)
{
    if (c->rows == 0 || c->cols == 0)
        return;
    const loaded_product terms[] = {load_product(p, products),
                                    load_product(p, count > 1 ? products + 1 : NULL)};
    const bool returns_at_once = terms[0].depth == 0 && beta == 1;
    for (int64_t j = 0; j < operand_width(c); j++)
        for (int64_t i = 0; i < operand_height(c); i++) {
            if (!operand_stores(c, i, j))
                continue;
            const estimate old = read_unless_zero(beta, c, i, j);
            if (!returns_at_once)
                operand_write(c, i, j, multiply_element(p, terms, i, j, beta, old));
        }
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        free(terms[i].rows);
        free(terms[i].columns);
    }
}

void update_symmetric(const problem *p, const operand *u, const operand *v, test_number beta,
                      const operand *c)
{
    const int64_t adjoint = adjoint_of(p);
    const operand other = v != NULL ? *v : *u;
    const test_number mirrored_alpha = adjoint == DAGBLAS_TRANS ? p->alpha : conjl(p->alpha);
    const product products[] = {{p->alpha, *u, operand_under(other, adjoint)},
                                {mirrored_alpha, other, operand_under(*u, adjoint)}};
    multiply(p, products, v != NULL ? 2 : 1, beta, c);
}

/* One column's unknowns. Those that the library computed count as exact, so that each estimate
 * bounds the residual of its own equation: the backward error. */
typedef struct solution {
    factor *values, *errors;
    bool uses_computed;
} solution;

static void solve_column(const problem *p, test_number alpha, const factor *rows, bool forward,
                         const operand *b, int64_t j, const solution *x)
{
    const int64_t n = operand_height(b);
    for (int64_t known = 0; known < n; known++) {
        const int64_t i = forward ? known : n - 1 - known, first = forward ? 0 : i + 1;
        const factor *row = rows + i * n;
        const estimate old = operand_read(b, i, j);
        const sum part = inner_product(p, row + first, x->values + first, known);
        const long double magnitudes = part.magnitudes + magnitude(alpha) * magnitude(old.value);
        long double residual = summation_error(p->type, known + 2, magnitudes) +
                               in_place_error(p, magnitudes) + magnitude(alpha) * old.error;
        if (b->array->is_shared)
            residual += inner_product(p, row + first, x->errors + first, known).magnitudes;

        const test_number inverse = 1 / test_complex(row[i].re, row[i].im);
        operand_write(b, i, j,
                      (estimate){times_scalar(inverse, times_scalar(alpha, old.value) - part.value),
                                 residual * magnitude(inverse)});
        const estimate unknown = operand_read(b, i, j);
        x->values[i] = factor_of(x->uses_computed ? operand_computed(b, i, j) : unknown.value);
        x->errors[i].magnitude = (double)unknown.error;
    }
}

void solve(const problem *p, test_number alpha, const operand *a, const operand *b)
{
    if (alpha == 0 || b->rows == 0 || b->cols == 0) {
        multiply(p, NULL, 0, 0, b);
        return;
    }
    /* Where a batch solves in one place twice, only the last solution can be seen. The bound is
     * then on the forward error. */
    const solution x = {test_allocate(a->rows, sizeof(factor)),
                        test_allocate(a->rows, sizeof(factor)), p->has_run && !b->array->is_shared};
    factor *rows = load_rows(p, a);
    for (int64_t j = 0; j < operand_width(b); j++)
        solve_column(p, alpha, rows, a->lower != a->transposed, b, j, &x);
    free(rows);
    free(x.values);
    free(x.errors);
}
