/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/lapack.h"

#include "common/describe/families.h"
#include "runtime/api/submit.h"

dagblas_status dagblas_spotrf(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dpotrf(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cpotrf(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zpotrf(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_spotrs(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const float *a, int64_t lda, float *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dpotrs(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const double *a, int64_t lda, double *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_cpotrs(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zpotrs(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_sposv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, float *a, int64_t lda, float *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dposv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, double *a, int64_t lda, double *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cposv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, void *a, int64_t lda, void *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zposv(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, void *a, int64_t lda, void *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_posv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_spotri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dpotri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cpotri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zpotri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potri, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_strtri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, float *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_FLOAT,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dtrtri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, double *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_DOUBLE,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_ctrtri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_ztrtri(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_trtri, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .uplo = uplo, .diag = diag, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_sgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    float *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    double *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    void *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m, int64_t n,
    void *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .m = m, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_sgetrs(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, const float *a, int64_t lda, const int64_t *ipiv,
    float *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_FLOAT,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dgetrs(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, const double *a, int64_t lda, const int64_t *ipiv,
    double *b, int64_t ldb, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_DOUBLE,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_cgetrs(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, const void *a, int64_t lda, const int64_t *ipiv, void *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zgetrs(dagblas_context *ctx, dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, const void *a, int64_t lda, const int64_t *ipiv, void *b, int64_t ldb,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .transa = trans, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_sgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n, int64_t nrhs,
    float *a, int64_t lda, int64_t *ipiv, float *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_FLOAT,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n, int64_t nrhs,
    double *a, int64_t lda, int64_t *ipiv, double *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_DOUBLE,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n, int64_t nrhs,
    void *a, int64_t lda, int64_t *ipiv, void *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n, int64_t nrhs,
    void *a, int64_t lda, int64_t *ipiv, void *b, int64_t ldb, int64_t *info,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_gesv, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .n = n, .k = nrhs,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb},
        .d = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_sgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    float *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_FLOAT,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    double *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_DOUBLE,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    void *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_COMPLEX_FLOAT,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    void *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getri, .type = DAGBLAS_COMPLEX_DOUBLE,
        .layout = layout, .n = n,
        .a = {.role = DGB_A, .base = a, .ld = lda},
        .b = {.role = DGB_IPIV, .base = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_spotrf_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dpotrf_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cpotrf_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, void *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zpotrf_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, void *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_spotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, float *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dpotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, double *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cpotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zpotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_spotrs_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const float *const *a, int64_t lda, float *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dpotrs_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const double *const *a, int64_t lda, double *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_cpotrs_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const void *const *a, int64_t lda, void *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zpotrs_batch(dagblas_context *ctx, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, const void *const *a, int64_t lda, void *const *b, int64_t ldb,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_spotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a,
    float *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_dpotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a,
    double *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_cpotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    void *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_zpotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    void *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_potrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .uplo = uplo, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_sgetrf_batch(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dgetrf_batch(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cgetrf_batch(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zgetrf_batch(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_sgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_dgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_cgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_zgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrf, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .m = m, .n = n, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_INFO, .base = info},
    }, request);
}

dagblas_status dagblas_sgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const float *const *a, int64_t lda,
    const int64_t *const *ipiv, float *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_dgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const double *const *a, int64_t lda,
    const int64_t *const *ipiv, double *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_cgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *const *a, int64_t lda,
    const int64_t *const *ipiv, void *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_zgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *const *a, int64_t lda,
    const int64_t *const *ipiv, void *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_LISTED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .pointers = a, .ld = lda},
        .b = {.role = DGB_IPIV, .pointers = ipiv},
        .c = {.role = DGB_B, .pointers = b, .ld = ldb},
    }, request);
}

dagblas_status dagblas_sgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, float *b, int64_t ldb, int64_t stride_b,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_dgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs,
    const double *a, int64_t lda, int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv,
    double *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_cgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb, int64_t stride_b,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_FLOAT,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}

dagblas_status dagblas_zgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb, int64_t stride_b,
    int64_t batch_count, dagblas_request **request)
{
    return dgb_submit(ctx, &(dgb_args){
        .name = __func__, .describe = dgb_describe_getrs, .type = DAGBLAS_COMPLEX_DOUBLE,
        .batching = DGB_STRIDED,
        .layout = layout, .transa = trans, .n = n, .k = nrhs, .batch_count = batch_count,
        .a = {.role = DGB_A, .base = a, .ld = lda, .stride = stride_a},
        .b = {.role = DGB_IPIV, .base = ipiv, .stride = stride_ipiv},
        .c = {.role = DGB_B, .base = b, .ld = ldb, .stride = stride_b},
    }, request);
}
