/* The sequential model of the property test: a shadow of one array, which each call updates at its
 * submission. Values are small integers, so every order of summation gives the same bits. */
#ifndef DGB_TESTS_RUNTIME_PROPERTY_MODEL_H
#define DGB_TESTS_RUNTIME_PROPERTY_MODEL_H

#include <complex.h>

#include "dagblas.h"

/* A failed call marks only the outputs of its failed tasks, and the model knows no tasks. */
typedef enum mark { UNMARKED, PERHAPS_MARKED, MARKED } mark;

typedef struct cell {
    double value; /* NaN once a failure has left it undefined */
    mark mark;
    int64_t stamp;
} cell;

typedef struct model {
    double *memory; /* what the library works on */
    cell *cells;
    int64_t length, stamps;
} model;

typedef enum shape { GENERAL, SYMMETRIC, TRIANGULAR, UNIT_TRIANGULAR } shape;

/* Element (i, j) is at start + i * row_step + j * col_step, in doubles. */
typedef struct matrix {
    int64_t start, rows, cols, row_step, col_step;
    bool is_complex, is_lower;
    shape shape;
} matrix;

matrix transposed(matrix m);

/* Whether the two share an element; a triangle counts as its whole square. */
bool model_overlap(model *shadow, const matrix *a, const matrix *b);

double complex model_value(const model *shadow, const matrix *m, int64_t i, int64_t j);

mark model_worse(mark a, mark b);

/* The worst mark on the elements that a call reads. */
mark model_mark(const model *shadow, const matrix *m);

/* The values that a call is to write, column by column. */
typedef struct result {
    matrix target;
    double complex *values;
    mark read;
    bool is_exact; /* false if the sums grew too large for that */
} result;

/* A result whose values are then set one by one. */
result model_begin(const matrix *target, mark read);
void model_set(result *to, int64_t i, int64_t j, double complex value);

/* alpha a b + beta c, in c's triangle if it has one. */
result model_product(const model *shadow, double alpha, const matrix *a, const matrix *b,
                     double beta, const matrix *c);

/* a^-1 b, for a unit triangle. */
result model_solve(const model *shadow, const matrix *a, const matrix *b);

/* alpha a + beta b, in b's place. */
result model_sum(const model *shadow, double alpha, const matrix *a, double beta, const matrix *b);

/* Writes the result into the shadow if `happens`, and frees it. */
void model_apply(model *shadow, result *outcome, bool happens);

/* The cells of a real matrix, column by column. */
static inline int64_t cell_index(const matrix *m, int64_t nth)
{
    return m->start + nth % m->rows * m->row_step + nth / m->rows * m->col_step;
}

#endif
