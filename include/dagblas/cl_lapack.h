/* LAPACK: Cholesky and LU, their solves and their inverses, in OpenCL buffers. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_CL_LAPACK_H
#define DAGBLAS_CL_LAPACK_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Cholesky: A = L L^H or U^H U, in place of that triangle of A. */
DAGBLAS_API dagblas_status dagblas_cl_spotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotrf(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A^-1 B, from potrf's factor of A. B is n x nrhs. */
DAGBLAS_API dagblas_status dagblas_cl_spotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotrs(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* potrf, and then potrs. */
DAGBLAS_API dagblas_status dagblas_cl_sposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zposv(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* That triangle of A^-1, in place of potrf's factor of A. */
DAGBLAS_API dagblas_status dagblas_cl_spotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotri(dagblas_layout layout, dagblas_uplo uplo, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* A = A^-1, for a triangular A. */
DAGBLAS_API dagblas_status dagblas_cl_strtri(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dtrtri(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ctrtri(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ztrtri(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_diag diag, int64_t n, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* LU with partial pivoting: A = P L U, in place. L has a unit diagonal. */
DAGBLAS_API dagblas_status dagblas_cl_sgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetrf(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = op(A)^-1 B, from getrf's factors of A. B is n x nrhs. */
DAGBLAS_API dagblas_status dagblas_cl_sgetrs(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem ipiv, int64_t ipiv_offset, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetrs(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem ipiv, int64_t ipiv_offset, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetrs(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem ipiv, int64_t ipiv_offset, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetrs(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem ipiv, int64_t ipiv_offset, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* getrf, and then getrs. */
DAGBLAS_API dagblas_status dagblas_cl_sgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgesv(dagblas_layout layout, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem info, int64_t info_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* A^-1, in place of getrf's factors of A. */
DAGBLAS_API dagblas_status dagblas_cl_sgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetri(dagblas_layout layout, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem ipiv, int64_t ipiv_offset,
    cl_mem info, int64_t info_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* potrf on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_spotrf_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotrf_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotrf_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotrf_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);

/* potrf on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_spotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotrf_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* potrs on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_spotrs_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotrs_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotrs_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotrs_batch(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* potrs on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_spotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dpotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cpotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zpotrs_batch_strided(dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t nrhs, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* getrf on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_sgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetrf_batch(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, const int64_t *a_offsets, int64_t lda, cl_mem ipiv, const int64_t *ipiv_offsets,
    cl_mem info, int64_t info_offset, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* getrf on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_sgetrf_batch_strided(dagblas_layout layout, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetrf_batch_strided(dagblas_layout layout, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetrf_batch_strided(dagblas_layout layout, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetrf_batch_strided(dagblas_layout layout, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv, cl_mem info, int64_t info_offset,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);

/* getrs on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_sgetrs_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetrs_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetrs_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetrs_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t n, int64_t nrhs, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem ipiv, const int64_t *ipiv_offsets, cl_mem b, const int64_t *b_offsets, int64_t ldb,
    int64_t batch_count, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event);

/* getrs on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_sgetrs_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgetrs_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgetrs_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgetrs_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t n, int64_t nrhs,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem ipiv, int64_t ipiv_offset, int64_t stride_ipiv,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#ifdef __cplusplus
}
#endif

#endif
