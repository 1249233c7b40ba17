/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/cl_extensions.h"

#include "common/describe/families.h"
#include "kernels/api/call.h"

dagblas_status dagblas_cl_homatcopy(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_somatcopy(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_domatcopy(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_comatcopy(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zomatcopy(dagblas_layout layout, dagblas_transpose trans, int64_t m,
    int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hcopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dcopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ccopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zcopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hfill(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sfill(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dfill(int64_t n, double alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cfill(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zfill(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hfill_matrix(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sfill_matrix(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dfill_matrix(dagblas_layout layout, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hhad(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, float beta, cl_mem z, int64_t z_offset, int64_t incz,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .offset = z_offset, .inc = incz},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_shad(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, float beta, cl_mem z, int64_t z_offset, int64_t incz,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .offset = z_offset, .inc = incz},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dhad(int64_t n, double alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, double beta, cl_mem z, int64_t z_offset, int64_t incz,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .offset = z_offset, .inc = incz},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chad(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    const void *beta, cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .offset = z_offset, .inc = incz},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhad(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    const void *beta, cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .offset = z_offset, .inc = incz},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hlaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .inc = incp},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_slaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .inc = incp},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dlaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .inc = incp},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_claswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .inc = incp},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zlaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .inc = incp},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_him2col(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_HALF, .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_COL, .base = col, .offset = col_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sim2col(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_COL, .base = col, .offset = col_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dim2col(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_COL, .base = col, .offset = col_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cim2col(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_COL, .base = col, .offset = col_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zim2col(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_COL, .base = col, .offset = col_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hcol2im(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_HALF, .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col, .offset = col_offset},
        .b = {.role = DGB_IM, .base = im, .offset = im_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scol2im(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col, .offset = col_offset},
        .b = {.role = DGB_IM, .base = im, .offset = im_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dcol2im(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col, .offset = col_offset},
        .b = {.role = DGB_IM, .base = im, .offset = im_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ccol2im(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col, .offset = col_offset},
        .b = {.role = DGB_IM, .base = im, .offset = im_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zcol2im(dagblas_kernel_mode kernel_mode, int64_t channels, int64_t height,
    int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col, .offset = col_offset},
        .b = {.role = DGB_IM, .base = im, .offset = im_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hconvgemm(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t num_kernels,
    int64_t batch_count, cl_mem im, int64_t im_offset, cl_mem kernel, int64_t kernel_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_convgemm, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .conv.kernels = num_kernels, .conv.images = batch_count,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_KERNEL, .base = kernel, .offset = kernel_offset},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sconvgemm(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t num_kernels,
    int64_t batch_count, cl_mem im, int64_t im_offset, cl_mem kernel, int64_t kernel_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_convgemm, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .conv.kernels = num_kernels, .conv.images = batch_count,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_KERNEL, .base = kernel, .offset = kernel_offset},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dconvgemm(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t num_kernels,
    int64_t batch_count, cl_mem im, int64_t im_offset, cl_mem kernel, int64_t kernel_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_convgemm, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .conv.kernels = num_kernels, .conv.images = batch_count,
        .a = {.role = DGB_IM, .base = im, .offset = im_offset},
        .b = {.role = DGB_KERNEL, .base = kernel, .offset = kernel_offset},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}
