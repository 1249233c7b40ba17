/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/clblas/call.h"

clblasStatus clblasSgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, float beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sgemv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sgemv", status);
}

clblasStatus clblasDgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    double beta, cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dgemv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dgemv", status);
}

clblasStatus clblasCgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cgemv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cgemv", status);
}

clblasStatus clblasZgemv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zgemv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zgemv", status);
}

clblasStatus clblasSgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n, size_t kl,
    size_t ku, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, float beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sgbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, (int64_t)kl, (int64_t)ku, alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sgbmv", status);
}

clblasStatus clblasDgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n, size_t kl,
    size_t ku, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, double beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dgbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, (int64_t)kl, (int64_t)ku, alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dgbmv", status);
}

clblasStatus clblasCgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n, size_t kl,
    size_t ku, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cgbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, (int64_t)kl, (int64_t)ku, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cgbmv", status);
}

clblasStatus clblasZgbmv(clblasOrder layout, clblasTranspose trans, size_t m, size_t n, size_t kl,
    size_t ku, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zgbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(trans), (int64_t)m, (int64_t)n, (int64_t)kl, (int64_t)ku, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zgbmv", status);
}

clblasStatus clblasSsymv(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, float beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssymv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssymv", status);
}

clblasStatus clblasDsymv(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, double beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsymv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsymv", status);
}

clblasStatus clblasSsbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, float beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssbmv", status);
}

clblasStatus clblasDsbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, double beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsbmv", status);
}

clblasStatus clblasSspmv(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx, float beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sspmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, ap, (int64_t)ap_offset,
        x, (int64_t)x_offset, (int64_t)incx, beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sspmv", status);
}

clblasStatus clblasDspmv(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx, double beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dspmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, ap, (int64_t)ap_offset,
        x, (int64_t)x_offset, (int64_t)incx, beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dspmv", status);
}

clblasStatus clblasChemv(clblasOrder layout, clblasUplo uplo, size_t n, FloatComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, FloatComplex beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_chemv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, &beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "chemv", status);
}

clblasStatus clblasZhemv(clblasOrder layout, clblasUplo uplo, size_t n, DoubleComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx, DoubleComplex beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zhemv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, &beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zhemv", status);
}

clblasStatus clblasChbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    FloatComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_chbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "chbmv", status);
}

clblasStatus clblasZhbmv(clblasOrder layout, clblasUplo uplo, size_t n, size_t k,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, int incx,
    DoubleComplex beta, cl_mem y, size_t y_offset, int incy,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zhbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, (int64_t)k, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx, &beta,
        y, (int64_t)y_offset, (int64_t)incy, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zhbmv", status);
}

clblasStatus clblasChpmv(clblasOrder layout, clblasUplo uplo, size_t n, FloatComplex alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx, FloatComplex beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_chpmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, ap, (int64_t)ap_offset,
        x, (int64_t)x_offset, (int64_t)incx, &beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "chpmv", status);
}

clblasStatus clblasZhpmv(clblasOrder layout, clblasUplo uplo, size_t n, DoubleComplex alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx, DoubleComplex beta,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zhpmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, ap, (int64_t)ap_offset,
        x, (int64_t)x_offset, (int64_t)incx, &beta, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zhpmv", status);
}

clblasStatus clblasStrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_strmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "strmv", status);
}

clblasStatus clblasDtrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtrmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtrmv", status);
}

clblasStatus clblasCtrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctrmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctrmv", status);
}

clblasStatus clblasZtrmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztrmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztrmv", status);
}

clblasStatus clblasStbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_stbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "stbmv", status);
}

clblasStatus clblasDtbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtbmv", status);
}

clblasStatus clblasCtbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctbmv", status);
}

clblasStatus clblasZtbmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztbmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztbmv", status);
}

clblasStatus clblasStpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_stpmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "stpmv", status);
}

clblasStatus clblasDtpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtpmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtpmv", status);
}

clblasStatus clblasCtpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctpmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctpmv", status);
}

clblasStatus clblasZtpmv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_mem scratch, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztpmv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztpmv", status);
}

clblasStatus clblasStrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_strsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "strsv", status);
}

clblasStatus clblasDtrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtrsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtrsv", status);
}

clblasStatus clblasCtrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctrsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctrsv", status);
}

clblasStatus clblasZtrsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztrsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, a, (int64_t)a_offset, (int64_t)lda, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztrsv", status);
}

clblasStatus clblasStbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_stbsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "stbsv", status);
}

clblasStatus clblasDtbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtbsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtbsv", status);
}

clblasStatus clblasCtbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctbsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctbsv", status);
}

clblasStatus clblasZtbsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda,
    cl_mem x, size_t x_offset, int incx, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztbsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, (int64_t)k, a, (int64_t)a_offset, (int64_t)lda,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztbsv", status);
}

clblasStatus clblasStpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_stpsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "stpsv", status);
}

clblasStatus clblasDtpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtpsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtpsv", status);
}

clblasStatus clblasCtpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctpsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctpsv", status);
}

clblasStatus clblasZtpsv(clblasOrder layout, clblasUplo uplo, clblasTranspose trans,
    clblasDiag diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztpsv(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), dgb_from_clblas_diag(diag),
        (int64_t)n, ap, (int64_t)ap_offset, x, (int64_t)x_offset, (int64_t)incx,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztpsv", status);
}

clblasStatus clblasSger(clblasOrder layout, size_t m, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sger(dgb_from_clblas_layout(layout),
        (int64_t)m, (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sger", status);
}

clblasStatus clblasDger(clblasOrder layout, size_t m, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dger(dgb_from_clblas_layout(layout),
        (int64_t)m, (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dger", status);
}

clblasStatus clblasCgeru(clblasOrder layout, size_t m, size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cgeru(dgb_from_clblas_layout(layout),
        (int64_t)m, (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cgeru", status);
}

clblasStatus clblasZgeru(clblasOrder layout, size_t m, size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zgeru(dgb_from_clblas_layout(layout),
        (int64_t)m, (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zgeru", status);
}

clblasStatus clblasCgerc(clblasOrder layout, size_t m, size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cgerc(dgb_from_clblas_layout(layout),
        (int64_t)m, (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cgerc", status);
}

clblasStatus clblasZgerc(clblasOrder layout, size_t m, size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zgerc(dgb_from_clblas_layout(layout),
        (int64_t)m, (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zgerc", status);
}

clblasStatus clblasSsyr(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssyr(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        a, (int64_t)a_offset, (int64_t)lda, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssyr", status);
}

clblasStatus clblasDsyr(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsyr(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        a, (int64_t)a_offset, (int64_t)lda, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsyr", status);
}

clblasStatus clblasSspr(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sspr(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sspr", status);
}

clblasStatus clblasDspr(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dspr(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dspr", status);
}

clblasStatus clblasCher(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cher(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        a, (int64_t)a_offset, (int64_t)lda, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cher", status);
}

clblasStatus clblasZher(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem a, size_t a_offset, size_t lda,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zher(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        a, (int64_t)a_offset, (int64_t)lda, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zher", status);
}

clblasStatus clblasChpr(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_chpr(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "chpr", status);
}

clblasStatus clblasZhpr(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem ap, size_t ap_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zhpr(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zhpr", status);
}

clblasStatus clblasSsyr2(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssyr2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssyr2", status);
}

clblasStatus clblasDsyr2(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsyr2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsyr2", status);
}

clblasStatus clblasSspr2(clblasOrder layout, clblasUplo uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sspr2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sspr2", status);
}

clblasStatus clblasDspr2(clblasOrder layout, clblasUplo uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dspr2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dspr2", status);
}

clblasStatus clblasCher2(clblasOrder layout, clblasUplo uplo, size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cher2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cher2", status);
}

clblasStatus clblasZher2(clblasOrder layout, clblasUplo uplo, size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem a, size_t a_offset, size_t lda, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zher2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, a, (int64_t)a_offset, (int64_t)lda,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zher2", status);
}

clblasStatus clblasChpr2(clblasOrder layout, clblasUplo uplo, size_t n, FloatComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_chpr2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "chpr2", status);
}

clblasStatus clblasZhpr2(clblasOrder layout, clblasUplo uplo, size_t n, DoubleComplex alpha,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy,
    cl_mem ap, size_t ap_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zhpr2(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), (int64_t)n, &alpha, x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, ap, (int64_t)ap_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zhpr2", status);
}
