/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/extensions.h"

#include "common/describe/families.h"
#include "runtime/api/submit.h"

dagblas_status dagblas_homatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha, const dagblas_half *a, int64_t lda,
    dagblas_half *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_HALF,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_somatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
    float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_FLOAT,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_domatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
    double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_DOUBLE,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_comatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zomatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_omatcopy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .transa = trans, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_hcopy_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const dagblas_half *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_scopy_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const float *a, int64_t lda, float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dcopy_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const double *a, int64_t lda, double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_ccopy_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zcopy_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_copy_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_hfill(dagblas_context *ctx, int64_t n, float alpha,
    dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_HALF,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_sfill(dagblas_context *ctx, int64_t n, float alpha, float *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_FLOAT,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dfill(dagblas_context *ctx, int64_t n, double alpha, double *x, int64_t incx,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_DOUBLE,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_cfill(dagblas_context *ctx, int64_t n, const void *alpha,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_COMPLEX_FLOAT,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_zfill(dagblas_context *ctx, int64_t n, const void *alpha,
    void *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill, .type = DAGBLAS_COMPLEX_DOUBLE,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_hfill_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float alpha, dagblas_half *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_sfill_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float alpha, float *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_dfill_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double alpha, double *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_cfill_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_zfill_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_hgeam(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, float alpha, const dagblas_half *a, int64_t lda,
    float beta, const dagblas_half *b, int64_t ldb, dagblas_half *c, int64_t ldc,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_HALF,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_sgeam(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
    float beta, const float *b, int64_t ldb, float *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_FLOAT,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_dgeam(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
    double beta, const double *b, int64_t ldb, double *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_DOUBLE,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cgeam(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *beta, const void *b, int64_t ldb, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zgeam(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *beta, const void *b, int64_t ldb, void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_geam, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hdgmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const dagblas_half *a, int64_t lda, const dagblas_half *x, int64_t incx,
    dagblas_half *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_HALF, .code = DGB_DGMM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_sdgmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const float *a, int64_t lda, const float *x, int64_t incx,
    float *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_FLOAT, .code = DGB_DGMM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_ddgmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const double *a, int64_t lda, const double *x, int64_t incx,
    double *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_DOUBLE, .code = DGB_DGMM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cdgmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const void *a, int64_t lda, const void *x, int64_t incx,
    void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_DGMM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zdgmm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const void *a, int64_t lda, const void *x, int64_t incx,
    void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_DGMM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hdgsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const dagblas_half *a, int64_t lda, const dagblas_half *x, int64_t incx,
    dagblas_half *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_HALF, .code = DGB_DGSM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_sdgsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const float *a, int64_t lda, const float *x, int64_t incx,
    float *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_FLOAT, .code = DGB_DGSM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_ddgsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const double *a, int64_t lda, const double *x, int64_t incx,
    double *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_DOUBLE, .code = DGB_DGSM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_cdgsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const void *a, int64_t lda, const float *x, int64_t incx,
    void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_DGSM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_zdgsm(dagblas_context *ctx, dagblas_layout layout, dagblas_side side,
    int64_t m, int64_t n, const void *a, int64_t lda, const double *x, int64_t incx,
    void *c, int64_t ldc, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dgmm, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_DGSM,
        .layout = layout, .side = side, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_X, .base = x, .inc = incx},
        .c = {.role = DGB_C, .base = c, .ld = ldc},
    }, request);
}

dagblas_status dagblas_hlaset(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t m, int64_t n, float alpha, float beta, dagblas_half *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_HALF,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_slaset(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t m, int64_t n, float alpha, float beta, float *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_dlaset(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t m, int64_t n, double alpha, double beta, double *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .beta = DGB_BY_VALUE(beta),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_claset(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t m, int64_t n, const void *alpha, const void *beta, void *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_zlaset(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t m, int64_t n, const void *alpha, const void *beta, void *a, int64_t lda,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laset, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .beta = DGB_BY_ADDRESS(beta),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_hfill_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float alpha, dagblas_half *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_sfill_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float alpha, float *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_dfill_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double alpha, double *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_cfill_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_zfill_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_fill_diagonal, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_hshift_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float alpha, dagblas_half *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_sshift_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float alpha, float *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_dshift_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double alpha, double *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_VALUE(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_cshift_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_zshift_diagonal(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_shift_diagonal, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .c = {.role = DGB_A, .base = a, .ld = lda},
    }, request);
}

dagblas_status dagblas_hlange(dagblas_context *ctx, dagblas_layout layout, dagblas_norm norm,
    int64_t m, int64_t n, const dagblas_half *a, int64_t lda, dagblas_half *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_HALF,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_slange(dagblas_context *ctx, dagblas_layout layout, dagblas_norm norm,
    int64_t m, int64_t n, const float *a, int64_t lda, float *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_FLOAT,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_dlange(dagblas_context *ctx, dagblas_layout layout, dagblas_norm norm,
    int64_t m, int64_t n, const double *a, int64_t lda, double *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_DOUBLE,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_clange(dagblas_context *ctx, dagblas_layout layout, dagblas_norm norm,
    int64_t m, int64_t n, const void *a, int64_t lda, float *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_zlange(dagblas_context *ctx, dagblas_layout layout, dagblas_norm norm,
    int64_t m, int64_t n, const void *a, int64_t lda, double *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_lange, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .norm = norm, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_hnrm2_cols(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const dagblas_half *a, int64_t lda, dagblas_half *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_snrm2_cols(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const float *a, int64_t lda, float *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dnrm2_cols(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const double *a, int64_t lda, double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_scnrm2_cols(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, float *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_dznrm2_cols(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, double *x, int64_t incx, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_nrm2_cols, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_X, .base = x, .inc = incx},
    }, request);
}

dagblas_status dagblas_hdot_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb,
    dagblas_half *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_sdot_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const float *a, int64_t lda, const float *b, int64_t ldb, float *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_ddot_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const double *a, int64_t lda, const double *b, int64_t ldb, double *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_cdotu_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_zdotu_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_cdotc_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_FLOAT,
        .conjugates = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_zdotc_matrix(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_dot_matrix, .type = DAGBLAS_COMPLEX_DOUBLE,
        .conjugates = true,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_slag2h(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const float *a, int64_t lda, dagblas_half *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_FLOAT,
        .target_type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dlag2h(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const double *a, int64_t lda, dagblas_half *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_DOUBLE,
        .target_type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_hlag2s(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const dagblas_half *a, int64_t lda, float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_HALF,
        .target_type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dlag2s(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const double *a, int64_t lda, float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_DOUBLE,
        .target_type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_hlag2d(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const dagblas_half *a, int64_t lda, double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_HALF,
        .target_type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_slag2d(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const float *a, int64_t lda, double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_FLOAT,
        .target_type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zlag2c(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_COMPLEX_DOUBLE,
        .target_type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_clag2z(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_conversion, .type = DAGBLAS_COMPLEX_FLOAT,
        .target_type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_hhad(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *x, int64_t incx, const dagblas_half *y, int64_t incy, float beta,
    dagblas_half *z, int64_t incz, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_HALF,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .inc = incz},
    }, request);
}

dagblas_status dagblas_shad(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float beta, float *z, int64_t incz,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_FLOAT,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .inc = incz},
    }, request);
}

dagblas_status dagblas_dhad(dagblas_context *ctx, int64_t n, double alpha,
    const double *x, int64_t incx, const double *y, int64_t incy, double beta,
    double *z, int64_t incz, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_DOUBLE,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .inc = incz},
    }, request);
}

dagblas_status dagblas_chad(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, const void *beta,
    void *z, int64_t incz, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_COMPLEX_FLOAT,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .inc = incz},
    }, request);
}

dagblas_status dagblas_zhad(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, const void *beta,
    void *z, int64_t incz, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_had, .type = DAGBLAS_COMPLEX_DOUBLE,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .inc = incy},
        .c = {.role = DGB_Z, .base = z, .inc = incz},
    }, request);
}

dagblas_status dagblas_hlaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    dagblas_half *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_HALF,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .inc = incp},
    }, request);
}

dagblas_status dagblas_slaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    float *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .inc = incp},
    }, request);
}

dagblas_status dagblas_dlaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    double *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .inc = incp},
    }, request);
}

dagblas_status dagblas_claswp(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    void *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .inc = incp},
    }, request);
}

dagblas_status dagblas_zlaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    void *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_laswp, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n, .k1 = k1, .k2 = k2,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv, .inc = incp},
    }, request);
}

dagblas_status dagblas_him2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const dagblas_half *im, dagblas_half *col, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_HALF,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_COL, .base = col},
    }, request);
}

dagblas_status dagblas_sim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const float *im, float *col, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_FLOAT,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_COL, .base = col},
    }, request);
}

dagblas_status dagblas_dim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const double *im, double *col, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_DOUBLE,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_COL, .base = col},
    }, request);
}

dagblas_status dagblas_cim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *im, void *col, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_COMPLEX_FLOAT,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_COL, .base = col},
    }, request);
}

dagblas_status dagblas_zim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *im, void *col, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_im2col, .type = DAGBLAS_COMPLEX_DOUBLE,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_COL, .base = col},
    }, request);
}

dagblas_status dagblas_hcol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const dagblas_half *col, dagblas_half *im, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_HALF,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col},
        .b = {.role = DGB_IM, .base = im},
    }, request);
}

dagblas_status dagblas_scol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const float *col, float *im, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_FLOAT,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col},
        .b = {.role = DGB_IM, .base = im},
    }, request);
}

dagblas_status dagblas_dcol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const double *col, double *im, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_DOUBLE,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col},
        .b = {.role = DGB_IM, .base = im},
    }, request);
}

dagblas_status dagblas_ccol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *col, void *im, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_COMPLEX_FLOAT,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col},
        .b = {.role = DGB_IM, .base = im},
    }, request);
}

dagblas_status dagblas_zcol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *col, void *im, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_col2im, .type = DAGBLAS_COMPLEX_DOUBLE,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .a = {.role = DGB_COL, .base = col},
        .b = {.role = DGB_IM, .base = im},
    }, request);
}

dagblas_status dagblas_hconvgemm(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, int64_t num_kernels, int64_t batch_count, const dagblas_half *im,
    const dagblas_half *kernel, dagblas_half *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_convgemm, .type = DAGBLAS_HALF,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .conv.kernels = num_kernels, .conv.images = batch_count,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_KERNEL, .base = kernel},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_sconvgemm(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, int64_t num_kernels, int64_t batch_count, const float *im,
    const float *kernel, float *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_convgemm, .type = DAGBLAS_FLOAT,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .conv.kernels = num_kernels, .conv.images = batch_count,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_KERNEL, .base = kernel},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}

dagblas_status dagblas_dconvgemm(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, int64_t num_kernels, int64_t batch_count, const double *im,
    const double *kernel, double *result, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_convgemm, .type = DAGBLAS_DOUBLE,
        .kernel_mode = kernel_mode, .conv.channels = channels, .conv.height = height,
        .conv.width = width, .conv.kernel_h = kernel_h, .conv.kernel_w = kernel_w,
        .conv.pad_h = pad_h, .conv.pad_w = pad_w, .conv.stride_h = stride_h,
        .conv.stride_w = stride_w, .conv.dilation_h = dilation_h, .conv.dilation_w = dilation_w,
        .conv.kernels = num_kernels, .conv.images = batch_count,
        .a = {.role = DGB_IM, .base = im},
        .b = {.role = DGB_KERNEL, .base = kernel},
        .c = {.role = DGB_RESULT, .base = result},
    }, request);
}
