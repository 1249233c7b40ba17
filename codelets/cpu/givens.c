#include "codelets/cpu/givens.h"

#include <math.h>

static dgb_scalar get(const dgb_view *operand)
{
    return dgb_scalar_load(operand->type, dgb_view_address(operand), 0);
}

static void put(const dgb_view *operand, dgb_scalar value)
{
    dgb_scalar_store(operand->type, dgb_view_address(operand), 0, value);
}

static void put_real(const dgb_view *operand, int64_t index, double value)
{
    dgb_scalar_store(operand->type, dgb_view_address(operand), index, (dgb_scalar){value, 0});
}

/* ---- rotg. Scaling by a power of two is exact, and keeps every norm in range. ---- */

static double largest_part(dgb_scalar x)
{
    return fmax(fabs(x.re), fabs(x.im));
}

static int exponent_of(double size)
{
    return isfinite(size) && size > 0 ? ilogb(size) : 0;
}

static dgb_scalar shifted(dgb_scalar x, int exponent)
{
    return (dgb_scalar){scalbn(x.re, exponent), scalbn(x.im, exponent)};
}

/* x / |x|, and 1 for 0. */
static dgb_scalar phase_of(dgb_scalar x)
{
    if (dgb_is_zero(x))
        return DGB_ONE;
    const dgb_scalar near_one = shifted(x, -exponent_of(largest_part(x)));
    const double size = hypot(near_one.re, near_one.im);
    return (dgb_scalar){near_one.re / size, near_one.im / size};
}

/* r takes the phase of a. */
static void complex_rotg(const dgb_op *op, dgb_scalar a, dgb_scalar b)
{
    const int exponent = exponent_of(fmax(largest_part(a), largest_part(b)));
    const dgb_scalar phase = phase_of(a);
    const dgb_scalar f = shifted(a, -exponent);
    const dgb_scalar g = shifted(b, -exponent);
    const double f_size = hypot(f.re, f.im);
    const double norm = hypot(f_size, hypot(g.re, g.im));
    put(&op->a, shifted((dgb_scalar){phase.re * norm, phase.im * norm}, exponent));
    put_real(&op->c, 0, f_size / norm);
    put(&op->d, (dgb_scalar){(phase.re * g.re + phase.im * g.im) / norm,
                             (phase.im * g.re - phase.re * g.im) / norm});
}

/* r takes the sign of the larger input, and b becomes the z from which c and s can be rebuilt. */
static void real_rotg(const dgb_op *op, double a, double b)
{
    const bool a_is_larger = fabs(a) > fabs(b);
    const int exponent = exponent_of(fmax(fabs(a), fabs(b)));
    const double f = scalbn(a, -exponent);
    const double g = scalbn(b, -exponent);
    const double r = copysign(hypot(f, g), a_is_larger ? a : b);
    put_real(&op->a, 0, scalbn(r, exponent));
    put_real(&op->c, 0, a == 0 ? 0 : f / r);
    put_real(&op->d, 0, a == 0 ? 1 : g / r);
    const double c = get(&op->c).re;
    const double inverse_of_c = c == 0 ? 1 : 1 / c;
    put_real(&op->b, 0, a_is_larger ? g / r : inverse_of_c);
}

dagblas_status dgb_cpu_rotg(const dgb_op *op)
{
    const bool is_complex = dgb_types[op->type].is_complex;
    const dgb_scalar a = get(&op->a);
    const dgb_scalar b = get(&op->b);
    if (dgb_is_zero(b)) {
        put(&op->c, DGB_ONE);
        put(&op->d, DGB_ZERO);
    } else if (is_complex) {
        complex_rotg(op, a, b);
    } else {
        real_rotg(op, a.re, b.re);
    }
    return DAGBLAS_SUCCESS;
}

/* ---- rotmg ---- */

enum { IDENTITY = -2, FULL_MATRIX = -1, UNIT_DIAGONAL = 0, UNIT_OFF_DIAGONAL = 1 };

/* H is whole here, with the elements that the flag implies. */
typedef struct modified_rotation {
    int flag;
    double d[2], x1, h[2][2];
} modified_rotation;

/* All zeros if no such rotation exists. */
static modified_rotation eliminate(double d1, double d2, double x1, double y1)
{
    const modified_rotation none = {.flag = FULL_MATRIX};
    const double p1 = d1 * x1;
    const double p2 = d2 * y1;
    if (d1 < 0)
        return none;
    if (fabs(p1 * x1) > fabs(p2 * y1)) {
        const double h21 = -y1 / x1;
        const double h12 = p2 / p1;
        const double u = 1 - h12 * h21;
        if (!(u > 0))
            return none;
        return (modified_rotation){UNIT_DIAGONAL, {d1 / u, d2 / u}, x1 * u, {{1, h12}, {h21, 1}}};
    }
    if (d2 < 0)
        return none;
    const double h11 = p1 / p2;
    const double h22 = x1 / y1;
    const double u = 1 + h11 * h22;
    return (modified_rotation){UNIT_OFF_DIAGONAL, {d2 / u, d1 / u}, y1 * u, {{h11, 1}, {-1, h22}}};
}

/* Brings a weight between 4096^-2 and 4096^2, and makes up for it in its row of H. */
static void rescale(modified_rotation *rotation, int row)
{
    double *d = &rotation->d[row];
    while (*d != 0 && isfinite(*d) && (fabs(*d) <= 0x1p-24 || fabs(*d) >= 0x1p24)) {
        const double factor = fabs(*d) > 1 ? 0x1p12 : 0x1p-12;
        rotation->flag = FULL_MATRIX;
        *d /= factor * factor;
        rotation->h[row][0] *= factor;
        rotation->h[row][1] *= factor;
        if (row == 0)
            rotation->x1 *= factor;
    }
}

dagblas_status dgb_cpu_rotmg(const dgb_op *op)
{
    const double d1 = get(&op->a).re;
    const double d2 = get(&op->b).re;
    if (!(d1 < 0) && d2 * op->alpha.re == 0) {
        put_real(&op->d, 0, IDENTITY);
        return DAGBLAS_SUCCESS;
    }
    modified_rotation rotation = eliminate(d1, d2, get(&op->c).re, op->alpha.re);
    rescale(&rotation, 0);
    rescale(&rotation, 1);
    put_real(&op->a, 0, rotation.d[0]);
    put_real(&op->b, 0, rotation.d[1]);
    put_real(&op->c, 0, rotation.x1);
    put_real(&op->d, 0, rotation.flag);
    for (int col = 0; col < 2; col++)
        for (int row = 0; row < 2; row++)
            if (rotation.flag != (row == col ? UNIT_DIAGONAL : UNIT_OFF_DIAGONAL))
                put_real(&op->d, 1 + row + 2 * col, rotation.h[row][col]);
    return DAGBLAS_SUCCESS;
}
