/* Triangular solves with a vector, in one launch whose work-groups wait for each other, or else
 * panel by panel. */
#include "kernels/level2/level2.h"

#include <stdlib.h>

#include "common/kernel_choice.h"
#include "kernels/core/workspace.h"
#include "kernels/level2/product.h"

enum {
    PANEL_ROWS = 256,
    LARGEST_FOR_ONE_GROUP = 128, /* which is done before a board would be cleared */
    BOARD_HEAD = 2,              /* as in trsv.cl: the words before the unknowns */
    VOLTA = 70                   /* from which on a waiting work-item holds up no other */
};

/* As in trsv.cl */
typedef struct panel {
    cl_long is_backward, bandwidth, begin, end, first_row, slots;
    cl_long patience; /* how often a work-item looks for an unknown; 0 for no limit */
} panel;

static dgb_recipe program_of(dagblas_type type, bool waits)
{
    return (dgb_recipe){
        .file = "level2/trsv.cl", .type = type, .options = waits ? "-DWAITS=1" : NULL};
}

/* As in trsv.cl */
static int64_t block_rows(dagblas_type type)
{
    return type == DAGBLAS_COMPLEX_DOUBLE ? 32 : 64;
}

static panel whole_system(const dgb_op *op, const dgb_matrix_layout *a)
{
    return (panel){.is_backward = dgb_view_part(&op->a) == DGB_UPPER,
                   .bandwidth = a->kl + a->ku,
                   .end = a->rows};
}

static dagblas_status launch_solve(dgb_stream *stream, const dgb_op *op, bool waits,
                                   const panel *rows, cl_mem workspace)
{
    const dgb_matrix_layout a = dgb_level2_layout(op);
    const dgb_launch launch = {.program = program_of(op->type, waits),
                               .kernel = "solve",
                               .groups = {waits ? dgb_ceil_div(a.rows, block_rows(op->type)) : 1},
                               .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(stream, &launch, DGB_ARG_STRUCT(rows), dgb_arg_buffer(workspace),
                      dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(&a), DGB_VECTOR_ARGS(&op->b));
}

/* ---- Panel by panel: the whole device multiplies the panel's rows by the unknowns found so far,
 * and one work-group then substitutes through the panel. A narrow band is a single panel. ---- */

static dagblas_status multiply_known(dgb_stream *stream, const dgb_op *op,
                                     const dgb_matrix_layout *a, panel *rows, cl_mem *partials)
{
    const dgb_block_bounds block = {.first_row = rows->first_row,
                                    .rows = rows->end - rows->begin,
                                    .first_col = rows->is_backward ? a->rows - rows->begin : 0,
                                    .cols = rows->begin};
    const dgb_product_plan plan = dgb_plan_product(stream->device, a, block, 1);
    rows->slots = plan.slots;
    dgb_op product = *op;
    product.alpha = DGB_ONE;
    dgb_batch single;
    DGB_TRY(dgb_batch_upload(stream, op, &single));
    DGB_TRY(dgb_take_partials(stream, op, plan.slots, block.rows, partials));
    return dgb_launch_product(stream, &product, &single, a, plan, *partials);
}

dagblas_status dgb_cl_trsv_by_panels(dgb_stream *stream, const dgb_op *op)
{
    const dgb_matrix_layout a = dgb_level2_layout(op);
    panel rows = whole_system(op, &a);
    const int64_t step = rows.bandwidth <= PANEL_ROWS ? a.rows : PANEL_ROWS;
    for (; rows.begin < a.rows; rows.begin = rows.end) {
        rows.end = dgb_min(rows.begin + step, a.rows);
        rows.first_row = rows.is_backward ? a.rows - rows.end : rows.begin;
        cl_mem partials = NULL;
        if (rows.begin > 0)
            DGB_TRY(multiply_known(stream, op, &a, &rows, &partials));
        DGB_TRY(launch_solve(stream, op, false, &rows, partials));
        dgb_workspace_return(stream, partials);
    }
    return DAGBLAS_SUCCESS;
}

/* ---- In one launch ---- */

static dagblas_status solve_by_waiting(dgb_stream *stream, const dgb_op *op, int64_t patience)
{
    const dgb_matrix_layout a = dgb_level2_layout(op);
    panel rows = whole_system(op, &a);
    rows.patience = patience;
    const int64_t words =
        BOARD_HEAD + a.rows * dgb_size_of(dgb_types[op->type].compute) / (int64_t)sizeof(cl_uint);
    cl_mem board = NULL;
    DGB_TRY(dgb_workspace_take(stream, words * (int64_t)sizeof(cl_ulong), &board));
    const dgb_launch clearing = {.program = program_of(op->type, true),
                                 .kernel = "clear_board",
                                 .groups = {dgb_ceil_div(words, DGB_GROUP_SIZE)},
                                 .group_size = {DGB_GROUP_SIZE},
                                 .writes_only_workspace = true};
    DGB_TRY(DGB_LAUNCH(stream, &clearing, dgb_arg_buffer(board), dgb_arg_long(words)));
    return launch_solve(stream, op, true, &rows, board);
}

dagblas_status dgb_cl_trsv_by_waiting(dgb_stream *stream, const dgb_op *op)
{
    return solve_by_waiting(stream, op, 0);
}

/* OpenCL does not promise that a work-group ever sees what another posts. On trial they give up
 * after a while, and the result is then wrong. */
enum { TRIAL_ORDER = 333, TRIAL_PATIENCE = 1 << 18, TRIAL_A = TRIAL_ORDER * TRIAL_ORDER };

static double trial_unknown(int64_t row)
{
    return (double)(row * row % 7 + 1);
}

/* The matrix is a triangle of ones, and the vector follows it in `values`. */
static dagblas_status solve_trial(dgb_stream *trial, dagblas_type type, void *values)
{
    const int64_t size = dgb_size_of(type);
    for (int64_t i = 0; i < TRIAL_A; i++)
        dgb_scalar_store(type, values, i, DGB_ONE);
    dgb_scalar sum = DGB_ZERO;
    for (int64_t row = 0; row < TRIAL_ORDER; row++) {
        sum.re += trial_unknown(row);
        dgb_scalar_store(type, values, TRIAL_A + row, sum);
    }
    cl_mem buffer = NULL;
    DGB_TRY(dgb_workspace_upload(trial, values, (TRIAL_A + TRIAL_ORDER) * size, &buffer));
    const dgb_op op = {.code = DGB_TRSV,
                       .type = type,
                       .a = {.base = buffer,
                             .rows = TRIAL_ORDER,
                             .cols = TRIAL_ORDER,
                             .ld = TRIAL_ORDER,
                             .type = type,
                             .structure = DGB_TRIANGULAR,
                             .part = DGB_LOWER},
                       .b = dgb_vector_view(type, DGB_READ_WRITE, buffer, TRIAL_A, TRIAL_ORDER, 1)};
    DGB_TRY(solve_by_waiting(trial, &op, TRIAL_PATIENCE));
    return dgb_cl_status(clEnqueueReadBuffer(trial->queue, buffer, CL_TRUE,
                                             (size_t)(TRIAL_A * size), (size_t)(TRIAL_ORDER * size),
                                             values, 0, NULL, NULL),
                         "reading a trial's result");
}

static dagblas_status check_waiting(dgb_stream *trial, const void *recipe, bool *passed)
{
    const dagblas_type type = ((const dgb_recipe *)recipe)->type;
    void *values = calloc(TRIAL_A + TRIAL_ORDER, (size_t)dgb_size_of(type));
    if (!values)
        return DGB_FAIL_NO_MEMORY();
    const dagblas_status status = solve_trial(trial, type, values);
    *passed = status == DAGBLAS_SUCCESS;
    for (int64_t row = 0; row < TRIAL_ORDER; row++)
        *passed = *passed && dgb_scalar_load(type, values, row).re == trial_unknown(row);
    free(values);
    return status;
}

bool dgb_trsv_can_wait(dgb_stream *stream, dagblas_type type)
{
    const dgb_recipe program = program_of(dgb_types[type].compute, true);
    return dgb_program_passes(stream, &program, check_waiting, &program);
}

dagblas_status dgb_cl_trsv(dgb_stream *stream, const dgb_op *op)
{
    bool only_portable = false;
    DGB_TRY(dgb_read_kernel_choice(&only_portable));
    const bool waits = !only_portable && stream->device->compute_capability >= VOLTA &&
                       dgb_level2_layout(op).rows > LARGEST_FOR_ONE_GROUP &&
                       dgb_trsv_can_wait(stream, op->type);
    return waits ? dgb_cl_trsv_by_waiting(stream, op) : dgb_cl_trsv_by_panels(stream, op);
}
