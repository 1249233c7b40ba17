#include "mpi/tiler.h"

#include <stdlib.h>

#include "mpi/parts.h"
#include "runtime/algorithms/algorithms.h"

enum {
    CPU_DEPTH = 512, /* runs at the full rate of the CPU's GEMM */
    GPU_DEPTH = 2048,
    SHALLOWEST = 256,
    STEPS_IN_SOLVE = 16,   /* on GPUs, where fewer leave too little to overlap */
    PANELS_IN_MEMORY = 24, /* three steps' inputs, packed and put together, fill a quarter */
    FIRST_STEP_PARTS = 4,
    LONG_SIDES = 4,            /* an inner dimension this many times the others is long */
    PARTIAL_ELEMENTS = 1 << 23 /* of a rank's inputs, in a step of such a product */
};

typedef struct rank_tiler {
    dgb_tiler methods;
    dgb_rank_plan *plan;
    const dgb_op *op; /* that the loop is cutting */
    int64_t depth;
    bool begins_shallow; /* so the loop's steps are FIRST_STEP_PARTS to one of ours */
    dgb_holding *sums;   /* if the inner dimension is shared out */
    int64_t step;
    dgb_op joined; /* the operations that are not planned yet */
} rank_tiler;

static const dgb_view *output_of(const dgb_op *op)
{
    return &op->operand[dgb_op_output(op)];
}

static bool is_triangular(const dgb_op *op)
{
    return op->code == DGB_TRSM || op->code == DGB_TRMM;
}

static bool is_plain_product(const dgb_op *op)
{
    return op->code == DGB_GEMM || op->code == DGB_RANK2K;
}

/* ---- How deep to cut ---- */

/* How many ranks share the inner dimension of a product; 1 unless it is long, and a rank's partial
 * result is small beside its inputs. */
static int64_t sharers_of_sum(const dgb_op *op)
{
    if (!is_plain_product(op))
        return 1;
    const int64_t m = op->c.rows, n = op->c.cols, k = dgb_view_width(&op->a);
    const dgb_view *larger = m >= n ? &op->a : &op->b;
    const int64_t ranks = dgb_owners_along(larger, false) * dgb_owners_along(larger, true);
    const bool pays = k >= LONG_SIDES * dgb_max(m, n) &&
                      2.0 * (double)ranks * (double)(m * n) <= (double)k * (double)(m + n);
    return pays ? ranks : 1;
}

int64_t dgb_step_depth(const dgb_team *team, const dgb_op *op, int64_t tile)
{
    const dgb_view *output = output_of(op);
    const dagblas_mpi_grid grid = dgb_matrix_of(output)->grid;
    const int64_t sharers = sharers_of_sum(op);
    if (tile > 0)
        return dgb_min(tile, INT32_MAX) * sharers;
    if (sharers > 1)
        return dgb_max(PARTIAL_ELEMENTS / (output->rows + output->cols), CPU_DEPTH) * sharers;
    const bool solves = is_triangular(op) || op->code == DGB_POTRF;
    /* A solve's tiles are shared by the ranks in both directions, so they grow with the grid. */
    const int64_t for_grid = solves ? dgb_max(grid.rows, grid.cols) * SHALLOWEST : 0;
    const int64_t for_gpus = !team->gpu_bytes ? 0
                             : solves         ? op->a.rows / STEPS_IN_SOLVE
                                              : GPU_DEPTH;
    const int64_t wanted = dgb_min(dgb_max(dgb_max(for_grid, for_gpus), CPU_DEPTH), GPU_DEPTH);
    const int64_t line_bytes =
        (dgb_ceil_div(output->rows, grid.rows) + dgb_ceil_div(output->cols, grid.cols)) *
        dgb_size_of(op->type);
    const int64_t fitting =
        team->gpu_bytes ? team->gpu_bytes / PANELS_IN_MEMORY / line_bytes : wanted;
    return dgb_max(dgb_min(wanted, fitting) / SHALLOWEST, 1) * SHALLOWEST;
}

static dgb_edges edges_of_steps(dgb_tiler *self, const dgb_view *view, bool of_stored_columns)
{
    const rank_tiler *tiler = (rank_tiler *)self;
    const bool is_height = of_stored_columns == view->transposed;
    if (is_triangular(tiler->op) ? view != &tiler->op->b || !is_height
                                 : view != &tiler->op->a || is_height)
        return (dgb_edges){0};
    const dgb_axis along = dgb_axis_of(view, of_stored_columns);
    const int64_t depth = tiler->depth / (tiler->begins_shallow ? FIRST_STEP_PARTS : 1);
    const int64_t period = along.block < depth ? depth - depth % along.block : depth;
    return (dgb_edges){.period = period, .phase = along.start % period};
}

static int64_t uncut(dgb_tiler *self, int64_t extent, dagblas_type type)
{
    (void)self;
    (void)type;
    return extent;
}

static dagblas_status begin_loop(dgb_tiler *self, const dgb_op *op, const dgb_loop_shape *shape)
{
    (void)op;
    ((rank_tiler *)self)->begins_shallow &= !shape->is_coarsened;
    return DAGBLAS_SUCCESS;
}

/* ---- Joining ---- */

/* Widens a view to the smallest block that also has the other. */
static void join(dgb_view *view, const dgb_view *other)
{
    const int64_t row[] = {dgb_global_start(view, false), dgb_global_start(other, false)};
    const int64_t col[] = {dgb_global_start(view, true), dgb_global_start(other, true)};
    const int64_t top = dgb_min(row[0], row[1]), left = dgb_min(col[0], col[1]);
    view->rows = dgb_max(row[0] + view->rows, row[1] + other->rows) - top;
    view->cols = dgb_max(col[0] + view->cols, col[1] + other->cols) - left;
    view->offset = top + left * view->ld;
}

static dagblas_status plan_joined(rank_tiler *tiler)
{
    const dgb_op op = tiler->joined;
    tiler->joined.code = DGB_NOTHING;
    if (op.code == DGB_NOTHING)
        return DAGBLAS_SUCCESS;
    if (op.code == DGB_POTRF)
        return dgb_rank_cholesky(tiler->plan, &op);
    if (is_triangular(&op))
        return dgb_rank_triangular(tiler->plan, &op);
    if (tiler->sums)
        return dgb_rank_partial_product(tiler->plan, &op, tiler->sums);
    dgb_stepping stepping = {tiler->depth, DGB_UNHURRIED};
    if (tiler->op->code == DGB_TRSM || tiler->op->code == DGB_POTRF)
        stepping.way = dgb_view_part(&tiler->op->a) == DGB_LOWER ? DGB_FORWARD : DGB_BACKWARD;
    return dgb_rank_product(tiler->plan, &op, stepping);
}

/* Steps of 1, 1, 2, 4, 4, 4 ... parts: a GPU starts soon, and each step hides the next's journey.
 */
static int64_t step_after_shallow_start(int64_t part)
{
    return part < FIRST_STEP_PARTS ? dgb_min(part, 2) : 2 + part / FIRST_STEP_PARTS;
}

static dagblas_status submit(dgb_tiler *self, const dgb_op *op, int64_t count, dgb_position at)
{
    (void)count;
    rank_tiler *tiler = (rank_tiler *)self;
    const int64_t step = tiler->begins_shallow ? step_after_shallow_start(at.step) : at.step;
    if (step == tiler->step && op->code == tiler->joined.code) {
        for (int i = 0; i < DGB_OPERANDS; i++)
            if (op->operand[i].use != DGB_UNUSED)
                join(&tiler->joined.operand[i], &op->operand[i]);
        return DAGBLAS_SUCCESS;
    }
    DGB_TRY(plan_joined(tiler));
    /* The shallow steps share a buffer, or few bytes would be on their way when they end. */
    if (step != tiler->step && !(tiler->begins_shallow && at.step < FIRST_STEP_PARTS))
        DGB_TRY(dgb_end_step(tiler->plan, false));
    tiler->step = step;
    tiler->joined = *op;
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_loop(rank_tiler *tiler)
{
    const dgb_op *op = tiler->op;
    DGB_TRY(dgb_tile_operation(&tiler->methods, op));
    DGB_TRY(plan_joined(tiler));
    if (tiler->sums)
        DGB_TRY(dgb_holding_store(tiler->plan, tiler->sums, dgb_blend_into(&op->c, op->beta)));
    return dgb_end_step(tiler->plan, false);
}

dagblas_status dgb_rank_loop(dgb_rank_plan *plan, const dgb_op *op, int64_t tile)
{
    rank_tiler tiler = {.methods = {.edges_of = edges_of_steps,
                                    .tile_edge = uncut,
                                    .begin_loop = begin_loop,
                                    .submit = submit},
                        .plan = plan,
                        .op = op,
                        .depth = dgb_step_depth(plan->team, op, tile),
                        .begins_shallow =
                            tile == 0 && plan->team->gpu_bytes && is_plain_product(op)};
    if (sharers_of_sum(op) > 1)
        DGB_TRY(dgb_holding_create(plan, &op->c, &tiler.sums));
    const dagblas_status status = run_loop(&tiler);
    free(tiler.sums);
    return status;
}
