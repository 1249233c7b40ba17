/* Reading A and B in any layout, and finding the scale of each line.
 *
 * A work-group reads GROUP_LINES lines of a tile, and each work-item one chunk. The order within a
 * sum is free, so chunk c holds the elements c, c + CHUNKS, ..., and neighbours read neighbours. */
#include "emulation/layout.cl"

enum { GROUP_LINES = 32, READERS = GROUP_LINES * CHUNKS, SLICE_TILES = 4 };

typedef struct {
    uint line, chunk;
} reader;

INLINE reader find_reader(const operand_layout of)
{
    const uint id = get_local_id(0), first = get_group_id(0) * GROUP_LINES;
    return of.depth_step == 1 ? (reader){first + id / CHUNKS, id % CHUNKS}
                              : (reader){first + id % GROUP_LINES, id / GROUP_LINES};
}

/* Zeros lie beyond the edges. */
INLINE void read_chunk(number values[CHUNK], global const number *matrix, const operand_layout of,
                       long depth, reader own, uint tile)
{
    const int first = tile * TILE_DEPTH + own.chunk;
    const int left = own.line < of.lines ? (int)depth - first : 0;
    const long start = of.offset + own.line * of.line_step + first * of.depth_step;
    UNROLL for (int i = 0; i < CHUNK; i++)
        values[i] = i * CHUNKS < left ? matrix[start + i * CHUNKS * of.depth_step] : ZERO;
}

/* ---- Sizes. They come from the bits, since doubles may be slow and subnormals flushed. ---- */

enum { SIZE_DIGITS = 20 };

/* The exponent and the first digits. It is 0 only for a zero. */
INLINE uint size_of(real x)
{
#if IS_DOUBLE
    return (as_uint2(x).hi & INT_MAX) | (as_uint2(x).lo != 0 && (as_uint2(x).hi & INT_MAX) == 0);
#else
    return max((as_uint(x) & INT_MAX) >> 3, min(as_uint(x) & INT_MAX, 1u));
#endif
}

/* Of the larger part. */
INLINE uint larger_size(number x)
{
    return IS_COMPLEX ? max(size_of(real_part(x)), size_of(imag_part(x))) : size_of(real_part(x));
}

/* A size over the power of two with that stored exponent, which is no less than its own. Subnormals,
 * and sizes that would give one, give 0. */
INLINE float relative(uint size, int exponent)
{
    const int moved = (int)size - (exponent - 127) * (1 << SIZE_DIGITS);
    return min(moved, (int)size) < 1 << SIZE_DIGITS ? 0 : as_float(moved << (23 - SIZE_DIGITS));
}

/* The sum of some parts' magnitudes and that of their squares, relative to the largest's exponent. */
typedef struct {
    uint largest;
    float sum, squares;
} sizes;

INLINE sizes rescaled(sizes of, uint largest)
{
    const float factor = relative(of.largest >> SIZE_DIGITS << SIZE_DIGITS, largest >> SIZE_DIGITS);
    return (sizes){largest, of.sum * factor, of.squares * factor * factor};
}

INLINE sizes joined(sizes x, sizes y)
{
    const uint largest = max(x.largest, y.largest);
    x = rescaled(x, largest);
    y = rescaled(y, largest);
    return (sizes){largest, x.sum + y.sum, x.squares + y.squares};
}

INLINE sizes sizes_of_chunk(const number values[CHUNK])
{
    sizes all = {0, 0, 0};
    UNROLL for (int i = 0; i < CHUNK; i++)
        all.largest = max(all.largest, larger_size(values[i]));
    UNROLL for (int i = 0; i < CHUNK * PARTS; i++) {
        const real part = i % PARTS ? imag_part(values[i / PARTS]) : real_part(values[i / PARTS]);
        const float size = relative(size_of(part), all.largest >> SIZE_DIGITS);
        all.sum += size;
        all.squares += size * size;
    }
    return all;
}

/* The grid is groups of lines by slices of the depth. */
GROUP_OF(READERS)
void measure(global uchar *work, const piece_layout piece, const operand_layout of,
             global const number *matrix)
{
    local sizes shared[CHUNKS][GROUP_LINES];
    const reader own = find_reader(of);
    const uint slice = get_group_id(1), id = get_local_id(0);
    sizes found = {0, 0, 0};
    KEEP_LOOP for (uint tile = 0; tile < SLICE_TILES; tile++) {
        number values[CHUNK];
        read_chunk(values, matrix, of, piece.depth, own, slice * SLICE_TILES + tile);
        found = joined(found, sizes_of_chunk(values));
    }
    shared[own.chunk][own.line % GROUP_LINES] = found;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < GROUP_LINES) {
        sizes all = shared[0][id];
        for (int chunk = 1; chunk < CHUNKS; chunk++)
            all = joined(all, shared[chunk][id]);
        AT(sizes, of.sizes_at)[slice * of.bands * BLOCK + get_group_id(0) * GROUP_LINES + id] = all;
    }
}

/* ---- Scales ---- */

/* From this stored exponent up, a line's scale is a normal number and its subnormals round to 0. */
enum { LEAST_EXPONENT = DIGITS + 8, NO_SHIFT = 1 << 20 };

/* The largest shift that keeps the line's norm within MOST_NORM. By Cauchy and Schwarz, no sum of
 * products is then too large for its residues. */
INLINE band_facts scale_line(sizes all, long depth, global line_scale *scale)
{
    const int exponent = all.largest >> SIZE_DIGITS;
    if (exponent < LEAST_EXPONENT || exponent > 2 * BIAS) {
        *scale = (line_scale){0, 0, 0};
        return (band_facts){all.largest == 0 ? 0 : INFINITY, NO_SHIFT, -NO_SHIFT};
    }
    const int raise = (as_int((float)MOST_NORM / (sqrt(all.squares) * SLACK)) >> 23) - 127;
    const int shift = raise - (exponent - BIAS);
    const float mean = all.sum * SLACK / (float)depth;
    const float rounding = IS_COMPLEX ? M_SQRT1_2_F : 0.5f;
    *scale = (line_scale){shift, exponent, MEAN_LEVEL / mean};
    return (band_facts){rounding / (mean * as_float((raise + 127) << 23)), shift, shift};
}

/* A work-group for each band of A, and then of B. */
GROUP_OF(BLOCK) void scale(PIECE_PARAMETERS)
{
    local band_facts shared[BLOCK];
    const bool is_of_a = get_group_id(0) < a.bands;
    const operand_layout of = is_of_a ? a : b;
    const uint line = get_global_id(0) - (is_of_a ? 0 : a.bands * BLOCK);
    sizes all = {0, 0, 0};
    for (uint slice = 0; slice * SLICE_TILES < piece.tiles; slice++)
        all = joined(all, AT(sizes, of.sizes_at)[slice * of.bands * BLOCK + line]);
    shared[line % BLOCK] = scale_line(all, piece.depth, AT(line_scale, of.scales_at) + line);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (line % BLOCK == 0) {
        band_facts band = shared[0];
        for (int i = 1; i < BLOCK; i++)
            band = (band_facts){fmax(band.coarseness, shared[i].coarseness),
                                min(band.least_shift, shared[i].least_shift),
                                max(band.most_shift, shared[i].most_shift)};
        AT(band_facts, of.bands_at)[line / BLOCK] = band;
    }
}
