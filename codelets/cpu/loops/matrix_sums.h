/* Norms and inner products of matrices. All sums are kept in double. */
#ifndef DGB_CODELETS_CPU_LOOPS_MATRIX_SUMS_H
#define DGB_CODELETS_CPU_LOOPS_MATRIX_SUMS_H

#include "codelets/cpu/loops/matrix.h"
#include "codelets/cpu/loops/mixed.h"

/* Columns are summed side by side where rows are contiguous. */
enum { COLUMNS_TOGETHER = 256 };

/* A NaN wins. */
static inline double larger(double x, double y)
{
    return x > y || isnan(x) ? x : y;
}

/* The power of two at which numbers up to that size can be squared and summed. */
static inline double scale_for(double size)
{
    if (size > 0x1p300)
        return 0x1p-600;
    return size < 0x1p-300 ? 0x1p600 : 1;
}

static inline double largest_part(number x)
{
    return larger(absolute(re_of(x)), absolute(im_of(x)));
}

static inline double scaled_square(double scale, number x)
{
    const dgb_scalar part = {scale * re_of(x), scale * im_of(x)};
    return COMPONENTS == 1 ? part.re * part.re : part.re * part.re + part.im * part.im;
}

static inline double modulus(number x)
{
    if (COMPONENTS == 1)
        return absolute(re_of(x));
    const double scale = scale_for(largest_part(x));
    return sqrt(scaled_square(scale, x)) / scale;
}

typedef enum tally_kind { LARGEST_MODULUS, SUM_OF_MODULI, SUM_OF_SQUARES } tally_kind;

static inline double tallied(tally_kind kind, double scale, double tally, number x)
{
    if (kind == LARGEST_MODULUS)
        return larger(tally, modulus(x));
    return tally + (kind == SUM_OF_MODULI ? modulus(x) : scaled_square(scale, x));
}

static double tally_column(tally_kind kind, double scale, const matrix *a, int64_t col)
{
    double tally = 0;
    for (int64_t i = 0; i < a->height; i++)
        tally = tallied(kind, scale, tally, widened(*cell(a, i, col)));
    return tally;
}

/* Squares that overflowed, or may have underflowed, are summed again at a scale where none can. */
static double root_of(double squares, const matrix *a, int64_t col)
{
    const double scale = sizeof(real) == sizeof(double) ? scale_for(sqrt(squares)) : 1;
    return scale == 1 ? sqrt(squares) : sqrt(tally_column(SUM_OF_SQUARES, scale, a, col)) / scale;
}

/* Of up to COLUMNS_TOGETHER columns, each as a matrix by itself. */
static void norms_of_columns(dagblas_norm norm, const matrix *a, span cols, double *norms)
{
    tally_kind kind = norm == DAGBLAS_NORM_MAX ? LARGEST_MODULUS : SUM_OF_MODULI;
    if (norm == DAGBLAS_NORM_FROBENIUS)
        kind = SUM_OF_SQUARES;
    const int64_t count = cols.end - cols.first;
    for (int64_t j = 0; j < count; j++)
        norms[j] = a->down == 1 ? tally_column(kind, 1, a, cols.first + j) : 0;
    for (int64_t i = 0; i < a->height && a->down != 1; i++)
        for (int64_t j = 0; j < count; j++)
            norms[j] = tallied(kind, 1, norms[j], widened(*cell(a, i, cols.first + j)));
    for (int64_t j = 0; j < count && kind == SUM_OF_SQUARES; j++)
        norms[j] = root_of(norms[j], a, cols.first + j);
}

static inline span columns_from(int64_t first, int64_t width)
{
    return (span){first, dgb_min(first + COLUMNS_TOGETHER, width)};
}

static void column_norms(const dgb_op *op)
{
    const matrix a = op->a.base ? matrix_of(&op->a) : (matrix){0};
    double norms[COLUMNS_TOGETHER];
    for (int64_t first = 0; first < op->n; first += COLUMNS_TOGETHER) {
        const span cols = columns_from(first, op->n);
        norms_of_columns(op->norm, &a, cols, norms);
        for (int64_t j = cols.first; j < cols.end; j++)
            store_any(&op->c, j, (dgb_scalar){norms[j - first], 0});
    }
}

/* The root of the sum of their squares. Unlike hypot, it lets no Inf hide a NaN. */
static inline double joined(double x, double y)
{
    return isnan(x + y) ? x + y : hypot(x, y);
}

static void lange(const dgb_op *op)
{
    dgb_view view = op->a;
    view.transposed &= op->norm == DAGBLAS_NORM_ONE;
    const matrix a = view.base ? matrix_of(&view) : (matrix){0};
    double norms[COLUMNS_TOGETHER], norm = 0;
    for (int64_t first = 0; first < a.width; first += COLUMNS_TOGETHER) {
        const span cols = columns_from(first, a.width);
        norms_of_columns(op->norm, &a, cols, norms);
        for (int64_t j = 0; j < cols.end - first; j++)
            norm = op->norm == DAGBLAS_NORM_FROBENIUS ? joined(norm, norms[j])
                                                      : larger(norm, norms[j]);
    }
    store_any(&op->c, 0, (dgb_scalar){norm, 0});
}

static void matrix_dot(const dgb_op *op)
{
    const matrix a = op->a.base ? stored_matrix_of(&op->a) : (matrix){0};
    const matrix b = op->b.base ? stored_matrix_of(&op->b) : (matrix){0};
    dgb_scalar sum = DGB_ZERO;
    for (int64_t j = 0; j < a.width; j++) {
        dgb_scalar column = DGB_ZERO;
        for (int64_t i = 0; i < b.height; i++)
            add_product(&column, value_at(&a, i, j), value_at(&b, i, j));
        for (int64_t i = 0; i < a.height && !b.origin; i++)
            add_number(&column, value_at(&a, i, j));
        sum = (dgb_scalar){sum.re + column.re, sum.im + column.im};
    }
    store_any(&op->c, 0, sum);
}

#endif
