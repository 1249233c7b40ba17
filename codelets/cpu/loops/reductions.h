/* From vectors to one number or index. */
#ifndef DGB_CODELETS_CPU_LOOPS_REDUCTIONS_H
#define DGB_CODELETS_CPU_LOOPS_REDUCTIONS_H

#include "codelets/cpu/loops/tallies.h"
#include "codelets/cpu/loops/vector.h"

typedef struct summands {
    vector x, y;
    double scale;
} summands;

typedef dgb_scalar short_sum(const summands *terms, span indices);

/* By halves, so that the error grows with the logarithm of the length. */
static dgb_scalar long_sum(short_sum *sum, const summands *terms, span indices)
{
    enum { SHORT = 128 };
    if (indices.end - indices.first <= SHORT)
        return sum(terms, indices);
    const int64_t middle = indices.first + (indices.end - indices.first) / 2;
    const dgb_scalar left = long_sum(sum, terms, (span){indices.first, middle});
    const dgb_scalar right = long_sum(sum, terms, (span){middle, indices.end});
    return (dgb_scalar){left.re + right.re, left.im + right.im};
}

static dgb_scalar total(short_sum *sum, const dgb_op *op, double scale)
{
    const summands terms = {vector_of(&op->a), vector_of(&op->b), scale};
    return long_sum(sum, &terms, (span){0, op->n});
}

/* Two sums, so that an addition need not wait for the one before it. */
static dgb_scalar sum_of_products(const summands *terms, span indices)
{
    dgb_scalar even = DGB_ZERO;
    dgb_scalar odd = DGB_ZERO;
    int64_t i = indices.first;
    for (; i + 1 < indices.end; i += 2) {
        add_product(&even, entry(&terms->x, i), entry(&terms->y, i));
        add_product(&odd, entry(&terms->x, i + 1), entry(&terms->y, i + 1));
    }
    if (i < indices.end)
        add_product(&even, entry(&terms->x, i), entry(&terms->y, i));
    return (dgb_scalar){even.re + odd.re, even.im + odd.im};
}

static dgb_scalar sum_of_squares(const summands *terms, span indices)
{
    dgb_scalar sum = DGB_ZERO;
    for (int64_t i = indices.first; i < indices.end; i++) {
        const number x = entry(&terms->x, i);
        const dgb_scalar part = {terms->scale * re_of(x), terms->scale * im_of(x)};
        sum.re += part.re * part.re + part.im * part.im;
    }
    return sum;
}

static dgb_scalar sum_of_sizes(const summands *terms, span indices)
{
    dgb_scalar sum = DGB_ZERO;
    for (int64_t i = indices.first; i < indices.end; i++) {
        const number x = entry(&terms->x, i);
        add_number(&sum, number_from(absolute(re_of(x)), absolute(im_of(x))));
    }
    return sum;
}

static dgb_scalar sum_of_values(const summands *terms, span indices)
{
    dgb_scalar sum = DGB_ZERO;
    for (int64_t i = indices.first; i < indices.end; i++)
        add_number(&sum, entry(&terms->x, i));
    return sum;
}

/* The result's type may differ from the routine's. Only the last part of a reduction has one. */
static void store_result(const dgb_view *result, dgb_scalar value)
{
    if (result->use == DGB_UNUSED)
        return;
    if (result->type == DAGBLAS_HALF)
        *(element *)dgb_view_address(result) = rounded(number_of(value));
    else
        dgb_scalar_store(result->type, dgb_view_address(result), 0, value);
}

static void dot(const dgb_op *op)
{
    dgb_scalar sum = total(sum_of_products, op, 1);
    if (runs_in_parts(op))
        sum = carry_product(op, sum);
    if (op->code == DGB_DSDOT)
        sum.re += op->alpha.re;
    store_result(&op->c, sum);
}

/* Squares that overflowed, or are so small that some may have underflowed, are summed again at a
 * scale where none can. An Inf stays one at any scale. */
static void nrm2(const dgb_op *op)
{
    double squares = total(sum_of_squares, op, 1).re;
    double scale = 1;
    if (sizeof(real) == sizeof(double) && (squares > DBL_MAX || squares < 0x1p-800)) {
        scale = squares > 1 ? 0x1p-600 : 0x1p600;
        squares = total(sum_of_squares, op, scale).re;
    }
    const double norm = sqrt(squares) / scale;
    store_result(&op->c, (dgb_scalar){runs_in_parts(op) ? carry_norm(op, norm) : norm, 0});
}

static void sum_components(const dgb_op *op)
{
    const dgb_scalar sum = total(op->code == DGB_ASUM ? sum_of_sizes : sum_of_values, op, 1);
    double value = sum.re + sum.im;
    if (runs_in_parts(op))
        value = carry_sums(op, (three_sums){.ordinary = (real)value}).ordinary;
    store_result(&op->c, (dgb_scalar){value, 0});
}

static void find_extreme(const dgb_op *op)
{
    const vector x = vector_of(&op->a);
    const bool by_size = op->code == DGB_IAMAX || op->code == DGB_IAMIN;
    const real sign = op->code == DGB_IAMAX || op->code == DGB_IMAX ? 1 : -1;
    int64_t found = 0;
    real best = -INFINITY;
    for (int64_t i = 0; i < op->n && !isnan(best); i++) {
        const number value = entry(&x, i);
        const real key = sign * (by_size ? magnitude(value) : re_of(value) + im_of(value));
        if (key > best || isnan(key)) {
            best = key;
            found = i;
        }
    }
    if (runs_in_parts(op))
        found = carry_candidate(op, (candidate){best, found}).index;
    if (op->c.use != DGB_UNUSED)
        *(int64_t *)dgb_view_address(&op->c) = found;
}

#endif
