/* Double and double complex GEMM on NVIDIA's tensor cores, which do IEEE fused multiply-adds.
 *
 * One instruction multiplies 16 x 8 of A by 8 x 8 of B. A complex number counts as the real matrix
 * (re -im; im re) in A, and as the column (re; im) in B and C, so that the same instruction
 * multiplies 8 x 4 by 4 x 8 of them. */

#define SWIZZLED 0
#include "gemm/mma_warp.cl"

#define STEP (IS_COMPLEX ? 4 : 8)
#define SUMS_EACH_TILE_APART 0

/* For each 8 rows of A, and each 8 columns of B, a lane holds a complex number or two depths. */
typedef struct {
    double2 a[WM / 8], b[WN / 8];
} fragments;

INLINE double2 lane_pair(local const stored *stage, int operand, int outer, int depth)
{
#if IS_COMPLEX
    return lane_element(stage, operand, outer, depth);
#else
    return (double2)(lane_element(stage, operand, outer, depth),
                     lane_element(stage, operand, outer, depth + 4));
#endif
}

INLINE void load_fragments(fragments *to, local const stored *stage, int depth)
{
    UNROLL for (int j = 0; j < WN / 8; j++)
        to->b[j] = lane_pair(stage, OPERAND_B, 8 * j, depth);
    UNROLL for (int i = 0; i < WM / 8; i++)
        to->a[i] = lane_pair(stage, OPERAND_A, 8 * i, depth);
}

#if MIRRORED >= 0

#define MIRRORED_PIECES ((MIRROR == OPERAND_A ? WM : WN) / 8)

INLINE double2 *mirrored_piece(fragments *held, int i)
{
    return MIRROR == OPERAND_A ? &held->a[i] : &held->b[i];
}

INLINE int2 lane_spot(int piece, int depth)
{
    return (int2)(warp_origin(MIRROR) + lane() / 4 + 8 * piece, depth + lane() % 4);
}

INLINE void LOAD_FRAGMENTS(fragments *to, local const stored *stage, int depth, const block *own,
                           long left)
{
    const mirrored_tile tile = mirrored_tile_at(own, left);
    local const stored *first =
        stage + TILE_AT(MIRROR) + index_in_mirrored_tile(&tile, lane_spot(0, 0));
    load_fragments(to, stage, depth); /* of which only the other operand's remain */
    UNROLL for (int i = 0; i < MIRRORED_PIECES; i++) {
        const stored value = first[index_in_mirrored_tile(&tile, (int2)(8 * i, depth))];
#if IS_COMPLEX
        *mirrored_piece(to, i) = value;
#else
        *mirrored_piece(to, i) =
            (double2)(value, first[index_in_mirrored_tile(&tile, (int2)(8 * i, depth + 4))]);
#endif
    }
}

/* Asynchronous copies cannot conjugate. */
INLINE void UNMIRROR(fragments *held, int depth, const block *own, long left)
{
#if IS_COMPLEX
    const mirrored_tile tile = mirrored_tile_at(own, left);
    UNROLL for (int i = 0; i < MIRRORED_PIECES; i++)
        *mirrored_piece(held, i) =
            unmirrored(own, &tile, lane_spot(i, depth), *mirrored_piece(held, i));
#endif
}

#endif

#define SMALL_MMA(c, a, b) \
    "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {" c "}, {" a "}, {" b "}, {" c "};\n"

/* c + a b. `upper` and `lower` are 8 rows of A each, and `c` is those rows in two columns each. */
INLINE double4 mma(double4 c, double2 upper, double2 lower, double2 b)
{
    double c0 = c.s0, c1 = c.s1, c2 = c.s2, c3 = c.s3;
    asm volatile(
#ifdef BEFORE_HOPPER
        SMALL_MMA("%0,%1", "%4", "%8") SMALL_MMA("%2,%3", "%5", "%8")
        SMALL_MMA("%0,%1", "%6", "%9") SMALL_MMA("%2,%3", "%7", "%9")
#else
        "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9},"
        "{%0,%1,%2,%3};"
#endif
        : "+d"(c0), "+d"(c1), "+d"(c2), "+d"(c3)
        : "d"(upper.x), "d"(lower.x), "d"(upper.y), "d"(lower.y), "d"(b.x), "d"(b.y));
    return (double4)(c0, c1, c2, c3);
}

#if IS_COMPLEX

/* By its bits, to leave the floating-point unit to the products. */
INLINE double negated_if(bool condition, double x)
{
    const uint2 bits = as_uint2(x);
    return as_double((uint2)(bits.x, bits.y ^ (uint)condition << 31));
}

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int i = 0; i < WM / 8; i++) {
        const number a = from->a[i];
        const double2 upper = (double2)(a.x, negated_if(!conjugate_b, a.y));
        const double2 lower = (double2)(a.y, negated_if(conjugate_b, a.x));
        UNROLL for (int j = 0; j < WN / 8; j++) {
            number *left = &sums[2 * j][i], *right = &sums[2 * j + 1][i];
            const double4 c =
                mma((double4)(left->x, right->x, left->y, right->y), upper, lower, from->b[j]);
            *left = c.even, *right = c.odd;
        }
    }
}

#else

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int i = 0; i < WM / 8; i += 2) {
        UNROLL for (int j = 0; j < WN / 8; j++) {
            number *left = &sums[2 * j][i], *right = &sums[2 * j + 1][i];
            const double4 c = mma((double4)(left[0], right[0], left[1], right[1]), from->a[i],
                                  from->a[i + 1], from->b[j]);
            left[0] = c.s0, right[0] = c.s1, left[1] = c.s2, right[1] = c.s3;
        }
    }
}

#endif

#include "gemm/mma_loop.cl"
