/* What the kernels that multiply planes share. Each is called `multiply`, and its program has all
 * the other passes too.
 *
 * A job is half of a listed block in one plane. The work-groups take the jobs in turn, so their
 * number need not depend on the guard's verdict. The sums are reduced to residues; or, for the
 * guard, the least of them is the block's overlap. */
#include "emulation/guard.cl"
#include "emulation/planes.cl"
#include "emulation/reconstruct.cl"

enum { JOB_ROWS = BLOCK / 2, A_BYTES = JOB_ROWS * TILE_DEPTH };

#define PRODUCT_PARAMETERS PIECE_PARAMETERS, const int is_guard

typedef struct {
    global const uchar *a, *b; /* in their first tiles */
    uint tiles, plane;
    int rows, cols;       /* that lie inside C, if it ends here */
    global uint2 *strips; /* at the first row */
    global uint *overlap;
} job;

INLINE uint count_jobs(PRODUCT_PARAMETERS)
{
    return 2 * AT(block_list, piece.list_at)->count * (is_guard ? 1 : PLANES);
}

#define FOR_OWN_JOBS(index)                                                             \
    for (uint index = get_group_id(0), jobs = count_jobs(work, piece, a, b, is_guard); \
         index < jobs; index += get_num_groups(0))

INLINE job find_job(PRODUCT_PARAMETERS, uint index)
{
    global const block_list *list = AT(block_list, piece.list_at);
    const uint listed = index / 2 % list->count, block = LISTED_BLOCKS[listed];
    const uint row = block % (uint)a.bands, col = block / (uint)a.bands;
    const uint first_row = index % 2 * JOB_ROWS;
    job own;
    own.tiles = is_guard ? piece.sampled_tiles : piece.tiles;
    own.plane = index / 2 / list->count;
    own.a = work + band_place(a, own.tiles, own.plane, row) + place_in_tile(first_row, 0);
    own.b = work + band_place(b, own.tiles, own.plane, col);
    own.rows = a.lines - row * BLOCK - first_row;
    own.cols = b.lines - col * BLOCK;
    own.strips = AT(uint2, result_place(piece, listed, own.plane)) + first_row;
    own.overlap = AT(uint, piece.overlaps_at) + block;
    return own;
}

#define FIND_JOB(index) find_job(work, piece, a, b, is_guard, index)

/* Sums are below 2^31, so this multiplier gives their exact quotients. */
typedef struct {
    uint minus_modulus, multiplier, shift;
} divisor;

INLINE divisor divisor_of(const job *own)
{
    constant plane_facts *facts = &planes[own->plane];
    return (divisor){facts->minus_modulus, facts->long_reciprocal, 31 - clz(facts->modulus - 1)};
}

/* `sums` are those of one row in a strip. */
INLINE void write_strip(const job *own, divisor by, uint row, uint strip, const uint sums[STRIP])
{
    uint bytes[STRIP];
    UNROLL for (int i = 0; i < STRIP; i++)
        bytes[i] = sums[i] + (mul_hi(sums[i], by.multiplier) >> by.shift) * by.minus_modulus;
    own->strips[strip * BLOCK + row] = (uint2)(pack_bytes(bytes[0], bytes[1], bytes[2], bytes[3]),
                                               pack_bytes(bytes[4], bytes[5], bytes[6], bytes[7]));
}
