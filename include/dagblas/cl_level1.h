/* Level 1: vectors, in OpenCL buffers. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_CL_LEVEL1_H
#define DAGBLAS_CL_LEVEL1_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r, and b encodes the rotation. */
DAGBLAS_API dagblas_status dagblas_cl_srotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_drotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r. */
DAGBLAS_API dagblas_status dagblas_cl_crotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zrotg(cl_mem a, int64_t a_offset, cl_mem b, int64_t b_offset,
    cl_mem c, int64_t c_offset, cl_mem s, int64_t s_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Makes the modified rotation H that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1). */
DAGBLAS_API dagblas_status dagblas_cl_srotmg(cl_mem d1, int64_t d1_offset,
    cl_mem d2, int64_t d2_offset, cl_mem x1, int64_t x1_offset, float y1,
    cl_mem param, int64_t param_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_drotmg(cl_mem d1, int64_t d1_offset,
    cl_mem d2, int64_t d2_offset, cl_mem x1, int64_t x1_offset, double y1,
    cl_mem param, int64_t param_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* (x, y) = (c x + s y, c y - s x). */
DAGBLAS_API dagblas_status dagblas_cl_srot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, float c, float s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_drot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, double c, double s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_csrot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, float c, float s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdrot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, double c, double s, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Applies the modified rotation in param to x and y. */
DAGBLAS_API dagblas_status dagblas_cl_srotm(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem param, int64_t param_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_drotm(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem param, int64_t param_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* Exchanges x and y. */
DAGBLAS_API dagblas_status dagblas_cl_hswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zswap(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* x = alpha x. */
DAGBLAS_API dagblas_status dagblas_cl_hscal(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sscal(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dscal(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cscal(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zscal(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* x = alpha x, for a real alpha. */
DAGBLAS_API dagblas_status dagblas_cl_csscal(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdscal(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* y = x. */
DAGBLAS_API dagblas_status dagblas_cl_hcopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dcopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ccopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zcopy(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* y = alpha x + y. */
DAGBLAS_API dagblas_status dagblas_cl_haxpy(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saxpy(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daxpy(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caxpy(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaxpy(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* y = alpha x + beta y. */
DAGBLAS_API dagblas_status dagblas_cl_haxpby(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saxpby(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daxpby(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, double beta, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caxpby(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaxpby(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = x^T y. */
DAGBLAS_API dagblas_status dagblas_cl_hdot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sdot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ddot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = x^T y. */
DAGBLAS_API dagblas_status dagblas_cl_cdotu(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdotu(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = x^H y. */
DAGBLAS_API dagblas_status dagblas_cl_cdotc(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdotc(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = alpha + x^T y, summed in double. */
DAGBLAS_API dagblas_status dagblas_cl_sdsdot(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = x^T y, summed and returned in double. */
DAGBLAS_API dagblas_status dagblas_cl_dsdot(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem y, int64_t y_offset, int64_t incy, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the 2-norm of x. */
DAGBLAS_API dagblas_status dagblas_cl_hnrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_snrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dnrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scnrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dznrm2(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the sum of |re| + |im| over x. */
DAGBLAS_API dagblas_status dagblas_cl_hasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dzasum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the sum of re + im over x. */
DAGBLAS_API dagblas_status dagblas_cl_hsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ssum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_scsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dzsum(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the index of the element with the largest |re| + |im|. */
DAGBLAS_API dagblas_status dagblas_cl_ihamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_isamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_idamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_icamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_izamax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the index of the element with the smallest |re| + |im|. */
DAGBLAS_API dagblas_status dagblas_cl_ihamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_isamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_idamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_icamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_izamin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the index of the element with the largest re + im. */
DAGBLAS_API dagblas_status dagblas_cl_ihmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ismax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_idmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_icmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_izmax(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the index of the element with the smallest re + im. */
DAGBLAS_API dagblas_status dagblas_cl_ihmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_ismin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_idmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_icmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_izmin(int64_t n, cl_mem x, int64_t x_offset, int64_t incx,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* y = alpha (p / q) x + y. */
DAGBLAS_API dagblas_status dagblas_cl_haxpy_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saxpy_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daxpy_indirect(int64_t n, double alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caxpy_indirect(int64_t n, const void *alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaxpy_indirect(int64_t n, const void *alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_mem y, int64_t y_offset, int64_t incy,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* y = alpha x + beta (p / q) y. */
DAGBLAS_API dagblas_status dagblas_cl_haypx_indirect(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saypx_indirect(int64_t n, float alpha,
    cl_mem x, int64_t x_offset, int64_t incx, float beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daypx_indirect(int64_t n, double alpha,
    cl_mem x, int64_t x_offset, int64_t incx, double beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caypx_indirect(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaypx_indirect(int64_t n, const void *alpha,
    cl_mem x, int64_t x_offset, int64_t incx, const void *beta, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* y = alpha p x + beta q y. */
DAGBLAS_API dagblas_status dagblas_cl_haxpby_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem x, int64_t x_offset, int64_t incx, float beta,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_saxpby_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem x, int64_t x_offset, int64_t incx, float beta,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_daxpby_indirect(int64_t n, double alpha,
    cl_mem p, int64_t p_offset, cl_mem x, int64_t x_offset, int64_t incx, double beta,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_caxpby_indirect(int64_t n, const void *alpha,
    cl_mem p, int64_t p_offset, cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zaxpby_indirect(int64_t n, const void *alpha,
    cl_mem p, int64_t p_offset, cl_mem x, int64_t x_offset, int64_t incx, const void *beta,
    cl_mem q, int64_t q_offset, cl_mem y, int64_t y_offset, int64_t incy, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* x = alpha (p / q) x. */
DAGBLAS_API dagblas_status dagblas_cl_hscal_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sscal_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dscal_indirect(int64_t n, double alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cscal_indirect(int64_t n, const void *alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zscal_indirect(int64_t n, const void *alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* x = alpha (p / q) x, for real alpha, p and q. */
DAGBLAS_API dagblas_status dagblas_cl_csscal_indirect(int64_t n, float alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zdscal_indirect(int64_t n, double alpha,
    cl_mem p, int64_t p_offset, cl_mem q, int64_t q_offset,
    cl_mem x, int64_t x_offset, int64_t incx, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = alpha p + beta q. */
DAGBLAS_API dagblas_status dagblas_cl_hscalar_add(float alpha, cl_mem p, int64_t p_offset,
    float beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sscalar_add(float alpha, cl_mem p, int64_t p_offset,
    float beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dscalar_add(double alpha, cl_mem p, int64_t p_offset,
    double beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cscalar_add(const void *alpha, cl_mem p, int64_t p_offset,
    const void *beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zscalar_add(const void *alpha, cl_mem p, int64_t p_offset,
    const void *beta, cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset,
    cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = alpha p q. */
DAGBLAS_API dagblas_status dagblas_cl_hscalar_mul(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sscalar_mul(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dscalar_mul(double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cscalar_mul(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zscalar_mul(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = alpha p / q. */
DAGBLAS_API dagblas_status dagblas_cl_hscalar_div(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sscalar_div(float alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dscalar_div(double alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_cscalar_div(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_zscalar_div(const void *alpha, cl_mem p, int64_t p_offset,
    cl_mem q, int64_t q_offset, cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

/* result = the square root of p. */
DAGBLAS_API dagblas_status dagblas_cl_hscalar_sqrt(cl_mem p, int64_t p_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_sscalar_sqrt(cl_mem p, int64_t p_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);
DAGBLAS_API dagblas_status dagblas_cl_dscalar_sqrt(cl_mem p, int64_t p_offset,
    cl_mem result, int64_t result_offset, cl_command_queue queue,
    cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#ifdef __cplusplus
}
#endif

#endif
