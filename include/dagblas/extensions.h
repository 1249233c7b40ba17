/* Extensions: whole matrices, row swaps and images. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_EXTENSIONS_H
#define DAGBLAS_EXTENSIONS_H

#include "runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

/* B = alpha op(A); A is m x n. */
DAGBLAS_API dagblas_status dagblas_homatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha, const dagblas_half *a, int64_t lda,
    dagblas_half *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_somatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
    float *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_domatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
    double *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_comatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    void *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zomatcopy(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    void *b, int64_t ldb, dagblas_request **request);

/* B = A, bit for bit; both are m x n. */
DAGBLAS_API dagblas_status dagblas_hcopy_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const dagblas_half *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scopy_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const float *a, int64_t lda, float *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dcopy_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const double *a, int64_t lda, double *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ccopy_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zcopy_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);

/* Sets every element of x to alpha. */
DAGBLAS_API dagblas_status dagblas_hfill(dagblas_context *ctx, int64_t n, float alpha,
    dagblas_half *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sfill(dagblas_context *ctx, int64_t n, float alpha,
    float *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dfill(dagblas_context *ctx, int64_t n, double alpha,
    double *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cfill(dagblas_context *ctx, int64_t n, const void *alpha,
    void *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zfill(dagblas_context *ctx, int64_t n, const void *alpha,
    void *x, int64_t incx, dagblas_request **request);

/* Sets every element of the m x n matrix A to alpha. */
DAGBLAS_API dagblas_status dagblas_hfill_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float alpha, dagblas_half *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sfill_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float alpha, float *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dfill_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, double alpha, double *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cfill_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zfill_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request);

/* C = alpha op(A) + beta op(B); C is m x n. */
DAGBLAS_API dagblas_status dagblas_hgeam(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, float alpha,
    const dagblas_half *a, int64_t lda, float beta, const dagblas_half *b, int64_t ldb,
    dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sgeam(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, float alpha,
    const float *a, int64_t lda, float beta, const float *b, int64_t ldb, float *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgeam(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, double alpha,
    const double *a, int64_t lda, double beta, const double *b, int64_t ldb, double *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgeam(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *beta, const void *b, int64_t ldb, void *c, int64_t ldc,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgeam(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *beta, const void *b, int64_t ldb, void *c, int64_t ldc,
    dagblas_request **request);

/* C = diag(x) A (left) or A diag(x) (right); A and C are m x n. */
DAGBLAS_API dagblas_status dagblas_hdgmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const dagblas_half *a, int64_t lda,
    const dagblas_half *x, int64_t incx, dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sdgmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const float *a, int64_t lda,
    const float *x, int64_t incx, float *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ddgmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const double *a, int64_t lda,
    const double *x, int64_t incx, double *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cdgmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const void *a, int64_t lda,
    const void *x, int64_t incx, void *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdgmm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const void *a, int64_t lda,
    const void *x, int64_t incx, void *c, int64_t ldc, dagblas_request **request);

/* C = diag(x)^-1 A (left) or A diag(x)^-1 (right); A and C are m x n and x is real. */
DAGBLAS_API dagblas_status dagblas_hdgsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const dagblas_half *a, int64_t lda,
    const dagblas_half *x, int64_t incx, dagblas_half *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sdgsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const float *a, int64_t lda,
    const float *x, int64_t incx, float *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ddgsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const double *a, int64_t lda,
    const double *x, int64_t incx, double *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cdgsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const void *a, int64_t lda,
    const float *x, int64_t incx, void *c, int64_t ldc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdgsm(dagblas_context *ctx, dagblas_layout layout,
    dagblas_side side, int64_t m, int64_t n, const void *a, int64_t lda,
    const double *x, int64_t incx, void *c, int64_t ldc, dagblas_request **request);

/* Sets the diagonal of the m x n matrix A to beta, and the elements above it, below it or both
 * (DAGBLAS_FULL) to alpha. */
DAGBLAS_API dagblas_status dagblas_hlaset(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, float beta, dagblas_half *a, int64_t lda,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_slaset(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, float beta, float *a, int64_t lda,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dlaset(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t m, int64_t n, double alpha, double beta, double *a, int64_t lda,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_claset(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *beta,
    void *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zlaset(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *beta,
    void *a, int64_t lda, dagblas_request **request);

/* Sets the diagonal of the m x n matrix A to alpha. */
DAGBLAS_API dagblas_status dagblas_hfill_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float alpha, dagblas_half *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sfill_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float alpha, float *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dfill_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, double alpha, double *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cfill_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zfill_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request);

/* A = A + alpha I; A is m x n. */
DAGBLAS_API dagblas_status dagblas_hshift_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float alpha, dagblas_half *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sshift_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float alpha, float *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dshift_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, double alpha, double *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cshift_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zshift_diagonal(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *alpha, void *a, int64_t lda, dagblas_request **request);

/* result = a norm of the m x n matrix A. */
DAGBLAS_API dagblas_status dagblas_hlange(dagblas_context *ctx, dagblas_layout layout,
    dagblas_norm norm, int64_t m, int64_t n, const dagblas_half *a, int64_t lda,
    dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_slange(dagblas_context *ctx, dagblas_layout layout,
    dagblas_norm norm, int64_t m, int64_t n, const float *a, int64_t lda, float *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dlange(dagblas_context *ctx, dagblas_layout layout,
    dagblas_norm norm, int64_t m, int64_t n, const double *a, int64_t lda, double *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_clange(dagblas_context *ctx, dagblas_layout layout,
    dagblas_norm norm, int64_t m, int64_t n, const void *a, int64_t lda, float *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zlange(dagblas_context *ctx, dagblas_layout layout,
    dagblas_norm norm, int64_t m, int64_t n, const void *a, int64_t lda, double *result,
    dagblas_request **request);

/* x[j] = the 2-norm of column j of the m x n matrix A. */
DAGBLAS_API dagblas_status dagblas_hnrm2_cols(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const dagblas_half *a, int64_t lda, dagblas_half *x, int64_t incx,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_snrm2_cols(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const float *a, int64_t lda, float *x, int64_t incx,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dnrm2_cols(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const double *a, int64_t lda, double *x, int64_t incx,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scnrm2_cols(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, float *x, int64_t incx,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dznrm2_cols(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, double *x, int64_t incx,
    dagblas_request **request);

/* result = the sum of A(i, j) B(i, j) over two m x n matrices. */
DAGBLAS_API dagblas_status dagblas_hdot_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const dagblas_half *a, int64_t lda, const dagblas_half *b, int64_t ldb,
    dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sdot_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const float *a, int64_t lda, const float *b, int64_t ldb, float *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ddot_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const double *a, int64_t lda, const double *b, int64_t ldb,
    double *result, dagblas_request **request);

/* result = the sum of A(i, j) B(i, j) over two m x n matrices. */
DAGBLAS_API dagblas_status dagblas_cdotu_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdotu_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request);

/* result = the sum of conj(A(i, j)) B(i, j) over two m x n matrices. */
DAGBLAS_API dagblas_status dagblas_cdotc_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdotc_matrix(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, const void *a, int64_t lda, const void *b, int64_t ldb, void *result,
    dagblas_request **request);

/* B = A, converted to half; both are m x n. */
DAGBLAS_API dagblas_status dagblas_slag2h(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const float *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dlag2h(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const double *a, int64_t lda, dagblas_half *b, int64_t ldb,
    dagblas_request **request);

/* B = A, converted to float; both are m x n. */
DAGBLAS_API dagblas_status dagblas_hlag2s(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const dagblas_half *a, int64_t lda, float *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dlag2s(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const double *a, int64_t lda, float *b, int64_t ldb, dagblas_request **request);

/* B = A, converted to double; both are m x n. */
DAGBLAS_API dagblas_status dagblas_hlag2d(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const dagblas_half *a, int64_t lda, double *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_slag2d(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const float *a, int64_t lda, double *b, int64_t ldb, dagblas_request **request);

/* B = A, converted to complex float; both are m x n. */
DAGBLAS_API dagblas_status dagblas_zlag2c(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request);

/* B = A, converted to complex double; both are m x n. */
DAGBLAS_API dagblas_status dagblas_clag2z(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, const void *a, int64_t lda, void *b, int64_t ldb, dagblas_request **request);

/* z = alpha x y + beta z, element by element. */
DAGBLAS_API dagblas_status dagblas_hhad(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *x, int64_t incx, const dagblas_half *y, int64_t incy, float beta,
    dagblas_half *z, int64_t incz, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_shad(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float beta, float *z, int64_t incz,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dhad(dagblas_context *ctx, int64_t n, double alpha,
    const double *x, int64_t incx, const double *y, int64_t incy, double beta,
    double *z, int64_t incz, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_chad(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, const void *beta,
    void *z, int64_t incz, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zhad(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, const void *beta,
    void *z, int64_t incz, dagblas_request **request);

/* For i from k1 to k2, swaps rows i and ipiv[k1 + (i - k1) |incp|] of the m x n matrix A; from k2
 * down to k1 if incp is negative. Rows count from 0. */
DAGBLAS_API dagblas_status dagblas_hlaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, dagblas_half *a, int64_t lda, int64_t k1, int64_t k2,
    const int64_t *ipiv, int64_t incp, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_slaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dlaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_claswp(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zlaswp(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *a, int64_t lda, int64_t k1, int64_t k2, const int64_t *ipiv, int64_t incp,
    dagblas_request **request);

/* col = the patches of the image im that the kernel visits. */
DAGBLAS_API dagblas_status dagblas_him2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const dagblas_half *im, dagblas_half *col, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const float *im, float *col, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const double *im, double *col, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *im, void *col, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zim2col(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *im, void *col, dagblas_request **request);

/* Adds each patch of col to its place in the image im. */
DAGBLAS_API dagblas_status dagblas_hcol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const dagblas_half *col, dagblas_half *im, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const float *col, float *im, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dcol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const double *col, double *im, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ccol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *col, void *im, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zcol2im(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, const void *col, void *im, dagblas_request **request);

/* result = each of batch_count images, filtered by each of num_kernels kernels. */
DAGBLAS_API dagblas_status dagblas_hconvgemm(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, int64_t num_kernels, int64_t batch_count, const dagblas_half *im,
    const dagblas_half *kernel, dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sconvgemm(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, int64_t num_kernels, int64_t batch_count, const float *im,
    const float *kernel, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dconvgemm(dagblas_context *ctx, dagblas_kernel_mode kernel_mode,
    int64_t channels, int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w,
    int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
    int64_t dilation_w, int64_t num_kernels, int64_t batch_count, const double *im,
    const double *kernel, double *result, dagblas_request **request);

#ifdef __cplusplus
}
#endif

#endif
