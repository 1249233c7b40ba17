#include "common/view.h"

dgb_part dgb_view_part(const dgb_view *view)
{
    if (view->part == DGB_WHOLE || !view->transposed)
        return view->part;
    return view->part == DGB_LOWER ? DGB_UPPER : DGB_LOWER;
}

dgb_view dgb_view_transposed(dgb_view view)
{
    view.transposed = !view.transposed;
    return view;
}

dgb_view dgb_view_block(const dgb_view *view, int64_t row, int64_t col, int64_t height,
                        int64_t width)
{
    dgb_view block = *view;
    if (view->structure != DGB_GENERAL && row != col) {
        const bool is_stored = (row > col) == (dgb_view_part(view) == DGB_LOWER);
        if (!is_stored && view->structure != DGB_TRIANGULAR) {
            block.transposed = !block.transposed;
            block.conjugated = block.conjugated != (view->structure == DGB_HERMITIAN);
        }
        block.structure = DGB_GENERAL;
        block.part = DGB_WHOLE;
        block.unit_diagonal = false;
    }
    block.offset += block.transposed ? col + row * view->ld : row + col * view->ld;
    block.rows = block.transposed ? width : height;
    block.cols = block.transposed ? height : width;
    return block;
}

dgb_view dgb_vector_view(dagblas_type type, dgb_use use, void *base, int64_t offset, int64_t n,
                         int64_t inc)
{
    dgb_view view = {.base = base, .offset = offset, .type = type, .use = use, .reversed = inc < 0};
    if (n > 1 && (inc > 1 || inc < -1)) {
        view.rows = 1;
        view.cols = n;
        view.ld = inc < 0 ? -inc : inc;
    } else {
        view.rows = inc == 0 ? dgb_min(n, 1) : n;
        view.cols = 1;
        view.ld = dgb_max(view.rows, 1);
    }
    return view;
}

dgb_view dgb_vector_block(const dgb_view *vector, int64_t first, int64_t count)
{
    const int64_t step = dgb_vector_step(vector);
    const int64_t lowest = dgb_vector_first(vector) + (step < 0 ? first + count - 1 : first) * step;
    const dgb_view shape = dgb_vector_view(vector->type, vector->use, NULL, 0, count, step);
    dgb_view block = *vector;
    block.offset = lowest;
    block.rows = shape.rows;
    block.cols = shape.cols;
    block.ld = shape.ld;
    return block;
}

dgb_view dgb_view_of_problem(const dgb_view *view, int64_t problem)
{
    dgb_view one = *view;
    if (view->pointers)
        one.base = view->pointers[problem];
    else if (view->offsets)
        one.offset += view->offsets[problem];
    else
        one.offset += problem * view->stride;
    one.stride = 0;
    one.offsets = NULL;
    one.pointers = NULL;
    return one;
}
