/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/cl_batch.h"

#include "common/describe/families.h"
#include "kernels/api/call.h"

dagblas_status dagblas_cl_haxpy_batch(int64_t n, const float *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_HALF,
        .batching = DGB_LISTED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saxpy_batch(int64_t n, const float *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daxpy_batch(int64_t n, const double *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caxpy_batch(int64_t n, const void *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaxpy_batch(int64_t n, const void *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_haxpy_batch_strided(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_HALF,
        .batching = DGB_STRIDED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saxpy_batch_strided(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daxpy_batch_strided(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caxpy_batch_strided(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaxpy_batch_strided(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgemv_batch(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const float *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const float *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemv_batch(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const float *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const float *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemv_batch(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const double *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const double *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemv_batch(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const void *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const void *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemv_batch(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const void *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const void *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offsets = x_offsets, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offsets = y_offsets, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgemv_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemv_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemv_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, double alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, double beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemv_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemv_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .batch_count = batch_count,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx, .stride = stride_x},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy, .stride = stride_y},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const double *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const double *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgemm_batch_strided(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc, .stride = stride_c},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemm_batch_strided(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc, .stride = stride_c},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemm_batch_strided(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc, .stride = stride_c},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemm_batch_strided(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc, .stride = stride_c},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemm_batch_strided(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc, .stride = stride_c},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htrsm_batch(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const float *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRSM,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strsm_batch(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const float *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrsm_batch(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const double *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrsm_batch(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM, .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrsm_batch(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM, .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRSM,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM, .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM, .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .batch_count = batch_count, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .batching = DGB_GROUPED, .in_buffers = true,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .batching = DGB_GROUPED, .in_buffers = true,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const double *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const double *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .batching = DGB_GROUPED, .in_buffers = true,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_GROUPED, .in_buffers = true,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_GROUPED, .in_buffers = true,
        .layout = layout, .batch_count = group_count, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .groups = &(dgb_groups){.transa = transa, .transb = transb, .m = m, .n = n, .k = k,
                                .group_size = group_size, .lda = lda, .ldb = ldb, .ldc = ldc},
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets},
        .b = {.role = DGB_B, .base = b, .offsets = b_offsets},
        .c = {.role = DGB_C, .base = c, .offsets = c_offsets},
    }, queue, wait_count, wait_list, event);
}
