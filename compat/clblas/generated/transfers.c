/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/clblas/transfer.h"

clblasStatus clblasWriteSubMatrix(clblasOrder order, size_t element_size, const void *a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {NULL, (void *)a, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col},
        {b, NULL, b_offset, ldb, b_rows, b_cols, (size_t)b_row, (size_t)b_col},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasWriteSubMatrixAsync(clblasOrder order, size_t element_size, const void *a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {NULL, (void *)a, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col},
        {b, NULL, b_offset, ldb, b_rows, b_cols, (size_t)b_row, (size_t)b_col},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasWriteMatrix(clblasOrder order, size_t m, size_t n, size_t element_size,
    const void *a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {NULL, (void *)a, a_offset, lda, m, n, 0, 0}, {b, NULL, b_offset, ldb, m, n, 0, 0},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasWriteMatrixAsync(clblasOrder order, size_t m, size_t n, size_t element_size,
    const void *a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {NULL, (void *)a, a_offset, lda, m, n, 0, 0}, {b, NULL, b_offset, ldb, m, n, 0, 0},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasWriteVector(size_t m, size_t element_size, const void *a, size_t a_offset,
    cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {NULL, (void *)a, a_offset, m, m, 1, 0, 0}, {b, NULL, b_offset, m, m, 1, 0, 0},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasWriteVectorAsync(size_t m, size_t element_size, const void *a, size_t a_offset,
    cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {NULL, (void *)a, a_offset, m, m, 1, 0, 0}, {b, NULL, b_offset, m, m, 1, 0, 0},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasReadSubMatrix(clblasOrder order, size_t element_size, cl_mem a, size_t a_offset,
    size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, void *b, size_t b_offset,
    size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m, size_t n,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col},
        {NULL, (void *)b, b_offset, ldb, b_rows, b_cols, (size_t)b_row, (size_t)b_col},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasReadSubMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, void *b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col},
        {NULL, (void *)b, b_offset, ldb, b_rows, b_cols, (size_t)b_row, (size_t)b_col},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasReadMatrix(clblasOrder order, size_t m, size_t n, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, void *b, size_t b_offset, size_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, m, n, 0, 0}, {NULL, (void *)b, b_offset, ldb, m, n, 0, 0},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasReadMatrixAsync(clblasOrder order, size_t m, size_t n, size_t element_size,
    cl_mem a, size_t a_offset, size_t lda, void *b, size_t b_offset, size_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, m, n, 0, 0}, {NULL, (void *)b, b_offset, ldb, m, n, 0, 0},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasReadVector(size_t m, size_t element_size, cl_mem a, size_t a_offset, void *b,
    size_t b_offset, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {a, NULL, a_offset, m, m, 1, 0, 0}, {NULL, (void *)b, b_offset, m, m, 1, 0, 0},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasReadVectorAsync(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    void *b, size_t b_offset, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {a, NULL, a_offset, m, m, 1, 0, 0}, {NULL, (void *)b, b_offset, m, m, 1, 0, 0},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasCopySubMatrix(clblasOrder order, size_t element_size, cl_mem a, size_t a_offset,
    size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b, size_t b_offset,
    size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m, size_t n,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col},
        {b, NULL, b_offset, ldb, b_rows, b_cols, (size_t)b_row, (size_t)b_col},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasCopySubMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, cl_mem b,
    size_t b_offset, size_t ldb, size_t b_rows, size_t b_cols, size_t b_row, size_t b_col, size_t m,
    size_t n, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col},
        {b, NULL, b_offset, ldb, b_rows, b_cols, (size_t)b_row, (size_t)b_col},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasCopyMatrix(clblasOrder order, size_t m, size_t n, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, m, n, 0, 0}, {b, NULL, b_offset, ldb, m, n, 0, 0},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasCopyMatrixAsync(clblasOrder order, size_t m, size_t n, size_t element_size,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, m, n, 0, 0}, {b, NULL, b_offset, ldb, m, n, 0, 0},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasCopyVector(size_t m, size_t element_size, cl_mem a, size_t a_offset, cl_mem b,
    size_t b_offset, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {a, NULL, a_offset, m, m, 1, 0, 0}, {b, NULL, b_offset, m, m, 1, 0, 0},
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasCopyVectorAsync(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    cl_mem b, size_t b_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {a, NULL, a_offset, m, m, 1, 0, 0}, {b, NULL, b_offset, m, m, 1, 0, 0},
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_move(&transfer);
}

clblasStatus clblasFillSubMatrix(clblasOrder order, size_t element_size, cl_mem a, size_t a_offset,
    size_t lda, size_t a_rows, size_t a_cols, size_t a_row, size_t a_col, size_t m, size_t n,
    const void *pattern, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col}, .pattern = pattern,
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_fill(&transfer);
}

clblasStatus clblasFillSubMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t a_rows, size_t a_cols, int a_row, int a_col, size_t m,
    size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, a_rows, a_cols, (size_t)a_row, (size_t)a_col}, .pattern = pattern,
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_fill(&transfer);
}

clblasStatus clblasFillMatrix(clblasOrder order, size_t element_size, cl_mem a, size_t a_offset,
    size_t lda, size_t m, size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, m, n, 0, 0}, .pattern = pattern,
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_fill(&transfer);
}

clblasStatus clblasFillMatrixAsync(clblasOrder order, size_t element_size, cl_mem a,
    size_t a_offset, size_t lda, size_t m, size_t n, const void *pattern, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    const dgb_clblas_transfer transfer = {order, m, n, element_size,
        {a, NULL, a_offset, lda, m, n, 0, 0}, .pattern = pattern,
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_fill(&transfer);
}

clblasStatus clblasFillVector(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    const void *pattern, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {a, NULL, a_offset, m, m, 1, 0, 0}, .pattern = pattern,
        .command = {queue, wait_count, wait_list, true, NULL}};
    return dgb_clblas_fill(&transfer);
}

clblasStatus clblasFillVectorAsync(size_t m, size_t element_size, cl_mem a, size_t a_offset,
    const void *pattern, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list,
    cl_event *event)
{
    const dgb_clblas_transfer transfer = {clblasColumnMajor, m, 1, element_size,
        {a, NULL, a_offset, m, m, 1, 0, 0}, .pattern = pattern,
        .command = {queue, wait_count, wait_list, false, event}};
    return dgb_clblas_fill(&transfer);
}
