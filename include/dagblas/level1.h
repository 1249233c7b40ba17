/* Level 1: vectors. */
/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#ifndef DAGBLAS_LEVEL1_H
#define DAGBLAS_LEVEL1_H

#include "runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r, and b encodes the rotation. */
DAGBLAS_API dagblas_status dagblas_srotg(dagblas_context *ctx, float *a, float *b, float *c,
    float *s, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_drotg(dagblas_context *ctx, double *a, double *b, double *c,
    double *s, dagblas_request **request);

/* Makes the rotation (c, s) that takes (a, b) to (r, 0). a = r. */
DAGBLAS_API dagblas_status dagblas_crotg(dagblas_context *ctx, void *a, const void *b, float *c,
    void *s, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zrotg(dagblas_context *ctx, void *a, const void *b, double *c,
    void *s, dagblas_request **request);

/* Makes the modified rotation H that zeroes the second element of (sqrt(d1) x1, sqrt(d2) y1). */
DAGBLAS_API dagblas_status dagblas_srotmg(dagblas_context *ctx, float *d1, float *d2, float *x1,
    float y1, float *param, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_drotmg(dagblas_context *ctx, double *d1, double *d2, double *x1,
    double y1, double *param, dagblas_request **request);

/* (x, y) = (c x + s y, c y - s x). */
DAGBLAS_API dagblas_status dagblas_srot(dagblas_context *ctx, int64_t n, float *x, int64_t incx,
    float *y, int64_t incy, float c, float s, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_drot(dagblas_context *ctx, int64_t n, double *x, int64_t incx,
    double *y, int64_t incy, double c, double s, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_csrot(dagblas_context *ctx, int64_t n, void *x, int64_t incx,
    void *y, int64_t incy, float c, float s, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdrot(dagblas_context *ctx, int64_t n, void *x, int64_t incx,
    void *y, int64_t incy, double c, double s, dagblas_request **request);

/* Applies the modified rotation in param to x and y. */
DAGBLAS_API dagblas_status dagblas_srotm(dagblas_context *ctx, int64_t n, float *x, int64_t incx,
    float *y, int64_t incy, const float *param, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_drotm(dagblas_context *ctx, int64_t n, double *x, int64_t incx,
    double *y, int64_t incy, const double *param, dagblas_request **request);

/* Exchanges x and y. */
DAGBLAS_API dagblas_status dagblas_hswap(dagblas_context *ctx, int64_t n,
    dagblas_half *x, int64_t incx, dagblas_half *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sswap(dagblas_context *ctx, int64_t n, float *x, int64_t incx,
    float *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dswap(dagblas_context *ctx, int64_t n, double *x, int64_t incx,
    double *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cswap(dagblas_context *ctx, int64_t n, void *x, int64_t incx,
    void *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zswap(dagblas_context *ctx, int64_t n, void *x, int64_t incx,
    void *y, int64_t incy, dagblas_request **request);

/* x = alpha x. */
DAGBLAS_API dagblas_status dagblas_hscal(dagblas_context *ctx, int64_t n, float alpha,
    dagblas_half *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sscal(dagblas_context *ctx, int64_t n, float alpha,
    float *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dscal(dagblas_context *ctx, int64_t n, double alpha,
    double *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cscal(dagblas_context *ctx, int64_t n, const void *alpha,
    void *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zscal(dagblas_context *ctx, int64_t n, const void *alpha,
    void *x, int64_t incx, dagblas_request **request);

/* x = alpha x, for a real alpha. */
DAGBLAS_API dagblas_status dagblas_csscal(dagblas_context *ctx, int64_t n, float alpha,
    void *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdscal(dagblas_context *ctx, int64_t n, double alpha,
    void *x, int64_t incx, dagblas_request **request);

/* y = x. */
DAGBLAS_API dagblas_status dagblas_hcopy(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, dagblas_half *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scopy(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, float *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dcopy(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, double *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ccopy(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, void *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zcopy(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, void *y, int64_t incy, dagblas_request **request);

/* y = alpha x + y. */
DAGBLAS_API dagblas_status dagblas_haxpy(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *x, int64_t incx, dagblas_half *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_saxpy(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, float *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_daxpy(dagblas_context *ctx, int64_t n, double alpha,
    const double *x, int64_t incx, double *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_caxpy(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, void *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zaxpy(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, void *y, int64_t incy, dagblas_request **request);

/* y = alpha x + beta y. */
DAGBLAS_API dagblas_status dagblas_haxpby(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *x, int64_t incx, float beta, dagblas_half *y, int64_t incy,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_saxpby(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, float beta, float *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_daxpby(dagblas_context *ctx, int64_t n, double alpha,
    const double *x, int64_t incx, double beta, double *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_caxpby(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zaxpby(dagblas_context *ctx, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy,
    dagblas_request **request);

/* result = x^T y. */
DAGBLAS_API dagblas_status dagblas_hdot(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, const dagblas_half *y, int64_t incy, dagblas_half *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sdot(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, const float *y, int64_t incy, float *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ddot(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, const double *y, int64_t incy, double *result,
    dagblas_request **request);

/* result = x^T y. */
DAGBLAS_API dagblas_status dagblas_cdotu(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, const void *y, int64_t incy, void *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdotu(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, const void *y, int64_t incy, void *result,
    dagblas_request **request);

/* result = x^H y. */
DAGBLAS_API dagblas_status dagblas_cdotc(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, const void *y, int64_t incy, void *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdotc(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, const void *y, int64_t incy, void *result,
    dagblas_request **request);

/* result = alpha + x^T y, summed in double. */
DAGBLAS_API dagblas_status dagblas_sdsdot(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *result,
    dagblas_request **request);

/* result = x^T y, summed and returned in double. */
DAGBLAS_API dagblas_status dagblas_dsdot(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, const float *y, int64_t incy, double *result,
    dagblas_request **request);

/* result = the 2-norm of x. */
DAGBLAS_API dagblas_status dagblas_hnrm2(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_snrm2(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dnrm2(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, double *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scnrm2(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dznrm2(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, double *result, dagblas_request **request);

/* result = the sum of |re| + |im| over x. */
DAGBLAS_API dagblas_status dagblas_hasum(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sasum(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dasum(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, double *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scasum(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dzasum(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, double *result, dagblas_request **request);

/* result = the sum of re + im over x. */
DAGBLAS_API dagblas_status dagblas_hsum(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ssum(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dsum(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, double *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_scsum(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dzsum(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, double *result, dagblas_request **request);

/* result = the index of the element with the largest |re| + |im|. */
DAGBLAS_API dagblas_status dagblas_ihamax(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_isamax(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_idamax(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_icamax(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_izamax(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);

/* result = the index of the element with the smallest |re| + |im|. */
DAGBLAS_API dagblas_status dagblas_ihamin(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_isamin(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_idamin(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_icamin(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_izamin(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);

/* result = the index of the element with the largest re + im. */
DAGBLAS_API dagblas_status dagblas_ihmax(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ismax(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_idmax(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_icmax(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_izmax(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);

/* result = the index of the element with the smallest re + im. */
DAGBLAS_API dagblas_status dagblas_ihmin(dagblas_context *ctx, int64_t n,
    const dagblas_half *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_ismin(dagblas_context *ctx, int64_t n,
    const float *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_idmin(dagblas_context *ctx, int64_t n,
    const double *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_icmin(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_izmin(dagblas_context *ctx, int64_t n,
    const void *x, int64_t incx, int64_t *result, dagblas_request **request);

/* y = alpha (p / q) x + y. */
DAGBLAS_API dagblas_status dagblas_haxpy_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *p, const dagblas_half *q, const dagblas_half *x, int64_t incx,
    dagblas_half *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_saxpy_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const float *p, const float *q, const float *x, int64_t incx, float *y, int64_t incy,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_daxpy_indirect(dagblas_context *ctx, int64_t n, double alpha,
    const double *p, const double *q, const double *x, int64_t incx, double *y, int64_t incy,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_caxpy_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *p, const void *q, const void *x, int64_t incx,
    void *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zaxpy_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *p, const void *q, const void *x, int64_t incx,
    void *y, int64_t incy, dagblas_request **request);

/* y = alpha x + beta (p / q) y. */
DAGBLAS_API dagblas_status dagblas_haypx_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *x, int64_t incx, float beta, const dagblas_half *p, const dagblas_half *q,
    dagblas_half *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_saypx_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const float *x, int64_t incx, float beta, const float *p, const float *q,
    float *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_daypx_indirect(dagblas_context *ctx, int64_t n, double alpha,
    const double *x, int64_t incx, double beta, const double *p, const double *q,
    double *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_caypx_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *beta, const void *p, const void *q,
    void *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zaypx_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *beta, const void *p, const void *q,
    void *y, int64_t incy, dagblas_request **request);

/* y = alpha p x + beta q y. */
DAGBLAS_API dagblas_status dagblas_haxpby_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *p, const dagblas_half *x, int64_t incx, float beta, const dagblas_half *q,
    dagblas_half *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_saxpby_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const float *p, const float *x, int64_t incx, float beta, const float *q,
    float *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_daxpby_indirect(dagblas_context *ctx, int64_t n, double alpha,
    const double *p, const double *x, int64_t incx, double beta, const double *q,
    double *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_caxpby_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *p, const void *x, int64_t incx, const void *beta, const void *q,
    void *y, int64_t incy, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zaxpby_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *p, const void *x, int64_t incx, const void *beta, const void *q,
    void *y, int64_t incy, dagblas_request **request);

/* x = alpha (p / q) x. */
DAGBLAS_API dagblas_status dagblas_hscal_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const dagblas_half *p, const dagblas_half *q, dagblas_half *x, int64_t incx,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sscal_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const float *p, const float *q, float *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dscal_indirect(dagblas_context *ctx, int64_t n, double alpha,
    const double *p, const double *q, double *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cscal_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *p, const void *q, void *x, int64_t incx,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zscal_indirect(dagblas_context *ctx, int64_t n,
    const void *alpha, const void *p, const void *q, void *x, int64_t incx,
    dagblas_request **request);

/* x = alpha (p / q) x, for real alpha, p and q. */
DAGBLAS_API dagblas_status dagblas_csscal_indirect(dagblas_context *ctx, int64_t n, float alpha,
    const float *p, const float *q, void *x, int64_t incx, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zdscal_indirect(dagblas_context *ctx, int64_t n, double alpha,
    const double *p, const double *q, void *x, int64_t incx, dagblas_request **request);

/* result = alpha p + beta q. */
DAGBLAS_API dagblas_status dagblas_hscalar_add(dagblas_context *ctx, float alpha,
    const dagblas_half *p, float beta, const dagblas_half *q, dagblas_half *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sscalar_add(dagblas_context *ctx, float alpha, const float *p,
    float beta, const float *q, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dscalar_add(dagblas_context *ctx, double alpha, const double *p,
    double beta, const double *q, double *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cscalar_add(dagblas_context *ctx, const void *alpha,
    const void *p, const void *beta, const void *q, void *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zscalar_add(dagblas_context *ctx, const void *alpha,
    const void *p, const void *beta, const void *q, void *result, dagblas_request **request);

/* result = alpha p q. */
DAGBLAS_API dagblas_status dagblas_hscalar_mul(dagblas_context *ctx, float alpha,
    const dagblas_half *p, const dagblas_half *q, dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sscalar_mul(dagblas_context *ctx, float alpha, const float *p,
    const float *q, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dscalar_mul(dagblas_context *ctx, double alpha, const double *p,
    const double *q, double *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cscalar_mul(dagblas_context *ctx, const void *alpha,
    const void *p, const void *q, void *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zscalar_mul(dagblas_context *ctx, const void *alpha,
    const void *p, const void *q, void *result, dagblas_request **request);

/* result = alpha p / q. */
DAGBLAS_API dagblas_status dagblas_hscalar_div(dagblas_context *ctx, float alpha,
    const dagblas_half *p, const dagblas_half *q, dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sscalar_div(dagblas_context *ctx, float alpha, const float *p,
    const float *q, float *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dscalar_div(dagblas_context *ctx, double alpha, const double *p,
    const double *q, double *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_cscalar_div(dagblas_context *ctx, const void *alpha,
    const void *p, const void *q, void *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_zscalar_div(dagblas_context *ctx, const void *alpha,
    const void *p, const void *q, void *result, dagblas_request **request);

/* result = the square root of p. */
DAGBLAS_API dagblas_status dagblas_hscalar_sqrt(dagblas_context *ctx, const dagblas_half *p,
    dagblas_half *result, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_sscalar_sqrt(dagblas_context *ctx, const float *p, float *result,
    dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_dscalar_sqrt(dagblas_context *ctx, const double *p,
    double *result, dagblas_request **request);

#ifdef __cplusplus
}
#endif

#endif
