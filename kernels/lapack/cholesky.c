/* Cholesky on a device: the recursion of common/lapack/ over the panels of cholesky.cl. */
#include <stdio.h>

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"
#include "kernels/lapack/executor.h"
#include "kernels/lapack/matrix.h"
#include "kernels/lapack/trial.h"

enum {
    SIDE = 16,          /* as in cholesky.cl */
    SHARED_WIDTH = 256, /* of a panel that many work-groups share; GEMM does more at less cost */
    LONE_WIDTH = 128,   /* of a panel that one work-group does */
    /* With this many rows for each problem of a batch, the few work-groups would take too long. */
    TALL_PROBLEM = 64,
    LARGEST_BATCHED_ORDER = 1024
};

typedef struct variant {
    dgb_cl_executor executor;
    dgb_teamwork teamwork;
    int64_t edge; /* of a block */
    char options[48];
} variant;

static dgb_recipe program_of(const variant *self, dagblas_type type)
{
    return (dgb_recipe){.file = "lapack/cholesky.cl", .type = type, .options = self->options};
}

static dagblas_status run_panel(dgb_stream *stream, const dgb_op *op, const void *chosen)
{
    const variant *self = chosen;
    const dgb_cl_matrix a = dgb_cl_matrix_of(&op->a);
    const dgb_info_layout info = dgb_info_layout_of(op);
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(stream, op, &batch));
    const int64_t groups = self->teamwork == DGB_APART ? 1 : dgb_ceil_div(a.height, self->edge);
    const dgb_launch launch = {.program = program_of(self, op->type),
                               .kernel = "cholesky",
                               .groups = {groups, batch.count},
                               .group_size = {DGB_GROUP_SIZE}};
    cl_mem progress = NULL;
    if (groups > 1) {
        const int64_t bytes = (1 + dgb_ceil_div(a.width, self->edge)) * (int64_t)sizeof(cl_uint);
        DGB_TRY(dgb_workspace_take(stream, bytes, &progress));
        DGB_TRY(dgb_cl_clear(stream, &launch.program, progress, bytes));
    }
    DGB_TRY(DGB_LAUNCH(stream, &launch, dgb_arg_buffer(op->a.base), DGB_ARG_STRUCT(&a),
                       dgb_arg_buffer(op->c.base), DGB_ARG_STRUCT(&info), dgb_arg_buffer(progress),
                       DGB_BATCH_ARGS(&batch)));
    dgb_workspace_return(stream, progress);
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_leaf(dgb_executor *executor, const dgb_op *op)
{
    const variant *self = (variant *)executor;
    return run_panel(self->executor.stream, op, self);
}

/* Four blocks must fit in a work-group's registers. PoCL takes seconds to compile any but the
 * smallest. */
static int micro_edge(const dgb_device *device, const dgb_op *op)
{
    if (!device->is_gpu || (op->batch > 0 && op->a.rows <= SIDE))
        return 1;
    const bool is_small_batch = op->batch > 0 && op->a.rows <= 4 * (int64_t)SIDE;
    return is_small_batch || op->type == DAGBLAS_COMPLEX_DOUBLE ? 2 : 4;
}

static void choose(variant *self, dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork)
{
    const int micro = micro_edge(stream->device, op);
    *self = (variant){dgb_cl_executor_on(stream), teamwork, .edge = (int64_t)micro * SIDE};
    (void)snprintf(self->options, sizeof self->options, "-DMICRO=%d -DFOR_NVIDIA=%d", micro,
                   teamwork == DGB_WAITING_ON_NVIDIA);
    dgb_executor *methods = &self->executor.methods;
    methods->run_leaf = run_leaf;
    methods->leaf_needs_square = teamwork == DGB_APART;
    methods->leaf_width = teamwork == DGB_APART ? LONE_WIDTH : SHARED_WIDTH;
}

dagblas_status dgb_cl_potrf_by(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork)
{
    variant chosen;
    choose(&chosen, stream, op, op->batch > 0 ? DGB_APART : teamwork);
    if (op->batch == 0)
        return dgb_factor(&chosen.executor.methods, op);
    const bool fills_device =
        op->a.rows <= dgb_min(op->batch * TALL_PROBLEM, LARGEST_BATCHED_ORDER);
    return fills_device ? run_panel(stream, op, &chosen) : dgb_cl_run_each(stream, op);
}

static bool passes_trial(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork)
{
    variant hoped;
    choose(&hoped, stream, op, teamwork);
    const dgb_recipe program = program_of(&hoped, op->type);
    return dgb_panel_passes(stream, &program,
                            &(dgb_panel_trial){DGB_POTRF, op->type, 700, 200, run_panel, &hoped});
}

dagblas_status dgb_cl_potrf(dgb_stream *stream, const dgb_op *op)
{
    dgb_teamwork teamwork = DGB_APART;
    DGB_TRY(dgb_hoped_teamwork(stream->device, &teamwork));
    const bool shares =
        op->batch == 0 && teamwork != DGB_APART && passes_trial(stream, op, teamwork);
    return dgb_cl_potrf_by(stream, op, shares ? teamwork : DGB_APART);
}
