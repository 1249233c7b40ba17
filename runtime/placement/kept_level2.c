#include "runtime/placement/kept_level2.h"

#include <stdlib.h>

#include "runtime/algorithms/cuts.h"
#include "runtime/graph/call.h"
#include "runtime/memory/capacity.h"
#include "runtime/memory/keep.h"
#include "runtime/placement/add_task.h"
#include "runtime/placement/kept_vectors.h"

typedef struct matrix_loop {
    dgb_local_tiler *tiler;
    const dgb_op *op;
    int devices;
    dgb_tiling tiling;
    /* What the tasks take for each slice of b and of c: the slice itself, or a copy. */
    dgb_view *b, *c;
} matrix_loop;

static bool updates_matrix(const dgb_op *op)
{
    return op->code == DGB_RANK1 || op->code == DGB_RANK2;
}

static bool is_triangular(const dgb_op *op)
{
    return op->code == DGB_TRMV || op->code == DGB_TRSV;
}

static bool spans_tiles(dgb_edges edges, int64_t extent)
{
    return edges.period > 0 && edges.phase + (extent - 1) * dgb_max(edges.step, 1) >= edges.period;
}

bool dgb_is_kept_level2(dgb_local_tiler *tiler, const dgb_op *op)
{
    if ((op->code != DGB_MATVEC && !is_triangular(op) && !updates_matrix(op)) ||
        op->a.storage != DGB_FULL)
        return false;
    const dgb_worker_set workers = tiler->call->options.workers;
    const int devices = dgb_device_count(workers);
    const dgb_view *a = &op->a;
    /* Two updates would round half twice. And one device walks a general matrix in one task. */
    const bool is_half = op->type == DAGBLAS_HALF;
    if (devices == 0 || (is_half && op->code == DGB_RANK2) ||
        (devices == 1 && op->code == DGB_MATVEC && a->structure == DGB_GENERAL && !is_half &&
         dgb_find_in_keeps(a).keep))
        return false;
    /* The CPU reads a matrix that does not fit sooner than the link carries it. */
    const int64_t bytes = a->rows * a->cols * dgb_size_of(a->type) / (a->part == DGB_WHOLE ? 1 : 2);
    return (spans_tiles(tiler->methods.edges_of(&tiler->methods, a, false), a->rows) ||
            spans_tiles(tiler->methods.edges_of(&tiler->methods, a, true), a->cols)) &&
           bytes / devices <= dgb_smallest_memory(workers);
}

/* ---- Slices of the vectors ---- */

static dgb_view slice_of(const dgb_view *vector, const dgb_cuts *cuts, int64_t i)
{
    return dgb_vector_block(vector, cuts->at[i], cuts->at[i + 1] - cuts->at[i]);
}

static dgb_view with_use(dgb_view view, dgb_use use)
{
    view.use = use;
    return view;
}

/* Otherwise its kept tile would go from device to device: for each slice that is written, or with
 * much else that is not needed. */
static bool needs_copy(const matrix_loop *loop, const dgb_view *vector)
{
    const dgb_keep *keep = loop->devices > 1 ? dgb_keep_overlapping(vector) : NULL;
    const dgb_rect rect = dgb_rect_of_host_view(vector);
    return keep && (dgb_writes(vector->use) || keep->footprint.bytes > 2 * dgb_rect_bytes(&rect));
}

/* It is work on kept data even if both its vectors are temporary, and so stays off the CPU. */
static dagblas_status submit_on_slices(const matrix_loop *loop, const dgb_op *op)
{
    const dgb_keep *of_a = dgb_keep_overlapping(&op->a), *of_b = dgb_keep_overlapping(&op->b);
    if ((of_a && dgb_keep_is_cut(of_a)) || (of_b && dgb_keep_is_cut(of_b)))
        return dgb_submit_on_kept_vectors(loop->tiler, op);
    const bool follows_a = of_a || (!of_b && op->a.is_temporary);
    return dgb_submit_anchored(
        loop->tiler, op, 1, NULL,
        (dgb_anchors){.operands = follows_a ? 1U : 2U, .peers = follows_a ? 2U : 1U});
}

/* to = from + beta to, as the elements are stored. */
static dagblas_status transfer(const matrix_loop *loop, dgb_view from, dgb_scalar beta, dgb_view to)
{
    const bool adds = !dgb_is_zero(beta);
    dgb_op op = {.code = adds ? DGB_AXPBY : DGB_COPY,
                 .type = to.type,
                 .alpha = DGB_ONE,
                 .beta = beta,
                 .a = with_use(from, DGB_READ),
                 .b = with_use(to, adds ? DGB_READ_WRITE : DGB_WRITE),
                 .n = to.rows * to.cols};
    op.a.conjugated = op.b.conjugated = false;
    return submit_on_slices(loop, &op);
}

/* The copies of a product's output start empty: its old value joins the sums at the end. */
static dagblas_status open_slices(const matrix_loop *loop, const dgb_view *vector,
                                  const dgb_cuts *cuts, dgb_view *slices)
{
    dgb_tiler *tiler = &loop->tiler->methods;
    const bool is_copied = needs_copy(loop, vector);
    for (int64_t i = 0; i < cuts->count; i++) {
        const dgb_view slice = slices[i] = slice_of(vector, cuts, i);
        if (!is_copied)
            continue;
        slices[i] = tiler->temporary(tiler, slice.type, slice.rows * slice.cols, 1);
        slices[i].name = slice.name;
        slices[i].conjugated = slice.conjugated;
        if (!slices[i].base)
            return DGB_FAIL_NO_MEMORY();
        if (!dgb_writes(vector->use) || is_triangular(loop->op))
            DGB_TRY(transfer(loop, slice, DGB_ZERO, slices[i]));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status close_slices(const matrix_loop *loop, const dgb_view *vector,
                                   const dgb_view *slices, dgb_scalar beta)
{
    const dgb_cuts *cuts = &loop->tiling.rows;
    for (int64_t i = 0; i < cuts->count && slices[i].is_temporary; i++)
        DGB_TRY(transfer(loop, slices[i], beta, slice_of(vector, cuts, i)));
    return DAGBLAS_SUCCESS;
}

/* ---- Half is summed in float, and rounded once ---- */

static dagblas_status convert(const matrix_loop *loop, dgb_view from, dgb_view to)
{
    const dgb_op op = {.code = DGB_CONVERT,
                       .type = DAGBLAS_FLOAT,
                       .a = with_use(from, DGB_READ),
                       .b = with_use(to, DGB_WRITE)};
    return submit_on_slices(loop, &op);
}

/* A conversion goes by stored elements, so the sum has the shape and direction of its slice. */
static dagblas_status open_wide_sum(const matrix_loop *loop, dgb_view slice, bool has_value,
                                    dgb_view *sum)
{
    dgb_tiler *tiler = &loop->tiler->methods;
    *sum = tiler->temporary(tiler, DAGBLAS_FLOAT, slice.rows, slice.cols);
    sum->name = slice.name;
    sum->reversed = slice.reversed;
    if (!sum->base)
        return DGB_FAIL_NO_MEMORY();
    return has_value ? convert(loop, slice, *sum) : DAGBLAS_SUCCESS;
}

/* ---- Tasks ---- */

static dgb_view block_of(const matrix_loop *loop, int64_t i, int64_t j)
{
    return dgb_tile_of(&loop->op->a, &loop->tiling.rows, i, &loop->tiling.cols, j);
}

static dagblas_status submit_block(const matrix_loop *loop, dgb_op op, int64_t i, int64_t j)
{
    op.type = loop->op->type;
    op.a = block_of(loop, i, j);
    op.m = op.a.rows;
    op.n = op.a.cols;
    return dgb_submit_anchored(loop->tiler, &op, 1, NULL, (dgb_anchors){.operands = 1});
}

/* sum = alpha A(i, j) b(j) + beta sum, over the columns first .. end - 1. The sum visits each berth
 * once, and neighbouring rows begin at different berths. */
static dagblas_status add_row(const matrix_loop *loop, int64_t i, int64_t first, int64_t end,
                              dgb_op term)
{
    for (int turn = 0; turn < loop->devices; turn++)
        for (int64_t j = first; j < end; j++) {
            const dgb_view block = block_of(loop, i, j);
            if (dgb_max(dgb_berth_of(&block, loop->devices), 0) != (i + turn) % loop->devices)
                continue;
            term.code = DGB_MATVEC;
            term.b = with_use(loop->b[j], DGB_READ);
            dgb_op_set_beta(&term, term.beta);
            DGB_TRY(submit_block(loop, term, i, j));
            term.beta = DGB_ONE;
        }
    return DAGBLAS_SUCCESS;
}

static dagblas_status multiply(const matrix_loop *loop)
{
    const dgb_op *op = loop->op;
    const dgb_tiling *t = &loop->tiling;
    DGB_TRY(open_slices(loop, &op->b, &t->cols, loop->b));
    DGB_TRY(open_slices(loop, &op->c, &t->rows, loop->c));
    for (int64_t i = 0; i < t->rows.count; i++)
        DGB_TRY(add_row(loop, i, 0, t->cols.count,
                        (dgb_op){.alpha = op->alpha,
                                 .beta = loop->c[i].is_temporary ? DGB_ZERO : op->beta,
                                 .c = loop->c[i]}));
    return close_slices(loop, &op->c, loop->c, op->beta);
}

/* It serves a triangle too, whose output is its input: no slice is stored before all are summed. */
static dagblas_status multiply_half(const matrix_loop *loop)
{
    const dgb_op *op = loop->op;
    const dgb_tiling *t = &loop->tiling;
    const bool is_in_place = op->code == DGB_TRMV;
    const dgb_view x = with_use(op->b, DGB_READ), *y = is_in_place ? &op->b : &op->c;
    const dgb_part part = is_in_place ? dgb_view_part(&op->a) : DGB_WHOLE;
    dgb_op term = {.alpha = is_in_place ? DGB_ONE : op->alpha,
                   .beta = is_in_place ? DGB_ZERO : op->beta};
    DGB_TRY(open_slices(loop, &x, &t->cols, loop->b));
    for (int64_t i = 0; i < t->rows.count; i++) {
        DGB_TRY(
            open_wide_sum(loop, slice_of(y, &t->rows, i), !dgb_is_zero(term.beta), &loop->c[i]));
        term.c = loop->c[i];
        DGB_TRY(add_row(loop, i, part == DGB_UPPER ? i : 0,
                        part == DGB_LOWER ? i + 1 : t->cols.count, term));
    }
    for (int64_t i = 0; i < t->rows.count; i++)
        DGB_TRY(convert(loop, loop->c[i], slice_of(y, &t->rows, i)));
    return DAGBLAS_SUCCESS;
}

/* Adds to slice i of b the terms of its row that lie off the diagonal. */
static dagblas_status add_rest_of_row(const matrix_loop *loop, int64_t i, dgb_scalar alpha)
{
    const bool is_lower = dgb_view_part(&loop->op->a) == DGB_LOWER;
    const int64_t first = is_lower ? 0 : i + 1, end = is_lower ? i : loop->tiling.rows.count;
    dgb_op term = {.alpha = alpha, .beta = DGB_ONE, .c = loop->b[i]};
    if (loop->op->type != DAGBLAS_HALF || first == end)
        return add_row(loop, i, first, end, term);
    DGB_TRY(open_wide_sum(loop, loop->b[i], true, &term.c));
    DGB_TRY(add_row(loop, i, first, end, term));
    return convert(loop, term.c, loop->b[i]);
}

/* A solve takes the rows from the triangle's tip, which it has solved. A product takes them from
 * its base, and so reads only slices that it has not changed. */
static dagblas_status sweep_triangle(const matrix_loop *loop)
{
    const dgb_op *op = loop->op;
    const bool solves = op->code == DGB_TRSV, is_lower = dgb_view_part(&op->a) == DGB_LOWER;
    const int64_t count = loop->tiling.rows.count;
    DGB_TRY(open_slices(loop, &op->b, &loop->tiling.rows, loop->b));
    for (int64_t nth = 0; nth < count; nth++) {
        const int64_t i = solves == is_lower ? nth : count - 1 - nth;
        const dgb_op diagonal = {
            .code = op->code, .alpha = op->alpha, .b = with_use(loop->b[i], DGB_READ_WRITE)};
        if (!solves)
            DGB_TRY(submit_block(loop, diagonal, i, i));
        DGB_TRY(add_rest_of_row(loop, i, solves ? DGB_MINUS_ONE : DGB_ONE));
        if (solves)
            DGB_TRY(submit_block(loop, diagonal, i, i));
    }
    return close_slices(loop, &op->b, loop->b, DGB_ZERO);
}

/* Off the diagonal, the mirror image of a rank-2 update is a second update. */
static dagblas_status update_block(const matrix_loop *loop, int64_t i, int64_t j)
{
    const dgb_op *op = loop->op;
    dgb_op update = {.code = i == j ? op->code : DGB_RANK1,
                     .alpha = op->alpha,
                     .b = with_use(loop->b[i], DGB_READ),
                     .c = with_use(loop->c[j], DGB_READ)};
    DGB_TRY(submit_block(loop, update, i, j));
    if (update.code == op->code)
        return DAGBLAS_SUCCESS;
    update.b = with_use(loop->c[i], DGB_READ);
    update.c = with_use(loop->b[j], DGB_READ);
    if (op->a.structure == DGB_HERMITIAN) {
        update.alpha = dgb_conjugate(op->alpha);
        update.b.conjugated = !update.b.conjugated;
        update.c.conjugated = !update.c.conjugated;
    }
    return submit_block(loop, update, i, j);
}

static dagblas_status update(const matrix_loop *loop)
{
    const dgb_tiling *t = &loop->tiling;
    DGB_TRY(open_slices(loop, &loop->op->b, &t->rows, loop->b));
    DGB_TRY(open_slices(loop, &loop->op->c, &t->cols, loop->c));
    for (int64_t j = 0; j < t->cols.count; j++)
        for (int64_t i = 0; i < t->rows.count; i++)
            if (dgb_part_has_tile(dgb_view_part(&loop->op->a), i, j))
                DGB_TRY(update_block(loop, i, j));
    return DAGBLAS_SUCCESS;
}

static dagblas_status sweep(matrix_loop *loop)
{
    const int64_t slices = dgb_max(loop->tiling.rows.count, loop->tiling.cols.count);
    loop->b = calloc((size_t)(2 * slices), sizeof *loop->b);
    if (!loop->b)
        return DGB_FAIL_NO_MEMORY();
    loop->c = loop->b + slices;
    if (updates_matrix(loop->op))
        return update(loop);
    if (loop->op->type == DAGBLAS_HALF && loop->op->code != DGB_TRSV)
        return multiply_half(loop);
    return is_triangular(loop->op) ? sweep_triangle(loop) : multiply(loop);
}

dagblas_status dgb_submit_kept_level2(dgb_local_tiler *tiler, const dgb_op *op)
{
    dgb_dimension rows = {.height_of = {&op->a}}, cols = {.width_of = {&op->a}};
    if (op->a.structure != DGB_GENERAL)
        rows = cols = (dgb_dimension){{&op->a}, {&op->a}, false};
    matrix_loop loop = {
        .tiler = tiler, .op = op, .devices = dgb_device_count(tiler->call->options.workers)};
    dagblas_status status =
        dgb_cut(&tiler->methods, op, &rows, &cols, &(dgb_dimension){0}, &loop.tiling);
    if (status == DAGBLAS_SUCCESS)
        status = sweep(&loop);
    free(loop.b);
    dgb_tiling_free(&loop.tiling);
    return status;
}
