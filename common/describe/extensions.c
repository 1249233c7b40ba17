#include "common/describe/families.h"
#include "common/describe/operands.h"

static dagblas_status matrix_copy(const dgb_args *args, dgb_op *op, dagblas_transpose transpose)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANS, transpose));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_matrix_operand(args, &args->a, DGB_READ, args->m, args->n, &op->a));
    dgb_apply_transpose(transpose, &op->a);
    DGB_TRY(dgb_matrix_operand(args, &args->b, DGB_WRITE, dgb_view_height(&op->a),
                               dgb_view_width(&op->a), &op->b));
    return dgb_described_as(op, DGB_OMATCOPY, args->m == 0 || args->n == 0);
}

dagblas_status dgb_describe_omatcopy(const dgb_args *args, dgb_op *op)
{
    return matrix_copy(args, op, args->transa);
}

dagblas_status dgb_describe_copy_matrix(const dgb_args *args, dgb_op *op)
{
    op->alpha = DGB_ONE;
    return matrix_copy(args, op, DAGBLAS_NO_TRANS);
}

dagblas_status dgb_describe_fill(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_N, args->n));
    op->c = dgb_vector_operand(args, &args->c, DGB_WRITE, args->n);
    return dgb_described_as(op, DGB_FILL, args->n == 0);
}

dagblas_status dgb_describe_fill_matrix(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_matrix_operand(args, &args->c, DGB_WRITE, args->m, args->n, &op->c));
    return dgb_described_as(op, DGB_FILL, args->m == 0 || args->n == 0);
}

dagblas_status dgb_describe_had(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_N, args->n));
    op->n = args->n;
    op->a = dgb_vector_operand(args, &args->a, DGB_READ, args->n);
    op->b = dgb_vector_operand(args, &args->b, DGB_READ, args->n);
    op->c = dgb_vector_operand(args, &args->c, DGB_READ_WRITE, args->n);
    return dgb_described_as(op, DGB_HAD, args->n == 0);
}

static dagblas_status check_row(const dgb_args *args, dagblas_status status, int64_t row,
                                int64_t least, int64_t most)
{
    if (row >= least && row <= most)
        return DAGBLAS_SUCCESS;
    return DGB_REFUSE(args, status, "%s is %" PRId64 ", but must be from %" PRId64 " to %" PRId64,
                      dgb_argument_name(status), row, least, most);
}

dagblas_status dgb_describe_laswp(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_matrix_operand(args, &args->a, DGB_READ_WRITE, args->m, args->n, &op->a));
    DGB_TRY(check_row(args, DAGBLAS_INVALID_K1, args->k1, 0, args->m));
    DGB_TRY(check_row(args, DAGBLAS_INVALID_K2, args->k2, args->k1 - 1, args->m - 1));
    op->k = args->k1;
    op->n = args->k2 - args->k1 + 1;
    DGB_TRY(dgb_moving_vector_operand(args, &args->b, DGB_READ, op->n, &op->b));

    /* As in LAPACK, the sign of incp gives the order of the swaps, not that of the pivots. */
    op->backward = op->b.reversed;
    op->b.reversed = false;
    op->b.type = DAGBLAS_INT64;
    if (op->b.offset >= 0) /* so that a bad offset stays bad */
        op->b.offset = dgb_saturated_sum(op->b.offset, args->k1);
    return dgb_described_as(op, DGB_LASWP, op->n == 0 || args->n == 0);
}
