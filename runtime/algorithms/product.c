/* C(i, j) = beta C(i, j) + alpha sum over k of A(i, k) B(k, j). Views make this one loop serve
 * gemm, gemmt, symm, hemm and the four rank-k updates. */
#include "common/split.h"
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/cuts.h"

static dagblas_status add_term(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t,
                               dgb_position at, dgb_scalar beta)
{
    dgb_op term = *op;
    term.a = dgb_tile_of(&op->a, &t->rows, at.row, &t->steps, at.step);
    term.b = dgb_tile_of(&op->b, &t->steps, at.step, &t->cols, at.col);
    term.c = dgb_tile_of(&op->c, &t->rows, at.row, &t->cols, at.col);
    dgb_op_set_beta(&term, beta);
    /* Only tiles on the diagonal have structure. */
    if (term.a.structure == DGB_GENERAL && term.c.structure == DGB_GENERAL)
        term.code = DGB_GEMM;
    return tiler->submit(tiler, &term, 1, at);
}

static dagblas_status add_early_sum(dgb_tiler *tiler, const dgb_op *op, const dgb_early_sums *sums,
                                    const dgb_tiling *t, int64_t i, int64_t j)
{
    dgb_op add = {.code = DGB_ADD, .type = op->type};
    add.a = dgb_tile_of(&sums->array, &t->rows, i, &t->cols, j);
    add.a.use = DGB_READ;
    add.c = dgb_tile_of(&op->c, &t->rows, i, &t->cols, j);
    dgb_op_set_beta(&add, op->beta);
    return tiler->submit(tiler, &add, 1, (dgb_position){i, j, sums->steps});
}

static dagblas_status add_terms(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t,
                                int64_t first_step, int64_t end_step)
{
    const dgb_op mirror = dgb_op_mirror_product(op);
    for (int64_t k = first_step; k < end_step; k++)
        for (int64_t j = 0; j < t->cols.count; j++)
            for (int64_t i = 0; i < t->rows.count; i++) {
                if (!dgb_part_has_tile(dgb_view_part(&op->c), i, j))
                    continue;
                const dgb_position at = {i, j, k};
                DGB_TRY(add_term(tiler, op, t, at, k == 0 ? op->beta : DGB_ONE));
                if (op->code == DGB_RANK2K && i != j)
                    DGB_TRY(add_term(tiler, &mirror, t, at, DGB_ONE));
            }
    return DAGBLAS_SUCCESS;
}

static dagblas_status sweep(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    dgb_loop_shape shape = dgb_shape_of(t, dgb_view_part(&op->c));
    shape.writes_all = shape.is_product = true;
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));

    const dgb_early_sums sums =
        tiler->early_sums ? tiler->early_sums(tiler, op) : (dgb_early_sums){0};
    if (!sums.array.base)
        return add_terms(tiler, op, t, 0, t->steps.count);
    dgb_op early = *op;
    early.c = sums.array;
    early.beta = DGB_ZERO;
    DGB_TRY(add_terms(tiler, &early, t, 0, sums.steps));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++)
            DGB_TRY(add_early_sum(tiler, op, &sums, t, i, j));
    return add_terms(tiler, op, t, sums.steps, t->steps.count);
}

dagblas_status dgb_tile_product(dgb_tiler *tiler, const dgb_op *op)
{
    /* Half is rounded once, so an element's whole sum must lie in one task. */
    const bool is_half = op->type == DAGBLAS_HALF;
    dgb_dimension rows = {.height_of = {&op->a, &op->c}};
    dgb_dimension cols = {.width_of = {&op->b, &op->c}};
    dgb_dimension steps = {.height_of = {&op->b}, .width_of = {&op->a}, .stays_whole = is_half};

    /* The two dimensions of a matrix with structure are cut alike. */
    if (op->code == DGB_SYMM)
        rows = steps = (dgb_dimension){{&op->a, &op->b, &op->c}, {&op->a}, is_half};
    else if (op->c.structure != DGB_GENERAL)
        rows = cols =
            (dgb_dimension){{&op->a, &op->c}, {&op->b, &op->c}, is_half && op->code == DGB_RANK2K};

    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, &rows, &cols, &steps, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep(tiler, op, &tiling);
    dgb_tiling_free(&tiling);
    return status;
}
