/* Routines on whole matrices that pass over each element once. */
#include "common/describe/families.h"
#include "common/describe/operands.h"

static dagblas_status check_layout_and_shape(const dgb_args *args)
{
    DGB_TRY(dgb_check_layout(args));
    return dgb_check_shape(args);
}

static bool is_empty(const dgb_args *args)
{
    return args->m == 0 || args->n == 0;
}

/* The m x n matrix in that place. An empty one is unused. */
static dagblas_status matrix(const dgb_args *args, dgb_op *op, int operand, dgb_use use)
{
    dgb_view *view = &op->operand[operand];
    DGB_TRY(dgb_matrix_operand(args, &args->operand[operand], use, args->m, args->n, view));
    if (is_empty(args))
        *view = (dgb_view){0};
    return DAGBLAS_SUCCESS;
}

enum { A, B, C };

dagblas_status dgb_describe_geam(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANSA, args->transa));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANSB, args->transb));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_factor_operand(args, &args->a, args->transa, args->m, args->n, &op->a));
    DGB_TRY(dgb_factor_operand(args, &args->b, args->transb, args->m, args->n, &op->b));
    DGB_TRY(matrix(args, op, C, DGB_WRITE));
    return dgb_described_as(op, DGB_GEAM, is_empty(args));
}

/* Scaling the columns is scaling the rows of the transposes. */
dagblas_status dgb_describe_dgmm(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_side(args));
    DGB_TRY(dgb_check_shape(args));
    const bool is_right = args->side == DAGBLAS_RIGHT;
    DGB_TRY(matrix(args, op, A, DGB_READ));
    DGB_TRY(
        dgb_moving_vector_operand(args, &args->b, DGB_READ, is_right ? args->n : args->m, &op->b));
    DGB_TRY(matrix(args, op, C, DGB_WRITE));
    op->a.transposed = op->c.transposed = op->c.transposed != is_right;
    if (args->code == DGB_DGSM)
        op->b.type = dgb_types[args->type].real;
    return dgb_described_as(op, args->code, is_empty(args));
}

dagblas_status dgb_describe_laset(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo_or_full(args));
    DGB_TRY(dgb_check_shape(args));
    if (args->uplo != DAGBLAS_FULL)
        op->part = args->uplo == DAGBLAS_LOWER ? DGB_LOWER : DGB_UPPER;
    DGB_TRY(matrix(args, op, C, op->part == DGB_WHOLE ? DGB_WRITE : DGB_READ_WRITE));
    return dgb_described_as(op, DGB_LASET, is_empty(args));
}

dagblas_status dgb_describe_fill_diagonal(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_layout_and_shape(args));
    DGB_TRY(matrix(args, op, C, DGB_READ_WRITE));
    return dgb_described_as(op, DGB_DIAGONAL, is_empty(args));
}

dagblas_status dgb_describe_shift_diagonal(const dgb_args *args, dgb_op *op)
{
    op->beta = DGB_ONE;
    return dgb_describe_fill_diagonal(args, op);
}

dagblas_status dgb_describe_conversion(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_layout_and_shape(args));
    DGB_TRY(matrix(args, op, A, DGB_READ));
    DGB_TRY(matrix(args, op, B, DGB_WRITE));
    op->b.type = args->target_type;
    if (dgb_size_of(args->target_type) > dgb_size_of(args->type))
        op->type = args->target_type;
    return dgb_described_as(op, DGB_CONVERT, is_empty(args));
}

dagblas_status dgb_describe_lange(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_norm(args));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(matrix(args, op, A, DGB_READ));
    op->norm = args->norm;
    if (args->norm == DAGBLAS_NORM_INF) {
        op->norm = DAGBLAS_NORM_ONE;
        op->a.transposed = !op->a.transposed;
    }
    op->c = dgb_returned_operand(args, &args->c, DGB_WRITE, 1);
    op->c.type = dgb_types[args->type].real;
    return dgb_described_as(op, DGB_LANGE, false);
}

dagblas_status dgb_describe_nrm2_cols(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_layout_and_shape(args));
    DGB_TRY(matrix(args, op, A, DGB_READ));
    DGB_TRY(dgb_moving_vector_operand(args, &args->c, DGB_WRITE, args->n, &op->c));
    op->n = args->n;
    op->norm = DAGBLAS_NORM_FROBENIUS;
    op->c.type = dgb_types[args->type].real;
    return dgb_described_as(op, DGB_COLUMN_NORMS, args->n == 0);
}

dagblas_status dgb_describe_dot_matrix(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_layout_and_shape(args));
    DGB_TRY(matrix(args, op, A, DGB_READ));
    DGB_TRY(matrix(args, op, B, DGB_READ));
    op->a.conjugated = args->conjugates;
    op->c = dgb_returned_operand(args, &args->c, DGB_WRITE, 1);
    return dgb_described_as(op, DGB_MATRIX_DOT, false);
}
