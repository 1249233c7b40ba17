/* Extensions: copies, fills, row swaps and images, in OpenCL buffers. */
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
