/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/cl_lapack.h"

#include "common/describe/families.h"
#include "kernels/api/call.h"

dagblas_status dagblas_cl_spotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_spotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_spotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_strtri(dagblas_layout layout, dagblas_uplo uplo, dagblas_diag diag,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dtrtri(dagblas_layout layout, dagblas_uplo uplo, dagblas_diag diag,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ctrtri(dagblas_layout layout, dagblas_uplo uplo, dagblas_diag diag,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ztrtri(dagblas_layout layout, dagblas_uplo uplo, dagblas_diag diag,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetrs(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetrs(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetrs(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetrs(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_spotrf_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotrf_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotrf_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotrf_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_spotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_spotrs_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotrs_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotrs_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotrs_batch(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_spotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dpotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cpotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zpotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetrf_batch_strided(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetrf_batch_strided(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetrf_batch_strided(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetrf_batch_strided(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info, .offset = info_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetrs_batch(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetrs_batch(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetrs_batch(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetrs_batch(dagblas_layout layout, dagblas_transpose trans, int64_t n,
    int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offsets = a_offsets, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .offsets = ipiv_offsets},
        .c = {.role = DGB_B, .base = b, .offsets = b_offsets, .ld = ldb},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sgetrs_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dgetrs_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cgetrs_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zgetrs_batch_strided(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED, .in_buffers = true,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .offset = a_offset, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .offset = ipiv_offset, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .offset = b_offset, .ld = ldb, .stride = stride_b},
    }, queue, wait_count, wait_list, event);
}
