/* How a work-group reads the MIRRORED operand, of which one triangle is stored: element by element,
 * and in each tile along k or across it, as most of that tile lies in memory. */
#include "gemm/panel.cl"

#define MIRROR (MIRRORED == OPERAND_B) /* a valid operand, even if none is mirrored */

typedef struct {
    int first_term, terms_left;
    bool runs_across;
} mirrored_tile;

INLINE mirrored_tile mirrored_tile_at(const block *own, long depth_left)
{
    const int first = own->start + (int)(own->depth - depth_left);
    const bool is_before_diagonal = first < own->origin[MIRROR] + OUTER(MIRROR) / 2;
    return (mirrored_tile){first, depth_left, is_before_diagonal != own->mirror_is_upper};
}

/* Where in the tile this work-item's element of a pass is: its outer index, and its depth. */
INLINE int2 mirrored_spot(const mirrored_tile *tile, int pass)
{
    const uint id = get_local_id(0);
    const int2 first = tile->runs_across ? (int2)(id % OUTER(MIRROR), id / OUTER(MIRROR))
                                         : (int2)(id / BK, id % BK);
    const int2 step =
        tile->runs_across ? (int2)(0, THREADS / OUTER(MIRROR)) : (int2)(THREADS / BK, 0);
    return first + pass * step;
}

INLINE bool is_inside_mirrored(const block *own, const mirrored_tile *tile, int2 spot)
{
    return (spot.x < own->extent[MIRROR]) & (spot.y < tile->terms_left);
}

INLINE global const element *mirrored_address(const block *own, const mirrored_tile *tile, int2 spot)
{
    const uint outer = own->origin[MIRROR] + spot.x, depth = tile->first_term + spot.y;
    const uint col = own->mirror_is_upper ? max(outer, depth) : min(outer, depth);
    return own->input[MIRROR] + ((ulong)col * (uint)own->input_ld[MIRROR] + (outer + depth - col));
}

/* What an element stands for. A Hermitian one counts as stored where its outer index is greater than
 * its depth. The sign changes by its bit, to leave the floating-point unit to the products. */
INLINE number unmirrored(const block *own, const mirrored_tile *tile, int2 spot, number stored)
{
#if IS_COMPLEX
    const int excess = own->origin[MIRROR] + spot.x - (tile->first_term + spot.y);
    const uint sign = own->mirror_conjugates ? excess & INT_MIN : 0;
#if IS_DOUBLE
    const real imag = as_double(as_ulong(stored.y) ^ (ulong)sign << 32);
#else
    const real imag = as_float(as_uint(stored.y) ^ sign);
#endif
    stored.y = own->mirror_conjugates & (excess == 0) ? 0 : imag;
#endif
    return stored;
}
