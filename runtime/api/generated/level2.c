/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/level2.h"

#include "common/describe/families.h"
#include "runtime/api/submit.h"

dagblas_status dagblas_hgemv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, float alpha, const dagblas_half *a, int64_t lda,
    const dagblas_half *x, int64_t incx, float beta, dagblas_half *y, int64_t incy,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_sgemv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, float alpha, const float *a, int64_t lda, const float *x, int64_t incx,
    float beta, float *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dgemv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, double alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    double beta, double *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_cgemv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zgemv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hgbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, float alpha, const dagblas_half *a, int64_t lda,
    const dagblas_half *x, int64_t incx, float beta, dagblas_half *y, int64_t incy,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_HALF, .storage = DGB_BAND,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_sgbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, float alpha, const float *a, int64_t lda,
    const float *x, int64_t incx, float beta, float *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_FLOAT, .storage = DGB_BAND,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dgbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, double alpha, const double *a, int64_t lda,
    const double *x, int64_t incx, double beta, double *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_DOUBLE,
        .storage = DGB_BAND,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_cgbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_FLOAT,
        .storage = DGB_BAND,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zgbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gemv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .storage = DGB_BAND,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hsymv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const dagblas_half *a, int64_t lda, const dagblas_half *x, int64_t incx,
    float beta, dagblas_half *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_ssymv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta,
    float *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dsymv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    double beta, double *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hsbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, float alpha, const dagblas_half *a, int64_t lda,
    const dagblas_half *x, int64_t incx, float beta, dagblas_half *y, int64_t incy,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_ssbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *x, int64_t incx,
    float beta, float *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dsbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    double beta, double *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hspmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const dagblas_half *ap, const dagblas_half *x, int64_t incx, float beta,
    dagblas_half *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_HALF,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_sspmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *ap, const float *x, int64_t incx, float beta,
    float *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_FLOAT,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dspmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *ap, const double *x, int64_t incx, double beta,
    double *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_DOUBLE,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_chemv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx,
    const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zhemv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx,
    const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_chbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zhbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_chpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *ap, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_FLOAT,
        .structure = DGB_HERMITIAN, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zhpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *ap, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_symv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .structure = DGB_HERMITIAN, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_htrmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const dagblas_half *a, int64_t lda,
    dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRMV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_strmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *a, int64_t lda,
    float *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRMV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dtrmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *a, int64_t lda,
    double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRMV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ctrmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ztrmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_htbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k,
    const dagblas_half *a, int64_t lda, dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRMV,
        .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_stbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const float *a, int64_t lda,
    float *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRMV,
        .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dtbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const double *a, int64_t lda,
    double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRMV,
        .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ctbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMV, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ztbmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMV, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_htpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const dagblas_half *ap,
    dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRMV,
        .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_stpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *ap, float *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRMV,
        .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dtpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *ap,
    double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRMV,
        .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ctpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRMV, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ztpmv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRMV, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_htrsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const dagblas_half *a, int64_t lda,
    dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRSV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_strsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *a, int64_t lda,
    float *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRSV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dtrsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *a, int64_t lda,
    double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRSV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ctrsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ztrsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSV,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_htbsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k,
    const dagblas_half *a, int64_t lda, dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRSV,
        .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_stbsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const float *a, int64_t lda,
    float *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRSV,
        .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dtbsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const double *a, int64_t lda,
    double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRSV,
        .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ctbsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSV, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ztbsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSV, .storage = DGB_BAND,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_htpsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const dagblas_half *ap,
    dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_HALF, .code = DGB_TRSV,
        .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_stpsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *ap, float *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_FLOAT, .code = DGB_TRSV,
        .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dtpsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *ap,
    double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_DOUBLE, .code = DGB_TRSV,
        .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ctpsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_TRSV, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ztpsv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trmv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_TRSV, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_hger(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    float alpha, const dagblas_half *x, int64_t incx, const dagblas_half *y, int64_t incy,
    dagblas_half *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_sger(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dger(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    double alpha, const double *x, int64_t incx, const double *y, int64_t incy,
    double *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_cgeru(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zgeru(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_cgerc(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_FLOAT,
        .conjugates = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zgerc(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_ger, .type = DAGBLAS_COMPLEX_DOUBLE,
        .conjugates = true,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hsyr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const dagblas_half *x, int64_t incx, dagblas_half *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_ssyr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, float *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dsyr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, double *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_hspr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const dagblas_half *x, int64_t incx, dagblas_half *ap,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_sspr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, float *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dspr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, double *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK1,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_cher(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const void *x, int64_t incx, void *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_zher(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const void *x, int64_t incx, void *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_chpr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const void *x, int64_t incx, void *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_zhpr(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const void *x, int64_t incx, void *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK1, .structure = DGB_HERMITIAN, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_hsyr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const dagblas_half *x, int64_t incx,
    const dagblas_half *y, int64_t incy, dagblas_half *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_ssyr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, const float *y, int64_t incy,
    float *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dsyr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, const double *y, int64_t incy,
    double *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_hspr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const dagblas_half *x, int64_t incx,
    const dagblas_half *y, int64_t incy, dagblas_half *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_HALF, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_sspr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *ap,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_FLOAT, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_dspr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, const double *y, int64_t incy,
    double *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_DOUBLE, .code = DGB_RANK2,
        .structure = DGB_SYMMETRIC, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_cher2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zher2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_chpr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}

dagblas_status dagblas_zhpr2(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *ap, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_syr, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_RANK2, .structure = DGB_HERMITIAN, .storage = DGB_PACKED,
        .layout = layout, .uplo = uplo, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = ap},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_Y, .base = y, .inc = incy},
    }, request);
}
