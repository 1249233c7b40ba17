#include "runtime/memory/tile.h"

#include <stdlib.h>

#include "codelets/conveyor/lease.h"

static dgb_index tiles;

dgb_tile *dgb_tile_get(dgb_footprint footprint)
{
    dgb_tile *tile = (dgb_tile *)dgb_index_find(&tiles, &footprint);
    if (tile) {
        dgb_footprint_free(&footprint);
        dgb_index_retract(&tile->entry, DGB_ALL_OUTDATED); /* a seal may use its version */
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
    dgb_join_slot_empty(&tile->earlier_readers);
    dgb_join_slot_empty(&tile->deliveries_below);
    dgb_join_slot_empty(&tile->accesses_below);
    dgb_forget_copies(&tile->data);
    dgb_footprint_free(&tile->data.footprint);
    free(tile);
}

dgb_tile *dgb_tile_next_overlap(const dgb_footprint *footprint, dgb_tile *after)
{
    return (dgb_tile *)dgb_index_next_overlap(&tiles, footprint, (dgb_index_entry *)after);
}

bool dgb_tiles_visit(const dgb_footprint *footprint, dgb_index_visitor *visit, void *arg)
{
    return dgb_index_visit(&tiles, footprint, visit, arg);
}

void dgb_tiles_forget(void)
{
    tiles = (dgb_index){0};
}
