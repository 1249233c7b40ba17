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

dagblas_status dagblas_cl_hgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, double beta, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, const void *beta,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, const void *beta,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hdgmm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_HALF, .code = DGB_DGMM,
        .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sdgmm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_FLOAT, .code = DGB_DGMM,
        .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ddgmm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_DOUBLE, .code = DGB_DGMM,
        .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cdgmm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_DGMM, .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdgmm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_DGMM, .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hdgsm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_HALF, .code = DGB_DGSM,
        .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sdgsm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_FLOAT, .code = DGB_DGSM,
        .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ddgsm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_DOUBLE, .code = DGB_DGSM,
        .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cdgsm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_DGSM, .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdgsm(dagblas_layout layout, dagblas_side side, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_DGSM, .in_buffers = true,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hlaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m, int64_t n,
    float alpha, float beta, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_slaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m, int64_t n,
    float alpha, float beta, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dlaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m, int64_t n,
    double alpha, double beta, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_claset(dagblas_layout layout, dagblas_uplo uplo, int64_t m, int64_t n,
    const void *alpha, const void *beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zlaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m, int64_t n,
    const void *alpha, const void *beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hfill_diagonal(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sfill_diagonal(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dfill_diagonal(dagblas_layout layout, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hshift_diagonal(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sshift_diagonal(dagblas_layout layout, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dshift_diagonal(dagblas_layout layout, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hlange(dagblas_layout layout, dagblas_norm norm, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_slange(dagblas_layout layout, dagblas_norm norm, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dlange(dagblas_layout layout, dagblas_norm norm, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_clange(dagblas_layout layout, dagblas_norm norm, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zlange(dagblas_layout layout, dagblas_norm norm, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hnrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_snrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dnrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scnrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dznrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hdot_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_HALF,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sdot_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ddot_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cdotu_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdotu_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cdotc_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .conjugates = true, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdotc_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .conjugates = true, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_slag2h(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_FLOAT,
        .target_type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dlag2h(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_DOUBLE,
        .target_type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hlag2s(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_HALF,
        .target_type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dlag2s(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_DOUBLE,
        .target_type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hlag2d(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_HALF,
        .target_type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_slag2d(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_FLOAT,
        .target_type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zlag2c(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_COMPLEX_DOUBLE,
        .target_type = DAGBLAS_COMPLEX_FLOAT, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_clag2z(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_COMPLEX_FLOAT,
        .target_type = DAGBLAS_COMPLEX_DOUBLE, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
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
