#include "common/describe/families.h"
#include "common/describe/operands.h"

/* The matrix a in the routine's storage, once op has its sizes and diagonals as stored. */
static dagblas_status stored_matrix(const dgb_args *args, dgb_op *op, dgb_use use)
{
    if (args->storage == DGB_PACKED) {
        const int64_t length = dgb_saturated_product(op->n, dgb_saturated_sum(op->n, 1)) / 2;
        op->a = dgb_column_operand(args, &args->a, use, length);
        op->a.transposed = dgb_is_row_major(args);
    } else {
        const int64_t diagonals = dgb_saturated_sum(dgb_saturated_sum(op->kl, op->ku), 1);
        const int64_t rows = args->storage == DGB_BAND ? diagonals : op->m;
        DGB_TRY(dgb_stored_operand(args, &args->a, use, rows, op->n, &op->a));
    }
    op->a.storage = args->storage;
    return DAGBLAS_SUCCESS;
}

static dagblas_status general_matrix(const dgb_args *args, dgb_op *op, dgb_use use)
{
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_KL, args->kl));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_KU, args->ku));
    const bool flipped = dgb_is_row_major(args);
    op->m = flipped ? args->n : args->m;
    op->n = flipped ? args->m : args->n;
    op->kl = flipped ? args->ku : args->kl;
    op->ku = flipped ? args->kl : args->ku;
    return stored_matrix(args, op, use);
}

static dagblas_status square_matrix(const dgb_args *args, dgb_op *op, dgb_use use,
                                    dgb_structure structure)
{
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_N, args->n));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_K, args->k));
    op->m = op->n = args->n;
    if (dgb_stored_part(args) == DGB_LOWER)
        op->kl = args->k;
    else
        op->ku = args->k;
    DGB_TRY(stored_matrix(args, op, use));
    dgb_apply_structure(args, structure, &op->a);
    return DAGBLAS_SUCCESS;
}

/* x and y as b and c, to end the description of anything but a triangular routine. */
static dagblas_status vectors(const dgb_args *args, dgb_op *op, dgb_opcode code, int64_t x_length,
                              int64_t y_length)
{
    const dgb_use y_use = code == DGB_MATVEC ? DGB_READ_WRITE : DGB_READ;
    DGB_TRY(dgb_moving_vector_operand(args, &args->b, DGB_READ, x_length, &op->b));
    DGB_TRY(dgb_moving_vector_operand(args, &args->c, y_use, y_length, &op->c));
    if (code != DGB_MATVEC)
        op->c.conjugated = args->conjugates || args->structure == DGB_HERMITIAN;
    return dgb_described_as(op, code, x_length == 0 || y_length == 0);
}

dagblas_status dgb_describe_gemv(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANS, args->transa));
    DGB_TRY(general_matrix(args, op, DGB_READ));
    dgb_apply_transpose(args->transa, &op->a);
    const int64_t x_length = op->a.transposed ? op->m : op->n;
    const int64_t y_length = op->a.transposed ? op->n : op->m;
    return vectors(args, op, DGB_MATVEC, x_length, y_length);
}

dagblas_status dgb_describe_symv(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(square_matrix(args, op, DGB_READ, args->structure));
    return vectors(args, op, DGB_MATVEC, args->n, args->n);
}

dagblas_status dgb_describe_trmv(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANS, args->transa));
    DGB_TRY(dgb_check_diag(args));
    DGB_TRY(square_matrix(args, op, DGB_READ, DGB_TRIANGULAR));
    dgb_apply_transpose(args->transa, &op->a);
    DGB_TRY(dgb_moving_vector_operand(args, &args->b, DGB_READ_WRITE, args->n, &op->b));
    return dgb_described_as(op, args->code, args->n == 0);
}

dagblas_status dgb_describe_ger(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(general_matrix(args, op, DGB_READ_WRITE));
    return vectors(args, op, DGB_RANK1, args->m, args->n);
}

dagblas_status dgb_describe_syr(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(square_matrix(args, op, DGB_READ_WRITE, args->structure));
    return vectors(args, op, args->code, args->n, args->n);
}
