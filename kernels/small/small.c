/* Divides a batch among the work-groups of piece.cl. */
#include "kernels/small/small.h"

#include <stdio.h>
#include <stdlib.h>

#include "kernels/core/launch.h"

enum { A, B, C, OPERANDS };
enum { RECIPROCAL_BITS = 21, LONGEST_EDGE = 1024 }; /* with which piece.cl's quotients are exact */

/* Beyond these sizes the other kernels are always quicker. */
enum { LARGEST_TRIANGLE = 32, LONGEST_ROW = 64, LARGEST_PRODUCT = 16 };

/* With so many right sides, one triangle is like a batch. */
enum { MANY_COLUMNS = 8192 };

/* These three are as in piece.cl. */
typedef struct divisor {
    cl_long value, reciprocal;
} divisor;

typedef struct operand_layout {
    cl_long offset, ld, stride;
    divisor rows, cols;
    cl_long pitch, is_transposed, is_conjugated;
} operand_layout;

typedef struct division {
    operand_layout operand[OPERANDS];
    cl_long m, n, k, problems;
    cl_long piece_m, piece_n, piece_problems, pieces_down, pieces_across;
    divisor tiles_down, tiles_across;
    cl_long solves, is_upper, has_unit_diagonal;
} division;

/* A program. An operand of no passes is not used, and a triangle has no tiles. */
typedef struct method {
    const char *file;
    int items, passes[OPERANDS], tile_m, tile_n;
} method;

typedef struct plan {
    method method;
    dgb_view view[OPERANDS];
    division division;
} plan;

static bool is_triangular(const dgb_op *op)
{
    return op->code == DGB_TRSM || op->code == DGB_TRMM;
}

static method method_for(const dgb_op *op)
{
    const bool is_wide = op->type == DAGBLAS_COMPLEX_DOUBLE;
    const int passes = is_wide ? 4 : 8, items = 128;
    if (is_triangular(op))
        return (method){"small/triangular.cl", 64, {16, 0, 16}, 0, 0};
    if (op->code == DGB_MATVEC)
        return (method){"small/product.cl", items, {passes, 2, 2}, 2, 1};
    return (method){"small/product.cl", items, {passes, passes, passes}, 2, passes / 2};
}

/* A vector as a matrix of one column. */
static dgb_view as_column(const dgb_view *vector, int64_t length)
{
    dgb_view column = *vector;
    column.offset = dgb_vector_first(vector);
    column.ld = dgb_vector_step(vector);
    column.rows = 1;
    column.cols = length;
    column.transposed = true;
    return column;
}

static divisor divisor_of(int64_t value)
{
    return (divisor){value, dgb_ceil_div((int64_t)1 << RECIPROCAL_BITS, dgb_max(value, 1))};
}

/* An odd pitch spreads both the rows and the columns over the banks of local memory. */
static operand_layout layout_of(const dgb_view *view, int64_t height, int64_t width)
{
    const int64_t rows = view->transposed ? width : height;
    return (operand_layout){.offset = view->offset,
                            .ld = view->ld,
                            .stride = view->stride,
                            .rows = divisor_of(rows),
                            .cols = divisor_of(view->transposed ? height : width),
                            .pitch = rows | 1,
                            .is_transposed = view->transposed,
                            .is_conjugated = view->conjugated};
}

/* How many such pieces the passes, the local memory and the kernel's 32-bit offsets can take. */
static int64_t pieces_that_fit(const operand_layout *x, int64_t elements, int64_t room)
{
    const int64_t rows = x->rows.value, cols = x->cols.value, reach = INT32_MAX / 2;
    if (dgb_max(rows, cols) > LONGEST_EDGE || llabs(x->ld) > (reach - rows) / cols)
        return 0;
    return dgb_min(dgb_min(elements / (rows * cols), room / (x->pitch * cols)),
                   1 + reach / dgb_max(llabs(x->stride), 1));
}

/* As triangular.cl packs one. An odd count spreads the problems over the banks of local memory. */
static int64_t triangle_quads(int64_t order)
{
    const int64_t bands = dgb_ceil_div(order, 4);
    return (2 * bands * (bands + 1) + bands) | 1;
}

/* With this many quads, complex double just fits the 32 KiB of local memory that every device has.
 */
static int triangles_room(const plan *p)
{
    const int quads = p->method.passes[A] * p->method.items / 4;
    return p->view[A].type == DAGBLAS_COMPLEX_DOUBLE ? quads / 4 * 3 : quads / 8 * 7;
}

/* Lays out pieces of m x n. Returns how many of them a work-group can take, which may be 0. */
static int64_t lay_out(plan *p, int64_t m, int64_t n)
{
    const method *how = &p->method;
    division *d = &p->division;
    const int64_t heights[OPERANDS] = {m, d->k, m}, widths[OPERANDS] = {d->k, n, n};
    int64_t most = d->problems;
    for (int i = A; i < OPERANDS; i++) {
        d->operand[i] = layout_of(&p->view[i], heights[i], widths[i]);
        const int64_t room =
            (int64_t)how->passes[i == C && how->tile_m > 0 ? A : i] * how->items / 4 * 5;
        if (how->passes[i] > 0)
            most = dgb_min(
                most, pieces_that_fit(&d->operand[i], (int64_t)how->passes[i] * how->items, room));
    }
    d->piece_m = m;
    d->piece_n = n;
    d->tiles_down = divisor_of(dgb_ceil_div(m, dgb_max(how->tile_m, 1)));
    d->tiles_across = divisor_of(dgb_ceil_div(n, dgb_max(how->tile_n, 1)));
    if (how->tile_m == 0)
        return dgb_min(most, triangles_room(p) / triangle_quads(m));
    return dgb_min(most, how->items / (d->tiles_down.value * d->tiles_across.value));
}

static int64_t with_one_more_piece(int64_t extent, int64_t edge)
{
    enum { SECTOR = 8 }; /* elements, at whose multiples a long edge is cut */
    const int64_t shorter = dgb_min(dgb_ceil_div(extent, dgb_ceil_div(extent, edge) + 1), edge - 1);
    return shorter > 2 * (int64_t)SECTOR ? shorter - shorter % SECTOR : shorter;
}

/* Shortens the longer edge of a problem until it fits. A triangle cannot be cut. */
static bool divide_problems(plan *p)
{
    division *d = &p->division;
    const bool cuts_rows = p->method.tile_m > 0;
    int64_t m = dgb_min(d->m, LONGEST_EDGE), n = dgb_min(d->n, LONGEST_EDGE);
    while ((d->piece_problems = lay_out(p, m, n)) == 0) {
        if (cuts_rows && m > n)
            m = with_one_more_piece(d->m, m);
        else if (n > 1)
            n = with_one_more_piece(d->n, n);
        else
            return false;
    }
    d->pieces_down = dgb_ceil_div(d->m, m);
    d->pieces_across = dgb_ceil_div(d->n, n);
    if (d->pieces_down * d->pieces_across > 1)
        d->piece_problems = 1;
    return true;
}

static int64_t groups_of(const division *d)
{
    return dgb_ceil_div(d->problems, d->piece_problems) * d->pieces_down * d->pieces_across;
}

static bool is_strided(const dgb_op *op, const dgb_view *output)
{
    for (int i = A; i < OPERANDS; i++)
        if (op->operand[i].offsets || op->operand[i].pointers)
            return false;
    return !op->alphas && !op->betas && (op->batch == 0 || output->stride != 0);
}

static bool has_small_sizes(const dgb_op *op, const division *d)
{
    if (is_triangular(op))
        return d->m <= LARGEST_TRIANGLE;
    if (op->code == DGB_MATVEC)
        return d->k <= LONGEST_ROW;
    return d->k <= LARGEST_PRODUCT && dgb_min(d->m, d->n) <= LARGEST_PRODUCT;
}

static bool make_plan(const dgb_op *op, plan *p)
{
    const bool in_place = is_triangular(op);
    const bool is_product = op->code == DGB_GEMM || op->code == DGB_MATVEC;
    if (op->batch > 0 ? !in_place && !is_product
                      : !in_place || dgb_view_width(&op->b) < MANY_COLUMNS)
        return false;
    *p = (plan){method_for(op), {op->a, op->b, in_place ? op->b : op->c}, .division = {.k = 0}};
    if (op->a.storage != DGB_FULL || (!in_place && op->a.structure != DGB_GENERAL) ||
        p->view[C].structure != DGB_GENERAL || p->view[C].type != op->type ||
        op->a.type != op->type || !is_strided(op, &p->view[C]) || dgb_is_zero(op->alpha))
        return false;
    const int64_t m = dgb_view_height(&op->a), k = dgb_view_width(&op->a);
    if (op->code == DGB_MATVEC) {
        p->view[B] = as_column(&op->b, k);
        p->view[C] = as_column(&op->c, m);
    }
    p->division = (division){.m = m,
                             .n = dgb_view_width(&p->view[C]),
                             .k = k,
                             .problems = dgb_max(op->batch, 1),
                             .solves = op->code == DGB_TRSM,
                             .is_upper = dgb_view_part(&op->a) == DGB_UPPER,
                             .has_unit_diagonal = op->a.unit_diagonal};
    return has_small_sizes(op, &p->division) && divide_problems(p) &&
           groups_of(&p->division) <= INT32_MAX / p->method.items;
}

/* A work-item has a column, so few columns of a large triangle leave most of them idle. Many
 * columns are cut into pieces, each of which loads the triangle again. */
static int64_t largest_quick_triangle(dagblas_type type, int64_t columns)
{
    if (columns > LARGEST_TRIANGLE)
        return type == DAGBLAS_COMPLEX_DOUBLE || !dgb_types[type].is_complex ? 24 : 12;
    return columns > LARGEST_TRIANGLE / 2 ? LARGEST_TRIANGLE : 20;
}

/* On a CPU, the packed GEMM is quicker at every size. */
static bool is_quicker(const dgb_device *device, const dgb_op *op, const division *d)
{
    enum { LARGEST_MATRIX_BYTES = 2048 }; /* of a product with a vector */
    if (is_triangular(op))
        return d->m <= largest_quick_triangle(op->type, d->n);
    if (op->code == DGB_MATVEC)
        return d->m * d->k * dgb_size_of(op->type) <= LARGEST_MATRIX_BYTES;
    const int64_t most_terms = op->type == DAGBLAS_HALF             ? 1536
                               : op->type == DAGBLAS_COMPLEX_DOUBLE ? INT64_MAX
                                                                    : 4096;
    return device->is_gpu && d->m * d->n <= most_terms / d->k;
}

bool dgb_is_small(const dgb_device *device, const dgb_op *op)
{
    plan p;
    return make_plan(op, &p) && is_quicker(device, op, &p.division);
}

static bool is_dense(const plan *p)
{
    for (int i = A; i < OPERANDS; i++) {
        const dgb_view *x = &p->view[i];
        if ((x->cols > 1 && x->ld != x->rows) || x->stride != x->rows * x->cols)
            return false;
    }
    return p->division.pieces_down * p->division.pieces_across == 1;
}

dagblas_status dgb_cl_small(dgb_stream *stream, const dgb_op *op)
{
    plan p;
    if (!make_plan(op, &p))
        return DGB_FAIL(DAGBLAS_TOO_LARGE, "this %s is not small", dgb_opcode_name(op->code));
    const method *how = &p.method;
    const bool unrolls = stream->device->is_gpu;
    const int64_t order = unrolls && is_triangular(op) ? p.division.m : LARGEST_TRIANGLE;
    char options[192];
    (void)snprintf(
        options, sizeof options,
        "-DITEMS=%d -DA_PASSES=%d -DB_PASSES=%d -DC_PASSES=%d -DTM=%d -DTN=%d -DDENSE=%d "
        "-DORDER=%d -DTRIANGLE_QUADS=%d -DUNROLLS=%d -DSOLVES=%d",
        how->items, how->passes[A], how->passes[B], how->passes[C], how->tile_m, how->tile_n,
        is_dense(&p), (int)order, triangles_room(&p), unrolls, unrolls && op->code == DGB_TRSM);
    const dgb_launch launch = {.program = {.file = how->file, .type = op->type, .options = options},
                               .kernel = "small",
                               .groups = {groups_of(&p.division)},
                               .group_size = {how->items}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&p.division), dgb_arg_buffer(p.view[A].base),
                      dgb_arg_buffer(p.view[B].base), dgb_arg_buffer(p.view[C].base),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_number(op->type, op->beta));
}
