#include "operand.h"

#include "parallel.h"

#include <math.h>

const precision precisions[PRECISIONS] = {
    [DAGBLAS_HALF] = {2, 11, 24, DAGBLAS_HALF, 'h', false},
    [DAGBLAS_FLOAT] = {4, 24, 24, DAGBLAS_FLOAT, 's', false},
    [DAGBLAS_DOUBLE] = {8, 53, 53, DAGBLAS_DOUBLE, 'd', false},
    [DAGBLAS_COMPLEX_FLOAT] = {8, 24, 24, DAGBLAS_FLOAT, 'c', true},
    [DAGBLAS_COMPLEX_DOUBLE] = {16, 53, 53, DAGBLAS_DOUBLE, 'z', true},
};

static structure drawn_as(const operand *x)
{
    return x->structure == VECTOR || is_mirrored(x) ? GENERAL : x->structure;
}

bool same_contents(const operand *x, const operand *y)
{
    return x->rows == y->rows && x->cols == y->cols && x->count == y->count && x->gap == y->gap &&
           x->type == y->type && x->seed == y->seed && drawn_as(x) == drawn_as(y) &&
           x->storage == y->storage && x->above == y->above;
}

int64_t element_index(const operand *x, int64_t row, int64_t col)
{
    if (x->storage == PACKED)
        return row + (x->above > 0 ? col + 1 : 2 * x->width - col - 1) * col / 2;
    return row + col * x->rows + (x->storage == AS_BAND ? x->above - col : 0);
}

/* ---- Elements in memory ---- */

/* Shifted by 13 bits, a half is the float that is 2^112 times smaller, subnormal numbers too. */
typedef union float_bits {
    float value;
    uint32_t bits;
} float_bits;

enum { HALF_SIGN = 0x8000, HALF_EXPONENT = 0x7c00, HALF_SHIFT = 13 };

static double from_half(dagblas_half half)
{
    if ((half & HALF_EXPONENT) == HALF_EXPONENT)
        return NAN;
    const uint32_t sign = half & HALF_SIGN;
    return (float_bits){.bits = sign << 16 | (half ^ sign) << HALF_SHIFT}.value * 0x1p112;
}

/* For a value that a half holds exactly. */
static dagblas_half to_half(double value)
{
    const uint32_t bits = (float_bits){.value = (float)(value * 0x1p-112)}.bits;
    return (dagblas_half)((bits >> 16 & HALF_SIGN) | bits >> HALF_SHIFT);
}

static number load(dagblas_type type, const void *array, int64_t i)
{
    switch (type) {
    case DAGBLAS_HALF:
        return from_half(((const dagblas_half *)array)[i]);
    case DAGBLAS_FLOAT:
        return ((const float *)array)[i];
    case DAGBLAS_DOUBLE:
        return ((const double *)array)[i];
    case DAGBLAS_COMPLEX_FLOAT:
        return ((const float complex *)array)[i];
    default:
        return ((const double complex *)array)[i];
    }
}

static void store(dagblas_type type, void *array, int64_t i, number value)
{
    switch (type) {
    case DAGBLAS_HALF:
        ((dagblas_half *)array)[i] = to_half(creal(value));
        break;
    case DAGBLAS_FLOAT:
        ((float *)array)[i] = (float)creal(value);
        break;
    case DAGBLAS_DOUBLE:
        ((double *)array)[i] = creal(value);
        break;
    case DAGBLAS_COMPLEX_FLOAT:
        ((float complex *)array)[i] = (float complex)value;
        break;
    default:
        ((double complex *)array)[i] = value;
    }
}

/* ---- Initial contents ---- */

/* With no more digits than the precision holds. The mixing is SplitMix64's. */
static inline double uniform(uint64_t position, int digits)
{
    uint64_t bits = position * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (double)(int64_t)(bits & UINT64_MAX << (64 - digits)) * 0x1p-63;
}

double random_number(uint64_t position)
{
    return uniform(position, precisions[DAGBLAS_DOUBLE].digits);
}

/* The first column whose element on the diagonal does not lie before this index. */
static int64_t next_diagonal(const operand *x, int64_t index)
{
    int64_t low = 0;
    for (int64_t high = matrix_width(x); low < high;) {
        const int64_t middle = (low + high) / 2;
        if (element_index(x, middle, middle) < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A diagonal in [1, 2] and other entries near 1 / sqrt(n) keep a triangular matrix well
 * conditioned, and yet every entry counts in the result. A band's errors pass through many more
 * rows than it is wide, so it gets smaller entries. */
static void condition(const operand *x, int64_t first, int64_t count, number *values)
{
    const int64_t length = x->storage == AS_BAND ? 4 * x->rows : matrix_height(x);
    const double scale = ldexp(1, -(ilogb((double)length) + 1) / 2);
    for (int64_t i = 0; i < count; i++)
        values[i] *= scale;
    const int64_t stride = operand_stride(x);
    for (int64_t corner = -(first % stride); corner < count; corner += stride) {
        for (int64_t col = next_diagonal(x, -corner); col < matrix_width(x); col++) {
            const int64_t i = corner + element_index(x, col, col);
            if (i >= count)
                break;
            values[i] = 1 + fabs(creal(values[i]) / scale) +
                        (x->structure == FACTORS ? 0 : cimag(values[i]) * I);
        }
    }
}

static uint64_t position_of(const operand *x, int64_t element)
{
    return ((uint64_t)(x->seed + 1) << 56) + 2 * (uint64_t)element;
}

/* The other entries move an eigenvalue by about 1.2 sqrt(n), so the condition number is below 2. */
static void generate_definite(const operand *x, int64_t first, int64_t count, number *values)
{
    const int64_t order = x->rows;
    const precision p = precisions[x->type];
    const double diagonal = 4 * ceil(sqrt((double)order));
    int64_t row = first % order, col = first / order % order, corner = first - row - col * order;
    for (int64_t i = 0; i < count; i++) {
        const uint64_t in_lower_triangle =
            position_of(x, corner + larger(row, col) + smaller(row, col) * order);
        values[i] = row == col ? diagonal : uniform(in_lower_triangle, p.digits);
        if (p.is_complex && row != col)
            values[i] += (row > col ? I : -I) * uniform(in_lower_triangle + 1, p.digits);
        if (++row == order)
            row = 0, col++;
        if (col == order)
            col = 0, corner += order * order;
    }
}

static void generate(const operand *x, int64_t first, int64_t count, number *values)
{
    if (x->structure == DEFINITE) {
        generate_definite(x, first, count, values);
        return;
    }
    const precision p = precisions[x->type];
    uint64_t position = position_of(x, first);
    double *parts = (double *)values;
    for (int64_t i = 0; i < count; i++, position += 2) {
        parts[2 * i] = uniform(position, p.digits);
        parts[2 * i + 1] = p.is_complex ? uniform(position + 1, p.digits) : 0;
    }
    if (x->structure == TRIANGULAR || x->structure == FACTORS)
        condition(x, first, count, values);
    for (int64_t i = 0; i < count && x->structure == SWAPS; i++) {
        const int64_t row = (first + i) % x->rows;
        values[i] = (double)(row + llround(fabs(creal(values[i])) * (double)(x->rows - 1 - row)));
    }
    for (int64_t i = 0; i < count && x->structure == DIVISORS; i++)
        values[i] += fabs(creal(values[i])) < 0.5 ? copysign(0.5, creal(values[i])) : 0;
    const double rotation[] = {-1, COSINE, -SINE, SINE, COSINE};
    for (int64_t i = 0; i < count && x->structure == ROTATION; i++)
        values[i] = rotation[(first + i) % operand_stride(x) % x->rows];
}

void operand_read(const operand *x, const void *array, int64_t first, int64_t count, number *values)
{
    if (!array) {
        generate(x, first, count, values);
        return;
    }
    for (int64_t i = 0; i < count; i++)
        values[i] = load(x->type, array, first + i);
}

typedef struct filling {
    operand x;
    void *array;
} filling;

/* The usual case, which is restored between runs, goes straight to the array. */
static void fill_plain_reals(const filling *job, int64_t first, int64_t end)
{
    const int digits = precisions[job->x.type].digits;
    uint64_t position = position_of(&job->x, first);
    if (job->x.type == DAGBLAS_DOUBLE)
        for (int64_t i = first; i < end; i++, position += 2)
            ((double *)job->array)[i] = uniform(position, digits);
    else
        for (int64_t i = first; i < end; i++, position += 2)
            ((float *)job->array)[i] = (float)uniform(position, digits);
}

static void fill_range(void *shared, int share, int64_t first, int64_t end)
{
    (void)share;
    const filling job = *(const filling *)shared;
    if (drawn_as(&job.x) == GENERAL &&
        (job.x.type == DAGBLAS_DOUBLE || job.x.type == DAGBLAS_FLOAT)) {
        fill_plain_reals(&job, first, end);
        return;
    }
    number values[RUN];
    for (; first < end; first += RUN) {
        const int64_t count = smaller(RUN, end - first);
        generate(&job.x, first, count, values);
        for (int64_t i = 0; i < count; i++)
            if (job.x.structure == SWAPS)
                ((int64_t *)job.array)[first + i] = (int64_t)creal(values[i]);
            else
                store(job.x.type, job.array, first + i, values[i]);
    }
}

void operand_fill(const operand *x, void *array)
{
    parallel_for(operand_elements(x), operand_elements(x), fill_range, &(filling){*x, array});
}
