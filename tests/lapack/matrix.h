/* Dense column-major matrices, which hold the elements of any precision exactly. */
#ifndef DGB_TESTS_LAPACK_MATRIX_H
#define DGB_TESTS_LAPACK_MATRIX_H

#include "tests/numerics/engine/operand.h"

typedef struct matrix {
    int64_t rows, cols;
    double complex *elements;
} matrix;

#define AT(a, i, j) ((a).elements[(i) + (j) * (a).rows])

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* These return new matrices, whose elements the caller frees. */
matrix zeros(int64_t rows, int64_t cols);
/* The operand before and after the call, with its mirror image, zeros or unit diagonal. */
matrix input_of(const operand *x);
matrix result_of(const operand *x);
/* U, and L with the swaps undone: their product is the matrix that was factored. */
matrix upper_factor(matrix lu);
matrix swapped_lower_factor(matrix lu, const int64_t *pivots);

/* Replaces the matrix by op(a), for a dagblas_transpose. */
void transpose(matrix *a, int64_t trans);
void swap_rows(matrix a, int64_t i, int64_t other);

/* Fills what the routine may read. All else stays poison, as do the imaginary parts of a Hermitian
 * diagonal. */
void give_matrix(const operand *x, matrix a);
/* Lets the call have changed what the operand stores. All else must come back bit for bit. */
void allow_changes(const operand *x);

/* By the textbook, in place. LU takes the first of the largest |re| + |im|. */
void plain_lu(matrix a, int64_t *pivots);
void plain_cholesky(matrix lower);

/* The place of the first 0 on the diagonal, counted from 1, or 0. */
int64_t first_zero(matrix a);

#endif
