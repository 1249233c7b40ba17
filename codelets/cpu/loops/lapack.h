/* The leaves of the factorisations, and the steps that set an info or depend on one. */
#ifndef DGB_CODELETS_CPU_LOOPS_LAPACK_H
#define DGB_CODELETS_CPU_LOOPS_LAPACK_H

#include "codelets/cpu/loops/matrix.h"

static void start_info(const dgb_op *op)
{
    if (op->c.use == DGB_WRITE)
        *(int64_t *)dgb_view_address(&op->c) = 0;
}

static void report_column(const dgb_op *op, int64_t col)
{
    int64_t *info = op->c.use == DGB_UNUSED ? NULL : dgb_view_address(&op->c);
    if (info && *info == 0)
        *info = op->origin + col + 1;
}

/* Column `to` loses factor times column `from`, from that row down. */
static void subtract_column(const matrix *a, int64_t top, int64_t to, int64_t from, number factor)
{
    for (int64_t row = top; row < a->height; row++)
        *cell(a, row, to) =
            rounded(widened(*cell(a, row, to)) - times(widened(*cell(a, row, from)), factor));
}

static void small_potrf(const dgb_op *op)
{
    const matrix a = matrix_of(&op->a);
    start_info(op);
    for (int64_t col = 0; col < a.width; col++) {
        for (int64_t done = 0; done < col; done++)
            subtract_column(&a, col, col, done, conjugate_if(true, value_at(&a, col, done)));
        const real pivot = re_of(value_at(&a, col, col));
        if (!(pivot > 0)) {
            report_column(op, col);
            return;
        }
        const real root = (real)sqrt(pivot), scale = 1 / root;
        *cell(&a, col, col) = rounded(root);
        for (int64_t row = col + 1; row < a.height; row++)
            *cell(&a, row, col) = rounded(scale * value_at(&a, row, col));
    }
}

/* The first NaN, or else the first of the largest. */
static int64_t find_pivot(const matrix *a, int64_t col)
{
    int64_t best = col;
    real largest = magnitude(value_at(a, col, col));
    for (int64_t row = col + 1; row < a->height && !isnan(largest); row++) {
        const real size = magnitude(value_at(a, row, col));
        if (!(size <= largest)) {
            best = row;
            largest = size;
        }
    }
    return best;
}

static void narrow_getrf(const dgb_op *op)
{
    const matrix a = matrix_of(&op->a);
    int64_t *pivots = dgb_view_address(&op->b);
    start_info(op);
    for (int64_t col = 0; col < dgb_min(a.height, a.width); col++) {
        const int64_t chosen = find_pivot(&a, col);
        pivots[col] = op->origin + chosen;
        for (int64_t j = 0; j < a.width; j++)
            exchange(cell(&a, col, j), cell(&a, chosen, j));
        const number pivot = value_at(&a, col, col);
        if (pivot == 0)
            report_column(op, col);
        for (int64_t row = col + 1; row < a.height && pivot != 0; row++)
            *cell(&a, row, col) = rounded(quotient(value_at(&a, row, col), pivot));
        for (int64_t j = col + 1; j < a.width; j++)
            subtract_column(&a, col + 1, j, col, value_at(&a, col, j));
    }
}

static void find_zero(const dgb_op *op)
{
    start_info(op);
    if (op->a.use == DGB_UNUSED)
        return;
    const matrix a = matrix_of(&op->a);
    for (int64_t i = 0; i < a.width; i++)
        if (value_at(&a, i, i) == 0)
            report_column(op, i);
}

static void copy_if(const dgb_op *op)
{
    if (*(const int64_t *)dgb_view_address(&op->c) != 0)
        return;
    const matrix a = matrix_of(&op->a), b = matrix_of(&op->b);
    for (int64_t band = 0; band < b.height; band += BAND_ROWS)
        for (int64_t j = 0; j < b.width; j++) {
            const span rows = within_band(rows_in_part(&b, j), band);
            for (int64_t i = rows.first; i < rows.end; i++)
                if (i != j || !op->b.unit_diagonal)
                    *cell(&b, i, j) = i == j && op->b.structure == DGB_HERMITIAN
                                          ? rounded(re_of(value_at(&a, i, j)))
                                          : *cell(&a, i, j);
        }
}

#endif
