#include "tests/numerics/engine/operand.h"

#include <float.h>
#include <stdlib.h>

typedef struct place {
    int64_t row, col;
} place;

static bool is_strided(const operand *x)
{
    return x->storage == VECTOR && llabs(x->step) > 1;
}

int64_t operand_run(const operand *x)
{
    switch (x->storage) {
    case FULL:
        return x->row_major ? x->cols : x->rows;
    case BAND:
        return x->below + x->above + 1;
    case PACKED:
        return x->rows * (x->rows + 1) / 2;
    default:
        return llabs(x->step) == 1 ? x->rows : 1;
    }
}

int64_t operand_runs(const operand *x)
{
    if (x->storage == FULL || x->storage == BAND)
        return x->row_major ? x->rows : x->cols;
    return is_strided(x) ? x->rows : 1;
}

int64_t operand_pitch(const operand *x)
{
    const bool has_pitch = x->storage == FULL || x->storage == BAND || is_strided(x);
    return has_pitch ? llabs(x->step) : operand_run(x);
}

int64_t operand_extent(const operand *x)
{
    if (x->rows == 0 || x->cols == 0)
        return 0;
    return x->skipped + (operand_runs(x) - 1) * operand_pitch(x) + operand_run(x);
}

operand operand_under(operand x, int64_t trans)
{
    x.transposed ^= trans != DAGBLAS_NO_TRANS;
    x.conjugated ^= trans == DAGBLAS_CONJ_TRANS;
    return x;
}

static place mirrored(place at)
{
    return (place){at.col, at.row};
}

static place untransposed(const operand *x, int64_t i, int64_t j)
{
    return x->transposed ? (place){j, i} : (place){i, j};
}

static bool is_stored(const operand *x, place at)
{
    if (x->structure != GENERAL && (x->lower ? at.row < at.col : at.row > at.col))
        return false;
    return x->storage != BAND || (at.row - at.col <= x->below && at.col - at.row <= x->above);
}

bool operand_stores(const operand *x, int64_t i, int64_t j)
{
    return is_stored(x, untransposed(x, i, j));
}

static int64_t index_of(const operand *x, place at)
{
    if (x->storage == VECTOR)
        return x->offset + x->skipped + (x->step < 0 ? at.row - (x->rows - 1) : at.row) * x->step;

    /* A row-major matrix lies as its transpose does in column-major order. */
    const place in = x->row_major ? mirrored(at) : at;
    if (x->storage == FULL)
        return x->offset + in.row + in.col * x->step;
    if (x->storage == BAND)
        return x->offset + (x->row_major ? x->below : x->above) + in.row - in.col +
               in.col * x->step;
    if (x->lower != x->row_major)
        return x->offset + in.row + in.col * (2 * x->rows - in.col - 1) / 2;
    return x->offset + in.row + in.col * (in.col + 1) / 2;
}

static bool is_real_place(const operand *x, place at)
{
    return x->structure == HERMITIAN && at.row == at.col;
}

/* A triangular matrix is well conditioned, so that solutions stay in range even in half. */
static test_number draw_element(const operand *x, place at)
{
    const double re = test_random_real(x->array->random), im = test_random_real(x->array->random);
    if (is_real_place(x, at))
        return test_complex(re, NAN);
    if (x->structure != TRIANGULAR)
        return test_complex(re, im);
    if (at.row == at.col)
        return test_complex(re + copysign(1, re), im);
    const double scale = 1 / sqrt((double)x->rows);
    return test_complex(re * scale, im * scale);
}

void operand_fill(const operand *x, int64_t i, int64_t j, test_number value)
{
    array_fill(x->array, index_of(x, untransposed(x, i, j)), value);
}

estimate operand_read(const operand *x, int64_t i, int64_t j)
{
    place at = untransposed(x, i, j);
    bool conjugated = x->conjugated;
    if (x->unit_diagonal && i == j)
        return (estimate){1, 0};
    if ((x->structure == SYMMETRIC || x->structure == HERMITIAN) && !is_stored(x, at)) {
        at = mirrored(at);
        conjugated ^= x->structure == HERMITIAN;
    }
    if (!is_stored(x, at))
        return (estimate){0, 0};

    const int64_t index = index_of(x, at);
    if (x->array->states[index] == 0)
        array_fill(x->array, index, draw_element(x, at));
    estimate element = array_read(x->array, index);
    if (is_real_place(x, at))
        element.value = creall(element.value);
    if (conjugated)
        element.value = conjl(element.value);
    return element;
}

void operand_assign(const operand *x, int64_t i, int64_t j, estimate result)
{
    const place at = untransposed(x, i, j);
    if (is_real_place(x, at))
        result.value = creall(result.value);
    array_write(x->array, index_of(x, at), result, is_real_place(x, at));
}

/* Half keeps its subnormal numbers. OpenCL lets a device flush those of float. */
static long double underflow_error(dagblas_type type)
{
    if (type == DAGBLAS_HALF)
        return 0x1p-25;
    return 2 * (test_real_type(type) == DAGBLAS_FLOAT ? FLT_MIN : DBL_MIN);
}

void operand_write(const operand *x, int64_t i, int64_t j, estimate result)
{
    const dagblas_type type = x->array->type;
    result.error +=
        test_roundoff(type) * (magnitude(result.value) + result.error) + underflow_error(type);
    operand_assign(x, i, j, result);
}

test_number operand_computed(const operand *x, int64_t i, int64_t j)
{
    return test_load(x->array->type, x->array->after, index_of(x, untransposed(x, i, j)));
}
