/* A kept tile is hollow if it was never uploaded, and a device has only the part that a loop
 * overwrote: a block, a triangle, or a piece of one. Tasks that keep within that part use the tile
 * as it is. Before any other, the rest is uploaded. */
#ifndef DGB_RUNTIME_GRAPH_HOLLOW_H
#define DGB_RUNTIME_GRAPH_HOLLOW_H

#include "runtime/graph/node.h"

/* Whether the view's piece lies within a mask on its tile. */
bool dgb_is_within(const dgb_mask *mask, const dgb_view *view, const dgb_piece *piece);

/* The same for scattered elements. */
bool dgb_moves_are_within(const dgb_mask *mask, const dgb_move *moves, int64_t count);

/* For a resolved task of a loop that overwrites all of `output`, or of its triangle. The first
 * block in each kept tile then needs no upload, as the rest will follow. */
void dgb_spare_upload(dgb_node *node, const dgb_view *output);

/* Gives the access a visit that uploads the rest of its hollow tile, unless memory runs out. */
void dgb_plan_filling(dgb_access *access);

#endif
