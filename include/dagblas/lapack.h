/* LAPACK: Cholesky and LU, their solves and their inverses. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_LAPACK_H
#define DAGBLAS_LAPACK_H

#include "runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Cholesky: A = L L^H or U^H U, in place of that triangle of A. */
DAGBLAS_API dagblas_status dagblas_spotrf(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, float *a, int64_t lda, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotrf(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, double *a, int64_t lda, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotrf(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotrf(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request);

/* B = A^-1 B, from potrf's factor of A. B is n x nrhs. */
DAGBLAS_API dagblas_status dagblas_spotrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const float *a, int64_t lda, float *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const double *a, int64_t lda,
    double *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *a, int64_t lda, void *b, int64_t ldb,
    dagblas_request **request);

/* potrf, and then potrs. */
DAGBLAS_API dagblas_status dagblas_sposv(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, float *a, int64_t lda, float *b, int64_t ldb,
    int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dposv(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, double *a, int64_t lda, double *b, int64_t ldb,
    int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cposv(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, void *a, int64_t lda, void *b, int64_t ldb,
    int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zposv(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, void *a, int64_t lda, void *b, int64_t ldb,
    int64_t *info, dagblas_request **request);

/* That triangle of A^-1, in place of potrf's factor of A. */
DAGBLAS_API dagblas_status dagblas_spotri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, float *a, int64_t lda, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, double *a, int64_t lda, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t *info, dagblas_request **request);

/* A = A^-1, for a triangular A. */
DAGBLAS_API dagblas_status dagblas_strtri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_diag diag, int64_t n, float *a, int64_t lda, int64_t *info,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dtrtri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_diag diag, int64_t n, double *a, int64_t lda, int64_t *info,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ctrtri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_diag diag, int64_t n, void *a, int64_t lda, int64_t *info,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ztrtri(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, dagblas_diag diag, int64_t n, void *a, int64_t lda, int64_t *info,
    dagblas_request **request);

/* LU with partial pivoting: A = P L U, in place. L has a unit diagonal. */
DAGBLAS_API dagblas_status dagblas_sgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, float *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, double *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetrf(dagblas_context *ctx, dagblas_layout layout, int64_t m,
    int64_t n, void *a, int64_t lda, int64_t *ipiv, int64_t *info, dagblas_request **request);

/* B = op(A)^-1 B, from getrf's factors of A. B is n x nrhs. */
DAGBLAS_API dagblas_status dagblas_sgetrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const float *a, int64_t lda,
    const int64_t *ipiv, float *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const double *a, int64_t lda,
    const int64_t *ipiv, double *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda,
    const int64_t *ipiv, void *b, int64_t ldb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetrs(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda,
    const int64_t *ipiv, void *b, int64_t ldb, dagblas_request **request);

/* getrf, and then getrs. */
DAGBLAS_API dagblas_status dagblas_sgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    int64_t nrhs, float *a, int64_t lda, int64_t *ipiv, float *b, int64_t ldb, int64_t *info,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    int64_t nrhs, double *a, int64_t lda, int64_t *ipiv, double *b, int64_t ldb, int64_t *info,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    int64_t nrhs, void *a, int64_t lda, int64_t *ipiv, void *b, int64_t ldb, int64_t *info,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgesv(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    int64_t nrhs, void *a, int64_t lda, int64_t *ipiv, void *b, int64_t ldb, int64_t *info,
    dagblas_request **request);

/* A^-1, in place of getrf's factors of A. */
DAGBLAS_API dagblas_status dagblas_sgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    float *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    double *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    void *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetri(dagblas_context *ctx, dagblas_layout layout, int64_t n,
    void *a, int64_t lda, const int64_t *ipiv, int64_t *info, dagblas_request **request);

/* potrf on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_spotrf_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, float *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotrf_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, double *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotrf_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotrf_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *const *a, int64_t lda, int64_t *info, int64_t batch_count,
    dagblas_request **request);

/* potrf on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_spotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, float *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, double *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, void *a, int64_t lda, int64_t stride_a, int64_t *info,
    int64_t batch_count, dagblas_request **request);

/* potrs on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_spotrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const float *const *a, int64_t lda,
    float *const *b, int64_t ldb, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const double *const *a, int64_t lda,
    double *const *b, int64_t ldb, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *const *a, int64_t lda,
    void *const *b, int64_t ldb, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *const *a, int64_t lda,
    void *const *b, int64_t ldb, int64_t batch_count, dagblas_request **request);

/* potrs on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_spotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a,
    float *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dpotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a,
    double *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cpotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    void *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zpotrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_uplo uplo, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    void *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request);

/* getrf on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_sgetrf_batch(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetrf_batch(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, double *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetrf_batch(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, void *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetrf_batch(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, void *const *a, int64_t lda, int64_t *const *ipiv, int64_t *info,
    int64_t batch_count, dagblas_request **request);

/* getrf on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_sgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, float *a, int64_t lda, int64_t stride_a,
    int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, double *a, int64_t lda, int64_t stride_a,
    int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, void *a, int64_t lda, int64_t stride_a,
    int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetrf_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    int64_t m, int64_t n, void *a, int64_t lda, int64_t stride_a,
    int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count,
    dagblas_request **request);

/* getrs on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_sgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const float *const *a, int64_t lda,
    const int64_t *const *ipiv, float *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const double *const *a, int64_t lda,
    const int64_t *const *ipiv, double *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *const *a, int64_t lda,
    const int64_t *const *ipiv, void *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetrs_batch(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *const *a, int64_t lda,
    const int64_t *const *ipiv, void *const *b, int64_t ldb, int64_t batch_count,
    dagblas_request **request);

/* getrs on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_sgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, float *b, int64_t ldb, int64_t stride_b,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs,
    const double *a, int64_t lda, int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv,
    double *b, int64_t ldb, int64_t stride_b, int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb, int64_t stride_b,
    int64_t batch_count, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zgetrs_batch_strided(dagblas_context *ctx, dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs, const void *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, void *b, int64_t ldb, int64_t stride_b,
    int64_t batch_count, dagblas_request **request);

#ifdef __cplusplus
}
#endif

#endif
