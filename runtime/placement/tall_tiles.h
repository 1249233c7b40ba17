/* Tall tiles. A loop cuts a matrix's rows as finely as its other operands need, but short columns
 * travel slowly. So a task's block may lie in a taller tile, which it shares with the blocks above
 * and below it. A matrix then has the same tiles whatever its role in a call. */
#ifndef DGB_RUNTIME_PLACEMENT_TALL_TILES_H
#define DGB_RUNTIME_PLACEMENT_TALL_TILES_H

#include "runtime/graph/context.h"

/* The operands of one loop. */
typedef struct dgb_tall_tiles {
    dgb_view operand[DGB_OPERANDS];
    int64_t height[DGB_OPERANDS]; /* 0 if its blocks are tiles by themselves */
} dgb_tall_tiles;

void dgb_tall_tiles_make(dgb_tall_tiles *tiles, const dgb_options *options, const dgb_op *op);

/* The stored array of the tile that holds the block: the block itself if there is no taller one. */
dgb_view dgb_tile_around(const dgb_tall_tiles *tiles, const dgb_view *block);

#endif
