/* Batches: many problems in one call, in OpenCL buffers. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_CL_BATCH_H
#define DAGBLAS_CL_BATCH_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* axpy on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_haxpy_batch(int64_t n, const float *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saxpy_batch(int64_t n, const float *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daxpy_batch(int64_t n, const double *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caxpy_batch(int64_t n, const void *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaxpy_batch(int64_t n, const void *alpha,
    cl_mem x, const int64_t *x_offsets, int64_t incx,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* axpy on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_haxpy_batch_strided(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saxpy_batch_strided(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daxpy_batch_strided(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caxpy_batch_strided(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaxpy_batch_strided(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* gemv on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_hgemv_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const float *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const float *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemv_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const float *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const float *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemv_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const double *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const double *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemv_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const void *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemv_batch(dagblas_layout layout, dagblas_transpose trans,
    int64_t m, int64_t n, const void *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem x, const int64_t *x_offsets, int64_t incx, const void *beta,
    cl_mem y, const int64_t *y_offsets, int64_t incy, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* gemv on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_hgemv_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemv_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, float beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemv_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, double alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, double beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemv_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemv_batch_strided(dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha,
    cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem x, int64_t x_offset, int64_t incx, int64_t stride_x, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, int64_t stride_y, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* gemm on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_hgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const double *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const double *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemm_batch(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int64_t m, int64_t n, int64_t k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, int64_t ldc, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* gemm on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_hgemm_batch_strided(dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemm_batch_strided(dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, float beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemm_batch_strided(dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, double beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemm_batch_strided(dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemm_batch_strided(dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, const void *beta,
    cl_mem c, int64_t c_offset, int64_t ldc, int64_t stride_c, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* trsm on batch_count problems of one shape, each with its own scalars and arrays. */
DAGBLAS_API dagblas_status dagblas_cl_htrsm_batch(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const float *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_strsm_batch(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const float *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dtrsm_batch(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const double *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ctrsm_batch(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ztrsm_batch(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, const int64_t *a_offsets, int64_t lda,
    cl_mem b, const int64_t *b_offsets, int64_t ldb, int64_t batch_count, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* trsm on batch_count problems whose arrays lie a fixed number of elements apart. */
DAGBLAS_API dagblas_status dagblas_cl_htrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_strsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dtrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ctrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ztrsm_batch_strided(dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, cl_mem a, int64_t a_offset, int64_t lda, int64_t stride_a,
    cl_mem b, int64_t b_offset, int64_t ldb, int64_t stride_b, int64_t batch_count,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* gemm on group_count groups. Group g has group_size[g] problems, and element g of each option,
 * size and scalar; the arrays list all problems, group after group. */
DAGBLAS_API dagblas_status dagblas_cl_hgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const float *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const float *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const double *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const double *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zgemm_batch_grouped(dagblas_layout layout,
    const dagblas_transpose *transa, const dagblas_transpose *transb, const int64_t *m,
    const int64_t *n, const int64_t *k, const void *alpha,
    cl_mem a, const int64_t *a_offsets, const int64_t *lda,
    cl_mem b, const int64_t *b_offsets, const int64_t *ldb, const void *beta,
    cl_mem c, const int64_t *c_offsets, const int64_t *ldc, int64_t group_count,
    const int64_t *group_size, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#ifdef __cplusplus
}
#endif

#endif
