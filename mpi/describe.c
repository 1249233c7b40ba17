#include "mpi/describe.h"

#include "common/describe/steps.h"
#include "mpi/descriptor.h"
#include "mpi/distribution.h"
#include "runtime/api/gateway.h"

static bool is_distributed(const dgb_array_arg *array)
{
    return array->ld == INT64_MAX;
}

static dagblas_status take_descriptor(const dgb_team *team, const dgb_args *args, dgb_role role,
                                      const dgb_submatrix *operand, dgb_global_call *call)
{
    const char *name = dgb_role_name(role);
    if (!operand->matrix)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_NULL_A, role), "%s is NULL", name);
    call->matrices[role] =
        (dgb_matrix){*operand->matrix, operand->missing_rows, operand->missing_cols};
    return dgb_check_descriptor(args->name, name, &call->matrices[role].descriptor, team->count);
}

static dagblas_status take_scalar(const dgb_args *args, const dgb_scalar_arg *given,
                                  dagblas_status if_not_ready, dgb_scalar *scalar)
{
    *scalar = (dgb_scalar){given->form == DGB_VALUE ? given->value : 0, 0};
    if (given->form != DGB_ADDRESS || !given->address)
        return DAGBLAS_SUCCESS;
    const int64_t bytes = dgb_size_of(args->type);
    if (dgb_runtime()->is_unsettled(dgb_rect_make(dgb_address_of(given->address), bytes, bytes, 1)))
        return DGB_REFUSE(args, if_not_ready, "%s", dagblas_status_string(if_not_ready));
    *scalar = dgb_scalar_load(args->type, given->address, 0);
    return DAGBLAS_SUCCESS;
}

/* Makes a view that has only its size and flags into a global view. */
static dagblas_status locate(const dgb_args *args, dgb_role role, const dgb_submatrix *operand,
                             const dgb_matrix *distributed, dgb_view *view)
{
    const dagblas_mpi_matrix *matrix = &distributed->descriptor;
    if (operand->row < 0 || operand->col < 0 || view->rows > matrix->rows - operand->row ||
        view->cols > matrix->cols - operand->col)
        return DGB_REFUSE(args, DAGBLAS_INVALID_DESCRIPTOR,
                          "%" PRId64 " x %" PRId64 " elements at (%" PRId64 ", %" PRId64
                          ") lie outside %s, which is %" PRId64 " x %" PRId64,
                          view->rows, view->cols, operand->row, operand->col, dgb_role_name(role),
                          matrix->rows, matrix->cols);
    const dgb_view whole = dgb_global_view(distributed);
    view->base = whole.base;
    view->ld = whole.ld;
    view->offset = operand->row + operand->col * whole.ld;
    return DAGBLAS_SUCCESS;
}

/* *bytes is what the call touches of this rank's array. */
static dagblas_status check_local_array(const dgb_args *args, dgb_role role, const dgb_view *view,
                                        int rank, dgb_rect *bytes)
{
    static const dagblas_status bad_ld[DGB_MATRICES] = {DAGBLAS_INVALID_LDA, DAGBLAS_INVALID_LDB,
                                                        DAGBLAS_INVALID_LDC};
    const char *name = dgb_role_name(role);
    const dagblas_mpi_matrix *matrix = dgb_matrix_of(view);
    const dgb_view whole = dgb_global_view(view->base);
    dgb_view array = dgb_packed_view(&whole, dgb_share_of(&whole, rank));
    array.ld = matrix->ld;
    array.type = args->type;
    if (!dgb_has_elements(&array))
        return DAGBLAS_SUCCESS;
    if (array.ld < array.rows)
        return DGB_REFUSE(args, bad_ld[role],
                          "%s->ld is %" PRId64 ", but must be at least %" PRId64, name, array.ld,
                          array.rows);
    if (array.ld > DGB_MAX_BYTES || dgb_span_of(&array) > DGB_MAX_BYTES)
        return DGB_REFUSE(args, DAGBLAS_TOO_LARGE, "%s->local is larger than any memory", name);
    const dgb_view local = dgb_local_view(view, rank);
    if (!dgb_has_elements(&local))
        return DAGBLAS_SUCCESS;
    if (!local.base)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_NULL_A, role), "%s->local is NULL", name);
    *bytes = dgb_rect_of_host_view(&local);
    return DAGBLAS_SUCCESS;
}

static dagblas_status locate_operands(const dgb_args *args, const dgb_submatrix *operands, int rank,
                                      dgb_global_call *call)
{
    dgb_rect bytes[DGB_OPERANDS] = {0};
    for (int i = 0; i < DGB_OPERANDS; i++) {
        const dgb_role role = args->operand[i].role;
        dgb_view *view = &call->op.operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        if (is_distributed(&args->operand[i])) {
            DGB_TRY(locate(args, role, &operands[role], &call->matrices[role], view));
            DGB_TRY(check_local_array(args, role, view, rank, &bytes[i]));
        } else {
            bytes[i] = dgb_rect_of_host_view(view);
        }
        /* Outputs come after inputs. */
        for (int earlier = 0; earlier < i && dgb_writes(view->use) && bytes[i].count > 0; earlier++)
            if (bytes[earlier].count > 0 && dgb_rects_overlap(&bytes[earlier], &bytes[i]))
                return DGB_REFUSE(args, dgb_role_status(DAGBLAS_OVERLAPPING_A, role),
                                  "the output %s shares bytes with %s", dgb_role_name(role),
                                  dgb_role_name(args->operand[earlier].role));
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_describe_global(const dgb_team *team, const dgb_args *given,
                                   const dgb_submatrix operands[DGB_MATRICES],
                                   dgb_global_call *call)
{
    dgb_args args = *given;
    args.layout = DAGBLAS_COL_MAJOR;
    *call = (dgb_global_call){0};
    for (const dgb_array_arg *array = args.operand; array < args.operand + DGB_OPERANDS; array++)
        if (is_distributed(array))
            DGB_TRY(take_descriptor(team, &args, array->role, &operands[array->role], call));
    DGB_TRY(take_scalar(&args, &args.alpha, DAGBLAS_ALPHA_NOT_READY, &call->alpha));
    DGB_TRY(take_scalar(&args, &args.beta, DAGBLAS_BETA_NOT_READY, &call->beta));
    DGB_TRY(dgb_describe_one(&args, &call->op));
    if (call->op.code == DGB_NOTHING)
        return DAGBLAS_SUCCESS;
    DGB_TRY(locate_operands(&args, operands, team->mine, call));
    dgb_normalize(&call->op);
    return DAGBLAS_SUCCESS;
}
