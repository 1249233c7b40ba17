/* Kept regions. Each has a fixed grid of tiles, and holds a reference to those that were used. */
#ifndef DGB_RUNTIME_MEMORY_KEEP_H
#define DGB_RUNTIME_MEMORY_KEEP_H

#include "runtime/memory/sorted_set.h"
#include "runtime/memory/tile.h"

enum { DGB_KEPT_SCALARS = 32 };

typedef struct dgb_keep {
    dgb_index_entry entry;
    dgb_footprint footprint;
    dagblas_context *context;
    dgb_view view;
    int64_t edge, tile_rows, tile_cols;
    dgb_tile **tiles;
    /* The latest scalars in it that were tiles by themselves, so that their copies last too. */
    dgb_tile *scalars[DGB_KEPT_SCALARS];
    int next_scalar;
    dgb_membership by_context;
} dgb_keep;

static inline bool dgb_keep_is_cut(const dgb_keep *keep)
{
    return keep->tile_rows * keep->tile_cols > 1;
}

/* A view's place in a kept region; `keep` is NULL unless it is a block of one. */
typedef struct dgb_kept_view {
    dgb_keep *keep;
    int64_t row, col;
    /* Or it has another pitch, but the region is one contiguous tile, and it starts at element
     * `row`. */
    bool has_own_pitch;
    bool is_no_block; /* though it overlaps a region: see kept_parts.h */
} dgb_kept_view;

/* Uses a larger edge if that one would make too many tiles. */
dagblas_status dgb_keep_create(dagblas_context *context, const dgb_view *view, int64_t edge);

/* Its tiles must be home, or in the hands of a node that will bring them. */
void dgb_keep_destroy(dgb_keep *keep);

/* Any kept region that shares a byte with the view, or NULL. */
dgb_keep *dgb_keep_overlapping(const dgb_view *view);
dgb_keep *dgb_keep_overlapping_bytes(const dgb_footprint *footprint);

/* Whether some region has several tiles. */
bool dgb_any_keep_is_cut(void);

/* Holds on to a tile that is a few elements of the region, in place of the oldest. */
void dgb_keep_hold_scalar(dgb_keep *keep, dgb_tile *tile);

/* Any region that the context keeps, or that anyone does if it is NULL. */
dgb_keep *dgb_keep_of_context(const dagblas_context *context);

dgb_kept_view dgb_find_in_keeps(const dgb_view *view);

/* Tile (i, j) as a block of the region's view, and a new reference to it (NULL without memory). */
dgb_view dgb_keep_block(const dgb_keep *keep, int64_t i, int64_t j);
dgb_tile *dgb_keep_tile(dgb_keep *keep, int64_t i, int64_t j);

/* For a forked child. */
void dgb_keeps_forget(void);

#endif
