/* Matrices and vectors between host memory and buffers. These functions take the element type as a
 * value, and any dagblas_type will do. Within the device, use copy, copy_matrix, fill and
 * fill_matrix.
 *
 * A block of a larger matrix is given by its first element and the larger matrix's leading
 * dimension. Nothing between the block's columns or rows is read or written. */
#ifndef DAGBLAS_CL_TRANSFER_H
#define DAGBLAS_CL_TRANSFER_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A leading dimension that suits the kernels, and the size of a buffer with it, which is never 0.
 */
DAGBLAS_API dagblas_status dagblas_cl_matrix_size(dagblas_type type, dagblas_layout layout,
                                                  int64_t m, int64_t n, int64_t *ld, size_t *bytes);

/* Creates such a buffer in the queue's context, for the program to release. Unless a is NULL, it
 * blocks until the buffer holds a copy of A. */
DAGBLAS_API dagblas_status dagblas_cl_create_matrix(dagblas_type type, dagblas_layout layout,
                                                    int64_t m, int64_t n, const void *a,
                                                    int64_t lda, cl_mem *b, int64_t *ldb,
                                                    cl_command_queue queue);

/* B = A, both m x n. Unless the call is blocking, it borrows the host memory until it completes. */
DAGBLAS_API dagblas_status dagblas_cl_write_matrix(dagblas_type type, dagblas_layout layout,
                                                   int64_t m, int64_t n, const void *a, int64_t lda,
                                                   cl_mem b, int64_t b_offset, int64_t ldb,
                                                   bool blocking, cl_command_queue queue,
                                                   cl_uint wait_count, const cl_event *wait_list,
                                                   cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_read_matrix(dagblas_type type, dagblas_layout layout,
                                                  int64_t m, int64_t n, cl_mem a, int64_t a_offset,
                                                  int64_t lda, void *b, int64_t ldb, bool blocking,
                                                  cl_command_queue queue, cl_uint wait_count,
                                                  const cl_event *wait_list, cl_event *event);

/* y = x in the same way. Both increments must be positive. */
DAGBLAS_API dagblas_status dagblas_cl_write_vector(dagblas_type type, int64_t n, const void *x,
                                                   int64_t incx, cl_mem y, int64_t y_offset,
                                                   int64_t incy, bool blocking,
                                                   cl_command_queue queue, cl_uint wait_count,
                                                   const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_read_vector(dagblas_type type, int64_t n, cl_mem x,
                                                  int64_t x_offset, int64_t incx, void *y,
                                                  int64_t incy, bool blocking,
                                                  cl_command_queue queue, cl_uint wait_count,
                                                  const cl_event *wait_list, cl_event *event);

#ifdef __cplusplus
}
#endif

#endif
