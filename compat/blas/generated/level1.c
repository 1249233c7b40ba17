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

static bool settle_srotg(dgb_blas_entry *entry, float *a, float *b, float *c, float *s)
{
    dgb_blas_call call = {"srotg", &rotg, DAGBLAS_FLOAT, .from = entry->from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, a, 1);
        dgb_spoil(DAGBLAS_FLOAT, b, 1);
        dgb_spoil(DAGBLAS_FLOAT, c, 1);
        dgb_spoil(DAGBLAS_FLOAT, s, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void srotg_(float *a, float *b, float *c, float *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_srotg(&entry, a, b, c, s))
        ((__typeof__(srotg_) *)entry.system)(a, b, c, s);
}

DAGBLAS_API void cblas_srotg(float *a, float *b, float *c, float *s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_srotg(&entry, a, b, c, s))
        ((__typeof__(cblas_srotg) *)entry.system)(a, b, c, s);
}

static bool settle_drotg(dgb_blas_entry *entry, double *a, double *b, double *c, double *s)
{
    dgb_blas_call call = {"drotg", &rotg, DAGBLAS_DOUBLE, .from = entry->from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, a, 1);
        dgb_spoil(DAGBLAS_DOUBLE, b, 1);
        dgb_spoil(DAGBLAS_DOUBLE, c, 1);
        dgb_spoil(DAGBLAS_DOUBLE, s, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void drotg_(double *a, double *b, double *c, double *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_drotg(&entry, a, b, c, s))
        ((__typeof__(drotg_) *)entry.system)(a, b, c, s);
}

DAGBLAS_API void cblas_drotg(double *a, double *b, double *c, double *s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_drotg(&entry, a, b, c, s))
        ((__typeof__(cblas_drotg) *)entry.system)(a, b, c, s);
}

static bool settle_crotg(dgb_blas_entry *entry, void *a, const void *b, float *c, void *s)
{
    dgb_blas_call call = {"crotg", &rotg, DAGBLAS_COMPLEX_FLOAT, .from = entry->from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_crotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, a, 1);
        dgb_spoil(DAGBLAS_FLOAT, c, 1);
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, s, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void crotg_(void *a, const void *b, float *c, void *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_crotg(&entry, a, b, c, s))
        ((__typeof__(crotg_) *)entry.system)(a, b, c, s);
}

DAGBLAS_API void cblas_crotg(void *a, const void *b, float *c, void *s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_crotg(&entry, a, b, c, s))
        ((__typeof__(cblas_crotg) *)entry.system)(a, b, c, s);
}

static bool settle_zrotg(dgb_blas_entry *entry, void *a, const void *b, double *c, void *s)
{
    dgb_blas_call call = {"zrotg", &rotg, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zrotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, a, 1);
        dgb_spoil(DAGBLAS_DOUBLE, c, 1);
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, s, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zrotg_(void *a, const void *b, double *c, void *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zrotg(&entry, a, b, c, s))
        ((__typeof__(zrotg_) *)entry.system)(a, b, c, s);
}

DAGBLAS_API void cblas_zrotg(void *a, const void *b, double *c, void *s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zrotg(&entry, a, b, c, s))
        ((__typeof__(cblas_zrotg) *)entry.system)(a, b, c, s);
}

static bool settle_srotmg(dgb_blas_entry *entry, float *d1, float *d2, float *x1, float y1,
    float *param)
{
    dgb_blas_call call = {"srotmg", &rotmg, DAGBLAS_FLOAT, .from = entry->from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotmg)(NULL, d1, d2, x1, y1, param, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, d1, 1);
        dgb_spoil(DAGBLAS_FLOAT, d2, 1);
        dgb_spoil(DAGBLAS_FLOAT, x1, 1);
        dgb_spoil(DAGBLAS_FLOAT, param, 5);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void srotmg_(float *d1, float *d2, float *x1, const float *y1, float *param)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_srotmg(&entry, d1, d2, x1, *y1, param))
        ((__typeof__(srotmg_) *)entry.system)(d1, d2, x1, y1, param);
}

DAGBLAS_API void cblas_srotmg(float *d1, float *d2, float *x1, float y1, float *param)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_srotmg(&entry, d1, d2, x1, y1, param))
        ((__typeof__(cblas_srotmg) *)entry.system)(d1, d2, x1, y1, param);
}

static bool settle_drotmg(dgb_blas_entry *entry, double *d1, double *d2, double *x1, double y1,
    double *param)
{
    dgb_blas_call call = {"drotmg", &rotmg, DAGBLAS_DOUBLE, .from = entry->from};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotmg)(NULL, d1, d2, x1, y1, param, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, d1, 1);
        dgb_spoil(DAGBLAS_DOUBLE, d2, 1);
        dgb_spoil(DAGBLAS_DOUBLE, x1, 1);
        dgb_spoil(DAGBLAS_DOUBLE, param, 5);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void drotmg_(double *d1, double *d2, double *x1, const double *y1, double *param)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_drotmg(&entry, d1, d2, x1, *y1, param))
        ((__typeof__(drotmg_) *)entry.system)(d1, d2, x1, y1, param);
}

DAGBLAS_API void cblas_drotmg(double *d1, double *d2, double *x1, double y1, double *param)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_drotmg(&entry, d1, d2, x1, y1, param))
        ((__typeof__(cblas_drotmg) *)entry.system)(d1, d2, x1, y1, param);
}

static bool settle_srot(dgb_blas_entry *entry, int n, float *x, int incx, float *y, int incy,
    float c, float s)
{
    dgb_blas_call call = {"srot", &rot, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void srot_(const int *n, float *x, const int *incx, float *y, const int *incy,
    const float *c, const float *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_srot(&entry, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(srot_) *)entry.system)(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_srot(int n, float *x, int incx, float *y, int incy, float c, float s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_srot(&entry, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_srot) *)entry.system)(n, x, incx, y, incy, c, s);
}

static bool settle_drot(dgb_blas_entry *entry, int n, double *x, int incx, double *y, int incy,
    double c, double s)
{
    dgb_blas_call call = {"drot", &rot, DAGBLAS_DOUBLE, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void drot_(const int *n, double *x, const int *incx, double *y, const int *incy,
    const double *c, const double *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_drot(&entry, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(drot_) *)entry.system)(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_drot(int n, double *x, int incx, double *y, int incy, double c, double s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_drot(&entry, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_drot) *)entry.system)(n, x, incx, y, incy, c, s);
}

static bool settle_csrot(dgb_blas_entry *entry, int n, void *x, int incx, void *y, int incy,
    float c, float s)
{
    dgb_blas_call call = {"csrot", &rot, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csrot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void csrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
    const float *c, const float *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_csrot(&entry, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(csrot_) *)entry.system)(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_csrot(int n, void *x, int incx, void *y, int incy, float c, float s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_csrot(&entry, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_csrot) *)entry.system)(n, x, incx, y, incy, c, s);
}

static bool settle_zdrot(dgb_blas_entry *entry, int n, void *x, int incx, void *y, int incy,
    double c, double s)
{
    dgb_blas_call call = {"zdrot", &rot, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdrot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zdrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
    const double *c, const double *s)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zdrot(&entry, *n, x, *incx, y, *incy, *c, *s))
        ((__typeof__(zdrot_) *)entry.system)(n, x, incx, y, incy, c, s);
}

DAGBLAS_API void cblas_zdrot(int n, void *x, int incx, void *y, int incy, double c, double s)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zdrot(&entry, n, x, incx, y, incy, c, s))
        ((__typeof__(cblas_zdrot) *)entry.system)(n, x, incx, y, incy, c, s);
}

static bool settle_srotm(dgb_blas_entry *entry, int n, float *x, int incx, float *y, int incy,
    const float *param)
{
    dgb_blas_call call = {"srotm", &rotm, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotm)(NULL, n, x, incx, y, incy, param,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(param[0] == -2)) {
            dgb_spoil_vector(&call, x, incx);
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void srotm_(const int *n, float *x, const int *incx, float *y, const int *incy,
    const float *param)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_srotm(&entry, *n, x, *incx, y, *incy, param))
        ((__typeof__(srotm_) *)entry.system)(n, x, incx, y, incy, param);
}

DAGBLAS_API void cblas_srotm(int n, float *x, int incx, float *y, int incy, const float *param)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_srotm(&entry, n, x, incx, y, incy, param))
        ((__typeof__(cblas_srotm) *)entry.system)(n, x, incx, y, incy, param);
}

static bool settle_drotm(dgb_blas_entry *entry, int n, double *x, int incx, double *y, int incy,
    const double *param)
{
    dgb_blas_call call = {"drotm", &rotm, DAGBLAS_DOUBLE, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotm)(NULL, n, x, incx, y, incy, param,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(param[0] == -2)) {
            dgb_spoil_vector(&call, x, incx);
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void drotm_(const int *n, double *x, const int *incx, double *y, const int *incy,
    const double *param)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_drotm(&entry, *n, x, *incx, y, *incy, param))
        ((__typeof__(drotm_) *)entry.system)(n, x, incx, y, incy, param);
}

DAGBLAS_API void cblas_drotm(int n, double *x, int incx, double *y, int incy, const double *param)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_drotm(&entry, n, x, incx, y, incy, param))
        ((__typeof__(cblas_drotm) *)entry.system)(n, x, incx, y, incy, param);
}

static bool settle_sswap(dgb_blas_entry *entry, int n, float *x, int incx, float *y, int incy)
{
    dgb_blas_call call = {"sswap", &swap, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sswap_(const int *n, float *x, const int *incx, float *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sswap(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(sswap_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_sswap(int n, float *x, int incx, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sswap(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_sswap) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_dswap(dgb_blas_entry *entry, int n, double *x, int incx, double *y, int incy)
{
    dgb_blas_call call = {"dswap", &swap, DAGBLAS_DOUBLE, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dswap_(const int *n, double *x, const int *incx, double *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dswap(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(dswap_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_dswap(int n, double *x, int incx, double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dswap(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_dswap) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_cswap(dgb_blas_entry *entry, int n, void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"cswap", &swap, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cswap(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(cswap_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_cswap(int n, void *x, int incx, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cswap(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_cswap) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_zswap(dgb_blas_entry *entry, int n, void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"zswap", &swap, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zswap_(const int *n, void *x, const int *incx, void *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zswap(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(zswap_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zswap(int n, void *x, int incx, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zswap(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_zswap) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_sscal(dgb_blas_entry *entry, int n, float alpha, float *x, int incx)
{
    dgb_blas_call call = {"sscal", &scal, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sscal_(const int *n, const float *alpha, float *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sscal(&entry, *n, *alpha, x, *incx))
        ((__typeof__(sscal_) *)entry.system)(n, alpha, x, incx);
}

DAGBLAS_API void cblas_sscal(int n, float alpha, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sscal(&entry, n, alpha, x, incx))
        ((__typeof__(cblas_sscal) *)entry.system)(n, alpha, x, incx);
}

static bool settle_dscal(dgb_blas_entry *entry, int n, double alpha, double *x, int incx)
{
    dgb_blas_call call = {"dscal", &scal, DAGBLAS_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dscal_(const int *n, const double *alpha, double *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dscal(&entry, *n, *alpha, x, *incx))
        ((__typeof__(dscal_) *)entry.system)(n, alpha, x, incx);
}

DAGBLAS_API void cblas_dscal(int n, double alpha, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dscal(&entry, n, alpha, x, incx))
        ((__typeof__(cblas_dscal) *)entry.system)(n, alpha, x, incx);
}

static bool settle_cscal(dgb_blas_entry *entry, int n, const void *alpha, void *x, int incx)
{
    dgb_blas_call call = {"cscal", &scal, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 1))) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cscal(&entry, *n, alpha, x, *incx))
        ((__typeof__(cscal_) *)entry.system)(n, alpha, x, incx);
}

DAGBLAS_API void cblas_cscal(int n, const void *alpha, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cscal(&entry, n, alpha, x, incx))
        ((__typeof__(cblas_cscal) *)entry.system)(n, alpha, x, incx);
}

static bool settle_zscal(dgb_blas_entry *entry, int n, const void *alpha, void *x, int incx)
{
    dgb_blas_call call = {"zscal", &scal, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 1))) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zscal_(const int *n, const void *alpha, void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zscal(&entry, *n, alpha, x, *incx))
        ((__typeof__(zscal_) *)entry.system)(n, alpha, x, incx);
}

DAGBLAS_API void cblas_zscal(int n, const void *alpha, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zscal(&entry, n, alpha, x, incx))
        ((__typeof__(cblas_zscal) *)entry.system)(n, alpha, x, incx);
}

static bool settle_csscal(dgb_blas_entry *entry, int n, float alpha, void *x, int incx)
{
    dgb_blas_call call = {"csscal", &scal, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void csscal_(const int *n, const float *alpha, void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_csscal(&entry, *n, *alpha, x, *incx))
        ((__typeof__(csscal_) *)entry.system)(n, alpha, x, incx);
}

DAGBLAS_API void cblas_csscal(int n, float alpha, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_csscal(&entry, n, alpha, x, incx))
        ((__typeof__(cblas_csscal) *)entry.system)(n, alpha, x, incx);
}

static bool settle_zdscal(dgb_blas_entry *entry, int n, double alpha, void *x, int incx)
{
    dgb_blas_call call = {"zdscal", &scal, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zdscal_(const int *n, const double *alpha, void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zdscal(&entry, *n, *alpha, x, *incx))
        ((__typeof__(zdscal_) *)entry.system)(n, alpha, x, incx);
}

DAGBLAS_API void cblas_zdscal(int n, double alpha, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zdscal(&entry, n, alpha, x, incx))
        ((__typeof__(cblas_zdscal) *)entry.system)(n, alpha, x, incx);
}

static bool settle_scopy(dgb_blas_entry *entry, int n, const float *x, int incx, float *y, int incy)
{
    dgb_blas_call call = {"scopy", &copy, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void scopy_(const int *n, const float *x, const int *incx, float *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_scopy(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(scopy_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_scopy(int n, const float *x, int incx, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_scopy(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_scopy) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_dcopy(dgb_blas_entry *entry, int n, const double *x, int incx, double *y,
    int incy)
{
    dgb_blas_call call = {"dcopy", &copy, DAGBLAS_DOUBLE, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dcopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dcopy_(const int *n, const double *x, const int *incx, double *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dcopy(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(dcopy_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_dcopy(int n, const double *x, int incx, double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dcopy(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_dcopy) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_ccopy(dgb_blas_entry *entry, int n, const void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"ccopy", &copy, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ccopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ccopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ccopy(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(ccopy_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_ccopy(int n, const void *x, int incx, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ccopy(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_ccopy) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_zcopy(dgb_blas_entry *entry, int n, const void *x, int incx, void *y, int incy)
{
    dgb_blas_call call = {"zcopy", &copy, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zcopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zcopy_(const int *n, const void *x, const int *incx, void *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zcopy(&entry, *n, x, *incx, y, *incy))
        ((__typeof__(zcopy_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zcopy(int n, const void *x, int incx, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zcopy(&entry, n, x, incx, y, incy))
        ((__typeof__(cblas_zcopy) *)entry.system)(n, x, incx, y, incy);
}

static bool settle_saxpy(dgb_blas_entry *entry, int n, float alpha, const float *x, int incx,
    float *y, int incy)
{
    dgb_blas_call call = {"saxpy", &axpy, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_saxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void saxpy_(const int *n, const float *alpha, const float *x, const int *incx, float *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_saxpy(&entry, *n, *alpha, x, *incx, y, *incy))
        ((__typeof__(saxpy_) *)entry.system)(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_saxpy(&entry, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_saxpy) *)entry.system)(n, alpha, x, incx, y, incy);
}

static bool settle_daxpy(dgb_blas_entry *entry, int n, double alpha, const double *x, int incx,
    double *y, int incy)
{
    dgb_blas_call call = {"daxpy", &axpy, DAGBLAS_DOUBLE, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_daxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void daxpy_(const int *n, const double *alpha, const double *x, const int *incx,
    double *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_daxpy(&entry, *n, *alpha, x, *incx, y, *incy))
        ((__typeof__(daxpy_) *)entry.system)(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_daxpy(&entry, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_daxpy) *)entry.system)(n, alpha, x, incx, y, incy);
}

static bool settle_caxpy(dgb_blas_entry *entry, int n, const void *alpha, const void *x, int incx,
    void *y, int incy)
{
    dgb_blas_call call = {"caxpy", &axpy, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_caxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void caxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_caxpy(&entry, *n, alpha, x, *incx, y, *incy))
        ((__typeof__(caxpy_) *)entry.system)(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_caxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_caxpy(&entry, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_caxpy) *)entry.system)(n, alpha, x, incx, y, incy);
}

static bool settle_zaxpy(dgb_blas_entry *entry, int n, const void *alpha, const void *x, int incx,
    void *y, int incy)
{
    dgb_blas_call call = {"zaxpy", &axpy, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zaxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zaxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zaxpy(&entry, *n, alpha, x, *incx, y, *incy))
        ((__typeof__(zaxpy_) *)entry.system)(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void cblas_zaxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zaxpy(&entry, n, alpha, x, incx, y, incy))
        ((__typeof__(cblas_zaxpy) *)entry.system)(n, alpha, x, incx, y, incy);
}

static bool settle_sdot(dgb_blas_entry *entry, int n, const float *x, int incx, const float *y,
    int incy, float *result)
{
    dgb_blas_call call = {"sdot", &dot, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sdot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float sdot_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float result = 0;
    if (settle_sdot(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    if (dgb_system_returns_floats_wide()) {
        typedef double wide(const int *, const float *, const int *, const float *, const int *);
        return (float)((wide *)entry.system)(n, x, incx, y, incy);
    }
    return ((__typeof__(sdot_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API float cblas_sdot(int n, const float *x, int incx, const float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    float result = 0;
    if (settle_sdot(&entry, n, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_sdot) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void sdotsub_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy, float *result)
{
    *result = sdot_(n, x, incx, y, incy);
}

static bool settle_ddot(dgb_blas_entry *entry, int n, const double *x, int incx, const double *y,
    int incy, double *result)
{
    dgb_blas_call call = {"ddot", &dot, DAGBLAS_DOUBLE, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ddot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double ddot_(const int *n, const double *x, const int *incx, const double *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double result = 0;
    if (settle_ddot(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(ddot_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API double cblas_ddot(int n, const double *x, int incx, const double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    double result = 0;
    if (settle_ddot(&entry, n, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_ddot) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void ddotsub_(const int *n, const double *x, const int *incx, const double *y,
    const int *incy, double *result)
{
    *result = ddot_(n, x, incx, y, incy);
}

static bool settle_cdotu(dgb_blas_entry *entry, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"cdotu", &dotu, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cdotu)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float _Complex cdotu_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float _Complex result = 0;
    if (settle_cdotu(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    if (dgb_system_returns_by_address(DAGBLAS_COMPLEX_FLOAT)) {
        typedef void by_address(void *, const int *, const void *, const int *, const void *,
            const int *);
        ((by_address *)entry.system)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(cdotu_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_cdotu_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cdotu(&entry, n, x, incx, y, incy, result))
        ((__typeof__(cblas_cdotu_sub) *)entry.system)(n, x, incx, y, incy, result);
}

DAGBLAS_API void cdotusub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, float _Complex *result)
{
    *result = cdotu_(n, x, incx, y, incy);
}

static bool settle_zdotu(dgb_blas_entry *entry, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"zdotu", &dotu, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdotu)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double _Complex zdotu_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double _Complex result = 0;
    if (settle_zdotu(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    if (dgb_system_returns_by_address(DAGBLAS_COMPLEX_DOUBLE)) {
        typedef void by_address(void *, const int *, const void *, const int *, const void *,
            const int *);
        ((by_address *)entry.system)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(zdotu_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zdotu_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zdotu(&entry, n, x, incx, y, incy, result))
        ((__typeof__(cblas_zdotu_sub) *)entry.system)(n, x, incx, y, incy, result);
}

DAGBLAS_API void zdotusub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, double _Complex *result)
{
    *result = zdotu_(n, x, incx, y, incy);
}

static bool settle_cdotc(dgb_blas_entry *entry, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"cdotc", &dotc, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cdotc)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float _Complex cdotc_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float _Complex result = 0;
    if (settle_cdotc(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    if (dgb_system_returns_by_address(DAGBLAS_COMPLEX_FLOAT)) {
        typedef void by_address(void *, const int *, const void *, const int *, const void *,
            const int *);
        ((by_address *)entry.system)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(cdotc_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_cdotc_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cdotc(&entry, n, x, incx, y, incy, result))
        ((__typeof__(cblas_cdotc_sub) *)entry.system)(n, x, incx, y, incy, result);
}

DAGBLAS_API void cdotcsub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, float _Complex *result)
{
    *result = cdotc_(n, x, incx, y, incy);
}

static bool settle_zdotc(dgb_blas_entry *entry, int n, const void *x, int incx, const void *y,
    int incy, void *result)
{
    dgb_blas_call call = {"zdotc", &dotc, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdotc)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double _Complex zdotc_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double _Complex result = 0;
    if (settle_zdotc(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    if (dgb_system_returns_by_address(DAGBLAS_COMPLEX_DOUBLE)) {
        typedef void by_address(void *, const int *, const void *, const int *, const void *,
            const int *);
        ((by_address *)entry.system)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(zdotc_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void cblas_zdotc_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zdotc(&entry, n, x, incx, y, incy, result))
        ((__typeof__(cblas_zdotc_sub) *)entry.system)(n, x, incx, y, incy, result);
}

DAGBLAS_API void zdotcsub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, double _Complex *result)
{
    *result = zdotc_(n, x, incx, y, incy);
}

static bool settle_sdsdot(dgb_blas_entry *entry, int n, float alpha, const float *x, int incx,
    const float *y, int incy, float *result)
{
    dgb_blas_call call = {"sdsdot", &sdsdot, DAGBLAS_FLOAT, .from = entry->from, .n = n,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sdsdot)(NULL, n, alpha, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float sdsdot_(const int *n, const float *alpha, const float *x, const int *incx,
    const float *y, const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float result = 0;
    if (settle_sdsdot(&entry, *n, *alpha, x, *incx, y, *incy, &result))
        return result;
    if (dgb_system_returns_floats_wide()) {
        typedef double wide(const int *, const float *, const float *, const int *, const float *,
            const int *);
        return (float)((wide *)entry.system)(n, alpha, x, incx, y, incy);
    }
    return ((__typeof__(sdsdot_) *)entry.system)(n, alpha, x, incx, y, incy);
}

DAGBLAS_API float cblas_sdsdot(int n, float alpha, const float *x, int incx, const float *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    float result = 0;
    if (settle_sdsdot(&entry, n, alpha, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_sdsdot) *)entry.system)(n, alpha, x, incx, y, incy);
}

DAGBLAS_API void sdsdotsub_(const int *n, const float *alpha, const float *x, const int *incx,
    const float *y, const int *incy, float *result)
{
    *result = sdsdot_(n, alpha, x, incx, y, incy);
}

static bool settle_dsdot(dgb_blas_entry *entry, int n, const float *x, int incx, const float *y,
    int incy, double *result)
{
    dgb_blas_call call = {"dsdot", &dsdot, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsdot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double dsdot_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double result = 0;
    if (settle_dsdot(&entry, *n, x, *incx, y, *incy, &result))
        return result;
    return ((__typeof__(dsdot_) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    double result = 0;
    if (settle_dsdot(&entry, n, x, incx, y, incy, &result))
        return result;
    return ((__typeof__(cblas_dsdot) *)entry.system)(n, x, incx, y, incy);
}

DAGBLAS_API void dsdotsub_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy, double *result)
{
    *result = dsdot_(n, x, incx, y, incy);
}

static bool settle_snrm2(dgb_blas_entry *entry, int n, const float *x, int incx, float *result)
{
    dgb_blas_call call = {"snrm2", &nrm2, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_snrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float snrm2_(const int *n, const float *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float result = 0;
    if (settle_snrm2(&entry, *n, x, *incx, &result))
        return result;
    if (dgb_system_returns_floats_wide()) {
        typedef double wide(const int *, const float *, const int *);
        return (float)((wide *)entry.system)(n, x, incx);
    }
    return ((__typeof__(snrm2_) *)entry.system)(n, x, incx);
}

DAGBLAS_API float cblas_snrm2(int n, const float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    float result = 0;
    if (settle_snrm2(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_snrm2) *)entry.system)(n, x, incx);
}

DAGBLAS_API void snrm2sub_(const int *n, const float *x, const int *incx, float *result)
{
    *result = snrm2_(n, x, incx);
}

static bool settle_dnrm2(dgb_blas_entry *entry, int n, const double *x, int incx, double *result)
{
    dgb_blas_call call = {"dnrm2", &nrm2, DAGBLAS_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dnrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double dnrm2_(const int *n, const double *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double result = 0;
    if (settle_dnrm2(&entry, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dnrm2_) *)entry.system)(n, x, incx);
}

DAGBLAS_API double cblas_dnrm2(int n, const double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    double result = 0;
    if (settle_dnrm2(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dnrm2) *)entry.system)(n, x, incx);
}

DAGBLAS_API void dnrm2sub_(const int *n, const double *x, const int *incx, double *result)
{
    *result = dnrm2_(n, x, incx);
}

static bool settle_scnrm2(dgb_blas_entry *entry, int n, const void *x, int incx, float *result)
{
    dgb_blas_call call = {"scnrm2", &nrm2, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scnrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float scnrm2_(const int *n, const void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float result = 0;
    if (settle_scnrm2(&entry, *n, x, *incx, &result))
        return result;
    if (dgb_system_returns_floats_wide()) {
        typedef double wide(const int *, const void *, const int *);
        return (float)((wide *)entry.system)(n, x, incx);
    }
    return ((__typeof__(scnrm2_) *)entry.system)(n, x, incx);
}

DAGBLAS_API float cblas_scnrm2(int n, const void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    float result = 0;
    if (settle_scnrm2(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_scnrm2) *)entry.system)(n, x, incx);
}

DAGBLAS_API void scnrm2sub_(const int *n, const void *x, const int *incx, float *result)
{
    *result = scnrm2_(n, x, incx);
}

static bool settle_dznrm2(dgb_blas_entry *entry, int n, const void *x, int incx, double *result)
{
    dgb_blas_call call = {"dznrm2", &nrm2, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dznrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double dznrm2_(const int *n, const void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double result = 0;
    if (settle_dznrm2(&entry, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dznrm2_) *)entry.system)(n, x, incx);
}

DAGBLAS_API double cblas_dznrm2(int n, const void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    double result = 0;
    if (settle_dznrm2(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dznrm2) *)entry.system)(n, x, incx);
}

DAGBLAS_API void dznrm2sub_(const int *n, const void *x, const int *incx, double *result)
{
    *result = dznrm2_(n, x, incx);
}

static bool settle_sasum(dgb_blas_entry *entry, int n, const float *x, int incx, float *result)
{
    dgb_blas_call call = {"sasum", &asum, DAGBLAS_FLOAT, .from = entry->from, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float sasum_(const int *n, const float *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float result = 0;
    if (settle_sasum(&entry, *n, x, *incx, &result))
        return result;
    if (dgb_system_returns_floats_wide()) {
        typedef double wide(const int *, const float *, const int *);
        return (float)((wide *)entry.system)(n, x, incx);
    }
    return ((__typeof__(sasum_) *)entry.system)(n, x, incx);
}

DAGBLAS_API float cblas_sasum(int n, const float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    float result = 0;
    if (settle_sasum(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_sasum) *)entry.system)(n, x, incx);
}

DAGBLAS_API void sasumsub_(const int *n, const float *x, const int *incx, float *result)
{
    *result = sasum_(n, x, incx);
}

static bool settle_dasum(dgb_blas_entry *entry, int n, const double *x, int incx, double *result)
{
    dgb_blas_call call = {"dasum", &asum, DAGBLAS_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double dasum_(const int *n, const double *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double result = 0;
    if (settle_dasum(&entry, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dasum_) *)entry.system)(n, x, incx);
}

DAGBLAS_API double cblas_dasum(int n, const double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    double result = 0;
    if (settle_dasum(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dasum) *)entry.system)(n, x, incx);
}

DAGBLAS_API void dasumsub_(const int *n, const double *x, const int *incx, double *result)
{
    *result = dasum_(n, x, incx);
}

static bool settle_scasum(dgb_blas_entry *entry, int n, const void *x, int incx, float *result)
{
    dgb_blas_call call = {"scasum", &asum, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API float scasum_(const int *n, const void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    float result = 0;
    if (settle_scasum(&entry, *n, x, *incx, &result))
        return result;
    if (dgb_system_returns_floats_wide()) {
        typedef double wide(const int *, const void *, const int *);
        return (float)((wide *)entry.system)(n, x, incx);
    }
    return ((__typeof__(scasum_) *)entry.system)(n, x, incx);
}

DAGBLAS_API float cblas_scasum(int n, const void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    float result = 0;
    if (settle_scasum(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_scasum) *)entry.system)(n, x, incx);
}

DAGBLAS_API void scasumsub_(const int *n, const void *x, const int *incx, float *result)
{
    *result = scasum_(n, x, incx);
}

static bool settle_dzasum(dgb_blas_entry *entry, int n, const void *x, int incx, double *result)
{
    dgb_blas_call call = {"dzasum", &asum, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dzasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API double dzasum_(const int *n, const void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    double result = 0;
    if (settle_dzasum(&entry, *n, x, *incx, &result))
        return result;
    return ((__typeof__(dzasum_) *)entry.system)(n, x, incx);
}

DAGBLAS_API double cblas_dzasum(int n, const void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    double result = 0;
    if (settle_dzasum(&entry, n, x, incx, &result))
        return result;
    return ((__typeof__(cblas_dzasum) *)entry.system)(n, x, incx);
}

DAGBLAS_API void dzasumsub_(const int *n, const void *x, const int *incx, double *result)
{
    *result = dzasum_(n, x, incx);
}

static bool settle_isamax(dgb_blas_entry *entry, int n, const float *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"isamax", &amax, DAGBLAS_FLOAT, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_isamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API int isamax_(const int *n, const float *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    int64_t result = 0;
    if (settle_isamax(&entry, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(isamax_) *)entry.system)(n, x, incx);
}

DAGBLAS_API size_t cblas_isamax(int n, const float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    int64_t result = 0;
    if (settle_isamax(&entry, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_isamax) *)entry.system)(n, x, incx);
}

DAGBLAS_API void isamaxsub_(const int *n, const float *x, const int *incx, int *result)
{
    *result = isamax_(n, x, incx);
}

static bool settle_idamax(dgb_blas_entry *entry, int n, const double *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"idamax", &amax, DAGBLAS_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_idamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API int idamax_(const int *n, const double *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    int64_t result = 0;
    if (settle_idamax(&entry, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(idamax_) *)entry.system)(n, x, incx);
}

DAGBLAS_API size_t cblas_idamax(int n, const double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    int64_t result = 0;
    if (settle_idamax(&entry, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_idamax) *)entry.system)(n, x, incx);
}

DAGBLAS_API void idamaxsub_(const int *n, const double *x, const int *incx, int *result)
{
    *result = idamax_(n, x, incx);
}

static bool settle_icamax(dgb_blas_entry *entry, int n, const void *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"icamax", &amax, DAGBLAS_COMPLEX_FLOAT, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_icamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API int icamax_(const int *n, const void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    int64_t result = 0;
    if (settle_icamax(&entry, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(icamax_) *)entry.system)(n, x, incx);
}

DAGBLAS_API size_t cblas_icamax(int n, const void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    int64_t result = 0;
    if (settle_icamax(&entry, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_icamax) *)entry.system)(n, x, incx);
}

DAGBLAS_API void icamaxsub_(const int *n, const void *x, const int *incx, int *result)
{
    *result = icamax_(n, x, incx);
}

static bool settle_izamax(dgb_blas_entry *entry, int n, const void *x, int incx, int64_t *result)
{
    dgb_blas_call call = {"izamax", &amax, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from, .n = n,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_izamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API int izamax_(const int *n, const void *x, const int *incx)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    int64_t result = 0;
    if (settle_izamax(&entry, *n, x, *incx, &result))
        return *n > 0 ? (int)result + 1 : 0;
    return ((__typeof__(izamax_) *)entry.system)(n, x, incx);
}

DAGBLAS_API size_t cblas_izamax(int n, const void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    int64_t result = 0;
    if (settle_izamax(&entry, n, x, incx, &result))
        return (size_t)result;
    return ((__typeof__(cblas_izamax) *)entry.system)(n, x, incx);
}

DAGBLAS_API void izamaxsub_(const int *n, const void *x, const int *incx, int *result)
{
    *result = izamax_(n, x, incx);
}
