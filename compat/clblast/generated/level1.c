/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include <stdlib.h>

#include "compat/clblast/entry.h"

DAGBLAS_API CLBlastStatusCode CLBlastSrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset, cl_command_queue *queue, cl_event *event)
{
    const CLBlastStatusCode status = dgb_clblast_status_of_scalars(dagblas_cl_srotg(a, (int64_t)a_offset,
        b, (int64_t)b_offset, c, (int64_t)c_offset, s, (int64_t)s_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("srotg", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset,
    cl_mem c, size_t c_offset, cl_mem s, size_t s_offset, cl_command_queue *queue, cl_event *event)
{
    const CLBlastStatusCode status = dgb_clblast_status_of_scalars(dagblas_cl_drotg(a, (int64_t)a_offset,
        b, (int64_t)b_offset, c, (int64_t)c_offset, s, (int64_t)s_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("drotg", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSrotmg(cl_mem d1, size_t d1_offset,
    cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
    cl_mem y1_buffer, size_t y1_buffer_offset, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event)
{
    float y1 = 0;
    const CLBlastStatusCode fault = dgb_clblast_read(DAGBLAS_FLOAT, y1_buffer, y1_buffer_offset,
        &y1, dgb_queue_at(queue));
    if (fault != CLBlastSuccess)
        return fault;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_srotmg(d1, (int64_t)d1_offset,
        d2, (int64_t)d2_offset, x1, (int64_t)x1_offset, y1, param, (int64_t)param_offset,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("srotmg", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDrotmg(cl_mem d1, size_t d1_offset,
    cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
    cl_mem y1_buffer, size_t y1_buffer_offset, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event)
{
    double y1 = 0;
    const CLBlastStatusCode fault = dgb_clblast_read(DAGBLAS_DOUBLE, y1_buffer, y1_buffer_offset,
        &y1, dgb_queue_at(queue));
    if (fault != CLBlastSuccess)
        return fault;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_drotmg(d1, (int64_t)d1_offset,
        d2, (int64_t)d2_offset, x1, (int64_t)x1_offset, y1, param, (int64_t)param_offset,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("drotmg", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSrot(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, float c, float s, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_srot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, c, s,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("srot", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDrot(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, double c, double s, cl_command_queue *queue,
    cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_drot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, c, s,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("drot", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSrotm(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_srotm((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        param, (int64_t)param_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("srotm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDrotm(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_drotm((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        param, (int64_t)param_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("drotm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHswap(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hswap", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSswap(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sswap", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDswap(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dswap", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCswap(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cswap", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZswap(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zswap((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zswap", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHscal(size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hscal((int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hscal", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSscal(size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sscal((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sscal", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDscal(size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dscal((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dscal", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCscal(size_t n, cl_float2 alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cscal((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cscal", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZscal(size_t n, cl_double2 alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zscal((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zscal", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHcopy(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hcopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastScopy(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_scopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("scopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDcopy(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dcopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCcopy(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ccopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ccopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZcopy(size_t n, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zcopy((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHaxpy(size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_haxpy((int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("haxpy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSaxpy(size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_saxpy((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("saxpy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDaxpy(size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_daxpy((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("daxpy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCaxpy(size_t n, cl_float2 alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_caxpy((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("caxpy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZaxpy(size_t n, cl_double2 alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zaxpy((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zaxpy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hdot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hdot", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sdot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("sdot", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDdot(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ddot((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("ddot", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCdotu(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cdotu((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cdotu", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZdotu(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zdotu((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zdotu", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCdotc(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cdotc((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("cdotc", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZdotc(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zdotc((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy,
        result, (int64_t)result_offset, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zdotc", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hnrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hnrm2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_snrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("snrm2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dnrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dnrm2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastScnrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_scnrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, dgb_in_reals(result_offset),
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("scnrm2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDznrm2(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dznrm2((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, dgb_in_reals(result_offset),
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dznrm2", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hasum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("sasum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dasum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastScasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_scasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, dgb_in_reals(result_offset),
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("scasum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDzasum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dzasum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, dgb_in_reals(result_offset),
        dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dzasum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHsum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hsum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hsum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSsum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ssum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("ssum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDsum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dsum((int64_t)n,
        x, (int64_t)x_offset, (int64_t)incx, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dsum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastScsum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_complex_sum(dagblas_cl_ssum,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("scsum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDzsum(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_complex_sum(dagblas_cl_dsum,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("dzsum", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiHamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_ihamax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("ihamax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiSamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_isamax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("isamax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiDamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_idamax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("idamax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiCamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_icamax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("icamax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiZamax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_izamax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("izamax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiHamin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_ihamin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("ihamin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiSamin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_isamin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("isamin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiDamin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_idamin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("idamin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiCamin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_icamin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("icamin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiZamin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_izamin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("izamin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiHmax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_ihmax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("ihmax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiSmax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_ismax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("ismax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiDmax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_idmax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("idmax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiCmax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_icmax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("icmax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiZmax(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_izmax,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("izmax", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiHmin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_ihmin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("ihmin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiSmin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_ismin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("ismin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiDmin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_idmin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("idmin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiCmin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_icmin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("icmin", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastiZmin(size_t n, cl_mem result, size_t result_offset,
    cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    const CLBlastStatusCode status = dgb_clblast_search(dagblas_cl_izmin,
        n, x, x_offset, incx, result, result_offset, dgb_queue_at(queue), event);
    return dgb_clblast_count("izmin", status);
}
