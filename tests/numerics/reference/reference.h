/* What the descriptions of the families share. They follow the BLAS definitions, in long double,
 * and use nothing of the library. docs/testing.md derives the error bounds. */
#ifndef DGB_TESTS_NUMERICS_REFERENCE_REFERENCE_H
#define DGB_TESTS_NUMERICS_REFERENCE_REFERENCE_H

#include "tests/numerics/engine/problem.h"

/* Each ends with a family that has no name. */
extern const family rotation_families[], vector_families[], reduction_families[], level2_families[],
    level3_families[], extension_families[], image_families[], whole_matrix_families[],
    indirect_families[], lapack_families[];

/* ---- Shapes ---- */

static inline operand vector_shape(int64_t n)
{
    return (operand){.storage = VECTOR, .rows = n, .cols = 1};
}

/* A general matrix that is rows x cols under `trans`. */
operand matrix_shape(const problem *p, int64_t trans, int64_t rows, int64_t cols);
/* The matrix with the family's structure and storage, and k diagonals if that is a band. */
operand square_shape(const problem *p, int64_t order);
/* x, y and z of n elements, and a result of one. */
void shape_vectors(problem *p);

/* ---- Arithmetic ---- */

/* The bound on the error of a sum of `terms` products, each times a scalar, in any order.
 * `magnitudes` is the same sum over their magnitudes. */
long double summation_error(dagblas_type type, int64_t terms, long double magnitudes);

/* The textbook product, with none of C's repairs to infinities. A scalar that is real, and not 0,
 * multiplies each part by itself. */
test_number times_scalar(test_number scalar, test_number x);

/* alpha u + beta v, with the errors that u and v bring. */
estimate combine(const problem *p, test_number alpha, estimate u, test_number beta, estimate v);

/* The element, unless its scalar is 0: it is then not read. */
static inline estimate read_unless_zero(test_number scalar, const operand *x, int64_t i, int64_t j)
{
    return scalar == 0 ? (estimate){0, 0} : operand_read(x, i, j);
}

/* The transposition that ' stands for in a symmetric or Hermitian family. */
static inline int64_t adjoint_of(const problem *p)
{
    return p->family->structure == HERMITIAN ? DAGBLAS_CONJ_TRANS : DAGBLAS_TRANS;
}

/* alpha left right */
typedef struct product {
    test_number alpha;
    operand left, right;
} product;

/* c = one or two products + beta c, wherever c is stored. c may also be a factor. */
void multiply(const problem *p, const product *products, int count, test_number beta,
              const operand *c);
/* c = alpha u u' + beta c, or if v is not NULL, c = P + P' + beta c with P = alpha u v'. */
void update_symmetric(const problem *p, const operand *u, const operand *v, test_number beta,
                      const operand *c);
/* b = alpha a^-1 b, for a triangular a. */
void solve(const problem *p, test_number alpha, const operand *a, const operand *b);

#endif
