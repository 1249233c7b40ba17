/* Checks of options and sizes. Each takes the status that names the argument. */
#ifndef DGB_COMMON_DESCRIBE_CHECK_H
#define DGB_COMMON_DESCRIBE_CHECK_H

#include "common/args.h"
#include "common/message.h"

#include <inttypes.h>

/* No address space is larger, and sums of a few such numbers cannot overflow. */
#define DGB_MAX_BYTES (INT64_C(1) << 57)

/* DGB_FAIL, with the entry's name before the sentence. */
#define DGB_REFUSE(args, status, format, ...) \
    DGB_FAIL(status, "%s: " format, (args)->name, __VA_ARGS__)

/* The name of the argument that an invalid-argument status is about, such as "lda". */
const char *dgb_argument_name(dagblas_status status);

dagblas_status dgb_check_layout(const dgb_args *args);
dagblas_status dgb_check_uplo(const dgb_args *args);
dagblas_status dgb_check_uplo_or_full(const dgb_args *args);
dagblas_status dgb_check_norm(const dgb_args *args);
dagblas_status dgb_check_diag(const dgb_args *args);
dagblas_status dgb_check_side(const dgb_args *args);
dagblas_status dgb_check_kernel_mode(const dgb_args *args);
dagblas_status dgb_check_transpose(const dgb_args *args, dagblas_status status,
                                   dagblas_transpose transpose);

dagblas_status dgb_check_at_least(const dgb_args *args, dagblas_status status, int64_t value,
                                  int64_t least);

static inline dagblas_status dgb_check_size(const dgb_args *args, dagblas_status status,
                                            int64_t size)
{
    return size >= 0 ? DAGBLAS_SUCCESS : dgb_check_at_least(args, status, size, 0);
}

/* Both m and n. */
dagblas_status dgb_check_shape(const dgb_args *args);

/* A number of problems or elements that is small enough to loop over. */
dagblas_status dgb_check_count(const dgb_args *args, dagblas_status status, int64_t count);

/* These two stop at the ends of int64_t, so that an overflow shows later as too large an array. */
static inline int64_t dgb_saturated_sum(int64_t a, int64_t b)
{
    int64_t sum;
    if (__builtin_add_overflow(a, b, &sum))
        return a < 0 ? INT64_MIN : INT64_MAX;
    return sum;
}

static inline int64_t dgb_saturated_product(int64_t a, int64_t b)
{
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) != (b < 0) ? INT64_MIN : INT64_MAX;
    return product;
}

#endif
