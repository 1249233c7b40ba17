/* The matrix of a level-2 operation as stored columns, which is all that full, band and packed
 * storage differ in. The diagonal of a matrix with structure is kept apart from its columns. */
#ifndef DGB_CODELETS_CPU_LOOPS_COLUMNS_H
#define DGB_CODELETS_CPU_LOOPS_COLUMNS_H

#include "codelets/cpu/loops/vector.h"

typedef struct columns {
    const dgb_view *view;
    element *origin;
    int64_t height, width;
    int64_t below, above; /* how many diagonals; -1 leaves out the main one too */
    int64_t main_row;     /* of band storage */
} columns;

static inline columns columns_of(const dgb_op *op)
{
    const dgb_view *a = &op->a;
    const bool is_band = a->storage == DGB_BAND;
    const int64_t below = is_band ? op->kl : op->m;
    const int64_t above = is_band ? op->ku : op->n;
    return (columns){.view = a,
                     .origin = dgb_view_address(a),
                     .height = op->m,
                     .width = op->n,
                     .below = a->part == DGB_UPPER ? -1 : below,
                     .above = a->part == DGB_LOWER ? -1 : above,
                     .main_row = op->ku};
}

/* Element (i, col) is column(a, col)[i]. */
static inline element *column(const columns *a, int64_t col)
{
    if (a->view->storage == DGB_FULL)
        return a->origin + col * a->view->ld;
    if (a->view->storage == DGB_BAND)
        return a->origin + (col * a->view->ld + a->main_row - col);
    return a->origin + col * (a->view->part == DGB_UPPER ? col + 1 : 2 * a->height - col - 1) / 2;
}

static inline span rows_of_column(const columns *a, int64_t col)
{
    return overlap((span){col - a->above, col + a->below + 1}, (span){0, a->height});
}

static inline number diagonal_of(const columns *a, int64_t i)
{
    const number value = widened(column(a, i)[i]);
    return a->view->structure == DGB_HERMITIAN ? re_of(value)
                                               : conjugate_if(a->view->conjugated, value);
}

/* sums[i - rows.first] += a(i, j) x(j), over the given rows and columns. */
static void add_stored(const columns *a, bool conjugated, span rows, span cols, const vector *x,
                       dgb_scalar *sums)
{
    cols = overlap(cols, (span){rows.first - a->below, rows.end + a->above});
    for (int64_t j = cols.first; j < cols.end; j++) {
        const element *values = column(a, j);
        const span stored = overlap(rows, rows_of_column(a, j));
        const number factor = entry(x, j);
        for (int64_t i = stored.first; i < stored.end; i++)
            add_product(&sums[i - rows.first], conjugate_if(conjugated, widened(values[i])),
                        factor);
    }
}

/* The same with a(j, i). */
static void add_transposed(const columns *a, bool conjugated, span rows, span cols, const vector *x,
                           dgb_scalar *sums)
{
    for (int64_t i = rows.first; i < rows.end; i++) {
        const element *values = column(a, i);
        const span stored = overlap(cols, rows_of_column(a, i));
        dgb_scalar sum = sums[i - rows.first];
        for (int64_t j = stored.first; j < stored.end; j++)
            add_product(&sum, conjugate_if(conjugated, widened(values[j])), entry(x, j));
        sums[i - rows.first] = sum;
    }
}

/* The same with the matrix as the operation sees it. */
static void add_columns(const columns *a, span rows, span cols, const vector *x, dgb_scalar *sums)
{
    const dgb_view *view = a->view;
    const bool is_hermitian = view->structure == DGB_HERMITIAN;
    const bool has_mirror = is_hermitian || view->structure == DGB_SYMMETRIC;
    if (has_mirror || !view->transposed)
        add_stored(a, view->conjugated != (is_hermitian && view->transposed), rows, cols, x, sums);
    if (has_mirror || view->transposed)
        add_transposed(a, view->conjugated != (is_hermitian && !view->transposed), rows, cols, x,
                       sums);
}

#endif
