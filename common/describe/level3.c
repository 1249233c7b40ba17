#include "common/describe/families.h"
#include "common/describe/operands.h"

/* The transpositions, sizes and operands of C = op(A) op(B), for a C of m rows. */
static dagblas_status general_product(const dgb_args *args, dgb_op *op, int64_t m)
{
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANSA, args->transa));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANSB, args->transb));
    DGB_TRY(dgb_check_shape(args));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_K, args->k));
    DGB_TRY(dgb_factor_operand(args, &args->a, args->transa, m, args->k, &op->a));
    DGB_TRY(dgb_factor_operand(args, &args->b, args->transb, args->k, args->n, &op->b));
    DGB_TRY(dgb_matrix_operand(args, &args->c, DGB_READ_WRITE, m, args->n, &op->c));
    return dgb_described_as(op, DGB_GEMM, m == 0 || args->n == 0);
}

dagblas_status dgb_describe_gemm(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    return general_product(args, op, args->m);
}

dagblas_status dgb_describe_gemmt(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(general_product(args, op, args->n));
    dgb_apply_structure(args, DGB_TRIANGULAR, &op->c);
    return DAGBLAS_SUCCESS;
}

/* A complex rank-k update takes only the transposition that suits its symmetry. */
static dagblas_status check_rank_k_transpose(const dgb_args *args, dagblas_transpose mirror)
{
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANS, args->transa));
    if (args->transa == DAGBLAS_NO_TRANS || args->transa == mirror ||
        !dgb_types[args->type].is_complex)
        return DAGBLAS_SUCCESS;
    return DGB_REFUSE(args, DAGBLAS_INVALID_TRANS,
                      "trans is %d, but must be DAGBLAS_NO_TRANS or %s", (int)args->transa,
                      mirror == DAGBLAS_TRANS ? "DAGBLAS_TRANS" : "DAGBLAS_CONJ_TRANS");
}

dagblas_status dgb_describe_syrk(const dgb_args *args, dgb_op *op)
{
    const dagblas_transpose mirror =
        args->structure == DGB_HERMITIAN ? DAGBLAS_CONJ_TRANS : DAGBLAS_TRANS;
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_uplo(args));
    DGB_TRY(check_rank_k_transpose(args, mirror));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_N, args->n));
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_K, args->k));
    DGB_TRY(dgb_factor_operand(args, &args->a, args->transa, args->n, args->k, &op->a));
    DGB_TRY(dgb_factor_operand(args, &args->b, args->transa, args->n, args->k, &op->b));
    DGB_TRY(dgb_matrix_operand(args, &args->c, DGB_READ_WRITE, args->n, args->n, &op->c));
    dgb_apply_transpose(mirror, &op->b);
    dgb_apply_structure(args, args->structure, &op->c);
    return dgb_described_as(op, args->code, args->n == 0);
}

static dagblas_status check_side_and_triangle(const dgb_args *args)
{
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_side(args));
    return dgb_check_uplo(args);
}

/* The square A, and the m x n matrix B that it multiplies from either side. */
static dagblas_status sided_operands(const dgb_args *args, dgb_op *op, dgb_structure structure,
                                     dgb_use b_use)
{
    DGB_TRY(dgb_check_shape(args));
    const int64_t order = args->side == DAGBLAS_LEFT ? args->m : args->n;
    DGB_TRY(dgb_matrix_operand(args, &args->a, DGB_READ, order, order, &op->a));
    dgb_apply_structure(args, structure, &op->a);
    return dgb_matrix_operand(args, &args->b, b_use, args->m, args->n, &op->b);
}

/* B A is the transpose of A^T B^T. */
static dagblas_status described_from_the_left(const dgb_args *args, dgb_op *op, dgb_opcode code)
{
    for (int i = 0; args->side == DAGBLAS_RIGHT && op->operand[i].use != DGB_UNUSED; i++)
        dgb_apply_transpose(DAGBLAS_TRANS, &op->operand[i]);
    return dgb_described_as(op, code, args->m == 0 || args->n == 0);
}

dagblas_status dgb_describe_symm(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_side_and_triangle(args));
    DGB_TRY(sided_operands(args, op, args->structure, DGB_READ));
    DGB_TRY(dgb_matrix_operand(args, &args->c, DGB_READ_WRITE, args->m, args->n, &op->c));
    return described_from_the_left(args, op, DGB_SYMM);
}

dagblas_status dgb_describe_trmm(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(check_side_and_triangle(args));
    DGB_TRY(dgb_check_transpose(args, DAGBLAS_INVALID_TRANSA, args->transa));
    DGB_TRY(dgb_check_diag(args));
    DGB_TRY(sided_operands(args, op, DGB_TRIANGULAR, DGB_READ_WRITE));
    dgb_apply_transpose(args->transa, &op->a);
    return described_from_the_left(args, op, args->code);
}
