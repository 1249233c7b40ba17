/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/level3.h"

#include "common/describe/families.h"
#include "runtime/api/submit.h"

dagblas_status dagblas_hgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb, float beta,
    dagblas_half *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_HALF,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_sgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_FLOAT,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_DOUBLE,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zgemm(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hgemmt(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb, float beta,
    dagblas_half *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_HALF,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_sgemmt(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dgemmt(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cgemmt(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zgemmt(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemmt, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hsymm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, const dagblas_half *a, int64_t lda,
    const dagblas_half *b, int64_t ldb, float beta, dagblas_half *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_ssymm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, float beta, float *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dsymm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
    const double *b, int64_t ldb, double beta, double *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_csymm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zsymm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_chemm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zhemm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hsyrk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const dagblas_half *a, int64_t lda,
    float beta, dagblas_half *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_HALF, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_ssyrk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
    float beta, float *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_FLOAT, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dsyrk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
    double beta, double *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_DOUBLE, .code = DGB_GEMM,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_csyrk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_GEMM, .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zsyrk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_GEMM, .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cherk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const void *a, int64_t lda,
    float beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_GEMM, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zherk(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha, const void *a, int64_t lda,
    double beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_GEMM, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hsyr2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const dagblas_half *a, int64_t lda,
    const dagblas_half *b, int64_t ldb, float beta, dagblas_half *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_HALF, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_ssyr2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, float beta, float *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_FLOAT, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dsyr2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
    const double *b, int64_t ldb, double beta, double *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2K,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_csyr2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2K, .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zsyr2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2K, .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cher2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, float beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2K, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zher2k(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, double beta, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syrk, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2K, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_htrmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, const dagblas_half *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRMM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_strmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, const float *a, int64_t lda, float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRMM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dtrmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, const double *a, int64_t lda, double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRMM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ctrmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ztrmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_htrsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, const dagblas_half *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_HALF, .code = DGB_TRSM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_strsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, const float *a, int64_t lda, float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_FLOAT, .code = DGB_TRSM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dtrsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, const double *a, int64_t lda, double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_DOUBLE, .code = DGB_TRSM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ctrsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ztrsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSM,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}
