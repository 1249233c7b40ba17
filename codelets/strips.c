#include "codelets/strips.h"

#include "codelets/gather.h"

enum { PRODUCT_OPERANDS = DGB_PRODUCT_OUTPUT + 1 };

/* Of a, b and c: the axes of its height and of its width. */
static const dgb_strip_axis axes[PRODUCT_OPERANDS][2] = {{DGB_ALONG_ROWS, DGB_ALONG_SUM},
                                                         {DGB_ALONG_SUM, DGB_ALONG_COLUMNS},
                                                         {DGB_ALONG_ROWS, DGB_ALONG_COLUMNS}};

dgb_strip_axis dgb_axis_of_stored_columns(const dgb_op *product, int operand)
{
    return axes[operand][!product->operand[operand].transposed];
}

dgb_op dgb_strip_of(const dgb_op *product, const dgb_strips *strips, int nth)
{
    const int64_t from = nth * strips->width;
    dgb_op strip = *product;
    for (int i = 0; i < PRODUCT_OPERANDS; i++) {
        const dgb_view *view = &product->operand[i];
        const int64_t height = dgb_view_height(view), width = dgb_view_width(view);
        if (axes[i][0] == strips->axis)
            strip.operand[i] =
                dgb_view_block(view, from, 0, dgb_min(strips->width, height - from), width);
        else if (axes[i][1] == strips->axis)
            strip.operand[i] =
                dgb_view_block(view, 0, from, height, dgb_min(strips->width, width - from));
    }
    if (strips->axis == DGB_ALONG_SUM && nth > 0)
        dgb_op_set_beta(&strip, DGB_ONE);
    return strip;
}

int64_t dgb_bytes_up_to_strip(const dgb_task *task, int tile, int nth)
{
    const int64_t whole = task->tiles[tile].data->footprint.bytes;
    if (nth + 1 >= task->strips.count)
        return whole;
    int64_t bytes = 0;
    for (int i = 0; i < PRODUCT_OPERANDS; i++) {
        const dgb_piece *piece = dgb_pieces_of(task, i);
        if (piece->tile != tile)
            continue;
        if (dgb_axis_of_stored_columns(task->ops, i) != task->strips.axis)
            return whole;
        const int64_t columns = piece->offset / piece->ld + (nth + 1) * task->strips.width;
        bytes = dgb_max(bytes, columns * piece->ld * dgb_size_of(task->ops->type));
    }
    return bytes;
}
