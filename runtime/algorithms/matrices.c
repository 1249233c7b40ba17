/* Operations on each element of a matrix that need to know where a tile lies in it. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/cuts.h"

/* Makes the operation that of the tile at (i, j), whose c is already cut. False if it has none. */
typedef bool tile_adapter(dgb_op *tile, const dgb_tiling *t, int64_t i, int64_t j);

static dagblas_status sweep(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t,
                            tile_adapter *adapt)
{
    const dgb_loop_shape shape = dgb_shape_of(t, DGB_WHOLE);
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++) {
            dgb_op tile = *op;
            tile.c = dgb_tile_of(&op->c, &t->rows, i, &t->cols, j);
            if (adapt(&tile, t, i, j))
                DGB_TRY(tiler->submit(tiler, &tile, 1, (dgb_position){i, j, 0}));
        }
    return DAGBLAS_SUCCESS;
}

static dagblas_status cut_and_sweep(dgb_tiler *tiler, const dgb_op *op, const dgb_dimension *rows,
                                    const dgb_dimension *cols, tile_adapter *adapt)
{
    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, rows, cols, &(dgb_dimension){0}, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep(tiler, op, &tiling, adapt);
    dgb_tiling_free(&tiling);
    return status;
}

static bool scale_rows_of(dgb_op *tile, const dgb_tiling *t, int64_t i, int64_t j)
{
    tile->a = dgb_tile_of(&tile->a, &t->rows, i, &t->cols, j);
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
    tile->k = t->rows.at[i] - t->cols.at[j];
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
    (void)tile;
    (void)t;
    return i == j;
}

/* Kept tiles are changed where they lie. Of any other matrix, only the diagonal travels. */
dagblas_status dgb_tile_diagonal(dgb_tiler *tiler, const dgb_op *op)
{
    if (tiler->edges_of(tiler, &op->c, false).period > 0) {
        const dgb_dimension both = {.height_of = {&op->c}, .width_of = {&op->c}};
        return cut_and_sweep(tiler, op, &both, &both, is_on_diagonal);
    }
    dgb_op alone = *op;
    alone.c.rows = 1;
    alone.c.ld++;
    dgb_op_set_beta(&alone, op->beta);
    DGB_TRY(tiler->begin_loop(tiler, &alone, &(dgb_loop_shape){.rows = 1, .cols = 1, .steps = 1}));
    return tiler->submit(tiler, &alone, 1, (dgb_position){0});
}
