/* Only the shapes of LAPACK's operands. tests/lapack judges their results by residuals. */
#include "tests/numerics/reference/reference.h"

static void shape_square(problem *p)
{
    p->a = square_shape(p, p->n);
    p->b = matrix_shape(p, DAGBLAS_NO_TRANS, p->n, p->k);
    p->ipiv = vector_shape(p->n);
    p->info = vector_shape(1);
}

static void shape_getrf(problem *p)
{
    p->a = matrix_shape(p, DAGBLAS_NO_TRANS, p->m, p->n);
    p->ipiv = vector_shape(p->m < p->n ? p->m : p->n);
    p->info = vector_shape(1);
}

const family lapack_families[] = {
    {"potrf", 2, shape_square, .structure = HERMITIAN},
    {"potrs", 2, shape_square, .structure = TRIANGULAR},
    {"posv", 2, shape_square, .structure = HERMITIAN},
    {"potri", 2, shape_square, .structure = TRIANGULAR},
    {"trtri", 2, shape_square, .structure = TRIANGULAR},
    {"getrf", 2, shape_getrf, .structure = GENERAL},
    {"getrs", 2, shape_square, .structure = GENERAL},
    {"gesv", 2, shape_square, .structure = GENERAL},
    {"getri", 2, shape_square, .structure = GENERAL},
    {0},
};
