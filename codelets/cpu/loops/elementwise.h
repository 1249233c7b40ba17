/* Operations that scale or move the elements of a matrix, and sum nothing. */
#ifndef DGB_CODELETS_CPU_LOOPS_ELEMENTWISE_H
#define DGB_CODELETS_CPU_LOOPS_ELEMENTWISE_H

#include "codelets/cpu/loops/matrix.h"

static void scale(const dgb_op *op)
{
    const matrix c = stored_matrix_of(&op->c);
    const number beta = number_of(op->beta);
    const bool is_hermitian = op->c.structure == DGB_HERMITIAN;
    for (int64_t j = 0; j < c.width; j++) {
        const span rows = rows_in_part(&c, j);
        for (int64_t i = rows.first; i < rows.end; i++) {
            element *x = cell(&c, i, j);
            if (beta == 0)
                *x = rounded(0);
            else if (is_hermitian) /* its beta is real */
                *x = rounded(re_of(beta) * (i == j ? re_of(widened(*x)) : widened(*x)));
            else
                *x = rounded(scaled(beta, widened(*x)));
        }
    }
}

static void add(const dgb_op *op)
{
    const matrix a = stored_matrix_of(&op->a);
    const matrix c = stored_matrix_of(&op->c);
    const number beta = number_of(op->beta);
    for (int64_t j = 0; j < c.width; j++)
        for (int64_t i = 0; i < c.height; i++) {
            element *x = cell(&c, i, j);
            *x = rounded(widened(*cell(&a, i, j)) + scaled(beta, widened(*x)));
        }
}

static void fill(const dgb_op *op)
{
    const matrix c = stored_matrix_of(&op->c);
    const element value = rounded(number_of(op->alpha));
    for (int64_t j = 0; j < c.width; j++)
        for (int64_t i = 0; i < c.height; i++)
            *cell(&c, i, j) = value;
}

static element scaled_copy(number alpha, const matrix *a, int64_t row, int64_t col)
{
    if (alpha == 0)
        return rounded(0);
    if (alpha == 1 && !(COMPONENTS == 2 && a->conjugated))
        return *cell(a, row, col);
    return rounded(scaled(alpha, value_at(a, row, col)));
}

static void omatcopy(const dgb_op *op)
{
    const matrix a = matrix_of(&op->a);
    const matrix b = matrix_of(&op->b);
    const number alpha = number_of(op->alpha);
    for (int64_t band = 0; band < b.height; band += BAND_ROWS) {
        const span rows = within_band((span){0, b.height}, band);
        for (int64_t j = 0; j < b.width; j++)
            for (int64_t i = rows.first; i < rows.end; i++)
                *cell(&b, i, j) = scaled_copy(alpha, &a, i, j);
    }
}

static void laswp(const dgb_op *op)
{
    enum { COLUMNS_AT_ONCE = 32 }; /* whose rows stay in the cache from pivot to pivot */
    const matrix a = matrix_of(&op->a);
    const int64_t *pivots = (const int64_t *)op->b.base + dgb_vector_first(&op->b);
    for (int64_t left = 0; left < a.width; left += COLUMNS_AT_ONCE) {
        const int64_t right = dgb_min(left + COLUMNS_AT_ONCE, a.width);
        for (int64_t step = 0; step < op->n; step++) {
            const int64_t i = op->backward ? op->n - 1 - step : step;
            const int64_t pivot = dgb_max(pivots[i * dgb_vector_step(&op->b)], -1) - op->origin;
            for (int64_t j = left; pivot >= 0 && pivot < a.height && j < right; j++)
                exchange(cell(&a, op->k + i, j), cell(&a, pivot, j));
        }
    }
}

#endif
