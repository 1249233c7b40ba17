/* Extensions: whole matrices, row swaps and images, in OpenCL buffers. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_CL_EXTENSIONS_H
#define DAGBLAS_CL_EXTENSIONS_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* B = alpha op(A); A is m x n. */
DAGBLAS_API dagblas_status dagblas_cl_homatcopy(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_somatcopy(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_domatcopy(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_comatcopy(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zomatcopy(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A, bit for bit; both are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_hcopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dcopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ccopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zcopy_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Sets every element of x to alpha. */
DAGBLAS_API dagblas_status dagblas_cl_hfill(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sfill(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dfill(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cfill(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zfill(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Sets every element of the m x n matrix A to alpha. */
DAGBLAS_API dagblas_status dagblas_cl_hfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zfill_matrix(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = alpha op(A) + beta op(B); C is m x n. */
DAGBLAS_API dagblas_status dagblas_cl_hgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, double beta, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, const void *beta,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgeam(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, const void *beta,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = diag(x) A (left) or A diag(x) (right); A and C are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_hdgmm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sdgmm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ddgmm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cdgmm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdgmm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = diag(x)^-1 A (left) or A diag(x)^-1 (right); A and C are m x n and x is real. */
DAGBLAS_API dagblas_status dagblas_cl_hdgsm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sdgsm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ddgsm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cdgsm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdgsm(dagblas_layout layout, dagblas_side side, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Sets the diagonal of the m x n matrix A to beta, and the elements above it, below it or both
 * (DAGBLAS_FULL) to alpha. */
DAGBLAS_API dagblas_status dagblas_cl_hlaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m,
    int64_t n, float alpha, float beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_slaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m,
    int64_t n, float alpha, float beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dlaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m,
    int64_t n, double alpha, double beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_claset(dagblas_layout layout, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const void *beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zlaset(dagblas_layout layout, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const void *beta, cl_mem a, int64_t a_offset, int64_t lda,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Sets the diagonal of the m x n matrix A to alpha. */
DAGBLAS_API dagblas_status dagblas_cl_hfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zfill_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* A = A + alpha I; A is m x n. */
DAGBLAS_API dagblas_status dagblas_cl_hshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zshift_diagonal(dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = a norm of the m x n matrix A. */
DAGBLAS_API dagblas_status dagblas_cl_hlange(dagblas_layout layout, dagblas_norm norm, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_slange(dagblas_layout layout, dagblas_norm norm, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dlange(dagblas_layout layout, dagblas_norm norm, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_clange(dagblas_layout layout, dagblas_norm norm, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zlange(dagblas_layout layout, dagblas_norm norm, int64_t m,
    int64_t n, cl_mem a, int64_t a_offset, int64_t lda, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* x[j] = the 2-norm of column j of the m x n matrix A. */
DAGBLAS_API dagblas_status dagblas_cl_hnrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_snrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dnrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scnrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dznrm2_cols(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the sum of A(i, j) B(i, j) over two m x n matrices. */
DAGBLAS_API dagblas_status dagblas_cl_hdot_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sdot_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ddot_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the sum of A(i, j) B(i, j) over two m x n matrices. */
DAGBLAS_API dagblas_status dagblas_cl_cdotu_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdotu_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the sum of conj(A(i, j)) B(i, j) over two m x n matrices. */
DAGBLAS_API dagblas_status dagblas_cl_cdotc_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdotc_matrix(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A, converted to half; both are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_slag2h(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dlag2h(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A, converted to float; both are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_hlag2s(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dlag2s(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A, converted to double; both are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_hlag2d(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_slag2d(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A, converted to complex float; both are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_zlag2c(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = A, converted to complex double; both are m x n. */
DAGBLAS_API dagblas_status dagblas_cl_clag2z(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* z = alpha x y + beta z, element by element. */
DAGBLAS_API dagblas_status dagblas_cl_hhad(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy, float beta,
    cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_shad(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy, float beta,
    cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dhad(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy, double beta,
    cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_chad(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    const void *beta, cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zhad(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    const void *beta, cl_mem z, int64_t z_offset, int64_t incz, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* For i from k1 to k2, swaps rows i and ipiv[k1 + (i - k1) |incp|] of the m x n matrix A; from k2
 * down to k1 if incp is negative. Rows count from 0. */
DAGBLAS_API dagblas_status dagblas_cl_hlaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_slaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dlaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_claswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zlaswp(dagblas_layout layout, int64_t m, int64_t n,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t k1, int64_t k2,
    cl_mem ipiv, int64_t ipiv_offset, int64_t incp, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* col = the patches of the image im that the kernel visits. */
DAGBLAS_API dagblas_status dagblas_cl_him2col(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sim2col(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dim2col(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cim2col(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zim2col(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem im, int64_t im_offset, cl_mem col, int64_t col_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Adds each patch of col to its place in the image im. */
DAGBLAS_API dagblas_status dagblas_cl_hcol2im(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scol2im(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dcol2im(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ccol2im(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zcol2im(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w,
    cl_mem col, int64_t col_offset, cl_mem im, int64_t im_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = each of batch_count images, filtered by each of num_kernels kernels. */
DAGBLAS_API dagblas_status dagblas_cl_hconvgemm(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t num_kernels,
    int64_t batch_count, cl_mem im, int64_t im_offset, cl_mem kernel, int64_t kernel_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sconvgemm(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t num_kernels,
    int64_t batch_count, cl_mem im, int64_t im_offset, cl_mem kernel, int64_t kernel_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dconvgemm(dagblas_kernel_mode kernel_mode, int64_t channels,
    int64_t height, int64_t width, int64_t kernel_h, int64_t kernel_w, int64_t pad_h, int64_t pad_w,
    int64_t stride_h, int64_t stride_w, int64_t dilation_h, int64_t dilation_w, int64_t num_kernels,
    int64_t batch_count, cl_mem im, int64_t im_offset, cl_mem kernel, int64_t kernel_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#ifdef __cplusplus
}
#endif

#endif
