#include "tests/runtime/property/model.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/check.h"

/* Products of two such values, summed over any size in the test, stay below 2^53. */
static const double largest_value = 1 << 20;

matrix transposed(matrix m)
{
    return (matrix){m.start,    m.cols,       m.rows,      m.col_step,
                    m.row_step, m.is_complex, !m.is_lower, m.shape};
}

static cell *cell_at(const model *shadow, const matrix *m, int64_t i, int64_t j)
{
    return &shadow->cells[m->start + i * m->row_step + j * m->col_step];
}

static bool is_stored(const matrix *m, int64_t i, int64_t j)
{
    if (m->shape == GENERAL)
        return true;
    return i == j ? m->shape != UNIT_TRIANGULAR : (i > j) == m->is_lower;
}

double complex model_value(const model *shadow, const matrix *m, int64_t i, int64_t j)
{
    if (!is_stored(m, i, j))
        return m->shape == SYMMETRIC ? model_value(shadow, m, j, i) : i == j;
    const cell *first = cell_at(shadow, m, i, j);
    return CMPLX(first->value, m->is_complex ? first[1].value : 0);
}

bool model_overlap(model *shadow, const matrix *a, const matrix *b)
{
    const int64_t stamp = ++shadow->stamps;
    bool overlaps = false;
    for (const matrix *m = a; m; m = m == a ? b : NULL)
        for (int64_t j = 0; j < m->cols; j++)
            for (int64_t i = 0; i < m->rows; i++)
                for (int part = 0; part <= m->is_complex; part++) {
                    cell *each = cell_at(shadow, m, i, j) + part;
                    overlaps |= m == b && each->stamp == stamp;
                    each->stamp = m == a ? stamp : each->stamp;
                }
    return overlaps;
}

mark model_worse(mark a, mark b)
{
    return a > b ? a : b;
}

mark model_mark(const model *shadow, const matrix *m)
{
    mark worst = UNMARKED;
    for (int64_t j = 0; j < m->cols; j++)
        for (int64_t i = 0; i < m->rows; i++)
            for (int part = 0; part <= m->is_complex && is_stored(m, i, j); part++)
                worst = model_worse(worst, cell_at(shadow, m, i, j)[part].mark);
    return worst;
}

result model_begin(const matrix *target, mark read)
{
    return (result){*target, test_allocate(target->rows * target->cols, sizeof(double complex)),
                    read, true};
}

void model_set(result *to, int64_t i, int64_t j, double complex value)
{
    to->values[i + j * to->target.rows] = value;
    to->is_exact &= !(fabs(creal(value)) > largest_value || fabs(cimag(value)) > largest_value);
}

/* By parts, so that an undefined value spreads, and does so quickly. */
static double complex times(double complex x, double complex y)
{
    return CMPLX(creal(x) * creal(y) - cimag(x) * cimag(y),
                 creal(x) * cimag(y) + cimag(x) * creal(y));
}

result model_product(const model *shadow, double alpha, const matrix *a, const matrix *b,
                     double beta, const matrix *c)
{
    result out =
        model_begin(c, model_worse(model_worse(model_mark(shadow, a), model_mark(shadow, b)),
                                   beta == 0 ? UNMARKED : model_mark(shadow, c)));
    for (int64_t j = 0; j < c->cols; j++)
        for (int64_t i = 0; i < c->rows; i++) {
            if (!is_stored(c, i, j))
                continue;
            double complex sum = beta == 0 ? 0 : times(beta, model_value(shadow, c, i, j));
            for (int64_t k = 0; k < a->cols; k++)
                sum += alpha * times(model_value(shadow, a, i, k), model_value(shadow, b, k, j));
            model_set(&out, i, j, sum);
        }
    return out;
}

result model_solve(const model *shadow, const matrix *a, const matrix *b)
{
    result out = model_begin(b, model_worse(model_mark(shadow, a), model_mark(shadow, b)));
    const int64_t n = b->rows;
    for (int64_t j = 0; j < b->cols; j++)
        for (int64_t step = 0; step < n; step++) {
            const int64_t i = a->is_lower ? step : n - 1 - step;
            double complex x = model_value(shadow, b, i, j);
            for (int64_t k = 0; k < n; k++)
                if (is_stored(a, i, k))
                    x -= times(model_value(shadow, a, i, k), out.values[k + j * n]);
            model_set(&out, i, j, x);
        }
    return out;
}

result model_sum(const model *shadow, double alpha, const matrix *a, double beta, const matrix *b)
{
    result out = model_begin(
        b, model_worse(model_mark(shadow, a), beta == 0 ? UNMARKED : model_mark(shadow, b)));
    for (int64_t j = 0; j < b->cols; j++)
        for (int64_t i = 0; i < b->rows; i++)
            model_set(&out, i, j,
                      alpha * model_value(shadow, a, i, j) +
                          (beta == 0 ? 0 : beta * model_value(shadow, b, i, j)));
    return out;
}

void model_apply(model *shadow, result *outcome, bool happens)
{
    const matrix *m = &outcome->target;
    const bool is_safe = outcome->read == UNMARKED;
    for (int64_t j = 0; j < m->cols && happens; j++)
        for (int64_t i = 0; i < m->rows; i++)
            for (int part = 0; part <= m->is_complex && is_stored(m, i, j); part++) {
                const double complex value = outcome->values[i + j * m->rows];
                cell *each = cell_at(shadow, m, i, j) + part;
                each->value = !is_safe ? NAN : part ? cimag(value) : creal(value);
                each->mark = is_safe ? UNMARKED : PERHAPS_MARKED;
            }
    free(outcome->values);
}
