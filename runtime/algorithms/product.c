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

/* Adds a tile of the early sums to the output. It takes its turn halfway through the tile that is
 * as far below, when the uploads are ahead of the work. */
static dagblas_status add_early_sum(dgb_tiler *tiler, const dgb_op *op, const dgb_view *sums,
                                    const dgb_tiling *t, int64_t early_rows, dgb_position at)
{
    dgb_op add = {.code = DGB_ADD, .type = op->type};
    add.a = dgb_tile_of(sums, &t->rows, at.row, &t->cols, at.col);
    add.a.use = DGB_READ;
    add.c = dgb_tile_of(&op->c, &t->rows, at.row, &t->cols, at.col);
    dgb_op_set_beta(&add, op->beta);
    const int64_t row = dgb_min(at.row + early_rows, t->rows.count - 1);
    return tiler->submit(tiler, &add, 1, (dgb_position){row, at.col, t->steps.count / 2});
}

static dagblas_status sweep(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    const dgb_part part = dgb_view_part(&op->c);
    const dgb_op mirror = dgb_op_mirror_product(op);
    dgb_loop_shape shape = dgb_shape_of(t, part);
    shape.writes_all = true;
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));

    /* Rows that are summed apart need no upload of the output before the device can start. */
    dgb_op early = *op;
    early.c = tiler->early_sums ? tiler->early_sums(tiler, op) : (dgb_view){0};
    early.beta = DGB_ZERO;
    int64_t early_rows = 0;
    while (t->rows.at[early_rows] < early.c.rows)
        early_rows++;

    for (int64_t k = 0; k < t->steps.count; k++)
        for (int64_t j = 0; j < t->cols.count; j++)
            for (int64_t i = 0; i < t->rows.count; i++) {
                if (!dgb_part_has_tile(part, i, j))
                    continue;
                const dgb_position at = {i, j, k};
                const dgb_op *sum = i < early_rows ? &early : op;
                DGB_TRY(add_term(tiler, sum, t, at, k == 0 ? sum->beta : DGB_ONE));
                if (op->code == DGB_RANK2K && i != j)
                    DGB_TRY(add_term(tiler, &mirror, t, at, DGB_ONE));
            }
    for (int64_t n = 0; n < early_rows * t->cols.count; n++)
        DGB_TRY(add_early_sum(tiler, op, &early.c, t, early_rows,
                              (dgb_position){n % early_rows, n / early_rows, 0}));
    return DAGBLAS_SUCCESS;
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
