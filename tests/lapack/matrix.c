#include "tests/lapack/matrix.h"

#include "tests/support/check.h"

#include <stdlib.h>

matrix zeros(int64_t rows, int64_t cols)
{
    return (matrix){rows, cols, test_allocate(rows * cols, sizeof(double complex))};
}

matrix input_of(const operand *x)
{
    const matrix a = zeros(x->rows, x->cols);
    for (int64_t j = 0; j < a.cols; j++)
        for (int64_t i = 0; i < a.rows; i++)
            AT(a, i, j) = (double complex)operand_read(x, i, j).value;
    return a;
}

static bool holds(const operand *x, int64_t i, int64_t j)
{
    return operand_stores(x, i, j) && !(x->unit_diagonal && i == j);
}

matrix result_of(const operand *x)
{
    const matrix a = zeros(x->rows, x->cols);
    for (int64_t j = 0; j < a.cols; j++)
        for (int64_t i = 0; i < a.rows; i++)
            AT(a, i, j) =
                (double complex)(holds(x, i, j)              ? operand_computed(x, i, j)
                                 : x->structure == HERMITIAN ? conjl(operand_computed(x, j, i))
                                                             : i == j);
    return a;
}

matrix upper_factor(matrix lu)
{
    const matrix u = zeros(smaller(lu.rows, lu.cols), lu.cols);
    for (int64_t j = 0; j < u.cols; j++)
        for (int64_t i = 0; i <= j && i < u.rows; i++)
            AT(u, i, j) = AT(lu, i, j);
    return u;
}

matrix swapped_lower_factor(matrix lu, const int64_t *pivots)
{
    const matrix l = zeros(lu.rows, smaller(lu.rows, lu.cols));
    for (int64_t j = 0; j < l.cols; j++)
        for (int64_t i = j; i < l.rows; i++)
            AT(l, i, j) = i == j ? 1 : AT(lu, i, j);
    for (int64_t i = l.cols - 1; i >= 0; i--)
        swap_rows(l, i, pivots[i]);
    return l;
}

void transpose(matrix *a, int64_t trans)
{
    if (trans == DAGBLAS_NO_TRANS)
        return;
    const matrix turned = zeros(a->cols, a->rows);
    for (int64_t j = 0; j < a->cols; j++)
        for (int64_t i = 0; i < a->rows; i++)
            AT(turned, j, i) = trans == DAGBLAS_CONJ_TRANS ? conj(AT(*a, i, j)) : AT(*a, i, j);
    free(a->elements);
    *a = turned;
}

void swap_rows(matrix a, int64_t i, int64_t other)
{
    for (int64_t j = 0; j < a.cols; j++) {
        const double complex held = AT(a, i, j);
        AT(a, i, j) = AT(a, other, j);
        AT(a, other, j) = held;
    }
}

void give_matrix(const operand *x, matrix a)
{
    for (int64_t j = 0; j < x->cols; j++)
        for (int64_t i = 0; i < x->rows; i++)
            if (holds(x, i, j))
                operand_fill(x, i, j,
                             x->structure == HERMITIAN && i == j
                                 ? test_complex(creal(AT(a, i, j)), NAN)
                                 : AT(a, i, j));
}

void allow_changes(const operand *x)
{
    for (int64_t j = 0; j < x->cols; j++)
        for (int64_t i = 0; i < x->rows; i++)
            if (holds(x, i, j))
                operand_assign(x, i, j, (estimate){operand_computed(x, i, j), 0});
}

/* Takes a multiple of column k from column j, from that row down. */
static void eliminate(matrix a, int64_t first_row, int64_t j, int64_t k, double complex multiple)
{
    for (int64_t i = first_row; i < a.rows && multiple != 0; i++)
        AT(a, i, j) -= AT(a, i, k) * multiple;
}

void plain_lu(matrix a, int64_t *pivots)
{
    for (int64_t k = 0; k < smaller(a.rows, a.cols); k++) {
        pivots[k] = k;
        for (int64_t i = k + 1; i < a.rows; i++)
            if (magnitude(AT(a, i, k)) > magnitude(AT(a, pivots[k], k)))
                pivots[k] = i;
        swap_rows(a, k, pivots[k]);
        for (int64_t i = k + 1; i < a.rows && AT(a, k, k) != 0; i++)
            AT(a, i, k) /= AT(a, k, k);
        for (int64_t j = k + 1; j < a.cols; j++)
            eliminate(a, k + 1, j, k, AT(a, k, j));
    }
}

void plain_cholesky(matrix lower)
{
    for (int64_t k = 0; k < lower.cols; k++) {
        const double root = sqrt(creal(AT(lower, k, k)));
        for (int64_t i = 0; i < lower.rows; i++)
            AT(lower, i, k) = i > k ? AT(lower, i, k) / root : i == k ? root : 0;
        for (int64_t j = k + 1; j < lower.cols; j++)
            eliminate(lower, j, j, k, conj(AT(lower, j, k)));
    }
}

int64_t first_zero(matrix a)
{
    for (int64_t i = 0; i < smaller(a.rows, a.cols); i++)
        if (AT(a, i, i) == 0)
            return i + 1;
    return 0;
}
