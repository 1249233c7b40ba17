/* clBLAS's transfers and fills. They take the size of an element, which need be that of none of our
 * types, so they are made of OpenCL's own commands. */
#ifndef DGB_COMPAT_CLBLAS_TRANSFER_H
#define DGB_COMPAT_CLBLAS_TRANSFER_H

#include <stdbool.h>

#include "dagblas/clblas/clBLAS.h"

typedef struct dgb_clblas_operand {
    cl_mem buffer; /* one of these two */
    void *host;
    size_t offset, ld, rows, cols; /* of the whole matrix */
    size_t row, col;               /* where the block begins */
} dgb_clblas_operand;

typedef struct dgb_clblas_command {
    cl_command_queue queue;
    cl_uint wait_count;
    const cl_event *wait_list;
    bool blocks;
    cl_event *event;
} dgb_clblas_command;

/* Of a block of m x n. */
typedef struct dgb_clblas_transfer {
    clblasOrder order;
    size_t m, n, element_size;
    dgb_clblas_operand a, b;
    const void *pattern;
    dgb_clblas_command command;
} dgb_clblas_transfer;

/* b = a. */
clblasStatus dgb_clblas_move(const dgb_clblas_transfer *transfer);

/* Each element of a = pattern. */
clblasStatus dgb_clblas_fill(const dgb_clblas_transfer *transfer);

#endif
