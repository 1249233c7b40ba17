#include "mpi/tiler.h"

#include "mpi/lifetime.h"
#include "runtime/algorithms/algorithms.h"

/* A step this deep runs at the full rate of the CPU's GEMM. */
enum { STEP_DEPTH = 512, DEEPEST_STEP = 2048, SOLVED_ROWS_PER_RANK = 256 };

typedef struct rank_tiler {
    dgb_tiler methods;
    dgb_rank_plan *plan;
    const dgb_op *op; /* that the loop is cutting */
    int64_t depth;    /* of a step; 0 inside a diagonal tile */
    /* Inside a diagonal tile of a product: the whole tile, and this rank's inputs for it. */
    const dgb_op *diagonal, *supplied;
} rank_tiler;

static const dgb_view *output_of(const dgb_op *op)
{
    return &op->operand[dgb_op_output(op)];
}

/* ---- Where to cut ---- */

typedef struct axis {
    int64_t start, extent, block;
    int owners;
} axis;

static axis axis_of(const dgb_view *view, bool of_columns)
{
    const dagblas_mpi_matrix *matrix = dgb_matrix_of(view);
    const int64_t start = dgb_global_start(view, of_columns);
    return of_columns ? (axis){start, view->cols, matrix->block_cols, matrix->grid.cols}
                      : (axis){start, view->rows, matrix->block_rows, matrix->grid.rows};
}

/* The outer loop cuts only its steps: the rank's own tiler cuts the rest to suit its workers. */
static dgb_edges edges_of_steps(dgb_tiler *self, const dgb_view *view, bool of_stored_columns)
{
    const rank_tiler *tiler = (rank_tiler *)self;
    const bool is_height = of_stored_columns == view->transposed;
    const bool solves = tiler->op->code == DGB_TRSM;
    if (solves ? view != &tiler->op->b || !is_height : view != &tiler->op->a || is_height)
        return (dgb_edges){0};
    const axis along = axis_of(view, of_stored_columns);
    const int64_t depth = tiler->depth;
    const int64_t period = along.block < depth ? depth - depth % along.block : depth;
    return (dgb_edges){.period = period, .phase = along.start % period};
}

/* Halves a triangle at the edge of one of the output's blocks. */
static dgb_edges edges_of_halves(dgb_tiler *self, const dgb_view *view, bool of_stored_columns)
{
    const bool is_height = of_stored_columns == view->transposed;
    if (view != output_of(((rank_tiler *)self)->op) ||
        (view->structure == DGB_GENERAL && !is_height))
        return (dgb_edges){0};
    const axis along = axis_of(view, of_stored_columns);
    if (along.owners == 1)
        return (dgb_edges){0};
    return (dgb_edges){.period = along.block * dgb_ceil_div(along.extent, 2 * along.block),
                       .phase = along.start % along.block};
}

static int64_t uncut(dgb_tiler *self, int64_t extent, dagblas_type type)
{
    (void)self;
    (void)type;
    return extent;
}

static dagblas_status begin_loop(dgb_tiler *self, const dgb_op *op, const dgb_loop_shape *shape)
{
    (void)self;
    (void)op;
    (void)shape;
    return DAGBLAS_SUCCESS;
}

static bool crosses_owners(const dgb_view *view, bool of_columns)
{
    const axis along = axis_of(view, of_columns);
    return along.owners > 1 && along.start % along.block + along.extent > along.block;
}

static dagblas_status halve(const rank_tiler *outer, const dgb_op *op)
{
    rank_tiler inner = *outer;
    inner.methods.edges_of = edges_of_halves;
    inner.op = op;
    inner.depth = 0;
    return dgb_tile_operation(&inner.methods, op);
}

/* ---- This rank's part of an operation ---- */

/* What the owner of a share of the output reads of an input. */
static dgb_share share_of_input(const dgb_op *op, const dgb_view *input, dgb_share of_output)
{
    const dgb_share seen = dgb_share_through(output_of(op), of_output);
    const dgb_share wanted = input == &op->a ? (dgb_share){seen.rows, DGB_EVERY_INDEX}
                                             : (dgb_share){DGB_EVERY_INDEX, seen.cols};
    return dgb_share_through(input, wanted);
}

/* Brings each owner of the output its inputs. *local is the operation that is left to this rank. */
static dagblas_status supply_inputs(dgb_rank_plan *plan, const dgb_op *op, dgb_op *local)
{
    const dgb_view *output = output_of(op);
    *local = *op;
    local->operand[dgb_op_output(op)] = dgb_local_view(output, dgb_ranks.mine);
    for (int rank = 0; rank < dgb_ranks_of(output); rank++) {
        const dgb_share share = dgb_share_of(output, rank);
        const dgb_view part = dgb_packed_view(output, share);
        for (int i = 0; i < DGB_OPERANDS && dgb_has_elements(&part); i++) {
            const dgb_view *input = &op->operand[i];
            if (input->use == DGB_READ)
                DGB_TRY(dgb_rank_plan_supply(plan, input, share_of_input(op, input, share), rank,
                                             rank == dgb_ranks.mine ? &local->operand[i]
                                                                    : &(dgb_view){0}));
        }
    }
    return DAGBLAS_SUCCESS;
}

/* A block of a diagonal tile takes its inputs from those of the whole tile. */
static dgb_op part_of_diagonal(const rank_tiler *tiler, const dgb_op *op)
{
    const dgb_view *whole = &tiler->diagonal->c;
    const dgb_share share = dgb_share_of(whole, dgb_ranks.mine);
    const int64_t row = dgb_global_start(&op->c, false) - dgb_global_start(whole, false);
    const int64_t col = dgb_global_start(&op->c, true) - dgb_global_start(whole, true);
    dgb_op local = *op;
    local.c = dgb_local_view(&op->c, dgb_ranks.mine);
    if (op->code == DGB_GEMM) {
        const int64_t depth = dgb_view_width(&op->a);
        local.a = dgb_view_block(&tiler->supplied->a, dgb_stripes_below(share.rows, row), 0,
                                 local.c.rows, depth);
        local.b = dgb_view_block(&tiler->supplied->b, 0, dgb_stripes_below(share.cols, col), depth,
                                 local.c.cols);
    }
    return local;
}

static dagblas_status submit(dgb_tiler *self, const dgb_op *op, int64_t count, dgb_position at)
{
    (void)count;
    const rank_tiler *tiler = (rank_tiler *)self;
    const bool is_outer = tiler->depth > 0;
    if (is_outer)
        dgb_rank_plan_step(tiler->plan, at.step);
    if (op->code == DGB_TRSM && crosses_owners(&op->b, op->b.transposed))
        return halve(tiler, op);

    dgb_op local;
    if (tiler->diagonal)
        local = part_of_diagonal(tiler, op);
    else
        DGB_TRY(supply_inputs(tiler->plan, op, &local));
    if (!dgb_has_elements(output_of(&local)))
        return DAGBLAS_SUCCESS;

    if (op->c.structure != DGB_GENERAL &&
        (crosses_owners(&op->c, false) || crosses_owners(&op->c, true))) {
        rank_tiler inside = *tiler;
        inside.diagonal = op;
        inside.supplied = &local;
        return halve(&inside, op);
    }
    /* Every rank's next step waits for a solve's diagonal tile. */
    const bool is_urgent = op->code == DGB_TRSM || (!is_outer && !tiler->diagonal);
    return dgb_rank_plan_compute(tiler->plan, &local, is_urgent);
}

/* A solve's tiles are shared by the ranks in both directions, so they grow with the grid. */
static int64_t automatic_depth(const dgb_op *op)
{
    const dagblas_mpi_grid grid = dgb_matrix_of(output_of(op))->grid;
    const int64_t rows = op->code == DGB_TRSM ? dgb_max(grid.rows, grid.cols) : 1;
    return dgb_min(dgb_max(rows * SOLVED_ROWS_PER_RANK, STEP_DEPTH), DEEPEST_STEP);
}

dagblas_status dgb_rank_plan_operation(dgb_rank_plan *plan, const dgb_op *op, int64_t tile)
{
    if (op->code == DGB_NOTHING)
        return DAGBLAS_SUCCESS;
    rank_tiler tiler = {.methods = {.edges_of = edges_of_steps,
                                    .tile_edge = uncut,
                                    .begin_loop = begin_loop,
                                    .submit = submit},
                        .plan = plan,
                        .op = op,
                        .depth = tile > 0 ? dgb_min(tile, INT32_MAX) : automatic_depth(op)};
    return dgb_tile_operation(&tiler.methods, op);
}
