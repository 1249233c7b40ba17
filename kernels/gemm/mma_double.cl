/* Double and double complex GEMM on NVIDIA's tensor cores, which do IEEE fused multiply-adds.
 *
 * One instruction multiplies 16 x 4 of A by 4 x 8 of B. For complex numbers its 16 rows are the
 * real and the imaginary parts of 8, and two instructions add a re(b) and (i a) im(b).
 * Before Hopper an instruction has only 8 rows, and a pair of them stands in for one. */

#define SWIZZLED 0
#include "gemm/mma_warp.cl"

#define STEP 4
#define SUMS_EACH_TILE_APART 0

typedef struct {
    number a[WM / 8], b[WN / 8];
} fragments;

INLINE void load_fragments(fragments *to, local const stored *stage, int depth)
{
    UNROLL for (int j = 0; j < WN / 8; j++)
        to->b[j] = lane_element(stage, OPERAND_B, 8 * j, depth);
    UNROLL for (int i = 0; i < WM / 8; i++)
        to->a[i] = lane_element(stage, OPERAND_A, 8 * i, depth);
}

/* c + a b. `a` is the upper and the lower 8 rows, and `c` those rows in two columns each. */
INLINE double4 mma(double4 c, double2 a, double b)
{
    double c0 = c.s0, c1 = c.s1, c2 = c.s2, c3 = c.s3;
    asm volatile(
#ifndef BEFORE_HOPPER
        "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6},"
        "{%0,%1,%2,%3};"
#else
        "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%4}, {%6}, {%0,%1};\n"
        "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%2,%3}, {%5}, {%6}, {%2,%3};"
#endif
        : "+d"(c0), "+d"(c1), "+d"(c2), "+d"(c3)
        : "d"(a.x), "d"(a.y), "d"(b));
    return (double4)(c0, c1, c2, c3);
}

#if IS_COMPLEX

/* By its bits, to leave the floating-point unit to the products. */
INLINE double negated_if(bool condition, double x)
{
    const uint2 bits = as_uint2(x);
    return as_double((uint2)(bits.x, bits.y ^ (uint)condition << 31));
}

INLINE void add_product(number *left, number *right, number a, double b)
{
    const double4 c = mma((double4)(left->x, right->x, left->y, right->y), a, b);
    *left = c.even;
    *right = c.odd;
}

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int i = 0; i < WM / 8; i++) {
        const number a = from->a[i];
        const number turned = (number)(negated_if(!conjugate_b, a.y), negated_if(conjugate_b, a.x));
        UNROLL for (int j = 0; j < WN / 8; j++)
            add_product(&sums[2 * j][i], &sums[2 * j + 1][i], a, from->b[j].x);
        UNROLL for (int j = 0; j < WN / 8; j++)
            add_product(&sums[2 * j][i], &sums[2 * j + 1][i], turned, from->b[j].y);
    }
}

#else

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int i = 0; i < WM / 8; i += 2) {
        UNROLL for (int j = 0; j < WN / 8; j++) {
            number *left = &sums[2 * j][i], *right = &sums[2 * j + 1][i];
            const double4 c = mma((double4)(left[0], right[0], left[1], right[1]),
                                  (double2)(from->a[i], from->a[i + 1]), from->b[j]);
            left[0] = c.s0, right[0] = c.s1, left[1] = c.s2, right[1] = c.s3;
        }
    }
}

#endif

#include "gemm/mma_loop.cl"
