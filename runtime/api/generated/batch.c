/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/batch.h"

#include "common/describe/families.h"
#include "runtime/api/submit.h"

dagblas_status dagblas_haxpy_batch(dagblas_context *ctx, int64_t n, const float *alpha,
    const dagblas_half *const *x, int64_t incx, dagblas_half *const *y, int64_t incy,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_HALF,
        .batching = DGB_LISTED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .pointers = x, .inc = incx},
        .b = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_saxpy_batch(dagblas_context *ctx, int64_t n, const float *alpha,
    const float *const *x, int64_t incx, float *const *y, int64_t incy, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .pointers = x, .inc = incx},
        .b = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_daxpy_batch(dagblas_context *ctx, int64_t n, const double *alpha,
    const double *const *x, int64_t incx, double *const *y, int64_t incy, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .pointers = x, .inc = incx},
        .b = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_caxpy_batch(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *const *x, int64_t incx, void *const *y, int64_t incy, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .pointers = x, .inc = incx},
        .b = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zaxpy_batch(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *const *x, int64_t incx, void *const *y, int64_t incy, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .pointers = x, .inc = incx},
        .b = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_haxpy_batch_strided(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *x, int64_t incx, int64_t stride_x,
    dagblas_half *y, int64_t incy, int64_t stride_y, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_HALF,
        .batching = DGB_STRIDED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_saxpy_batch_strided(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_daxpy_batch_strided(dagblas_context *ctx, int64_t n, double alpha,
    const double *x, int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_caxpy_batch_strided(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, int64_t stride_x, void *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_zaxpy_batch_strided(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, int64_t stride_x, void *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_hgemv_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const float *alpha,
    const dagblas_half *const *a, int64_t lda, const dagblas_half *const *x, int64_t incx,
    const float *beta, dagblas_half *const *y, int64_t incy, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_X, .pointers = x, .inc = incx},
        .c = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_sgemv_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const float *alpha,
    const float *const *a, int64_t lda, const float *const *x, int64_t incx, const float *beta,
    float *const *y, int64_t incy, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_X, .pointers = x, .inc = incx},
        .c = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dgemv_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const double *alpha,
    const double *const *a, int64_t lda, const double *const *x, int64_t incx, const double *beta,
    double *const *y, int64_t incy, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_X, .pointers = x, .inc = incx},
        .c = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_cgemv_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha,
    const void *const *a, int64_t lda, const void *const *x, int64_t incx, const void *beta,
    void *const *y, int64_t incy, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_X, .pointers = x, .inc = incx},
        .c = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zgemv_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha,
    const void *const *a, int64_t lda, const void *const *x, int64_t incx, const void *beta,
    void *const *y, int64_t incy, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_X, .pointers = x, .inc = incx},
        .c = {.role = DGB_Y, .pointers = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hgemv_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha,
    const dagblas_half *a, int64_t lda, int64_t stride_a,
    const dagblas_half *x, int64_t incx, int64_t stride_x, float beta,
    dagblas_half *y, int64_t incy, int64_t stride_y, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_sgemv_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha,
    const float *a, int64_t lda, int64_t stride_a, const float *x, int64_t incx, int64_t stride_x,
    float beta, float *y, int64_t incy, int64_t stride_y, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_dgemv_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, double alpha,
    const double *a, int64_t lda, int64_t stride_a, const double *x, int64_t incx, int64_t stride_x,
    double beta, double *y, int64_t incy, int64_t stride_y, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_cgemv_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx, int64_t stride_x,
    const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_zgemv_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, int64_t stride_a, const void *x, int64_t incx, int64_t stride_x,
    const void *beta, void *y, int64_t incy, int64_t stride_y, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .inc = incy, .stride = stride_y},
    }, request);
}

dagblas_status dagblas_hgemm_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const float *alpha, const dagblas_half *const *a, int64_t lda,
    const dagblas_half *const *b, int64_t ldb, const float *beta,
    dagblas_half *const *c, int64_t ldc, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .batching = DGB_LISTED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
        .c = {.role = DGB_C, .pointers = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_sgemm_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const float *alpha, const float *const *a, int64_t lda, const float *const *b, int64_t ldb,
    const float *beta, float *const *c, int64_t ldc, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
        .c = {.role = DGB_C, .pointers = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dgemm_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const double *alpha, const double *const *a, int64_t lda, const double *const *b, int64_t ldb,
    const double *beta, double *const *c, int64_t ldc, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
        .c = {.role = DGB_C, .pointers = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cgemm_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *const *a, int64_t lda, const void *const *b, int64_t ldb,
    const void *beta, void *const *c, int64_t ldc, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
        .c = {.role = DGB_C, .pointers = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zgemm_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *const *a, int64_t lda, const void *const *b, int64_t ldb,
    const void *beta, void *const *c, int64_t ldc, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
        .c = {.role = DGB_C, .pointers = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hgemm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, const dagblas_half *a, int64_t lda, int64_t stride_a,
    const dagblas_half *b, int64_t ldb, int64_t stride_b, float beta,
    dagblas_half *c, int64_t ldc, int64_t stride_c, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .ld = ldc, .stride = stride_c},
    }, request);
}

dagblas_status dagblas_sgemm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, const float *a, int64_t lda, int64_t stride_a,
    const float *b, int64_t ldb, int64_t stride_b, float beta,
    float *c, int64_t ldc, int64_t stride_c, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .ld = ldc, .stride = stride_c},
    }, request);
}

dagblas_status dagblas_dgemm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    double alpha, const double *a, int64_t lda, int64_t stride_a,
    const double *b, int64_t ldb, int64_t stride_b, double beta,
    double *c, int64_t ldc, int64_t stride_c, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .ld = ldc, .stride = stride_c},
    }, request);
}

dagblas_status dagblas_cgemm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, int64_t stride_a,
    const void *b, int64_t ldb, int64_t stride_b, const void *beta,
    void *c, int64_t ldc, int64_t stride_c, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .ld = ldc, .stride = stride_c},
    }, request);
}

dagblas_status dagblas_zgemm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, int64_t stride_a,
    const void *b, int64_t ldb, int64_t stride_b, const void *beta,
    void *c, int64_t ldc, int64_t stride_c, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .ld = ldc, .stride = stride_c},
    }, request);
}

dagblas_status dagblas_htrsm_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const float *alpha, const dagblas_half *const *a, int64_t lda,
    dagblas_half *const *b, int64_t ldb, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRSM,
        .batching = DGB_LISTED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_strsm_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const float *alpha, const float *const *a, int64_t lda, float *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .batching = DGB_LISTED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dtrsm_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const double *alpha, const double *const *a, int64_t lda, double *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .batching = DGB_LISTED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ctrsm_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *const *a, int64_t lda, void *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM, .batching = DGB_LISTED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ztrsm_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *const *a, int64_t lda, void *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM, .batching = DGB_LISTED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_htrsm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, float alpha, const dagblas_half *a, int64_t lda, int64_t stride_a,
    dagblas_half *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRSM,
        .batching = DGB_STRIDED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_strsm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, float alpha, const float *a, int64_t lda, int64_t stride_a,
    float *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .batching = DGB_STRIDED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_dtrsm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, double alpha, const double *a, int64_t lda, int64_t stride_a,
    double *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .batching = DGB_STRIDED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_ctrsm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
    void *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM, .batching = DGB_STRIDED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_ztrsm_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, int64_t stride_a,
    void *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM, .batching = DGB_STRIDED,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_hgemm_batch_grouped(dagblas_context *ctx, dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const float *alpha,
    const dagblas_half *const *a, const int64_t *lda,
    const dagblas_half *const *b, const int64_t *ldb, const float *beta,
    dagblas_half *const *c, const int64_t *ldc, int64_t group_count, const int64_t *group_size,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .batching = DGB_GROUPED,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .pointers = a},
        .b = {.role = DGB_B, .pointers = b},
        .c = {.role = DGB_C, .pointers = c},
    }, request);
}

dagblas_status dagblas_sgemm_batch_grouped(dagblas_context *ctx, dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const float *alpha,
    const float *const *a, const int64_t *lda, const float *const *b, const int64_t *ldb,
    const float *beta, float *const *c, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .batching = DGB_GROUPED,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .pointers = a},
        .b = {.role = DGB_B, .pointers = b},
        .c = {.role = DGB_C, .pointers = c},
    }, request);
}

dagblas_status dagblas_dgemm_batch_grouped(dagblas_context *ctx, dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const double *alpha,
    const double *const *a, const int64_t *lda, const double *const *b, const int64_t *ldb,
    const double *beta, double *const *c, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .batching = DGB_GROUPED,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .pointers = a},
        .b = {.role = DGB_B, .pointers = b},
        .c = {.role = DGB_C, .pointers = c},
    }, request);
}

dagblas_status dagblas_cgemm_batch_grouped(dagblas_context *ctx, dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda,
    const void *const *b, const int64_t *ldb, const void *beta, void *const *c, const int64_t *ldc,
    int64_t group_count, const int64_t *group_size, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_GROUPED,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .pointers = a},
        .b = {.role = DGB_B, .pointers = b},
        .c = {.role = DGB_C, .pointers = c},
    }, request);
}

dagblas_status dagblas_zgemm_batch_grouped(dagblas_context *ctx, dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const void *alpha, const void *const *a, const int64_t *lda,
    const void *const *b, const int64_t *ldb, const void *beta, void *const *c, const int64_t *ldc,
    int64_t group_count, const int64_t *group_size, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_GROUPED,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .pointers = a},
        .b = {.role = DGB_B, .pointers = b},
        .c = {.role = DGB_C, .pointers = c},
    }, request);
}
