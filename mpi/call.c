#include "mpi/call.h"

#include <string.h>

#include "common/float_mode.h"
#include "mpi/agreement.h"
#include "mpi/buffers.h"
#include "mpi/describe.h"
#include "mpi/graph.h"
#include "mpi/routines.h"
#include "runtime/api/gateway.h"

/* ---- What every rank must have been given ---- */

static void propose_number(dgb_proposal *proposal, const char *prefix, const char *name,
                           int64_t value)
{
    dgb_propose(proposal, (dgb_term){prefix, name, value, false});
}

static void propose_scalar(dgb_proposal *proposal, const char *name, dgb_scalar scalar)
{
    /* The sums make -0 equal to 0. */
    const double parts[] = {scalar.re + 0.0, scalar.im + 0.0};
    for (int i = 0; i < 2; i++) {
        dgb_term term = {"", name, 0, true};
        memcpy(&term.value, &parts[i], sizeof term.value);
        dgb_propose(proposal, term);
    }
}

static void propose_operand(dgb_proposal *proposal, dgb_role role, const dgb_global_call *call,
                            const dgb_submatrix *operand)
{
    static const char *const prefixes[DGB_MATRICES] = {"a->", "b->", "c->"};
    const char *prefix = prefixes[role];
    const dagblas_mpi_matrix *matrix = &call->matrices[role].descriptor;
    propose_number(proposal, prefix, "grid.rows", matrix->grid.rows);
    propose_number(proposal, prefix, "grid.cols", matrix->grid.cols);
    propose_number(proposal, prefix, "grid.order", matrix->grid.order);
    propose_number(proposal, prefix, "first_owner_row", matrix->first_owner_row);
    propose_number(proposal, prefix, "first_owner_col", matrix->first_owner_col);
    propose_number(proposal, prefix, "rows", matrix->rows);
    propose_number(proposal, prefix, "cols", matrix->cols);
    propose_number(proposal, prefix, "block_rows", matrix->block_rows);
    propose_number(proposal, prefix, "block_cols", matrix->block_cols);
    propose_number(proposal, prefix, "first block's rows", operand->missing_rows);
    propose_number(proposal, prefix, "first block's columns", operand->missing_cols);
    propose_number(proposal, "i", dgb_role_name(role), operand->row);
    propose_number(proposal, "j", dgb_role_name(role), operand->col);
}

static void propose_arguments(dgb_proposal *proposal, const dgb_args *args,
                              const dgb_global_call *call, const dgb_submatrix *operands)
{
    propose_number(proposal, "", args->structure == DGB_GENERAL ? "transa" : "trans", args->transa);
    propose_number(proposal, "", "transb", args->transb);
    propose_number(proposal, "", "side", args->side);
    propose_number(proposal, "", "uplo", args->uplo);
    propose_number(proposal, "", "diag", args->diag);
    propose_number(proposal, "", "m", args->m);
    propose_number(proposal, "", "n", args->n);
    propose_number(proposal, "", args->alpha.form == DGB_NO_SCALAR ? "nrhs" : "k", args->k);
    propose_scalar(proposal, "alpha", call->alpha);
    propose_scalar(proposal, "beta", call->beta);
    for (int role = 0; role < DGB_MATRICES; role++)
        propose_operand(proposal, (dgb_role)role, call, &operands[role]);
}

/* ---- Submission ---- */

/* All that may well fail on one rank alone, and so comes before the agreement. */
static dagblas_status prepare(dagblas_context *ctx, const dgb_args *args,
                              const dgb_submatrix *operands, dgb_rank_plan *plan,
                              dgb_proposal *proposal)
{
    if (!plan)
        return DGB_FAIL_NO_MEMORY();
    dgb_global_call call;
    int64_t tile;
    DGB_TRY(dgb_describe_global(plan->team, args, operands, &call));
    DGB_TRY(dgb_rank_routine(plan, ctx, &call.op, &tile));
    propose_arguments(proposal, args, &call, operands);
    propose_number(proposal, "", "the tile size", tile);
    return dgb_buffers_reserve(plan);
}

dagblas_status dgb_team_submit(const dgb_team *team, dagblas_context *ctx, const dgb_args *args,
                               const dgb_submatrix operands[DGB_MATRICES],
                               dagblas_request **request, bool *is_agreed)
{
    dgb_float_mode callers;
    dgb_float_mode_enter(&callers);
    dgb_rank_plan *plan = dgb_rank_plan_create(team);
    dgb_proposal proposal = {.function = args->name,
                             .has_open_acquire = dgb_runtime()->any_acquire_is_open()};
    proposal.status = prepare(ctx, args, operands, plan, &proposal);
    dagblas_status status = dgb_agree(team->calls, &proposal);
    *is_agreed = status == DAGBLAS_SUCCESS;
    /* Earlier calls may be held up by an acquire that is released only when this one is over. */
    if (*is_agreed)
        status = dgb_rank_plan_submit(ctx, args->name, plan, !proposal.has_open_acquire, request);
    else
        dgb_rank_plan_free(plan);
    dgb_float_mode_leave(&callers);
    return status;
}
