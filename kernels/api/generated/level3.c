/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/cl_level3.h"

#include "common/describe/families.h"
#include "kernels/api/call.h"

dagblas_status dagblas_cl_hgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_HALF, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, double beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_csymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_chemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zhemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    int64_t m, int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, cl_mem a, int64_t a_offset, int64_t lda, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_HALF, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, cl_mem a, int64_t a_offset, int64_t lda, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_FLOAT, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, double alpha, cl_mem a, int64_t a_offset, int64_t lda, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_DOUBLE, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_csyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_GEMM, .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_GEMM, .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, cl_mem a, int64_t a_offset, int64_t lda, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_GEMM, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, double alpha, cl_mem a, int64_t a_offset, int64_t lda, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_GEMM, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_HALF, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_FLOAT, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, double beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_csyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2K, .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2K, .structure = DGB_SYMMETRIC, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2K, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int64_t n, int64_t k, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, double beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2K, .structure = DGB_HERMITIAN, .in_buffers = true,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .offset = c_offset, .ld = ldc},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRMM,
        .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRMM,
        .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRMM,
        .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMM, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMM, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_htrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRSM,
        .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM, .in_buffers = true,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}
