#include "kernels/level3/leaf.h"

#include <stdio.h>
#include <stdlib.h>

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"

enum {
    OPTION_BYTES = 80,
    PANEL_COLS = 32,
    SHORT_ORDER = 128,
    MANY_PANELS = 8 /* for each compute unit */
};

/* These two are as in panel.cl. */
typedef struct steps {
    cl_long offset, down, across;
} steps;

typedef struct leaf_arguments {
    cl_long order, width, solves, conjugated, unit_diagonal;
    steps a, b;
} leaf_arguments;

static dgb_recipe recipe_of(const dgb_device *device, const dgb_leaf_shape *shape,
                            dagblas_type type, char options[OPTION_BYTES])
{
    (void)snprintf(options, OPTION_BYTES, "-DROWS=%d -DCOLS=%d -DITEMS=%d -DUNROLLS=%d",
                   shape->rows, shape->cols, shape->items, device->is_gpu);
    const char *file = shape->uses_tensor_cores ? "level3/leaf_mma.cl" : "level3/leaf_portable.cl";
    return (dgb_recipe){.file = file, .type = type, .options = options};
}

static steps steps_of(const dgb_view *view)
{
    return view->transposed ? (steps){view->offset, view->ld, 1}
                            : (steps){view->offset, 1, view->ld};
}

static leaf_arguments arguments_of(const dgb_op *op)
{
    leaf_arguments args = {.order = op->a.rows,
                           .width = dgb_view_width(&op->b),
                           .solves = op->code == DGB_TRSM,
                           .conjugated = op->a.conjugated,
                           .unit_diagonal = op->a.unit_diagonal,
                           .a = steps_of(&op->a),
                           .b = steps_of(&op->b)};
    if (dgb_view_part(&op->a) == DGB_UPPER) {
        /* Counted from its last row and column, the triangle is lower. */
        const steps a = args.a;
        const steps b = args.b;
        args.a = (steps){a.offset + (args.order - 1) * (a.down + a.across), -a.down, -a.across};
        args.b = (steps){b.offset + (args.order - 1) * b.down, -b.down, b.across};
    }
    return args;
}

dagblas_status dgb_leaf_run(dgb_stream *stream, const dgb_op *op, const dgb_leaf_shape *shape)
{
    dgb_batch wave;
    DGB_TRY(dgb_batch_upload(stream, op, &wave));
    char options[OPTION_BYTES];
    const leaf_arguments args = arguments_of(op);
    const dgb_launch launch = {.program = recipe_of(stream->device, shape, op->a.type, options),
                               .kernel = "leaf",
                               .groups = {dgb_ceil_div(args.width, shape->cols), wave.count},
                               .group_size = {shape->items}};
    DGB_TRY(DGB_LAUNCH(stream, &launch, dgb_arg_buffer(op->a.base), dgb_arg_buffer(op->b.base),
                       DGB_ARG_STRUCT(&args), dgb_arg_number(op->type, op->alpha),
                       DGB_BATCH_ARGS(&wave)));
    dgb_workspace_return(stream, wave.table);
    return DAGBLAS_SUCCESS;
}

/* ---- The tensor-core leaf rests on the driver's inline assembly, so it must pass a trial ---- */

enum {
    TRIAL_ORDER = 300,
    TRIAL_WIDTH = 37,
    TRIAL_A = TRIAL_ORDER * TRIAL_ORDER,
    TRIAL_B = TRIAL_ORDER * TRIAL_WIDTH
};

/* Small integers, none of them 0, with which the solve is exact. */
static double trial_value(int row, int col)
{
    return (row * 7 + col * 3 + row * col) % 11 + 1;
}

/* a, then b = a x, where x is the first columns of a's whole square. */
static void fill_trial(double *a, double *b)
{
    for (int i = 0; i < TRIAL_A; i++)
        a[i] = trial_value(i % TRIAL_ORDER, i / TRIAL_ORDER);
    for (int i = 0; i < TRIAL_B; i++) {
        const int row = i % TRIAL_ORDER;
        b[i] = 0;
        for (int k = 0; k <= row; k++)
            b[i] += trial_value(row, k) * trial_value(k, i / TRIAL_ORDER);
    }
}

static dagblas_status solve_trial(dgb_stream *trial, const dgb_leaf_shape *shape, double *values)
{
    cl_mem buffer = NULL;
    DGB_TRY(dgb_workspace_upload(trial, values, (TRIAL_A + TRIAL_B) * sizeof *values, &buffer));
    const dgb_view matrix = {
        .base = buffer, .rows = TRIAL_ORDER, .ld = TRIAL_ORDER, .type = DAGBLAS_DOUBLE};
    dgb_op op = {
        .code = DGB_TRSM, .type = DAGBLAS_DOUBLE, .alpha = DGB_ONE, .a = matrix, .b = matrix};
    op.a.cols = TRIAL_ORDER;
    op.a.structure = DGB_TRIANGULAR;
    op.a.part = DGB_LOWER;
    op.b.cols = TRIAL_WIDTH;
    op.b.offset = TRIAL_A;
    DGB_TRY(dgb_leaf_run(trial, &op, shape));
    return dgb_cl_status(clEnqueueReadBuffer(trial->queue, buffer, CL_TRUE,
                                             TRIAL_A * sizeof *values, TRIAL_B * sizeof *values,
                                             values + TRIAL_A, 0, NULL, NULL),
                         "reading a trial's result");
}

static dagblas_status check_shape(dgb_stream *trial, const void *shape, bool *passed)
{
    double *values = malloc((TRIAL_A + TRIAL_B) * sizeof *values);
    if (!values)
        return DGB_FAIL_NO_MEMORY();
    fill_trial(values, values + TRIAL_A);
    const dagblas_status status = solve_trial(trial, shape, values);
    *passed = status == DAGBLAS_SUCCESS;
    for (int i = 0; i < TRIAL_B; i++)
        *passed = *passed && values[TRIAL_A + i] == values[i];
    free(values);
    return status;
}

/* ---- Choosing. Every portable shape fits the 32 KiB of local memory that every device has. ----
 */

static int64_t panels_of(const dgb_op *op)
{
    return dgb_max(op->batch, 1) * dgb_ceil_div(dgb_view_width(&op->b), PANEL_COLS);
}

/* Where panels fill a GPU, small work-groups lose less at their barriers, and on ragged edges. */
static dgb_leaf_shape portable_shape(const dgb_device *device, const dgb_op *op)
{
    const bool is_wide = op->type == DAGBLAS_COMPLEX_DOUBLE;
    const dgb_leaf_shape usual = {false, 64, is_wide ? PANEL_COLS / 2 : PANEL_COLS, 128};
    const int64_t width = dgb_view_width(&op->b);
    const bool is_narrow = width <= PANEL_COLS / 2;
    const int64_t panels_of_a_unit = is_narrow ? 3 : op->batch > 0 ? 1 : 2;
    if (!device->is_gpu || panels_of(op) < panels_of_a_unit * device->compute_units)
        return usual;
    if (is_narrow)
        return (dgb_leaf_shape){false, 32, width <= 8 ? 8 : 16, 32};
    if (op->type == DAGBLAS_COMPLEX_FLOAT)
        return (dgb_leaf_shape){false, 32, PANEL_COLS, 128};
    return is_wide || op->a.rows <= SHORT_ORDER ? (dgb_leaf_shape){false, 32, PANEL_COLS, 64}
                                                : usual;
}

dgb_leaf_shape dgb_leaf_choose(dgb_stream *stream, const dgb_op *op, bool only_portable)
{
    static const dgb_leaf_shape tensor = {true, 512, PANEL_COLS, 384};
    /* Where few columns would leave compute units idle, more work-items share fewer of them. */
    static const dgb_leaf_shape tall = {false, 128, 16, 256};
    const dgb_device *device = stream->device;
    const dgb_leaf_shape portable = portable_shape(device, op);
    if (device->is_gpu && device->max_group_size >= tall.items &&
        !dgb_types[op->type].needs_double && op->batch == 0 && op->a.rows > tall.rows / 2 &&
        dgb_view_width(&op->b) <= 2 * device->compute_units * tall.cols)
        return tall;
    if (only_portable || op->type != DAGBLAS_DOUBLE || device->compute_capability != 90)
        return portable;
    /* Many small panels do better several to a multiprocessor, and a batch is not split. */
    const bool has_many_panels =
        op->batch > 0 || panels_of(op) > MANY_PANELS * device->compute_units;
    if ((has_many_panels && op->a.rows <= SHORT_ORDER) ||
        (op->batch > 0 && op->a.rows > tensor.rows))
        return portable;
    char options[OPTION_BYTES];
    const dgb_recipe recipe = recipe_of(device, &tensor, op->type, options);
    return dgb_program_passes(stream, &recipe, check_shape, &tensor) ? tensor : portable;
}
