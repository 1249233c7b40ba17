/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/cl_level2.h"

#include "common/describe/families.h"
#include "kernels/api/call.h"

dagblas_status dagblas_cl_hgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, double beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF, .storage = DGB_BAND,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT, .storage = DGB_BAND,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, double beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsymv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssymv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsymv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx, double beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    float beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    float beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    double beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hspmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem ap, int64_t ap_offset, cl_mem x, int64_t x_offset, int64_t incx, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sspmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem ap, int64_t ap_offset, cl_mem x, int64_t x_offset, int64_t incx, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dspmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem ap, int64_t ap_offset, cl_mem x, int64_t x_offset, int64_t incx, double beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chemv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhemv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chpmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem ap, int64_t ap_offset, cl_mem x, int64_t x_offset, int64_t incx,
    const void *beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhpmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem ap, int64_t ap_offset, cl_mem x, int64_t x_offset, int64_t incx,
    const void *beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRMV,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRMV,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRMV,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMV, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMV, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRMV,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_stbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRMV,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRMV,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMV, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMV, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRMV,
        .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_stpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRMV,
        .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRMV,
        .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMV, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMV, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRSV,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRSV,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRSV,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSV, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSV, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRSV,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_stbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRSV,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRSV,
        .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSV, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSV, .storage = DGB_BAND, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRSV,
        .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_stpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRSV,
        .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRSV,
        .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSV, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, cl_mem ap, int64_t ap_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSV, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hger(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sger(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dger(dagblas_layout layout, int64_t m, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgeru(dagblas_layout layout, int64_t m, int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgeru(dagblas_layout layout, int64_t m, int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgerc(dagblas_layout layout, int64_t m, int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_FLOAT,
        .conjugates = true, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgerc(dagblas_layout layout, int64_t m, int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_DOUBLE,
        .conjugates = true, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsyr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssyr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsyr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hspr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sspr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dspr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cher(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zher(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chpr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhpr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsyr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssyr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsyr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hspr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sspr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dspr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cher2(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zher2(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chpr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhpr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    const void *alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem ap, int64_t ap_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN, .storage = DGB_PACKED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = ap, .offset = ap_offset},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}
