#include "compat/blas/spoil.h"

#include <math.h>
#include <stdlib.h>

void dgb_spoil(dagblas_type type, void *numbers, int64_t count)
{
    const int64_t components = dgb_is_complex(type) ? 2 * count : count;
    for (int64_t i = 0; i < components; i++) {
        if (type == DAGBLAS_INT64)
            ((int64_t *)numbers)[i] = -1;
        else if (dgb_is_double(type))
            ((double *)numbers)[i] = (double)NAN;
        else
            ((float *)numbers)[i] = NAN;
    }
}

static void spoil_run(const dgb_blas_call *call, void *array, int64_t first, int64_t count)
{
    if (count > 0)
        dgb_spoil(call->type, (char *)array + first * dgb_element_bytes(call->type), count);
}

static int64_t length_of_output(const dgb_blas_call *call)
{
    switch (call->family->form) {
    case DGB_FORWARD_VECTOR:
        return call->incx > 0 ? call->n : 0;
    case DGB_RECTANGLE:
    case DGB_RECTANGULAR_BAND:
        if (call->m == 0 || call->n == 0)
            return 0;
        return call->transa == DAGBLAS_NO_TRANS ? call->m : call->n;
    default:
        return call->n;
    }
}

void dgb_spoil_vector(const dgb_blas_call *call, void *vector, int64_t inc)
{
    const int64_t length = length_of_output(call);
    for (int64_t i = 0; i < length; i++)
        spoil_run(call, vector, i * llabs(inc), 1);
}

/* A line is a column, or a row of a row-major matrix. */
void dgb_spoil_matrix(const dgb_blas_call *call, void *matrix, int64_t ld)
{
    const dgb_blas_form form = call->family->form;
    const bool is_triangle = form == DGB_SQUARE || form == DGB_PRODUCT_IN_TRIANGLE ||
                             form == DGB_RANK_K || (dgb_is_lapack(form) && form < DGB_LAPACK_GETRF);
    const int64_t unit = form == DGB_LAPACK_TRTRI && call->diag == DAGBLAS_UNIT;
    const bool by_columns = call->layout == DAGBLAS_COL_MAJOR;
    const int64_t lines = is_triangle || by_columns ? call->n : call->m;
    for (int64_t line = 0; line < lines; line++) {
        if (!is_triangle)
            spoil_run(call, matrix, line * ld, by_columns ? call->m : call->n);
        else if ((call->uplo == DAGBLAS_LOWER) == by_columns)
            spoil_run(call, matrix, line * ld + line + unit, lines - line - unit);
        else
            spoil_run(call, matrix, line * ld, line + 1 - unit);
    }
}

void dgb_spoil_packed(const dgb_blas_call *call, void *matrix)
{
    const int64_t order = call->n;
    spoil_run(call, matrix, 0, order * (order + 1) / 2);
}
