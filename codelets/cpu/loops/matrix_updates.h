/* Sums of two matrices, scaled rows, and diagonals. */
#ifndef DGB_CODELETS_CPU_LOOPS_MATRIX_UPDATES_H
#define DGB_CODELETS_CPU_LOOPS_MATRIX_UPDATES_H

#include "codelets/cpu/loops/matrix.h"
#include "codelets/cpu/loops/mixed.h"

static inline number sum_at(number alpha, const matrix *a, number beta, const matrix *b,
                            int64_t row, int64_t col)
{
    if (beta == 0)
        return alpha == 0 ? 0 : scaled(alpha, value_at(a, row, col));
    const number second = scaled(beta, value_at(b, row, col));
    return alpha == 0 ? second : scaled(alpha, value_at(a, row, col)) + second;
}

static void geam(const dgb_op *op)
{
    const matrix c = matrix_of(&op->c);
    const matrix a = op->a.base ? matrix_of(&op->a) : c, b = op->b.base ? matrix_of(&op->b) : c;
    const number alpha = number_of(op->alpha), beta = number_of(op->beta);
    const int64_t band_rows = op->a.transposed || op->b.transposed ? BAND_ROWS : c.height;
    for (int64_t band = 0; band < c.height; band += band_rows)
        for (int64_t j = 0; j < c.width; j++)
            for (int64_t i = band; i < dgb_min(band + band_rows, c.height); i++)
                *cell(&c, i, j) = rounded(sum_at(alpha, &a, beta, &b, i, j));
}

static void scale_rows(const dgb_op *op)
{
    const matrix a = stored_matrix_of(&op->a), c = stored_matrix_of(&op->c);
    const dgb_view x = op->b;
    const bool divides = op->code == DGB_DGSM, by_column = op->c.transposed;
    for (int64_t j = 0; j < c.width; j++)
        for (int64_t i = 0; i < c.height; i++) {
            const number factor = any_entry(&x, by_column ? j : i), old = value_at(&a, i, j);
            *cell(&c, i, j) = rounded(divides ? old / re_of(factor) : scaled(factor, old));
        }
}

static void laset(const dgb_op *op)
{
    const matrix c = matrix_of(&op->c);
    const element alpha = rounded(number_of(op->alpha)), beta = rounded(number_of(op->beta));
    for (int64_t j = 0; j < c.width; j++) {
        const int64_t diagonal = j - op->k;
        const span part = {op->part == DGB_LOWER ? diagonal : 0,
                           op->part == DGB_UPPER ? diagonal + 1 : c.height};
        const span rows = overlap(part, (span){0, c.height});
        for (int64_t i = rows.first; i < rows.end; i++)
            *cell(&c, i, j) = i == diagonal ? beta : alpha;
    }
}

static void set_diagonal(const dgb_op *op)
{
    const matrix c = matrix_of(&op->c);
    for (int64_t j = 0; j < c.width; j++)
        update(cell(&c, c.height > 1 ? j : 0, j), number_of(op->beta), number_of(op->alpha));
}

#endif
