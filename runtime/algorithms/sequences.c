/* LAPACK's solves and inverses: a tile loop for each step of their sequences. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/each_tile.h"
#include "runtime/algorithms/executor.h"

/* ---- Their own steps ---- */

static dagblas_status sweep_diagonal(dgb_tiler *tiler, const dgb_op *op, const dgb_cuts *cuts)
{
    for (int64_t i = 0; i < cuts->count; i++) {
        dgb_op tile = *op;
        if (op->a.use != DGB_UNUSED)
            tile.a = dgb_tile_of(&op->a, cuts, i, cuts, i);
        tile.origin = cuts->at[i];
        tile.c.use = i == 0 ? op->c.use : DGB_READ_WRITE;
        DGB_TRY(dgb_submit_uncut(tiler, &tile));
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_tile_find_zero(dgb_tiler *tiler, const dgb_op *op)
{
    const dgb_dimension both = {.height_of = {&op->a}, .width_of = {&op->a}}, none = {0};
    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, &both, &none, &none, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep_diagonal(tiler, op, &tiling.rows);
    dgb_tiling_free(&tiling);
    return status;
}

static dagblas_status sweep_copy(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    const dgb_part part = dgb_view_part(&op->b);
    const dgb_loop_shape shape = dgb_shape_of(t, part);
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++) {
            dgb_op tile = *op;
            tile.a = dgb_tile_of(&op->a, &t->rows, i, &t->cols, j);
            tile.b = dgb_tile_of(&op->b, &t->rows, i, &t->cols, j);
            if (dgb_part_has_tile(part, i, j))
                DGB_TRY(tiler->submit(tiler, &tile, 1, (dgb_position){i, j, 0}));
        }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_tile_copy_if(dgb_tiler *tiler, const dgb_op *op)
{
    dgb_dimension rows = {.height_of = {&op->a, &op->b}}, cols = {.width_of = {&op->a, &op->b}};
    if (op->b.structure != DGB_GENERAL)
        rows = cols = (dgb_dimension){{&op->a, &op->b}, {&op->a, &op->b}, false};
    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, &rows, &cols, &(dgb_dimension){0}, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep_copy(tiler, op, &tiling);
    dgb_tiling_free(&tiling);
    return status;
}

/* Columns swap independently. Those of a matrix without edges are best left in one piece. */
dagblas_status dgb_tile_swaps(dgb_tiler *tiler, const dgb_op *op)
{
    const dgb_dimension none = {0};
    const dgb_dimension cols = {.width_of = {&op->a},
                                .stays_whole =
                                    tiler->edges_of(tiler, &op->a, !op->a.transposed).period == 0};
    dgb_tiling t;
    dagblas_status status = dgb_cut(tiler, op, &none, &cols, &none, &t);
    const dgb_loop_shape shape = dgb_shape_of(&t, DGB_WHOLE);
    if (status == DAGBLAS_SUCCESS)
        status = tiler->begin_loop(tiler, op, &shape);
    for (int64_t j = 0; j < t.cols.count && status == DAGBLAS_SUCCESS; j++) {
        dgb_op some = *op;
        some.a = dgb_view_block(&op->a, 0, t.cols.at[j], dgb_view_height(&op->a),
                                t.cols.at[j + 1] - t.cols.at[j]);
        status = tiler->submit(tiler, &some, 1, (dgb_position){0, j, 0});
    }
    dgb_tiling_free(&t);
    return status;
}

/* ---- Whole sequences ---- */

static dagblas_status run(dgb_executor *self, const dgb_op *op)
{
    return dgb_tile_operation(((dgb_tile_executor *)self)->tiler, op);
}

static dagblas_status take(dgb_executor *self, dagblas_type type, int64_t rows, int64_t cols,
                           dgb_view *array)
{
    dgb_tiler *tiler = ((dgb_tile_executor *)self)->tiler;
    *array = tiler->temporary(tiler, type, rows, cols);
    if (!array->base)
        return DGB_FAIL_NO_MEMORY();
    if (((dgb_tile_executor *)self)->fixes_tiles)
        tiler->fix_tiles(tiler, array, &(dgb_op){.code = DGB_FILL, .type = type, .c = *array});
    return DAGBLAS_SUCCESS;
}

dgb_tile_executor dgb_executor_on(dgb_tiler *tiler)
{
    return (dgb_tile_executor){{.run = run, .take = take}, .tiler = tiler};
}

static bool is_uncut(dgb_tiler *tiler, const dgb_view *view, dagblas_type type)
{
    for (int of_columns = 0; of_columns < 2 && view->type == type && view->use; of_columns++) {
        const int64_t extent = of_columns ? view->cols : view->rows;
        const dgb_edges edges = tiler->edges_of(tiler, view, of_columns);
        if (edges.period > 0 ? edges.phase + extent > edges.period
                             : extent > tiler->tile_edge(tiler, extent, type))
            return false;
    }
    return true;
}

dagblas_status dgb_tile_sequence(dgb_tiler *tiler, const dgb_op *op)
{
    dgb_tile_executor executor = dgb_executor_on(tiler);
    dgb_op whole = *op;
    DGB_TRY(dgb_provide_info(&executor.methods, &whole));
    if (is_uncut(tiler, &op->a, op->type) && is_uncut(tiler, &op->c, op->type))
        return dgb_submit_uncut(tiler, &whole);
    /* The steps take blocks of many shapes. Cholesky and its solves cut alike by themselves,
     * but a kept matrix would have posv copy and solve its spare panel in different tiles. */
    const bool has_kept_matrix = dgb_has_edges(tiler, &op->a) || dgb_has_edges(tiler, &op->c);
    executor.fixes_tiles = op->code == DGB_POSV ? has_kept_matrix : op->code != DGB_POTRS;
    if (executor.fixes_tiles)
        tiler->fix_tiles(tiler, &op->a, op);
    if (executor.fixes_tiles && op->c.type == op->type && op->c.use != DGB_UNUSED)
        tiler->fix_tiles(tiler, &op->c, op);
    return dgb_run_sequence(&executor.methods, &whole);
}
