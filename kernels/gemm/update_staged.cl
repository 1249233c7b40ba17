/* Writes a block's sums to C by way of local memory, in which they change from the layout of a warp
 * to that of C. Neighbouring work-items then move neighbouring elements, or chunks of 16 bytes. The
 * including file defines STAGES_SUMS as 0 or 1. */
#include "gemm/update.cl"

#define SUMS_PITCH (BM + 16 / (int)sizeof(number))
#define STAGED_SUMS (BN * SUMS_PITCH * (int)sizeof(number) / (int)sizeof(stored))
#define C_CHUNK (16 / (int)sizeof(element))

/* The sums take the place of the stages, and may make a small ring larger. */
#define CAN_STAGE_SUMS                                                                       \
    (STAGES_SUMS && STAGED_SUMS <= MOST(STAGES * STAGE, (40 << 10) / (int)sizeof(stored)) && \
     BM % C_CHUNK == 0 && (THREADS % BM == 0 || BM % THREADS == 0) && THREADS * 4 >= BM &&   \
     BM * BN % (THREADS * C_CHUNK) == 0)
#define ROOM MOST(STAGES * STAGE, CAN_STAGE_SUMS ? STAGED_SUMS : 0)

/* A work-item moves `length` adjacent elements of C at a time: a chunk, a pair of halves, or one. */
typedef union {
    uint4 chunk;
    uint word[4];
} piece_of_c;

INLINE piece_of_c load_piece(global const element *from, int length)
{
    piece_of_c piece = {0};
    if (length == C_CHUNK)
        piece.chunk = *(global const uint4 *)from;
    else if (length * sizeof(element) == 4)
        piece.word[0] = *(global const uint *)from;
    else
        piece.word[0] = *(global const ushort *)from;
    return piece;
}

INLINE void store_piece(global element *to, int length, piece_of_c piece)
{
    if (length == C_CHUNK)
        *(global uint4 *)to = piece.chunk;
    else if (length * sizeof(element) == 4)
        *(global uint *)to = piece.word[0];
    else
        *(global ushort *)to = piece.word[0];
}

#if IS_HALF
INLINE uint updated_pair(const block *own, float first, float second, uint old)
{
    float old_first, old_second;
    uint pair;
    asm("{ .reg .b16 low, high; mov.b32 {low, high}, %2;\n"
        "cvt.f32.f16 %0, low; cvt.f32.f16 %1, high; }"
        : "=f"(old_first), "=f"(old_second)
        : "r"(old));
    asm("cvt.rn.f16x2.f32 %0, %1, %2;"
        : "=r"(pair)
        : "f"(updated(own, 0, 0, second, old_second)), "f"(updated(own, 0, 0, first, old_first)));
    return pair;
}
#endif

/* The variants that stage their sums are in half or float, so no element's place matters. */
INLINE piece_of_c updated_piece(const block *own, local const number *staged, int length,
                                piece_of_c piece)
{
    union {
        float4 fours[2];
        float2 two;
        float at[8];
    } sums = {0};
    if (length == 1)
        sums.at[0] = *(local const float *)staged;
    if (length == 2)
        sums.two = *(local const float2 *)staged;
    UNROLL for (int i = 0; i < 2; i++)
        if (4 * i + 4 <= length)
            sums.fours[i] = ((local const float4 *)staged)[i];
    UNROLL for (int i = 0; i < 4; i++) {
#if IS_HALF
        if (2 * i < length)
            piece.word[i] = updated_pair(own, sums.at[2 * i], sums.at[2 * i + 1], piece.word[i]);
#elif !IS_DOUBLE
        if (i < length)
            piece.word[i] = as_uint(updated(own, 0, 0, sums.at[i], as_float(piece.word[i])));
#endif
    }
    return piece;
}

/* As many old values as this are in flight together. */
#define PIECES_AT_ONCE 16

/* `length` is a constant. Only single elements can meet the diagonal. */
INLINE void update_pieces(const block *own, local const number *staged, int length)
{
    const uint down = LEAST(BM / length, THREADS), step = THREADS / down;
    const int at_once = LEAST(BN / (int)step, PIECES_AT_ONCE), cols = own->extent[OPERAND_B];
    const int top = (uint)get_local_id(0) % down * length;
    KEEP_LOOP for (int row = top; row < own->extent[OPERAND_A]; row += down * length) {
        KEEP_LOOP for (int col = (uint)get_local_id(0) / down; col < cols; col += at_once * step) {
            global element *first = own->c + col * own->ldc + row;
            piece_of_c old[PIECES_AT_ONCE];
            bool exists[PIECES_AT_ONCE];
            UNROLL for (int j = 0; j < PIECES_AT_ONCE; j++) {
                const int at = col + j * step;
                exists[j] = j < at_once && (length == 1 ? is_touched(own, row, at) : at < cols);
                old[j].chunk = 0;
                if (exists[j] & !is_zero(own->beta))
                    old[j] = load_piece(first + j * step * own->ldc, length);
            }
            UNROLL for (int j = 0; j < PIECES_AT_ONCE; j++) {
                local const number *sums =
                    staged + min(col + j * (int)step, BN - 1) * SUMS_PITCH + row;
                const piece_of_c piece = updated_piece(own, sums, length, old[j]);
                if (exists[j])
                    store_piece(first + j * step * own->ldc, length, piece);
            }
        }
    }
}

INLINE void keep_chunks(const block *own, local const number *staged)
{
    const int length = 16 / sizeof(number), down = BM / length;
    const int row = (uint)get_local_id(0) % down * length;
    const int cols = row < own->extent[OPERAND_A] ? own->extent[OPERAND_B] : 0;
    const int left = (uint)get_local_id(0) / down;
    _Pragma("unroll 4") for (int col = left; col < cols; col += THREADS / down)
        *(global uint4 *)((global number *)own->c + col * BM + row) =
            *(local const uint4 *)(staged + col * SUMS_PITCH + row);
}

/* `room` is the ring of stages, which may still be in use for the last products. All copies must
 * have ended. */
INLINE void update_c_staged(const block *own, local number *room, number sums[SUM_COLS][SUM_ROWS],
                            int row, int col)
{
    if (!CAN_STAGE_SUMS) {
        update_c(own, sums, row, col);
        return;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int j = 0; j < SUM_COLS; j++)
        UNROLL for (int i = 0; i < SUM_ROWS; i++)
            room[(col + COL_AT(j)) * SUMS_PITCH + row + ROW_AT(i)] = sums[j][i];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own->is_slice)
        keep_chunks(own, room);
    else if (has_whole_runs(own, C_CHUNK))
        update_pieces(own, room, C_CHUNK);
    else if (IS_HALF && has_whole_runs(own, 2))
        update_pieces(own, room, 2);
    else
        update_pieces(own, room, 1);
}
