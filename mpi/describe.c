#include "mpi/describe.h"

#include "common/describe/steps.h"
#include "mpi/descriptor.h"
#include "mpi/distribution.h"
#include "mpi/lifetime.h"
#include "runtime/api/gateway.h"

const char *dgb_matrix_name(dgb_role role)
{
    static const char *const names[DGB_MATRICES] = {"a", "b", "c"};
    return names[role];
}

/* A solve has no c. */
static int arrays_of(const dgb_args *args)
{
    return args->code == DGB_TRSM ? 2 : 3;
}

static dagblas_status take_descriptor(const dgb_args *args, dgb_role role,
                                      const dgb_submatrix *operand, dgb_global_call *call)
{
    const char *name = dgb_matrix_name(role);
    if (!operand->matrix)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_NULL_A, role), "%s is NULL", name);
    call->matrices[role] = *operand->matrix;
    return dgb_check_descriptor(args->name, name, &call->matrices[role]);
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
                             const dagblas_mpi_matrix *matrix, dgb_view *view)
{
    if (operand->row < 0 || operand->col < 0 || view->rows > matrix->rows - operand->row ||
        view->cols > matrix->cols - operand->col)
        return DGB_REFUSE(args, DAGBLAS_INVALID_DESCRIPTOR,
                          "%" PRId64 " x %" PRId64 " elements at (%" PRId64 ", %" PRId64
                          ") lie outside %s, which is %" PRId64 " x %" PRId64,
                          view->rows, view->cols, operand->row, operand->col, dgb_matrix_name(role),
                          matrix->rows, matrix->cols);
    const dgb_view whole = dgb_global_view(matrix);
    view->base = whole.base;
    view->ld = whole.ld;
    view->offset = operand->row + operand->col * whole.ld;
    return DAGBLAS_SUCCESS;
}

/* *bytes is what the call touches of this rank's array. */
static dagblas_status check_local_array(const dgb_args *args, dgb_role role, const dgb_view *view,
                                        dgb_rect *bytes)
{
    static const dagblas_status bad_ld[DGB_MATRICES] = {DAGBLAS_INVALID_LDA, DAGBLAS_INVALID_LDB,
                                                        DAGBLAS_INVALID_LDC};
    const char *name = dgb_matrix_name(role);
    const dagblas_mpi_matrix *matrix = dgb_matrix_of(view);
    const dgb_view whole = dgb_global_view(matrix);
    dgb_view array = dgb_packed_view(&whole, dgb_share_of(&whole, dgb_ranks.mine));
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
    const dgb_view local = dgb_local_view(view, dgb_ranks.mine);
    if (!dgb_has_elements(&local))
        return DAGBLAS_SUCCESS;
    if (!local.base)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_NULL_A, role), "%s->local is NULL", name);
    *bytes = dgb_rect_of_host_view(&local);
    return DAGBLAS_SUCCESS;
}

static dagblas_status locate_operands(const dgb_args *args, const dgb_submatrix *operands,
                                      dgb_global_call *call)
{
    dgb_rect bytes[DGB_MATRICES] = {0};
    for (int i = 0; i < arrays_of(args); i++) {
        const dgb_role role = args->operand[i].role;
        dgb_view *view = &call->op.operand[i];
        if (view->use == DGB_UNUSED)
            continue;
        DGB_TRY(locate(args, role, &operands[role], &call->matrices[role], view));
        DGB_TRY(check_local_array(args, role, view, &bytes[role]));
    }
    const dgb_role output = args->operand[arrays_of(args) - 1].role;
    for (dgb_role input = DGB_A; input < output && bytes[output].count > 0; input++)
        if (bytes[input].count > 0 && dgb_rects_overlap(&bytes[input], &bytes[output]))
            return DGB_REFUSE(args, dgb_role_status(DAGBLAS_OVERLAPPING_A, output),
                              "the output %s shares bytes with %s", dgb_matrix_name(output),
                              dgb_matrix_name(input));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_describe_global(const dgb_args *given,
                                   const dgb_submatrix operands[DGB_MATRICES],
                                   dgb_global_call *call)
{
    dgb_args args = *given;
    args.layout = DAGBLAS_COL_MAJOR;
    *call = (dgb_global_call){0};
    for (int i = 0; i < arrays_of(&args); i++) {
        const dgb_role role = args.operand[i].role;
        DGB_TRY(take_descriptor(&args, role, &operands[role], call));
        args.operand[i].ld = INT64_MAX; /* the describer is to check all but the arrays */
    }
    DGB_TRY(take_scalar(&args, &args.alpha, DAGBLAS_ALPHA_NOT_READY, &call->alpha));
    DGB_TRY(take_scalar(&args, &args.beta, DAGBLAS_BETA_NOT_READY, &call->beta));
    DGB_TRY(dgb_describe_one(&args, &call->op));
    if (call->op.code == DGB_NOTHING)
        return DAGBLAS_SUCCESS;
    DGB_TRY(locate_operands(&args, operands, call));
    dgb_normalize(&call->op);
    return DAGBLAS_SUCCESS;
}
