/* LU on a device: the recursion of common/lapack/ over the panels of lu.cl. */
#include <stdio.h>

#include "kernels/core/batch.h"
#include "kernels/core/workspace.h"
#include "kernels/lapack/executor.h"
#include "kernels/lapack/matrix.h"
#include "kernels/lapack/trial.h"

enum {
    BID_WORDS = 4, /* as in lu.cl */
    SMALLEST_TEAM = 16,
    ROW_BYTES = 512, /* that NVIDIA's registers hold for each of GROUP_SIZE work-items */
    WIDEST = 64,
    WARP = 32,
    PORTABLE_WIDTH = 16,    /* a launch for each turn moves the whole panel each time */
    PROBLEMS_PER_GROUP = 8, /* of a panel: with fewer in a batch, they are better run one by one */
    MOST_PARKED_BYTES = 128 << 20
};

/* As in lu.cl */
typedef struct schedule {
    cl_long first_turn, end_turn;
    cl_long team, problems, pivots_offset;
    cl_long groups, board_words;
    cl_long roll_call_at, first_tag;
} schedule;

/* The panels of one factorisation, which share a board that is cleared once. Each has its own tags
 * on it, and its own word for the roll call after the slots. */
typedef struct panels {
    dgb_cl_executor executor;
    dgb_teamwork teamwork;
    bool is_in_warp; /* no panel is higher than its width, or than a warp */
    cl_mem board, parked;
    int64_t board_words, launched;
} panels;

typedef struct program {
    dgb_recipe recipe;
    char options[96];
} program;

static int64_t groups_for(const dgb_op *op)
{
    return dgb_ceil_div(dgb_view_height(&op->a), DGB_GROUP_SIZE);
}

static int64_t width_of(const panels *self)
{
    return self->executor.methods.leaf_width;
}

static void name_program(program *p, const panels *self, dagblas_type type, bool spans_groups)
{
    /* Small problems wait for latencies, so a second work-group is worth the registers. */
    const bool is_frugal = self->is_in_warp && width_of(self) * dgb_size_of(type) < ROW_BYTES;
    (void)snprintf(p->options, sizeof p->options,
                   "-DWIDTH=%d -DSPANS_GROUPS=%d -DFOR_NVIDIA=%d -DIN_WARP=%d%s",
                   (int)width_of(self), spans_groups, self->teamwork == DGB_WAITING_ON_NVIDIA,
                   self->is_in_warp, is_frugal ? " -cl-nv-maxrregcount=128" : "");
    p->recipe = (dgb_recipe){.file = "lapack/lu.cl", .type = type, .options = p->options};
}

/* ---- One panel ---- */

static dagblas_status launch(const panels *self, const dgb_op *op, const dgb_batch *batch,
                             const schedule *plan, int64_t groups)
{
    program p;
    name_program(&p, self, op->type, plan->groups > 1);
    const dgb_cl_matrix a = dgb_cl_matrix_of(&op->a);
    const dgb_info_layout info = dgb_info_layout_of(op);
    const dgb_launch kernel = {
        .program = p.recipe,
        .kernel = "lu",
        .groups = {groups, dgb_ceil_div(batch->count, DGB_GROUP_SIZE / plan->team)},
        .group_size = {DGB_GROUP_SIZE}};
    return DGB_LAUNCH(self->executor.stream, &kernel, dgb_arg_buffer(op->a.base),
                      DGB_ARG_STRUCT(&a), dgb_arg_buffer(op->b.base), dgb_arg_buffer(op->c.base),
                      DGB_ARG_STRUCT(&info), DGB_ARG_STRUCT(plan), dgb_arg_buffer(self->board),
                      dgb_arg_buffer(self->parked), DGB_BATCH_ARGS(batch));
}

static dagblas_status play_turns(panels *self, const dgb_op *op, const dgb_batch *batch)
{
    const int64_t height = dgb_view_height(&op->a), turns = dgb_min(op->a.rows, op->a.cols) + 1;
    const int64_t rows = dgb_min(dgb_max(height, width_of(self)), DGB_GROUP_SIZE);
    schedule plan = {.end_turn = turns,
                     .team = dgb_max((int64_t)1 << dgb_ceil_log2(rows), SMALLEST_TEAM),
                     .problems = batch->count,
                     .pivots_offset = op->b.offset,
                     .groups = groups_for(op),
                     .board_words = self->board_words,
                     .roll_call_at = -1};
    if (plan.groups == 1 || op->batch > 0)
        return launch(self, op, batch, &plan, 1);
    if (self->teamwork != DGB_APART &&
        plan.groups <= self->executor.stream->device->compute_units) {
        plan.roll_call_at = self->board_words + self->launched;
        plan.first_tag = ++self->launched * (WIDEST + 1);
        return launch(self, op, batch, &plan, plan.groups);
    }
    for (plan.end_turn = 1; plan.end_turn <= turns; plan.first_turn = plan.end_turn++)
        DGB_TRY(launch(self, op, batch, &plan, plan.groups));
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_leaf(dgb_executor *executor, const dgb_op *op)
{
    panels *self = (panels *)executor;
    dgb_batch batch;
    DGB_TRY(dgb_batch_upload(self->executor.stream, op, &batch));
    DGB_TRY(play_turns(self, op, &batch));
    dgb_workspace_return(self->executor.stream, batch.table);
    return DAGBLAS_SUCCESS;
}

/* ---- All panels ---- */

static int64_t leaf_width_for(const dgb_op *op, dgb_teamwork teamwork)
{
    if (teamwork != DGB_WAITING_ON_NVIDIA)
        return PORTABLE_WIDTH;
    const int64_t widest = dgb_min(ROW_BYTES / dgb_size_of(op->type), WIDEST);
    const int64_t enough = (int64_t)1 << dgb_ceil_log2(dgb_view_width(&op->a));
    return op->batch > 0 ? dgb_min(dgb_max(enough, SMALLEST_TEAM), widest) : widest;
}

static panels panels_for(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork)
{
    const int64_t leaf_width = leaf_width_for(op, teamwork);
    panels self = {.executor = dgb_cl_executor_on(stream), .teamwork = teamwork};
    self.is_in_warp = teamwork == DGB_WAITING_ON_NVIDIA && leaf_width <= WARP &&
                      dgb_view_height(&op->a) <= leaf_width;
    self.executor.methods.run_leaf = run_leaf;
    self.executor.methods.leaf_width = leaf_width;
    return self;
}

static int64_t parked_bytes(const panels *self, const dgb_op *op)
{
    return groups_for(op) * DGB_GROUP_SIZE * (width_of(self) + 1) * dgb_size_of(op->type);
}

static dagblas_status set_up_board(panels *self, const dgb_op *op)
{
    dgb_stream *stream = self->executor.stream;
    const int64_t row_words = width_of(self) * dgb_size_of(op->type) / (int64_t)sizeof(cl_uint);
    const int64_t problems = dgb_max(op->batch, 1);
    const int64_t leaves = dgb_ceil_div(dgb_min(op->a.rows, op->a.cols), width_of(self));
    self->board_words = 2 * groups_for(op) * (BID_WORDS + row_words);
    const int64_t bytes = (problems * self->board_words + leaves) * (int64_t)sizeof(cl_ulong);
    DGB_TRY(dgb_workspace_take(stream, problems * parked_bytes(self, op), &self->parked));
    DGB_TRY(dgb_workspace_take(stream, bytes, &self->board));
    if (self->teamwork == DGB_APART || op->batch > 0)
        return DAGBLAS_SUCCESS;
    program p;
    name_program(&p, self, op->type, true);
    return dgb_cl_clear(stream, &p.recipe, self->board, bytes);
}

static dagblas_status factor(dgb_stream *stream, const dgb_op *op, const void *variant)
{
    panels self = *(const panels *)variant;
    self.executor.stream = stream;
    if (groups_for(op) > 1)
        DGB_TRY(set_up_board(&self, op));
    DGB_TRY(dgb_factor(&self.executor.methods, op));
    dgb_workspace_return(stream, self.parked);
    dgb_workspace_return(stream, self.board);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_getrf_by(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork)
{
    if (dgb_view_height(&op->a) > INT32_MAX)
        return DGB_FAIL(DAGBLAS_TOO_LARGE, "a device factors no matrix of over 2^31 rows");
    const panels variant = panels_for(stream, op, teamwork);
    if (op->batch == 0 || groups_for(op) == 1)
        return factor(stream, op, &variant);
    const int64_t most = MOST_PARKED_BYTES / parked_bytes(&variant, op);
    if (dgb_min(op->batch, most) * PROBLEMS_PER_GROUP < groups_for(op) * groups_for(op) ||
        most == 0)
        return dgb_cl_run_each(stream, op);
    for (int64_t first = 0; first < op->batch; first += most) {
        const dgb_op some = dgb_op_of_problems(op, first, dgb_min(most, op->batch - first));
        DGB_TRY(factor(stream, &some, &variant));
    }
    return DAGBLAS_SUCCESS;
}

static bool passes_trial(dgb_stream *stream, const dgb_op *op, dgb_teamwork teamwork,
                         bool spans_groups)
{
    const panels variant = panels_for(stream, op, teamwork);
    const int64_t width = width_of(&variant);
    program p;
    name_program(&p, &variant, op->type, spans_groups);
    const int64_t in_one_group = variant.is_in_warp ? width : 3 * width;
    const int64_t height = spans_groups ? 3 * (int64_t)DGB_GROUP_SIZE - 9 : in_one_group;
    return dgb_panel_passes(
        stream, &p.recipe,
        &(dgb_panel_trial){DGB_GETRF, op->type, height, width, factor, &variant});
}

dagblas_status dgb_cl_getrf(dgb_stream *stream, const dgb_op *op)
{
    dgb_teamwork teamwork = DGB_APART;
    DGB_TRY(dgb_hoped_teamwork(stream->device, &teamwork));
    const bool works = teamwork != DGB_APART && passes_trial(stream, op, teamwork, false) &&
                       (groups_for(op) == 1 || passes_trial(stream, op, teamwork, true));
    return dgb_cl_getrf_by(stream, op, works ? teamwork : DGB_APART);
}
