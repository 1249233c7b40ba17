/* Norms and inner products of matrices. Each tile is reduced where it lies, into its own part of a
 * small matrix of partial results. The result is a reduction of that matrix: a norm of norms, or a
 * sum of sums. Its order is fixed, whichever tile ends first. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/each_tile.h"

/* Whether a tile gives a number for each of its columns, rather than one. */
static bool keeps_columns_apart(const dgb_op *op, const dgb_tiling *t)
{
    return op->code == DGB_COLUMN_NORMS || (op->norm == DAGBLAS_NORM_ONE && t->rows.count > 1);
}

/* Its c is all the partial results, whose row i is for the tiles of row i. */
static bool reduce_tile(dgb_op *tile, const dgb_tiling *t, int64_t i, int64_t j)
{
    const bool by_column = keeps_columns_apart(tile, t);
    tile->a = dgb_tile_of(&tile->a, &t->rows, i, &t->cols, j);
    if (tile->b.use != DGB_UNUSED)
        tile->b = dgb_tile_of(&tile->b, &t->rows, i, &t->cols, j);
    tile->code = by_column ? DGB_COLUMN_NORMS : tile->code;
    tile->n = by_column ? dgb_view_width(&tile->a) : 1;
    tile->c = dgb_view_block(&tile->c, i, by_column ? t->cols.at[j] : j, 1, tile->n);
    return true;
}

static dagblas_status reduce_twice(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    dgb_op last = *op;
    last.type = dgb_types[op->c.type].compute;
    const int64_t width = keeps_columns_apart(op, t) ? dgb_view_width(&op->a) : t->cols.count;
    last.a = dgb_view_transposed(tiler->temporary(tiler, last.type, width, t->rows.count));
    if (!last.a.base)
        return DGB_FAIL_NO_MEMORY();
    dgb_op first = *op;
    first.c = last.a;
    DGB_TRY(dgb_submit_each_tile(tiler, op, &first, t, reduce_tile));
    last.a.use = DGB_READ;
    last.b = (dgb_view){0};
    return dgb_submit_uncut(tiler, &last);
}

dagblas_status dgb_tile_matrix_sum(dgb_tiler *tiler, const dgb_op *op)
{
    dgb_tiling tiling;
    dagblas_status status =
        dgb_cut(tiler, op, &(dgb_dimension){.height_of = {&op->a, &op->b}},
                &(dgb_dimension){.width_of = {&op->a, &op->b}}, &(dgb_dimension){0}, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = tiling.rows.count * tiling.cols.count > 1 ? reduce_twice(tiler, op, &tiling)
                                                           : dgb_submit_uncut(tiler, op);
    dgb_tiling_free(&tiling);
    return status;
}
