#include "common/lapack/lapack.h"

#include "common/lapack/steps.h"
#include "common/message.h"

enum {
    PANELS = 8, /* in a large matrix */
    PANEL_UNIT = 128,
    SMALL_PANEL_ELEMENTS = 1 << 22
};

typedef struct sequence {
    dgb_executor *on;
    const dgb_op *op;
    int64_t order;
    dgb_view info, spare;
} sequence;

static dagblas_status run(const sequence *s, dgb_op step)
{
    return s->on->run(s->on, &step);
}

static dagblas_status solve(const sequence *s, dgb_view triangle, dgb_view b)
{
    return run(s, dgb_triangular_step(s->op, DGB_TRSM, triangle, b));
}

static dagblas_status swap_rows(const sequence *s, dgb_view matrix, bool backward)
{
    dgb_op step = dgb_step_of(s->op, DGB_LASWP);
    step.a = matrix;
    step.b = s->op->b;
    step.a.use = DGB_READ_WRITE;
    step.b.use = DGB_READ;
    step.n = s->order;
    step.backward = backward;
    return run(s, step);
}

/* ---- The spare panel ---- */

static dagblas_status take_spare(sequence *s, int64_t width)
{
    return s->on->take(s->on, s->op->type, s->order, width, &s->spare);
}

static int64_t panel_width(const sequence *s)
{
    return dgb_min(dgb_ceil_div(s->order, (int64_t)PANELS * PANEL_UNIT) * PANEL_UNIT, s->order);
}

/* The nth range of the spare panel's width, counted from either end. */
static dgb_range nth_panel(const sequence *s, int64_t extent, int64_t nth, bool from_last)
{
    const int64_t width = s->spare.cols;
    const int64_t first = (from_last ? dgb_ceil_div(extent, width) - 1 - nth : nth) * width;
    return (dgb_range){first, dgb_min(first + width, extent)};
}

static int64_t panel_count(const sequence *s, int64_t extent)
{
    return dgb_ceil_div(extent, s->spare.cols);
}

static dgb_view spare_for(const sequence *s, dgb_range rows, dgb_range cols)
{
    return dgb_block_in(&s->spare, rows, (dgb_range){0, cols.end - cols.first});
}

/* The rows from a panel's diagonal block to the end of the triangle. */
static dgb_range rows_in(const sequence *s, const dgb_view *triangle, dgb_range cols)
{
    return dgb_view_part(triangle) == DGB_LOWER ? (dgb_range){cols.first, s->order}
                                                : (dgb_range){0, cols.end};
}

typedef enum direction { TO_SPARE, FROM_SPARE } direction;

static dagblas_status copy_block(const sequence *s, direction way, const dgb_view *matrix,
                                 dgb_range rows, dgb_range cols)
{
    if (rows.first == rows.end)
        return DAGBLAS_SUCCESS;
    const dgb_view own = dgb_block_in(matrix, rows, cols);
    dgb_view spare = spare_for(s, rows, cols);
    if (own.structure != DGB_GENERAL)
        spare = dgb_triangle_of(spare, dgb_view_part(&own), own.unit_diagonal);
    dgb_op step = dgb_step_of(s->op, DGB_COPY_IF);
    step.a = way == TO_SPARE ? own : spare;
    step.b = way == TO_SPARE ? spare : own;
    step.c = s->info;
    step.a.use = step.c.use = DGB_READ;
    step.b.use = way == TO_SPARE ? DGB_WRITE : DGB_READ_WRITE;
    return run(s, step);
}

/* Those columns of a general matrix, or of a triangle. */
static dagblas_status copy(const sequence *s, direction way, const dgb_view *matrix, dgb_range cols)
{
    if (matrix->structure == DGB_GENERAL)
        return copy_block(s, way, matrix, (dgb_range){0, s->order}, cols);
    DGB_TRY(copy_block(s, way, matrix, cols, cols));
    const bool is_lower = dgb_view_part(matrix) == DGB_LOWER;
    return copy_block(s, way, matrix,
                      is_lower ? (dgb_range){cols.end, s->order} : (dgb_range){0, cols.first},
                      cols);
}

/* Those rows of the identity's columns, or of zeros. */
static dagblas_status set_spare(const sequence *s, dgb_range rows, dgb_range cols,
                                dgb_scalar diagonal)
{
    dgb_op step = dgb_step_of(s->op, DGB_LASET);
    step.c = spare_for(s, rows, cols);
    step.c.use = DGB_WRITE;
    step.beta = diagonal;
    step.k = rows.first - cols.first;
    return run(s, step);
}

/* ---- Info ---- */

dagblas_status dgb_provide_info(dgb_executor *on, dgb_op *op)
{
    dgb_view *info = &op->operand[dgb_op_info(op)];
    if (op->verdict == DAGBLAS_SUCCESS || info->use != DGB_UNUSED)
        return DAGBLAS_SUCCESS;
    DGB_TRY(on->take(on, DAGBLAS_INT64, 1, 1, info));
    info->use = DGB_WRITE;
    return DAGBLAS_SUCCESS;
}

/* Only here does a singular matrix fail its call, so that the steps before have all run. */
static dagblas_status give_verdict(const sequence *s)
{
    dgb_op step = dgb_step_of(s->op, DGB_FIND_ZERO);
    step.c = s->info;
    step.c.use = DGB_READ_WRITE;
    step.verdict = s->op->verdict;
    return run(s, step);
}

static dagblas_status check_diagonal(const sequence *s, const dgb_view *triangle)
{
    dgb_op step = dgb_step_of(s->op, DGB_FIND_ZERO);
    step.c = s->info;
    if (triangle->unit_diagonal)
        return run(s, step);
    step.a = *triangle;
    step.a.use = DGB_READ;
    DGB_TRY(run(s, step));
    return give_verdict(s);
}

/* ---- Solves ---- */

/* The factor of an upper triangle belongs to the conjugate matrix. */
static dagblas_status solve_by_cholesky(const sequence *s, dgb_view b)
{
    const dgb_view lower = s->op->backward ? dgb_view_transposed(dgb_adjoint(s->op->a)) : s->op->a;
    DGB_TRY(solve(s, lower, b));
    return solve(s, dgb_adjoint(lower), b);
}

static dagblas_status solve_by_lu(const sequence *s, dgb_view b)
{
    const dgb_view lower = dgb_triangle_of(s->op->a, DGB_LOWER, true);
    const dgb_view upper = dgb_triangle_of(s->op->a, DGB_UPPER, false);
    if (s->op->backward) {
        DGB_TRY(solve(s, dgb_view_transposed(upper), b));
        DGB_TRY(solve(s, dgb_view_transposed(lower), b));
        return swap_rows(s, b, true);
    }
    DGB_TRY(swap_rows(s, b, false));
    DGB_TRY(solve(s, lower, b));
    return solve(s, upper, b);
}

static dagblas_status factor_and_solve(sequence *s)
{
    const bool is_lu = s->op->code == DGB_GESV;
    dgb_op factorisation = dgb_step_of(s->op, is_lu ? DGB_GETRF : DGB_POTRF);
    factorisation.a = s->op->a;
    factorisation.b = s->op->b;
    factorisation.c = s->info;
    factorisation.verdict = is_lu ? DAGBLAS_SUCCESS : s->op->verdict;
    DGB_TRY(run(s, factorisation));
    if (is_lu)
        DGB_TRY(give_verdict(s));

    const dgb_view *b = &s->op->c;
    if (b->use == DGB_UNUSED)
        return DAGBLAS_SUCCESS;
    const int64_t width = dgb_view_width(b);
    DGB_TRY(
        take_spare(s, dgb_min(dgb_max(panel_width(s), SMALL_PANEL_ELEMENTS / s->order), width)));
    for (int64_t nth = 0; nth < panel_count(s, width); nth++) {
        const dgb_range cols = nth_panel(s, width, nth, false);
        const dgb_view spare = spare_for(s, (dgb_range){0, s->order}, cols);
        DGB_TRY(copy(s, TO_SPARE, b, cols));
        DGB_TRY(is_lu ? solve_by_lu(s, spare) : solve_by_cholesky(s, spare));
        DGB_TRY(copy(s, FROM_SPARE, b, cols));
    }
    return DAGBLAS_SUCCESS;
}

/* ---- Inverses ---- */

/* By rows, as LAPACK does, which makes X T - I small rather than T X - I. A panel needs only the
 * part of the triangle that is still to be overwritten. */
static dagblas_status invert_triangle(sequence *s, dgb_view triangle)
{
    DGB_TRY(check_diagonal(s, &triangle));
    DGB_TRY(take_spare(s, panel_width(s)));
    const dgb_view t = dgb_view_transposed(triangle);
    for (int64_t nth = 0; nth < panel_count(s, s->order); nth++) {
        const dgb_range cols = nth_panel(s, s->order, nth, dgb_view_part(&t) == DGB_UPPER);
        const dgb_range rows = rows_in(s, &t, cols);
        DGB_TRY(set_spare(s, rows, cols, DGB_ONE));
        DGB_TRY(solve(s, dgb_block_in(&t, rows, rows), spare_for(s, rows, cols)));
        DGB_TRY(copy(s, FROM_SPARE, &t, cols));
    }
    return DAGBLAS_SUCCESS;
}

/* Y = L^-1, and then Y^H Y. */
static dagblas_status invert_by_cholesky(sequence *s)
{
    const dgb_view *y = &s->op->a;
    DGB_TRY(invert_triangle(s, *y));
    dgb_view product = *y;
    product.structure = DGB_HERMITIAN;
    for (int64_t nth = 0; nth < panel_count(s, s->order); nth++) {
        const dgb_range cols = nth_panel(s, s->order, nth, false), rows = rows_in(s, y, cols);
        DGB_TRY(set_spare(s, cols, cols, DGB_ZERO));
        DGB_TRY(copy(s, TO_SPARE, y, cols));
        DGB_TRY(
            run(s, dgb_triangular_step(s->op, DGB_TRMM, dgb_adjoint(dgb_block_in(y, rows, rows)),
                                       spare_for(s, rows, cols))));
        DGB_TRY(copy(s, FROM_SPARE, &product, cols));
    }
    return DAGBLAS_SUCCESS;
}

/* Those columns of X L = U^-1, where the columns to their right hold X already. */
static dagblas_status divide_by_lower(const sequence *s, const dgb_view *upper, dgb_range cols)
{
    const dgb_view *a = &s->op->a;
    const dgb_range all = {0, s->order}, rest = {cols.end, s->order};
    const dgb_view spare = spare_for(s, all, cols);
    DGB_TRY(set_spare(s, all, cols, DGB_ZERO));
    DGB_TRY(copy(s, TO_SPARE, upper, cols));
    if (rest.first < rest.end)
        DGB_TRY(run(s, dgb_subtraction_step(s->op, dgb_block_in(a, all, rest),
                                            dgb_block_in(a, rest, cols), spare)));
    const dgb_view lower = dgb_triangle_of(dgb_block_in(a, cols, cols), DGB_LOWER, true);
    DGB_TRY(solve(s, dgb_view_transposed(lower), dgb_view_transposed(spare)));
    return copy(s, FROM_SPARE, a, cols);
}

static dagblas_status invert_by_lu(sequence *s)
{
    const dgb_view upper = dgb_triangle_of(s->op->a, DGB_UPPER, false);
    DGB_TRY(invert_triangle(s, upper));
    for (int64_t nth = 0; nth < panel_count(s, s->order); nth++)
        DGB_TRY(divide_by_lower(s, &upper, nth_panel(s, s->order, nth, true)));

    /* The swaps of A's rows are undone on the inverse's columns. */
    const dgb_view transposed = dgb_view_transposed(s->op->a);
    for (int64_t nth = 0; nth < panel_count(s, s->order); nth++) {
        const dgb_range cols = nth_panel(s, s->order, nth, false);
        DGB_TRY(copy(s, TO_SPARE, &transposed, cols));
        DGB_TRY(swap_rows(s, spare_for(s, (dgb_range){0, s->order}, cols), true));
        DGB_TRY(copy(s, FROM_SPARE, &transposed, cols));
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_run_sequence(dgb_executor *on, const dgb_op *op)
{
    dgb_op whole = *op;
    DGB_TRY(dgb_provide_info(on, &whole));
    sequence s = {on, &whole, op->a.rows, .info = whole.operand[dgb_op_info(op)]};
    switch (op->code) {
    case DGB_POTRS:
        return solve_by_cholesky(&s, op->c);
    case DGB_GETRS:
        return solve_by_lu(&s, op->c);
    case DGB_TRTRI:
        return invert_triangle(&s, op->a);
    case DGB_POTRI:
        return invert_by_cholesky(&s);
    case DGB_GETRI:
        return invert_by_lu(&s);
    default:
        return factor_and_solve(&s);
    }
}
