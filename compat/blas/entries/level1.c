/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/blas/entry.h"

static const dgb_blas_family rotg = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family rotmg = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family rot = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family rotm = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family swap = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family scal = {
    .form = DGB_FORWARD_VECTOR,
};

static const dgb_blas_family copy = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family axpy = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family dot = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family dotu = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family dotc = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family sdsdot = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family dsdot = {
    .form = DGB_VECTORS,
};

static const dgb_blas_family nrm2 = {
    .form = DGB_FORWARD_VECTOR,
};

static const dgb_blas_family asum = {
    .form = DGB_FORWARD_VECTOR,
};

static const dgb_blas_family amax = {
    .form = DGB_FORWARD_VECTOR,
};

static bool settle_srotg(dgb_blas_interface from, float *a, float *b, float *c, float *s)
{
    dgb_blas_call call = {"srotg", &rotg, DAGBLAS_FLOAT, .from = from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotg)(NULL, a, b, c, s, &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void srotg_(float *a, float *b, float *c, float *s)
{
    static dgb_system_slot slot;
    if (!settle_srotg(DGB_FORTRAN, a, b, c, s))
        ((__typeof__(srotg_) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

DAGBLAS_API void cblas_srotg(float *a, float *b, float *c, float *s)
{
    static dgb_system_slot slot;
    if (!settle_srotg(DGB_CBLAS, a, b, c, s))
        ((__typeof__(cblas_srotg) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

static bool settle_drotg(dgb_blas_interface from, double *a, double *b, double *c, double *s)
{
    dgb_blas_call call = {"drotg", &rotg, DAGBLAS_DOUBLE, .from = from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotg)(NULL, a, b, c, s, &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void drotg_(double *a, double *b, double *c, double *s)
{
    static dgb_system_slot slot;
    if (!settle_drotg(DGB_FORTRAN, a, b, c, s))
        ((__typeof__(drotg_) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

DAGBLAS_API void cblas_drotg(double *a, double *b, double *c, double *s)
{
    static dgb_system_slot slot;
    if (!settle_drotg(DGB_CBLAS, a, b, c, s))
        ((__typeof__(cblas_drotg) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

static bool settle_crotg(dgb_blas_interface from, void *a, const void *b, float *c, void *s)
{
    dgb_blas_call call = {"crotg", &rotg, DAGBLAS_COMPLEX_FLOAT, .from = from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_crotg)(NULL, a, b, c, s, &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void crotg_(void *a, const void *b, float *c, void *s)
{
    static dgb_system_slot slot;
    if (!settle_crotg(DGB_FORTRAN, a, b, c, s))
        ((__typeof__(crotg_) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

DAGBLAS_API void cblas_crotg(void *a, const void *b, float *c, void *s)
{
    static dgb_system_slot slot;
    if (!settle_crotg(DGB_CBLAS, a, b, c, s))
        ((__typeof__(cblas_crotg) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

static bool settle_zrotg(dgb_blas_interface from, void *a, const void *b, double *c, void *s)
{
    dgb_blas_call call = {"zrotg", &rotg, DAGBLAS_COMPLEX_DOUBLE, .from = from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zrotg)(NULL, a, b, c, s, &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void zrotg_(void *a, const void *b, double *c, void *s)
{
    static dgb_system_slot slot;
    if (!settle_zrotg(DGB_FORTRAN, a, b, c, s))
        ((__typeof__(zrotg_) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

DAGBLAS_API void cblas_zrotg(void *a, const void *b, double *c, void *s)
{
    static dgb_system_slot slot;
    if (!settle_zrotg(DGB_CBLAS, a, b, c, s))
        ((__typeof__(cblas_zrotg) *)dgb_system_entry(&slot, __func__))(a, b, c, s);
}

static bool settle_srotmg(dgb_blas_interface from, float *d1, float *d2, float *x1, float y1,
    float *param)
{
    dgb_blas_call call = {"srotmg", &rotmg, DAGBLAS_FLOAT, .from = from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotmg)(NULL, d1, d2, x1, y1, param, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void srotmg_(float *d1, float *d2, float *x1, const float *y1, float *param)
{
    static dgb_system_slot slot;
    if (!settle_srotmg(DGB_FORTRAN, d1, d2, x1, *y1, param))
        ((__typeof__(srotmg_) *)dgb_system_entry(&slot, __func__))(d1, d2, x1, y1, param);
}

DAGBLAS_API void cblas_srotmg(float *d1, float *d2, float *x1, float y1, float *param)
{
    static dgb_system_slot slot;
    if (!settle_srotmg(DGB_CBLAS, d1, d2, x1, y1, param))
        ((__typeof__(cblas_srotmg) *)dgb_system_entry(&slot, __func__))(d1, d2, x1, y1, param);
}

static bool settle_drotmg(dgb_blas_interface from, double *d1, double *d2, double *x1, double y1,
    double *param)
{
    dgb_blas_call call = {"drotmg", &rotmg, DAGBLAS_DOUBLE, .from = from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotmg)(NULL, d1, d2, x1, y1, param, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void drotmg_(double *d1, double *d2, double *x1, const double *y1, double *param)
{
    static dgb_system_slot slot;
    if (!settle_drotmg(DGB_FORTRAN, d1, d2, x1, *y1, param))
        ((__typeof__(drotmg_) *)dgb_system_entry(&slot, __func__))(d1, d2, x1, y1, param);
}

DAGBLAS_API void cblas_drotmg(double *d1, double *d2, double *x1, double y1, double *param)
{
    static dgb_system_slot slot;
    if (!settle_drotmg(DGB_CBLAS, d1, d2, x1, y1, param))
        ((__typeof__(cblas_drotmg) *)dgb_system_entry(&slot, __func__))(d1, d2, x1, y1, param);
}

static bool settle_srot(dgb_blas_interface from, int n, float *x, int incx, float *y, int incy,
    float c, float s)
{
    dgb_blas_call call = {"srot", &rot, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void srot_(const int *n, float *x, const int *incx, float *y, const int *incy,
    const float *c, const float *s)
{
    static dgb_system_slot slot;
    if (!settle_srot(DGB_FORTRAN, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(srot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_srot(int n, float *x, int incx, float *y, int incy, float c, float s)
{
    static dgb_system_slot slot;
    if (!settle_srot(DGB_CBLAS, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_srot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

static bool settle_drot(dgb_blas_interface from, int n, double *x, int incx, double *y, int incy,
    double c, double s)
{
    dgb_blas_call call = {"drot", &rot, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void drot_(const int *n, double *x, const int *incx, double *y, const int *incy,
    const double *c, const double *s)
{
    static dgb_system_slot slot;
    if (!settle_drot(DGB_FORTRAN, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(drot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_drot(int n, double *x, int incx, double *y, int incy, double c, double s)
{
    static dgb_system_slot slot;
    if (!settle_drot(DGB_CBLAS, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_drot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

static bool settle_csrot(dgb_blas_interface from, int n, void *x, int incx, void *y, int incy,
    float c, float s)
{
    dgb_blas_call call = {"csrot", &rot, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csrot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void csrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
    const float *c, const float *s)
{
    static dgb_system_slot slot;
    if (!settle_csrot(DGB_FORTRAN, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(csrot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_csrot(int n, void *x, int incx, void *y, int incy, float c, float s)
{
    static dgb_system_slot slot;
    if (!settle_csrot(DGB_CBLAS, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_csrot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

static bool settle_zdrot(dgb_blas_interface from, int n, void *x, int incx, void *y, int incy,
    double c, double s)
{
    dgb_blas_call call = {"zdrot", &rot, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdrot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void zdrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
    const double *c, const double *s)
{
    static dgb_system_slot slot;
    if (!settle_zdrot(DGB_FORTRAN, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(zdrot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_zdrot(int n, void *x, int incx, void *y, int incy, double c, double s)
{
    static dgb_system_slot slot;
    if (!settle_zdrot(DGB_CBLAS, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_zdrot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, c, s);
}

static bool settle_srotm(dgb_blas_interface from, int n, float *x, int incx, float *y, int incy,
    const float *param)
{
    dgb_blas_call call = {"srotm", &rotm, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotm)(NULL, n, x, incx, y, incy, param,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void srotm_(const int *n, float *x, const int *incx, float *y, const int *incy,
    const float *param)
{
    static dgb_system_slot slot;
    if (!settle_srotm(DGB_FORTRAN, *n, x, *incx, y, *incy, param))
        ((__typeof__(srotm_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, param);
}

DAGBLAS_API void cblas_srotm(int n, float *x, int incx, float *y, int incy, const float *param)
{
    static dgb_system_slot slot;
    if (!settle_srotm(DGB_CBLAS, n, x, incx, y, incy, param))
        ((__typeof__(cblas_srotm) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, param);
}

static bool settle_drotm(dgb_blas_interface from, int n, double *x, int incx, double *y, int incy,
    const double *param)
{
    dgb_blas_call call = {"drotm", &rotm, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotm)(NULL, n, x, incx, y, incy, param,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void drotm_(const int *n, double *x, const int *incx, double *y, const int *incy,
    const double *param)
{
    static dgb_system_slot slot;
    if (!settle_drotm(DGB_FORTRAN, *n, x, *incx, y, *incy, param))
        ((__typeof__(drotm_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, param);
}

DAGBLAS_API void cblas_drotm(int n, double *x, int incx, double *y, int incy, const double *param)
{
    static dgb_system_slot slot;
    if (!settle_drotm(DGB_CBLAS, n, x, incx, y, incy, param))
        ((__typeof__(cblas_drotm) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy, param);
}

static bool settle_sswap(dgb_blas_interface from, int n, float *x, int incx, float *y, int incy)
{
    dgb_blas_call call = {"sswap", &swap, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void sswap_(const int *n, float *x, const int *incx, float *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_sswap(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(sswap_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_sswap(int n, float *x, int incx, float *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_sswap(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_sswap) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_dswap(dgb_blas_interface from, int n, double *x, int incx, double *y, int incy)
{
    dgb_blas_call call = {"dswap", &swap, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void dswap_(const int *n, double *x, const int *incx, double *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_dswap(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(dswap_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_dswap(int n, double *x, int incx, double *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_dswap(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_dswap) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_cswap(dgb_blas_interface from, int n, void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"cswap", &swap, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void cswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_cswap(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(cswap_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_cswap(int n, void *x, int incx, void *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_cswap(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_cswap) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_zswap(dgb_blas_interface from, int n, void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"zswap", &swap, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void zswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_zswap(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(zswap_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zswap(int n, void *x, int incx, void *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_zswap(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_zswap) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_sscal(dgb_blas_interface from, int n, float alpha, float *x, int incx)
{
    dgb_blas_call call = {"sscal", &scal, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void sscal_(const int *n, const float *alpha, float *x, const int *incx)
{
    static dgb_system_slot slot;
    if (!settle_sscal(DGB_FORTRAN, *n, *alpha, x, *incx))
        ((__typeof__(sscal_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

DAGBLAS_API void cblas_sscal(int n, float alpha, float *x, int incx)
{
    static dgb_system_slot slot;
    if (!settle_sscal(DGB_CBLAS, n, alpha, x, incx))
        ((__typeof__(cblas_sscal) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

static bool settle_dscal(dgb_blas_interface from, int n, double alpha, double *x, int incx)
{
    dgb_blas_call call = {"dscal", &scal, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void dscal_(const int *n, const double *alpha, double *x, const int *incx)
{
    static dgb_system_slot slot;
    if (!settle_dscal(DGB_FORTRAN, *n, *alpha, x, *incx))
        ((__typeof__(dscal_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

DAGBLAS_API void cblas_dscal(int n, double alpha, double *x, int incx)
{
    static dgb_system_slot slot;
    if (!settle_dscal(DGB_CBLAS, n, alpha, x, incx))
        ((__typeof__(cblas_dscal) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

static bool settle_cscal(dgb_blas_interface from, int n, const void *alpha, void *x, int incx)
{
    dgb_blas_call call = {"cscal", &scal, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void cscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    static dgb_system_slot slot;
    if (!settle_cscal(DGB_FORTRAN, *n, alpha, x, *incx))
        ((__typeof__(cscal_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

DAGBLAS_API void cblas_cscal(int n, const void *alpha, void *x, int incx)
{
    static dgb_system_slot slot;
    if (!settle_cscal(DGB_CBLAS, n, alpha, x, incx))
        ((__typeof__(cblas_cscal) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

static bool settle_zscal(dgb_blas_interface from, int n, const void *alpha, void *x, int incx)
{
    dgb_blas_call call = {"zscal", &scal, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void zscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    static dgb_system_slot slot;
    if (!settle_zscal(DGB_FORTRAN, *n, alpha, x, *incx))
        ((__typeof__(zscal_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

DAGBLAS_API void cblas_zscal(int n, const void *alpha, void *x, int incx)
{
    static dgb_system_slot slot;
    if (!settle_zscal(DGB_CBLAS, n, alpha, x, incx))
        ((__typeof__(cblas_zscal) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

static bool settle_csscal(dgb_blas_interface from, int n, float alpha, void *x, int incx)
{
    dgb_blas_call call = {"csscal", &scal, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void csscal_(const int *n, const float *alpha, void *x, const int *incx)
{
    static dgb_system_slot slot;
    if (!settle_csscal(DGB_FORTRAN, *n, *alpha, x, *incx))
        ((__typeof__(csscal_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

DAGBLAS_API void cblas_csscal(int n, float alpha, void *x, int incx)
{
    static dgb_system_slot slot;
    if (!settle_csscal(DGB_CBLAS, n, alpha, x, incx))
        ((__typeof__(cblas_csscal) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

static bool settle_zdscal(dgb_blas_interface from, int n, double alpha, void *x, int incx)
{
    dgb_blas_call call = {"zdscal", &scal, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void zdscal_(const int *n, const double *alpha, void *x, const int *incx)
{
    static dgb_system_slot slot;
    if (!settle_zdscal(DGB_FORTRAN, *n, *alpha, x, *incx))
        ((__typeof__(zdscal_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

DAGBLAS_API void cblas_zdscal(int n, double alpha, void *x, int incx)
{
    static dgb_system_slot slot;
    if (!settle_zdscal(DGB_CBLAS, n, alpha, x, incx))
        ((__typeof__(cblas_zdscal) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx);
}

static bool settle_scopy(dgb_blas_interface from, int n, const float *x, int incx, float *y,
    int incy)
{
    dgb_blas_call call = {"scopy", &copy, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scopy)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void scopy_(const int *n, const float *x, const int *incx, float *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_scopy(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(scopy_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_scopy(int n, const float *x, int incx, float *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_scopy(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_scopy) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_dcopy(dgb_blas_interface from, int n, const double *x, int incx, double *y,
    int incy)
{
    dgb_blas_call call = {"dcopy", &copy, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dcopy)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void dcopy_(const int *n, const double *x, const int *incx, double *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_dcopy(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(dcopy_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_dcopy(int n, const double *x, int incx, double *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_dcopy(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_dcopy) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_ccopy(dgb_blas_interface from, int n, const void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"ccopy", &copy, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ccopy)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void ccopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_ccopy(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(ccopy_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_ccopy(int n, const void *x, int incx, void *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_ccopy(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_ccopy) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_zcopy(dgb_blas_interface from, int n, const void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"zcopy", &copy, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zcopy)(NULL, n, x, incx, y, incy, &call.request),
            false);
    return call.is_settled;
}

DAGBLAS_API void zcopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_zcopy(DGB_FORTRAN, *n, x, *incx, y, *incy))
        ((__typeof__(zcopy_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zcopy(int n, const void *x, int incx, void *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_zcopy(DGB_CBLAS, n, x, incx, y, incy))
        ((__typeof__(cblas_zcopy) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

static bool settle_saxpy(dgb_blas_interface from, int n, float alpha, const float *x, int incx,
    float *y, int incy)
{
    dgb_blas_call call = {"saxpy", &axpy, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_saxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void saxpy_(const int *n, const float *alpha, const float *x, const int *incx, float *y,
    const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_saxpy(DGB_FORTRAN, *n, *alpha, x, *incx, y, *incy))
        ((__typeof__(saxpy_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_saxpy(DGB_CBLAS, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_saxpy) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

static bool settle_daxpy(dgb_blas_interface from, int n, double alpha, const double *x, int incx,
    double *y, int incy)
{
    dgb_blas_call call = {"daxpy", &axpy, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_daxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void daxpy_(const int *n, const double *alpha, const double *x, const int *incx,
    double *y, const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_daxpy(DGB_FORTRAN, *n, *alpha, x, *incx, y, *incy))
        ((__typeof__(daxpy_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_daxpy(DGB_CBLAS, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_daxpy) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

static bool settle_caxpy(dgb_blas_interface from, int n, const void *alpha, const void *x, int incx,
    void *y, int incy)
{
    dgb_blas_call call = {"caxpy", &axpy, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_caxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void caxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
    const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_caxpy(DGB_FORTRAN, *n, alpha, x, *incx, y, *incy))
        ((__typeof__(caxpy_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_caxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_caxpy(DGB_CBLAS, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_caxpy) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

static bool settle_zaxpy(dgb_blas_interface from, int n, const void *alpha, const void *x, int incx,
    void *y, int incy)
{
    dgb_blas_call call = {"zaxpy", &axpy, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zaxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    return call.is_settled;
}

DAGBLAS_API void zaxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
    const int *incy)
{
    static dgb_system_slot slot;
    if (!settle_zaxpy(DGB_FORTRAN, *n, alpha, x, *incx, y, *incy))
        ((__typeof__(zaxpy_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_zaxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy)
{
    static dgb_system_slot slot;
    if (!settle_zaxpy(DGB_CBLAS, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_zaxpy) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

static bool settle_sdot(dgb_blas_interface from, int n, const float *x, int incx, const float *y,
    int incy, float *result)
{
    dgb_blas_call call = {"sdot", &dot, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sdot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API float sdot_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_sdot(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(sdot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API float cblas_sdot(int n, const float *x, int incx, const float *y, int incy)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_sdot(DGB_CBLAS, n, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_sdot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void sdotsub_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy, float *result)
{
    *result = sdot_(n, x, incx, y, incy);
}

static bool settle_ddot(dgb_blas_interface from, int n, const double *x, int incx, const double *y,
    int incy, double *result)
{
    dgb_blas_call call = {"ddot", &dot, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ddot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API double ddot_(const int *n, const double *x, const int *incx, const double *y,
    const int *incy)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_ddot(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(ddot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API double cblas_ddot(int n, const double *x, int incx, const double *y, int incy)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_ddot(DGB_CBLAS, n, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_ddot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void ddotsub_(const int *n, const double *x, const int *incx, const double *y,
    const int *incy, double *result)
{
    *result = ddot_(n, x, incx, y, incy);
}

static bool settle_cdotu(dgb_blas_interface from, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"cdotu", &dotu, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cdotu)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API float _Complex cdotu_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_system_slot slot;
    float _Complex result = 0;
    if (settle_cdotu(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(cdotu_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_cdotu_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_system_slot slot;
    if (!settle_cdotu(DGB_CBLAS, n, x, incx, y, incy, result))
        ((__typeof__(cblas_cdotu_sub) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy,
            result);
}

DAGBLAS_API void cdotusub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, float _Complex *result)
{
    *result = cdotu_(n, x, incx, y, incy);
}

static bool settle_zdotu(dgb_blas_interface from, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"zdotu", &dotu, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdotu)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API double _Complex zdotu_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_system_slot slot;
    double _Complex result = 0;
    if (settle_zdotu(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(zdotu_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zdotu_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_system_slot slot;
    if (!settle_zdotu(DGB_CBLAS, n, x, incx, y, incy, result))
        ((__typeof__(cblas_zdotu_sub) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy,
            result);
}

DAGBLAS_API void zdotusub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, double _Complex *result)
{
    *result = zdotu_(n, x, incx, y, incy);
}

static bool settle_cdotc(dgb_blas_interface from, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"cdotc", &dotc, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cdotc)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API float _Complex cdotc_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_system_slot slot;
    float _Complex result = 0;
    if (settle_cdotc(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(cdotc_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_cdotc_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_system_slot slot;
    if (!settle_cdotc(DGB_CBLAS, n, x, incx, y, incy, result))
        ((__typeof__(cblas_cdotc_sub) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy,
            result);
}

DAGBLAS_API void cdotcsub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, float _Complex *result)
{
    *result = cdotc_(n, x, incx, y, incy);
}

static bool settle_zdotc(dgb_blas_interface from, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"zdotc", &dotc, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdotc)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API double _Complex zdotc_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_system_slot slot;
    double _Complex result = 0;
    if (settle_zdotc(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(zdotc_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zdotc_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_system_slot slot;
    if (!settle_zdotc(DGB_CBLAS, n, x, incx, y, incy, result))
        ((__typeof__(cblas_zdotc_sub) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy,
            result);
}

DAGBLAS_API void zdotcsub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, double _Complex *result)
{
    *result = zdotc_(n, x, incx, y, incy);
}

static bool settle_sdsdot(dgb_blas_interface from, int n, float alpha, const float *x, int incx,
    const float *y, int incy, float *result)
{
    dgb_blas_call call = {"sdsdot", &sdsdot, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sdsdot)(NULL, n, alpha, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API float sdsdot_(const int *n, const float *alpha, const float *x, const int *incx,
    const float *y, const int *incy)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_sdsdot(DGB_FORTRAN, *n, *alpha, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(sdsdot_) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y, incy);
}

DAGBLAS_API float cblas_sdsdot(int n, float alpha, const float *x, int incx, const float *y,
    int incy)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_sdsdot(DGB_CBLAS, n, alpha, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_sdsdot) *)dgb_system_entry(&slot, __func__))(n, alpha, x, incx, y,
        incy);
}

DAGBLAS_API void sdsdotsub_(const int *n, const float *alpha, const float *x, const int *incx,
    const float *y, const int *incy, float *result)
{
    *result = sdsdot_(n, alpha, x, incx, y, incy);
}

static bool settle_dsdot(dgb_blas_interface from, int n, const float *x, int incx, const float *y,
    int incy, double *result)
{
    dgb_blas_call call = {"dsdot", &dsdot, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsdot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    return call.is_settled;
}

DAGBLAS_API double dsdot_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dsdot(DGB_FORTRAN, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(dsdot_) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dsdot(DGB_CBLAS, n, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_dsdot) *)dgb_system_entry(&slot, __func__))(n, x, incx, y, incy);
}

DAGBLAS_API void dsdotsub_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy, double *result)
{
    *result = dsdot_(n, x, incx, y, incy);
}

static bool settle_snrm2(dgb_blas_interface from, int n, const float *x, int incx, float *result)
{
    dgb_blas_call call = {"snrm2", &nrm2, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_snrm2)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API float snrm2_(const int *n, const float *x, const int *incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_snrm2(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(snrm2_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API float cblas_snrm2(int n, const float *x, int incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_snrm2(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_snrm2) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void snrm2sub_(const int *n, const float *x, const int *incx, float *result)
{
    *result = snrm2_(n, x, incx);
}

static bool settle_dnrm2(dgb_blas_interface from, int n, const double *x, int incx, double *result)
{
    dgb_blas_call call = {"dnrm2", &nrm2, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dnrm2)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API double dnrm2_(const int *n, const double *x, const int *incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dnrm2(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dnrm2_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API double cblas_dnrm2(int n, const double *x, int incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dnrm2(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dnrm2) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void dnrm2sub_(const int *n, const double *x, const int *incx, double *result)
{
    *result = dnrm2_(n, x, incx);
}

static bool settle_scnrm2(dgb_blas_interface from, int n, const void *x, int incx, float *result)
{
    dgb_blas_call call = {"scnrm2", &nrm2, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scnrm2)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API float scnrm2_(const int *n, const void *x, const int *incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_scnrm2(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(scnrm2_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API float cblas_scnrm2(int n, const void *x, int incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_scnrm2(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_scnrm2) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void scnrm2sub_(const int *n, const void *x, const int *incx, float *result)
{
    *result = scnrm2_(n, x, incx);
}

static bool settle_dznrm2(dgb_blas_interface from, int n, const void *x, int incx, double *result)
{
    dgb_blas_call call = {"dznrm2", &nrm2, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dznrm2)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API double dznrm2_(const int *n, const void *x, const int *incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dznrm2(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dznrm2_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API double cblas_dznrm2(int n, const void *x, int incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dznrm2(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dznrm2) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void dznrm2sub_(const int *n, const void *x, const int *incx, double *result)
{
    *result = dznrm2_(n, x, incx);
}

static bool settle_sasum(dgb_blas_interface from, int n, const float *x, int incx, float *result)
{
    dgb_blas_call call = {"sasum", &asum, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sasum)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API float sasum_(const int *n, const float *x, const int *incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_sasum(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(sasum_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API float cblas_sasum(int n, const float *x, int incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_sasum(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_sasum) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void sasumsub_(const int *n, const float *x, const int *incx, float *result)
{
    *result = sasum_(n, x, incx);
}

static bool settle_dasum(dgb_blas_interface from, int n, const double *x, int incx, double *result)
{
    dgb_blas_call call = {"dasum", &asum, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dasum)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API double dasum_(const int *n, const double *x, const int *incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dasum(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dasum_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API double cblas_dasum(int n, const double *x, int incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dasum(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dasum) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void dasumsub_(const int *n, const double *x, const int *incx, double *result)
{
    *result = dasum_(n, x, incx);
}

static bool settle_scasum(dgb_blas_interface from, int n, const void *x, int incx, float *result)
{
    dgb_blas_call call = {"scasum", &asum, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scasum)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API float scasum_(const int *n, const void *x, const int *incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_scasum(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(scasum_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API float cblas_scasum(int n, const void *x, int incx)
{
    static dgb_system_slot slot;
    float result = 0;
    if (settle_scasum(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_scasum) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void scasumsub_(const int *n, const void *x, const int *incx, float *result)
{
    *result = scasum_(n, x, incx);
}

static bool settle_dzasum(dgb_blas_interface from, int n, const void *x, int incx, double *result)
{
    dgb_blas_call call = {"dzasum", &asum, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dzasum)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API double dzasum_(const int *n, const void *x, const int *incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dzasum(DGB_FORTRAN, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dzasum_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API double cblas_dzasum(int n, const void *x, int incx)
{
    static dgb_system_slot slot;
    double result = 0;
    if (settle_dzasum(DGB_CBLAS, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dzasum) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void dzasumsub_(const int *n, const void *x, const int *incx, double *result)
{
    *result = dzasum_(n, x, incx);
}

static bool settle_isamax(dgb_blas_interface from, int n, const float *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"isamax", &amax, DAGBLAS_FLOAT, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_isamax)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API int isamax_(const int *n, const float *x, const int *incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_isamax(DGB_FORTRAN, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(isamax_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API size_t cblas_isamax(int n, const float *x, int incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_isamax(DGB_CBLAS, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_isamax) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void isamaxsub_(const int *n, const float *x, const int *incx, int *result)
{
    *result = isamax_(n, x, incx);
}

static bool settle_idamax(dgb_blas_interface from, int n, const double *x, int incx,
    int64_t *result)
{
    dgb_blas_call call = {"idamax", &amax, DAGBLAS_DOUBLE, .from = from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_idamax)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API int idamax_(const int *n, const double *x, const int *incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_idamax(DGB_FORTRAN, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(idamax_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API size_t cblas_idamax(int n, const double *x, int incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_idamax(DGB_CBLAS, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_idamax) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void idamaxsub_(const int *n, const double *x, const int *incx, int *result)
{
    *result = idamax_(n, x, incx);
}

static bool settle_icamax(dgb_blas_interface from, int n, const void *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"icamax", &amax, DAGBLAS_COMPLEX_FLOAT, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_icamax)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API int icamax_(const int *n, const void *x, const int *incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_icamax(DGB_FORTRAN, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(icamax_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API size_t cblas_icamax(int n, const void *x, int incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_icamax(DGB_CBLAS, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_icamax) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void icamaxsub_(const int *n, const void *x, const int *incx, int *result)
{
    *result = icamax_(n, x, incx);
}

static bool settle_izamax(dgb_blas_interface from, int n, const void *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"izamax", &amax, DAGBLAS_COMPLEX_DOUBLE, .from = from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_izamax)(NULL, n, x, incx, result, &call.request),
            true);
    return call.is_settled;
}

DAGBLAS_API int izamax_(const int *n, const void *x, const int *incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_izamax(DGB_FORTRAN, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(izamax_) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API size_t cblas_izamax(int n, const void *x, int incx)
{
    static dgb_system_slot slot;
    int64_t result = 0;
    if (settle_izamax(DGB_CBLAS, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_izamax) *)dgb_system_entry(&slot, __func__))(n, x, incx);
}

DAGBLAS_API void izamaxsub_(const int *n, const void *x, const int *incx, int *result)
{
    *result = izamax_(n, x, incx);
}
