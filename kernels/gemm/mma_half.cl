/* Half GEMM with float sums on NVIDIA's tensor cores, from compute capability 8.0 on.
 *
 * One instruction multiplies 16 x 16 of A by 16 x 8 of B. ldmatrix loads four squares of 8 x 8 in
 * the layout that it wants, and transposes those that do not run along k. */

#define SWIZZLED 0
#include "gemm/mma_warp.cl"

#define STEP 16
#define SUMS_EACH_TILE_APART 0

typedef struct {
    uint4 a[WM / 16], b[WN / 16];
} fragments;

#define LOAD_MATRIX(suffix)                                                                \
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" suffix ".shared.b16 {%0,%1,%2,%3}, [%4];" \
                 : "=r"(r0), "=r"(r1), "=r"(r2), "=r"(r3)                                  \
                 : "r"(shared_address(line))                                               \
                 : "memory")

/* 16 x 16 of an operand. Each lane names one line of one square; the squares of A go down first,
 * and those of B along k. */
INLINE uint4 load_squares(local const stored *stage, int operand, int outer, int depth)
{
    const int fast = lane() / 8 % 2 * 8, slow = lane() / 16 * 8, in_square = lane() % 8;
    const int own_outer = (operand == OPERAND_A ? fast : slow) + (ALONG_K(operand) ? in_square : 0);
    const int own_depth = (operand == OPERAND_A ? slow : fast) + (ALONG_K(operand) ? 0 : in_square);
    local const stored *line =
        stage + index_in_stage(operand, warp_origin(operand) + own_outer, own_depth) +
        (index_in_stage(operand, outer, depth) - TILE_AT(operand));
    uint r0, r1, r2, r3;
    if (ALONG_K(operand))
        LOAD_MATRIX("");
    else
        LOAD_MATRIX(".trans");
    return (uint4)(r0, r1, r2, r3);
}

INLINE void load_fragments(fragments *to, local const stored *stage, int depth)
{
    UNROLL for (int j = 0; j < WN / 16; j++)
        to->b[j] = load_squares(stage, OPERAND_B, 16 * j, depth);
    UNROLL for (int i = 0; i < WM / 16; i++)
        to->a[i] = load_squares(stage, OPERAND_A, 16 * i, depth);
}

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int i = 0; i < WM / 16; i++) {
        UNROLL for (int j = 0; j < WN / 8; j++) {
            const uint4 a = from->a[i];
            const uint2 b = j % 2 ? from->b[j / 2].hi : from->b[j / 2].lo;
            number *left = &sums[2 * j][2 * i], *right = &sums[2 * j + 1][2 * i];
            asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3},"
                         "{%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                         : "+f"(left[0]), "+f"(right[0]), "+f"(left[1]), "+f"(right[1])
                         : "r"(a.s0), "r"(a.s1), "r"(a.s2), "r"(a.s3), "r"(b.s0), "r"(b.s1));
        }
    }
}

#include "gemm/mma_loop.cl"
