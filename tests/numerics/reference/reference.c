#include "tests/numerics/reference/reference.h"

#include "tests/support/check.h"

#include <string.h>

const family *family_named(const char *name)
{
    static const family *const lists[] = {
        rotation_families, vector_families,    reduction_families, level2_families,
        level3_families,   extension_families, image_families,     whole_matrix_families,
        indirect_families, lapack_families};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const family *each = lists[i]; each->name != NULL; each++)
            if (strcmp(each->name, name) == 0)
                return each;
    FAIL("the family %s has no description in tests/numerics/reference", name);
}

operand matrix_shape(const problem *p, int64_t trans, int64_t rows, int64_t cols)
{
    const bool swapped = trans != DAGBLAS_NO_TRANS;
    return (operand){.rows = swapped ? cols : rows,
                     .cols = swapped ? rows : cols,
                     .row_major = p->layout == DAGBLAS_ROW_MAJOR};
}

operand square_shape(const problem *p, int64_t order)
{
    operand a = matrix_shape(p, DAGBLAS_NO_TRANS, order, order);
    a.structure = p->family->structure;
    a.storage = p->family->storage;
    a.lower = p->uplo == DAGBLAS_LOWER;
    a.unit_diagonal = p->diag == DAGBLAS_UNIT;
    *(a.lower ? &a.below : &a.above) = p->k;
    return a;
}

void shape_vectors(problem *p)
{
    p->x = p->y = p->z = vector_shape(p->n);
    p->result = vector_shape(1);
}

long double summation_error(dagblas_type type, int64_t terms, long double magnitudes)
{
    /* A term is rounded in its product, by its scalar, and once in each later addition. A complex
     * term is two real ones in each part. Half is summed in float. */
    const int64_t roundings = (terms + 2) * (test_is_complex(type) ? 2 : 1);
    return (long double)roundings * test_roundoff(type == DAGBLAS_HALF ? DAGBLAS_FLOAT : type) *
           magnitudes;
}

test_number times_scalar(test_number scalar, test_number x)
{
    const long double re = creall(scalar), im = cimagl(scalar);
    if (im == 0 && re != 0)
        return test_complex(re * creall(x), re * cimagl(x));
    return test_complex(re * creall(x) - im * cimagl(x), re * cimagl(x) + im * creall(x));
}

estimate combine(const problem *p, test_number alpha, estimate u, test_number beta, estimate v)
{
    const long double a = magnitude(alpha), b = magnitude(beta);
    const long double magnitudes =
        a * (magnitude(u.value) + u.error) + b * (magnitude(v.value) + v.error);
    return (estimate){times_scalar(alpha, u.value) + times_scalar(beta, v.value),
                      a * u.error + b * v.error + summation_error(p->type, 0, magnitudes)};
}
