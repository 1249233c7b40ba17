#include "common/describe/check.h"

#include <string.h>

const char *dgb_argument_name(dagblas_status status)
{
    return dagblas_status_string(status) + strlen("invalid ");
}

/* The values of each option are consecutive. */
static dagblas_status check_option(const dgb_args *args, dagblas_status status, int value,
                                   int first, int last, const char *choices)
{
    if (value >= first && value <= last)
        return DAGBLAS_SUCCESS;
    return DGB_REFUSE(args, status, "%s is %d, but must be %s", dgb_argument_name(status), value,
                      choices);
}

#define CHECK_EITHER(args, status, value, first, second) \
    check_option(args, status, (int)(value), first, second, #first " or " #second)

dagblas_status dgb_check_layout(const dgb_args *args)
{
    return CHECK_EITHER(args, DAGBLAS_INVALID_LAYOUT, args->layout, DAGBLAS_ROW_MAJOR,
                        DAGBLAS_COL_MAJOR);
}

dagblas_status dgb_check_uplo(const dgb_args *args)
{
    return CHECK_EITHER(args, DAGBLAS_INVALID_UPLO, args->uplo, DAGBLAS_UPPER, DAGBLAS_LOWER);
}

dagblas_status dgb_check_uplo_or_full(const dgb_args *args)
{
    return check_option(args, DAGBLAS_INVALID_UPLO, (int)args->uplo, DAGBLAS_UPPER, DAGBLAS_FULL,
                        "DAGBLAS_UPPER, DAGBLAS_LOWER or DAGBLAS_FULL");
}

dagblas_status dgb_check_norm(const dgb_args *args)
{
    return check_option(
        args, DAGBLAS_INVALID_NORM, (int)args->norm, DAGBLAS_NORM_MAX, DAGBLAS_NORM_FROBENIUS,
        "DAGBLAS_NORM_MAX, DAGBLAS_NORM_ONE, DAGBLAS_NORM_INF or DAGBLAS_NORM_FROBENIUS");
}

dagblas_status dgb_check_diag(const dgb_args *args)
{
    return CHECK_EITHER(args, DAGBLAS_INVALID_DIAG, args->diag, DAGBLAS_NON_UNIT, DAGBLAS_UNIT);
}

dagblas_status dgb_check_side(const dgb_args *args)
{
    return CHECK_EITHER(args, DAGBLAS_INVALID_SIDE, args->side, DAGBLAS_LEFT, DAGBLAS_RIGHT);
}

dagblas_status dgb_check_kernel_mode(const dgb_args *args)
{
    return CHECK_EITHER(args, DAGBLAS_INVALID_KERNEL_MODE, args->kernel_mode,
                        DAGBLAS_CROSS_CORRELATION, DAGBLAS_CONVOLUTION);
}

dagblas_status dgb_check_transpose(const dgb_args *args, dagblas_status status,
                                   dagblas_transpose transpose)
{
    return check_option(args, status, (int)transpose, DAGBLAS_NO_TRANS, DAGBLAS_CONJ_TRANS,
                        "DAGBLAS_NO_TRANS, DAGBLAS_TRANS or DAGBLAS_CONJ_TRANS");
}

dagblas_status dgb_check_at_least(const dgb_args *args, dagblas_status status, int64_t value,
                                  int64_t least)
{
    if (value >= least)
        return DAGBLAS_SUCCESS;
    return DGB_REFUSE(args, status, "%s is %" PRId64 ", but must be at least %" PRId64,
                      dgb_argument_name(status), value, least);
}

dagblas_status dgb_check_shape(const dgb_args *args)
{
    DGB_TRY(dgb_check_size(args, DAGBLAS_INVALID_M, args->m));
    return dgb_check_size(args, DAGBLAS_INVALID_N, args->n);
}

dagblas_status dgb_check_count(const dgb_args *args, dagblas_status status, int64_t count)
{
    if (count <= DGB_MAX_BYTES)
        return dgb_check_size(args, status, count);
    return DGB_REFUSE(args, DAGBLAS_TOO_LARGE, "%s is %" PRId64 ", more than any memory holds",
                      dgb_argument_name(status), count);
}
