#include "kernels/emulation/layout.h"

#include "kernels/emulation/generated/planes.h"

enum {
    ALIGNMENT = 1024,
    RECORD_BYTES = 12, /* of the kernels' sizes, line_scale and band_facts */
    /* The guard samples every so-manyth tile, but no fewer tiles than this. */
    MOST_SAMPLE_STEP = 8,
    LEAST_SAMPLED_TILES = 4
};

int64_t dgb_emulation_planes(dagblas_type type)
{
    static const int planes[DGB_TYPES] = {DGB_PLANES_BY_TYPE};
    return planes[type];
}

static int64_t reserve(int64_t *used, int64_t bytes)
{
    const int64_t place = *used;
    *used += dgb_ceil_div(bytes, ALIGNMENT) * ALIGNMENT;
    return place;
}

/* The view's rows are the lines. */
static dgb_operand_layout lay_out_lines(dgb_view view, int64_t tiles, int64_t *used)
{
    dgb_operand_layout of = {.offset = view.offset,
                             .line_step = view.transposed ? view.ld : 1,
                             .depth_step = view.transposed ? 1 : view.ld,
                             .is_conjugated = view.conjugated,
                             .lines = dgb_view_height(&view)};
    of.bands = dgb_ceil_div(of.lines, DGB_BAND_LINES);
    const int64_t lines = of.bands * DGB_BAND_LINES;
    of.sizes_at = reserve(used, dgb_ceil_div(tiles, DGB_MEASURED_TILES) * lines * RECORD_BYTES);
    of.scales_at = reserve(used, lines * RECORD_BYTES);
    of.bands_at = reserve(used, of.bands * RECORD_BYTES);
    of.planes_at =
        reserve(used, dgb_emulation_planes(view.type) * lines * tiles * DGB_PLANE_TILE_DEPTH);
    return of;
}

dgb_emulation_layout dgb_emulation_lay_out(const dgb_op *piece, int64_t native_rows,
                                           int64_t native_cols)
{
    const dgb_view *c = &piece->c;
    const int64_t depth = dgb_view_width(&piece->a);
    const int64_t tiles = dgb_ceil_div(depth, DGB_PLANE_TILE_DEPTH);
    const int64_t step = dgb_max(dgb_min(tiles / LEAST_SAMPLED_TILES, MOST_SAMPLE_STEP), 1);
    dgb_emulation_layout all = {.piece = {.depth = depth,
                                          .tiles = tiles,
                                          .sample_step = step,
                                          .sampled_tiles = dgb_ceil_div(tiles, step),
                                          .offset = c->offset,
                                          .ld = c->ld,
                                          .part = c->part,
                                          .is_hermitian = c->structure == DGB_HERMITIAN,
                                          .native_rows = native_rows,
                                          .native_cols = native_cols},
                                .native_blocks = dgb_ceil_div(c->rows, native_rows) *
                                                 dgb_ceil_div(c->cols, native_cols)};
    reserve(&all.bytes, all.native_blocks);
    all.a = lay_out_lines(piece->a, tiles, &all.bytes);
    all.b = lay_out_lines(dgb_view_transposed(piece->b), tiles, &all.bytes);

    const int64_t square = all.a.bands * all.b.bands, word = sizeof(cl_uint);
    all.blocks = c->part == DGB_WHOLE ? square : (square + all.a.bands) / 2;
    all.piece.list_at = reserve(&all.bytes, (int64_t)sizeof(dgb_block_counts) + all.blocks * word);
    all.piece.overlaps_at = reserve(&all.bytes, square * word);
    all.piece.results_at = reserve(&all.bytes, all.blocks * dgb_emulation_planes(piece->type) *
                                                   DGB_BAND_LINES * DGB_BAND_LINES);
    return all;
}
