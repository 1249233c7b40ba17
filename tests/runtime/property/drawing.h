/* A random call of a routine, which is drawn, worked out in the model, and then made. */
#ifndef DGB_TESTS_RUNTIME_PROPERTY_DRAWING_H
#define DGB_TESTS_RUNTIME_PROPERTY_DRAWING_H

#include "tests/runtime/property/arena.h"

/* Its operands are as stored, and c is its output; `made` is what the model gives. */
typedef struct drawing {
    arena *in;
    dagblas_context *context;
    dagblas_layout layout;
    double alpha, beta;
    matrix a, b, c;
    result made;
} drawing;

static inline bool coin(drawing *d)
{
    return test_random_one_in(&d->in->random, 2);
}

static inline matrix draw_operand(drawing *d, int64_t rows, int64_t cols, bool is_complex)
{
    return draw_matrix(d->in, rows, cols, d->layout, is_complex);
}

/* An input that is rows x cols once `*trans` is applied, which gives `*seen`. */
matrix draw_input(drawing *d, int64_t rows, int64_t cols, bool is_complex, dagblas_transpose *trans,
                  matrix *seen);

#define ARRAY(m) address_of(d->in, &(m)), leading_dimension(&(m), d->layout)
#define VECTOR(v) address_of(d->in, &(v)), (v).row_step

/* Makes the call unless its sums would be inexact. It must be refused if c overlaps an input. */
#define MAKE(function, ...)           \
    conclude(d, !d->made.is_exact     \
                    ? DAGBLAS_SUCCESS \
                    : function(d->context, __VA_ARGS__, expect(d->in, #function, d->made.read)))

/* Returns whether the call has happened. */
bool conclude(drawing *d, dagblas_status status);

/* One of the routines beyond the BLAS, or a device task. */
void draw_extension(drawing *d);

#endif
