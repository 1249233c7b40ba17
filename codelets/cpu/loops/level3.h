/* What level 3 needs around the BLAS: dense copies, guards, and what it would get wrong. */
#ifndef DGB_CODELETS_CPU_LOOPS_LEVEL3_H
#define DGB_CODELETS_CPU_LOOPS_LEVEL3_H

#include "codelets/cpu/loops.h"
#include "codelets/cpu/loops/matrix.h"
#include "common/parallel.h"

/* Element (row, col) of a matrix with structure, from its referenced part alone. */
static number implied_value(const dgb_view *view, const matrix *a, int64_t row, int64_t col)
{
    const bool is_hermitian = view->structure == DGB_HERMITIAN;
    if (row == col && view->unit_diagonal)
        return 1;
    if (row == col && is_hermitian)
        return re_of(value_at(a, row, col));
    if (row == col || (row > col) == (a->part == DGB_LOWER))
        return value_at(a, row, col);
    const int64_t mirror_row = col;
    const int64_t mirror_col = row;
    return view->structure == DGB_TRIANGULAR
               ? 0
               : conjugate_if(is_hermitian, value_at(a, mirror_row, mirror_col));
}

static void expand(const dgb_view *from, void *dense)
{
    const matrix a = matrix_of(from);
    const bool is_general = from->structure == DGB_GENERAL;
    number *to = dense;
    for (int64_t band = 0; band < a.height; band += BAND_ROWS) {
        const span rows = within_band((span){0, a.height}, band);
        for (int64_t j = 0; j < a.width; j++)
            for (int64_t i = rows.first; i < rows.end; i++)
                to[i + j * a.height] =
                    is_general ? value_at(&a, i, j) : implied_value(from, &a, i, j);
    }
}

static void store_back(const void *dense, const dgb_view *to)
{
    const matrix c = matrix_of(to);
    const number *from = dense;
    for (int64_t band = 0; band < c.height; band += BAND_ROWS) {
        for (int64_t j = 0; j < c.width; j++) {
            const span rows = within_band(rows_in_part(&c, j), band);
            for (int64_t i = rows.first; i < rows.end; i++)
                *cell(&c, i, j) = rounded(from[i + j * c.height]);
        }
    }
    for (int64_t i = 0; to->structure == DGB_HERMITIAN && i < c.height; i++)
        *cell(&c, i, i) = rounded(re_of(from[i + i * c.height]));
}

/* Lanes that do not wait for each other, and that a compiler makes into vectors. A comparison
 * passes over NaN, and a sum of sizes keeps it. */
enum { LANES = 64 / sizeof(real) };
typedef struct size_lanes {
    real largest[LANES], sum[LANES];
} size_lanes;

static inline void add_size(size_lanes *lanes, int64_t lane, real part)
{
    const real size = absolute(part);
    lanes->largest[lane] = size > lanes->largest[lane] ? size : lanes->largest[lane];
    lanes->sum[lane] += size;
}

static inline void add_sizes(size_lanes *restrict lanes, const real *parts, int64_t count)
{
    for (; count >= LANES; parts += LANES, count -= LANES)
        for (int64_t lane = 0; lane < LANES; lane++)
            add_size(lanes, lane, parts[lane]);
    for (int64_t lane = 0; lane < count; lane++)
        add_size(lanes, lane, parts[lane]);
}

static dgb_sizes sizes_in(const dgb_view *view, int64_t first_col, int64_t end_col)
{
    const matrix a = stored_matrix_of(view);
    size_lanes lanes = {0};
    for (int64_t j = first_col; j < end_col; j++) {
        span rows = rows_in_part(&a, j);
        rows.first += view->unit_diagonal && a.part == DGB_LOWER;
        rows.end -= view->unit_diagonal && a.part == DGB_UPPER;
        add_sizes(&lanes, (const real *)cell(&a, rows.first, j),
                  (rows.end - rows.first) * COMPONENTS);
    }
    dgb_sizes sizes = {0};
    for (int64_t lane = 0; lane < LANES; lane++) {
        sizes.largest = lanes.largest[lane] > sizes.largest ? lanes.largest[lane] : sizes.largest;
        sizes.has_nan |= isnan(lanes.sum[lane]) != 0;
    }
    return sizes;
}

/* Safe even for a complex reciprocal that squares the components. */
static bool has_safe_reciprocals(const dgb_view *view)
{
    const matrix a = matrix_of(view);
    for (int64_t i = 0; i < a.height; i++) {
        const real size = magnitude(value_at(&a, i, i));
        if (!(size * size > 4 * SMALLEST_NORMAL && size * size < 1 / SMALLEST_NORMAL))
            return false;
    }
    return true;
}

/* The sum over row `row` of the triangle, without its diagonal, times column `col` of b. */
static number off_diagonal_product(const matrix *a, const matrix *b, int64_t row, int64_t col)
{
    const span inner = a->part == DGB_LOWER ? (span){0, row} : (span){row + 1, a->width};
    number sum = 0;
    for (int64_t k = inner.first; k < inner.end; k++)
        sum += times(value_at(a, row, k), value_at(b, k, col));
    return sum;
}

static void multiply_column(int64_t col, void *arg)
{
    const dgb_op *op = arg;
    const matrix a = matrix_of(&op->a), b = matrix_of(&op->b), c = matrix_of(&op->c);
    for (int64_t band = 0; band < c.height; band += BAND_ROWS) {
        const span rows = within_band((span){0, c.height}, band);
        number sums[BAND_ROWS] = {0};
        for (int64_t k = 0; k < a.width; k++) {
            const number factor = value_at(&b, k, col);
            for (int64_t i = rows.first; i < rows.end; i++)
                sums[i - band] += times(value_at(&a, i, k), factor);
        }
        for (int64_t i = rows.first; i < rows.end; i++)
            update(cell(&c, i, col), number_of(op->beta),
                   scaled(number_of(op->alpha), sums[i - band]));
    }
}

static void multiply(const dgb_op *op)
{
    enum { LARGE_PRODUCT = 1 << 20 };
    const int64_t cols = dgb_view_width(&op->c);
    if (op->a.rows * op->a.cols * cols >= LARGE_PRODUCT) {
        dgb_parallel_for(cols, multiply_column, (void *)op);
        return;
    }
    for (int64_t col = 0; col < cols; col++)
        multiply_column(col, (void *)op);
}

static void small_trsm(const dgb_op *op)
{
    const matrix a = matrix_of(&op->a);
    const matrix b = matrix_of(&op->b);
    const number alpha = number_of(op->alpha);
    for (int64_t j = 0; j < b.width; j++) {
        for (int64_t step = 0; step < b.height; step++) {
            const int64_t i = a.part == DGB_LOWER ? step : b.height - 1 - step;
            const number x = scaled(alpha, value_at(&b, i, j)) - off_diagonal_product(&a, &b, i, j);
            *cell(&b, i, j) = rounded(op->a.unit_diagonal ? x : quotient(x, value_at(&a, i, i)));
        }
    }
}

static void small_trmm(const dgb_op *op)
{
    const matrix a = matrix_of(&op->a);
    const matrix b = matrix_of(&op->b);
    const number alpha = number_of(op->alpha);
    for (int64_t j = 0; j < b.width; j++) {
        for (int64_t step = 0; step < b.height; step++) {
            const int64_t i = a.part == DGB_UPPER ? step : b.height - 1 - step;
            const number x = value_at(&b, i, j);
            const number own = op->a.unit_diagonal ? x : times(value_at(&a, i, i), x);
            *cell(&b, i, j) = rounded(scaled(alpha, own + off_diagonal_product(&a, &b, i, j)));
        }
    }
}

#endif
