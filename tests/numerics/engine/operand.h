/* A matrix or vector as BLAS defines it: where element (i, j) is stored, and what it means. A
 * vector is a matrix of one column. */
#ifndef DGB_TESTS_NUMERICS_ENGINE_OPERAND_H
#define DGB_TESTS_NUMERICS_ENGINE_OPERAND_H

#include "tests/numerics/engine/array.h"

typedef enum storage { FULL, BAND, PACKED, VECTOR } storage;
typedef enum structure { GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR } structure;

typedef struct operand {
    /* The shape, which the family sets. */
    storage storage;
    structure structure;
    int64_t rows, cols;
    int64_t below, above; /* the diagonals of a band */
    int64_t skipped;      /* elements before a vector's first */
    bool row_major, lower, unit_diagonal;
    bool is_omitted; /* an optional one, for which the call passes NULL */

    /* The place, which the engine sets. */
    array *array;
    int64_t offset;
    int64_t step; /* the leading dimension or increment */

    /* How the reference looks at it. Every (i, j) below comes after these. */
    bool transposed, conjugated;
} operand;

/* The storage is operand_runs runs of operand_run elements, operand_pitch apart. */
int64_t operand_run(const operand *x);
int64_t operand_runs(const operand *x);
int64_t operand_pitch(const operand *x);
/* From the offset to the end of the last run. */
int64_t operand_extent(const operand *x);

static inline int64_t operand_height(const operand *x)
{
    return x->transposed ? x->cols : x->rows;
}

static inline int64_t operand_width(const operand *x)
{
    return x->transposed ? x->rows : x->cols;
}

/* The operand under a dagblas_transpose. */
operand operand_under(operand x, int64_t trans);

/* Whether (i, j) is in the referenced triangle and band. */
bool operand_stores(const operand *x, int64_t i, int64_t j);

/* Chooses a stored element's value before the call. */
void operand_fill(const operand *x, int64_t i, int64_t j, test_number value);
/* Any element, with mirror images, zeros and a unit diagonal. Draws it if it has no value yet. */
estimate operand_read(const operand *x, int64_t i, int64_t j);
/* Expects a result that is moved, not computed. */
void operand_assign(const operand *x, int64_t i, int64_t j, estimate result);
/* Expects a result, rounded once more to the array's type. */
void operand_write(const operand *x, int64_t i, int64_t j, estimate result);
/* What the library left there. */
test_number operand_computed(const operand *x, int64_t i, int64_t j);

#endif
