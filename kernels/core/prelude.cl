/* The start of every program: types and arithmetic for its precision.
 *
 * The build defines IS_HALF, IS_DOUBLE and IS_COMPLEX as 0 or 1. Memory holds `element`s, which
 * load() turns into `number`s, whose components are `real`. Numbers add and subtract with + and -,
 * and a real multiplies one with *. Every offset into an operand is a long. */

#if IS_DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double real;
typedef double2 real2;
typedef double4 real4;
#define REAL_MIN DBL_MIN
#define REAL_MAX DBL_MAX
#else
typedef float real;
typedef float2 real2;
typedef float4 real4;
#define REAL_MIN FLT_MIN
#define REAL_MAX FLT_MAX
#endif

#if IS_COMPLEX
typedef real2 number;
#else
typedef real number;
#endif

/* Plain `inline` leaves an undefined symbol wherever a compiler decides not to inline. */
#define INLINE static inline __attribute__((always_inline, unused))

/* ---- Memory ---- */

#if IS_HALF
typedef half element;
#else
typedef number element;
#endif

INLINE number load(global const element *array, long index)
{
#if IS_HALF
    return vload_half(0, array + index);
#else
    return array[index];
#endif
}

INLINE void store(global element *array, long index, number value)
{
#if IS_HALF
    vstore_half_rte(value, 0, array + index);
#else
    array[index] = value;
#endif
}

/* ---- Arithmetic ---- */

#define ZERO ((number)(0))
#define ONE make_number(1, 0)

#if IS_COMPLEX

#define make_number(re, im) ((number)((real)(re), (real)(im)))
#define real_part(a) ((a).x)
#define imag_part(a) ((a).y)

INLINE number mul(number a, number b)
{
    return make_number(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

/* a b + c */
INLINE number mul_add(number a, number b, number c)
{
    return make_number(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);
}

/* Smith's division, which squares nothing. Operands near either end of the range are first moved
 * inwards by a power of two, so that its sums neither overflow nor lose digits. */
INLINE real division_scale(number a)
{
    const real size = fmax(fabs(a.x), fabs(a.y));
    return size > REAL_MAX / 4 ? 0.25f : size < REAL_MIN * 0x1p54f ? 0x1p54f : 1.0f;
}

INLINE number divide(number a, number b)
{
    if (b.y == 0) /* for the reason that `scaled` gives */
        return a / b.x;
    const real a_scale = division_scale(a), b_scale = division_scale(b);
    a *= a_scale;
    b *= b_scale;
    if (fabs(b.y) > fabs(b.x)) {
        a = make_number(a.y, -a.x);
        b = make_number(b.y, -b.x);
    }
    const real ratio = b.y / b.x;
    const number numerator = make_number(a.x + a.y * ratio, a.y - a.x * ratio);
    return numerator / (b.x + b.y * ratio) * (b_scale / a_scale);
}

#else

#define make_number(re, im) ((number)(re))
#define real_part(a) (a)
#define imag_part(a) ((real)0)

INLINE number mul(number a, number b)
{
    return a * b;
}

INLINE number mul_add(number a, number b, number c)
{
    return a * b + c;
}

INLINE number divide(number a, number b)
{
    return a / b;
}

#endif

INLINE number conjugate(number a)
{
    return make_number(real_part(a), -imag_part(a));
}

INLINE number conjugate_if(bool condition, number a)
{
    return make_number(real_part(a), condition ? -imag_part(a) : imag_part(a));
}

/* How a Hermitian diagonal is read and written. */
INLINE number drop_imag(number a)
{
    return make_number(real_part(a), 0);
}

INLINE bool is_zero(number a)
{
    return real_part(a) == 0 && imag_part(a) == 0;
}

INLINE bool is_one(number a)
{
    return real_part(a) == 1 && imag_part(a) == 0;
}

/* A real factor multiplies each part by itself, as its 0 would turn an infinity into NaN. */
INLINE number scaled(number factor, number a)
{
    if (IS_COMPLEX && imag_part(factor) == 0 && real_part(factor) != 0)
        return real_part(factor) == 1 ? a : real_part(factor) * a;
    return mul(factor, a);
}

/* value + beta array[index], without reading the array where beta is 0. */
INLINE number plus_scaled_old(number value, number beta, global const element *array, long index)
{
    return is_zero(beta) ? value : value + scaled(beta, load(array, index));
}

/* ---- The host's enumerations, from common/view.h ---- */

enum { GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR };
enum { FULL, BAND, PACKED };
enum { WHOLE, LOWER, UPPER };

INLINE bool is_in_part(int part, long row, long col)
{
    return part == WHOLE || (part == LOWER ? row >= col : row <= col);
}

/* ---- Batches (core/batch.h) ----
 *
 * A kernel takes each operand's own offset as it would outside a batch, and BATCH_PARAMETERS. For
 * problem p it adds BATCH_SHIFT(OPERAND_A, p) to the offset of a, and takes its alpha from
 * BATCH_ALPHA(p, alpha). A program built with HAS_LISTS as 0 takes only strides, and is shorter. */

#ifndef HAS_LISTS
#define HAS_LISTS 1
#endif

enum { OPERAND_A, OPERAND_B, OPERAND_C };

typedef struct {
    long stride[3], shifts_at[3], alphas_at, betas_at;
} batch_layout;

#define BATCH_PARAMETERS global const long *batch_table, const batch_layout batch

#define BATCH_SHIFT(operand, p)                                                     \
    (!HAS_LISTS || batch.shifts_at[operand] < 0 ? (long)(p) * batch.stride[operand] \
                                                : batch_table[batch.shifts_at[operand] + (p)])
#define BATCH_SCALAR(at, p, shared) \
    (!HAS_LISTS || (at) < 0 ? (shared) : ((global const number *)(batch_table + (at)))[p])
#define BATCH_ALPHA(p, alpha) BATCH_SCALAR(batch.alphas_at, p, alpha)
#define BATCH_BETA(p, beta) BATCH_SCALAR(batch.betas_at, p, beta)
