/* Which blocks of C are emulated. docs/emulation.md has the proof that these tests rest on. */
#include "emulation/layout.cl"

/* The bound allows k + 2 roundings. Reconstruction, alpha and beta take less than 7 of them. */
enum { ROUNDINGS_KEPT = 5, JUDGES = 256 };

/* `overlap` is the block's least sum of products of magnitudes. */
INLINE bool keeps_bound(band_facts rows, band_facts cols, long depth, uint overlap)
{
    const bool stays_normal = rows.most_shift + cols.most_shift < BIAS &&
                              PRODUCT_BITS - rows.least_shift - cols.least_shift <= BIAS;
    const float coarseness = rows.coarseness + cols.coarseness + rows.coarseness * cols.coarseness;
    const float error = MEAN_LEVEL * MEAN_LEVEL * (float)depth * coarseness * SLACK;
    return stays_normal &&
           error * (float)(1L << DIGITS) <= (float)(depth - ROUNDINGS_KEPT) * (float)overlap;
}

INLINE bool is_accepted(PIECE_PARAMETERS, uint row, uint col)
{
    return keeps_bound(AT(band_facts, a.bands_at)[row], AT(band_facts, b.bands_at)[col], piece.depth,
                       AT(uint, piece.overlaps_at)[row + col * a.bands]);
}

/* Blocks that are multiplied together lie in a few rows, so that they share A and B in the cache. */
INLINE uint2 block_in_order(uint index, uint rows, uint cols)
{
    const uint most = 8, first = index / (most * cols) * most, height = min(most, rows - first);
    index -= first * cols;
    return (uint2)(first + index % height, index / height);
}

/* One work-group lists the accepted blocks, or none if they are too few to pay. It runs before the
 * overlaps are known, when it hopes for the best, and again afterwards. */
GROUP_OF(JUDGES) void judge(PIECE_PARAMETERS, const int knows_overlaps)
{
    local uint2 counts[JUDGES];
    const uint id = get_local_id(0), blocks = a.bands * b.bands;
    const uint share = (blocks + JUDGES - 1) / JUDGES, end = min(id * share + share, blocks);
    uint2 own = 0; /* accepted, and in the output */
    for (uint i = id * share; i < end; i++) {
        const uint2 at = block_in_order(i, a.bands, b.bands);
        if (!knows_overlaps)
            AT(uint, piece.overlaps_at)[at.x + at.y * a.bands] = UINT_MAX;
        if (is_in_part(piece.part, at.x, at.y))
            own += (uint2)(is_accepted(work, piece, a, b, at.x, at.y), 1);
    }
    counts[id] = own;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint2 total = 0;
    uint place = 0;
    for (uint i = 0; i < JUDGES; i++) {
        place = i == id ? total.x : place;
        total += counts[i];
    }
    global block_list *list = AT(block_list, piece.list_at);
    for (uint i = id * share; i < end; i++) {
        const uint2 at = block_in_order(i, a.bands, b.bands);
        if (is_in_part(piece.part, at.x, at.y) && is_accepted(work, piece, a, b, at.x, at.y))
            LISTED_BLOCKS[place++] = at.x + at.y * a.bands;
    }
    if (id == 0) {
        list->count = total.x >= piece.least_accepted ? total.x : 0;
        list->count_in_part = total.y;
    }
}

/* The native kernel has blocks of its own. It skips those that lie wholly in emulated ones. */
GROUP_OF(JUDGES) void mark_skipped(PIECE_PARAMETERS)
{
    const uint height = piece.native_rows, width = piece.native_cols, index = get_global_id(0);
    const uint down = ((uint)a.lines + height - 1) / height;
    const uint top = index % down * height, left = index / down * width;
    if (left >= b.lines)
        return;
    const uint bottom = min(top + height, (uint)a.lines), right = min(left + width, (uint)b.lines);
    bool is_emulated = AT(block_list, piece.list_at)->count > 0;
    for (uint col = left / BLOCK; col * BLOCK < right; col++)
        for (uint row = top / BLOCK; row * BLOCK < bottom; row++)
            is_emulated &=
                !is_in_part(piece.part, row, col) || is_accepted(work, piece, a, b, row, col);
    SKIPPED[index] = is_emulated;
}
