/* Where elements lie in the grid of a kept region's tiles. Offsets count elements from the region's
 * first, gaps included. */
#ifndef DGB_RUNTIME_MEMORY_GRID_H
#define DGB_RUNTIME_MEMORY_GRID_H

#include "runtime/memory/keep.h"

typedef struct dgb_spot {
    int64_t i, j;       /* the tile */
    int64_t rows, cols; /* of the tile */
    int64_t row, col;   /* in the tile */
    int64_t room;       /* this many consecutive elements lie in the tile from here on */
} dgb_spot;

/* The position in the tile's packed form. */
static inline int64_t dgb_spot_position(const dgb_spot *spot)
{
    return spot->row + spot->col * spot->rows;
}

/* The distance between the region's columns. */
static inline int64_t dgb_keep_pitch(const dgb_keep *keep)
{
    return keep->view.cols > 1 ? keep->view.ld : keep->view.rows;
}

/* The offset of a rectangle's start; or -1 if its elements have another type or alignment, or if it
 * begins or ends outside the region. It may still cover gaps. */
int64_t dgb_offset_in_keep(const dgb_keep *keep, const dgb_rect *rect, dagblas_type type);

/* The region in which a view has such an offset, or NULL. */
dgb_keep *dgb_keep_around(const dgb_view *view);

/* False for an offset in a gap. */
bool dgb_find_spot(const dgb_keep *keep, int64_t offset, dgb_spot *spot);

/* Of runs that start `step` apart, the first of them at the spot and within its room: how many in a
 * row lie evenly spaced in its tile, and at what pitch. The step may be negative, but not 0. */
int64_t dgb_runs_in_tile(const dgb_keep *keep, const dgb_spot *spot, int64_t run, int64_t step,
                         int64_t *pitch);

#endif
