/* Decides where a call of ScaLAPACK's goes, and computes it if it is ours. Each decision rests on
 * arguments that all ranks have alike, or on a vote. So a small call costs no message. */
#include <math.h>

#include "common/describe/steps.h"
#include "mpi/describe.h"
#include "mpi/scalapack/arguments.h"
#include "mpi/scalapack/courier.h"
#include "mpi/scalapack/grid.h"

/* ---- Whether it gains. The rates are one rank's, in double precision. ---- */

static const double core_rate = 25e9, hoped_gpu_rate = 40e12;
static const double ranks_on_a_gpu = 4;
static const double bytes_a_second = 3e9; /* of its operands, packed, sent and copied */
static const double call_seconds = 2e-3, seconds_a_solved_row = 5e-6;
static const double clear_gain = 1.5;

static double flops_of(const dgb_op *op)
{
    const double rows = (double)dgb_view_height(&op->a), inner = (double)dgb_view_width(&op->a);
    const dgb_view *right = op->b.use != DGB_UNUSED ? &op->b : &op->c;
    const double product = 2 * rows * inner * (double)dgb_view_width(right);
    const double factorisation = rows * rows * rows / 3;
    switch (op->code) {
    case DGB_POTRF:
        return factorisation;
    case DGB_POSV:
        return factorisation + product;
    case DGB_GEMM:
        return op->c.structure == DGB_GENERAL ? product : product / 2;
    case DGB_TRSM:
    case DGB_TRMM:
        return product / 2;
    default:
        return product;
    }
}

/* In seconds; 0 unless it is clear. */
static double gain_of(const dgb_op *op, const dgb_blacs_grid *grid, double gpu_rate)
{
    const double ranks = grid->team.count;
    const double flops = flops_of(op) * (dgb_types[op->type].is_complex ? 4 : 1) / ranks;
    double bytes = 0;
    for (const dgb_view *view = op->operand; view < op->operand + DGB_OPERANDS; view++)
        bytes += (double)view->rows * (double)view->cols * (double)dgb_size_of(op->type) / ranks;
    const double solved_rows = op->a.structure == DGB_TRIANGULAR ? (double)op->a.rows : 0;
    const double theirs =
        flops / (core_rate * grid->cores * (dgb_types[op->type].needs_double ? 1 : 2));
    const double ours = call_seconds + solved_rows * seconds_a_solved_row + bytes / bytes_a_second +
                        flops * fmin(ranks, ranks_on_a_gpu) / gpu_rate;
    return theirs > clear_gain * ours ? theirs - ours : 0;
}

static dgb_outcome choose(dgb_blacs_grid *grid, const dgb_translated_call *call,
                          const char **failure)
{
    const bool must_gain = grid->policy == DGB_IF_IT_GAINS;
    const double gain = gain_of(&call->op, grid, hoped_gpu_rate);
    if (must_gain && gain == 0)
        return DGB_TOO_SMALL;
    const dgb_outcome state = dgb_blacs_grid_open(grid, gain, failure);
    if (state != DGB_OFFLOADED)
        return state;
    /* Inside a host task or an acquire, the call could end up waiting for its own caller. */
    if (!dgb_blacs_grid_all(grid, dagblas_may_wait() && dgb_has_legal_pitches(call)))
        return dgb_has_legal_pitches(call) ? DGB_MAY_NOT_WAIT : DGB_ODD_ARGUMENTS;
    if (must_gain && gain_of(&call->op, grid, dgb_blacs_grid_gpu_rate(grid, call->op.type)) == 0)
        return DGB_CPU_IS_FASTER;
    return DGB_OFFLOADED;
}

/* ---- Computing ---- */

static void spoil_output(const dgb_view *global, int rank)
{
    const dgb_view local = dgb_local_view(global, rank);
    const dgb_share share = dgb_share_of(global, rank);
    const int64_t size = dgb_size_of(local.type);
    for (int64_t j = 0; j < local.cols && local.rows > 0; j++) {
        const int64_t col = dgb_stripes_member(share.cols, j);
        const int64_t top = local.part == DGB_LOWER ? dgb_stripes_below(share.rows, col) : 0;
        const int64_t end =
            local.part == DGB_UPPER ? dgb_stripes_below(share.rows, col + 1) : local.rows;
        /* All ones are a NaN in any precision. */
        memset((char *)dgb_view_address(&local) + (top + j * local.ld) * size, 0xff,
               (size_t)((end - top) * size));
    }
}

/* So that no wrong number can pass for a right one. */
static void spoil_outputs(const dgb_team *team, const dgb_translated_call *call)
{
    dgb_global_call global;
    if (dgb_describe_global(team, &call->args, call->operands, &global) != DAGBLAS_SUCCESS)
        return;
    for (const dgb_view *view = global.op.operand; view < global.op.operand + DGB_OPERANDS; view++)
        if (dgb_writes(view->use) && view->type != DAGBLAS_INT64)
            spoil_output(view, team->mine);
}

static dgb_outcome compute(const dgb_team *team, const dgb_translated_call *call, int *info,
                           const char **failure)
{
    dagblas_request *request = NULL;
    bool is_agreed;
    dagblas_status status =
        dgb_team_submit(team, NULL, &call->args, call->operands, &request, &is_agreed);
    if (!is_agreed)
        return DGB_REFUSED;
    if (status == DAGBLAS_SUCCESS)
        status = team->count > 1 ? dgb_courier_wait(&request) : dagblas_wait(&request);
    if (info)
        *info = status == DAGBLAS_NOT_POSITIVE_DEFINITE ? (int)call->info : 0;
    if (status == DAGBLAS_SUCCESS || status == DAGBLAS_NOT_POSITIVE_DEFINITE)
        return DGB_OFFLOADED;
    *failure = dagblas_last_error();
    spoil_outputs(team, call);
    return DGB_NO_RESULT;
}

DAGBLAS_API dgb_scalapack_engine DGB_SCALAPACK_ENGINE;

dgb_outcome DGB_SCALAPACK_ENGINE(const dgb_pblas_call *call, const dgb_blacs *blacs,
                                 const char **failure)
{
    const int context = dgb_context_of_call(call);
    dagblas_mpi_grid shape = {.order = DAGBLAS_ROW_MAJOR};
    int row = -1, col = -1;
    blacs->gridinfo(context, &shape.rows, &shape.cols, &row, &col);
    if (row < 0 || shape.rows < 1)
        return DGB_ODD_ARGUMENTS;
    dgb_translated_call ours;
    dgb_outcome outcome = dgb_translate_call(call, shape, &ours);
    if (outcome != DGB_OFFLOADED)
        return outcome;
    /* Netlib's BLACS number any grid along its rows. */
    dgb_blacs_grid *grid = dgb_blacs_grid_of(blacs, context, row * shape.cols + col);
    if (!grid)
        return DGB_OTHER_MPI;
    outcome = grid->policy == DGB_NEVER ? DGB_SWITCHED_OFF : choose(grid, &ours, failure);
    return outcome == DGB_OFFLOADED ? compute(&grid->team, &ours, call->info, failure) : outcome;
}
