/* One pass of a norm or an inner product of matrices (matrix_sum.c).
 *
 * A matrix is a set of lines: its rows or its columns. A work-group takes one slice of several
 * lines, and 2^lane_bits work-items share each line. If lines are short, it takes more of them, in turns. It writes a value for each line, or one for
 * all of them. The order of every sum depends only on the shape. */
#include "core/operand.cl"

/* Products have a program of their own, so that norms need no registers for a second matrix. */
#ifndef HAS_TWO_MATRICES
#define HAS_TWO_MATRICES 0
#endif

/* As in matrix_sum.c */
enum { PRODUCTS, VALUES, MODULI, LARGEST, SQUARES, APART };
#define STEPS (IS_HALF ? 16 : 8)
#define MOST_TURNS 4

typedef struct {
    long offset, line_step, step;
} lines_layout;

typedef struct {
    long along, across; /* how a line is summed, and then the lines */
    long lines, length, lane_bits, turns, line_groups, slices, slice_length;
    long is_conjugated, result_is_half;
    lines_layout a, b, result;
} sum_pass;

/* A sum's real and imaginary part. For SQUARES, a sum of scaled squares and its range. */
typedef real2 tally;

/* ---- Squares. Numbers whose largest is tiny or huge are first scaled by a power of two. ---- */

#if IS_DOUBLE
#define LIMIT 0x1p300
#define SCALE 0x1p600
#else
#define LIMIT 0x1p40f
#define SCALE 0x1p90f
#endif
#define UNSCALE (1 / SCALE)

enum { TINY_RANGE, PLAIN_RANGE, HUGE_RANGE };

INLINE real largest_part(number x)
{
    return IS_COMPLEX ? fmax(fabs(real_part(x)), fabs(imag_part(x))) : fabs(real_part(x));
}

INLINE int range_of(real size)
{
    return size > LIMIT ? HUGE_RANGE : size < 1 / LIMIT ? TINY_RANGE : PLAIN_RANGE;
}

INLINE real scaled_square(int range, number x)
{
    x *= range == HUGE_RANGE ? UNSCALE : range == TINY_RANGE ? SCALE : 1;
    return real_part(x) * real_part(x) + (IS_COMPLEX ? imag_part(x) * imag_part(x) : -0.0f);
}

INLINE real root_of(real squares, int range)
{
    return sqrt(squares) * (range == HUGE_RANGE ? SCALE : range == TINY_RANGE ? UNSCALE : 1);
}

INLINE real modulus(number x)
{
    const int range = range_of(largest_part(x));
    return IS_COMPLEX ? root_of(scaled_square(range, x), range) : fabs(real_part(x));
}

/* ---- Tallies ---- */

/* A NaN wins. */
INLINE real larger(real x, real y)
{
    return x > y || isnan(x) ? x : y;
}

INLINE tally merge(int kind, tally s, tally t)
{
    if (kind == LARGEST)
        return (tally)(larger(s.x, t.x), 0);
    if (kind != SQUARES)
        return s + t;
    const tally high = s.y > t.y ? s : t, low = s.y > t.y ? t : s;
    const real factor = high.y == low.y ? 1 : high.y == low.y + 1 ? UNSCALE : 0;
    return (tally)(high.x + low.x * factor * factor, high.y);
}

/* No half is tiny or huge as a float. */
INLINE tally squares_of(const number *xs)
{
    real size = 0, sum = 0;
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        size = fmax(size, largest_part(xs[step]));
    const int range = IS_HALF ? PLAIN_RANGE : range_of(size);
#pragma unroll
    for (int step = 0; step < STEPS; step++)
        sum += scaled_square(range, xs[step]);
    return (tally)(sum, range);
}

/* Of one round, in which the steps beyond the line's end are 0. */
INLINE tally tally_of(int kind, bool is_conjugated, const number *xs, const number *ys)
{
    if (kind == SQUARES)
        return squares_of(xs);
    number sum = ZERO;
    if (HAS_TWO_MATRICES) {
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            sum = mul_add(conjugate_if(is_conjugated, xs[step]), ys[step], sum);
    } else if (kind == VALUES) {
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            sum += xs[step];
    } else {
        real size = 0;
#pragma unroll
        for (int step = 0; step < STEPS; step++)
            size = kind == LARGEST ? larger(size, modulus(xs[step])) : size + modulus(xs[step]);
        return (tally)(size, 0);
    }
    return (tally)(real_part(sum), imag_part(sum));
}

/* ---- The pass ---- */

/* Leaves the cursor at the next round. */
INLINE void load_round(global const element *array, long *cursor, long stride, int count,
                       number *values)
{
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
        values[step] = step < count ? load(array, *cursor) : ZERO;
        *cursor += stride;
    }
}

/* Of `count` elements of a line, from `first` on and 2^lane_bits apart. */
INLINE tally tally_lane(const sum_pass pass, int along, global const element *a,
                        global const element *b, long line, long first, long count)
{
    long in_a = pass.a.offset + line * pass.a.line_step + first * pass.a.step;
    long in_b = pass.b.offset + line * pass.b.line_step + first * pass.b.step;
    const long a_stride = pass.a.step << pass.lane_bits, b_stride = pass.b.step << pass.lane_bits;
    tally own = 0;
    for (; count > 0; count -= STEPS) {
        number xs[STEPS], ys[STEPS];
        /* A whole round tests nothing between its loads, so that they are in flight together. */
        if (count >= STEPS) {
            load_round(a, &in_a, a_stride, STEPS, xs);
            load_round(b, &in_b, b_stride, HAS_TWO_MATRICES ? STEPS : 0, ys);
        } else {
            load_round(a, &in_a, a_stride, (int)count, xs);
            load_round(b, &in_b, b_stride, HAS_TWO_MATRICES ? (int)count : 0, ys);
        }
        own = merge(along, own, tally_of(along, pass.is_conjugated, xs, ys));
    }
    return own;
}

INLINE void store_tally(int kind, bool is_half, global real *result, long index, tally t)
{
    const real value = kind == SQUARES ? root_of(t.x, (int)t.y) : t.x;
    if (!IS_DOUBLE && is_half)
        vstore_half_rte((float)value, 0, (global half *)result + index);
    else if (IS_COMPLEX && kind <= VALUES)
        vstore2(t, index, result);
    else
        result[index] = value;
}

/* Work-items that are neighbours read neighbours in memory, so their lanes lie along the lines if
 * those are contiguous, and otherwise across them. */
GROUP_KERNEL void sum_lines(const sum_pass pass, global const element *a, global const element *b,
                            global real *result)
{
    local tally shared[MOST_TURNS * GROUP_SIZE];
    const int item = get_local_id(0), lane_bits = pass.lane_bits;
    const int along = HAS_TWO_MATRICES ? PRODUCTS : pass.along;
    const int at_once = GROUP_SIZE >> lane_bits, width = at_once * (int)pass.turns;
    const bool is_contiguous = pass.a.step == 1;
    const int lane =
        is_contiguous ? item & ((1 << lane_bits) - 1) : item >> (GROUP_BITS - lane_bits);
    const uint group = get_group_id(0), fastest = is_contiguous ? pass.slices : pass.line_groups;
    const uint slow = group / fastest, fast = group - slow * fastest;
    const long slice = is_contiguous ? fast : slow;
    const long first_line = (long)(is_contiguous ? slow : fast) * width;

    const long first = slice * pass.slice_length + lane;
    const long end = min((slice + 1) * pass.slice_length, pass.length);
    const long count = end > first ? ((end - first - 1) >> lane_bits) + 1 : 0;
    for (int i = is_contiguous ? item >> lane_bits : item & (at_once - 1); i < width; i += at_once) {
        const long line = first_line + i;
        shared[lane * width + i] = tally_lane(pass, along, a, b, line, first, line < pass.lines ? count : 0);
    }

    /* A tree whose first levels join the lanes of each line, and whose last join the lines. */
    const int results = pass.across == APART ? width : 1;
    for (int reach = (width << lane_bits) / 2; reach >= results; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = item; i < reach; i += GROUP_SIZE)
            shared[i] = merge(reach >= width ? along : pass.across, shared[i], shared[i + reach]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = item; i < results && (i == 0 || first_line + i < pass.lines); i += GROUP_SIZE) {
        const long place = pass.across == APART ? (first_line + i) * pass.result.line_step + slice * pass.result.step : group;
        store_tally(along, pass.result_is_half, result, pass.result.offset + place, shared[i]);
    }
}
