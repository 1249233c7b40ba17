#include "runtime/graph/pieces.h"

#include "common/message.h"
#include "runtime/graph/call.h"
#include "runtime/graph/hollow.h"

/* ---- Accesses ---- */

static bool is_new_to_call(const dgb_tile *tile, const dgb_node *node)
{
    return tile && (!tile->newest_access || tile->newest_access->node->call != node->call);
}

/* Takes over the reference to the tile. Returns the access's index, or -1 without a tile. */
static int add_access(dgb_node *node, dgb_tile *tile, const char *name, dgb_use use, dgb_mask mask,
                      bool stays)
{
    if (!tile)
        return -1;
    dgb_access *access = tile->newest_access;
    if (access && access->node == node) {
        dgb_tile_release(tile);
        access->is_within_mask = false;
        if (dgb_writes(use) && dgb_writes(access->use)) {
            mask = DGB_NO_MASK;
            stays &= access->stays;
        }
    } else {
        const bool is_first = is_new_to_call(tile, node);
        access = tile->newest_access = &node->accesses[node->access_count++];
        *access =
            (dgb_access){.node = node, .tile = tile, .name = name, .is_first_of_call = is_first};
    }
    access->use |= use;
    if (dgb_writes(use)) {
        access->mask = mask;
        access->stays = stays;
    }
    return (int)(access - node->accesses);
}

/* For a view that covers all of a tile or only some. What it does not overwrite must survive. */
static int access_tile(dgb_node *node, dgb_tile *tile, const dgb_view *view, bool covers_tile,
                       bool stays)
{
    const bool is_triangle = view->part != DGB_WHOLE && view->storage == DGB_FULL;
    dgb_use use = view->use;
    if (dgb_writes(use) && (is_triangle || !covers_tile))
        use = DGB_READ_WRITE;
    dgb_mask mask = {.part = DGB_WHOLE};
    if (is_triangle && covers_tile)
        mask = dgb_triangle_mask(view->part, view->rows, dgb_size_of(view->type));
    return add_access(node, tile, view->name, use, mask, stays);
}

/* The valid part of a tile that is hollow, or that an earlier task of this call makes so; or NULL.
 */
static const dgb_mask *valid_part(const dgb_node *node, const dgb_tile *tile)
{
    const dgb_access *earlier = tile->newest_access;
    if (earlier && earlier->node->call == node->call)
        return earlier->is_within_mask ? &earlier->mask : NULL;
    return tile->hollow.part != DGB_WHOLE ? &tile->hollow : NULL;
}

static int access_within(dgb_node *node, dgb_tile *tile, const dgb_view *view, dgb_mask part,
                         bool stays)
{
    const int index = add_access(node, tile, view->name, view->use | DGB_READ, part, stays);
    node->accesses[index].mask = part;
    node->accesses[index].is_within_mask = true;
    return index;
}

/* A task that sets or shifts a diagonal names its square, but touches no other element. */
static bool touches_only(const dgb_mask *part, const dgb_node *node, const dgb_view *view,
                         const dgb_piece *piece)
{
    if (node->kind != DGB_NODE_TASK || node->task.ops->code != DGB_DIAGONAL ||
        piece->rows != view->cols || piece->cols != view->cols)
        return dgb_is_within(part, view, piece);
    const dgb_move diagonal = {
        .at = piece->offset, .pitch = piece->ld + 1, .run = 1, .count = piece->cols};
    return dgb_moves_are_within(part, &diagonal, 1);
}

static int access_kept_tile(dgb_node *node, dgb_tile *tile, const dgb_view *view,
                            const dgb_piece *piece, bool covers_tile, const dgb_keep *keep)
{
    const bool stays = keep->context == node->call->context;
    const dgb_mask *part = tile ? valid_part(node, tile) : NULL;
    return part && touches_only(part, node, view, piece)
               ? access_within(node, tile, view, *part, stays)
               : access_tile(node, tile, view, covers_tile, stays);
}

/* ---- Pieces ---- */

static int64_t tiles_spanned(int64_t first, int64_t count, int64_t edge)
{
    return (first + count - 1) / edge - first / edge + 1;
}

int dgb_count_pieces(const dgb_view *view, dgb_kept_view in)
{
    if (!in.keep || in.has_own_pitch)
        return 1;
    return (int)(tiles_spanned(in.row, view->rows, in.keep->edge) *
                 tiles_spanned(in.col, view->cols, in.keep->edge));
}

/* The part of a view at (row, col) of some array that lies in the tile at (tile_row, tile_col). */
static dgb_piece piece_in(const dgb_view *view, int64_t row, int64_t col, const dgb_view *tile,
                          int64_t tile_row, int64_t tile_col)
{
    const int64_t top = dgb_max(row, tile_row), left = dgb_max(col, tile_col);
    return (dgb_piece){.row = top - row,
                       .col = left - col,
                       .rows = dgb_min(row + view->rows, tile_row + tile->rows) - top,
                       .cols = dgb_min(col + view->cols, tile_col + tile->cols) - left,
                       .offset = top - tile_row + (left - tile_col) * tile->rows,
                       .ld = tile->rows};
}

static dgb_piece resolve_kept_piece(dgb_node *node, const dgb_view *view, dgb_kept_view in,
                                    int64_t i, int64_t j)
{
    const dgb_view block = dgb_keep_block(in.keep, i, j);
    dgb_piece piece = piece_in(view, in.row, in.col, &block, i * in.keep->edge, j * in.keep->edge);
    const bool is_whole_view = piece.rows == view->rows && piece.cols == view->cols;
    const bool covers_tile = piece.rows == block.rows && piece.cols == block.cols &&
                             (is_whole_view || view->part == DGB_WHOLE);
    piece.tile =
        access_kept_tile(node, dgb_keep_tile(in.keep, i, j), view, &piece, covers_tile, in.keep);
    return piece;
}

int dgb_count_fixed_pieces(const dgb_view *block, dgb_fixed_place in)
{
    return (int)(tiles_spanned(in.row, block->rows, in.array->height) *
                 tiles_spanned(in.col, block->cols, in.array->width));
}

/* Of a tile on the diagonal of a triangle, only that triangle ever comes home. A temporary
 * has nothing to upload until the call has written some of it. */
static dgb_piece resolve_fixed_piece(dgb_node *node, const dgb_view *block, dgb_fixed_place in,
                                     int64_t top, int64_t left)
{
    dgb_view tile = in.array->view;
    tile.offset += top + left * tile.ld;
    tile.rows = dgb_min(in.array->height, tile.rows - top);
    tile.cols = dgb_min(in.array->width, tile.cols - left);
    dgb_piece piece = piece_in(block, in.row, in.col, &tile, top, left);
    const bool covers_tile =
        piece.rows == tile.rows && piece.cols == tile.cols && block->part == DGB_WHOLE;
    dgb_tile *whole = dgb_tile_get(dgb_footprint_of_rect(dgb_rect_of_host_view(&tile)));
    const bool is_empty = block->is_temporary && is_new_to_call(whole, node);
    const dgb_use use =
        dgb_writes(block->use) && !covers_tile && !is_empty ? DGB_READ_WRITE : block->use;
    const dgb_mask mask =
        dgb_triangle_mask(top == left ? tile.part : DGB_WHOLE, tile.rows, dgb_size_of(tile.type));
    piece.tile = add_access(node, whole, block->name, use, mask, block->is_temporary);
    return piece;
}

dagblas_status dgb_resolve_fixed(dgb_node *node, const dgb_view *block, dgb_fixed_place in,
                                 dgb_piece *pieces)
{
    const int64_t height = in.array->height, width = in.array->width;
    for (int64_t left = in.col / width * width; left < in.col + block->cols; left += width)
        for (int64_t top = in.row / height * height; top < in.row + block->rows; top += height) {
            *pieces = resolve_fixed_piece(node, block, in, top, left);
            if (pieces++->tile < 0)
                return DGB_FAIL_NO_MEMORY();
        }
    return DAGBLAS_SUCCESS;
}

/* The first block that a call overwrites spares the tile its upload, as the rest will follow. */
dagblas_status dgb_resolve_block(dgb_node *node, const dgb_view *block, const dgb_view *around,
                                 dgb_piece *piece)
{
    dgb_tile *tile = dgb_tile_get(dgb_footprint_of_rect(dgb_rect_of_host_view(around)));
    const bool is_first = is_new_to_call(tile, node);
    *piece = (dgb_piece){.tile = access_tile(node, tile, block, is_first, false),
                         .rows = block->rows,
                         .cols = block->cols,
                         .offset = block->offset - around->offset,
                         .ld = around->rows};
    return tile ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

dagblas_status dgb_resolve_view(dgb_node *node, const dgb_view *view, dgb_kept_view in,
                                dgb_piece *pieces)
{
    const int count = dgb_count_pieces(view, in);
    for (int p = 0; p < count; p++) {
        dgb_piece piece = {.rows = view->rows, .cols = view->cols, .ld = view->rows};
        node->uses_kept_tiles |= in.keep != NULL;
        if (in.has_own_pitch) {
            piece.offset = in.row;
            piece.ld = view->ld;
            const bool covers_tile =
                view->part == DGB_WHOLE && view->storage == DGB_FULL &&
                view->rows * view->cols == in.keep->view.rows * in.keep->view.cols;
            piece.tile = access_kept_tile(node, dgb_keep_tile(in.keep, 0, 0), view, &piece,
                                          covers_tile, in.keep);
        } else if (in.keep) {
            const int64_t edge = in.keep->edge, height = tiles_spanned(in.row, view->rows, edge);
            piece = resolve_kept_piece(node, view, in, in.row / edge + p % height,
                                       in.col / edge + p / height);
        } else {
            dgb_tile *tile = dgb_tile_get(dgb_footprint_of_rect(dgb_rect_of_host_view(view)));
            piece.tile = access_tile(node, tile, view, true, view->is_temporary);
        }
        if (piece.tile < 0)
            return DGB_FAIL_NO_MEMORY();
        if (pieces)
            pieces[p] = piece;
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_resolve_footprint(dgb_node *node, const dgb_view *view, dgb_footprint footprint,
                                     dgb_piece *piece)
{
    *piece = (dgb_piece){.tile = add_access(node, dgb_tile_get(footprint), view->name, view->use,
                                            (dgb_mask){0}, view->is_temporary),
                         .ld = view->rows};
    return piece->tile < 0 ? DGB_FAIL_NO_MEMORY() : DAGBLAS_SUCCESS;
}

void dgb_resolve_parts(dgb_node *node, const dgb_view *view, const dgb_kept_parts *parts,
                       dgb_piece *pieces)
{
    const dgb_scattered *scattered = parts->scattered;
    node->uses_kept_tiles = true;
    for (int p = 0; p < scattered->part_count; p++) {
        dgb_tile *tile = parts->tiles[p].tile;
        const dgb_keep *keep = parts->tiles[p].keep;
        const int64_t bytes = scattered->parts[p].elements * dgb_size_of(view->type);
        const dgb_move *move = &scattered->moves[scattered->parts[p].first_move];
        tile->references++;
        const bool stays = keep && keep->context == node->call->context;
        const bool covers_tile = bytes == tile->data.footprint.bytes && view->part == DGB_WHOLE;
        const dgb_mask *part = valid_part(node, tile);
        const int index = part && dgb_moves_are_within(part, move, scattered->parts[p].move_count)
                              ? access_within(node, tile, view, *part, stays)
                              : access_tile(node, tile, view, covers_tile, stays);
        if (pieces)
            pieces[p] = (dgb_piece){.tile = index,
                                    .offset = move->at,
                                    .ld = move->count > 1 ? move->pitch : view->rows};
    }
}
