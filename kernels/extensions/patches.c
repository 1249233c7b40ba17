/* Operations on whole matrices that give each work-group a patch (patch.cl). */
#include "kernels/extensions/extensions.h"

#include "kernels/core/operand.h"

/* As in patch.cl */
typedef struct patching {
    cl_long rows, cols, row_bits, patches_down, patches;
} patching;

static int64_t patch_bits(dagblas_type type)
{
    if (type == DAGBLAS_HALF)
        return DGB_GROUP_BITS + 4;
    return DGB_GROUP_BITS + (type == DAGBLAS_COMPLEX_DOUBLE ? 2 : 3);
}

static patching patches_with(int64_t rows, int64_t cols, int64_t bits, int64_t row_bits)
{
    const int64_t down = dgb_ceil_div(rows, (int64_t)1 << row_bits);
    return (patching){rows, cols, row_bits, down,
                      down * dgb_ceil_div(cols, (int64_t)1 << (bits - row_bits))};
}

/* Each work-item stays in one row. */
static patching wide_patches(dagblas_type type, int64_t rows, int64_t cols)
{
    return patches_with(rows, cols, patch_bits(type), dgb_min(dgb_ceil_log2(rows), DGB_GROUP_BITS));
}

/* Single columns, if they are long enough that their ends waste little. */
static patching straight_patches(dagblas_type type, int64_t rows, int64_t cols)
{
    const int64_t bits = patch_bits(type);
    return cols == 1 || rows >= (int64_t)4 << bits ? patches_with(rows, cols, bits, bits)
                                                   : wide_patches(type, rows, cols);
}

/* About square, unless the matrix is too short or too narrow. No side is above a work-group's. */
static patching square_patches(dagblas_type type, int64_t rows, int64_t cols)
{
    const int64_t bits = patch_bits(type);
    const int64_t wanted =
        dgb_min(dgb_max((bits + 1) / 2, bits - dgb_ceil_log2(cols)), dgb_ceil_log2(rows));
    return patches_with(rows, cols, bits,
                        dgb_min(dgb_max(wanted, bits - DGB_GROUP_BITS), DGB_GROUP_BITS));
}

/* Where no operand has padding, and an element's place does not matter, all is one column. */
static patching flat_patches(dagblas_type type, const dgb_op *op, const dgb_view *output)
{
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (op->operand[i].use != DGB_UNUSED && op->operand[i].ld != output->rows)
            return straight_patches(type, output->rows, output->cols);
    return straight_patches(type, output->rows * output->cols, 1);
}

static dgb_launch launch_on(const patching *shape, dgb_recipe program, const char *kernel)
{
    return (dgb_launch){.program = program,
                        .kernel = kernel,
                        .groups = {shape->patches},
                        .group_size = {DGB_GROUP_SIZE}};
}

#define ARRAY_ARGS(view) \
    dgb_arg_buffer((view)->base), dgb_arg_long((view)->offset), dgb_arg_long((view)->ld)

/* As in geam.cl */
typedef struct term_layout {
    cl_long offset, ld, is_conjugated;
} term_layout;

static term_layout term_of(const dgb_view *view)
{
    return (term_layout){view->offset, view->ld, view->conjugated};
}

dagblas_status dgb_cl_geam(dgb_stream *stream, const dgb_op *op)
{
    /* A term that is alone, or alone in being transposed, comes first. */
    const bool swaps = op->a.use == DGB_UNUSED || (op->b.transposed && !op->a.transposed);
    const dgb_view *a = swaps ? &op->b : &op->a, *b = swaps ? &op->a : &op->b, *c = &op->c;
    const term_layout a_layout = term_of(a), b_layout = term_of(b), c_layout = term_of(c);
    const patching shape =
        a->transposed ? square_patches(op->type, c->rows, c->cols) : flat_patches(op->type, op, c);
    const dgb_launch launch =
        launch_on(&shape, (dgb_recipe){.file = "extensions/geam.cl", .type = op->type},
                  a->transposed ? "geam_across" : "geam");
    const dgb_arg args[] = {DGB_ARG_STRUCT(&shape),
                            dgb_arg_number(op->type, swaps ? op->beta : op->alpha),
                            dgb_arg_buffer(a->base),
                            DGB_ARG_STRUCT(&a_layout),
                            dgb_arg_number(op->type, swaps ? op->alpha : op->beta),
                            dgb_arg_buffer(b->base),
                            DGB_ARG_STRUCT(&b_layout),
                            dgb_arg_buffer(c->base),
                            DGB_ARG_STRUCT(&c_layout),
                            dgb_arg_int(b->transposed)}; /* only for geam_across */
    return dgb_launch_kernel(stream, &launch, args, sizeof args / sizeof *args - !a->transposed);
}

static dgb_recipe diagonal_program(const dgb_op *op)
{
    return (dgb_recipe){.file = "extensions/diagonal.cl", .type = op->type};
}

dagblas_status dgb_cl_scale_rows(dgb_stream *stream, const dgb_op *op)
{
    /* A row's factor is fetched once for several columns, if there are enough to fill a patch. */
    enum { ENOUGH_COLUMNS = 16 };
    const dgb_view *c = &op->c;
    const patching shape = !c->transposed && c->cols >= ENOUGH_COLUMNS
                               ? wide_patches(op->type, c->rows, c->cols)
                               : straight_patches(op->type, c->rows, c->cols);
    const dgb_launch launch = launch_on(&shape, diagonal_program(op), "scale_lines");
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&shape), dgb_arg_int(op->c.transposed),
                      dgb_arg_int(op->code == DGB_DGSM), ARRAY_ARGS(&op->a),
                      DGB_VECTOR_ARGS(&op->b), ARRAY_ARGS(&op->c));
}

dagblas_status dgb_cl_laset(dgb_stream *stream, const dgb_op *op)
{
    const patching shape = straight_patches(op->type, op->c.rows, op->c.cols);
    const dgb_launch launch = launch_on(&shape, diagonal_program(op), "laset");
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&shape), dgb_arg_int((int)op->part),
                      dgb_arg_long(op->k), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_number(op->type, op->beta), ARRAY_ARGS(&op->c));
}

dagblas_status dgb_cl_diagonal(dgb_stream *stream, const dgb_op *op)
{
    const dgb_view *c = &op->c;
    const dgb_launch launch = {.program = diagonal_program(op),
                               .kernel = "shift",
                               .groups = {dgb_ceil_div(c->cols, DGB_GROUP_SIZE)},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, dgb_arg_long(c->cols), dgb_arg_number(op->type, op->alpha),
                      dgb_arg_number(op->type, op->beta), dgb_arg_buffer(c->base),
                      dgb_arg_long(c->offset), dgb_arg_long(c->ld + (c->rows > 1)));
}

static dgb_view as_components(dgb_view view)
{
    const int64_t count = dgb_types[view.type].is_complex ? 2 : 1;
    view.type = dgb_types[view.type].real;
    view.offset *= count;
    view.rows *= count;
    view.ld *= count;
    return view;
}

dagblas_status dgb_cl_convert(dgb_stream *stream, const dgb_op *op)
{
    const bool widens = op->b.type == op->type;
    const dgb_op real = {.a = as_components(op->a), .b = as_components(op->b)};
    const dgb_view *wide = widens ? &real.b : &real.a, *narrow = widens ? &real.a : &real.b;
    const dgb_recipe program = {.file = "extensions/convert.cl",
                                .type = wide->type,
                                .options = narrow->type == DAGBLAS_HALF ? "-DNARROW_IS_HALF=1"
                                                                        : "-DNARROW_IS_HALF=0"};
    const patching shape = flat_patches(wide->type, &real, &real.b);
    const dgb_launch launch = launch_on(&shape, program, "convert");
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(&shape), dgb_arg_int(widens),
                      ARRAY_ARGS(wide), ARRAY_ARGS(narrow));
}
