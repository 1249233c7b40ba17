/* From residues to C, by the Chinese remainder theorem. With P the product of the moduli, the sum of
 * the residues times their weights is the exact integer plus a multiple of P. It is all done in
 * integers, which every device has and which are fast where doubles are not. */
#include "emulation/layout.cl"

/* A wide number is high 2^LOW_BITS + low. The high parts may wrap, as the result is small. */
typedef struct {
    ulong low, high;
    ulong share; /* of P, with SHARE_BITS binary places */
} weight;

/* For each part, a weight for each modulus; and then P. */
constant weight weights[PLANES + 1] = {WEIGHT_TABLE};

INLINE real integer_of(const uint residues[MODULI], int part)
{
    ulong low = 0, high = 0;
    uint multiple = 1 << (SHARE_BITS - 1);
    UNROLL for (int i = 0; i < MODULI; i++) {
        low += residues[i] * weights[part * MODULI + i].low;
        high += residues[i] * weights[part * MODULI + i].high;
        multiple += residues[i] * (uint)weights[part * MODULI + i].share;
    }
    multiple >>= SHARE_BITS;
    low -= multiple * weights[PLANES].low;
    high -= multiple * weights[PLANES].high;
#if IS_DOUBLE
    const long top = (long)high + ((long)low >> LOW_BITS), rest = low & ((1L << LOW_BITS) - 1);
    return (double)top * power_of_two(LOW_BITS) + (double)rest;
#else
    return (float)(long)low;
#endif
}

/* A modulus p has a J whose square is -1. Its two planes hold re + J im and re - J im, so their sum
 * gives re and their difference im. The weights do the division by 2 and by 2 J. */
INLINE number exact_sum(const uint2 strips[PLANES], uint byte)
{
    uint residues[2][MODULI];
    UNROLL for (int i = 0; i < MODULI; i++) {
        const uint first = byte_of(strips[PARTS * i], byte);
        const uint second = IS_COMPLEX ? byte_of(strips[PARTS * i + PARTS - 1], byte) : 0;
        residues[0][i] = first + second;
        residues[1][i] = first + planes[PARTS * i].modulus - second;
    }
    return make_number(integer_of(residues[0], 0), integer_of(residues[1], 1));
}

/* The grid is strips of the listed blocks, and a work-item has one row of its strip. */
GROUP_OF(BLOCK)
void reconstruct(PIECE_PARAMETERS, global number *c, const number alpha, const number beta)
{
    global const block_list *list = AT(block_list, piece.list_at);
    const uint listed = get_group_id(0) / STRIPS, strip = get_group_id(0) % STRIPS;
    if (listed >= list->count)
        return;
    uint2 strips[PLANES];
    UNROLL for (int plane = 0; plane < PLANES; plane++)
        strips[plane] =
            AT(uint2, result_place(piece, listed, plane))[strip * BLOCK + get_local_id(0)];

    const uint block = LISTED_BLOCKS[listed], left = block / (uint)a.bands * BLOCK;
    const uint row = block % (uint)a.bands * BLOCK + get_local_id(0);
    const bool has_native_blocks = list->count < list->count_in_part;
    const uint height = piece.native_rows, width = piece.native_cols;
    const int row_shift = AT(line_scale, a.scales_at)[row].shift;
    KEEP_LOOP for (uint byte = 0; byte < STRIP; byte++) {
        const uint col = left + strip_column(strip, byte);
        if (row >= a.lines || col >= b.lines || !is_in_part(piece.part, row, col))
            continue;
        if (has_native_blocks &&
            !SKIPPED[row / height + col / width * (((uint)a.lines + height - 1) / height)])
            continue;
        global number *target = c + piece.offset + row + col * piece.ld;
        const number old = is_zero(beta) ? ZERO : *target;
        /* Only the shift of a line of zeros can lead out of the range. */
        const int shift = row_shift + AT(line_scale, b.scales_at)[col].shift;
        const number sum = exact_sum(strips, byte) * power_of_two(clamp(-shift, 1 - BIAS, +BIAS));
        const bool is_real = IS_COMPLEX && piece.is_hermitian && row == col;
        const number value = scaled(alpha, sum) + scaled(beta, is_real ? drop_imag(old) : old);
        *target = is_real ? drop_imag(value) : value;
    }
}
