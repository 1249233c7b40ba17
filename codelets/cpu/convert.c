#include "codelets/cpu/convert.h"

#include <math.h>

#include "codelets/cpu/types/half.h"

/* Numbers pass through double, which holds them all, in runs that stay in the cache. */
enum { RUN = 512 };

/* Of the two floats around an inexact value, the odd one is never a tie between halves, and lies on
 * the same side of each. So the value is rounded as if only once. */
static dagblas_half double_to_half(double value)
{
    dgb_float_bits narrow = {(float)value};
    if (narrow.value != value && !isnan(value))
        narrow.bits = (narrow.bits - (fabsf(narrow.value) > fabs(value))) | 1;
    return dgb_float_to_half(narrow.value);
}

static void widen(dagblas_type type, const void *from, int64_t count, double *to)
{
    for (int64_t i = 0; i < count && type == DAGBLAS_HALF; i++)
        to[i] = dgb_half_to_float(((const dagblas_half *)from)[i]);
    for (int64_t i = 0; i < count && type == DAGBLAS_FLOAT; i++)
        to[i] = ((const float *)from)[i];
    for (int64_t i = 0; i < count && type == DAGBLAS_DOUBLE; i++)
        to[i] = ((const double *)from)[i];
}

static void narrow(const double *from, int64_t count, dagblas_type type, void *to)
{
    for (int64_t i = 0; i < count && type == DAGBLAS_HALF; i++)
        ((dagblas_half *)to)[i] = double_to_half(from[i]);
    for (int64_t i = 0; i < count && type == DAGBLAS_FLOAT; i++)
        ((float *)to)[i] = (float)from[i];
    for (int64_t i = 0; i < count && type == DAGBLAS_DOUBLE; i++)
        ((double *)to)[i] = from[i];
}

/* Of a component, counted down the column. */
static void *address_in(const dgb_view *view, int64_t component, int64_t col)
{
    return (char *)dgb_view_address(view) + col * view->ld * dgb_size_of(view->type) +
           component * dgb_size_of(dgb_types[view->type].real);
}

dagblas_status dgb_cpu_convert(const dgb_op *op)
{
    const int64_t components = op->a.rows * (dgb_types[op->type].is_complex ? 2 : 1);
    double run[RUN] = {0};
    for (int64_t j = 0; j < op->a.cols; j++)
        for (int64_t i = 0; i < components; i += RUN) {
            const int64_t count = dgb_min(RUN, components - i);
            widen(dgb_types[op->a.type].real, address_in(&op->a, i, j), count, run);
            narrow(run, count, dgb_types[op->b.type].real, address_in(&op->b, i, j));
        }
    return DAGBLAS_SUCCESS;
}
