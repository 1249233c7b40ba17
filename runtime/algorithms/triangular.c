/* B = alpha A^-1 B and B = alpha A B for a triangular A. Views have made every case left-sided, so
 * all that varies is the direction of the sweep. */
#include "runtime/algorithms/algorithms.h"
#include "runtime/algorithms/cuts.h"

typedef struct sweep {
    dgb_tiler *tiler;
    const dgb_op *op;
    const dgb_tiling *tiling;
    bool is_backward;
} sweep;

static int64_t tile_row(const sweep *s, int64_t nth)
{
    return s->is_backward ? s->tiling->rows.count - 1 - nth : nth;
}

static dgb_view tile_of_a(const sweep *s, int64_t i, int64_t k)
{
    const dgb_cuts *rows = &s->tiling->rows;
    return dgb_tile_of(&s->op->a, rows, tile_row(s, i), rows, tile_row(s, k));
}

static dgb_view tile_of_b(const sweep *s, int64_t i, int64_t j)
{
    return dgb_tile_of(&s->op->b, &s->tiling->rows, tile_row(s, i), &s->tiling->cols, j);
}

/* The operation itself, on B(k, j) with A(k, k). */
static dagblas_status apply_diagonal(const sweep *s, int64_t k, int64_t j, dgb_scalar alpha)
{
    dgb_op op = *s->op;
    op.a = tile_of_a(s, k, k);
    op.b = tile_of_b(s, k, j);
    op.alpha = alpha;
    return s->tiler->submit(s->tiler, &op, 1, (dgb_position){k, j, k});
}

/* B(i, j) = alpha A(i, k) B(k, j) + beta B(i, j) */
static dagblas_status update(const sweep *s, dgb_position at, dgb_scalar alpha, dgb_scalar beta)
{
    dgb_op op = {.code = DGB_GEMM, .type = s->op->type, .math = s->op->math, .alpha = alpha};
    op.a = tile_of_a(s, at.row, at.step);
    op.b = tile_of_b(s, at.step, at.col);
    op.b.use = DGB_READ;
    op.c = tile_of_b(s, at.row, at.col);
    dgb_op_set_beta(&op, beta);
    return s->tiler->submit(s->tiler, &op, 1, at);
}

/* Each solved row is taken out of the rows still to come. The first step also applies alpha. */
static dagblas_status solve_column(const sweep *s, int64_t j)
{
    const int64_t count = s->tiling->rows.count;
    for (int64_t k = 0; k < count; k++) {
        const dgb_scalar scale = k == 0 ? s->op->alpha : DGB_ONE;
        DGB_TRY(apply_diagonal(s, k, j, scale));
        for (int64_t i = k + 1; i < count; i++)
            DGB_TRY(update(s, (dgb_position){i, j, k}, DGB_MINUS_ONE, scale));
    }
    return DAGBLAS_SUCCESS;
}

/* Each row is added to the rows already begun, and only then overwritten. */
static dagblas_status multiply_column(const sweep *s, int64_t j)
{
    for (int64_t k = 0; k < s->tiling->rows.count; k++) {
        for (int64_t i = 0; i < k; i++)
            DGB_TRY(update(s, (dgb_position){i, j, k}, s->op->alpha, DGB_ONE));
        DGB_TRY(apply_diagonal(s, k, j, s->op->alpha));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status sweep_columns(dgb_tiler *tiler, const dgb_op *op, const dgb_tiling *t)
{
    const bool solves = op->code == DGB_TRSM;
    const sweep s = {tiler, op, t, solves == (dgb_view_part(&op->a) == DGB_UPPER)};
    dgb_loop_shape shape = dgb_shape_of(t, DGB_WHOLE);
    shape.rows_interact = true;
    DGB_TRY(tiler->begin_loop(tiler, op, &shape));
    for (int64_t j = 0; j < t->cols.count; j++)
        DGB_TRY(solves ? solve_column(&s, j) : multiply_column(&s, j));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_tile_triangular(dgb_tiler *tiler, const dgb_op *op)
{
    /* Half is rounded once, so a column of B must lie in one task. */
    const dgb_dimension rows = {{&op->a, &op->b}, {&op->a}, op->type == DAGBLAS_HALF};
    const dgb_dimension cols = {.width_of = {&op->b}};
    dgb_tiling tiling;
    dagblas_status status = dgb_cut(tiler, op, &rows, &cols, &rows, &tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep_columns(tiler, op, &tiling);
    dgb_tiling_free(&tiling);
    return status;
}
