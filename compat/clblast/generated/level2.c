/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include <stdlib.h>

#include "compat/clblast/entry.h"

DAGBLAS_API CLBlastStatusCode CLBlastHgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, cl_half alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hgemv(layout, trans, (int64_t)m,
        (int64_t)n, cl_half_to_float(alpha), a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, cl_half_to_float(beta),
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hgemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sgemv(layout, trans, (int64_t)m,
        (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sgemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dgemv(layout, trans, (int64_t)m,
        (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dgemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_float2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgemv(layout, trans, (int64_t)m,
        (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        &beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_double2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgemv(layout, trans, (int64_t)m,
        (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        &beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, size_t kl, size_t ku, cl_half alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hgbmv(layout, trans, (int64_t)m,
        (int64_t)n, (int64_t)kl, (int64_t)ku, cl_half_to_float(alpha),
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        cl_half_to_float(beta), y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hgbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, size_t kl, size_t ku, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sgbmv(layout, trans, (int64_t)m,
        (int64_t)n, (int64_t)kl, (int64_t)ku, alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, beta, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sgbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, size_t kl, size_t ku, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dgbmv(layout, trans, (int64_t)m,
        (int64_t)n, (int64_t)kl, (int64_t)ku, alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, beta, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dgbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, size_t kl, size_t ku, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_float2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgbmv(layout, trans, (int64_t)m,
        (int64_t)n, (int64_t)kl, (int64_t)ku, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, &beta, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m,
    size_t n, size_t kl, size_t ku, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_double2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgbmv(layout, trans, (int64_t)m,
        (int64_t)n, (int64_t)kl, (int64_t)ku, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, &beta, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_half beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsymv(layout, uplo, (int64_t)n,
        cl_half_to_float(alpha), a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, cl_half_to_float(beta),
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hsymv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    float beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssymv(layout, uplo, (int64_t)n,
        alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssymv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    double beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsymv(layout, uplo, (int64_t)n,
        alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsymv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    size_t k, cl_half alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsbmv(layout, uplo, (int64_t)n,
        (int64_t)k, cl_half_to_float(alpha), a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, cl_half_to_float(beta),
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hsbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssbmv(layout, uplo, (int64_t)n,
        (int64_t)k, alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsbmv(layout, uplo, (int64_t)n,
        (int64_t)k, alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_half alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_half beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hspmv(layout, uplo, (int64_t)n,
        cl_half_to_float(alpha), ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        cl_half_to_float(beta), y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hspmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, float beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sspmv(layout, uplo, (int64_t)n,
        alpha, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sspmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, double beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dspmv(layout, uplo, (int64_t)n,
        alpha, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dspmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChemv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_float2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chemv(layout, uplo, (int64_t)n,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("chemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhemv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_double2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhemv(layout, uplo, (int64_t)n,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zhemv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_float2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chbmv(layout, uplo, (int64_t)n,
        (int64_t)k, &alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        &beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("chbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    size_t k, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_double2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhbmv(layout, uplo, (int64_t)n,
        (int64_t)k, &alpha, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        &beta, y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zhbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChpmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_float2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chpmv(layout, uplo, (int64_t)n,
        &alpha, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("chpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhpmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_double2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhpmv(layout, uplo, (int64_t)n,
        &alpha, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zhpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHtrmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_htrmv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("htrmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStrmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_strmv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("strmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtrmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtrmv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtrmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtrmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctrmv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctrmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtrmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztrmv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztrmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHtbmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_htbmv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("htbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStbmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_stbmv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("stbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtbmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtbmv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtbmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctbmv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtbmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztbmv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztbmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHtpmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_htpmv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("htpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStpmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_stpmv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("stpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtpmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtpmv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtpmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctpmv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtpmv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztpmv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztpmv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStrsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_strsv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("strsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtrsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtrsv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtrsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtrsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctrsv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctrsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtrsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztrsv(layout, uplo, trans, diag,
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztrsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStbsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_stbsv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("stbsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtbsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtbsv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtbsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtbsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctbsv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctbsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtbsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, size_t k,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztbsv(layout, uplo, trans, diag,
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztbsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStpsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_stpsv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("stpsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtpsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtpsv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtpsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtpsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctpsv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctpsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtpsv(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztpsv(layout, uplo, trans, diag,
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztpsv", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHger(CLBlastLayout layout, size_t m, size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hger(layout, (int64_t)m,
        (int64_t)n, cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hger", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSger(CLBlastLayout layout, size_t m, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sger(layout, (int64_t)m,
        (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sger", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDger(CLBlastLayout layout, size_t m, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dger(layout, (int64_t)m,
        (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dger", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgeru(CLBlastLayout layout, size_t m, size_t n,
    cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgeru(layout, (int64_t)m,
        (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgeru", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgeru(CLBlastLayout layout, size_t m, size_t n,
    cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgeru(layout, (int64_t)m,
        (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgeru", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgerc(CLBlastLayout layout, size_t m, size_t n,
    cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgerc(layout, (int64_t)m,
        (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgerc", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgerc(CLBlastLayout layout, size_t m, size_t n,
    cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgerc(layout, (int64_t)m,
        (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgerc", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsyr(layout, uplo, (int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hsyr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssyr(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssyr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsyr(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsyr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hspr(layout, uplo, (int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx, ap, (int64_t)ap_offset,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hspr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sspr(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, ap, (int64_t)ap_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("sspr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dspr(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, ap, (int64_t)ap_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dspr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCher(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cher(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cher", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZher(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zher(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zher", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChpr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chpr(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, ap, (int64_t)ap_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("chpr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhpr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhpr(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, ap, (int64_t)ap_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("zhpr", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsyr2(layout, uplo, (int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hsyr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssyr2(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssyr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsyr2(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsyr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hspr2(layout, uplo, (int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, ap, (int64_t)ap_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hspr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sspr2(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        ap, (int64_t)ap_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sspr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dspr2(layout, uplo, (int64_t)n,
        alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        ap, (int64_t)ap_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dspr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCher2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cher2(layout, uplo, (int64_t)n,
        &alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cher2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZher2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zher2(layout, uplo, (int64_t)n,
        &alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        a, (int64_t)a_offset, (int64_t)lda, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zher2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChpr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chpr2(layout, uplo, (int64_t)n,
        &alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        ap, (int64_t)ap_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("chpr2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhpr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem ap, size_t ap_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhpr2(layout, uplo, (int64_t)n,
        &alpha, x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        ap, (int64_t)ap_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zhpr2", status);
}
