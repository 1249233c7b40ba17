/* Matrices in full storage, with the transposition folded into two steps. */
#ifndef DGB_CODELETS_CPU_LOOPS_MATRIX_H
#define DGB_CODELETS_CPU_LOOPS_MATRIX_H

#include "codelets/cpu/loops/arithmetic.h"

typedef struct matrix {
    element *origin;
    int64_t height, width, down, across;
    dgb_part part;
    bool conjugated;
} matrix;

static inline matrix matrix_of(const dgb_view *view)
{
    return (matrix){.origin = dgb_view_address(view),
                    .height = dgb_view_height(view),
                    .width = dgb_view_width(view),
                    .down = view->transposed ? view->ld : 1,
                    .across = view->transposed ? 1 : view->ld,
                    .part = dgb_view_part(view),
                    .conjugated = view->conjugated};
}

/* For loops that may visit the elements in any order, and so follow memory. */
static inline matrix stored_matrix_of(const dgb_view *view)
{
    dgb_view stored = *view;
    stored.transposed = false;
    return matrix_of(&stored);
}

static inline element *cell(const matrix *a, int64_t row, int64_t col)
{
    return a->origin + row * a->down + col * a->across;
}

static inline number value_at(const matrix *a, int64_t row, int64_t col)
{
    return conjugate_if(a->conjugated, widened(*cell(a, row, col)));
}

/* The rows of a column that lie in the matrix's part. */
static inline span rows_in_part(const matrix *a, int64_t col)
{
    return (span){a->part == DGB_LOWER ? col : 0, a->part == DGB_UPPER ? col + 1 : a->height};
}

/* Copies go in bands of this many rows, so that a transposed operand's lines stay in the cache. */
enum { BAND_ROWS = 64 };

static inline span within_band(span rows, int64_t band)
{
    return overlap(rows, (span){band, band + BAND_ROWS});
}

#endif
