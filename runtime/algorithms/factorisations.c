/* Cholesky and LU, one panel after another. The loops name each task's column and step, by which
 * the tiler lets the next panel overtake the rest of an update. */
#include "common/lapack/steps.h"
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/cuts.h"
#include "runtime/algorithms/executor.h"

static dgb_range slice(const dgb_cuts *cuts, int64_t i)
{
    return (dgb_range){cuts->at[i], cuts->at[i + 1]};
}

static dagblas_status submit(dgb_tiler *tiler, dgb_op step, dgb_position at)
{
    return tiler->submit(tiler, &step, 1, at);
}

static dagblas_status sweep_cholesky(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    const dgb_cuts *cuts = &t->cols;
    for (int64_t k = 0; k < cuts->count; k++) {
        const dgb_range panel = slice(cuts, k);
        DGB_TRY(submit(tiler, dgb_panel_step(op, panel, panel.end), (dgb_position){k, k, k}));
        for (int64_t i = k + 1; i < cuts->count; i++)
            DGB_TRY(submit(tiler, dgb_below_diagonal_step(op, slice(cuts, i), panel),
                           (dgb_position){i, k, k}));
        for (int64_t j = k + 1; j < cuts->count; j++)
            for (int64_t i = j; i < cuts->count; i++)
                DGB_TRY(submit(tiler, dgb_update_step(op, slice(cuts, i), slice(cuts, j), panel),
                               (dgb_position){i, j, k}));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status update_lu_column(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t,
                                       dgb_range pivots, dgb_position at)
{
    const dgb_range cols = slice(&t->cols, at.col);
    DGB_TRY(submit(tiler, dgb_swap_step(op, pivots, cols), at));
    if (at.col < at.step)
        return DAGBLAS_SUCCESS;
    DGB_TRY(submit(tiler, dgb_beside_diagonal_step(op, pivots, cols), at));
    for (at.row = 0; at.row < t->rows.count; at.row++) {
        const dgb_range rows = {dgb_max(t->rows.at[at.row], pivots.end), t->rows.at[at.row + 1]};
        if (rows.first < rows.end)
            DGB_TRY(submit(tiler, dgb_update_step(op, rows, cols, pivots), at));
    }
    return DAGBLAS_SUCCESS;
}

/* A panel and a swap each take whole columns, which a device gathers if they span several tiles. */
static dagblas_status sweep_lu(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    const int64_t height = dgb_view_height(&op->a);
    for (int64_t k = 0; k < t->cols.count && t->cols.at[k] < height; k++) {
        const dgb_range panel = slice(&t->cols, k);
        const dgb_range pivots = {panel.first, dgb_min(panel.end, height)};
        DGB_TRY(submit(tiler, dgb_panel_step(op, panel, height), (dgb_position){0, k, k}));
        for (int64_t j = 0; j < t->cols.count; j++)
            if (j != k)
                DGB_TRY(update_lu_column(tiler, op, t, pivots, (dgb_position){0, j, k}));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status factor(dgb_tiler *tiler, const dgb_op *op, const dgb_dimension *rows,
                             const dgb_dimension *cols)
{
    const bool is_lu = op->code == DGB_GETRF;
    dgb_tiling t;
    dagblas_status status = dgb_cut(tiler, op, rows, cols, cols, &t);
    dgb_loop_shape shape = dgb_shape_of(&t, is_lu ? DGB_WHOLE : DGB_LOWER);
    shape.rows_interact = is_lu;
    shape.looks_ahead = true;
    if (status == DAGBLAS_SUCCESS)
        status = tiler->begin_loop(tiler, op, &shape);
    if (status == DAGBLAS_SUCCESS)
        status = is_lu ? sweep_lu(tiler, op, &t) : sweep_cholesky(tiler, op, &t);
    dgb_tiling_free(&t);
    return status;
}

dagblas_status dgb_tile_cholesky(dgb_tiler *tiler, const dgb_op *op)
{
    dgb_op judged = *op;
    dgb_tile_executor executor = dgb_executor_on(tiler);
    DGB_TRY(dgb_provide_info(&executor.methods, &judged));
    const dgb_dimension both = {.height_of = {&op->a}, .width_of = {&op->a}};
    return factor(tiler, &judged, &both, &both);
}

dagblas_status dgb_tile_lu(dgb_tiler *tiler, const dgb_op *op)
{
    tiler->fix_tiles(tiler, &op->a, op);
    return factor(tiler, op, &(dgb_dimension){.height_of = {&op->a}},
                  &(dgb_dimension){.width_of = {&op->a}});
}
