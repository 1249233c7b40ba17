/* Level 3: matrices. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_LEVEL3_H
#define DAGBLAS_LEVEL3_H

#include "runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha op(A) op(B) + beta C; C is m x n and op(A) is m x k. */
DAGBLAS_API dagblas_status dagblas_hgemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb, float beta,
    dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sgemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta,
    float *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    double alpha, const double *a, int64_t lda, const double *b, int64_t ldb, double beta,
    double *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta,
    void *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta,
    void *c, int64_t ldc, dagblas_request **request);

/* C = alpha op(A) op(B) + beta C in one triangle of C; op(A) is n x k. */
DAGBLAS_API dagblas_status dagblas_hgemmt(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k,
    float alpha, const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb, float beta,
    dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sgemmt(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k,
    float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta,
    float *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgemmt(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k,
    double alpha, const double *a, int64_t lda, const double *b, int64_t ldb, double beta,
    double *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgemmt(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta,
    void *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgemmt(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta,
    void *c, int64_t ldc, dagblas_request **request);

/* C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is symmetric. */
DAGBLAS_API dagblas_status dagblas_hsymm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, float alpha,
    const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb, float beta,
    dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ssymm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, float alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dsymm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, double alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_csymm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zsymm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request);

/* C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is Hermitian. */
DAGBLAS_API dagblas_status dagblas_chemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zhemm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request);

/* C = alpha op(A) op(A)^T + beta C; C is symmetric and op(A) is n x k. */
DAGBLAS_API dagblas_status dagblas_hsyrk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    const dagblas_half *a, int64_t lda, float beta, dagblas_half *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ssyrk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, float beta, float *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dsyrk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, double beta, double *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_csyrk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *beta, void *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zsyrk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *beta, void *c, int64_t ldc, dagblas_request **request);

/* C = alpha op(A) op(A)^H + beta C; C is Hermitian and op(A) is n x k. */
DAGBLAS_API dagblas_status dagblas_cherk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    const void *a, int64_t lda, float beta, void *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zherk(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, double alpha,
    const void *a, int64_t lda, double beta, void *c, int64_t ldc, dagblas_request **request);

/* C = P + P^T + beta C with P = alpha op(A) op(B)^T; C is symmetric, and op(A) and op(B) are n x
 * k. */
DAGBLAS_API dagblas_status dagblas_hsyr2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb, float beta,
    dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ssyr2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dsyr2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_csyr2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zsyr2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc,
    dagblas_request **request);

/* C = P + P^H + beta C with P = alpha op(A) op(B)^H; C is Hermitian, and op(A) and op(B) are n x
 * k. */
DAGBLAS_API dagblas_status dagblas_cher2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, float beta, void *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zher2k(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c, int64_t ldc,
    dagblas_request **request);

/* B = alpha op(A) B (left) or alpha B op(A) (right); B is m x n and A is triangular. */
DAGBLAS_API dagblas_status dagblas_htrmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, float alpha, const dagblas_half *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_strmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, float alpha, const float *a, int64_t lda, float *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dtrmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, double alpha, const double *a, int64_t lda, double *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ctrmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ztrmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);

/* B = alpha op(A)^-1 B (left) or alpha B op(A)^-1 (right); B is m x n and A is triangular. */
DAGBLAS_API dagblas_status dagblas_htrsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, float alpha, const dagblas_half *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_strsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, float alpha, const float *a, int64_t lda, float *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dtrsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, double alpha, const double *a, int64_t lda, double *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ctrsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ztrsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);

#ifdef __cplusplus
}
#endif

#endif
