/* Float GEMM without tensor cores, on NVIDIA's asynchronous copies. They keep several tiles on their
 * way, so a few warps are enough to keep a compute unit busy.
 *
 * A warp's lanes form a grid of 8 x 4, and each reads local memory in 16 bytes: four depths of one
 * line where a tile runs along k, and otherwise a piece of adjacent lines. */

#define SWIZZLED 0
#define THREADS (BM / WM * (BN / WN) * 32)
#include "gemm/stages.cl"

#define STEP 4
#define SUMS_EACH_TILE_APART 0
#define SUM_ROWS (WM / 8)
#define SUM_COLS (WN / 4)
#define MOST_LINES (SUM_ROWS > SUM_COLS ? SUM_ROWS : SUM_COLS)
#define OWN_LINES(operand) ((operand) == OPERAND_A ? SUM_ROWS : SUM_COLS)
#define RUN_OF(operand) (ALONG_K(operand) ? 1 : OWN_LINES(operand) < 4 ? OWN_LINES(operand) : 4)
#define LANES(operand) ((operand) == OPERAND_A ? 8 : 4)
#define LINE_AT(operand, i) \
    ((i) / RUN_OF(operand) * RUN_OF(operand) * LANES(operand) + (i) % RUN_OF(operand))
#define ROW_AT(i) LINE_AT(OPERAND_A, i)
#define COL_AT(j) LINE_AT(OPERAND_B, j)
#define ADJACENT_ROWS 1
#define SPARE_BYTES 128
#define STAGES_SUMS 1
#include "gemm/update_staged.cl"

/* Four neighbours form a square: pairs that read the same address are served together. */
INLINE int first_line(int operand)
{
    const uint warp = (uint)get_local_id(0) / 32, lane = (uint)get_local_id(0) % 32;
    return operand == OPERAND_A
               ? warp % (BM / WM) * WM + (lane / 4 % 4 * 2 + lane % 2) * RUN_OF(OPERAND_A)
               : warp / (BM / WM) * WN + (lane / 16 * 2 + lane / 2 % 2) * RUN_OF(OPERAND_B);
}

typedef struct {
    float at[2][STEP][MOST_LINES];
} fragments;

INLINE void load_fragments(fragments *to, local const float *stage, int depth)
{
    FOR_BOTH(operand) {
        local const float *first = stage + index_in_stage(operand, first_line(operand), 0);
        UNROLL for (int i = 0; i < MOST_LINES; i++) {
            UNROLL for (int k = 0; k < STEP; k++) {
                if (i >= OWN_LINES(operand))
                    continue;
                const int within = ALONG_K(operand) ? k : i % RUN_OF(operand);
                const int index = index_in_stage(operand, LINE_AT(operand, i), depth + k);
                local const float *run = first + (index - TILE_AT(operand) - within);
                float4 values;
                if (RUN_OF(operand) == 2)
                    values.lo = *(local const float2 *)run;
                else
                    values = *(local const float4 *)run;
                to->at[operand][k][i] = within < 2 ? (within == 0 ? values.x : values.y)
                                                   : (within == 2 ? values.z : values.w);
            }
        }
    }
}

INLINE void multiply(number sums[SUM_COLS][SUM_ROWS], const fragments *from, bool conjugate_b)
{
    UNROLL for (int k = 0; k < STEP; k++) {
        UNROLL for (int j = 0; j < SUM_COLS; j++) {
            UNROLL for (int step = 0; step < SUM_ROWS; step++) {
                const int i = j % 2 ? SUM_ROWS - 1 - step : step;
                sums[j][i] = fma(from->at[OPERAND_A][k][i], from->at[OPERAND_B][k][j], sums[j][i]);
            }
        }
    }
}

INLINE void update_c_from_warp(const block *own, local float *stages,
                               number sums[SUM_COLS][SUM_ROWS])
{
    update_c_staged(own, stages, sums, first_line(OPERAND_A), first_line(OPERAND_B));
}

#include "gemm/mma_loop.cl"
