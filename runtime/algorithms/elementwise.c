/* Operations that treat each element by itself. They are tiled like the products, so that a chain
 * of both kinds shares its tiles. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/cuts.h"

static dagblas_status sweep(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    const dgb_part part = dgb_view_part(&op->operand[dgb_op_output(op)]);
    dgb_loop_shape shape = dgb_shape_of(t, part);
    shape.writes_all = true;
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++) {
            if (!dgb_part_has_tile(part, i, j))
                continue;
            dgb_op tile = *op;
            for (int v = 0; v < DGB_OPERANDS; v++)
                if (op->operand[v].use != DGB_UNUSED)
                    tile.operand[v] = dgb_tile_of(&op->operand[v], &t->rows, i, &t->cols, j);
            DGB_TRY(tiler->submit(tiler, &tile, 1, (dgb_position){i, j, 0}));
        }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_tile_elementwise(dgb_tiler *tiler, const dgb_op *op)
{
    dgb_dimension rows = {.height_of = {&op->a, &op->b, &op->c}};
    dgb_dimension cols = {.width_of = {&op->a, &op->b, &op->c}};
    if (op->c.structure != DGB_GENERAL)
        rows = cols = (dgb_dimension){{&op->c}, {&op->c}, false};

    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, &rows, &cols, &(dgb_dimension){0}, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep(tiler, op, &tiling);
    dgb_tiling_free(&tiling);
    return status;
}
