/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include <stdlib.h>

#include "compat/clblast/entry.h"

DAGBLAS_API CLBlastStatusCode CLBlastHgemm(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_half beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hgemm(layout, transa, transb,
        (int64_t)m, (int64_t)n, (int64_t)k, cl_half_to_float(alpha),
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        cl_half_to_float(beta), c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHgemmWithTempBuffer(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_half beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event,
    cl_mem temp_buffer)
{
    (void)temp_buffer;
    return CLBlastHgemm(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b, b_offset, ldb,
        beta, c, c_offset, ldc, queue, event);
}

DAGBLAS_API CLBlastStatusCode CLBlastHGemmTempBufferSize(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset,
    size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size)
{
    (void)layout, (void)transa, (void)transb, (void)m, (void)n, (void)k, (void)a_offset, (void)lda,
    (void)b_offset, (void)ldb, (void)c_offset, (void)ldc;
    return dgb_clblast_workspace_size(dgb_queue_at(queue), temp_buffer_size);
}

DAGBLAS_API CLBlastStatusCode CLBlastSgemm(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sgemm(layout, transa, transb,
        (int64_t)m, (int64_t)n, (int64_t)k, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSgemmWithTempBuffer(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event,
    cl_mem temp_buffer)
{
    (void)temp_buffer;
    return CLBlastSgemm(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b, b_offset, ldb,
        beta, c, c_offset, ldc, queue, event);
}

DAGBLAS_API CLBlastStatusCode CLBlastSGemmTempBufferSize(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset,
    size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size)
{
    (void)layout, (void)transa, (void)transb, (void)m, (void)n, (void)k, (void)a_offset, (void)lda,
    (void)b_offset, (void)ldb, (void)c_offset, (void)ldc;
    return dgb_clblast_workspace_size(dgb_queue_at(queue), temp_buffer_size);
}

DAGBLAS_API CLBlastStatusCode CLBlastDgemm(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dgemm(layout, transa, transb,
        (int64_t)m, (int64_t)n, (int64_t)k, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDgemmWithTempBuffer(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event,
    cl_mem temp_buffer)
{
    (void)temp_buffer;
    return CLBlastDgemm(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b, b_offset, ldb,
        beta, c, c_offset, ldc, queue, event);
}

DAGBLAS_API CLBlastStatusCode CLBlastDGemmTempBufferSize(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset,
    size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size)
{
    (void)layout, (void)transa, (void)transb, (void)m, (void)n, (void)k, (void)a_offset, (void)lda,
    (void)b_offset, (void)ldb, (void)c_offset, (void)ldc;
    return dgb_clblast_workspace_size(dgb_queue_at(queue), temp_buffer_size);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgemm(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cgemm(layout, transa, transb,
        (int64_t)m, (int64_t)n, (int64_t)k, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCgemmWithTempBuffer(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event,
    cl_mem temp_buffer)
{
    (void)temp_buffer;
    return CLBlastCgemm(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b, b_offset, ldb,
        beta, c, c_offset, ldc, queue, event);
}

DAGBLAS_API CLBlastStatusCode CLBlastCGemmTempBufferSize(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset,
    size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size)
{
    (void)layout, (void)transa, (void)transb, (void)m, (void)n, (void)k, (void)a_offset, (void)lda,
    (void)b_offset, (void)ldb, (void)c_offset, (void)ldc;
    return dgb_clblast_workspace_size(dgb_queue_at(queue), temp_buffer_size);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgemm(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_double2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zgemm(layout, transa, transb,
        (int64_t)m, (int64_t)n, (int64_t)k, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZgemmWithTempBuffer(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event, cl_mem temp_buffer)
{
    (void)temp_buffer;
    return CLBlastZgemm(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b, b_offset, ldb,
        beta, c, c_offset, ldc, queue, event);
}

DAGBLAS_API CLBlastStatusCode CLBlastZGemmTempBufferSize(CLBlastLayout layout,
    CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset,
    size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size)
{
    (void)layout, (void)transa, (void)transb, (void)m, (void)n, (void)k, (void)a_offset, (void)lda,
    (void)b_offset, (void)ldb, (void)c_offset, (void)ldc;
    return dgb_clblast_workspace_size(dgb_queue_at(queue), temp_buffer_size);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsymm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, cl_half alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_half beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsymm(layout, side, uplo,
        (int64_t)m, (int64_t)n, cl_half_to_float(alpha), a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, cl_half_to_float(beta),
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hsymm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsymm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssymm(layout, side, uplo,
        (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssymm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsymm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsymm(layout, side, uplo,
        (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsymm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCsymm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_csymm(layout, side, uplo,
        (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("csymm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZsymm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, cl_double2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zsymm(layout, side, uplo,
        (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zsymm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChemm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chemm(layout, side, uplo,
        (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("chemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhemm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, size_t m, size_t n, cl_double2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhemm(layout, side, uplo,
        (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zhemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsyrk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_half beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsyrk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, cl_half_to_float(alpha),
        a, (int64_t)a_offset, (int64_t)lda, cl_half_to_float(beta),
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hsyrk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsyrk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssyrk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssyrk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsyrk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsyrk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsyrk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCsyrk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_csyrk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("csyrk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZsyrk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_double2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zsyrk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zsyrk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCherk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cherk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_CONJ_TRANS), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cherk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZherk(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zherk(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_CONJ_TRANS), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zherk", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsyr2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_half beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsyr2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, cl_half_to_float(alpha),
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        cl_half_to_float(beta), c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hsyr2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsyr2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssyr2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ssyr2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsyr2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsyr2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dsyr2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCsyr2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_csyr2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("csyr2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZsyr2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_double2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zsyr2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_TRANS), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zsyr2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCher2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_float2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cher2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_CONJ_TRANS), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cher2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZher2k(CLBlastLayout layout, CLBlastTriangle uplo,
    CLBlastTranspose trans, size_t n, size_t k, cl_double2 alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    if (n == 0 || k == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zher2k(layout, uplo,
        dgb_transposed_as(trans, DAGBLAS_CONJ_TRANS), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zher2k", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHtrmm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_htrmm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, cl_half_to_float(alpha), a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("htrmm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStrmm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_strmm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("strmm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtrmm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtrmm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtrmm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtrmm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctrmm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctrmm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtrmm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztrmm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztrmm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastStrsm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_strsm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("strsm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDtrsm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dtrsm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dtrsm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCtrsm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ctrsm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ctrsm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZtrsm(CLBlastLayout layout, CLBlastSide side,
    CLBlastTriangle uplo, CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ztrsm(layout, side, uplo, transa,
        diag, (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ztrsm", status);
}
