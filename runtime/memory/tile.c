#include "runtime/memory/tile.h"

#include <stdlib.h>

static dgb_index tiles;

dgb_tile *dgb_tile_get(dgb_footprint footprint)
{
    dgb_tile *tile = (dgb_tile *)dgb_index_find(&tiles, &footprint);
    if (tile) {
        dgb_footprint_free(&footprint);
        tile->references++;
        return tile;
    }
    tile = malloc(sizeof *tile);
    if (!tile) {
        dgb_footprint_free(&footprint);
        return NULL;
    }
    *tile = (dgb_tile){.data.footprint = footprint, .references = 1, .owner = DGB_NO_WORKER};
    dgb_index_insert(&tiles, &tile->entry, &tile->data.footprint);
    return tile;
}

void dgb_tile_release(dgb_tile *tile)
{
    if (--tile->references > 0)
        return;
    dgb_index_remove(&tiles, &tile->entry);
    dgb_tile_data_unregister(&tile->data);
    dgb_footprint_free(&tile->data.footprint);
    free(tile);
}

dgb_tile *dgb_tile_next_overlap(const dgb_footprint *footprint, dgb_tile *after)
{
    return (dgb_tile *)dgb_index_next_overlap(&tiles, footprint, (dgb_index_entry *)after);
}

dgb_tile *dgb_tile_next_alias(const dgb_tile *of, dgb_tile *after)
{
    dgb_tile *next = dgb_tile_next_overlap(&of->data.footprint, after);
    return next == of ? dgb_tile_next_overlap(&of->data.footprint, next) : next;
}

void dgb_tiles_forget(void)
{
    tiles = (dgb_index){0};
}
