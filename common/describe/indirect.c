/* Routines whose scalars p and q are operands. */
#include "common/describe/families.h"
#include "common/describe/operands.h"

/* It counts as returned, and so has the tile in which the call that wrote it left it. */
static dgb_view scalar(const dgb_args *args, const dgb_op *op, const dgb_array_arg *array)
{
    if (!array->base)
        return (dgb_view){0};
    dgb_view view = dgb_returned_operand(args, array, DGB_READ, 1);
    if (op->alpha_is_real)
        view.type = dgb_types[args->type].real;
    return view;
}

dagblas_status dgb_describe_indirect(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_N, args->n));
    op->n = args->n;
    op->alpha_is_real = dgb_types[args->type].is_complex && args->alpha.form == DGB_VALUE;
    if (args->code != DGB_SCAL_INDIRECT)
        DGB_TRY(dgb_moving_vector_operand(args, &args->a, DGB_READ, args->n, &op->a));
    DGB_TRY(dgb_moving_vector_operand(args, &args->b, DGB_READ_WRITE, args->n, &op->b));
    op->c = scalar(args, op, &args->c);
    op->d = scalar(args, op, &args->d);
    return dgb_described_as(op, args->code, args->n == 0);
}

dagblas_status dgb_describe_scalar_arithmetic(const dgb_args *args, dgb_op *op)
{
    op->n = 1;
    op->b = dgb_returned_operand(args, &args->b, DGB_WRITE, 1);
    op->c = scalar(args, op, &args->c);
    op->d = scalar(args, op, &args->d);
    return dgb_described_as(op, args->code, false);
}
