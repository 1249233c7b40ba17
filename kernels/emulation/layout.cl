/* The workspace of an emulated product, which all its kernels share. docs/emulation.md explains
 * the method.
 *
 * A line is a row of A or a column of B. BLOCK lines make a band, and a band of each gives a block
 * of C. A plane holds one byte for each element of an operand, or of C. */
#include "emulation/moduli.cl"

#define UNROLL _Pragma("unroll")
#define KEEP_LOOP _Pragma("unroll 1")
#define GROUP_OF(size) kernel __attribute__((reqd_work_group_size(size, 1, 1)))

enum { BLOCK = 256, TILE_DEPTH = 128, TILE_BYTES = BLOCK * TILE_DEPTH };

/* A complex number has two residues for each modulus. */
#define PARTS (IS_COMPLEX ? 2 : 1)
#define PLANES (PARTS * MODULI)

#if IS_DOUBLE
enum { DIGITS = 53, BIAS = 1023 };
#else
enum { DIGITS = 24, BIAS = 127 };
#endif

/* Covers the roundings of the guard's own arithmetic, which is in float. */
#define SLACK (1 + 0x1p-10f)

/* The guard counts magnitudes in units of which a line's mean has this many. */
#define MEAN_LEVEL 48.0f

/* Of an exponent in the normal range. */
INLINE real power_of_two(int exponent)
{
#if IS_DOUBLE
    return as_double((long)(exponent + BIAS) << (DIGITS - 1));
#else
    return as_float((exponent + BIAS) << (DIGITS - 1));
#endif
}

/* ---- Bytes. A program that has NVIDIA's instructions defines USES_PTX. ---- */

INLINE uint add_byte_products(uint x, uint y, uint sum)
{
#ifdef USES_PTX
    asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(x), "r"(y));
#else
    UNROLL for (int shift = 0; shift < 32; shift += 8)
        sum += (x >> shift & UCHAR_MAX) * (y >> shift & UCHAR_MAX);
#endif
    return sum;
}

INLINE uint byte_of(uint2 bytes, uint index)
{
#ifdef USES_PTX
    asm("prmt.b32 %0, %1, %2, %0;" : "+r"(index) : "r"(bytes.lo), "r"(bytes.hi));
    return index & UCHAR_MAX;
#else
    return as_ulong(bytes) >> 8 * index & UCHAR_MAX;
#endif
}

/* Of numbers below 256. */
INLINE uint pack_bytes(uint first, uint second, uint third, uint fourth)
{
#ifdef USES_PTX
    asm("prmt.b32 %0, %0, %1, 0x40;" : "+r"(first) : "r"(second));
    asm("prmt.b32 %0, %0, %1, 0x40;" : "+r"(third) : "r"(fourth));
    asm("prmt.b32 %0, %0, %1, 0x5410;" : "+r"(first) : "r"(third));
    return first;
#else
    return first | second << 8 | third << 16 | fourth << 24;
#endif
}

/* ---- Moduli ---- */

typedef struct {
    uint modulus, minus_modulus; /* a multiply-add cannot subtract */
    uint reciprocal, long_reciprocal; /* rounded up: with 32 binary places, and with 32 digits */
    uint start, powers[2][2]; /* the residue of an integer's offset, and those of its bytes' places */
} plane_facts;

constant plane_facts planes[PLANES] = {PLANE_TABLE};

/* ---- The host's layout.h. Each `_at` is a place in the workspace, in bytes. ---- */

typedef struct {
    long offset, line_step, depth_step, is_conjugated;
    long lines, bands;
    long sizes_at, scales_at, bands_at, planes_at;
} operand_layout;

typedef struct {
    long depth, tiles, sample_step, sampled_tiles;
    long offset, ld, part, is_hermitian; /* of C */
    long least_accepted, native_rows, native_cols;
    long list_at, overlaps_at, results_at;
} piece_layout;

#define PIECE_PARAMETERS \
    global uchar *work, const piece_layout piece, const operand_layout a, const operand_layout b

#define AT(type, place) ((global type *)(work + (place)))

/* For each block of the native kernel, whether it is emulated instead. */
#define SKIPPED AT(uchar, 0)

typedef struct {
    int shift;    /* the line becomes integers when multiplied by 2^shift */
    int exponent; /* of its largest element, as stored; 0 for a line of zeros */
    float level;  /* the magnitude of a number with that exponent and the significand 1 */
} line_scale;

typedef struct {
    float coarseness; /* the worst of its lines' rounding errors over their means, or infinity */
    int least_shift, most_shift;
} band_facts;

/* The blocks that the guard has not rejected so far follow it, each as row + column * a.bands. */
typedef struct {
    uint count, count_in_part;
} block_list;

#define LISTED_BLOCKS AT(uint, piece.list_at + sizeof(block_list))

/* ---- Planes of A and B ----
 *
 * They are tiles of BLOCK lines by TILE_DEPTH, band by band. A tile is made of cells of 8 lines by
 * one chunk of 16 bytes, as tensor cores read them, so it goes to local memory in one piece. */

enum { CHUNK = 16, CHUNKS = TILE_DEPTH / CHUNK, CELL_BYTES = 8 * CHUNK };

INLINE uint place_in_tile(uint line, uint chunk)
{
    return (line / 8 * CHUNKS + chunk) * CELL_BYTES + line % 8 * CHUNK;
}

INLINE long band_place(const operand_layout of, long tiles, uint plane, uint band)
{
    return of.planes_at + (plane * of.bands + band) * tiles * TILE_BYTES;
}

/* ---- Planes of C ----
 *
 * For each place in the list and each plane, a block is STRIPS strips of BLOCK rows by 8 bytes.
 * A strip has the columns that one lane of a tensor core's quad holds. */

enum { STRIP = 8, STRIPS = BLOCK / STRIP };

INLINE uint strip_column(uint strip, uint byte)
{
    return strip / 4 * 32 + byte / 2 * 8 + strip % 4 * 2 + byte % 2;
}

INLINE long result_place(const piece_layout piece, uint listed, uint plane)
{
    return piece.results_at + ((long)listed * PLANES + plane) * (BLOCK * BLOCK);
}
