#include "common/describe/operands.h"

/* Says where the array is, for one problem or for each of a batch. */
static void locate(const dgb_args *args, const dgb_array_arg *array, dgb_view *view)
{
    view->name = dgb_role_name(array->role);
    if (!dgb_has_lists(args)) {
        view->base = (void *)array->base;
        view->offset = array->offset;
        view->stride = args->batch_count > 1 ? array->stride : 0;
    } else if (args->in_buffers) {
        view->base = (void *)array->base;
        view->offsets = array->offsets;
    } else {
        view->pointers = array->pointers;
    }
}

dgb_view dgb_vector_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                            int64_t n)
{
    /* INT64_MIN has no magnitude; its neighbour is just as much too large. */
    dgb_view view = dgb_vector_view(args->type, use, NULL, 0, n, dgb_max(array->inc, -INT64_MAX));
    locate(args, array, &view);
    return view;
}

static dagblas_status status_of_step(dgb_role role)
{
    static const dagblas_status statuses[DGB_ROLES] = {
        [DGB_A] = DAGBLAS_INVALID_LDA,  [DGB_B] = DAGBLAS_INVALID_LDB,
        [DGB_C] = DAGBLAS_INVALID_LDC,  [DGB_X] = DAGBLAS_INVALID_INCX,
        [DGB_Y] = DAGBLAS_INVALID_INCY, [DGB_IPIV] = DAGBLAS_INVALID_INCP,
    };
    return statuses[role];
}

dagblas_status dgb_moving_vector_operand(const dgb_args *args, const dgb_array_arg *array,
                                         dgb_use use, int64_t n, dgb_view *view)
{
    *view = dgb_vector_operand(args, array, use, n);
    if (array->inc != 0)
        return DAGBLAS_SUCCESS;
    const dagblas_status status = status_of_step(array->role);
    return DGB_REFUSE(args, status, "%s is 0, but must be positive or negative",
                      dgb_argument_name(status));
}

dgb_view dgb_column_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                            int64_t length)
{
    dgb_view view = dgb_vector_view(args->type, use, NULL, 0, length, 1);
    locate(args, array, &view);
    return view;
}

dgb_view dgb_returned_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                              int64_t length)
{
    dgb_view view = dgb_column_operand(args, array, use, length);
    view.is_returned = true;
    return view;
}

dagblas_status dgb_stored_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                                  int64_t rows, int64_t cols, dgb_view *view)
{
    *view = (dgb_view){.rows = rows, .cols = cols, .ld = array->ld, .type = args->type, .use = use};
    view->transposed = dgb_is_row_major(args);
    locate(args, array, view);
    return dgb_check_at_least(args, status_of_step(array->role), array->ld, dgb_max(rows, 1));
}

dagblas_status dgb_matrix_operand(const dgb_args *args, const dgb_array_arg *array, dgb_use use,
                                  int64_t height, int64_t width, dgb_view *view)
{
    const int64_t rows = dgb_is_row_major(args) ? width : height;
    const int64_t cols = dgb_is_row_major(args) ? height : width;
    return dgb_stored_operand(args, array, use, rows, cols, view);
}

dagblas_status dgb_factor_operand(const dgb_args *args, const dgb_array_arg *array,
                                  dagblas_transpose transpose, int64_t height, int64_t width,
                                  dgb_view *view)
{
    const bool as_given = transpose == DAGBLAS_NO_TRANS;
    DGB_TRY(dgb_matrix_operand(args, array, DGB_READ, as_given ? height : width,
                               as_given ? width : height, view));
    dgb_apply_transpose(transpose, view);
    return DAGBLAS_SUCCESS;
}

dgb_part dgb_stored_part(const dgb_args *args)
{
    return (args->uplo == DAGBLAS_LOWER) != dgb_is_row_major(args) ? DGB_LOWER : DGB_UPPER;
}

void dgb_apply_structure(const dgb_args *args, dgb_structure structure, dgb_view *view)
{
    view->structure = structure;
    view->part = dgb_stored_part(args);
    view->unit_diagonal = args->diag == DAGBLAS_UNIT;
}

void dgb_apply_transpose(dagblas_transpose transpose, dgb_view *view)
{
    view->transposed = view->transposed != (transpose != DAGBLAS_NO_TRANS);
    if (transpose == DAGBLAS_CONJ_TRANS && dgb_types[view->type].is_complex)
        view->conjugated = !view->conjugated;
}
