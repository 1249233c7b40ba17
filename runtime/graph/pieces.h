/* From one operand to the node's accesses, and to the pieces in which it lies in their tiles. Where
 * a function takes `pieces`, it fills them in unless that is NULL. */
#ifndef DGB_RUNTIME_GRAPH_PIECES_H
#define DGB_RUNTIME_GRAPH_PIECES_H

#include "runtime/graph/node.h"
#include "runtime/memory/fixed_tiles.h"
#include "runtime/memory/kept_parts.h"

/* A view that is a block of a kept region has a piece in each tile, column by column. Any other is
 * a tile by itself. */
int dgb_count_pieces(const dgb_view *view, dgb_kept_view in);
dagblas_status dgb_resolve_view(dgb_node *node, const dgb_view *view, dgb_kept_view in,
                                dgb_piece *pieces);

/* The same for a block of an array with fixed tiles. */
int dgb_count_fixed_pieces(const dgb_view *block, dgb_fixed_place in);
dagblas_status dgb_resolve_fixed(dgb_node *node, const dgb_view *block, dgb_fixed_place in,
                                 dgb_piece *pieces);

/* A block of the taller tile `around`. */
dagblas_status dgb_resolve_block(dgb_node *node, const dgb_view *block, const dgb_view *around,
                                 dgb_piece *piece);

/* A footprint that is a tile by itself, and which this takes over. The view gives its use. */
dagblas_status dgb_resolve_footprint(dgb_node *node, const dgb_view *view, dgb_footprint footprint,
                                     dgb_piece *piece);

/* A piece for each part. */
void dgb_resolve_parts(dgb_node *node, const dgb_view *view, const dgb_kept_parts *parts,
                       dgb_piece *pieces);

#endif
