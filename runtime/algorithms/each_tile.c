#include "runtime/algorithms/each_tile.h"

dagblas_status dgb_submit_each_tile(dgb_tiler *tiler, const dgb_op *op, const dgb_op *model,
                                    const dgb_tiling *t, dgb_tile_adapter *adapt)
{
    const bool swaps = op->a.transposed;
    dgb_loop_shape shape = dgb_shape_of(t, DGB_WHOLE);
    shape.rows = swaps ? t->cols.count : t->rows.count;
    shape.cols = swaps ? t->rows.count : t->cols.count;
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));
    for (int64_t col = 0; col < shape.cols; col++)
        for (int64_t row = 0; row < shape.rows; row++) {
            dgb_op task = *model;
            if (adapt(&task, t, swaps ? col : row, swaps ? row : col))
                DGB_TRY(tiler->submit(tiler, &task, 1, (dgb_position){row, col, 0}));
        }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_submit_uncut(dgb_tiler *tiler, const dgb_op *op)
{
    DGB_TRY(tiler->begin_loop(tiler, op, &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    return tiler->submit(tiler, op, 1, (dgb_position){0});
}
