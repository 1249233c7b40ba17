#include "common/describe/steps.h"

#include <string.h>

static bool are_all_equal(const char *scalars, int64_t count, int64_t size)
{
    return memcmp(scalars, scalars + size, (size_t)((count - 1) * size)) == 0;
}

/* A list whose scalars are all the same counts as one scalar. */
static dagblas_status take(const dgb_args *args, const dgb_scalar_arg *given,
                           dagblas_status if_null, dgb_scalar *scalar, const void **list)
{
    if (given->form == DGB_VALUE)
        *scalar = (dgb_scalar){given->value, 0};
    if (given->form != DGB_ADDRESS)
        return DAGBLAS_SUCCESS;
    if (!given->address)
        return DGB_REFUSE(args, if_null, "%s", dagblas_status_string(if_null));

    const dagblas_type type = dgb_types[args->type].compute;
    if (args->batching == DGB_LISTED &&
        !are_all_equal(given->address, args->batch_count, dgb_size_of(type))) {
        *scalar = DGB_ONE;
        *list = given->address;
    } else {
        *scalar = dgb_scalar_load(type, given->address, 0);
    }
    return DAGBLAS_SUCCESS;
}

/* For an operation that adds alpha times a term to beta times its output. */
static void drop_zero_terms(dgb_op *op, dgb_view *output)
{
    output->use = dgb_is_zero(op->beta) ? DGB_WRITE : DGB_READ_WRITE;
    if (!dgb_is_zero(op->alpha))
        return;
    for (dgb_view *input = op->operand; input < output; input++)
        *input = (dgb_view){0};
    if (dgb_is_one(op->beta))
        op->code = DGB_NOTHING;
}

/* Drops the inputs that only a scalar of 0 multiplies. */
static void drop_if_zero(dgb_scalar scalar, dgb_view *first, dgb_view *second)
{
    if (dgb_is_zero(scalar))
        *first = *second = (dgb_view){0};
}

/* The quick returns of reference BLAS. */
static void drop_unreferenced(dgb_op *op)
{
    const bool alpha_is_zero = dgb_is_zero(op->alpha);
    switch (op->code) {
    case DGB_SCAL:
        if (dgb_is_one(op->alpha))
            op->code = DGB_NOTHING;
        break;
    case DGB_RANK1:
    case DGB_RANK2:
    case DGB_AXPY_INDIRECT:
        if (alpha_is_zero)
            op->code = DGB_NOTHING;
        break;
    case DGB_AXPBY:
        drop_zero_terms(op, &op->b);
        break;
    case DGB_HAD:
        drop_zero_terms(op, &op->c);
        break;
    case DGB_MATVEC:
    case DGB_GEMM:
    case DGB_SYMM:
    case DGB_RANK2K:
        dgb_op_set_beta(op, op->beta);
        if (alpha_is_zero || dgb_view_width(&op->a) == 0)
            dgb_op_drop_product(op);
        break;
    case DGB_TRMM:
    case DGB_TRSM:
    case DGB_OMATCOPY:
        if (alpha_is_zero)
            drop_zero_terms(op, &op->b);
        break;
    case DGB_GEAM:
        drop_if_zero(op->alpha, &op->a, &op->a);
        drop_if_zero(op->beta, &op->b, &op->b);
        break;
    case DGB_DIAGONAL:
        if (alpha_is_zero && dgb_is_one(op->beta))
            op->code = DGB_NOTHING;
        break;
    case DGB_AYPX_INDIRECT:
        drop_if_zero(op->alpha, &op->a, &op->a);
        drop_if_zero(op->beta, &op->c, &op->d);
        op->b.use = dgb_is_zero(op->beta) ? DGB_WRITE : DGB_READ_WRITE;
        break;
    case DGB_AXPBY_INDIRECT:
    case DGB_SCALAR_ADD:
        drop_if_zero(op->alpha, &op->a, &op->c);
        drop_if_zero(op->beta, &op->d, &op->d);
        if (dgb_is_zero(op->beta))
            op->b.use = DGB_WRITE;
        break;
    case DGB_SCAL_INDIRECT:
    case DGB_SCALAR_MUL:
    case DGB_SCALAR_DIV:
        drop_if_zero(op->alpha, &op->c, &op->d);
        break;
    default:
        break;
    }
}

dagblas_status dgb_take_scalars(const dgb_args *args, dgb_op *op)
{
    DGB_TRY(take(args, &args->alpha, DAGBLAS_NULL_ALPHA, &op->alpha, &op->alphas));
    DGB_TRY(take(args, &args->beta, DAGBLAS_NULL_BETA, &op->beta, &op->betas));
    drop_unreferenced(op);
    return DAGBLAS_SUCCESS;
}
