/* Float GEMM on NVIDIA's tensor cores, for DAGBLAS_MATH_SPLIT_FLOAT.
 *
 * Tensor cores multiply TF32 numbers, which have 11 significant bits. Each float is split into two
 * of them, and three products stand for one: the fourth, of both low parts, is below float's
 * rounding. Tensor cores also truncate their sums, an error that would grow with k, so each tile
 * starts from zero and is added to the running sum with proper rounding. */

#define SWIZZLED 0
#include "gemm/mma_warp.cl"

#define STEP 8
#define SUMS_EACH_TILE_APART 1

typedef struct {
    float4 a[WM / 16];
    float2 b[WN / 8];
} fragments;

INLINE void load_fragments(fragments *to, local const stored *stage, int depth)
{
    UNROLL for (int j = 0; j < WN / 8; j++)
        to->b[j] = (float2)(lane_element(stage, OPERAND_B, 8 * j, depth),
                            lane_element(stage, OPERAND_B, 8 * j, depth + 4));
    UNROLL for (int i = 0; i < WM / 16; i++)
        to->a[i] = (float4)(lane_element(stage, OPERAND_A, 16 * i, depth),
                            lane_element(stage, OPERAND_A, 16 * i + 8, depth),
                            lane_element(stage, OPERAND_A, 16 * i, depth + 4),
                            lane_element(stage, OPERAND_A, 16 * i + 8, depth + 4));
}

/* The nearest TF32 number. */
INLINE float high_part(float x)
{
#ifdef BEFORE_HOPPER
    return as_float((as_uint(x) + 0x1000) & 0xffffe000);
#else
    uint bits;
    asm("cvt.rn.tf32.f32 %0, %1;" : "=r"(bits) : "f"(x));
    return as_float(bits);
#endif
}

INLINE float2 high_parts(float2 x)
{
    return (float2)(high_part(x.x), high_part(x.y));
}

INLINE float4 mma(float4 c, float4 a, float2 b)
{
    float d0, d1, d2, d3;
    asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9},"
        "{%10,%11,%12,%13};"
        : "=f"(d0), "=f"(d1), "=f"(d2), "=f"(d3)
        : "r"(as_uint(a.s0)), "r"(as_uint(a.s1)), "r"(as_uint(a.s2)), "r"(as_uint(a.s3)),
          "r"(as_uint(b.s0)), "r"(as_uint(b.s1)), "f"(c.s0), "f"(c.s1), "f"(c.s2), "f"(c.s3));
    return (float4)(d0, d1, d2, d3);
}

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int i = 0; i < WM / 16; i++) {
        const float4 a = from->a[i], a_high = (float4)(high_parts(a.lo), high_parts(a.hi));
        UNROLL for (int j = 0; j < WN / 8; j++) {
            const float2 b = from->b[j], b_high = high_parts(b);
            number *left = &sums[2 * j][2 * i], *right = &sums[2 * j + 1][2 * i];
            float4 c = (float4)(left[0], right[0], left[1], right[1]);
            c = mma(c, a - a_high, b_high);
            c = mma(c, a_high, b - b_high);
            c = mma(c, a_high, b_high);
            left[0] = c.s0, right[0] = c.s1, left[1] = c.s2, right[1] = c.s3;
        }
    }
}

#include "gemm/mma_loop.cl"
