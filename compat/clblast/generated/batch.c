/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include <stdlib.h>

#include "compat/clblast/entry.h"

DAGBLAS_API CLBlastStatusCode CLBlastHaxpyBatched(size_t n, const cl_half *alpha,
    cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    float *alpha_floats = dgb_floats_of(alpha, batch_count);
    CLBlastStatusCode status = CLBlastOpenCLOutOfHostMemory;
    if ((!alpha || alpha_floats))
        status = dgb_clblast_status(dagblas_cl_haxpy_batch((int64_t)n, alpha_floats,
            x, (const int64_t *)x_offsets, (int64_t)incx,
            y, (const int64_t *)y_offsets, (int64_t)incy, (int64_t)batch_count, dgb_queue_at(queue),
            0, NULL, event));
    free(alpha_floats);
    return dgb_clblast_count("haxpy_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSaxpyBatched(size_t n, const float *alpha,
    cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_saxpy_batch((int64_t)n, alpha,
        x, (const int64_t *)x_offsets, (int64_t)incx, y, (const int64_t *)y_offsets, (int64_t)incy,
        (int64_t)batch_count, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("saxpy_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDaxpyBatched(size_t n, const double *alpha,
    cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_daxpy_batch((int64_t)n, alpha,
        x, (const int64_t *)x_offsets, (int64_t)incx, y, (const int64_t *)y_offsets, (int64_t)incy,
        (int64_t)batch_count, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("daxpy_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCaxpyBatched(size_t n, const cl_float2 *alpha,
    cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_caxpy_batch((int64_t)n, alpha,
        x, (const int64_t *)x_offsets, (int64_t)incx, y, (const int64_t *)y_offsets, (int64_t)incy,
        (int64_t)batch_count, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("caxpy_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZaxpyBatched(size_t n, const cl_double2 *alpha,
    cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zaxpy_batch((int64_t)n, alpha,
        x, (const int64_t *)x_offsets, (int64_t)incx, y, (const int64_t *)y_offsets, (int64_t)incy,
        (int64_t)batch_count, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zaxpy_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const cl_half *alpha,
    cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const cl_half *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    float *alpha_floats = dgb_floats_of(alpha, batch_count);
    float *beta_floats = dgb_floats_of(beta, batch_count);
    CLBlastStatusCode status = CLBlastOpenCLOutOfHostMemory;
    if ((!alpha || alpha_floats) && (!beta || beta_floats))
        status = dgb_clblast_status(dagblas_cl_hgemm_batch(layout, transa, transb, (int64_t)m,
            (int64_t)n, (int64_t)k, alpha_floats, a, (const int64_t *)a_offsets, (int64_t)lda,
            b, (const int64_t *)b_offsets, (int64_t)ldb, beta_floats,
            c, (const int64_t *)c_offsets, (int64_t)ldc, (int64_t)batch_count, dgb_queue_at(queue),
            0, NULL, event));
    free(alpha_floats);
    free(beta_floats);
    return dgb_clblast_count("hgemm_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const float *alpha,
    cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const float *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sgemm_batch(layout, transa,
        transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha,
        a, (const int64_t *)a_offsets, (int64_t)lda, b, (const int64_t *)b_offsets, (int64_t)ldb,
        beta, c, (const int64_t *)c_offsets, (int64_t)ldc, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sgemm_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const double *alpha,
    cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const double *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dgemm_batch(layout, transa,
        transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha,
        a, (const int64_t *)a_offsets, (int64_t)lda, b, (const int64_t *)b_offsets, (int64_t)ldb,
        beta, c, (const int64_t *)c_offsets, (int64_t)ldc, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dgemm_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const cl_float2 *alpha,
    cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const cl_float2 *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgemm_batch(layout, transa,
        transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha,
        a, (const int64_t *)a_offsets, (int64_t)lda, b, (const int64_t *)b_offsets, (int64_t)ldb,
        beta, c, (const int64_t *)c_offsets, (int64_t)ldc, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgemm_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const cl_double2 *alpha,
    cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const cl_double2 *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgemm_batch(layout, transa,
        transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha,
        a, (const int64_t *)a_offsets, (int64_t)lda, b, (const int64_t *)b_offsets, (int64_t)ldb,
        beta, c, (const int64_t *)c_offsets, (int64_t)ldc, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgemm_batch", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHgemmStridedBatched(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, cl_half beta,
    cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hgemm_batch_strided(layout,
        transa, transb, (int64_t)m, (int64_t)n, (int64_t)k, cl_half_to_float(alpha),
        a, (int64_t)a_offset, (int64_t)lda, (int64_t)stride_a,
        b, (int64_t)b_offset, (int64_t)ldb, (int64_t)stride_b, cl_half_to_float(beta),
        c, (int64_t)c_offset, (int64_t)ldc, (int64_t)stride_c, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hgemm_batch_strided", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSgemmStridedBatched(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, float alpha,
    cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, float beta,
    cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sgemm_batch_strided(layout,
        transa, transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, (int64_t)stride_a,
        b, (int64_t)b_offset, (int64_t)ldb, (int64_t)stride_b, beta,
        c, (int64_t)c_offset, (int64_t)ldc, (int64_t)stride_c, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sgemm_batch_strided", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDgemmStridedBatched(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, double alpha,
    cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, double beta,
    cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dgemm_batch_strided(layout,
        transa, transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, (int64_t)stride_a,
        b, (int64_t)b_offset, (int64_t)ldb, (int64_t)stride_b, beta,
        c, (int64_t)c_offset, (int64_t)ldc, (int64_t)stride_c, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dgemm_batch_strided", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgemmStridedBatched(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgemm_batch_strided(layout,
        transa, transb, (int64_t)m, (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, (int64_t)stride_a,
        b, (int64_t)b_offset, (int64_t)ldb, (int64_t)stride_b, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, (int64_t)stride_c, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgemm_batch_strided", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgemmStridedBatched(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, cl_double2 beta,
    cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgemm_batch_strided(layout,
        transa, transb, (int64_t)m, (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, (int64_t)stride_a,
        b, (int64_t)b_offset, (int64_t)ldb, (int64_t)stride_b, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, (int64_t)stride_c, (int64_t)batch_count,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgemm_batch_strided", status);
}
