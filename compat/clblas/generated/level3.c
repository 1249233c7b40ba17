/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/clblas/call.h"

clblasStatus clblasSgemm(clblasOrder layout, clblasTranspose transa, clblasTranspose transb,
    size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sgemm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(transa), dgb_from_clblas_transpose(transb), (int64_t)m,
        (int64_t)n, (int64_t)k, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sgemm", status);
}

clblasStatus clblasDgemm(clblasOrder layout, clblasTranspose transa, clblasTranspose transb,
    size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dgemm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(transa), dgb_from_clblas_transpose(transb), (int64_t)m,
        (int64_t)n, (int64_t)k, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dgemm", status);
}

clblasStatus clblasCgemm(clblasOrder layout, clblasTranspose transa, clblasTranspose transb,
    size_t m, size_t n, size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cgemm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(transa), dgb_from_clblas_transpose(transb), (int64_t)m,
        (int64_t)n, (int64_t)k, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cgemm", status);
}

clblasStatus clblasZgemm(clblasOrder layout, clblasTranspose transa, clblasTranspose transb,
    size_t m, size_t n, size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zgemm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_transpose(transa), dgb_from_clblas_transpose(transb), (int64_t)m,
        (int64_t)n, (int64_t)k, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zgemm", status);
}

clblasStatus clblasSsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssymm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssymm", status);
}

clblasStatus clblasDsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsymm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsymm", status);
}

clblasStatus clblasCsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m, size_t n,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_csymm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "csymm", status);
}

clblasStatus clblasZsymm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m, size_t n,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zsymm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zsymm", status);
}

clblasStatus clblasChemm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m, size_t n,
    FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_chemm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "chemm", status);
}

clblasStatus clblasZhemm(clblasOrder layout, clblasSide side, clblasUplo uplo, size_t m, size_t n,
    DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zhemm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zhemm", status);
}

clblasStatus clblasSsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssyrk(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssyrk", status);
}

clblasStatus clblasDsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsyrk(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsyrk", status);
}

clblasStatus clblasCsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda, FloatComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_csyrk(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "csyrk", status);
}

clblasStatus clblasZsyrk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zsyrk(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, &beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zsyrk", status);
}

clblasStatus clblasCherk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cherk(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cherk", status);
}

clblasStatus clblasZherk(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zherk(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, beta, c, (int64_t)c_offset, (int64_t)ldc,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zherk", status);
}

clblasStatus clblasSsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ssyr2k(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ssyr2k", status);
}

clblasStatus clblasDsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dsyr2k(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dsyr2k", status);
}

clblasStatus clblasCsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, FloatComplex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_csyr2k(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "csyr2k", status);
}

clblasStatus clblasZsyr2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, DoubleComplex beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zsyr2k(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, &beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zsyr2k", status);
}

clblasStatus clblasCher2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, FloatComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cher2k(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cher2k", status);
}

clblasStatus clblasZher2k(clblasOrder layout, clblasUplo uplo, clblasTranspose trans, size_t n,
    size_t k, DoubleComplex alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0 || k == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zher2k(dgb_from_clblas_layout(layout),
        dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(trans), (int64_t)n, (int64_t)k,
        &alpha, a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb, beta,
        c, (int64_t)c_offset, (int64_t)ldc, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zher2k", status);
}

clblasStatus clblasStrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_strmm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "strmm", status);
}

clblasStatus clblasDtrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtrmm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtrmm", status);
}

clblasStatus clblasCtrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, FloatComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctrmm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctrmm", status);
}

clblasStatus clblasZtrmm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, DoubleComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztrmm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztrmm", status);
}

clblasStatus clblasStrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_strsm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "strsm", status);
}

clblasStatus clblasDtrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dtrsm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dtrsm", status);
}

clblasStatus clblasCtrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, FloatComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ctrsm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ctrsm", status);
}

clblasStatus clblasZtrsm(clblasOrder layout, clblasSide side, clblasUplo uplo,
    clblasTranspose transa, clblasDiag diag, size_t m, size_t n, DoubleComplex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(m == 0 || n == 0, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ztrsm(dgb_from_clblas_layout(layout),
        dgb_from_clblas_side(side), dgb_from_clblas_uplo(uplo), dgb_from_clblas_transpose(transa),
        dgb_from_clblas_diag(diag), (int64_t)m, (int64_t)n, &alpha,
        a, (int64_t)a_offset, (int64_t)lda, b, (int64_t)b_offset, (int64_t)ldb,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ztrsm", status);
}
