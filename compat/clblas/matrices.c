/* clBLAS's functions that make a buffer for a matrix. */
#include "dagblas/clblas/clBLAS.h"

static size_t line_length(clblasOrder order, size_t rows, size_t cols)
{
    return order == clblasColumnMajor ? rows : cols;
}

clblasStatus clblasMatrixSizeInfo(clblasOrder order, size_t rows, size_t cols, size_t element_size,
                                  size_t padding, size_t *ld, size_t *bytes)
{
    size_t pitch, size;
    if (order > clblasColumnMajor ||
        __builtin_add_overflow(line_length(order, rows, cols), padding, &pitch) ||
        __builtin_mul_overflow(pitch, order == clblasColumnMajor ? cols : rows, &size) ||
        __builtin_mul_overflow(size, element_size, &size))
        return clblasInvalidValue;
    if (ld)
        *ld = pitch;
    if (bytes)
        *bytes = size;
    return clblasSuccess;
}

static cl_mem refuse(clblasStatus status, cl_int *error)
{
    if (error)
        *error = status;
    return NULL;
}

cl_mem clblasCreateMatrix(cl_context context, clblasOrder order, size_t rows, size_t cols,
                          size_t element_size, size_t padding, size_t *ld, size_t *bytes,
                          cl_int *error)
{
    size_t size = 0;
    const clblasStatus status =
        clblasMatrixSizeInfo(order, rows, cols, element_size, padding, ld, &size);
    if (status)
        return refuse(status, error);
    if (bytes)
        *bytes = size;
    return clCreateBuffer(context, CL_MEM_READ_WRITE, size, NULL, error);
}

cl_mem clblasCreateMatrixWithLd(cl_context context, clblasOrder order, size_t rows, size_t cols,
                                size_t element_size, size_t ld, size_t *bytes, cl_int *error)
{
    const size_t length = line_length(order, rows, cols);
    if (ld < length)
        return refuse(clblasInvalidValue, error);
    return clblasCreateMatrix(context, order, rows, cols, element_size, ld - length, NULL, bytes,
                              error);
}

cl_mem clblasCreateMatrixFromHost(cl_context context, clblasOrder order, size_t rows, size_t cols,
                                  size_t element_size, size_t ld, void *host, size_t host_offset,
                                  size_t host_ld, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event *wait_list, cl_int *error)
{
    cl_mem matrix =
        clblasCreateMatrixWithLd(context, order, rows, cols, element_size, ld, NULL, error);
    if (!matrix)
        return NULL;
    const clblasStatus status =
        clblasWriteMatrix(order, rows, cols, element_size, host, host_offset, host_ld, matrix, 0,
                          ld, queue, wait_count, wait_list);
    if (!status)
        return matrix;
    clReleaseMemObject(matrix);
    return refuse(status, error);
}
