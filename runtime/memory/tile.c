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
    if (tile->visited)
        dgb_tile_forget_visits(tile);
    free(tile);
}

enum { REMEMBERED_VISITS = 64 };

typedef struct dgb_visited {
    dgb_rect rects[REMEMBERED_VISITS];
    int next;
} dgb_visited;

void dgb_tile_note_visited(dgb_tile *tile, dgb_rect rect)
{
    if (!dgb_rects_overlap(&rect, &tile->data.footprint.single) ||
        (!tile->visited && !(tile->visited = calloc(1, sizeof *tile->visited))))
        return;
    tile->visited->rects[tile->visited->next] = rect;
    tile->visited->next = (tile->visited->next + 1) % REMEMBERED_VISITS;
}

bool dgb_tile_was_visited_at(const dgb_tile *tile, const dgb_rect *rect)
{
    for (int i = 0; tile->visited && i < REMEMBERED_VISITS; i++) {
        const dgb_rect *visited = &tile->visited->rects[i];
        const int64_t from = rect->start - visited->start;
        if (from >= 0 && from < visited->count * visited->pitch &&
            from % visited->pitch + dgb_rect_end(rect) - rect->start <= visited->run)
            return true;
    }
    return false;
}

void dgb_tile_forget_visits(dgb_tile *tile)
{
    free(tile->visited);
    tile->visited = NULL;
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
