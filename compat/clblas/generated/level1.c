/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/clblas/call.h"

clblasStatus clblasSrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(false, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_srotg(a, (int64_t)a_offset,
        b, (int64_t)b_offset, c, (int64_t)c_offset, s, (int64_t)s_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "srotg", status);
}

clblasStatus clblasDrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(false, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_drotg(a, (int64_t)a_offset,
        b, (int64_t)b_offset, c, (int64_t)c_offset, s, (int64_t)s_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "drotg", status);
}

clblasStatus clblasCrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(false, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_crotg(a, (int64_t)a_offset,
        b, (int64_t)b_offset, c, (int64_t)c_offset, s, (int64_t)s_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "crotg", status);
}

clblasStatus clblasZrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(false, false, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zrotg(a, (int64_t)a_offset,
        b, (int64_t)b_offset, c, (int64_t)c_offset, s, (int64_t)s_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zrotg", status);
}

clblasStatus clblasSrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset,
    cl_mem x1, size_t x1_offset, cl_mem y1_buffer, size_t y1_buffer_offset,
    cl_mem param, size_t param_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(false, false, false)))
        return call.status;
    float y1 = 0;
    if (!dgb_clblas_read(&call, DAGBLAS_FLOAT, y1_buffer, y1_buffer_offset, &y1))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_srotmg(d1, (int64_t)d1_offset,
        d2, (int64_t)d2_offset, x1, (int64_t)x1_offset, y1, param, (int64_t)param_offset,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "srotmg", status);
}

clblasStatus clblasDrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset,
    cl_mem x1, size_t x1_offset, cl_mem y1_buffer, size_t y1_buffer_offset,
    cl_mem param, size_t param_offset, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(false, false, false)))
        return call.status;
    double y1 = 0;
    if (!dgb_clblas_read(&call, DAGBLAS_DOUBLE, y1_buffer, y1_buffer_offset, &y1))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_drotmg(d1, (int64_t)d1_offset,
        d2, (int64_t)d2_offset, x1, (int64_t)x1_offset, y1, param, (int64_t)param_offset,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "drotmg", status);
}

clblasStatus clblasSrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, float c, float s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_srot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, c, s,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "srot", status);
}

clblasStatus clblasDrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, double c, double s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_drot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, c, s,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "drot", status);
}

clblasStatus clblasCsrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, float c, float s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_csrot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, c, s,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "csrot", status);
}

clblasStatus clblasZdrot(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, double c, double s,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zdrot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, c, s,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zdrot", status);
}

clblasStatus clblasSrotm(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_mem param, size_t param_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_srotm((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        param, (int64_t)param_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "srotm", status);
}

clblasStatus clblasDrotm(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_mem param, size_t param_offset,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_drotm((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        param, (int64_t)param_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "drotm", status);
}

clblasStatus clblasSswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sswap", status);
}

clblasStatus clblasDswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dswap", status);
}

clblasStatus clblasCswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cswap", status);
}

clblasStatus clblasZswap(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zswap", status);
}

clblasStatus clblasSscal(size_t n, float alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sscal((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sscal", status);
}

clblasStatus clblasDscal(size_t n, double alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dscal((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dscal", status);
}

clblasStatus clblasCscal(size_t n, FloatComplex alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cscal((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cscal", status);
}

clblasStatus clblasZscal(size_t n, DoubleComplex alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zscal((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zscal", status);
}

clblasStatus clblasCsscal(size_t n, float alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_csscal((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "csscal", status);
}

clblasStatus clblasZdscal(size_t n, double alpha, cl_mem x, size_t x_offset, int incx,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zdscal((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zdscal", status);
}

clblasStatus clblasScopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_scopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "scopy", status);
}

clblasStatus clblasDcopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dcopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dcopy", status);
}

clblasStatus clblasCcopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ccopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ccopy", status);
}

clblasStatus clblasZcopy(size_t n, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zcopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zcopy", status);
}

clblasStatus clblasSaxpy(size_t n, float alpha, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_saxpy((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "saxpy", status);
}

clblasStatus clblasDaxpy(size_t n, double alpha, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_daxpy((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "daxpy", status);
}

clblasStatus clblasCaxpy(size_t n, FloatComplex alpha, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_caxpy((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "caxpy", status);
}

clblasStatus clblasZaxpy(size_t n, DoubleComplex alpha, cl_mem x, size_t x_offset, int incx,
    cl_mem y, size_t y_offset, int incy, cl_uint queue_count, cl_command_queue *queues,
    cl_uint wait_count, const cl_event *wait_list, cl_event *events)
{
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zaxpy((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zaxpy", status);
}

clblasStatus clblasSdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sdot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sdot", status);
}

clblasStatus clblasDdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_ddot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "ddot", status);
}

clblasStatus clblasCdotu(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cdotu((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cdotu", status);
}

clblasStatus clblasZdotu(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zdotu((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zdotu", status);
}

clblasStatus clblasCdotc(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_cdotc((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "cdotc", status);
}

clblasStatus clblasZdotc(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem y, size_t y_offset, int incy, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, incy == 0)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_zdotc((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "zdotc", status);
}

clblasStatus clblasSnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_snrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "snrm2", status);
}

clblasStatus clblasDnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dnrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dnrm2", status);
}

clblasStatus clblasScnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_scnrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "scnrm2", status);
}

clblasStatus clblasDznrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dznrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dznrm2", status);
}

clblasStatus clblasSasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_sasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "sasum", status);
}

clblasStatus clblasDasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dasum", status);
}

clblasStatus clblasScasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_scasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "scasum", status);
}

clblasStatus clblasDzasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_status(dagblas_cl_dzasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, DGB_ON_QUEUE(call)));
    return dgb_clblas_end(&call, "dzasum", status);
}

clblasStatus clblasiSamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_search(&call, dagblas_cl_isamax,
        n, x, x_offset, incx, result, result_offset);
    return dgb_clblas_end(&call, "isamax", status);
}

clblasStatus clblasiDamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_search(&call, dagblas_cl_idamax,
        n, x, x_offset, incx, result, result_offset);
    return dgb_clblas_end(&call, "idamax", status);
}

clblasStatus clblasiCamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_search(&call, dagblas_cl_icamax,
        n, x, x_offset, incx, result, result_offset);
    return dgb_clblas_end(&call, "icamax", status);
}

clblasStatus clblasiZamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, int incx, cl_mem scratch,
    cl_uint queue_count, cl_command_queue *queues, cl_uint wait_count, const cl_event *wait_list,
    cl_event *events)
{
    (void)scratch;
    dgb_clblas_call call = DGB_CLBLAS_CALL;
    if (!dgb_clblas_begin(&call, dgb_clblas_fault(n == 0, incx == 0, false)))
        return call.status;
    const clblasStatus status = dgb_clblas_search(&call, dagblas_cl_izamax,
        n, x, x_offset, incx, result, result_offset);
    return dgb_clblas_end(&call, "izamax", status);
}
