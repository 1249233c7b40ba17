/* c = alpha a b + beta c. Each work-item sums a tile of TM x TN elements, which are interleaved with
 * those of its neighbours. The sums then take a's place in local memory, on their way out. */
#include "small/piece.cl"

/* A tile may reach beyond its piece. There it repeats the last row or column. */
INLINE int line_of(int first, int i, divisor tiles, int lines)
{
    return min(first + i * (int)tiles.value, lines - 1);
}

PIECE_KERNEL void small(SMALL_PARAMETERS)
{
    local number a_room[ROOM(A_PASSES)], b_room[ROOM(B_PASSES)];
    const share own = own_share(&d);
    const piece a_piece = piece_of(&d, &own, OPERAND_A), b_piece = piece_of(&d, &own, OPERAND_B),
                c_piece = piece_of(&d, &own, OPERAND_C);
    number a_values[A_PASSES], b_values[B_PASSES], old[C_PASSES];
    FETCH(a_values, A_PASSES, a, a_piece, true)
    FETCH(b_values, B_PASSES, b, b_piece, true)
    FETCH(old, C_PASSES, c, c_piece, !is_zero(beta))
    STAGE(a_values, A_PASSES, a_room, a_piece)
    STAGE(b_values, B_PASSES, b_room, b_piece)
    barrier(CLK_LOCAL_MEM_FENCE);

    const int item = get_local_id(0), strip = divided(item, d.tiles_down);
    const int problem = divided(strip, d.tiles_across);
    const int row = item - strip * (int)d.tiles_down.value;
    const int col = strip - problem * (int)d.tiles_across.value;
    const int depth = problem < own.problems ? d.k : 0;
    int a_at[TM], b_at[TN];
    number sums[TN][TM] = {0};
    UNROLL for (int i = 0; i < TM; i++)
        a_at[i] = problem * a_piece.size + line_of(row, i, d.tiles_down, own.m) * a_piece.down;
    UNROLL for (int j = 0; j < TN; j++)
        b_at[j] = problem * b_piece.size + line_of(col, j, d.tiles_across, own.n) * b_piece.across;
    _Pragma("unroll 4") for (int k = 0; k < depth; k++) {
        UNROLL for (int j = 0; j < TN; j++)
            UNROLL for (int i = 0; i < TM; i++)
                sums[j][i] = mul_add(a_room[a_at[i] + k * a_piece.across],
                                     b_room[b_at[j] + k * b_piece.down], sums[j][i]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLL for (int j = 0; j < TN; j++) {
        UNROLL for (int i = 0; i < TM; i++) {
            const int at_row = row + i * (int)d.tiles_down.value;
            const int at_col = col + j * (int)d.tiles_across.value;
            if ((depth > 0) & (at_row < own.m) & (at_col < own.n))
                a_room[problem * c_piece.size + at_row * c_piece.down + at_col * c_piece.across] =
                    scaled(alpha, sums[j][i]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLL for (int pass = 0; pass < C_PASSES; pass++) {
        const spot at = spot_of(&c_piece, pass);
        if (at.exists)
            store(c + c_piece.first, at.in_global, a_room[at.in_local] + scaled(beta, old[pass]));
    }
}
