/* How NVIDIA's mma instructions spread a matrix over a warp, which owns WM x WN elements of C.
 *
 * The 32 lanes form 8 quads. Of each 8 x 8 square of C, lane t of quad g holds row g, in columns 2t
 * and 2t + 1. Of A and B it holds outer index g, at depth t. */

#define THREADS (BM / WM * (BN / WN) * 32)
#include "gemm/stages.cl"

#define SUM_ROWS (WM / 8)
#define SUM_COLS (WN / 4)
#define ROW_AT(i) (8 * (i))
#define COL_AT(j) ((j) / 2 * 8 + (j) % 2)
#define ADJACENT_ROWS 1
#define SPARE_BYTES 256
#define STAGES_SUMS IS_HALF /* a lane's halves lie too far apart in C to go there directly */
#include "gemm/update_staged.cl"

INLINE int lane(void)
{
    return (uint)get_local_id(0) % 32;
}

/* The warp's first row, or column, in the block. */
INLINE int warp_origin(int operand)
{
    const uint warp = (uint)get_local_id(0) / 32;
    return operand == OPERAND_A ? warp % (BM / WM) * WM : warp / (BM / WM) * WN;
}

/* This lane's element of the 8 x 4 piece of an operand that starts at `outer` and `depth`. */
INLINE stored lane_element(local const stored *stage, int operand, int outer, int depth)
{
    local const stored *first =
        stage + index_in_stage(operand, warp_origin(operand) + lane() / 4, lane() % 4);
    return first[index_in_stage(operand, outer, depth) - TILE_AT(operand)];
}

INLINE void update_c_from_warp(const block *own, local stored *stages,
                               number sums[SUM_COLS][SUM_ROWS])
{
    const int row = warp_origin(OPERAND_A) + lane() / 4;
    const int col = warp_origin(OPERAND_B) + lane() % 4 * 2;
    update_c_staged(own, (local number *)stages, sums, row, col);
}
