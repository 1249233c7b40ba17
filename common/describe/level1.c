#include "common/describe/families.h"
#include "common/describe/operands.h"

enum { ROTM_PARAMETERS = 5 };

dagblas_status dgb_describe_rotg(const dgb_args *args, dgb_op *op)
{
    const dgb_type_facts *type = &dgb_types[args->type];
    op->a = dgb_returned_operand(args, &args->a, DGB_READ_WRITE, 1);
    op->b = type->is_complex ? dgb_column_operand(args, &args->b, DGB_READ, 1)
                             : dgb_returned_operand(args, &args->b, DGB_READ_WRITE, 1);
    op->c = dgb_returned_operand(args, &args->c, DGB_WRITE, 1);
    op->c.type = type->real;
    op->d = dgb_returned_operand(args, &args->d, DGB_WRITE, 1);
    return dgb_described_as(op, DGB_ROTG, false);
}

dagblas_status dgb_describe_rotmg(const dgb_args *args, dgb_op *op)
{
    op->a = dgb_returned_operand(args, &args->a, DGB_READ_WRITE, 1);
    op->b = dgb_returned_operand(args, &args->b, DGB_READ_WRITE, 1);
    op->c = dgb_returned_operand(args, &args->c, DGB_READ_WRITE, 1);
    /* The elements that the flag implies keep their old values. */
    op->d = dgb_returned_operand(args, &args->d, DGB_READ_WRITE, ROTM_PARAMETERS);
    return dgb_described_as(op, DGB_ROTMG, false);
}

/* n, and x and y as a and b. */
static dagblas_status vectors(const dgb_args *args, dgb_op *op, dgb_use x_use, dgb_use y_use)
{
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_N, args->n));
    op->n = args->n;
    if (args->n > 0)
        op->a = dgb_vector_operand(args, &args->a, x_use, args->n);
    if (args->n > 0 && y_use != DGB_UNUSED)
        op->b = dgb_vector_operand(args, &args->b, y_use, args->n);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_describe_exchange(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ_WRITE, DGB_READ_WRITE));
    if (args->code == DGB_ROTM)
        op->c = dgb_column_operand(args, &args->c, DGB_READ, ROTM_PARAMETERS);
    return dgb_described_as(op, args->code, args->n == 0);
}

dagblas_status dgb_describe_scal(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ_WRITE, DGB_UNUSED));
    op->alpha_is_real = dgb_types[args->type].is_complex && args->alpha.form == DGB_VALUE;
    return dgb_described_as(op, DGB_SCAL, args->n == 0);
}

dagblas_status dgb_describe_copy(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ, DGB_WRITE));
    return dgb_described_as(op, DGB_COPY, args->n == 0);
}

dagblas_status dgb_describe_axpby(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ, DGB_READ_WRITE));
    return dgb_described_as(op, DGB_AXPBY, args->n == 0);
}

dagblas_status dgb_describe_axpy(const dgb_args *args, dgb_op *op)
{
    op->beta = DGB_ONE;
    return dgb_describe_axpby(args, op);
}

/* Even an empty reduction has a result. */
static dagblas_status reduce_to(const dgb_args *args, dgb_op *op, dgb_opcode code,
                                dagblas_type result_type)
{
    op->c = dgb_returned_operand(args, &args->c, DGB_WRITE, 1);
    op->c.type = result_type;
    return dgb_described_as(op, code, false);
}

dagblas_status dgb_describe_dot(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ, DGB_READ));
    op->a.conjugated = args->conjugates;
    return reduce_to(args, op, DGB_DOT, args->type);
}

dagblas_status dgb_describe_sdsdot(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ, DGB_READ));
    return reduce_to(args, op, DGB_DSDOT, DAGBLAS_FLOAT);
}

dagblas_status dgb_describe_dsdot(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ, DGB_READ));
    return reduce_to(args, op, DGB_DSDOT, DAGBLAS_DOUBLE);
}

dagblas_status dgb_describe_reduction(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(vectors(args, op, DGB_READ, DGB_UNUSED));
    const bool is_sum = args->code == DGB_NRM2 || args->code == DGB_ASUM || args->code == DGB_SUM;
    return reduce_to(args, op, args->code, is_sum ? dgb_types[args->type].real : DAGBLAS_INT64);
}
