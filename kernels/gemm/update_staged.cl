/* Writes a block's sums to C by way of local memory, in which they change from the layout of a warp
 * to that of C. Neighbouring work-items then move neighbouring chunks of 16 bytes. */
#include "gemm/update.cl"

#define SUMS_PITCH (BM + 16 / (int)sizeof(number))
#define STAGED_SUMS_BYTES (BN * SUMS_PITCH * (int)sizeof(number))
#define C_CHUNK (16 / (int)sizeof(result))
#define CAN_STAGE_SUMS                                                                   \
    (STAGED_SUMS_BYTES <= STAGES * STAGE * (int)sizeof(stored) && BM % C_CHUNK == 0 && \
     THREADS * C_CHUNK % BM == 0 && BM * BN % (THREADS * C_CHUNK) == 0)

/* As many old values as this are in flight together. */
#define CHUNKS_AT_ONCE LEAST(BM * BN / THREADS / C_CHUNK, 16)

typedef union {
    uint4 bits[C_CHUNK * sizeof(number) / 16];
    number at[C_CHUNK];
} chunk_numbers;

INLINE chunk_numbers widened(uint4 bits)
{
    chunk_numbers chunk;
#if IS_HALF && !defined(SLICED)
    const ushort8 halves = as_ushort8(bits);
#define WIDEN(i) asm("cvt.f32.f16 %0, %1;" : "=f"(chunk.at[i]) : "h"(halves.s##i))
    WIDEN(0); WIDEN(1); WIDEN(2); WIDEN(3);
    WIDEN(4); WIDEN(5); WIDEN(6); WIDEN(7);
#else
    chunk.bits[0] = bits;
#endif
    return chunk;
}

INLINE uint4 narrowed(const chunk_numbers *chunk)
{
#if IS_HALF && !defined(SLICED)
    uint pairs[4];
    UNROLL for (int i = 0; i < 4; i++)
        asm("cvt.rn.f16x2.f32 %0, %1, %2;"
            : "=r"(pairs[i])
            : "f"(chunk->at[2 * i + 1]), "f"(chunk->at[2 * i]));
    return (uint4)(pairs[0], pairs[1], pairs[2], pairs[3]);
#else
    return chunk->bits[0];
#endif
}

INLINE void update_chunks(const block *own, local const number *staged)
{
    const int down = BM / C_CHUNK, step = THREADS / down;
    const int row = (uint)get_local_id(0) % down * C_CHUNK;
    const int cols = row < own->extent[OPERAND_A] ? own->extent[OPERAND_B] : 0;
    KEEP_LOOP for (int col = (uint)get_local_id(0) / down; col < cols; col += CHUNKS_AT_ONCE * step) {
        global result *first = own->c + col * own->ldc + row;
        uint4 old[CHUNKS_AT_ONCE];
        UNROLL for (int j = 0; j < CHUNKS_AT_ONCE; j++) {
            old[j] = 0;
            if ((col + j * step < cols) & !is_zero(own->beta))
                old[j] = *(global const uint4 *)(first + j * step * own->ldc);
        }
        UNROLL for (int j = 0; j < CHUNKS_AT_ONCE; j++) {
            local const uint4 *from =
                (local const uint4 *)(staged + min(col + j * step, BN - 1) * SUMS_PITCH + row);
            chunk_numbers sums, values = widened(old[j]);
            UNROLL for (int i = 0; i < C_CHUNK * (int)sizeof(number) / 16; i++)
                sums.bits[i] = from[i];
            UNROLL for (int i = 0; i < C_CHUNK; i++)
                values.at[i] = updated(own, row + i, col + j * step, sums.at[i], values.at[i]);
            if (col + j * step < cols)
                *(global uint4 *)(first + j * step * own->ldc) = narrowed(&values);
        }
    }
}

/* Whether chunks are aligned, and meet neither an edge nor the diagonal. */
INLINE bool has_whole_chunks(const block *own)
{
    const int rows = own->extent[OPERAND_A], cols = own->extent[OPERAND_B];
    return ((uint)(size_t)own->c / (uint)sizeof(result) | (uint)own->ldc | rows) % C_CHUNK == 0 &&
           is_touched(own, 0, cols - 1) && is_touched(own, rows - 1, 0);
}

/* `room` is the ring of stages, which may still be in use for the last products. */
INLINE void update_c_staged(const block *own, local number *room, number sums[SUM_COLS][SUM_ROWS],
                            int row, int col)
{
    const bool is_staged = CAN_STAGE_SUMS && has_whole_chunks(own);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (is_staged) {
        UNROLL for (int j = 0; j < SUM_COLS; j++)
            UNROLL for (int i = 0; i < SUM_ROWS; i++)
                room[(col + COL_AT(j)) * SUMS_PITCH + row + ROW_AT(i)] = sums[j][i];
    } else {
        update_c(own, sums, row, col);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (is_staged)
        update_chunks(own, room);
}
