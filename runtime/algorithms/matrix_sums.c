/* Norms and inner products of matrices. Each tile is reduced where it lies, into its own part of a
 * small matrix of partial results. The result is a reduction of that matrix: a norm of norms, or a
 * sum of sums. Its order is fixed, whichever tile ends first. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/cuts.h"

static dagblas_status submit_alone(dgb_tiler *tiler, const dgb_op *op)
{
    DGB_TRY(tiler->begin_loop(tiler, op, &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    return tiler->submit(tiler, op, 1, (dgb_position){0});
}

/* Whether a tile gives a number for each of its columns, rather than one. */
static bool keeps_columns_apart(const dgb_op *op, const dgb_tiling *t)
{
    return op->code == DGB_COLUMN_NORMS || (op->norm == DAGBLAS_NORM_ONE && t->rows.count > 1);
}

/* Row i of the partial results is for the tiles of row i. */
static dagblas_status reduce_tiles(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t,
                                   const dgb_view *partials)
{
    const bool by_column = keeps_columns_apart(op, t);
    const dgb_loop_shape shape = dgb_shape_of(t, DGB_WHOLE);
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++) {
            dgb_op tile = *op;
            tile.a = dgb_tile_of(&op->a, &t->rows, i, &t->cols, j);
            if (op->b.use != DGB_UNUSED)
                tile.b = dgb_tile_of(&op->b, &t->rows, i, &t->cols, j);
            tile.code = by_column ? DGB_COLUMN_NORMS : op->code;
            tile.n = by_column ? dgb_view_width(&tile.a) : 1;
            tile.c = dgb_view_block(partials, i, by_column ? t->cols.at[j] : j, 1, tile.n);
            DGB_TRY(tiler->submit(tiler, &tile, 1, (dgb_position){i, j, 0}));
        }
    return DAGBLAS_SUCCESS;
}

static dagblas_status reduce_twice(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    dgb_op last = *op;
    last.type = dgb_types[op->c.type].compute;
    const int64_t width = keeps_columns_apart(op, t) ? dgb_view_width(&op->a) : t->cols.count;
    last.a = dgb_view_transposed(tiler->temporary(tiler, last.type, width, t->rows.count));
    if (!last.a.base)
        return DGB_FAIL_NO_MEMORY();
    DGB_TRY(reduce_tiles(tiler, op, t, &last.a));
    last.a.use = DGB_READ;
    last.b = (dgb_view){0};
    return submit_alone(tiler, &last);
}

dagblas_status dgb_tile_matrix_sum(dgb_tiler *tiler, const dgb_op *op)
{
    dgb_tiling tiling;
    dagblas_status status =
        dgb_cut(tiler, op, &(dgb_dimension){.height_of = {&op->a, &op->b}},
                &(dgb_dimension){.width_of = {&op->a, &op->b}}, &(dgb_dimension){0}, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = tiling.rows.count * tiling.cols.count > 1 ? reduce_twice(tiler, op, &tiling)
                                                           : submit_alone(tiler, op);
    dgb_tiling_free(&tiling);
    return status;
}
