#include "runtime/placement/tall_tiles.h"

#include "runtime/placement/tile_size.h"

void dgb_tall_tiles_make(dgb_tall_tiles *tiles, const dgb_options *options, const dgb_op *op)
{
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_view *view = &op->operand[i];
        tiles->operand[i] = *view;
        /* Each device would get all of a tile whose rows run along the columns that they share out.
         */
        const bool is_shared_out =
            view == &op->b && view->transposed && dgb_device_count(options->workers) > 1;
        tiles->height[i] = view->use == DGB_UNUSED || view->type == DAGBLAS_INT64 || is_shared_out
                               ? 0
                               : dgb_tile_height(options, view->rows, op);
    }
}

static bool is_block_of(const dgb_view *block, const dgb_view *whole)
{
    const int64_t start = block->offset - whole->offset;
    return block->name == whole->name && block->base == whole->base && block->ld == whole->ld &&
           dgb_writes(block->use) <= dgb_writes(whole->use) && start >= 0 &&
           start % whole->ld + block->rows <= whole->rows &&
           start / whole->ld + block->cols <= whole->cols;
}

/* A tile stays on the stored side of a diagonal, whose blocks are tiles by themselves. */
static dgb_view tile_in(const dgb_view *whole, int64_t height, const dgb_view *block)
{
    const int64_t row = (block->offset - whole->offset) % whole->ld;
    const int64_t col = (block->offset - whole->offset) / whole->ld;
    int64_t top = row - row % height, bottom = dgb_min(top + height, whole->rows);
    if (whole->part == DGB_LOWER)
        top = dgb_max(top, col + block->cols);
    else if (whole->part == DGB_UPPER)
        bottom = dgb_min(bottom, col);
    dgb_view tile = *block;
    if (top <= row && row + block->rows <= bottom) {
        tile.offset -= row - top;
        tile.rows = bottom - top;
    }
    return tile;
}

dgb_view dgb_tile_around(const dgb_tall_tiles *tiles, const dgb_view *block)
{
    for (int i = 0; i < DGB_OPERANDS && block->use != DGB_UNUSED; i++)
        if (tiles->height[i] > 0 && is_block_of(block, &tiles->operand[i]))
            return tile_in(&tiles->operand[i], tiles->height[i], block);
    return *block;
}
