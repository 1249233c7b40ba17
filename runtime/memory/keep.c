#include "runtime/memory/keep.h"

#include <stdlib.h>

#include "common/message.h"

/* One task may use all of a region's tiles. */
enum { MOST_TILES = 1 << 14 };

static dgb_key context_of(const void *thing)
{
    const dgb_keep *keep = thing;
    return (dgb_key){{dgb_address_of(keep->context), keep->footprint.start}};
}

static dgb_index keeps;
static int64_t cut_keeps;
static dgb_sorted_set by_context = {context_of, offsetof(dgb_keep, by_context), NULL};

dgb_keep *dgb_keep_overlapping(const dgb_view *view)
{
    if (!by_context.root)
        return NULL;
    const dgb_footprint footprint = dgb_footprint_of_rect(dgb_rect_of_host_view(view));
    return dgb_keep_overlapping_bytes(&footprint);
}

dgb_keep *dgb_keep_overlapping_bytes(const dgb_footprint *footprint)
{
    return (dgb_keep *)dgb_index_next_overlap(&keeps, footprint, NULL);
}

bool dgb_any_keep_is_cut(void)
{
    return cut_keeps > 0;
}

dagblas_status dgb_keep_create(dagblas_context *context, const dgb_view *view, int64_t edge)
{
    const dgb_keep *other = dgb_keep_overlapping(view);
    if (other)
        return DGB_FAIL(DAGBLAS_ALREADY_KEPT,
                        "dagblas_keep: the region at %p overlaps the one kept at %p", view->base,
                        other->view.base);
    edge = dgb_min(edge, dgb_max(view->rows, view->cols));
    while (dgb_ceil_div(view->rows, edge) * dgb_ceil_div(view->cols, edge) > MOST_TILES)
        edge *= 2;
    const int64_t rows = dgb_ceil_div(view->rows, edge), cols = dgb_ceil_div(view->cols, edge);

    dgb_keep *keep = malloc(sizeof *keep);
    dgb_tile **tiles = calloc((size_t)(rows * cols), sizeof(dgb_tile *));
    if (!keep || !tiles) {
        free(keep);
        free(tiles);
        return DGB_FAIL_NO_MEMORY();
    }
    *keep = (dgb_keep){.footprint = dgb_footprint_of_rect(dgb_rect_of_host_view(view)),
                       .context = context,
                       .view = *view,
                       .edge = edge,
                       .tile_rows = rows,
                       .tile_cols = cols,
                       .tiles = tiles};
    dgb_index_insert(&keeps, &keep->entry, &keep->footprint);
    dgb_sorted_insert(&by_context, keep);
    cut_keeps += dgb_keep_is_cut(keep);
    return DAGBLAS_SUCCESS;
}

void dgb_keep_destroy(dgb_keep *keep)
{
    dgb_index_remove(&keeps, &keep->entry);
    dgb_sorted_remove(&by_context, keep);
    for (int64_t i = 0; i < keep->tile_rows * keep->tile_cols; i++)
        if (keep->tiles[i])
            dgb_tile_release(keep->tiles[i]);
    for (int i = 0; i < DGB_KEPT_SCALARS && keep->scalars[i]; i++)
        dgb_tile_release(keep->scalars[i]);
    cut_keeps -= dgb_keep_is_cut(keep);
    free(keep->tiles);
    free(keep);
}

void dgb_keep_hold_scalar(dgb_keep *keep, dgb_tile *tile)
{
    for (int i = 0; i < DGB_KEPT_SCALARS && keep->scalars[i]; i++)
        if (keep->scalars[i] == tile)
            return;
    dgb_tile **slot = &keep->scalars[keep->next_scalar];
    keep->next_scalar = (keep->next_scalar + 1) % DGB_KEPT_SCALARS;
    if (*slot)
        dgb_tile_release(*slot);
    *slot = tile;
    tile->references++;
}

dgb_keep *dgb_keep_of_context(const dagblas_context *context)
{
    dgb_keep *keep = dgb_sorted_first_from(&by_context, (dgb_key){{dgb_address_of(context)}});
    return keep && (!context || keep->context == context) ? keep : NULL;
}

dgb_kept_view dgb_find_in_keeps(const dgb_view *view)
{
    dgb_keep *keep = dgb_keep_overlapping(view);
    if (!keep || keep->view.type != view->type)
        return (dgb_kept_view){.is_no_block = keep != NULL};
    const dgb_view *region = &keep->view;
    const int64_t size = dgb_size_of(view->type);
    const int64_t bytes_in = dgb_address_of(dgb_view_address(view)) - keep->footprint.start;
    const int64_t row = bytes_in / size % region->ld, col = bytes_in / size / region->ld;
    const bool is_block = bytes_in >= 0 && bytes_in % size == 0 &&
                          (view->cols == 1 || view->ld == region->ld) &&
                          row + view->rows <= region->rows && col + view->cols <= region->cols;
    if (is_block)
        return (dgb_kept_view){.keep = keep, .row = row, .col = col};
    const dgb_rect rect = dgb_rect_of_host_view(view);
    const bool is_inside =
        bytes_in >= 0 && bytes_in % size == 0 && dgb_rect_end(&rect) <= keep->footprint.end;
    const bool is_one_run = !dgb_keep_is_cut(keep) && keep->footprint.single.count == 1;
    return is_inside && is_one_run
               ? (dgb_kept_view){.keep = keep, .row = bytes_in / size, .has_own_pitch = true}
               : (dgb_kept_view){.is_no_block = true};
}

dgb_view dgb_keep_block(const dgb_keep *keep, int64_t i, int64_t j)
{
    const int64_t row = i * keep->edge, col = j * keep->edge;
    return dgb_view_block(&keep->view, row, col, dgb_min(keep->edge, keep->view.rows - row),
                          dgb_min(keep->edge, keep->view.cols - col));
}

dgb_tile *dgb_keep_tile(dgb_keep *keep, int64_t i, int64_t j)
{
    dgb_tile **slot = &keep->tiles[i + j * keep->tile_rows];
    if (!*slot) {
        const dgb_view block = dgb_keep_block(keep, i, j);
        *slot = dgb_tile_get(dgb_footprint_of_rect(dgb_rect_of_host_view(&block)));
    }
    if (*slot)
        (*slot)->references++;
    return *slot;
}

void dgb_keeps_forget(void)
{
    keeps = (dgb_index){0};
    cut_keeps = 0;
    by_context.root = NULL;
}
