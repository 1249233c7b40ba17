/* The edge of a tile. It depends on one dimension alone, so a matrix has the same tiles in every
 * call of a chain, and never on what is running, so the same calls give the same bits. */
#ifndef DGB_RUNTIME_PLACEMENT_TILE_SIZE_H
#define DGB_RUNTIME_PLACEMENT_TILE_SIZE_H

#include "runtime/graph/context.h"
#include "runtime/memory/capacity.h"
#include "runtime/memory/fixed_tiles.h"

int64_t dgb_tile_edge(const dgb_options *options, int64_t extent, dagblas_type type);

/* A multiple of that edge: the rows of a tile that travels for the operation. Where it fits on the
 * devices, tiles are as tall as the link needs for its full rate. */
int64_t dgb_tile_height(const dgb_options *options, int64_t extent, const dgb_op *op);

/* Whether the set has devices, and the conveyor of each could hold all the operands. */
bool dgb_fits_on_conveyor(dgb_worker_set workers, const dgb_op *op);

/* That of the largest square tiles that are ever chosen. */
int64_t dgb_longest_edge(const dgb_options *options, dagblas_type type);

/* For a region that is to be kept. */
int64_t dgb_kept_tile_edge(const dgb_options *options, const dgb_view *region);

/* For an operand of `op` of which tasks take whole columns, and blocks of many shapes. */
dgb_fixed_array dgb_fixed_tiles_for(const dgb_options *options, const dgb_view *view,
                                    const dgb_op *op);

#endif
