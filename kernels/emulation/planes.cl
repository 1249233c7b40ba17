/* From A or B to planes of bytes. The grid is groups of lines by tiles. */
#include "emulation/lines.cl"

#define PLANE_PARAMETERS \
    global uchar *work, const piece_layout piece, const operand_layout of, global const number *matrix

INLINE bool is_needed(global uchar *work, const piece_layout piece, const operand_layout of,
                      reader own)
{
    return AT(block_list, piece.list_at)->count > 0 &&
           AT(band_facts, of.bands_at)[own.line / BLOCK].coarseness < INFINITY;
}

INLINE void write_chunk(global uchar *work, long band, reader own, const uint bytes[CHUNK])
{
    uint words[4];
    UNROLL for (int i = 0; i < 4; i++)
        words[i] = pack_bytes(bytes[4 * i], bytes[4 * i + 1], bytes[4 * i + 2], bytes[4 * i + 3]);
    *AT(uint4, band + get_group_id(1) * TILE_BYTES + place_in_tile(own.line % BLOCK, own.chunk)) =
        (uint4)(words[0], words[1], words[2], words[3]);
}

/* For the guard: lower bounds of the magnitudes in a sample of the tiles. A line of zeros causes no
 * error, and gets the largest so as not to count. */
GROUP_OF(READERS) void magnitudes(PLANE_PARAMETERS)
{
    const reader own = find_reader(of);
    if (!is_needed(work, piece, of, own))
        return;
    const line_scale scale = AT(line_scale, of.scales_at)[own.line];
    number values[CHUNK];
    read_chunk(values, matrix, of, piece.depth, own, get_group_id(1) * piece.sample_step);
    uint bytes[CHUNK];
    UNROLL for (int i = 0; i < CHUNK; i++) {
        const float magnitude = relative(larger_size(values[i]), scale.exponent) * scale.level;
        const uint most = UCHAR_MAX;
        /* With ?: in its place, the compiler of PoCL 6 aborts. */
        bytes[i] = select(min((uint)magnitude, most), most, (uint)(scale.exponent == 0));
    }
    write_chunk(work, band_place(of, piece.sampled_tiles, 0, own.line / BLOCK), own, bytes);
}

/* The nearest integer, with an offset that makes it positive. */
INLINE uint2 integer_words(real x)
{
#if IS_DOUBLE
    return as_uint2(convert_long_rte(x) ^ LONG_MIN);
#else
    return (uint2)(convert_int_rte(x) ^ INT_MIN, 0);
#endif
}

/* An integer has the residue of the sum of its bytes, each times the residue of its place. */
GROUP_OF(READERS) void residues(PLANE_PARAMETERS)
{
    const reader own = find_reader(of);
    if (!is_needed(work, piece, of, own))
        return;
    const real factor = power_of_two(AT(line_scale, of.scales_at)[own.line].shift);
    number values[CHUNK];
    read_chunk(values, matrix, of, piece.depth, own, get_group_id(1));
    uint2 integers[CHUNK][PARTS];
    UNROLL for (int i = 0; i < CHUNK; i++) {
        const number scaled_up = conjugate_if(of.is_conjugated, values[i]) * factor;
        UNROLL for (int part = 0; part < PARTS; part++)
            integers[i][part] = integer_words(part ? imag_part(scaled_up) : real_part(scaled_up));
    }
    KEEP_LOOP for (uint plane = 0; plane < PLANES; plane++) {
        const plane_facts facts = planes[plane];
        uint bytes[CHUNK];
        UNROLL for (int i = 0; i < CHUNK; i++) {
            uint sum = facts.start;
            UNROLL for (int part = 0; part < PARTS; part++) {
                sum = add_byte_products(integers[i][part].lo, facts.powers[part][0], sum);
                if (IS_DOUBLE)
                    sum = add_byte_products(integers[i][part].hi, facts.powers[part][1], sum);
            }
            bytes[i] = sum + mul_hi(sum, facts.reciprocal) * facts.minus_modulus;
        }
        write_chunk(work, band_place(of, piece.tiles, plane, own.line / BLOCK), own, bytes);
    }
}
