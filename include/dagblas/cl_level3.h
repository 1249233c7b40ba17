/* Level 3: matrices, in OpenCL buffers. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_CL_LEVEL3_H
#define DAGBLAS_CL_LEVEL3_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* C = alpha op(A) op(B) + beta C; C is m x n and op(A) is m x k. */
DAGBLAS_API dagblas_status dagblas_cl_hgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = alpha op(A) op(B) + beta C in one triangle of C; op(A) is n x k. */
DAGBLAS_API dagblas_status dagblas_cl_hgemmt(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemmt(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemmt(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemmt(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemmt(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is symmetric. */
DAGBLAS_API dagblas_status dagblas_cl_hsymm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ssymm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dsymm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, double alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, double beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_csymm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zsymm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = alpha A B + beta C (left) or alpha B A + beta C (right); C is m x n and A is Hermitian. */
DAGBLAS_API dagblas_status dagblas_cl_chemm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zhemm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = alpha op(A) op(A)^T + beta C; C is symmetric and op(A) is n x k. */
DAGBLAS_API dagblas_status dagblas_cl_hsyrk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ssyrk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dsyrk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, double beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_csyrk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zsyrk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = alpha op(A) op(A)^H + beta C; C is Hermitian and op(A) is n x k. */
DAGBLAS_API dagblas_status dagblas_cl_cherk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, float beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zherk(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, double beta, cl_mem c, int64_t c_offset, int64_t ldc,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = P + P^T + beta C with P = alpha op(A) op(B)^T; C is symmetric, and op(A) and op(B) are n x
 * k. */
DAGBLAS_API dagblas_status dagblas_cl_hsyr2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ssyr2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dsyr2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_csyr2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zsyr2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    const void *beta, cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* C = P + P^H + beta C with P = alpha op(A) op(B)^H; C is Hermitian, and op(A) and op(B) are n x
 * k. */
DAGBLAS_API dagblas_status dagblas_cl_cher2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zher2k(dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = alpha op(A) B (left) or alpha B op(A) (right); B is m x n and A is triangular. */
DAGBLAS_API dagblas_status dagblas_cl_htrmm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_strmm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dtrmm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ctrmm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ztrmm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* B = alpha op(A)^-1 B (left) or alpha B op(A)^-1 (right); B is m x n and A is triangular. */
DAGBLAS_API dagblas_status dagblas_cl_htrsm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_strsm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dtrsm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, cl_mem b, int64_t b_offset, int64_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ctrsm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ztrsm(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda,
    cl_mem b, int64_t b_offset, int64_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#ifdef __cplusplus
}
#endif

#endif
