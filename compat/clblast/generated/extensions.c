/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include <stdlib.h>

#include "compat/clblast/entry.h"

DAGBLAS_API CLBlastStatusCode CLBlastHomatcopy(CLBlastLayout layout, CLBlastTranspose trans,
    size_t m, size_t n, cl_half alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_homatcopy(layout, trans,
        (int64_t)m, (int64_t)n, cl_half_to_float(alpha), a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("homatcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSomatcopy(CLBlastLayout layout, CLBlastTranspose trans,
    size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_somatcopy(layout, trans,
        (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("somatcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDomatcopy(CLBlastLayout layout, CLBlastTranspose trans,
    size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_domatcopy(layout, trans,
        (int64_t)m, (int64_t)n, alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("domatcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastComatcopy(CLBlastLayout layout, CLBlastTranspose trans,
    size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_comatcopy(layout, trans,
        (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("comatcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZomatcopy(CLBlastLayout layout, CLBlastTranspose trans,
    size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    if (m == 0 || n == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zomatcopy(layout, trans,
        (int64_t)m, (int64_t)n, &alpha, a, (int64_t)a_offset, (int64_t)lda,
        b, (int64_t)b_offset, (int64_t)ldb, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zomatcopy", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHhad(size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_half beta,
    cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    if ((int64_t)incz < 1)
        return CLBlastInvalidIncrementZ;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hhad((int64_t)n,
        cl_half_to_float(alpha), x, (int64_t)x_offset, (int64_t)incx,
        y, (int64_t)y_offset, (int64_t)incy, cl_half_to_float(beta),
        z, (int64_t)z_offset, (int64_t)incz, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("hhad", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastShad(size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, float beta,
    cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    if ((int64_t)incz < 1)
        return CLBlastInvalidIncrementZ;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_shad((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, beta,
        z, (int64_t)z_offset, (int64_t)incz, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("shad", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDhad(size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, double beta,
    cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    if ((int64_t)incz < 1)
        return CLBlastInvalidIncrementZ;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dhad((int64_t)n, alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, beta,
        z, (int64_t)z_offset, (int64_t)incz, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("dhad", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastChad(size_t n, cl_float2 alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_float2 beta,
    cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    if ((int64_t)incz < 1)
        return CLBlastInvalidIncrementZ;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_chad((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, &beta,
        z, (int64_t)z_offset, (int64_t)incz, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("chad", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZhad(size_t n, cl_double2 alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_double2 beta,
    cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue, cl_event *event)
{
    if (n == 0)
        return CLBlastInvalidDimension;
    if ((int64_t)incx < 1)
        return CLBlastInvalidIncrementX;
    if ((int64_t)incy < 1)
        return CLBlastInvalidIncrementY;
    if ((int64_t)incz < 1)
        return CLBlastInvalidIncrementZ;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zhad((int64_t)n, &alpha,
        x, (int64_t)x_offset, (int64_t)incx, y, (int64_t)y_offset, (int64_t)incy, &beta,
        z, (int64_t)z_offset, (int64_t)incz, dgb_queue_at(queue), 0, NULL, event));
    return dgb_clblast_count("zhad", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHim2col(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im, size_t im_offset, cl_mem col, size_t col_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_him2col(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, im, (int64_t)im_offset, col, (int64_t)col_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("him2col", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSim2col(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im, size_t im_offset, cl_mem col, size_t col_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sim2col(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, im, (int64_t)im_offset, col, (int64_t)col_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("sim2col", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDim2col(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im, size_t im_offset, cl_mem col, size_t col_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dim2col(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, im, (int64_t)im_offset, col, (int64_t)col_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dim2col", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCim2col(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im, size_t im_offset, cl_mem col, size_t col_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_cim2col(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, im, (int64_t)im_offset, col, (int64_t)col_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("cim2col", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZim2col(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im, size_t im_offset, cl_mem col, size_t col_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zim2col(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, im, (int64_t)im_offset, col, (int64_t)col_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("zim2col", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHcol2im(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col, size_t col_offset, cl_mem im, size_t im_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hcol2im(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, col, (int64_t)col_offset, im, (int64_t)im_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hcol2im", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastScol2im(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col, size_t col_offset, cl_mem im, size_t im_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_scol2im(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, col, (int64_t)col_offset, im, (int64_t)im_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("scol2im", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDcol2im(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col, size_t col_offset, cl_mem im, size_t im_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dcol2im(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, col, (int64_t)col_offset, im, (int64_t)im_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dcol2im", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastCcol2im(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col, size_t col_offset, cl_mem im, size_t im_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_ccol2im(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, col, (int64_t)col_offset, im, (int64_t)im_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("ccol2im", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastZcol2im(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col, size_t col_offset, cl_mem im, size_t im_offset, cl_command_queue *queue,
    cl_event *event)
{
    if (channels == 0 || height == 0 || width == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_zcol2im(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, col, (int64_t)col_offset, im, (int64_t)im_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("zcol2im", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastHconvgemm(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w, size_t num_kernels,
    size_t batch_count, cl_mem im, size_t im_offset, cl_mem kernel, size_t kernel_offset,
    cl_mem result, size_t result_offset, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (channels == 0 || height == 0 || width == 0 || num_kernels == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_hconvgemm(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, (int64_t)num_kernels, (int64_t)batch_count, im, (int64_t)im_offset,
        kernel, (int64_t)kernel_offset, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("hconvgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastSconvgemm(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w, size_t num_kernels,
    size_t batch_count, cl_mem im, size_t im_offset, cl_mem kernel, size_t kernel_offset,
    cl_mem result, size_t result_offset, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (channels == 0 || height == 0 || width == 0 || num_kernels == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_sconvgemm(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, (int64_t)num_kernels, (int64_t)batch_count, im, (int64_t)im_offset,
        kernel, (int64_t)kernel_offset, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("sconvgemm", status);
}

DAGBLAS_API CLBlastStatusCode CLBlastDconvgemm(CLBlastKernelMode kernel_mode, size_t channels,
    size_t height, size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w,
    size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w, size_t num_kernels,
    size_t batch_count, cl_mem im, size_t im_offset, cl_mem kernel, size_t kernel_offset,
    cl_mem result, size_t result_offset, cl_command_queue *queue, cl_event *event)
{
    if ((int64_t)batch_count < 1)
        return CLBlastInvalidBatchCount;
    if (channels == 0 || height == 0 || width == 0 || num_kernels == 0)
        return CLBlastInvalidDimension;
    const CLBlastStatusCode status = dgb_clblast_status(dagblas_cl_dconvgemm(kernel_mode,
        (int64_t)channels, (int64_t)height, (int64_t)width, (int64_t)kernel_h, (int64_t)kernel_w,
        (int64_t)pad_h, (int64_t)pad_w, (int64_t)stride_h, (int64_t)stride_w, (int64_t)dilation_h,
        (int64_t)dilation_w, (int64_t)num_kernels, (int64_t)batch_count, im, (int64_t)im_offset,
        kernel, (int64_t)kernel_offset, result, (int64_t)result_offset, dgb_queue_at(queue),
        0, NULL, event));
    return dgb_clblast_count("dconvgemm", status);
}
