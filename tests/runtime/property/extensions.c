/* Random calls of the routines on whole matrices, of updates whose scalars are operands, and of
 * device tasks. */
#include <math.h>

#include "tests/device_tasks/sums.h"
#include "tests/runtime/property/drawing.h"

static double value_of(const drawing *d, const matrix *m, int64_t i, int64_t j)
{
    return creal(model_value(&d->in->shadow, m, i, j));
}

/* Operands that are not drawn have no rows. */
static void begin(drawing *d, bool reads_output)
{
    const model *shadow = &d->in->shadow;
    const mark of_inputs = model_worse(model_mark(shadow, &d->a), model_mark(shadow, &d->b));
    d->made = model_begin(
        &d->c, model_worse(of_inputs, reads_output ? model_mark(shadow, &d->c) : UNMARKED));
}

/* An output may be identical to an input, which is not this test's subject. */
static bool starts_like_an_input(const drawing *d)
{
    const double *output = address_of(d->in, &d->c);
    return output == address_of(d->in, &d->a) || output == address_of(d->in, &d->b);
}

#define FOR_EACH_ELEMENT(m, i, j)              \
    for (int64_t j = 0; (j) < (m).cols; (j)++) \
        for (int64_t i = 0; (i) < (m).rows; (i)++)

static void geam(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    dagblas_transpose transa, transb;
    matrix a, b;
    d->a = draw_input(d, m, n, false, &transa, &a);
    d->b = draw_input(d, m, n, false, &transb, &b);
    d->c = draw_operand(d, m, n, false);
    if (starts_like_an_input(d))
        return;
    d->made = model_sum(&d->in->shadow, d->alpha, &a, -1, &b);
    d->made.target = d->c;
    MAKE(dagblas_dgeam, d->layout, transa, transb, m, n, d->alpha, ARRAY(d->a), -1, ARRAY(d->b),
         ARRAY(d->c));
}

static void dgmm(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    const bool is_left = coin(d);
    d->a = draw_operand(d, m, n, false);
    d->b = draw_vector(d->in, is_left ? m : n);
    d->c = draw_operand(d, m, n, false);
    if (starts_like_an_input(d))
        return;
    begin(d, false);
    FOR_EACH_ELEMENT(d->c, i, j)
    model_set(&d->made, i, j, value_of(d, &d->a, i, j) * value_of(d, &d->b, is_left ? i : j, 0));
    MAKE(dagblas_ddgmm, d->layout, is_left ? DAGBLAS_LEFT : DAGBLAS_RIGHT, m, n, ARRAY(d->a),
         VECTOR(d->b), ARRAY(d->c));
}

static void laset(drawing *d)
{
    d->c = draw_operand(d, draw_size(d->in), draw_size(d->in), false);
    begin(d, false);
    FOR_EACH_ELEMENT(d->c, i, j)
    model_set(&d->made, i, j, i == j ? d->beta : d->alpha);
    MAKE(dagblas_dlaset, d->layout, DAGBLAS_FULL, d->c.rows, d->c.cols, d->alpha, d->beta,
         ARRAY(d->c));
}

/* A mark off the diagonal may fail it, where the call takes whole tiles. */
static void shift_diagonal(drawing *d)
{
    const int64_t n = draw_size(d->in);
    if (d->in->allows_failure)
        return;
    d->c = draw_operand(d, n, n, false);
    begin(d, true);
    FOR_EACH_ELEMENT(d->c, i, j)
    model_set(&d->made, i, j, value_of(d, &d->c, i, j) + (i == j ? d->alpha : 0));
    MAKE(dagblas_dshift_diagonal, d->layout, n, n, d->alpha, ARRAY(d->c));
}

static void dot_matrix(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    d->a = draw_operand(d, m, n, false);
    d->b = draw_operand(d, m, n, false);
    d->c = draw_vector(d->in, 1);
    double total = 0;
    FOR_EACH_ELEMENT(d->a, i, j)
    total += value_of(d, &d->a, i, j) * value_of(d, &d->b, i, j);
    begin(d, false);
    model_set(&d->made, 0, 0, total);
    MAKE(dagblas_ddot_matrix, d->layout, m, n, ARRAY(d->a), ARRAY(d->b), address_of(d->in, &d->c));
}

static void lange(drawing *d)
{
    const bool by_rows = coin(d);
    d->a = draw_operand(d, draw_size(d->in), draw_size(d->in), false);
    d->c = draw_vector(d->in, 1);
    const matrix a = by_rows ? transposed(d->a) : d->a;
    double norm = 0;
    for (int64_t j = 0; j < a.cols; j++) {
        double total = 0;
        for (int64_t i = 0; i < a.rows; i++)
            total += fabs(value_of(d, &a, i, j));
        norm = isnan(total) || total > norm ? total : norm;
    }
    begin(d, false);
    model_set(&d->made, 0, 0, norm);
    MAKE(dagblas_dlange, d->layout, by_rows ? DAGBLAS_NORM_INF : DAGBLAS_NORM_ONE, d->a.rows,
         d->a.cols, ARRAY(d->a), address_of(d->in, &d->c));
}

/* Often the scalar that an earlier call is still to write. */
static matrix draw_scalar(drawing *d)
{
    const matrix last = d->in->last_output;
    return last.rows * last.cols == 1 && !last.is_complex && coin(d) ? last : draw_vector(d->in, 1);
}

static void axpy_indirect(drawing *d)
{
    const int64_t n = draw_length(d->in);
    d->a = draw_vector(d->in, n);
    d->b = draw_scalar(d);
    d->c = draw_vector(d->in, n);
    if (starts_like_an_input(d))
        return;
    begin(d, true);
    const double factor = d->alpha * value_of(d, &d->b, 0, 0);
    for (int64_t i = 0; i < n; i++)
        model_set(&d->made, i, 0, factor * value_of(d, &d->a, i, 0) + value_of(d, &d->c, i, 0));
    MAKE(dagblas_daxpy_indirect, n, d->alpha, address_of(d->in, &d->b), NULL, VECTOR(d->a),
         VECTOR(d->c));
}

static void scalar_mul(drawing *d)
{
    d->a = draw_scalar(d);
    d->b = draw_vector(d->in, 1);
    d->c = draw_vector(d->in, 1);
    if (starts_like_an_input(d))
        return;
    begin(d, false);
    model_set(&d->made, 0, 0, d->alpha * value_of(d, &d->a, 0, 0) * value_of(d, &d->b, 0, 0));
    MAKE(dagblas_dscalar_mul, d->alpha, address_of(d->in, &d->a), address_of(d->in, &d->b),
         address_of(d->in, &d->c));
}

static void device_task(drawing *d)
{
    const int64_t m = draw_size(d->in), n = draw_size(d->in);
    const bool reads_output = coin(d), is_tiled = coin(d), is_flat = m == 1 || n == 1;
    d->a = draw_matrix(d->in, m, n, DAGBLAS_COL_MAJOR, false);
    d->c = draw_matrix(d->in, m, n, DAGBLAS_COL_MAJOR, false);
    if (starts_like_an_input(d))
        return;
    begin(d, reads_output);
    FOR_EACH_ELEMENT(d->c, i, j)
    model_set(&d->made, i, j,
              (double)(i + (is_flat ? j : 3 * j)) + value_of(d, &d->a, i, j) +
                  (reads_output ? value_of(d, &d->c, i, j) : 0));
    const sum what = {
        2,
        {{region_of(d->in, &d->a), DAGBLAS_READ},
         {region_of(d->in, &d->c), reads_output ? DAGBLAS_READ_WRITE : DAGBLAS_WRITE}}};
    MAKE(submit_sum, is_tiled, what);
}

void draw_extension(drawing *d)
{
    static void (*const routines[])(drawing *) = {
        geam,  dgmm,          laset,      shift_diagonal, dot_matrix,
        lange, axpy_indirect, scalar_mul, device_task,    device_task};
    routines[test_random_between(&d->in->random, 0, COUNT_OF(routines) - 1)](d);
}
