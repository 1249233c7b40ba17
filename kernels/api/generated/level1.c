/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas/cl_level1.h"

#include "common/describe/families.h"
#include "kernels/api/call.h"

dagblas_status dagblas_cl_srotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_rotg, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .a = {.role = DGB_A, .base = a, .offset = a_offset},
        .b = {.role = DGB_B, .base = b, .offset = b_offset},
        .c = {.role = DGB_C, .base = c, .offset = c_offset},
        .d = {.role = DGB_S, .base = s, .offset = s_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_drotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_rotg, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .a = {.role = DGB_A, .base = a, .offset = a_offset},
        .b = {.role = DGB_B, .base = b, .offset = b_offset},
        .c = {.role = DGB_C, .base = c, .offset = c_offset},
        .d = {.role = DGB_S, .base = s, .offset = s_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_crotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_rotg, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .a = {.role = DGB_A, .base = a, .offset = a_offset},
        .b = {.role = DGB_B, .base = b, .offset = b_offset},
        .c = {.role = DGB_C, .base = c, .offset = c_offset},
        .d = {.role = DGB_S, .base = s, .offset = s_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zrotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_rotg, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .a = {.role = DGB_A, .base = a, .offset = a_offset},
        .b = {.role = DGB_B, .base = b, .offset = b_offset},
        .c = {.role = DGB_C, .base = c, .offset = c_offset},
        .d = {.role = DGB_S, .base = s, .offset = s_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_srotmg(cl_mem d1, int64_t d1_offset, cl_mem d2, int64_t d2_offset,
    cl_mem x1, int64_t x1_offset, float y1, cl_mem param, int64_t param_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_rotmg, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .alpha = DGB_BY_VALUE(y1),
        .a = {.role = DGB_D1, .base = d1, .offset = d1_offset},
        .b = {.role = DGB_D2, .base = d2, .offset = d2_offset},
        .c = {.role = DGB_X1, .base = x1, .offset = x1_offset},
        .d = {.role = DGB_PARAM, .base = param, .offset = param_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_drotmg(cl_mem d1, int64_t d1_offset, cl_mem d2, int64_t d2_offset,
    cl_mem x1, int64_t x1_offset, double y1, cl_mem param, int64_t param_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_rotmg, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .alpha = DGB_BY_VALUE(y1),
        .a = {.role = DGB_D1, .base = d1, .offset = d1_offset},
        .b = {.role = DGB_D2, .base = d2, .offset = d2_offset},
        .c = {.role = DGB_X1, .base = x1, .offset = x1_offset},
        .d = {.role = DGB_PARAM, .base = param, .offset = param_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_srot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, float c, float s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_FLOAT, .code = DGB_ROT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(c), .beta = DGB_BY_VALUE(s),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_drot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, double c, double s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_DOUBLE,
        .code = DGB_ROT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(c), .beta = DGB_BY_VALUE(s),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_csrot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, float c, float s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_ROT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(c), .beta = DGB_BY_VALUE(s),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdrot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, double c, double s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_ROT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(c), .beta = DGB_BY_VALUE(s),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_srotm(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem param, int64_t param_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_FLOAT,
        .code = DGB_ROTM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_PARAM, .base = param, .offset = param_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_drotm(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem param, int64_t param_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_DOUBLE,
        .code = DGB_ROTM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_PARAM, .base = param, .offset = param_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_HALF, .code = DGB_SWAP,
        .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_FLOAT,
        .code = DGB_SWAP, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_DOUBLE,
        .code = DGB_SWAP, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SWAP, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_exchange, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_SWAP, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hscal(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sscal(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dscal(int64_t n, double alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cscal(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zscal(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_csscal(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdscal(int64_t n, double alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scal, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hcopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dcopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ccopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zcopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_copy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_haxpy(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saxpy(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daxpy(int64_t n, double alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caxpy(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaxpy(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpy, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_haxpby(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    float beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpby, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saxpby(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    float beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpby, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daxpby(int64_t n, double alpha, cl_mem x, int64_t x_offset, int64_t incx,
    double beta, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpby, .type = DAGBLAS_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caxpby(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpby, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaxpby(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_axpby, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hdot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_HALF, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sdot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ddot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_DOUBLE, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cdotu(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_COMPLEX_FLOAT,
        .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdotu(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_COMPLEX_DOUBLE,
        .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cdotc(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_COMPLEX_FLOAT,
        .conjugates = true, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdotc(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dot, .type = DAGBLAS_COMPLEX_DOUBLE,
        .conjugates = true, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sdsdot(int64_t n, float alpha, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_sdsdot, .type = DAGBLAS_FLOAT,
        .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsdot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_dsdot, .type = DAGBLAS_FLOAT, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hnrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF,
        .code = DGB_NRM2, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_snrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_NRM2, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dnrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_NRM2, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scnrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_NRM2, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dznrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_NRM2, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF,
        .code = DGB_ASUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_ASUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_ASUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_ASUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dzasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_ASUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF, .code = DGB_SUM,
        .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ssum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_SUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_SUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_scsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dzsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_SUM, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ihamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF,
        .code = DGB_IAMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_isamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_IAMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_idamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_IAMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_icamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_IAMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_izamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_IAMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ihamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF,
        .code = DGB_IAMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_isamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_IAMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_idamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_IAMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_icamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_IAMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_izamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_IAMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ihmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF,
        .code = DGB_IMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ismax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_IMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_idmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_IMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_icmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_IMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_izmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_IMAX, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ihmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_HALF,
        .code = DGB_IMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_ismin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_FLOAT,
        .code = DGB_IMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_idmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_DOUBLE,
        .code = DGB_IMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_icmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_IMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_izmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_reduction, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_IMIN, .in_buffers = true,
        .n = n,
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_RESULT, .base = result, .offset = result_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_haxpy_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_HALF,
        .code = DGB_AXPY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saxpy_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_FLOAT,
        .code = DGB_AXPY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daxpy_indirect(int64_t n, double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_DOUBLE,
        .code = DGB_AXPY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caxpy_indirect(int64_t n, const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_AXPY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaxpy_indirect(int64_t n, const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_AXPY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_haypx_indirect(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_HALF,
        .code = DGB_AYPX_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saypx_indirect(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_FLOAT,
        .code = DGB_AYPX_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daypx_indirect(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, double beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_DOUBLE,
        .code = DGB_AYPX_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caypx_indirect(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_AYPX_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaypx_indirect(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_AYPX_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_haxpby_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem q, int64_t q_offset,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_HALF,
        .code = DGB_AXPBY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_saxpby_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem q, int64_t q_offset,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_FLOAT,
        .code = DGB_AXPBY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_daxpby_indirect(int64_t n, double alpha, cl_mem p, int64_t p_offset,
    cl_mem x, int64_t x_offset, int64_t incx, double beta, cl_mem q, int64_t q_offset,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_DOUBLE,
        .code = DGB_AXPBY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_caxpby_indirect(int64_t n, const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta, cl_mem q, int64_t q_offset,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_AXPBY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zaxpby_indirect(int64_t n, const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta, cl_mem q, int64_t q_offset,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_AXPBY_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .a = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .b = {.role = DGB_Y, .base = y, .offset = y_offset, .inc = incy},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hscal_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_HALF,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sscal_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_FLOAT,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dscal_indirect(int64_t n, double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_DOUBLE,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cscal_indirect(int64_t n, const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zscal_indirect(int64_t n, const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_ADDRESS(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_csscal_indirect(int64_t n, float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zdscal_indirect(int64_t n, double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_indirect, .type = DAGBLAS_COMPLEX_DOUBLE,
        .code = DGB_SCAL_INDIRECT, .in_buffers = true,
        .n = n, .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_X, .base = x, .offset = x_offset, .inc = incx},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hscalar_add(float alpha, cl_mem p, int64_t p_offset, float beta,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_HALF,
        .code = DGB_SCALAR_ADD, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sscalar_add(float alpha, cl_mem p, int64_t p_offset, float beta,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_FLOAT,
        .code = DGB_SCALAR_ADD, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dscalar_add(double alpha, cl_mem p, int64_t p_offset, double beta,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_DOUBLE,
        .code = DGB_SCALAR_ADD, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha), .beta = DGB_BY_VALUE(beta),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cscalar_add(const void *alpha, cl_mem p, int64_t p_offset,
    const void *beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SCALAR_ADD, .in_buffers = true,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zscalar_add(const void *alpha, cl_mem p, int64_t p_offset,
    const void *beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic,
        .type = DAGBLAS_COMPLEX_DOUBLE, .code = DGB_SCALAR_ADD, .in_buffers = true,
        .alpha = DGB_BY_ADDRESS(alpha), .beta = DGB_BY_ADDRESS(beta),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hscalar_mul(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_HALF,
        .code = DGB_SCALAR_MUL, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sscalar_mul(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_FLOAT,
        .code = DGB_SCALAR_MUL, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dscalar_mul(double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_DOUBLE,
        .code = DGB_SCALAR_MUL, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cscalar_mul(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SCALAR_MUL, .in_buffers = true,
        .alpha = DGB_BY_ADDRESS(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zscalar_mul(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic,
        .type = DAGBLAS_COMPLEX_DOUBLE, .code = DGB_SCALAR_MUL, .in_buffers = true,
        .alpha = DGB_BY_ADDRESS(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hscalar_div(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_HALF,
        .code = DGB_SCALAR_DIV, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sscalar_div(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_FLOAT,
        .code = DGB_SCALAR_DIV, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dscalar_div(double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_DOUBLE,
        .code = DGB_SCALAR_DIV, .in_buffers = true,
        .alpha = DGB_BY_VALUE(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_cscalar_div(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_COMPLEX_FLOAT,
        .code = DGB_SCALAR_DIV, .in_buffers = true,
        .alpha = DGB_BY_ADDRESS(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_zscalar_div(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic,
        .type = DAGBLAS_COMPLEX_DOUBLE, .code = DGB_SCALAR_DIV, .in_buffers = true,
        .alpha = DGB_BY_ADDRESS(alpha),
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
        .d = {.role = DGB_Q, .base = q, .offset = q_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_hscalar_sqrt(cl_mem p, int64_t p_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_HALF,
        .code = DGB_SCALAR_SQRT, .in_buffers = true,
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_sscalar_sqrt(cl_mem p, int64_t p_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_FLOAT,
        .code = DGB_SCALAR_SQRT, .in_buffers = true,
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
    }, queue, wait_count, wait_list, event);
}

dagblas_status dagblas_cl_dscalar_sqrt(cl_mem p, int64_t p_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event)
{
    return dgb_cl_call(&(dgb_args){
        .name = __func__, .describe = dgb_describe_scalar_arithmetic, .type = DAGBLAS_DOUBLE,
        .code = DGB_SCALAR_SQRT, .in_buffers = true,
        .b = {.role = DGB_RESULT, .base = result, .offset = result_offset},
        .c = {.role = DGB_P, .base = p, .offset = p_offset},
    }, queue, wait_count, wait_list, event);
}
