/* Operations on each element of a matrix that need to know where a tile lies in it. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/each_tile.h"

static dagblas_status cut_and_sweep(dgb_tiler *tiler, const dgb_op *op, const dgb_dimension *rows,
                                    const dgb_dimension *cols, dgb_tile_adapter *adapt)
{
    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, rows, cols, &(dgb_dimension){0}, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = dgb_submit_each_tile(tiler, op, op, &tiling, adapt);
    dgb_tiling_free(&tiling);
    return status;
}

static bool scale_rows_of(dgb_op *tile, const dgb_tiling *t, int64_t i, int64_t j)
{
    tile->a = dgb_tile_of(&tile->a, &t->rows, i, &t->cols, j);
    tile->c = dgb_tile_of(&tile->c, &t->rows, i, &t->cols, j);
    tile->b = dgb_vector_block(&tile->b, t->rows.at[i], dgb_view_height(&tile->c));
    return true;
}

dagblas_status dgb_tile_row_scaling(dgb_tiler *tiler, const dgb_op *op)
{
    return cut_and_sweep(tiler, op, &(dgb_dimension){.height_of = {&op->a, &op->c}},
                         &(dgb_dimension){.width_of = {&op->a, &op->c}}, scale_rows_of);
}

/* A tile that the diagonal misses is either overwritten or left alone. */
static bool set_part_of(dgb_op *tile, const dgb_tiling *t, int64_t i, int64_t j)
{
    tile->c = dgb_tile_of(&tile->c, &t->rows, i, &t->cols, j);
    tile->k += t->rows.at[i] - t->cols.at[j];
    const bool is_below = tile->k >= tile->c.cols, is_above = -tile->k >= tile->c.rows;
    if (is_below || is_above)
        tile->c.use = DGB_WRITE;
    return !(is_below && tile->part == DGB_UPPER) && !(is_above && tile->part == DGB_LOWER);
}

dagblas_status dgb_tile_laset(dgb_tiler *tiler, const dgb_op *op)
{
    return cut_and_sweep(tiler, op, &(dgb_dimension){.height_of = {&op->c}},
                         &(dgb_dimension){.width_of = {&op->c}}, set_part_of);
}

static bool is_on_diagonal(dgb_op *tile, const dgb_tiling *t, int64_t i, int64_t j)
{
    tile->c = dgb_tile_of(&tile->c, &t->rows, i, &t->cols, j);
    return i == j;
}

/* Kept tiles are changed where they lie. Of any other matrix, only the diagonal travels. */
dagblas_status dgb_tile_diagonal(dgb_tiler *tiler, const dgb_op *op)
{
    if (dgb_has_edges(tiler, &op->c)) {
        const dgb_dimension both = {.height_of = {&op->c}, .width_of = {&op->c}};
        return cut_and_sweep(tiler, op, &both, &both, is_on_diagonal);
    }
    dgb_op alone = *op;
    alone.c.rows = 1;
    alone.c.ld++;
    dgb_op_set_beta(&alone, op->beta);
    return dgb_submit_uncut(tiler, &alone);
}
