#include "kernels/core/operand.h"

#include <string.h>

dgb_arg dgb_arg_vector_layout(const dgb_view *view)
{
    const dgb_vector_layout layout = {dgb_vector_first(view), dgb_vector_step(view),
                                      view->conjugated};
    dgb_arg arg = {.size = sizeof layout};
    _Static_assert(sizeof layout <= sizeof arg.value, "the layout must fit in the argument");
    memcpy(&arg.value, &layout, sizeof layout);
    return arg;
}

static dgb_matrix_layout banded_layout(const dgb_view *view, int64_t rows, int64_t cols, int64_t kl,
                                       int64_t ku)
{
    return (dgb_matrix_layout){
        .offset = view->offset,
        .ld = view->ld,
        .rows = rows,
        .cols = cols,
        .kl = view->part == DGB_UPPER ? 0 : dgb_min(kl, rows - 1),
        .ku = view->part == DGB_LOWER ? 0 : dgb_min(ku, cols - 1),
        .structure = view->structure,
        .is_transposed = view->transposed,
        .is_conjugated = view->conjugated,
        .has_unit_diagonal = view->unit_diagonal,
    };
}

dgb_matrix_layout dgb_full_layout(const dgb_view *view)
{
    return banded_layout(view, view->rows, view->cols, view->rows, view->cols);
}

dgb_matrix_layout dgb_level2_layout(const dgb_op *op)
{
    const dgb_view *a = &op->a;
    if (a->storage == DGB_FULL)
        return dgb_full_layout(a);
    if (a->storage == DGB_BAND) {
        dgb_matrix_layout band = banded_layout(a, op->m, op->n, op->kl, op->ku);
        band.offset += a->part == DGB_LOWER ? 0 : op->ku;
        band.ld--;
        return band;
    }
    dgb_matrix_layout packed = banded_layout(a, op->n, op->n, op->n, op->n);
    packed.ld = a->part == DGB_UPPER ? 1 : op->n - 1;
    packed.curve = a->part == DGB_UPPER ? 1 : -1;
    return packed;
}

dgb_matrix_layout dgb_without_diagonal(dgb_matrix_layout layout)
{
    if (layout.ku == 0)
        layout.ku = -1;
    else
        layout.kl = -1;
    return layout;
}

dgb_group_tiles dgb_group_tiles_of(int64_t rows, int64_t cols, int64_t row_bits)
{
    row_bits = dgb_max(row_bits, DGB_TILE_BITS - dgb_ceil_log2(cols));
    row_bits = dgb_min(row_bits, dgb_ceil_log2(rows));
    const int64_t down = dgb_ceil_div(rows, (int64_t)1 << row_bits);
    const int64_t across = dgb_ceil_div(cols, (int64_t)1 << (DGB_TILE_BITS - row_bits));
    return (dgb_group_tiles){row_bits, down, down * across};
}
