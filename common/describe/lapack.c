/* LAPACK's routines. The number of right-hand sides is k. */
#include "common/describe/families.h"
#include "common/describe/operands.h"

/* In any batch, the infos are one plain array. */
static dgb_view info_operand(const dgb_args *args, const dgb_array_arg *array)
{
    if (!array->base)
        return (dgb_view){0};
    dgb_view info =
        dgb_vector_view(DAGBLAS_INT64, DGB_WRITE, (void *)array->base, array->offset, 1, 1);
    info.name = dgb_role_name(array->role);
    info.stride = args->batch_count > 1;
    info.is_returned = true;
    return info;
}

static dgb_view pivots_operand(const dgb_args *args, dgb_use use, int64_t count)
{
    dgb_view pivots = dgb_column_operand(args, &args->b, use, count);
    pivots.type = DAGBLAS_INT64;
    return pivots;
}

/* An empty call still sets its info. A batch tells of bad matrices through that alone. */
static dagblas_status with_info(const dgb_args *args, dgb_op *op, dgb_opcode code,
                                dagblas_status verdict)
{
    op->code = code;
    const int place = dgb_op_info(op);
    const dgb_view info = info_operand(args, &args->operand[place]);
    if (op->a.rows == 0 || op->a.cols == 0) {
        *op = (dgb_op){.type = op->type};
        op->operand[place] = info;
        return dgb_described_as(op, DGB_FIND_ZERO, !info.base);
    }
    op->operand[place] = info;
    op->verdict = args->batching == DGB_SINGLE ? verdict : DAGBLAS_SUCCESS;
    return DAGBLAS_SUCCESS;
}

static dagblas_status square(const dgb_args *args, dgb_use use, dgb_op *op)
{
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_N, args->n));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_NRHS, args->k));
    return dgb_matrix_operand(args, &args->a, use, args->n, args->n, &op->a);
}

static dagblas_status right_hand_sides(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_matrix_operand(args, &args->c, DGB_READ_WRITE, args->n, args->k, &op->c));
    if (args->k == 0)
        op->c = (dgb_view){0};
    return DAGBLAS_SUCCESS;
}

/* ---- Triangles ---- */

/* An upper factor is the lower one of the transposed matrix, which is the conjugate. */
static dagblas_status lower_factor(const dgb_args *args, dgb_use use, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(square(args, use, op));
    dgb_apply_structure(args, DGB_TRIANGULAR, &op->a);
    op->a.transposed = op->a.part == DGB_UPPER;
    op->backward = args->uplo == DAGBLAS_UPPER;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_describe_potrf(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(lower_factor(args, DGB_READ_WRITE, op));
    return with_info(args, op, DGB_POTRF, DAGBLAS_NOT_POSITIVE_DEFINITE);
}

dagblas_status dgb_describe_potrs(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(lower_factor(args, DGB_READ, op));
    DGB_TRY(right_hand_sides(args, op));
    return dgb_described_as(op, DGB_POTRS, args->n == 0 || args->k == 0);
}

dagblas_status dgb_describe_posv(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(lower_factor(args, DGB_READ_WRITE, op));
    DGB_TRY(right_hand_sides(args, op));
    return with_info(args, op, DGB_POSV, DAGBLAS_NOT_POSITIVE_DEFINITE);
}

dagblas_status dgb_describe_potri(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(lower_factor(args, DGB_READ_WRITE, op));
    return with_info(args, op, DGB_POTRI, DAGBLAS_SINGULAR);
}

dagblas_status dgb_describe_trtri(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(dgb_check_diag(args));
    DGB_TRY(square(args, DGB_READ_WRITE, op));
    dgb_apply_structure(args, DGB_TRIANGULAR, &op->a);
    return with_info(args, op, DGB_TRTRI, DAGBLAS_SINGULAR);
}

/* ---- General matrices ---- */

dagblas_status dgb_describe_getrf(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_matrix_operand(args, &args->a, DGB_READ_WRITE, args->m, args->n, &op->a));
    op->b = pivots_operand(args, DGB_WRITE, dgb_min(args->m, args->n));
    return with_info(args, op, DGB_GETRF, DAGBLAS_SUCCESS);
}

dagblas_status dgb_describe_getrs(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANS, args->transa));
    DGB_TRY(square(args, DGB_READ, op));
    DGB_TRY(right_hand_sides(args, op));
    op->b = pivots_operand(args, DGB_READ, args->n);
    op->backward = args->transa != DAGBLAS_NO_TRANS;
    op->a.conjugated = args->transa == DAGBLAS_CONJ_TRANS && dgb_types[op->type].is_complex;
    return dgb_described_as(op, DGB_GETRS, args->n == 0 || args->k == 0);
}

dagblas_status dgb_describe_gesv(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(square(args, DGB_READ_WRITE, op));
    DGB_TRY(right_hand_sides(args, op));
    op->b = pivots_operand(args, DGB_WRITE, args->n);
    return with_info(args, op, DGB_GESV, DAGBLAS_SINGULAR);
}

dagblas_status dgb_describe_getri(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(square(args, DGB_READ_WRITE, op));
    op->b = pivots_operand(args, DGB_READ, args->n);
    return with_info(args, op, DGB_GETRI, DAGBLAS_SINGULAR);
}
