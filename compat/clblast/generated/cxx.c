/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/clblast/entry.h"

CLBlastStatusCode CLBlastSrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c,
    size_t c_offset, cl_mem s, size_t s_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Rotg */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4RotgIfEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event(
    cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
    size_t s_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSrotg(a, a_offset, b, b_offset, c, c_offset, s, s_offset, queue, event);
}

CLBlastStatusCode CLBlastDrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c,
    size_t c_offset, cl_mem s, size_t s_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Rotg */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4RotgIdEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event(
    cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
    size_t s_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDrotg(a, a_offset, b, b_offset, c, c_offset, s, s_offset, queue, event);
}

CLBlastStatusCode CLBlastSrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1,
    size_t x1_offset, cl_mem y1_buffer, size_t y1_buffer_offset, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event);
/* clblast::Rotmg */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5RotmgIfEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event(
    cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
    cl_mem y1_buffer, size_t y1_buffer_offset, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSrotmg(d1, d1_offset, d2, d2_offset, x1, x1_offset, y1_buffer, y1_buffer_offset,
        param, param_offset, queue, event);
}

CLBlastStatusCode CLBlastDrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1,
    size_t x1_offset, cl_mem y1_buffer, size_t y1_buffer_offset, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event);
/* clblast::Rotmg */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5RotmgIdEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event(
    cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
    cl_mem y1_buffer, size_t y1_buffer_offset, cl_mem param, size_t param_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDrotmg(d1, d1_offset, d2, d2_offset, x1, x1_offset, y1_buffer, y1_buffer_offset,
        param, param_offset, queue, event);
}

CLBlastStatusCode CLBlastSrot(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, float c, float s, cl_command_queue *queue, cl_event *event);
/* clblast::Rot */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3RotIfEENS_10StatusCodeEmP7_cl_memmmS3_mmT_S4_PP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    float c, float s, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSrot(n, x, x_offset, incx, y, y_offset, incy, c, s, queue, event);
}

CLBlastStatusCode CLBlastDrot(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, double c, double s, cl_command_queue *queue, cl_event *event);
/* clblast::Rot */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3RotIdEENS_10StatusCodeEmP7_cl_memmmS3_mmT_S4_PP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    double c, double s, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDrot(n, x, x_offset, incx, y, y_offset, incy, c, s, queue, event);
}

CLBlastStatusCode CLBlastSrotm(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_mem param, size_t param_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Rotm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4RotmIfEENS_10StatusCodeEmP7_cl_memmmS3_mmS3_mPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem param, size_t param_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSrotm(n, x, x_offset, incx, y, y_offset, incy, param, param_offset, queue, event);
}

CLBlastStatusCode CLBlastDrotm(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_mem param, size_t param_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Rotm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4RotmIdEENS_10StatusCodeEmP7_cl_memmmS3_mmS3_mPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem param, size_t param_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDrotm(n, x, x_offset, incx, y, y_offset, incy, param, param_offset, queue, event);
}

CLBlastStatusCode CLBlastHswap(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Swap */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SwapItEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHswap(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastSswap(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Swap */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SwapIfEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSswap(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDswap(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Swap */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SwapIdEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDswap(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastCswap(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Swap */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SwapISt7complexIfEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCswap(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZswap(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Swap */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SwapISt7complexIdEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZswap(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHscal(size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event);
/* clblast::Scal */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4ScalItEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastHscal(n, alpha, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastSscal(size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event);
/* clblast::Scal */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4ScalIfEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event(
    size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastSscal(n, alpha, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDscal(size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event);
/* clblast::Scal */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4ScalIdEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event(
    size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastDscal(n, alpha, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastCscal(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event);
/* clblast::Scal */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4ScalISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event(
    size_t n, float _Complex alpha, cl_mem x, size_t x_offset, size_t incx, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCscal(n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastZscal(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event);
/* clblast::Scal */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4ScalISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event(
    size_t n, double _Complex alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZscal(n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastHcopy(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Copy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4CopyItEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHcopy(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastScopy(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Copy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4CopyIfEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastScopy(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDcopy(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Copy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4CopyIdEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDcopy(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastCcopy(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Copy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4CopyISt7complexIfEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCcopy(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZcopy(size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Copy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4CopyISt7complexIdEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZcopy(n, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHaxpy(size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Axpy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AxpyItEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHaxpy(n, alpha, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastSaxpy(size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Axpy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AxpyIfEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSaxpy(n, alpha, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDaxpy(size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Axpy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AxpyIdEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDaxpy(n, alpha, x, x_offset, incx, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastCaxpy(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Axpy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AxpyISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, float _Complex alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCaxpy(n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastZaxpy(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Axpy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AxpyISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, double _Complex alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZaxpy(n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastHdot(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dot */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3DotItEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHdot(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastSdot(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dot */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3DotIfEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSdot(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastDdot(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dot */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3DotIdEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDdot(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastCdotu(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dotu */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4DotuISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCdotu(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastZdotu(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dotu */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4DotuISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZdotu(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastCdotc(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dotc */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4DotcISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCdotc(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastZdotc(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Dotc */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4DotcISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZdotc(n, result, result_offset, x, x_offset, incx, y, y_offset, incy, queue,
        event);
}

CLBlastStatusCode CLBlastHnrm2(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Nrm2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Nrm2ItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHnrm2(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastSnrm2(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Nrm2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Nrm2IfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSnrm2(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDnrm2(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Nrm2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Nrm2IdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDnrm2(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastScnrm2(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Nrm2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Nrm2ISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastScnrm2(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDznrm2(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Nrm2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Nrm2ISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDznrm2(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastHasum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Asum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AsumItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHasum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastSasum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Asum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AsumIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSasum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDasum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Asum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AsumIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDasum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastScasum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Asum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AsumISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastScasum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDzasum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Asum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AsumISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDzasum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastHsum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Sum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SumItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastSsum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Sum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SumIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDsum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Sum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SumIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastScsum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Sum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SumISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastScsum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastDzsum(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Sum */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SumISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDzsum(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiHamax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amax */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AmaxItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiHamax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiSamax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amax */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AmaxIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiSamax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiDamax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amax */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AmaxIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiDamax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiCamax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amax */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AmaxISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiCamax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiZamax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amax */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AmaxISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiZamax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiHamin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amin */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AminItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiHamin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiSamin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amin */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AminIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiSamin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiDamin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amin */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AminIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiDamin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiCamin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amin */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AminISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiCamin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiZamin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Amin */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4AminISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiZamin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiHmax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Max */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MaxItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiHmax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiSmax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Max */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MaxIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiSmax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiDmax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Max */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MaxIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiDmax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiCmax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Max */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MaxISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiCmax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiZmax(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Max */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MaxISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiZmax(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiHmin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Min */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MinItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiHmin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiSmin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Min */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MinIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiSmin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiDmin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Min */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MinIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiDmin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiCmin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Min */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MinISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiCmin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastiZmin(size_t n, cl_mem result, size_t result_offset, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Min */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3MinISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_mem result, size_t result_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastiZmin(n, result, result_offset, x, x_offset, incx, queue, event);
}

CLBlastStatusCode CLBlastHgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_half beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Gemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemvItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_half alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHgemv(layout, trans, m, n, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastSgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    float beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Gemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemvIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, float alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSgemv(layout, trans, m, n, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    double beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Gemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemvIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, double alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDgemv(layout, trans, m, n, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastCgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_float2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Gemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, float _Complex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    float _Complex beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCgemv(layout, trans, m, n, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, x,
        x_offset, incx, DGB_PAIR(cl_float2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZgemv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_double2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Gemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, double _Complex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    double _Complex beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastZgemv(layout, trans, m, n, DGB_PAIR(cl_double2, alpha), a, a_offset, lda, x,
        x_offset, incx, DGB_PAIR(cl_double2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_half beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event);
/* clblast::Gbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GbmvItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_half beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHgbmv(layout, trans, m, n, kl, ku, alpha, a, a_offset, lda, x, x_offset, incx,
        beta, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastSgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, float beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event);
/* clblast::Gbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GbmvIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    float beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSgbmv(layout, trans, m, n, kl, ku, alpha, a, a_offset, lda, x, x_offset, incx,
        beta, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, double beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event);
/* clblast::Gbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GbmvIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    double beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDgbmv(layout, trans, m, n, kl, ku, alpha, a, a_offset, lda, x, x_offset, incx,
        beta, y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastCgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_float2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event);
/* clblast::Gbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, float _Complex beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCgbmv(layout, trans, m, n, kl, ku, DGB_PAIR(cl_float2, alpha), a, a_offset, lda,
        x, x_offset, incx, DGB_PAIR(cl_float2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZgbmv(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    size_t kl, size_t ku, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_double2 beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event);
/* clblast::Gbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, size_t kl, size_t ku,
    double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, double _Complex beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZgbmv(layout, trans, m, n, kl, ku, DGB_PAIR(cl_double2, alpha), a, a_offset, lda,
        x, x_offset, incx, DGB_PAIR(cl_double2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, cl_half beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Symv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y, size_t y_offset,
    size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsymv(layout, uplo, n, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastSsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, float beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Symv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y, size_t y_offset,
    size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsymv(layout, uplo, n, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDsymv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, double beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Symv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y, size_t y_offset,
    size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsymv(layout, uplo, n, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_half beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Sbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SbmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, cl_half alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsbmv(layout, uplo, n, k, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastSsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    float beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Sbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SbmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, float alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsbmv(layout, uplo, n, k, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastDsbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    double beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Sbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SbmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, double alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsbmv(layout, uplo, n, k, alpha, a, a_offset, lda, x, x_offset, incx, beta, y,
        y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Spmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SpmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem ap,
    size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, cl_half beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHspmv(layout, uplo, n, alpha, ap, ap_offset, x, x_offset, incx, beta, y, y_offset,
        incy, queue, event);
}

CLBlastStatusCode CLBlastSspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Spmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SpmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, float beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSspmv(layout, uplo, n, alpha, ap, ap_offset, x, x_offset, incx, beta, y, y_offset,
        incy, queue, event);
}

CLBlastStatusCode CLBlastDspmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event);
/* clblast::Spmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SpmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem ap, size_t ap_offset,
    cl_mem x, size_t x_offset, size_t incx, double beta, cl_mem y, size_t y_offset, size_t incy,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDspmv(layout, uplo, n, alpha, ap, ap_offset, x, x_offset, incx, beta, y, y_offset,
        incy, queue, event);
}

CLBlastStatusCode CLBlastChemv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_float2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HemvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float _Complex alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, float _Complex beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastChemv(layout, uplo, n, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, x, x_offset,
        incx, DGB_PAIR(cl_float2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZhemv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_double2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hemv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HemvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double _Complex alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, double _Complex beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhemv(layout, uplo, n, DGB_PAIR(cl_double2, alpha), a, a_offset, lda, x, x_offset,
        incx, DGB_PAIR(cl_double2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastChbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_float2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, float _Complex alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, float _Complex beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastChbmv(layout, uplo, n, k, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, x,
        x_offset, incx, DGB_PAIR(cl_float2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZhbmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_double2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, size_t k, double _Complex alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx, double _Complex beta,
    cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhbmv(layout, uplo, n, k, DGB_PAIR(cl_double2, alpha), a, a_offset, lda, x,
        x_offset, incx, DGB_PAIR(cl_double2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastChpmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_float2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HpmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float _Complex alpha, cl_mem ap,
    size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, float _Complex beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastChpmv(layout, uplo, n, DGB_PAIR(cl_float2, alpha), ap, ap_offset, x, x_offset,
        incx, DGB_PAIR(cl_float2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastZhpmv(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_double2 beta, cl_mem y, size_t y_offset, size_t incy, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HpmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double _Complex alpha, cl_mem ap,
    size_t ap_offset, cl_mem x, size_t x_offset, size_t incx, double _Complex beta, cl_mem y,
    size_t y_offset, size_t incy, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhpmv(layout, uplo, n, DGB_PAIR(cl_double2, alpha), ap, ap_offset, x, x_offset,
        incx, DGB_PAIR(cl_double2, beta), y, y_offset, incy, queue, event);
}

CLBlastStatusCode CLBlastHtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHtrmv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastStrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastStrmv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastDtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtrmv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastCtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtrmv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastZtrmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtrmv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastHtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHtbmv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastStbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastStbmv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastDtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtbmv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastCtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtbmv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastZtbmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtbmv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastHtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHtpmv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastStpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastStpmv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastDtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtpmv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastCtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtpmv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastZtpmv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpmv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtpmv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastStrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastStrsv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastDtrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtrsv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastCtrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtrsv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastZtrsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Trsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtrsv(layout, uplo, trans, diag, n, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastStbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastStbsv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastDtbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtbsv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastCtbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtbsv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastZtbsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x,
    size_t x_offset, size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tbsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TbsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtbsv(layout, uplo, trans, diag, n, k, a, a_offset, lda, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastStpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastStpsv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastDtpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtpsv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastCtpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtpsv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastZtpsv(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    CLBlastDiagonal diag, size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset,
    size_t incx, cl_command_queue *queue, cl_event *event);
/* clblast::Tpsv */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TpsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, CLBlastDiagonal diag,
    size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, size_t incx,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtpsv(layout, uplo, trans, diag, n, ap, ap_offset, x, x_offset, incx, queue,
        event);
}

CLBlastStatusCode CLBlastHger(CLBlastLayout layout, size_t m, size_t n, cl_half alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Ger */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3GerItEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHger(layout, m, n, alpha, x, x_offset, incx, y, y_offset, incy, a, a_offset, lda,
        queue, event);
}

CLBlastStatusCode CLBlastSger(CLBlastLayout layout, size_t m, size_t n, float alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Ger */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3GerIfEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSger(layout, m, n, alpha, x, x_offset, incx, y, y_offset, incy, a, a_offset, lda,
        queue, event);
}

CLBlastStatusCode CLBlastDger(CLBlastLayout layout, size_t m, size_t n, double alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Ger */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3GerIdEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDger(layout, m, n, alpha, x, x_offset, incx, y, y_offset, incy, a, a_offset, lda,
        queue, event);
}

CLBlastStatusCode CLBlastCgeru(CLBlastLayout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Geru */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GeruISt7complexIfEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, float _Complex alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCgeru(layout, m, n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, y, y_offset,
        incy, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastZgeru(CLBlastLayout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Geru */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GeruISt7complexIdEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, double _Complex alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZgeru(layout, m, n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, y, y_offset,
        incy, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastCgerc(CLBlastLayout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Gerc */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GercISt7complexIfEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, float _Complex alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastCgerc(layout, m, n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, y, y_offset,
        incy, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastZgerc(CLBlastLayout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Gerc */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GercISt7complexIdEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, size_t m, size_t n, double _Complex alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZgerc(layout, m, n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, y, y_offset,
        incy, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastHsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SyrItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsyr(layout, uplo, n, alpha, x, x_offset, incx, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastSsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SyrIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsyr(layout, uplo, n, alpha, x, x_offset, incx, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastDsyr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SyrIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsyr(layout, uplo, n, alpha, x, x_offset, incx, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastHspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Spr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SprItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHspr(layout, uplo, n, alpha, x, x_offset, incx, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastSspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Spr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SprIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSspr(layout, uplo, n, alpha, x, x_offset, incx, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastDspr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Spr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3SprIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDspr(layout, uplo, n, alpha, x, x_offset, incx, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastCher(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event);
/* clblast::Her */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HerIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCher(layout, uplo, n, alpha, x, x_offset, incx, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastZher(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event);
/* clblast::Her */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HerIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZher(layout, uplo, n, alpha, x, x_offset, incx, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastChpr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hpr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HprIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastChpr(layout, uplo, n, alpha, x, x_offset, incx, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastZhpr(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue,
    cl_event *event);
/* clblast::Hpr */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HprIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhpr(layout, uplo, n, alpha, x, x_offset, incx, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastHsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a,
    size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Syr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Syr2ItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsyr2(layout, uplo, n, alpha, x, x_offset, incx, y, y_offset, incy, a, a_offset,
        lda, queue, event);
}

CLBlastStatusCode CLBlastSsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a,
    size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Syr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Syr2IfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsyr2(layout, uplo, n, alpha, x, x_offset, incx, y, y_offset, incy, a, a_offset,
        lda, queue, event);
}

CLBlastStatusCode CLBlastDsyr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a,
    size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Syr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Syr2IdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset, size_t lda,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsyr2(layout, uplo, n, alpha, x, x_offset, incx, y, y_offset, incy, a, a_offset,
        lda, queue, event);
}

CLBlastStatusCode CLBlastHspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap,
    size_t ap_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Spr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Spr2ItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, cl_half alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHspr2(layout, uplo, n, alpha, x, x_offset, incx, y, y_offset, incy, ap, ap_offset,
        queue, event);
}

CLBlastStatusCode CLBlastSspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap,
    size_t ap_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Spr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Spr2IfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSspr2(layout, uplo, n, alpha, x, x_offset, incx, y, y_offset, incy, ap, ap_offset,
        queue, event);
}

CLBlastStatusCode CLBlastDspr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha,
    cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap,
    size_t ap_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Spr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Spr2IdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
    size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap, size_t ap_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDspr2(layout, uplo, n, alpha, x, x_offset, incx, y, y_offset, incy, ap, ap_offset,
        queue, event);
}

CLBlastStatusCode CLBlastCher2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Her2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Her2ISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float _Complex alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCher2(layout, uplo, n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, y, y_offset,
        incy, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastZher2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, cl_mem a, size_t a_offset, size_t lda, cl_command_queue *queue, cl_event *event);
/* clblast::Her2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Her2ISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double _Complex alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem a, size_t a_offset,
    size_t lda, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZher2(layout, uplo, n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, y,
        y_offset, incy, a, a_offset, lda, queue, event);
}

CLBlastStatusCode CLBlastChpr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy,
    cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Hpr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Hpr2ISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, float _Complex alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap,
    size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastChpr2(layout, uplo, n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, y, y_offset,
        incy, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastZhpr2(CLBlastLayout layout, CLBlastTriangle uplo, size_t n,
    cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, cl_mem ap, size_t ap_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Hpr2 */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4Hpr2ISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, size_t n, double _Complex alpha, cl_mem x,
    size_t x_offset, size_t incx, cl_mem y, size_t y_offset, size_t incy, cl_mem ap,
    size_t ap_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhpr2(layout, uplo, n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, y,
        y_offset, incy, ap, ap_offset, queue, event);
}

CLBlastStatusCode CLBlastHgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_half alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_half beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event, cl_mem temp_buffer);
/* clblast::Gemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemmItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, cl_half beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event, cl_mem temp_buffer)
{
    return CLBlastHgemmWithTempBuffer(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b,
        b_offset, ldb, beta, c, c_offset, ldc, queue, event, temp_buffer);
}

CLBlastStatusCode CLBlastHGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset, size_t lda,
    size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size);
/* clblast::GemmTempBufferSize */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmTempBufferSizeItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, size_t a_offset, size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc,
    cl_command_queue *queue, size_t *temp_buffer_size)
{
    return CLBlastHGemmTempBufferSize(layout, transa, transb, m, n, k, a_offset, lda, b_offset, ldb,
        c_offset, ldc, queue, temp_buffer_size);
}

CLBlastStatusCode CLBlastSgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event, cl_mem temp_buffer);
/* clblast::Gemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemmIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event, cl_mem temp_buffer)
{
    return CLBlastSgemmWithTempBuffer(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b,
        b_offset, ldb, beta, c, c_offset, ldc, queue, event, temp_buffer);
}

CLBlastStatusCode CLBlastSGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset, size_t lda,
    size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size);
/* clblast::GemmTempBufferSize */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmTempBufferSizeIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, size_t a_offset, size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc,
    cl_command_queue *queue, size_t *temp_buffer_size)
{
    return CLBlastSGemmTempBufferSize(layout, transa, transb, m, n, k, a_offset, lda, b_offset, ldb,
        c_offset, ldc, queue, temp_buffer_size);
}

CLBlastStatusCode CLBlastDgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event, cl_mem temp_buffer);
/* clblast::Gemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemmIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event, cl_mem temp_buffer)
{
    return CLBlastDgemmWithTempBuffer(layout, transa, transb, m, n, k, alpha, a, a_offset, lda, b,
        b_offset, ldb, beta, c, c_offset, ldc, queue, event, temp_buffer);
}

CLBlastStatusCode CLBlastDGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset, size_t lda,
    size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size);
/* clblast::GemmTempBufferSize */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmTempBufferSizeIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, size_t a_offset, size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc,
    cl_command_queue *queue, size_t *temp_buffer_size)
{
    return CLBlastDGemmTempBufferSize(layout, transa, transb, m, n, k, a_offset, lda, b_offset, ldb,
        c_offset, ldc, queue, temp_buffer_size);
}

CLBlastStatusCode CLBlastCgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event, cl_mem temp_buffer);
/* clblast::Gemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_eventS8_(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, float _Complex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event, cl_mem temp_buffer)
{
    return CLBlastCgemmWithTempBuffer(layout, transa, transb, m, n, k, DGB_PAIR(cl_float2, alpha),
        a, a_offset, lda, b, b_offset, ldb, DGB_PAIR(cl_float2, beta), c, c_offset, ldc, queue,
        event, temp_buffer);
}

CLBlastStatusCode CLBlastCGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset, size_t lda,
    size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size);
/* clblast::GemmTempBufferSize */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmTempBufferSizeISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmmmmmmmPP17_cl_command_queueRm(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, size_t a_offset, size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc,
    cl_command_queue *queue, size_t *temp_buffer_size)
{
    return CLBlastCGemmTempBufferSize(layout, transa, transb, m, n, k, a_offset, lda, b_offset, ldb,
        c_offset, ldc, queue, temp_buffer_size);
}

CLBlastStatusCode CLBlastZgemmWithTempBuffer(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event, cl_mem temp_buffer);
/* clblast::Gemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4GemmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_eventS8_(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, double _Complex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event, cl_mem temp_buffer)
{
    return CLBlastZgemmWithTempBuffer(layout, transa, transb, m, n, k, DGB_PAIR(cl_double2, alpha),
        a, a_offset, lda, b, b_offset, ldb, DGB_PAIR(cl_double2, beta), c, c_offset, ldc, queue,
        event, temp_buffer);
}

CLBlastStatusCode CLBlastZGemmTempBufferSize(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, size_t a_offset, size_t lda,
    size_t b_offset, size_t ldb, size_t c_offset, size_t ldc, cl_command_queue *queue,
    size_t *temp_buffer_size);
/* clblast::GemmTempBufferSize */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmTempBufferSizeISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmmmmmmmPP17_cl_command_queueRm(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, size_t a_offset, size_t lda, size_t b_offset, size_t ldb, size_t c_offset, size_t ldc,
    cl_command_queue *queue, size_t *temp_buffer_size)
{
    return CLBlastZGemmTempBufferSize(layout, transa, transb, m, n, k, a_offset, lda, b_offset, ldb,
        c_offset, ldc, queue, temp_buffer_size);
}

CLBlastStatusCode CLBlastHsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_half beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Symm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymmItEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n, cl_half alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_half beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsymm(layout, side, uplo, m, n, alpha, a, a_offset, lda, b, b_offset, ldb, beta,
        c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastSsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Symm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n, float alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsymm(layout, side, uplo, m, n, alpha, a, a_offset, lda, b, b_offset, ldb, beta,
        c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastDsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Symm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n, double alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsymm(layout, side, uplo, m, n, alpha, a, a_offset, lda, b, b_offset, ldb, beta,
        c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastCsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Symm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, float _Complex beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCsymm(layout, side, uplo, m, n, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, b,
        b_offset, ldb, DGB_PAIR(cl_float2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastZsymm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Symm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SymmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, double _Complex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZsymm(layout, side, uplo, m, n, DGB_PAIR(cl_double2, alpha), a, a_offset, lda, b,
        b_offset, ldb, DGB_PAIR(cl_double2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastChemm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Hemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HemmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, float _Complex beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastChemm(layout, side, uplo, m, n, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, b,
        b_offset, ldb, DGB_PAIR(cl_float2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastZhemm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Hemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HemmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, size_t m, size_t n,
    double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, double _Complex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhemm(layout, side, uplo, m, n, DGB_PAIR(cl_double2, alpha), a, a_offset, lda, b,
        b_offset, ldb, DGB_PAIR(cl_double2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastHsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_half beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Syrk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SyrkItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_half beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsyrk(layout, uplo, trans, n, k, alpha, a, a_offset, lda, beta, c, c_offset, ldc,
        queue, event);
}

CLBlastStatusCode CLBlastSsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Syrk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SyrkIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsyrk(layout, uplo, trans, n, k, alpha, a, a_offset, lda, beta, c, c_offset, ldc,
        queue, event);
}

CLBlastStatusCode CLBlastDsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Syrk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SyrkIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsyrk(layout, uplo, trans, n, k, alpha, a, a_offset, lda, beta, c, c_offset, ldc,
        queue, event);
}

CLBlastStatusCode CLBlastCsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_float2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Syrk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SyrkISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, float _Complex beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCsyrk(layout, uplo, trans, n, k, DGB_PAIR(cl_float2, alpha), a, a_offset, lda,
        DGB_PAIR(cl_float2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastZsyrk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_double2 beta,
    cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Syrk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4SyrkISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, double _Complex beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZsyrk(layout, uplo, trans, n, k, DGB_PAIR(cl_double2, alpha), a, a_offset, lda,
        DGB_PAIR(cl_double2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastCherk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Herk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HerkIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCherk(layout, uplo, trans, n, k, alpha, a, a_offset, lda, beta, c, c_offset, ldc,
        queue, event);
}

CLBlastStatusCode CLBlastZherk(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c,
    size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event);
/* clblast::Herk */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4HerkIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c, size_t c_offset,
    size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZherk(layout, uplo, trans, n, k, alpha, a, a_offset, lda, beta, c, c_offset, ldc,
        queue, event);
}

CLBlastStatusCode CLBlastHsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_half beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Syr2kItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_half beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHsyr2k(layout, uplo, trans, n, k, alpha, a, a_offset, lda, b, b_offset, ldb, beta,
        c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastSsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Syr2kIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSsyr2k(layout, uplo, trans, n, k, alpha, a, a_offset, lda, b, b_offset, ldb, beta,
        c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastDsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Syr2kIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDsyr2k(layout, uplo, trans, n, k, alpha, a, a_offset, lda, b, b_offset, ldb, beta,
        c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastCsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Syr2kISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, float _Complex beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCsyr2k(layout, uplo, trans, n, k, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, b,
        b_offset, ldb, DGB_PAIR(cl_float2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastZsyr2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Syr2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Syr2kISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, double _Complex beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZsyr2k(layout, uplo, trans, n, k, DGB_PAIR(cl_double2, alpha), a, a_offset, lda,
        b, b_offset, ldb, DGB_PAIR(cl_double2, beta), c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastCher2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Her2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Her2kISt7complexIfEfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmT0_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCher2k(layout, uplo, trans, n, k, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, b,
        b_offset, ldb, beta, c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastZher2k(CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans,
    size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
    size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
    cl_command_queue *queue, cl_event *event);
/* clblast::Her2k */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast5Her2kISt7complexIdEdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmT0_S9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTriangle uplo, CLBlastTranspose trans, size_t n, size_t k,
    double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
    size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastZher2k(layout, uplo, trans, n, k, DGB_PAIR(cl_double2, alpha), a, a_offset, lda,
        b, b_offset, ldb, beta, c, c_offset, ldc, queue, event);
}

CLBlastStatusCode CLBlastHtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, cl_half alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trmm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmmItEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, cl_half alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHtrmm(layout, side, uplo, transa, diag, m, n, alpha, a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastStrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, float alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trmm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastStrmm(layout, side, uplo, transa, diag, m, n, alpha, a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastDtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, double alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trmm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtrmm(layout, side, uplo, transa, diag, m, n, alpha, a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastCtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, cl_float2 alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trmm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, float _Complex alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtrmm(layout, side, uplo, transa, diag, m, n, DGB_PAIR(cl_float2, alpha), a,
        a_offset, lda, b, b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastZtrmm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, cl_double2 alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trmm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrmmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, double _Complex alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtrmm(layout, side, uplo, transa, diag, m, n, DGB_PAIR(cl_double2, alpha), a,
        a_offset, lda, b, b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastStrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, float alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trsm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastStrsm(layout, side, uplo, transa, diag, m, n, alpha, a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastDtrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, double alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trsm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
    cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDtrsm(layout, side, uplo, transa, diag, m, n, alpha, a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastCtrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, cl_float2 alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trsm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, float _Complex alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCtrsm(layout, side, uplo, transa, diag, m, n, DGB_PAIR(cl_float2, alpha), a,
        a_offset, lda, b, b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastZtrsm(CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo,
    CLBlastTranspose transa, CLBlastDiagonal diag, size_t m, size_t n, cl_double2 alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event);
/* clblast::Trsm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast4TrsmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastSide side, CLBlastTriangle uplo, CLBlastTranspose transa,
    CLBlastDiagonal diag, size_t m, size_t n, double _Complex alpha, cl_mem a, size_t a_offset,
    size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZtrsm(layout, side, uplo, transa, diag, m, n, DGB_PAIR(cl_double2, alpha), a,
        a_offset, lda, b, b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastHomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    cl_half alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event);
/* clblast::Omatcopy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8OmatcopyItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, cl_half alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastHomatcopy(layout, trans, m, n, alpha, a, a_offset, lda, b, b_offset, ldb, queue,
        event);
}

CLBlastStatusCode CLBlastSomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event);
/* clblast::Omatcopy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8OmatcopyIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, float alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastSomatcopy(layout, trans, m, n, alpha, a, a_offset, lda, b, b_offset, ldb, queue,
        event);
}

CLBlastStatusCode CLBlastDomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event);
/* clblast::Omatcopy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8OmatcopyIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, double alpha, cl_mem a,
    size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastDomatcopy(layout, trans, m, n, alpha, a, a_offset, lda, b, b_offset, ldb, queue,
        event);
}

CLBlastStatusCode CLBlastComatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event);
/* clblast::Omatcopy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8OmatcopyISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, float _Complex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastComatcopy(layout, trans, m, n, DGB_PAIR(cl_float2, alpha), a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastZomatcopy(CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n,
    cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event);
/* clblast::Omatcopy */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8OmatcopyISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose trans, size_t m, size_t n, double _Complex alpha,
    cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZomatcopy(layout, trans, m, n, DGB_PAIR(cl_double2, alpha), a, a_offset, lda, b,
        b_offset, ldb, queue, event);
}

CLBlastStatusCode CLBlastHhad(size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_half beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event);
/* clblast::Had */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HadItEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, cl_half alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, cl_half beta, cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastHhad(n, alpha, x, x_offset, incx, y, y_offset, incy, beta, z, z_offset, incz,
        queue, event);
}

CLBlastStatusCode CLBlastShad(size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, float beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event);
/* clblast::Had */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HadIfEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, float alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, float beta, cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastShad(n, alpha, x, x_offset, incx, y, y_offset, incy, beta, z, z_offset, incz,
        queue, event);
}

CLBlastStatusCode CLBlastDhad(size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, double beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event);
/* clblast::Had */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HadIdEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, double alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y, size_t y_offset,
    size_t incy, double beta, cl_mem z, size_t z_offset, size_t incz, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastDhad(n, alpha, x, x_offset, incx, y, y_offset, incy, beta, z, z_offset, incz,
        queue, event);
}

CLBlastStatusCode CLBlastChad(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_float2 beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event);
/* clblast::Had */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HadISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, float _Complex alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, float _Complex beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastChad(n, DGB_PAIR(cl_float2, alpha), x, x_offset, incx, y, y_offset, incy,
        DGB_PAIR(cl_float2, beta), z, z_offset, incz, queue, event);
}

CLBlastStatusCode CLBlastZhad(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, size_t incx,
    cl_mem y, size_t y_offset, size_t incy, cl_double2 beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event);
/* clblast::Had */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast3HadISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, double _Complex alpha, cl_mem x, size_t x_offset, size_t incx, cl_mem y,
    size_t y_offset, size_t incy, double _Complex beta, cl_mem z, size_t z_offset, size_t incz,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastZhad(n, DGB_PAIR(cl_double2, alpha), x, x_offset, incx, y, y_offset, incy,
        DGB_PAIR(cl_double2, beta), z, z_offset, incz, queue, event);
}

CLBlastStatusCode CLBlastHim2col(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Im2col */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Im2colItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHim2col(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, im, im_offset, col, col_offset, queue, event);
}

CLBlastStatusCode CLBlastSim2col(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Im2col */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Im2colIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSim2col(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, im, im_offset, col, col_offset, queue, event);
}

CLBlastStatusCode CLBlastDim2col(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Im2col */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Im2colIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDim2col(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, im, im_offset, col, col_offset, queue, event);
}

CLBlastStatusCode CLBlastCim2col(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Im2col */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Im2colISt7complexIfEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCim2col(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, im, im_offset, col, col_offset, queue, event);
}

CLBlastStatusCode CLBlastZim2col(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Im2col */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Im2colISt7complexIdEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem im, size_t im_offset, cl_mem col,
    size_t col_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZim2col(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, im, im_offset, col, col_offset, queue, event);
}

CLBlastStatusCode CLBlastHcol2im(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Col2im */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Col2imItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHcol2im(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, col, col_offset, im, im_offset, queue, event);
}

CLBlastStatusCode CLBlastScol2im(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Col2im */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Col2imIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastScol2im(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, col, col_offset, im, im_offset, queue, event);
}

CLBlastStatusCode CLBlastDcol2im(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Col2im */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Col2imIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDcol2im(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, col, col_offset, im, im_offset, queue, event);
}

CLBlastStatusCode CLBlastCcol2im(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Col2im */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Col2imISt7complexIfEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCcol2im(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, col, col_offset, im, im_offset, queue, event);
}

CLBlastStatusCode CLBlastZcol2im(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Col2im */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast6Col2imISt7complexIdEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, cl_mem col, size_t col_offset, cl_mem im,
    size_t im_offset, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZcol2im(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, col, col_offset, im, im_offset, queue, event);
}

CLBlastStatusCode CLBlastHconvgemm(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, size_t num_kernels, size_t batch_count,
    cl_mem im, size_t im_offset, cl_mem kernel, size_t kernel_offset, cl_mem result,
    size_t result_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Convgemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8ConvgemmItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, size_t num_kernels, size_t batch_count, cl_mem im,
    size_t im_offset, cl_mem kernel, size_t kernel_offset, cl_mem result, size_t result_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastHconvgemm(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, im, im_offset, kernel,
        kernel_offset, result, result_offset, queue, event);
}

CLBlastStatusCode CLBlastSconvgemm(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, size_t num_kernels, size_t batch_count,
    cl_mem im, size_t im_offset, cl_mem kernel, size_t kernel_offset, cl_mem result,
    size_t result_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Convgemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8ConvgemmIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, size_t num_kernels, size_t batch_count, cl_mem im,
    size_t im_offset, cl_mem kernel, size_t kernel_offset, cl_mem result, size_t result_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastSconvgemm(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, im, im_offset, kernel,
        kernel_offset, result, result_offset, queue, event);
}

CLBlastStatusCode CLBlastDconvgemm(CLBlastKernelMode kernel_mode, size_t channels, size_t height,
    size_t width, size_t kernel_h, size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h,
    size_t stride_w, size_t dilation_h, size_t dilation_w, size_t num_kernels, size_t batch_count,
    cl_mem im, size_t im_offset, cl_mem kernel, size_t kernel_offset, cl_mem result,
    size_t result_offset, cl_command_queue *queue, cl_event *event);
/* clblast::Convgemm */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast8ConvgemmIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event(
    CLBlastKernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w,
    size_t dilation_h, size_t dilation_w, size_t num_kernels, size_t batch_count, cl_mem im,
    size_t im_offset, cl_mem kernel, size_t kernel_offset, cl_mem result, size_t result_offset,
    cl_command_queue *queue, cl_event *event)
{
    return CLBlastDconvgemm(kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w,
        stride_h, stride_w, dilation_h, dilation_w, num_kernels, batch_count, im, im_offset, kernel,
        kernel_offset, result, result_offset, queue, event);
}

CLBlastStatusCode CLBlastHaxpyBatched(size_t n, const cl_half *alpha, cl_mem x,
    const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::AxpyBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11AxpyBatchedItEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, const cl_half *alpha, cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y,
    const size_t *y_offsets, size_t incy, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastHaxpyBatched(n, alpha, x, x_offsets, incx, y, y_offsets, incy, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastSaxpyBatched(size_t n, const float *alpha, cl_mem x,
    const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::AxpyBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11AxpyBatchedIfEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, const float *alpha, cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y,
    const size_t *y_offsets, size_t incy, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastSaxpyBatched(n, alpha, x, x_offsets, incx, y, y_offsets, incy, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastDaxpyBatched(size_t n, const double *alpha, cl_mem x,
    const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::AxpyBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11AxpyBatchedIdEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, const double *alpha, cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y,
    const size_t *y_offsets, size_t incy, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastDaxpyBatched(n, alpha, x, x_offsets, incx, y, y_offsets, incy, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastCaxpyBatched(size_t n, const cl_float2 *alpha, cl_mem x,
    const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::AxpyBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11AxpyBatchedISt7complexIfEEENS_10StatusCodeEmPKT_P7_cl_memPKmmS8_SA_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, const cl_float2 *alpha, cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y,
    const size_t *y_offsets, size_t incy, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCaxpyBatched(n, alpha, x, x_offsets, incx, y, y_offsets, incy, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastZaxpyBatched(size_t n, const cl_double2 *alpha, cl_mem x,
    const size_t *x_offsets, size_t incx, cl_mem y, const size_t *y_offsets, size_t incy,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::AxpyBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11AxpyBatchedISt7complexIdEEENS_10StatusCodeEmPKT_P7_cl_memPKmmS8_SA_mmPP17_cl_command_queuePP9_cl_event(
    size_t n, const cl_double2 *alpha, cl_mem x, const size_t *x_offsets, size_t incx, cl_mem y,
    const size_t *y_offsets, size_t incy, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastZaxpyBatched(n, alpha, x, x_offsets, incx, y, y_offsets, incy, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastHgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const cl_half *alpha, cl_mem a,
    const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const cl_half *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11GemmBatchedItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, const cl_half *alpha, cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b,
    const size_t *b_offsets, size_t ldb, const cl_half *beta, cl_mem c, const size_t *c_offsets,
    size_t ldc, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHgemmBatched(layout, transa, transb, m, n, k, alpha, a, a_offsets, lda, b,
        b_offsets, ldb, beta, c, c_offsets, ldc, batch_count, queue, event);
}

CLBlastStatusCode CLBlastSgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const float *alpha, cl_mem a,
    const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const float *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11GemmBatchedIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, const float *alpha, cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b,
    const size_t *b_offsets, size_t ldb, const float *beta, cl_mem c, const size_t *c_offsets,
    size_t ldc, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSgemmBatched(layout, transa, transb, m, n, k, alpha, a, a_offsets, lda, b,
        b_offsets, ldb, beta, c, c_offsets, ldc, batch_count, queue, event);
}

CLBlastStatusCode CLBlastDgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const double *alpha, cl_mem a,
    const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const double *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11GemmBatchedIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, const double *alpha, cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b,
    const size_t *b_offsets, size_t ldb, const double *beta, cl_mem c, const size_t *c_offsets,
    size_t ldc, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDgemmBatched(layout, transa, transb, m, n, k, alpha, a, a_offsets, lda, b,
        b_offsets, ldb, beta, c, c_offsets, ldc, batch_count, queue, event);
}

CLBlastStatusCode CLBlastCgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const cl_float2 *alpha, cl_mem a,
    const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const cl_float2 *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11GemmBatchedISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmPKT_P7_cl_memPKmmSA_SC_mS8_SA_SC_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, const cl_float2 *alpha, cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b,
    const size_t *b_offsets, size_t ldb, const cl_float2 *beta, cl_mem c, const size_t *c_offsets,
    size_t ldc, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastCgemmBatched(layout, transa, transb, m, n, k, alpha, a, a_offsets, lda, b,
        b_offsets, ldb, beta, c, c_offsets, ldc, batch_count, queue, event);
}

CLBlastStatusCode CLBlastZgemmBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, const cl_double2 *alpha, cl_mem a,
    const size_t *a_offsets, size_t lda, cl_mem b, const size_t *b_offsets, size_t ldb,
    const cl_double2 *beta, cl_mem c, const size_t *c_offsets, size_t ldc, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast11GemmBatchedISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmPKT_P7_cl_memPKmmSA_SC_mS8_SA_SC_mmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, const cl_double2 *alpha, cl_mem a, const size_t *a_offsets, size_t lda, cl_mem b,
    const size_t *b_offsets, size_t ldb, const cl_double2 *beta, cl_mem c, const size_t *c_offsets,
    size_t ldc, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastZgemmBatched(layout, transa, transb, m, n, k, alpha, a, a_offsets, lda, b,
        b_offsets, ldb, beta, c, c_offsets, ldc, batch_count, queue, event);
}

CLBlastStatusCode CLBlastHgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_half alpha, cl_mem a, size_t a_offset,
    size_t lda, size_t stride_a, cl_mem b, size_t b_offset, size_t ldb, size_t stride_b,
    cl_half beta, cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmStridedBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmStridedBatchedItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, cl_half alpha, cl_mem a, size_t a_offset, size_t lda, size_t stride_a, cl_mem b,
    size_t b_offset, size_t ldb, size_t stride_b, cl_half beta, cl_mem c, size_t c_offset,
    size_t ldc, size_t stride_c, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastHgemmStridedBatched(layout, transa, transb, m, n, k, alpha, a, a_offset, lda,
        stride_a, b, b_offset, ldb, stride_b, beta, c, c_offset, ldc, stride_c, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastSgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
    size_t lda, size_t stride_a, cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, float beta,
    cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmStridedBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmStridedBatchedIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, size_t stride_a, cl_mem b,
    size_t b_offset, size_t ldb, size_t stride_b, float beta, cl_mem c, size_t c_offset, size_t ldc,
    size_t stride_c, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastSgemmStridedBatched(layout, transa, transb, m, n, k, alpha, a, a_offset, lda,
        stride_a, b, b_offset, ldb, stride_b, beta, c, c_offset, ldc, stride_c, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastDgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset,
    size_t lda, size_t stride_a, cl_mem b, size_t b_offset, size_t ldb, size_t stride_b,
    double beta, cl_mem c, size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count,
    cl_command_queue *queue, cl_event *event);
/* clblast::GemmStridedBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmStridedBatchedIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, size_t stride_a, cl_mem b,
    size_t b_offset, size_t ldb, size_t stride_b, double beta, cl_mem c, size_t c_offset,
    size_t ldc, size_t stride_c, size_t batch_count, cl_command_queue *queue, cl_event *event)
{
    return CLBlastDgemmStridedBatched(layout, transa, transb, m, n, k, alpha, a, a_offset, lda,
        stride_a, b, b_offset, ldb, stride_b, beta, c, c_offset, ldc, stride_c, batch_count, queue,
        event);
}

CLBlastStatusCode CLBlastCgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a,
    size_t a_offset, size_t lda, size_t stride_a, cl_mem b, size_t b_offset, size_t ldb,
    size_t stride_b, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, size_t stride_c,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::GemmStridedBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmStridedBatchedISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmmS8_mmmS6_S8_mmmmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, float _Complex alpha, cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, float _Complex beta, cl_mem c,
    size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastCgemmStridedBatched(layout, transa, transb, m, n, k, DGB_PAIR(cl_float2, alpha),
        a, a_offset, lda, stride_a, b, b_offset, ldb, stride_b, DGB_PAIR(cl_float2, beta), c,
        c_offset, ldc, stride_c, batch_count, queue, event);
}

CLBlastStatusCode CLBlastZgemmStridedBatched(CLBlastLayout layout, CLBlastTranspose transa,
    CLBlastTranspose transb, size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a,
    size_t a_offset, size_t lda, size_t stride_a, cl_mem b, size_t b_offset, size_t ldb,
    size_t stride_b, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, size_t stride_c,
    size_t batch_count, cl_command_queue *queue, cl_event *event);
/* clblast::GemmStridedBatched */
DAGBLAS_API CLBlastStatusCode
_ZN7clblast18GemmStridedBatchedISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmmS8_mmmS6_S8_mmmmPP17_cl_command_queuePP9_cl_event(
    CLBlastLayout layout, CLBlastTranspose transa, CLBlastTranspose transb, size_t m, size_t n,
    size_t k, double _Complex alpha, cl_mem a, size_t a_offset, size_t lda, size_t stride_a,
    cl_mem b, size_t b_offset, size_t ldb, size_t stride_b, double _Complex beta, cl_mem c,
    size_t c_offset, size_t ldc, size_t stride_c, size_t batch_count, cl_command_queue *queue,
    cl_event *event)
{
    return CLBlastZgemmStridedBatched(layout, transa, transb, m, n, k, DGB_PAIR(cl_double2, alpha),
        a, a_offset, lda, stride_a, b, b_offset, ldb, stride_b, DGB_PAIR(cl_double2, beta), c,
        c_offset, ldc, stride_c, batch_count, queue, event);
}
