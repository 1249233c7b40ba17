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
    .is_copy = true,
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

static bool settle_srotg(const dgb_blas_route *route, float *a, float *b, float *c, float *s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotg, DAGBLAS_FLOAT);
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, a, 1);
        dgb_spoil(DAGBLAS_FLOAT, b, 1);
        dgb_spoil(DAGBLAS_FLOAT, c, 1);
        dgb_spoil(DAGBLAS_FLOAT, s, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_srotg(float *a, float *b, float *c, float *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srotg(route, a, b, c, s))
        ((__typeof__(fortran_srotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_fortran_srotg = {"srotg", "srotg_", &rotg, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_srotg};
DAGBLAS_API void srotg_(float *a, float *b, float *c, float *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_srotg, void, \
    (float *a, float *b, float *c, float *s), \
    (float *, float *, float *, float *), \
    (a, b, c, s), \
    0)
EXPORT(srotg_, srotg_)
EXPORT(srotg_64_, srotg_64_)
EXPORT(scipy_srotg_, scipy_srotg_)
EXPORT(scipy_srotg_64_, scipy_srotg_64_)
#undef EXPORT

static void c_srotg(float *a, float *b, float *c, float *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srotg(route, a, b, c, s))
        ((__typeof__(c_srotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_c_srotg = {"srotg", "cblas_srotg", &rotg, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_srotg};
DAGBLAS_API void cblas_srotg(float *a, float *b, float *c, float *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_srotg, void, \
    (float *a, float *b, float *c, float *s), \
    (float *, float *, float *, float *), \
    (a, b, c, s), \
    0)
EXPORT(cblas_srotg, cblas_srotg)
EXPORT(cblas_srotg64_, cblas_srotg64_)
EXPORT(cblas_srotg_64, cblas_srotg_64)
EXPORT(scipy_cblas_srotg, scipy_cblas_srotg)
EXPORT(scipy_cblas_srotg64_, scipy_cblas_srotg64_)
#undef EXPORT

static bool settle_drotg(const dgb_blas_route *route, double *a, double *b, double *c, double *s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotg, DAGBLAS_DOUBLE);
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, a, 1);
        dgb_spoil(DAGBLAS_DOUBLE, b, 1);
        dgb_spoil(DAGBLAS_DOUBLE, c, 1);
        dgb_spoil(DAGBLAS_DOUBLE, s, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_drotg(double *a, double *b, double *c, double *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drotg(route, a, b, c, s))
        ((__typeof__(fortran_drotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_fortran_drotg = {"drotg", "drotg_", &rotg, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_drotg};
DAGBLAS_API void drotg_(double *a, double *b, double *c, double *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_drotg, void, \
    (double *a, double *b, double *c, double *s), \
    (double *, double *, double *, double *), \
    (a, b, c, s), \
    0)
EXPORT(drotg_, drotg_)
EXPORT(drotg_64_, drotg_64_)
EXPORT(scipy_drotg_, scipy_drotg_)
EXPORT(scipy_drotg_64_, scipy_drotg_64_)
#undef EXPORT

static void c_drotg(double *a, double *b, double *c, double *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drotg(route, a, b, c, s))
        ((__typeof__(c_drotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_c_drotg = {"drotg", "cblas_drotg", &rotg, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_drotg};
DAGBLAS_API void cblas_drotg(double *a, double *b, double *c, double *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_drotg, void, \
    (double *a, double *b, double *c, double *s), \
    (double *, double *, double *, double *), \
    (a, b, c, s), \
    0)
EXPORT(cblas_drotg, cblas_drotg)
EXPORT(cblas_drotg64_, cblas_drotg64_)
EXPORT(cblas_drotg_64, cblas_drotg_64)
EXPORT(scipy_cblas_drotg, scipy_cblas_drotg)
EXPORT(scipy_cblas_drotg64_, scipy_cblas_drotg64_)
#undef EXPORT

static bool settle_crotg(const dgb_blas_route *route, void *a, const void *b, float *c, void *s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotg, DAGBLAS_COMPLEX_FLOAT);
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_crotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, a, 1);
        dgb_spoil(DAGBLAS_FLOAT, c, 1);
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, s, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_crotg(void *a, const void *b, float *c, void *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_crotg(route, a, b, c, s))
        ((__typeof__(fortran_crotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_fortran_crotg = {"crotg", "crotg_", &rotg,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_crotg};
DAGBLAS_API void crotg_(void *a, const void *b, float *c, void *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_crotg, void, \
    (void *a, const void *b, float *c, void *s), \
    (void *, const void *, float *, void *), \
    (a, b, c, s), \
    0)
EXPORT(crotg_, crotg_)
EXPORT(crotg_64_, crotg_64_)
EXPORT(scipy_crotg_, scipy_crotg_)
EXPORT(scipy_crotg_64_, scipy_crotg_64_)
#undef EXPORT

static void c_crotg(void *a, const void *b, float *c, void *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_crotg(route, a, b, c, s))
        ((__typeof__(c_crotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_c_crotg = {"crotg", "cblas_crotg", &rotg, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_crotg};
DAGBLAS_API void cblas_crotg(void *a, const void *b, float *c, void *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_crotg, void, \
    (void *a, const void *b, float *c, void *s), \
    (void *, const void *, float *, void *), \
    (a, b, c, s), \
    0)
EXPORT(cblas_crotg, cblas_crotg)
EXPORT(cblas_crotg64_, cblas_crotg64_)
EXPORT(cblas_crotg_64, cblas_crotg_64)
EXPORT(scipy_cblas_crotg, scipy_cblas_crotg)
EXPORT(scipy_cblas_crotg64_, scipy_cblas_crotg64_)
#undef EXPORT

static bool settle_zrotg(const dgb_blas_route *route, void *a, const void *b, double *c, void *s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotg, DAGBLAS_COMPLEX_DOUBLE);
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zrotg)(NULL, a, b, c, s, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, a, 1);
        dgb_spoil(DAGBLAS_DOUBLE, c, 1);
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, s, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zrotg(void *a, const void *b, double *c, void *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zrotg(route, a, b, c, s))
        ((__typeof__(fortran_zrotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_fortran_zrotg = {"zrotg", "zrotg_", &rotg,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zrotg};
DAGBLAS_API void zrotg_(void *a, const void *b, double *c, void *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zrotg, void, \
    (void *a, const void *b, double *c, void *s), \
    (void *, const void *, double *, void *), \
    (a, b, c, s), \
    0)
EXPORT(zrotg_, zrotg_)
EXPORT(zrotg_64_, zrotg_64_)
EXPORT(scipy_zrotg_, scipy_zrotg_)
EXPORT(scipy_zrotg_64_, scipy_zrotg_64_)
#undef EXPORT

static void c_zrotg(void *a, const void *b, double *c, void *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zrotg(route, a, b, c, s))
        ((__typeof__(c_zrotg) *)route->function)(a, b, c, s);
}

static const dgb_blas_routine about_c_zrotg = {"zrotg", "cblas_zrotg", &rotg,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zrotg};
DAGBLAS_API void cblas_zrotg(void *a, const void *b, double *c, void *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zrotg, void, \
    (void *a, const void *b, double *c, void *s), \
    (void *, const void *, double *, void *), \
    (a, b, c, s), \
    0)
EXPORT(cblas_zrotg, cblas_zrotg)
EXPORT(cblas_zrotg64_, cblas_zrotg64_)
EXPORT(cblas_zrotg_64, cblas_zrotg_64)
EXPORT(scipy_cblas_zrotg, scipy_cblas_zrotg)
EXPORT(scipy_cblas_zrotg64_, scipy_cblas_zrotg64_)
#undef EXPORT

static bool settle_srotmg(const dgb_blas_route *route, float *d1, float *d2, float *x1, float y1,
    float *param)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotmg, DAGBLAS_FLOAT);
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotmg)(NULL, d1, d2, x1, y1, param, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, d1, 1);
        dgb_spoil(DAGBLAS_FLOAT, d2, 1);
        dgb_spoil(DAGBLAS_FLOAT, x1, 1);
        dgb_spoil(DAGBLAS_FLOAT, param, 5);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_srotmg(float *d1, float *d2, float *x1, const float *y1, float *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srotmg(route, d1, d2, x1, *y1, param))
        ((__typeof__(fortran_srotmg) *)route->function)(d1, d2, x1, y1, param);
}

static const dgb_blas_routine about_fortran_srotmg = {"srotmg", "srotmg_", &rotmg, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_srotmg};
DAGBLAS_API void srotmg_(float *d1, float *d2, float *x1, const float *y1, float *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_srotmg, void, \
    (float *d1, float *d2, float *x1, const float *y1, float *param), \
    (float *, float *, float *, const float *, float *), \
    (d1, d2, x1, y1, param), \
    0)
EXPORT(srotmg_, srotmg_)
EXPORT(srotmg_64_, srotmg_64_)
EXPORT(scipy_srotmg_, scipy_srotmg_)
EXPORT(scipy_srotmg_64_, scipy_srotmg_64_)
#undef EXPORT

static void c_srotmg(float *d1, float *d2, float *x1, float y1, float *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srotmg(route, d1, d2, x1, y1, param))
        ((__typeof__(c_srotmg) *)route->function)(d1, d2, x1, y1, param);
}

static const dgb_blas_routine about_c_srotmg = {"srotmg", "cblas_srotmg", &rotmg, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_srotmg};
DAGBLAS_API void cblas_srotmg(float *d1, float *d2, float *x1, float y1, float *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_srotmg, void, \
    (float *d1, float *d2, float *x1, float y1, float *param), \
    (float *, float *, float *, float, float *), \
    (d1, d2, x1, y1, param), \
    0)
EXPORT(cblas_srotmg, cblas_srotmg)
EXPORT(cblas_srotmg64_, cblas_srotmg64_)
EXPORT(cblas_srotmg_64, cblas_srotmg_64)
EXPORT(scipy_cblas_srotmg, scipy_cblas_srotmg)
EXPORT(scipy_cblas_srotmg64_, scipy_cblas_srotmg64_)
#undef EXPORT

static bool settle_drotmg(const dgb_blas_route *route, double *d1, double *d2, double *x1,
    double y1, double *param)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotmg, DAGBLAS_DOUBLE);
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotmg)(NULL, d1, d2, x1, y1, param, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, d1, 1);
        dgb_spoil(DAGBLAS_DOUBLE, d2, 1);
        dgb_spoil(DAGBLAS_DOUBLE, x1, 1);
        dgb_spoil(DAGBLAS_DOUBLE, param, 5);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_drotmg(double *d1, double *d2, double *x1, const double *y1, double *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drotmg(route, d1, d2, x1, *y1, param))
        ((__typeof__(fortran_drotmg) *)route->function)(d1, d2, x1, y1, param);
}

static const dgb_blas_routine about_fortran_drotmg = {"drotmg", "drotmg_", &rotmg, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_drotmg};
DAGBLAS_API void drotmg_(double *d1, double *d2, double *x1, const double *y1, double *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_drotmg, void, \
    (double *d1, double *d2, double *x1, const double *y1, double *param), \
    (double *, double *, double *, const double *, double *), \
    (d1, d2, x1, y1, param), \
    0)
EXPORT(drotmg_, drotmg_)
EXPORT(drotmg_64_, drotmg_64_)
EXPORT(scipy_drotmg_, scipy_drotmg_)
EXPORT(scipy_drotmg_64_, scipy_drotmg_64_)
#undef EXPORT

static void c_drotmg(double *d1, double *d2, double *x1, double y1, double *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drotmg(route, d1, d2, x1, y1, param))
        ((__typeof__(c_drotmg) *)route->function)(d1, d2, x1, y1, param);
}

static const dgb_blas_routine about_c_drotmg = {"drotmg", "cblas_drotmg", &rotmg, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_drotmg};
DAGBLAS_API void cblas_drotmg(double *d1, double *d2, double *x1, double y1, double *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_drotmg, void, \
    (double *d1, double *d2, double *x1, double y1, double *param), \
    (double *, double *, double *, double, double *), \
    (d1, d2, x1, y1, param), \
    0)
EXPORT(cblas_drotmg, cblas_drotmg)
EXPORT(cblas_drotmg64_, cblas_drotmg64_)
EXPORT(cblas_drotmg_64, cblas_drotmg_64)
EXPORT(scipy_cblas_drotmg, scipy_cblas_drotmg)
EXPORT(scipy_cblas_drotmg64_, scipy_cblas_drotmg64_)
#undef EXPORT

static bool settle_srot(const dgb_blas_route *route, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy, float c, float s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rot, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_srot(const void *n, float *x, const void *incx, float *y, const void *incy,
    const float *c, const float *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), *c, *s))
        ((__typeof__(fortran_srot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_fortran_srot = {"srot", "srot_", &rot, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_srot};
DAGBLAS_API void srot_(const int *n, float *x, const int *incx, float *y, const int *incy,
    const float *c, const float *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_srot, void, \
    (const void *n, float *x, const void *incx, float *y, const void *incy, const float *c, \
     const float *s), \
    (const void *, float *, const void *, float *, const void *, const float *, const float *), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(srot_, srot_)
EXPORT(srot_64_, srot_64_)
EXPORT(scipy_srot_, scipy_srot_)
EXPORT(scipy_srot_64_, scipy_srot_64_)
#undef EXPORT

static void c_srot(int64_t n, float *x, int64_t incx, float *y, int64_t incy, float c, float s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), c, s))
        ((__typeof__(c_srot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_c_srot = {"srot", "cblas_srot", &rot, DAGBLAS_FLOAT, DGB_CBLAS,
    .server = (dgb_function *)c_srot};
DAGBLAS_API void cblas_srot(int n, float *x, int incx, float *y, int incy, float c, float s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_srot, void, \
    (int64_t n, float *x, int64_t incx, float *y, int64_t incy, float c, float s), \
    (int64_t, float *, int64_t, float *, int64_t, float, float), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(cblas_srot, cblas_srot)
EXPORT(cblas_srot64_, cblas_srot64_)
EXPORT(cblas_srot_64, cblas_srot_64)
EXPORT(scipy_cblas_srot, scipy_cblas_srot)
EXPORT(scipy_cblas_srot64_, scipy_cblas_srot64_)
#undef EXPORT

static bool settle_drot(const dgb_blas_route *route, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy, double c, double s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rot, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_drot(const void *n, double *x, const void *incx, double *y, const void *incy,
    const double *c, const double *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), *c, *s))
        ((__typeof__(fortran_drot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_fortran_drot = {"drot", "drot_", &rot, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_drot};
DAGBLAS_API void drot_(const int *n, double *x, const int *incx, double *y, const int *incy,
    const double *c, const double *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_drot, void, \
    (const void *n, double *x, const void *incx, double *y, const void *incy, const double *c, \
     const double *s), \
    (const void *, double *, const void *, double *, const void *, const double *, \
     const double *), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(drot_, drot_)
EXPORT(drot_64_, drot_64_)
EXPORT(scipy_drot_, scipy_drot_)
EXPORT(scipy_drot_64_, scipy_drot_64_)
#undef EXPORT

static void c_drot(int64_t n, double *x, int64_t incx, double *y, int64_t incy, double c, double s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), c, s))
        ((__typeof__(c_drot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_c_drot = {"drot", "cblas_drot", &rot, DAGBLAS_DOUBLE, DGB_CBLAS,
    .server = (dgb_function *)c_drot};
DAGBLAS_API void cblas_drot(int n, double *x, int incx, double *y, int incy, double c, double s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_drot, void, \
    (int64_t n, double *x, int64_t incx, double *y, int64_t incy, double c, double s), \
    (int64_t, double *, int64_t, double *, int64_t, double, double), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(cblas_drot, cblas_drot)
EXPORT(cblas_drot64_, cblas_drot64_)
EXPORT(cblas_drot_64, cblas_drot_64)
EXPORT(scipy_cblas_drot, scipy_cblas_drot)
EXPORT(scipy_cblas_drot64_, scipy_cblas_drot64_)
#undef EXPORT

static bool settle_csrot(const dgb_blas_route *route, int64_t n, void *x, int64_t incx, void *y,
    int64_t incy, float c, float s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rot, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csrot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_csrot(const void *n, void *x, const void *incx, void *y, const void *incy,
    const float *c, const float *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csrot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), *c, *s))
        ((__typeof__(fortran_csrot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_fortran_csrot = {"csrot", "csrot_", &rot, DAGBLAS_COMPLEX_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_csrot};
DAGBLAS_API void csrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
    const float *c, const float *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_csrot, void, \
    (const void *n, void *x, const void *incx, void *y, const void *incy, const float *c, \
     const float *s), \
    (const void *, void *, const void *, void *, const void *, const float *, const float *), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(csrot_, csrot_)
EXPORT(csrot_64_, csrot_64_)
EXPORT(scipy_csrot_, scipy_csrot_)
EXPORT(scipy_csrot_64_, scipy_csrot_64_)
#undef EXPORT

static void c_csrot(int64_t n, void *x, int64_t incx, void *y, int64_t incy, float c, float s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csrot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), c, s))
        ((__typeof__(c_csrot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_c_csrot = {"csrot", "cblas_csrot", &rot, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_csrot};
DAGBLAS_API void cblas_csrot(int n, void *x, int incx, void *y, int incy, float c, float s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_csrot, void, \
    (int64_t n, void *x, int64_t incx, void *y, int64_t incy, float c, float s), \
    (int64_t, void *, int64_t, void *, int64_t, float, float), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(cblas_csrot, cblas_csrot)
EXPORT(cblas_csrot64_, cblas_csrot64_)
EXPORT(cblas_csrot_64, cblas_csrot_64)
EXPORT(scipy_cblas_csrot, scipy_cblas_csrot)
EXPORT(scipy_cblas_csrot64_, scipy_cblas_csrot64_)
#undef EXPORT

static bool settle_zdrot(const dgb_blas_route *route, int64_t n, void *x, int64_t incx, void *y,
    int64_t incy, double c, double s)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rot, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdrot)(NULL, n, x, incx, y, incy, c, s,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zdrot(const void *n, void *x, const void *incx, void *y, const void *incy,
    const double *c, const double *s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zdrot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), *c, *s))
        ((__typeof__(fortran_zdrot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_fortran_zdrot = {"zdrot", "zdrot_", &rot,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zdrot};
DAGBLAS_API void zdrot_(const int *n, void *x, const int *incx, void *y, const int *incy,
    const double *c, const double *s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zdrot, void, \
    (const void *n, void *x, const void *incx, void *y, const void *incy, const double *c, \
     const double *s), \
    (const void *, void *, const void *, void *, const void *, const double *, const double *), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(zdrot_, zdrot_)
EXPORT(zdrot_64_, zdrot_64_)
EXPORT(scipy_zdrot_, scipy_zdrot_)
EXPORT(scipy_zdrot_64_, scipy_zdrot_64_)
#undef EXPORT

static void c_zdrot(int64_t n, void *x, int64_t incx, void *y, int64_t incy, double c, double s)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zdrot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), c, s))
        ((__typeof__(c_zdrot) *)route->function)(n, x, incx, y, incy, c, s);
}

static const dgb_blas_routine about_c_zdrot = {"zdrot", "cblas_zdrot", &rot, DAGBLAS_COMPLEX_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_zdrot};
DAGBLAS_API void cblas_zdrot(int n, void *x, int incx, void *y, int incy, double c, double s);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zdrot, void, \
    (int64_t n, void *x, int64_t incx, void *y, int64_t incy, double c, double s), \
    (int64_t, void *, int64_t, void *, int64_t, double, double), \
    (n, x, incx, y, incy, c, s), \
    0)
EXPORT(cblas_zdrot, cblas_zdrot)
EXPORT(cblas_zdrot64_, cblas_zdrot64_)
EXPORT(cblas_zdrot_64, cblas_zdrot_64)
EXPORT(scipy_cblas_zdrot, scipy_cblas_zdrot)
EXPORT(scipy_cblas_zdrot64_, scipy_cblas_zdrot64_)
#undef EXPORT

static bool settle_srotm(const dgb_blas_route *route, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy, const float *param)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotm, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_srotm)(NULL, n, x, incx, y, incy, param,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(param[0] == -2)) {
            dgb_spoil_vector(&call, x, incx);
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_srotm(const void *n, float *x, const void *incx, float *y, const void *incy,
    const float *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srotm(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), param))
        ((__typeof__(fortran_srotm) *)route->function)(n, x, incx, y, incy, param);
}

static const dgb_blas_routine about_fortran_srotm = {"srotm", "srotm_", &rotm, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_srotm};
DAGBLAS_API void srotm_(const int *n, float *x, const int *incx, float *y, const int *incy,
    const float *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_srotm, void, \
    (const void *n, float *x, const void *incx, float *y, const void *incy, const float *param), \
    (const void *, float *, const void *, float *, const void *, const float *), \
    (n, x, incx, y, incy, param), \
    0)
EXPORT(srotm_, srotm_)
EXPORT(srotm_64_, srotm_64_)
EXPORT(scipy_srotm_, scipy_srotm_)
EXPORT(scipy_srotm_64_, scipy_srotm_64_)
#undef EXPORT

static void c_srotm(int64_t n, float *x, int64_t incx, float *y, int64_t incy, const float *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_srotm(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), param))
        ((__typeof__(c_srotm) *)route->function)(n, x, incx, y, incy, param);
}

static const dgb_blas_routine about_c_srotm = {"srotm", "cblas_srotm", &rotm, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_srotm};
DAGBLAS_API void cblas_srotm(int n, float *x, int incx, float *y, int incy, const float *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_srotm, void, \
    (int64_t n, float *x, int64_t incx, float *y, int64_t incy, const float *param), \
    (int64_t, float *, int64_t, float *, int64_t, const float *), \
    (n, x, incx, y, incy, param), \
    0)
EXPORT(cblas_srotm, cblas_srotm)
EXPORT(cblas_srotm64_, cblas_srotm64_)
EXPORT(cblas_srotm_64, cblas_srotm_64)
EXPORT(scipy_cblas_srotm, scipy_cblas_srotm)
EXPORT(scipy_cblas_srotm64_, scipy_cblas_srotm64_)
#undef EXPORT

static bool settle_drotm(const dgb_blas_route *route, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy, const double *param)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &rotm, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_drotm)(NULL, n, x, incx, y, incy, param,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(param[0] == -2)) {
            dgb_spoil_vector(&call, x, incx);
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_drotm(const void *n, double *x, const void *incx, double *y, const void *incy,
    const double *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drotm(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), param))
        ((__typeof__(fortran_drotm) *)route->function)(n, x, incx, y, incy, param);
}

static const dgb_blas_routine about_fortran_drotm = {"drotm", "drotm_", &rotm, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_drotm};
DAGBLAS_API void drotm_(const int *n, double *x, const int *incx, double *y, const int *incy,
    const double *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_drotm, void, \
    (const void *n, double *x, const void *incx, double *y, const void *incy, \
     const double *param), \
    (const void *, double *, const void *, double *, const void *, const double *), \
    (n, x, incx, y, incy, param), \
    0)
EXPORT(drotm_, drotm_)
EXPORT(drotm_64_, drotm_64_)
EXPORT(scipy_drotm_, scipy_drotm_)
EXPORT(scipy_drotm_64_, scipy_drotm_64_)
#undef EXPORT

static void c_drotm(int64_t n, double *x, int64_t incx, double *y, int64_t incy,
    const double *param)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_drotm(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), param))
        ((__typeof__(c_drotm) *)route->function)(n, x, incx, y, incy, param);
}

static const dgb_blas_routine about_c_drotm = {"drotm", "cblas_drotm", &rotm, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_drotm};
DAGBLAS_API void cblas_drotm(int n, double *x, int incx, double *y, int incy, const double *param);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_drotm, void, \
    (int64_t n, double *x, int64_t incx, double *y, int64_t incy, const double *param), \
    (int64_t, double *, int64_t, double *, int64_t, const double *), \
    (n, x, incx, y, incy, param), \
    0)
EXPORT(cblas_drotm, cblas_drotm)
EXPORT(cblas_drotm64_, cblas_drotm64_)
EXPORT(cblas_drotm_64, cblas_drotm_64)
EXPORT(scipy_cblas_drotm, scipy_cblas_drotm)
EXPORT(scipy_cblas_drotm64_, scipy_cblas_drotm64_)
#undef EXPORT

static bool settle_sswap(const dgb_blas_route *route, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &swap, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sswap(const void *n, float *x, const void *incx, float *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sswap(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_sswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_sswap = {"sswap", "sswap_", &swap, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sswap};
DAGBLAS_API void sswap_(const int *n, float *x, const int *incx, float *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sswap, void, \
    (const void *n, float *x, const void *incx, float *y, const void *incy), \
    (const void *, float *, const void *, float *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(sswap_, sswap_)
EXPORT(sswap_64_, sswap_64_)
EXPORT(scipy_sswap_, scipy_sswap_)
EXPORT(scipy_sswap_64_, scipy_sswap_64_)
#undef EXPORT

static void c_sswap(int64_t n, float *x, int64_t incx, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sswap(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_sswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_sswap = {"sswap", "cblas_sswap", &swap, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sswap};
DAGBLAS_API void cblas_sswap(int n, float *x, int incx, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sswap, void, \
    (int64_t n, float *x, int64_t incx, float *y, int64_t incy), \
    (int64_t, float *, int64_t, float *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_sswap, cblas_sswap)
EXPORT(cblas_sswap64_, cblas_sswap64_)
EXPORT(cblas_sswap_64, cblas_sswap_64)
EXPORT(scipy_cblas_sswap, scipy_cblas_sswap)
EXPORT(scipy_cblas_sswap64_, scipy_cblas_sswap64_)
#undef EXPORT

static bool settle_dswap(const dgb_blas_route *route, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &swap, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dswap(const void *n, double *x, const void *incx, double *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dswap(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_dswap = {"dswap", "dswap_", &swap, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dswap};
DAGBLAS_API void dswap_(const int *n, double *x, const int *incx, double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dswap, void, \
    (const void *n, double *x, const void *incx, double *y, const void *incy), \
    (const void *, double *, const void *, double *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(dswap_, dswap_)
EXPORT(dswap_64_, dswap_64_)
EXPORT(scipy_dswap_, scipy_dswap_)
EXPORT(scipy_dswap_64_, scipy_dswap_64_)
#undef EXPORT

static void c_dswap(int64_t n, double *x, int64_t incx, double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dswap(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_dswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_dswap = {"dswap", "cblas_dswap", &swap, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dswap};
DAGBLAS_API void cblas_dswap(int n, double *x, int incx, double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dswap, void, \
    (int64_t n, double *x, int64_t incx, double *y, int64_t incy), \
    (int64_t, double *, int64_t, double *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_dswap, cblas_dswap)
EXPORT(cblas_dswap64_, cblas_dswap64_)
EXPORT(cblas_dswap_64, cblas_dswap_64)
EXPORT(scipy_cblas_dswap, scipy_cblas_dswap)
EXPORT(scipy_cblas_dswap64_, scipy_cblas_dswap64_)
#undef EXPORT

static bool settle_cswap(const dgb_blas_route *route, int64_t n, void *x, int64_t incx, void *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &swap, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cswap(const void *n, void *x, const void *incx, void *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cswap(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_cswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_cswap = {"cswap", "cswap_", &swap,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cswap};
DAGBLAS_API void cswap_(const int *n, void *x, const int *incx, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cswap, void, \
    (const void *n, void *x, const void *incx, void *y, const void *incy), \
    (const void *, void *, const void *, void *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cswap_, cswap_)
EXPORT(cswap_64_, cswap_64_)
EXPORT(scipy_cswap_, scipy_cswap_)
EXPORT(scipy_cswap_64_, scipy_cswap_64_)
#undef EXPORT

static void c_cswap(int64_t n, void *x, int64_t incx, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cswap(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_cswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_cswap = {"cswap", "cblas_cswap", &swap, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cswap};
DAGBLAS_API void cblas_cswap(int n, void *x, int incx, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cswap, void, \
    (int64_t n, void *x, int64_t incx, void *y, int64_t incy), \
    (int64_t, void *, int64_t, void *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_cswap, cblas_cswap)
EXPORT(cblas_cswap64_, cblas_cswap64_)
EXPORT(cblas_cswap_64, cblas_cswap_64)
EXPORT(scipy_cblas_cswap, scipy_cblas_cswap)
EXPORT(scipy_cblas_cswap64_, scipy_cblas_cswap64_)
#undef EXPORT

static bool settle_zswap(const dgb_blas_route *route, int64_t n, void *x, int64_t incx, void *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &swap, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zswap)(NULL, n, x, incx, y, incy, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zswap(const void *n, void *x, const void *incx, void *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zswap(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_zswap = {"zswap", "zswap_", &swap,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zswap};
DAGBLAS_API void zswap_(const int *n, void *x, const int *incx, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zswap, void, \
    (const void *n, void *x, const void *incx, void *y, const void *incy), \
    (const void *, void *, const void *, void *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(zswap_, zswap_)
EXPORT(zswap_64_, zswap_64_)
EXPORT(scipy_zswap_, scipy_zswap_)
EXPORT(scipy_zswap_64_, scipy_zswap_64_)
#undef EXPORT

static void c_zswap(int64_t n, void *x, int64_t incx, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zswap(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zswap) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_zswap = {"zswap", "cblas_zswap", &swap,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zswap};
DAGBLAS_API void cblas_zswap(int n, void *x, int incx, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zswap, void, \
    (int64_t n, void *x, int64_t incx, void *y, int64_t incy), \
    (int64_t, void *, int64_t, void *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_zswap, cblas_zswap)
EXPORT(cblas_zswap64_, cblas_zswap64_)
EXPORT(cblas_zswap_64, cblas_zswap_64)
EXPORT(scipy_cblas_zswap, scipy_cblas_zswap)
EXPORT(scipy_cblas_zswap64_, scipy_cblas_zswap64_)
#undef EXPORT

static bool settle_sscal(const dgb_blas_route *route, int64_t n, float alpha, float *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &scal, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sscal(const void *n, const float *alpha, float *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sscal(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_sscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_fortran_sscal = {"sscal", "sscal_", &scal, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sscal};
DAGBLAS_API void sscal_(const int *n, const float *alpha, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sscal, void, \
    (const void *n, const float *alpha, float *x, const void *incx), \
    (const void *, const float *, float *, const void *), \
    (n, alpha, x, incx), \
    0)
EXPORT(sscal_, sscal_)
EXPORT(sscal_64_, sscal_64_)
EXPORT(scipy_sscal_, scipy_sscal_)
EXPORT(scipy_sscal_64_, scipy_sscal_64_)
#undef EXPORT

static void c_sscal(int64_t n, float alpha, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sscal(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx)))
        ((__typeof__(c_sscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_c_sscal = {"sscal", "cblas_sscal", &scal, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sscal};
DAGBLAS_API void cblas_sscal(int n, float alpha, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sscal, void, \
    (int64_t n, float alpha, float *x, int64_t incx), \
    (int64_t, float, float *, int64_t), \
    (n, alpha, x, incx), \
    0)
EXPORT(cblas_sscal, cblas_sscal)
EXPORT(cblas_sscal64_, cblas_sscal64_)
EXPORT(cblas_sscal_64, cblas_sscal_64)
EXPORT(scipy_cblas_sscal, scipy_cblas_sscal)
EXPORT(scipy_cblas_sscal64_, scipy_cblas_sscal64_)
#undef EXPORT

static bool settle_dscal(const dgb_blas_route *route, int64_t n, double alpha, double *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &scal, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dscal(const void *n, const double *alpha, double *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dscal(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_fortran_dscal = {"dscal", "dscal_", &scal, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dscal};
DAGBLAS_API void dscal_(const int *n, const double *alpha, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dscal, void, \
    (const void *n, const double *alpha, double *x, const void *incx), \
    (const void *, const double *, double *, const void *), \
    (n, alpha, x, incx), \
    0)
EXPORT(dscal_, dscal_)
EXPORT(dscal_64_, dscal_64_)
EXPORT(scipy_dscal_, scipy_dscal_)
EXPORT(scipy_dscal_64_, scipy_dscal_64_)
#undef EXPORT

static void c_dscal(int64_t n, double alpha, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dscal(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx)))
        ((__typeof__(c_dscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_c_dscal = {"dscal", "cblas_dscal", &scal, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dscal};
DAGBLAS_API void cblas_dscal(int n, double alpha, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dscal, void, \
    (int64_t n, double alpha, double *x, int64_t incx), \
    (int64_t, double, double *, int64_t), \
    (n, alpha, x, incx), \
    0)
EXPORT(cblas_dscal, cblas_dscal)
EXPORT(cblas_dscal64_, cblas_dscal64_)
EXPORT(cblas_dscal_64, cblas_dscal_64)
EXPORT(scipy_cblas_dscal, scipy_cblas_dscal)
EXPORT(scipy_cblas_dscal64_, scipy_cblas_dscal64_)
#undef EXPORT

static bool settle_cscal(const dgb_blas_route *route, int64_t n, const void *alpha, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &scal, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 1))) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cscal(const void *n, const void *alpha, void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cscal(route, dgb_integer_at(route, n), alpha, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_cscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_fortran_cscal = {"cscal", "cscal_", &scal,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cscal};
DAGBLAS_API void cscal_(const int *n, const void *alpha, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cscal, void, \
    (const void *n, const void *alpha, void *x, const void *incx), \
    (const void *, const void *, void *, const void *), \
    (n, alpha, x, incx), \
    0)
EXPORT(cscal_, cscal_)
EXPORT(cscal_64_, cscal_64_)
EXPORT(scipy_cscal_, scipy_cscal_)
EXPORT(scipy_cscal_64_, scipy_cscal_64_)
#undef EXPORT

static void c_cscal(int64_t n, const void *alpha, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cscal(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx)))
        ((__typeof__(c_cscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_c_cscal = {"cscal", "cblas_cscal", &scal, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cscal};
DAGBLAS_API void cblas_cscal(int n, const void *alpha, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cscal, void, \
    (int64_t n, const void *alpha, void *x, int64_t incx), \
    (int64_t, const void *, void *, int64_t), \
    (n, alpha, x, incx), \
    0)
EXPORT(cblas_cscal, cblas_cscal)
EXPORT(cblas_cscal64_, cblas_cscal64_)
EXPORT(cblas_cscal_64, cblas_cscal_64)
EXPORT(scipy_cblas_cscal, scipy_cblas_cscal)
EXPORT(scipy_cblas_cscal64_, scipy_cblas_cscal64_)
#undef EXPORT

static bool settle_zscal(const dgb_blas_route *route, int64_t n, const void *alpha, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &scal, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 1))) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zscal(const void *n, const void *alpha, void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zscal(route, dgb_integer_at(route, n), alpha, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_zscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_fortran_zscal = {"zscal", "zscal_", &scal,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zscal};
DAGBLAS_API void zscal_(const int *n, const void *alpha, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zscal, void, \
    (const void *n, const void *alpha, void *x, const void *incx), \
    (const void *, const void *, void *, const void *), \
    (n, alpha, x, incx), \
    0)
EXPORT(zscal_, zscal_)
EXPORT(zscal_64_, zscal_64_)
EXPORT(scipy_zscal_, scipy_zscal_)
EXPORT(scipy_zscal_64_, scipy_zscal_64_)
#undef EXPORT

static void c_zscal(int64_t n, const void *alpha, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zscal(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx)))
        ((__typeof__(c_zscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_c_zscal = {"zscal", "cblas_zscal", &scal,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zscal};
DAGBLAS_API void cblas_zscal(int n, const void *alpha, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zscal, void, \
    (int64_t n, const void *alpha, void *x, int64_t incx), \
    (int64_t, const void *, void *, int64_t), \
    (n, alpha, x, incx), \
    0)
EXPORT(cblas_zscal, cblas_zscal)
EXPORT(cblas_zscal64_, cblas_zscal64_)
EXPORT(cblas_zscal_64, cblas_zscal_64)
EXPORT(scipy_cblas_zscal, scipy_cblas_zscal)
EXPORT(scipy_cblas_zscal64_, scipy_cblas_zscal64_)
#undef EXPORT

static bool settle_csscal(const dgb_blas_route *route, int64_t n, float alpha, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &scal, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_csscal(const void *n, const float *alpha, void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csscal(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_csscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_fortran_csscal = {"csscal", "csscal_", &scal,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_csscal};
DAGBLAS_API void csscal_(const int *n, const float *alpha, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_csscal, void, \
    (const void *n, const float *alpha, void *x, const void *incx), \
    (const void *, const float *, void *, const void *), \
    (n, alpha, x, incx), \
    0)
EXPORT(csscal_, csscal_)
EXPORT(csscal_64_, csscal_64_)
EXPORT(scipy_csscal_, scipy_csscal_)
EXPORT(scipy_csscal_64_, scipy_csscal_64_)
#undef EXPORT

static void c_csscal(int64_t n, float alpha, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csscal(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx)))
        ((__typeof__(c_csscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_c_csscal = {"csscal", "cblas_csscal", &scal,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_csscal};
DAGBLAS_API void cblas_csscal(int n, float alpha, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_csscal, void, \
    (int64_t n, float alpha, void *x, int64_t incx), \
    (int64_t, float, void *, int64_t), \
    (n, alpha, x, incx), \
    0)
EXPORT(cblas_csscal, cblas_csscal)
EXPORT(cblas_csscal64_, cblas_csscal64_)
EXPORT(cblas_csscal_64, cblas_csscal_64)
EXPORT(scipy_cblas_csscal, scipy_cblas_csscal)
EXPORT(scipy_cblas_csscal64_, scipy_cblas_csscal64_)
#undef EXPORT

static bool settle_zdscal(const dgb_blas_route *route, int64_t n, double alpha, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &scal, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdscal)(NULL, n, alpha, x, incx, &call.request),
            false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 1)) {
            dgb_spoil_vector(&call, x, incx);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zdscal(const void *n, const double *alpha, void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zdscal(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_zdscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_fortran_zdscal = {"zdscal", "zdscal_", &scal,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zdscal};
DAGBLAS_API void zdscal_(const int *n, const double *alpha, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zdscal, void, \
    (const void *n, const double *alpha, void *x, const void *incx), \
    (const void *, const double *, void *, const void *), \
    (n, alpha, x, incx), \
    0)
EXPORT(zdscal_, zdscal_)
EXPORT(zdscal_64_, zdscal_64_)
EXPORT(scipy_zdscal_, scipy_zdscal_)
EXPORT(scipy_zdscal_64_, scipy_zdscal_64_)
#undef EXPORT

static void c_zdscal(int64_t n, double alpha, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zdscal(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx)))
        ((__typeof__(c_zdscal) *)route->function)(n, alpha, x, incx);
}

static const dgb_blas_routine about_c_zdscal = {"zdscal", "cblas_zdscal", &scal,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zdscal};
DAGBLAS_API void cblas_zdscal(int n, double alpha, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zdscal, void, \
    (int64_t n, double alpha, void *x, int64_t incx), \
    (int64_t, double, void *, int64_t), \
    (n, alpha, x, incx), \
    0)
EXPORT(cblas_zdscal, cblas_zdscal)
EXPORT(cblas_zdscal64_, cblas_zdscal64_)
EXPORT(cblas_zdscal_64, cblas_zdscal_64)
EXPORT(scipy_cblas_zdscal, scipy_cblas_zdscal)
EXPORT(scipy_cblas_zdscal64_, scipy_cblas_zdscal64_)
#undef EXPORT

static bool settle_scopy(const dgb_blas_route *route, int64_t n, const float *x, int64_t incx,
    float *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &copy, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    dgb_blas_share_copy(&call, x, y);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_scopy(const void *n, const float *x, const void *incx, float *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_scopy(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_scopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_scopy = {"scopy", "scopy_", &copy, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_scopy};
DAGBLAS_API void scopy_(const int *n, const float *x, const int *incx, float *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_scopy, void, \
    (const void *n, const float *x, const void *incx, float *y, const void *incy), \
    (const void *, const float *, const void *, float *, const void *), \
    (n, x, incx, y, incy), \
    dgb_low_at(n) * (dgb_low_at(incx) + dgb_low_at(incy)))
EXPORT(scopy_, scopy_)
EXPORT(scopy_64_, scopy_64_)
EXPORT(scipy_scopy_, scipy_scopy_)
EXPORT(scipy_scopy_64_, scipy_scopy_64_)
#undef EXPORT

static void c_scopy(int64_t n, const float *x, int64_t incx, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_scopy(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_scopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_scopy = {"scopy", "cblas_scopy", &copy, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_scopy};
DAGBLAS_API void cblas_scopy(int n, const float *x, int incx, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_scopy, void, \
    (int64_t n, const float *x, int64_t incx, float *y, int64_t incy), \
    (int64_t, const float *, int64_t, float *, int64_t), \
    (n, x, incx, y, incy), \
    dgb_low(n) * (dgb_low(incx) + dgb_low(incy)))
EXPORT(cblas_scopy, cblas_scopy)
EXPORT(cblas_scopy64_, cblas_scopy64_)
EXPORT(cblas_scopy_64, cblas_scopy_64)
EXPORT(scipy_cblas_scopy, scipy_cblas_scopy)
EXPORT(scipy_cblas_scopy64_, scipy_cblas_scopy64_)
#undef EXPORT

static bool settle_dcopy(const dgb_blas_route *route, int64_t n, const double *x, int64_t incx,
    double *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &copy, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dcopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    dgb_blas_share_copy(&call, x, y);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dcopy(const void *n, const double *x, const void *incx, double *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dcopy(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dcopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_dcopy = {"dcopy", "dcopy_", &copy, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dcopy};
DAGBLAS_API void dcopy_(const int *n, const double *x, const int *incx, double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dcopy, void, \
    (const void *n, const double *x, const void *incx, double *y, const void *incy), \
    (const void *, const double *, const void *, double *, const void *), \
    (n, x, incx, y, incy), \
    dgb_low_at(n) * (dgb_low_at(incx) + dgb_low_at(incy)))
EXPORT(dcopy_, dcopy_)
EXPORT(dcopy_64_, dcopy_64_)
EXPORT(scipy_dcopy_, scipy_dcopy_)
EXPORT(scipy_dcopy_64_, scipy_dcopy_64_)
#undef EXPORT

static void c_dcopy(int64_t n, const double *x, int64_t incx, double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dcopy(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_dcopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_dcopy = {"dcopy", "cblas_dcopy", &copy, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dcopy};
DAGBLAS_API void cblas_dcopy(int n, const double *x, int incx, double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dcopy, void, \
    (int64_t n, const double *x, int64_t incx, double *y, int64_t incy), \
    (int64_t, const double *, int64_t, double *, int64_t), \
    (n, x, incx, y, incy), \
    dgb_low(n) * (dgb_low(incx) + dgb_low(incy)))
EXPORT(cblas_dcopy, cblas_dcopy)
EXPORT(cblas_dcopy64_, cblas_dcopy64_)
EXPORT(cblas_dcopy_64, cblas_dcopy_64)
EXPORT(scipy_cblas_dcopy, scipy_cblas_dcopy)
EXPORT(scipy_cblas_dcopy64_, scipy_cblas_dcopy64_)
#undef EXPORT

static bool settle_ccopy(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &copy, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ccopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    dgb_blas_share_copy(&call, x, y);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ccopy(const void *n, const void *x, const void *incx, void *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ccopy(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_ccopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_ccopy = {"ccopy", "ccopy_", &copy,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ccopy};
DAGBLAS_API void ccopy_(const int *n, const void *x, const int *incx, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ccopy, void, \
    (const void *n, const void *x, const void *incx, void *y, const void *incy), \
    (const void *, const void *, const void *, void *, const void *), \
    (n, x, incx, y, incy), \
    dgb_low_at(n) * (dgb_low_at(incx) + dgb_low_at(incy)))
EXPORT(ccopy_, ccopy_)
EXPORT(ccopy_64_, ccopy_64_)
EXPORT(scipy_ccopy_, scipy_ccopy_)
EXPORT(scipy_ccopy_64_, scipy_ccopy_64_)
#undef EXPORT

static void c_ccopy(int64_t n, const void *x, int64_t incx, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ccopy(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_ccopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_ccopy = {"ccopy", "cblas_ccopy", &copy, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ccopy};
DAGBLAS_API void cblas_ccopy(int n, const void *x, int incx, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ccopy, void, \
    (int64_t n, const void *x, int64_t incx, void *y, int64_t incy), \
    (int64_t, const void *, int64_t, void *, int64_t), \
    (n, x, incx, y, incy), \
    dgb_low(n) * (dgb_low(incx) + dgb_low(incy)))
EXPORT(cblas_ccopy, cblas_ccopy)
EXPORT(cblas_ccopy64_, cblas_ccopy64_)
EXPORT(cblas_ccopy_64, cblas_ccopy_64)
EXPORT(scipy_cblas_ccopy, scipy_cblas_ccopy)
EXPORT(scipy_cblas_ccopy64_, scipy_cblas_ccopy64_)
#undef EXPORT

static bool settle_zcopy(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &copy, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zcopy)(NULL, n, x, incx, y, incy, &call.request),
            true);
    dgb_blas_share_copy(&call, x, y);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, y, incy);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zcopy(const void *n, const void *x, const void *incx, void *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zcopy(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zcopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_zcopy = {"zcopy", "zcopy_", &copy,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zcopy};
DAGBLAS_API void zcopy_(const int *n, const void *x, const int *incx, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zcopy, void, \
    (const void *n, const void *x, const void *incx, void *y, const void *incy), \
    (const void *, const void *, const void *, void *, const void *), \
    (n, x, incx, y, incy), \
    dgb_low_at(n) * (dgb_low_at(incx) + dgb_low_at(incy)))
EXPORT(zcopy_, zcopy_)
EXPORT(zcopy_64_, zcopy_64_)
EXPORT(scipy_zcopy_, scipy_zcopy_)
EXPORT(scipy_zcopy_64_, scipy_zcopy_64_)
#undef EXPORT

static void c_zcopy(int64_t n, const void *x, int64_t incx, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zcopy(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zcopy) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_zcopy = {"zcopy", "cblas_zcopy", &copy,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zcopy};
DAGBLAS_API void cblas_zcopy(int n, const void *x, int incx, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zcopy, void, \
    (int64_t n, const void *x, int64_t incx, void *y, int64_t incy), \
    (int64_t, const void *, int64_t, void *, int64_t), \
    (n, x, incx, y, incy), \
    dgb_low(n) * (dgb_low(incx) + dgb_low(incy)))
EXPORT(cblas_zcopy, cblas_zcopy)
EXPORT(cblas_zcopy64_, cblas_zcopy64_)
EXPORT(cblas_zcopy_64, cblas_zcopy_64)
EXPORT(scipy_cblas_zcopy, scipy_cblas_zcopy)
EXPORT(scipy_cblas_zcopy64_, scipy_cblas_zcopy64_)
#undef EXPORT

static bool settle_saxpy(const dgb_blas_route *route, int64_t n, float alpha, const float *x,
    int64_t incx, float *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &axpy, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_saxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_saxpy(const void *n, const float *alpha, const float *x, const void *incx,
    float *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_saxpy(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_saxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_saxpy = {"saxpy", "saxpy_", &axpy, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_saxpy};
DAGBLAS_API void saxpy_(const int *n, const float *alpha, const float *x, const int *incx, float *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_saxpy, void, \
    (const void *n, const float *alpha, const float *x, const void *incx, float *y, \
     const void *incy), \
    (const void *, const float *, const float *, const void *, float *, const void *), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(saxpy_, saxpy_)
EXPORT(saxpy_64_, saxpy_64_)
EXPORT(scipy_saxpy_, scipy_saxpy_)
EXPORT(scipy_saxpy_64_, scipy_saxpy_64_)
#undef EXPORT

static void c_saxpy(int64_t n, float alpha, const float *x, int64_t incx, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_saxpy(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_saxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_c_saxpy = {"saxpy", "cblas_saxpy", &axpy, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_saxpy};
DAGBLAS_API void cblas_saxpy(int n, float alpha, const float *x, int incx, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_saxpy, void, \
    (int64_t n, float alpha, const float *x, int64_t incx, float *y, int64_t incy), \
    (int64_t, float, const float *, int64_t, float *, int64_t), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(cblas_saxpy, cblas_saxpy)
EXPORT(cblas_saxpy64_, cblas_saxpy64_)
EXPORT(cblas_saxpy_64, cblas_saxpy_64)
EXPORT(scipy_cblas_saxpy, scipy_cblas_saxpy)
EXPORT(scipy_cblas_saxpy64_, scipy_cblas_saxpy64_)
#undef EXPORT

static bool settle_daxpy(const dgb_blas_route *route, int64_t n, double alpha, const double *x,
    int64_t incx, double *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &axpy, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_daxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_daxpy(const void *n, const double *alpha, const double *x, const void *incx,
    double *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_daxpy(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_daxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_daxpy = {"daxpy", "daxpy_", &axpy, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_daxpy};
DAGBLAS_API void daxpy_(const int *n, const double *alpha, const double *x, const int *incx,
    double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_daxpy, void, \
    (const void *n, const double *alpha, const double *x, const void *incx, double *y, \
     const void *incy), \
    (const void *, const double *, const double *, const void *, double *, const void *), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(daxpy_, daxpy_)
EXPORT(daxpy_64_, daxpy_64_)
EXPORT(scipy_daxpy_, scipy_daxpy_)
EXPORT(scipy_daxpy_64_, scipy_daxpy_64_)
#undef EXPORT

static void c_daxpy(int64_t n, double alpha, const double *x, int64_t incx, double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_daxpy(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_daxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_c_daxpy = {"daxpy", "cblas_daxpy", &axpy, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_daxpy};
DAGBLAS_API void cblas_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_daxpy, void, \
    (int64_t n, double alpha, const double *x, int64_t incx, double *y, int64_t incy), \
    (int64_t, double, const double *, int64_t, double *, int64_t), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(cblas_daxpy, cblas_daxpy)
EXPORT(cblas_daxpy64_, cblas_daxpy64_)
EXPORT(cblas_daxpy_64, cblas_daxpy_64)
EXPORT(scipy_cblas_daxpy, scipy_cblas_daxpy)
EXPORT(scipy_cblas_daxpy64_, scipy_cblas_daxpy64_)
#undef EXPORT

static bool settle_caxpy(const dgb_blas_route *route, int64_t n, const void *alpha, const void *x,
    int64_t incx, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &axpy, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_caxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_caxpy(const void *n, const void *alpha, const void *x, const void *incx,
    void *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_caxpy(route, dgb_integer_at(route, n), alpha, x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_caxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_caxpy = {"caxpy", "caxpy_", &axpy,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_caxpy};
DAGBLAS_API void caxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_caxpy, void, \
    (const void *n, const void *alpha, const void *x, const void *incx, void *y, \
     const void *incy), \
    (const void *, const void *, const void *, const void *, void *, const void *), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(caxpy_, caxpy_)
EXPORT(caxpy_64_, caxpy_64_)
EXPORT(scipy_caxpy_, scipy_caxpy_)
EXPORT(scipy_caxpy_64_, scipy_caxpy_64_)
#undef EXPORT

static void c_caxpy(int64_t n, const void *alpha, const void *x, int64_t incx, void *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_caxpy(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_caxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_c_caxpy = {"caxpy", "cblas_caxpy", &axpy, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_caxpy};
DAGBLAS_API void cblas_caxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_caxpy, void, \
    (int64_t n, const void *alpha, const void *x, int64_t incx, void *y, int64_t incy), \
    (int64_t, const void *, const void *, int64_t, void *, int64_t), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(cblas_caxpy, cblas_caxpy)
EXPORT(cblas_caxpy64_, cblas_caxpy64_)
EXPORT(cblas_caxpy_64, cblas_caxpy_64)
EXPORT(scipy_cblas_caxpy, scipy_cblas_caxpy)
EXPORT(scipy_cblas_caxpy64_, scipy_cblas_caxpy64_)
#undef EXPORT

static bool settle_zaxpy(const dgb_blas_route *route, int64_t n, const void *alpha, const void *x,
    int64_t incx, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &axpy, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zaxpy)(NULL, n, alpha, x, incx, y, incy,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zaxpy(const void *n, const void *alpha, const void *x, const void *incx,
    void *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zaxpy(route, dgb_integer_at(route, n), alpha, x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zaxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_zaxpy = {"zaxpy", "zaxpy_", &axpy,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zaxpy};
DAGBLAS_API void zaxpy_(const int *n, const void *alpha, const void *x, const int *incx, void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zaxpy, void, \
    (const void *n, const void *alpha, const void *x, const void *incx, void *y, \
     const void *incy), \
    (const void *, const void *, const void *, const void *, void *, const void *), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(zaxpy_, zaxpy_)
EXPORT(zaxpy_64_, zaxpy_64_)
EXPORT(scipy_zaxpy_, scipy_zaxpy_)
EXPORT(scipy_zaxpy_64_, scipy_zaxpy_64_)
#undef EXPORT

static void c_zaxpy(int64_t n, const void *alpha, const void *x, int64_t incx, void *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zaxpy(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zaxpy) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_c_zaxpy = {"zaxpy", "cblas_zaxpy", &axpy,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zaxpy};
DAGBLAS_API void cblas_zaxpy(int n, const void *alpha, const void *x, int incx, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zaxpy, void, \
    (int64_t n, const void *alpha, const void *x, int64_t incx, void *y, int64_t incy), \
    (int64_t, const void *, const void *, int64_t, void *, int64_t), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(cblas_zaxpy, cblas_zaxpy)
EXPORT(cblas_zaxpy64_, cblas_zaxpy64_)
EXPORT(cblas_zaxpy_64, cblas_zaxpy_64)
EXPORT(scipy_cblas_zaxpy, scipy_cblas_zaxpy)
EXPORT(scipy_cblas_zaxpy64_, scipy_cblas_zaxpy64_)
#undef EXPORT

static bool settle_sdot(const dgb_blas_route *route, int64_t n, const float *x, int64_t incx,
    const float *y, int64_t incy, float *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dot, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sdot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float fortran_sdot(const void *n, const float *x, const void *incx, const float *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_sdot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    if (route->returns_otherwise) {
        typedef double wide(const void *, const float *, const void *, const float *, const void *);
        return (float)((wide *)route->function)(n, x, incx, y, incy);
    }
    return ((__typeof__(fortran_sdot) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_sdot = {"sdot", "sdot_", &dot, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sdot, .is_function = true,
    .result = DAGBLAS_FLOAT};
DAGBLAS_API float sdot_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sdot, double, \
    (const void *n, const float *x, const void *incx, const float *y, const void *incy), \
    (const void *, const float *, const void *, const float *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(sdot_, sdot_)
EXPORT(sdot_64_, sdot_64_)
EXPORT(scipy_sdot_, scipy_sdot_)
EXPORT(scipy_sdot_64_, scipy_sdot_64_)
#undef EXPORT

static float c_sdot(int64_t n, const float *x, int64_t incx, const float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_sdot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), &result))
        return result;
    return ((__typeof__(c_sdot) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_sdot = {"sdot", "cblas_sdot", &dot, DAGBLAS_FLOAT, DGB_CBLAS,
    .server = (dgb_function *)c_sdot};
DAGBLAS_API float cblas_sdot(int n, const float *x, int incx, const float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sdot, float, \
    (int64_t n, const float *x, int64_t incx, const float *y, int64_t incy), \
    (int64_t, const float *, int64_t, const float *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_sdot, cblas_sdot)
EXPORT(cblas_sdot64_, cblas_sdot64_)
EXPORT(cblas_sdot_64, cblas_sdot_64)
EXPORT(scipy_cblas_sdot, scipy_cblas_sdot)
EXPORT(scipy_cblas_sdot64_, scipy_cblas_sdot64_)
#undef EXPORT

static void subroutine_sdot(const void *n, const float *x, const void *incx, const float *y,
    const void *incy, float *result)
{
    *result = fortran_sdot(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_sdot = {"sdot", "sdot_", &dot, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_sdot, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API void sdotsub_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy, float *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_sdot, void, \
    (const void *n, const float *x, const void *incx, const float *y, const void *incy, \
     float *result), \
    (const void *, const float *, const void *, const float *, const void *, float *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(sdotsub_, sdot_)
#undef EXPORT

static bool settle_ddot(const dgb_blas_route *route, int64_t n, const double *x, int64_t incx,
    const double *y, int64_t incy, double *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dot, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ddot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double fortran_ddot(const void *n, const double *x, const void *incx, const double *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_ddot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    return ((__typeof__(fortran_ddot) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_ddot = {"ddot", "ddot_", &dot, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ddot, .is_function = true,
    .result = DAGBLAS_DOUBLE};
DAGBLAS_API double ddot_(const int *n, const double *x, const int *incx, const double *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ddot, double, \
    (const void *n, const double *x, const void *incx, const double *y, const void *incy), \
    (const void *, const double *, const void *, const double *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(ddot_, ddot_)
EXPORT(ddot_64_, ddot_64_)
EXPORT(scipy_ddot_, scipy_ddot_)
EXPORT(scipy_ddot_64_, scipy_ddot_64_)
#undef EXPORT

static double c_ddot(int64_t n, const double *x, int64_t incx, const double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_ddot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), &result))
        return result;
    return ((__typeof__(c_ddot) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_ddot = {"ddot", "cblas_ddot", &dot, DAGBLAS_DOUBLE, DGB_CBLAS,
    .server = (dgb_function *)c_ddot};
DAGBLAS_API double cblas_ddot(int n, const double *x, int incx, const double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ddot, double, \
    (int64_t n, const double *x, int64_t incx, const double *y, int64_t incy), \
    (int64_t, const double *, int64_t, const double *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_ddot, cblas_ddot)
EXPORT(cblas_ddot64_, cblas_ddot64_)
EXPORT(cblas_ddot_64, cblas_ddot_64)
EXPORT(scipy_cblas_ddot, scipy_cblas_ddot)
EXPORT(scipy_cblas_ddot64_, scipy_cblas_ddot64_)
#undef EXPORT

static void subroutine_ddot(const void *n, const double *x, const void *incx, const double *y,
    const void *incy, double *result)
{
    *result = fortran_ddot(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_ddot = {"ddot", "ddot_", &dot, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_ddot, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API void ddotsub_(const int *n, const double *x, const int *incx, const double *y,
    const int *incy, double *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_ddot, void, \
    (const void *n, const double *x, const void *incx, const double *y, const void *incy, \
     double *result), \
    (const void *, const double *, const void *, const double *, const void *, double *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(ddotsub_, ddot_)
#undef EXPORT

static bool settle_cdotu(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    const void *y, int64_t incy, void *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dotu, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cdotu)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float _Complex fortran_cdotu(const void *n, const void *x, const void *incx, const void *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float _Complex result = 0;
    if (settle_cdotu(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    if (route->returns_otherwise) {
        typedef void by_address(void *, const void *, const void *, const void *, const void *,
            const void *);
        ((by_address *)route->function)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(fortran_cdotu) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_cdotu = {"cdotu", "cdotu_", &dotu,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cdotu,
    .is_function = true, .result = DAGBLAS_COMPLEX_FLOAT};
DAGBLAS_API float _Complex cdotu_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cdotu, double _Complex, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     const void *one_more), \
    (const void *, const void *, const void *, const void *, const void *, const void *), \
    (n, x, incx, y, incy, one_more), \
    0)
EXPORT(cdotu_, cdotu_)
EXPORT(cdotu_64_, cdotu_64_)
EXPORT(scipy_cdotu_, scipy_cdotu_)
EXPORT(scipy_cdotu_64_, scipy_cdotu_64_)
#undef EXPORT

static void c_cdotu(int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
    void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cdotu(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), result))
        ((__typeof__(c_cdotu) *)route->function)(n, x, incx, y, incy, result);
}

static const dgb_blas_routine about_c_cdotu = {"cdotu", "cblas_cdotu_sub", &dotu,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_cdotu};
DAGBLAS_API void cblas_cdotu_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cdotu, void, \
    (int64_t n, const void *x, int64_t incx, const void *y, int64_t incy, void *result), \
    (int64_t, const void *, int64_t, const void *, int64_t, void *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(cblas_cdotu_sub, cblas_cdotu_sub)
EXPORT(cblas_cdotu_sub64_, cblas_cdotu_sub64_)
EXPORT(cblas_cdotu_sub_64, cblas_cdotu_sub_64)
EXPORT(scipy_cblas_cdotu_sub, scipy_cblas_cdotu_sub)
EXPORT(scipy_cblas_cdotu_sub64_, scipy_cblas_cdotu_sub64_)
#undef EXPORT

static void subroutine_cdotu(const void *n, const void *x, const void *incx, const void *y,
    const void *incy, float _Complex *result)
{
    *result = fortran_cdotu(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_cdotu = {"cdotu", "cdotu_", &dotu,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)subroutine_cdotu,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_COMPLEX_FLOAT};
DAGBLAS_API void cdotusub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, float _Complex *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_cdotu, void, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     float _Complex *result), \
    (const void *, const void *, const void *, const void *, const void *, float _Complex *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(cdotusub_, cdotu_)
#undef EXPORT

static bool settle_zdotu(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    const void *y, int64_t incy, void *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dotu, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdotu)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double _Complex fortran_zdotu(const void *n, const void *x, const void *incx, const void *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double _Complex result = 0;
    if (settle_zdotu(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    if (route->returns_otherwise) {
        typedef void by_address(void *, const void *, const void *, const void *, const void *,
            const void *);
        ((by_address *)route->function)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(fortran_zdotu) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_zdotu = {"zdotu", "zdotu_", &dotu,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zdotu,
    .is_function = true, .result = DAGBLAS_COMPLEX_DOUBLE};
DAGBLAS_API double _Complex zdotu_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zdotu, double _Complex, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     const void *one_more), \
    (const void *, const void *, const void *, const void *, const void *, const void *), \
    (n, x, incx, y, incy, one_more), \
    0)
EXPORT(zdotu_, zdotu_)
EXPORT(zdotu_64_, zdotu_64_)
EXPORT(scipy_zdotu_, scipy_zdotu_)
EXPORT(scipy_zdotu_64_, scipy_zdotu_64_)
#undef EXPORT

static void c_zdotu(int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
    void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zdotu(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), result))
        ((__typeof__(c_zdotu) *)route->function)(n, x, incx, y, incy, result);
}

static const dgb_blas_routine about_c_zdotu = {"zdotu", "cblas_zdotu_sub", &dotu,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zdotu};
DAGBLAS_API void cblas_zdotu_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zdotu, void, \
    (int64_t n, const void *x, int64_t incx, const void *y, int64_t incy, void *result), \
    (int64_t, const void *, int64_t, const void *, int64_t, void *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(cblas_zdotu_sub, cblas_zdotu_sub)
EXPORT(cblas_zdotu_sub64_, cblas_zdotu_sub64_)
EXPORT(cblas_zdotu_sub_64, cblas_zdotu_sub_64)
EXPORT(scipy_cblas_zdotu_sub, scipy_cblas_zdotu_sub)
EXPORT(scipy_cblas_zdotu_sub64_, scipy_cblas_zdotu_sub64_)
#undef EXPORT

static void subroutine_zdotu(const void *n, const void *x, const void *incx, const void *y,
    const void *incy, double _Complex *result)
{
    *result = fortran_zdotu(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_zdotu = {"zdotu", "zdotu_", &dotu,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)subroutine_zdotu,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_COMPLEX_DOUBLE};
DAGBLAS_API void zdotusub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, double _Complex *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_zdotu, void, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     double _Complex *result), \
    (const void *, const void *, const void *, const void *, const void *, double _Complex *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(zdotusub_, zdotu_)
#undef EXPORT

static bool settle_cdotc(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    const void *y, int64_t incy, void *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dotc, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cdotc)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_COMPLEX_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float _Complex fortran_cdotc(const void *n, const void *x, const void *incx, const void *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float _Complex result = 0;
    if (settle_cdotc(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    if (route->returns_otherwise) {
        typedef void by_address(void *, const void *, const void *, const void *, const void *,
            const void *);
        ((by_address *)route->function)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(fortran_cdotc) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_cdotc = {"cdotc", "cdotc_", &dotc,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cdotc,
    .is_function = true, .result = DAGBLAS_COMPLEX_FLOAT};
DAGBLAS_API float _Complex cdotc_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cdotc, double _Complex, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     const void *one_more), \
    (const void *, const void *, const void *, const void *, const void *, const void *), \
    (n, x, incx, y, incy, one_more), \
    0)
EXPORT(cdotc_, cdotc_)
EXPORT(cdotc_64_, cdotc_64_)
EXPORT(scipy_cdotc_, scipy_cdotc_)
EXPORT(scipy_cdotc_64_, scipy_cdotc_64_)
#undef EXPORT

static void c_cdotc(int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
    void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cdotc(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), result))
        ((__typeof__(c_cdotc) *)route->function)(n, x, incx, y, incy, result);
}

static const dgb_blas_routine about_c_cdotc = {"cdotc", "cblas_cdotc_sub", &dotc,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_cdotc};
DAGBLAS_API void cblas_cdotc_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cdotc, void, \
    (int64_t n, const void *x, int64_t incx, const void *y, int64_t incy, void *result), \
    (int64_t, const void *, int64_t, const void *, int64_t, void *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(cblas_cdotc_sub, cblas_cdotc_sub)
EXPORT(cblas_cdotc_sub64_, cblas_cdotc_sub64_)
EXPORT(cblas_cdotc_sub_64, cblas_cdotc_sub_64)
EXPORT(scipy_cblas_cdotc_sub, scipy_cblas_cdotc_sub)
EXPORT(scipy_cblas_cdotc_sub64_, scipy_cblas_cdotc_sub64_)
#undef EXPORT

static void subroutine_cdotc(const void *n, const void *x, const void *incx, const void *y,
    const void *incy, float _Complex *result)
{
    *result = fortran_cdotc(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_cdotc = {"cdotc", "cdotc_", &dotc,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)subroutine_cdotc,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_COMPLEX_FLOAT};
DAGBLAS_API void cdotcsub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, float _Complex *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_cdotc, void, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     float _Complex *result), \
    (const void *, const void *, const void *, const void *, const void *, float _Complex *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(cdotcsub_, cdotc_)
#undef EXPORT

static bool settle_zdotc(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    const void *y, int64_t incy, void *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dotc, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zdotc)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_COMPLEX_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double _Complex fortran_zdotc(const void *n, const void *x, const void *incx, const void *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double _Complex result = 0;
    if (settle_zdotc(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    if (route->returns_otherwise) {
        typedef void by_address(void *, const void *, const void *, const void *, const void *,
            const void *);
        ((by_address *)route->function)(&result, n, x, incx, y, incy);
        return result;
    }
    return ((__typeof__(fortran_zdotc) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_zdotc = {"zdotc", "zdotc_", &dotc,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zdotc,
    .is_function = true, .result = DAGBLAS_COMPLEX_DOUBLE};
DAGBLAS_API double _Complex zdotc_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zdotc, double _Complex, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     const void *one_more), \
    (const void *, const void *, const void *, const void *, const void *, const void *), \
    (n, x, incx, y, incy, one_more), \
    0)
EXPORT(zdotc_, zdotc_)
EXPORT(zdotc_64_, zdotc_64_)
EXPORT(scipy_zdotc_, scipy_zdotc_)
EXPORT(scipy_zdotc_64_, scipy_zdotc_64_)
#undef EXPORT

static void c_zdotc(int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
    void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zdotc(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), result))
        ((__typeof__(c_zdotc) *)route->function)(n, x, incx, y, incy, result);
}

static const dgb_blas_routine about_c_zdotc = {"zdotc", "cblas_zdotc_sub", &dotc,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zdotc};
DAGBLAS_API void cblas_zdotc_sub(int n, const void *x, int incx, const void *y, int incy,
    void *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zdotc, void, \
    (int64_t n, const void *x, int64_t incx, const void *y, int64_t incy, void *result), \
    (int64_t, const void *, int64_t, const void *, int64_t, void *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(cblas_zdotc_sub, cblas_zdotc_sub)
EXPORT(cblas_zdotc_sub64_, cblas_zdotc_sub64_)
EXPORT(cblas_zdotc_sub_64, cblas_zdotc_sub_64)
EXPORT(scipy_cblas_zdotc_sub, scipy_cblas_zdotc_sub)
EXPORT(scipy_cblas_zdotc_sub64_, scipy_cblas_zdotc_sub64_)
#undef EXPORT

static void subroutine_zdotc(const void *n, const void *x, const void *incx, const void *y,
    const void *incy, double _Complex *result)
{
    *result = fortran_zdotc(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_zdotc = {"zdotc", "zdotc_", &dotc,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)subroutine_zdotc,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_COMPLEX_DOUBLE};
DAGBLAS_API void zdotcsub_(const int *n, const void *x, const int *incx, const void *y,
    const int *incy, double _Complex *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_zdotc, void, \
    (const void *n, const void *x, const void *incx, const void *y, const void *incy, \
     double _Complex *result), \
    (const void *, const void *, const void *, const void *, const void *, double _Complex *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(zdotcsub_, zdotc_)
#undef EXPORT

static bool settle_sdsdot(const dgb_blas_route *route, int64_t n, float alpha, const float *x,
    int64_t incx, const float *y, int64_t incy, float *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &sdsdot, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sdsdot)(NULL, n, alpha, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float fortran_sdsdot(const void *n, const float *alpha, const float *x, const void *incx,
    const float *y, const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_sdsdot(route, dgb_integer_at(route, n), *alpha, x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    if (route->returns_otherwise) {
        typedef double wide(const void *, const float *, const float *, const void *, const float *,
            const void *);
        return (float)((wide *)route->function)(n, alpha, x, incx, y, incy);
    }
    return ((__typeof__(fortran_sdsdot) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_sdsdot = {"sdsdot", "sdsdot_", &sdsdot, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sdsdot, .is_function = true,
    .result = DAGBLAS_FLOAT};
DAGBLAS_API float sdsdot_(const int *n, const float *alpha, const float *x, const int *incx,
    const float *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sdsdot, double, \
    (const void *n, const float *alpha, const float *x, const void *incx, const float *y, \
     const void *incy), \
    (const void *, const float *, const float *, const void *, const float *, const void *), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(sdsdot_, sdsdot_)
EXPORT(sdsdot_64_, sdsdot_64_)
EXPORT(scipy_sdsdot_, scipy_sdsdot_)
EXPORT(scipy_sdsdot_64_, scipy_sdsdot_64_)
#undef EXPORT

static float c_sdsdot(int64_t n, float alpha, const float *x, int64_t incx, const float *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_sdsdot(route, dgb_integer_in(route, n), alpha, x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), &result))
        return result;
    return ((__typeof__(c_sdsdot) *)route->function)(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_c_sdsdot = {"sdsdot", "cblas_sdsdot", &sdsdot, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sdsdot};
DAGBLAS_API float cblas_sdsdot(int n, float alpha, const float *x, int incx, const float *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sdsdot, float, \
    (int64_t n, float alpha, const float *x, int64_t incx, const float *y, int64_t incy), \
    (int64_t, float, const float *, int64_t, const float *, int64_t), \
    (n, alpha, x, incx, y, incy), \
    0)
EXPORT(cblas_sdsdot, cblas_sdsdot)
EXPORT(cblas_sdsdot64_, cblas_sdsdot64_)
EXPORT(cblas_sdsdot_64, cblas_sdsdot_64)
EXPORT(scipy_cblas_sdsdot, scipy_cblas_sdsdot)
EXPORT(scipy_cblas_sdsdot64_, scipy_cblas_sdsdot64_)
#undef EXPORT

static void subroutine_sdsdot(const void *n, const float *alpha, const float *x, const void *incx,
    const float *y, const void *incy, float *result)
{
    *result = fortran_sdsdot(n, alpha, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_sdsdot = {"sdsdot", "sdsdot_", &sdsdot,
    DAGBLAS_FLOAT, DGB_FORTRAN, .server = (dgb_function *)subroutine_sdsdot,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API void sdsdotsub_(const int *n, const float *alpha, const float *x, const int *incx,
    const float *y, const int *incy, float *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_sdsdot, void, \
    (const void *n, const float *alpha, const float *x, const void *incx, const float *y, \
     const void *incy, float *result), \
    (const void *, const float *, const float *, const void *, const float *, const void *, \
     float *), \
    (n, alpha, x, incx, y, incy, result), \
    0)
EXPORT(sdsdotsub_, sdsdot_)
#undef EXPORT

static bool settle_dsdot(const dgb_blas_route *route, int64_t n, const float *x, int64_t incx,
    const float *y, int64_t incy, double *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &dsdot, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsdot)(NULL, n, x, incx, y, incy, result,
            &call.request), true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double fortran_dsdot(const void *n, const float *x, const void *incx, const float *y,
    const void *incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dsdot(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), y,
            dgb_integer_at(route, incy), &result))
        return result;
    return ((__typeof__(fortran_dsdot) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_fortran_dsdot = {"dsdot", "dsdot_", &dsdot, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsdot, .is_function = true,
    .result = DAGBLAS_DOUBLE};
DAGBLAS_API double dsdot_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsdot, double, \
    (const void *n, const float *x, const void *incx, const float *y, const void *incy), \
    (const void *, const float *, const void *, const float *, const void *), \
    (n, x, incx, y, incy), \
    0)
EXPORT(dsdot_, dsdot_)
EXPORT(dsdot_64_, dsdot_64_)
EXPORT(scipy_dsdot_, scipy_dsdot_)
EXPORT(scipy_dsdot_64_, scipy_dsdot_64_)
#undef EXPORT

static double c_dsdot(int64_t n, const float *x, int64_t incx, const float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dsdot(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), y,
            dgb_integer_in(route, incy), &result))
        return result;
    return ((__typeof__(c_dsdot) *)route->function)(n, x, incx, y, incy);
}

static const dgb_blas_routine about_c_dsdot = {"dsdot", "cblas_dsdot", &dsdot, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_dsdot};
DAGBLAS_API double cblas_dsdot(int n, const float *x, int incx, const float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsdot, double, \
    (int64_t n, const float *x, int64_t incx, const float *y, int64_t incy), \
    (int64_t, const float *, int64_t, const float *, int64_t), \
    (n, x, incx, y, incy), \
    0)
EXPORT(cblas_dsdot, cblas_dsdot)
EXPORT(cblas_dsdot64_, cblas_dsdot64_)
EXPORT(cblas_dsdot_64, cblas_dsdot_64)
EXPORT(scipy_cblas_dsdot, scipy_cblas_dsdot)
EXPORT(scipy_cblas_dsdot64_, scipy_cblas_dsdot64_)
#undef EXPORT

static void subroutine_dsdot(const void *n, const float *x, const void *incx, const float *y,
    const void *incy, double *result)
{
    *result = fortran_dsdot(n, x, incx, y, incy);
}

static const dgb_blas_routine about_subroutine_dsdot = {"dsdot", "dsdot_", &dsdot, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_dsdot, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API void dsdotsub_(const int *n, const float *x, const int *incx, const float *y,
    const int *incy, double *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_dsdot, void, \
    (const void *n, const float *x, const void *incx, const float *y, const void *incy, \
     double *result), \
    (const void *, const float *, const void *, const float *, const void *, double *), \
    (n, x, incx, y, incy, result), \
    0)
EXPORT(dsdotsub_, dsdot_)
#undef EXPORT

static bool settle_snrm2(const dgb_blas_route *route, int64_t n, const float *x, int64_t incx,
    float *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &nrm2, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_snrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float fortran_snrm2(const void *n, const float *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_snrm2(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    if (route->returns_otherwise) {
        typedef double wide(const void *, const float *, const void *);
        return (float)((wide *)route->function)(n, x, incx);
    }
    return ((__typeof__(fortran_snrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_snrm2 = {"snrm2", "snrm2_", &nrm2, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_snrm2, .is_function = true,
    .result = DAGBLAS_FLOAT};
DAGBLAS_API float snrm2_(const int *n, const float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_snrm2, double, \
    (const void *n, const float *x, const void *incx), \
    (const void *, const float *, const void *), \
    (n, x, incx), \
    0)
EXPORT(snrm2_, snrm2_)
EXPORT(snrm2_64_, snrm2_64_)
EXPORT(scipy_snrm2_, scipy_snrm2_)
EXPORT(scipy_snrm2_64_, scipy_snrm2_64_)
#undef EXPORT

static float c_snrm2(int64_t n, const float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_snrm2(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_snrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_snrm2 = {"snrm2", "cblas_snrm2", &nrm2, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_snrm2};
DAGBLAS_API float cblas_snrm2(int n, const float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_snrm2, float, \
    (int64_t n, const float *x, int64_t incx), \
    (int64_t, const float *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_snrm2, cblas_snrm2)
EXPORT(cblas_snrm264_, cblas_snrm264_)
EXPORT(cblas_snrm2_64, cblas_snrm2_64)
EXPORT(scipy_cblas_snrm2, scipy_cblas_snrm2)
EXPORT(scipy_cblas_snrm264_, scipy_cblas_snrm264_)
#undef EXPORT

static void subroutine_snrm2(const void *n, const float *x, const void *incx, float *result)
{
    *result = fortran_snrm2(n, x, incx);
}

static const dgb_blas_routine about_subroutine_snrm2 = {"snrm2", "snrm2_", &nrm2, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_snrm2, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API void snrm2sub_(const int *n, const float *x, const int *incx, float *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_snrm2, void, \
    (const void *n, const float *x, const void *incx, float *result), \
    (const void *, const float *, const void *, float *), \
    (n, x, incx, result), \
    0)
EXPORT(snrm2sub_, snrm2_)
#undef EXPORT

static bool settle_dnrm2(const dgb_blas_route *route, int64_t n, const double *x, int64_t incx,
    double *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &nrm2, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dnrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double fortran_dnrm2(const void *n, const double *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dnrm2(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    return ((__typeof__(fortran_dnrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_dnrm2 = {"dnrm2", "dnrm2_", &nrm2, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dnrm2, .is_function = true,
    .result = DAGBLAS_DOUBLE};
DAGBLAS_API double dnrm2_(const int *n, const double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dnrm2, double, \
    (const void *n, const double *x, const void *incx), \
    (const void *, const double *, const void *), \
    (n, x, incx), \
    0)
EXPORT(dnrm2_, dnrm2_)
EXPORT(dnrm2_64_, dnrm2_64_)
EXPORT(scipy_dnrm2_, scipy_dnrm2_)
EXPORT(scipy_dnrm2_64_, scipy_dnrm2_64_)
#undef EXPORT

static double c_dnrm2(int64_t n, const double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dnrm2(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_dnrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_dnrm2 = {"dnrm2", "cblas_dnrm2", &nrm2, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dnrm2};
DAGBLAS_API double cblas_dnrm2(int n, const double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dnrm2, double, \
    (int64_t n, const double *x, int64_t incx), \
    (int64_t, const double *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_dnrm2, cblas_dnrm2)
EXPORT(cblas_dnrm264_, cblas_dnrm264_)
EXPORT(cblas_dnrm2_64, cblas_dnrm2_64)
EXPORT(scipy_cblas_dnrm2, scipy_cblas_dnrm2)
EXPORT(scipy_cblas_dnrm264_, scipy_cblas_dnrm264_)
#undef EXPORT

static void subroutine_dnrm2(const void *n, const double *x, const void *incx, double *result)
{
    *result = fortran_dnrm2(n, x, incx);
}

static const dgb_blas_routine about_subroutine_dnrm2 = {"dnrm2", "dnrm2_", &nrm2, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_dnrm2, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API void dnrm2sub_(const int *n, const double *x, const int *incx, double *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_dnrm2, void, \
    (const void *n, const double *x, const void *incx, double *result), \
    (const void *, const double *, const void *, double *), \
    (n, x, incx, result), \
    0)
EXPORT(dnrm2sub_, dnrm2_)
#undef EXPORT

static bool settle_scnrm2(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    float *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &nrm2, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scnrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float fortran_scnrm2(const void *n, const void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_scnrm2(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    if (route->returns_otherwise) {
        typedef double wide(const void *, const void *, const void *);
        return (float)((wide *)route->function)(n, x, incx);
    }
    return ((__typeof__(fortran_scnrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_scnrm2 = {"scnrm2", "scnrm2_", &nrm2,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_scnrm2,
    .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API float scnrm2_(const int *n, const void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_scnrm2, double, \
    (const void *n, const void *x, const void *incx), \
    (const void *, const void *, const void *), \
    (n, x, incx), \
    0)
EXPORT(scnrm2_, scnrm2_)
EXPORT(scnrm2_64_, scnrm2_64_)
EXPORT(scipy_scnrm2_, scipy_scnrm2_)
EXPORT(scipy_scnrm2_64_, scipy_scnrm2_64_)
#undef EXPORT

static float c_scnrm2(int64_t n, const void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_scnrm2(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_scnrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_scnrm2 = {"scnrm2", "cblas_scnrm2", &nrm2,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_scnrm2};
DAGBLAS_API float cblas_scnrm2(int n, const void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_scnrm2, float, \
    (int64_t n, const void *x, int64_t incx), \
    (int64_t, const void *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_scnrm2, cblas_scnrm2)
EXPORT(cblas_scnrm264_, cblas_scnrm264_)
EXPORT(cblas_scnrm2_64, cblas_scnrm2_64)
EXPORT(scipy_cblas_scnrm2, scipy_cblas_scnrm2)
EXPORT(scipy_cblas_scnrm264_, scipy_cblas_scnrm264_)
#undef EXPORT

static void subroutine_scnrm2(const void *n, const void *x, const void *incx, float *result)
{
    *result = fortran_scnrm2(n, x, incx);
}

static const dgb_blas_routine about_subroutine_scnrm2 = {"scnrm2", "scnrm2_", &nrm2,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)subroutine_scnrm2,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API void scnrm2sub_(const int *n, const void *x, const int *incx, float *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_scnrm2, void, \
    (const void *n, const void *x, const void *incx, float *result), \
    (const void *, const void *, const void *, float *), \
    (n, x, incx, result), \
    0)
EXPORT(scnrm2sub_, scnrm2_)
#undef EXPORT

static bool settle_dznrm2(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    double *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &nrm2, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dznrm2)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double fortran_dznrm2(const void *n, const void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dznrm2(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    return ((__typeof__(fortran_dznrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_dznrm2 = {"dznrm2", "dznrm2_", &nrm2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_dznrm2,
    .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API double dznrm2_(const int *n, const void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dznrm2, double, \
    (const void *n, const void *x, const void *incx), \
    (const void *, const void *, const void *), \
    (n, x, incx), \
    0)
EXPORT(dznrm2_, dznrm2_)
EXPORT(dznrm2_64_, dznrm2_64_)
EXPORT(scipy_dznrm2_, scipy_dznrm2_)
EXPORT(scipy_dznrm2_64_, scipy_dznrm2_64_)
#undef EXPORT

static double c_dznrm2(int64_t n, const void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dznrm2(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_dznrm2) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_dznrm2 = {"dznrm2", "cblas_dznrm2", &nrm2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_dznrm2};
DAGBLAS_API double cblas_dznrm2(int n, const void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dznrm2, double, \
    (int64_t n, const void *x, int64_t incx), \
    (int64_t, const void *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_dznrm2, cblas_dznrm2)
EXPORT(cblas_dznrm264_, cblas_dznrm264_)
EXPORT(cblas_dznrm2_64, cblas_dznrm2_64)
EXPORT(scipy_cblas_dznrm2, scipy_cblas_dznrm2)
EXPORT(scipy_cblas_dznrm264_, scipy_cblas_dznrm264_)
#undef EXPORT

static void subroutine_dznrm2(const void *n, const void *x, const void *incx, double *result)
{
    *result = fortran_dznrm2(n, x, incx);
}

static const dgb_blas_routine about_subroutine_dznrm2 = {"dznrm2", "dznrm2_", &nrm2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)subroutine_dznrm2,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API void dznrm2sub_(const int *n, const void *x, const int *incx, double *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_dznrm2, void, \
    (const void *n, const void *x, const void *incx, double *result), \
    (const void *, const void *, const void *, double *), \
    (n, x, incx, result), \
    0)
EXPORT(dznrm2sub_, dznrm2_)
#undef EXPORT

static bool settle_sasum(const dgb_blas_route *route, int64_t n, const float *x, int64_t incx,
    float *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &asum, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float fortran_sasum(const void *n, const float *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_sasum(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    if (route->returns_otherwise) {
        typedef double wide(const void *, const float *, const void *);
        return (float)((wide *)route->function)(n, x, incx);
    }
    return ((__typeof__(fortran_sasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_sasum = {"sasum", "sasum_", &asum, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sasum, .is_function = true,
    .result = DAGBLAS_FLOAT};
DAGBLAS_API float sasum_(const int *n, const float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sasum, double, \
    (const void *n, const float *x, const void *incx), \
    (const void *, const float *, const void *), \
    (n, x, incx), \
    0)
EXPORT(sasum_, sasum_)
EXPORT(sasum_64_, sasum_64_)
EXPORT(scipy_sasum_, scipy_sasum_)
EXPORT(scipy_sasum_64_, scipy_sasum_64_)
#undef EXPORT

static float c_sasum(int64_t n, const float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_sasum(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_sasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_sasum = {"sasum", "cblas_sasum", &asum, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sasum};
DAGBLAS_API float cblas_sasum(int n, const float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sasum, float, \
    (int64_t n, const float *x, int64_t incx), \
    (int64_t, const float *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_sasum, cblas_sasum)
EXPORT(cblas_sasum64_, cblas_sasum64_)
EXPORT(cblas_sasum_64, cblas_sasum_64)
EXPORT(scipy_cblas_sasum, scipy_cblas_sasum)
EXPORT(scipy_cblas_sasum64_, scipy_cblas_sasum64_)
#undef EXPORT

static void subroutine_sasum(const void *n, const float *x, const void *incx, float *result)
{
    *result = fortran_sasum(n, x, incx);
}

static const dgb_blas_routine about_subroutine_sasum = {"sasum", "sasum_", &asum, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_sasum, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API void sasumsub_(const int *n, const float *x, const int *incx, float *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_sasum, void, \
    (const void *n, const float *x, const void *incx, float *result), \
    (const void *, const float *, const void *, float *), \
    (n, x, incx, result), \
    0)
EXPORT(sasumsub_, sasum_)
#undef EXPORT

static bool settle_dasum(const dgb_blas_route *route, int64_t n, const double *x, int64_t incx,
    double *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &asum, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double fortran_dasum(const void *n, const double *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dasum(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    return ((__typeof__(fortran_dasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_dasum = {"dasum", "dasum_", &asum, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dasum, .is_function = true,
    .result = DAGBLAS_DOUBLE};
DAGBLAS_API double dasum_(const int *n, const double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dasum, double, \
    (const void *n, const double *x, const void *incx), \
    (const void *, const double *, const void *), \
    (n, x, incx), \
    0)
EXPORT(dasum_, dasum_)
EXPORT(dasum_64_, dasum_64_)
EXPORT(scipy_dasum_, scipy_dasum_)
EXPORT(scipy_dasum_64_, scipy_dasum_64_)
#undef EXPORT

static double c_dasum(int64_t n, const double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dasum(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_dasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_dasum = {"dasum", "cblas_dasum", &asum, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dasum};
DAGBLAS_API double cblas_dasum(int n, const double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dasum, double, \
    (int64_t n, const double *x, int64_t incx), \
    (int64_t, const double *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_dasum, cblas_dasum)
EXPORT(cblas_dasum64_, cblas_dasum64_)
EXPORT(cblas_dasum_64, cblas_dasum_64)
EXPORT(scipy_cblas_dasum, scipy_cblas_dasum)
EXPORT(scipy_cblas_dasum64_, scipy_cblas_dasum64_)
#undef EXPORT

static void subroutine_dasum(const void *n, const double *x, const void *incx, double *result)
{
    *result = fortran_dasum(n, x, incx);
}

static const dgb_blas_routine about_subroutine_dasum = {"dasum", "dasum_", &asum, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_dasum, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API void dasumsub_(const int *n, const double *x, const int *incx, double *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_dasum, void, \
    (const void *n, const double *x, const void *incx, double *result), \
    (const void *, const double *, const void *, double *), \
    (n, x, incx, result), \
    0)
EXPORT(dasumsub_, dasum_)
#undef EXPORT

static bool settle_scasum(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    float *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &asum, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_scasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_FLOAT, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static float fortran_scasum(const void *n, const void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_scasum(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    if (route->returns_otherwise) {
        typedef double wide(const void *, const void *, const void *);
        return (float)((wide *)route->function)(n, x, incx);
    }
    return ((__typeof__(fortran_scasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_scasum = {"scasum", "scasum_", &asum,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_scasum,
    .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API float scasum_(const int *n, const void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_scasum, double, \
    (const void *n, const void *x, const void *incx), \
    (const void *, const void *, const void *), \
    (n, x, incx), \
    0)
EXPORT(scasum_, scasum_)
EXPORT(scasum_64_, scasum_64_)
EXPORT(scipy_scasum_, scipy_scasum_)
EXPORT(scipy_scasum_64_, scipy_scasum_64_)
#undef EXPORT

static float c_scasum(int64_t n, const void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    float result = 0;
    if (settle_scasum(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_scasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_scasum = {"scasum", "cblas_scasum", &asum,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_scasum};
DAGBLAS_API float cblas_scasum(int n, const void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_scasum, float, \
    (int64_t n, const void *x, int64_t incx), \
    (int64_t, const void *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_scasum, cblas_scasum)
EXPORT(cblas_scasum64_, cblas_scasum64_)
EXPORT(cblas_scasum_64, cblas_scasum_64)
EXPORT(scipy_cblas_scasum, scipy_cblas_scasum)
EXPORT(scipy_cblas_scasum64_, scipy_cblas_scasum64_)
#undef EXPORT

static void subroutine_scasum(const void *n, const void *x, const void *incx, float *result)
{
    *result = fortran_scasum(n, x, incx);
}

static const dgb_blas_routine about_subroutine_scasum = {"scasum", "scasum_", &asum,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)subroutine_scasum,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_FLOAT};
DAGBLAS_API void scasumsub_(const int *n, const void *x, const int *incx, float *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_scasum, void, \
    (const void *n, const void *x, const void *incx, float *result), \
    (const void *, const void *, const void *, float *), \
    (n, x, incx, result), \
    0)
EXPORT(scasumsub_, scasum_)
#undef EXPORT

static bool settle_dzasum(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    double *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &asum, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dzasum)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_DOUBLE, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static double fortran_dzasum(const void *n, const void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dzasum(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return result;
    return ((__typeof__(fortran_dzasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_fortran_dzasum = {"dzasum", "dzasum_", &asum,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_dzasum,
    .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API double dzasum_(const int *n, const void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dzasum, double, \
    (const void *n, const void *x, const void *incx), \
    (const void *, const void *, const void *), \
    (n, x, incx), \
    0)
EXPORT(dzasum_, dzasum_)
EXPORT(dzasum_64_, dzasum_64_)
EXPORT(scipy_dzasum_, scipy_dzasum_)
EXPORT(scipy_dzasum_64_, scipy_dzasum_64_)
#undef EXPORT

static double c_dzasum(int64_t n, const void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    double result = 0;
    if (settle_dzasum(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return result;
    return ((__typeof__(c_dzasum) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_dzasum = {"dzasum", "cblas_dzasum", &asum,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_dzasum};
DAGBLAS_API double cblas_dzasum(int n, const void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dzasum, double, \
    (int64_t n, const void *x, int64_t incx), \
    (int64_t, const void *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_dzasum, cblas_dzasum)
EXPORT(cblas_dzasum64_, cblas_dzasum64_)
EXPORT(cblas_dzasum_64, cblas_dzasum_64)
EXPORT(scipy_cblas_dzasum, scipy_cblas_dzasum)
EXPORT(scipy_cblas_dzasum64_, scipy_cblas_dzasum64_)
#undef EXPORT

static void subroutine_dzasum(const void *n, const void *x, const void *incx, double *result)
{
    *result = fortran_dzasum(n, x, incx);
}

static const dgb_blas_routine about_subroutine_dzasum = {"dzasum", "dzasum_", &asum,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)subroutine_dzasum,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_DOUBLE};
DAGBLAS_API void dzasumsub_(const int *n, const void *x, const int *incx, double *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_dzasum, void, \
    (const void *n, const void *x, const void *incx, double *result), \
    (const void *, const void *, const void *, double *), \
    (n, x, incx, result), \
    0)
EXPORT(dzasumsub_, dzasum_)
#undef EXPORT

static bool settle_isamax(const dgb_blas_route *route, int64_t n, const float *x, int64_t incx,
    int64_t *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &amax, DAGBLAS_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_isamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static int64_t fortran_isamax(const void *n, const float *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_isamax(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return dgb_integer_at(route, n) > 0 ? result + 1 : 0;
    return dgb_returned_integer(route, ((__typeof__(fortran_isamax) *)route->function)(n, x, incx));
}

static const dgb_blas_routine about_fortran_isamax = {"isamax", "isamax_", &amax, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_isamax, .is_function = true,
    .result = DAGBLAS_INT64};
DAGBLAS_API int isamax_(const int *n, const float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_isamax, int64_t, \
    (const void *n, const float *x, const void *incx), \
    (const void *, const float *, const void *), \
    (n, x, incx), \
    0)
EXPORT(isamax_, isamax_)
EXPORT(isamax_64_, isamax_64_)
EXPORT(scipy_isamax_, scipy_isamax_)
EXPORT(scipy_isamax_64_, scipy_isamax_64_)
#undef EXPORT

static size_t c_isamax(int64_t n, const float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_isamax(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return (size_t)result;
    return ((__typeof__(c_isamax) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_isamax = {"isamax", "cblas_isamax", &amax, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_isamax};
DAGBLAS_API size_t cblas_isamax(int n, const float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_isamax, size_t, \
    (int64_t n, const float *x, int64_t incx), \
    (int64_t, const float *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_isamax, cblas_isamax)
EXPORT(cblas_isamax64_, cblas_isamax64_)
EXPORT(cblas_isamax_64, cblas_isamax_64)
EXPORT(scipy_cblas_isamax, scipy_cblas_isamax)
EXPORT(scipy_cblas_isamax64_, scipy_cblas_isamax64_)
#undef EXPORT

static void subroutine_isamax(const void *n, const float *x, const void *incx, void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_store_integer(route, result, fortran_isamax(n, x, incx));
}

static const dgb_blas_routine about_subroutine_isamax = {"isamax", "isamax_", &amax, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_isamax, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_INT64};
DAGBLAS_API void isamaxsub_(const int *n, const float *x, const int *incx, int *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_isamax, void, \
    (const void *n, const float *x, const void *incx, void *result), \
    (const void *, const float *, const void *, void *), \
    (n, x, incx, result), \
    0)
EXPORT(isamaxsub_, isamax_)
#undef EXPORT

static bool settle_idamax(const dgb_blas_route *route, int64_t n, const double *x, int64_t incx,
    int64_t *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &amax, DAGBLAS_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_idamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static int64_t fortran_idamax(const void *n, const double *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_idamax(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return dgb_integer_at(route, n) > 0 ? result + 1 : 0;
    return dgb_returned_integer(route, ((__typeof__(fortran_idamax) *)route->function)(n, x, incx));
}

static const dgb_blas_routine about_fortran_idamax = {"idamax", "idamax_", &amax, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_idamax, .is_function = true,
    .result = DAGBLAS_INT64};
DAGBLAS_API int idamax_(const int *n, const double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_idamax, int64_t, \
    (const void *n, const double *x, const void *incx), \
    (const void *, const double *, const void *), \
    (n, x, incx), \
    0)
EXPORT(idamax_, idamax_)
EXPORT(idamax_64_, idamax_64_)
EXPORT(scipy_idamax_, scipy_idamax_)
EXPORT(scipy_idamax_64_, scipy_idamax_64_)
#undef EXPORT

static size_t c_idamax(int64_t n, const double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_idamax(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return (size_t)result;
    return ((__typeof__(c_idamax) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_idamax = {"idamax", "cblas_idamax", &amax, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_idamax};
DAGBLAS_API size_t cblas_idamax(int n, const double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_idamax, size_t, \
    (int64_t n, const double *x, int64_t incx), \
    (int64_t, const double *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_idamax, cblas_idamax)
EXPORT(cblas_idamax64_, cblas_idamax64_)
EXPORT(cblas_idamax_64, cblas_idamax_64)
EXPORT(scipy_cblas_idamax, scipy_cblas_idamax)
EXPORT(scipy_cblas_idamax64_, scipy_cblas_idamax64_)
#undef EXPORT

static void subroutine_idamax(const void *n, const double *x, const void *incx, void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_store_integer(route, result, fortran_idamax(n, x, incx));
}

static const dgb_blas_routine about_subroutine_idamax = {"idamax", "idamax_", &amax, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)subroutine_idamax, .is_subroutine_form = true,
    .is_function = true, .result = DAGBLAS_INT64};
DAGBLAS_API void idamaxsub_(const int *n, const double *x, const int *incx, int *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_idamax, void, \
    (const void *n, const double *x, const void *incx, void *result), \
    (const void *, const double *, const void *, void *), \
    (n, x, incx, result), \
    0)
EXPORT(idamaxsub_, idamax_)
#undef EXPORT

static bool settle_icamax(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    int64_t *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &amax, DAGBLAS_COMPLEX_FLOAT);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_icamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static int64_t fortran_icamax(const void *n, const void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_icamax(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return dgb_integer_at(route, n) > 0 ? result + 1 : 0;
    return dgb_returned_integer(route, ((__typeof__(fortran_icamax) *)route->function)(n, x, incx));
}

static const dgb_blas_routine about_fortran_icamax = {"icamax", "icamax_", &amax,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_icamax,
    .is_function = true, .result = DAGBLAS_INT64};
DAGBLAS_API int icamax_(const int *n, const void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_icamax, int64_t, \
    (const void *n, const void *x, const void *incx), \
    (const void *, const void *, const void *), \
    (n, x, incx), \
    0)
EXPORT(icamax_, icamax_)
EXPORT(icamax_64_, icamax_64_)
EXPORT(scipy_icamax_, scipy_icamax_)
EXPORT(scipy_icamax_64_, scipy_icamax_64_)
#undef EXPORT

static size_t c_icamax(int64_t n, const void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_icamax(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return (size_t)result;
    return ((__typeof__(c_icamax) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_icamax = {"icamax", "cblas_icamax", &amax,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_icamax};
DAGBLAS_API size_t cblas_icamax(int n, const void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_icamax, size_t, \
    (int64_t n, const void *x, int64_t incx), \
    (int64_t, const void *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_icamax, cblas_icamax)
EXPORT(cblas_icamax64_, cblas_icamax64_)
EXPORT(cblas_icamax_64, cblas_icamax_64)
EXPORT(scipy_cblas_icamax, scipy_cblas_icamax)
EXPORT(scipy_cblas_icamax64_, scipy_cblas_icamax64_)
#undef EXPORT

static void subroutine_icamax(const void *n, const void *x, const void *incx, void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_store_integer(route, result, fortran_icamax(n, x, incx));
}

static const dgb_blas_routine about_subroutine_icamax = {"icamax", "icamax_", &amax,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)subroutine_icamax,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_INT64};
DAGBLAS_API void icamaxsub_(const int *n, const void *x, const int *incx, int *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_icamax, void, \
    (const void *n, const void *x, const void *incx, void *result), \
    (const void *, const void *, const void *, void *), \
    (n, x, incx, result), \
    0)
EXPORT(icamaxsub_, icamax_)
#undef EXPORT

static bool settle_izamax(const dgb_blas_route *route, int64_t n, const void *x, int64_t incx,
    int64_t *result)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &amax, DAGBLAS_COMPLEX_DOUBLE);
    call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_izamax)(NULL, n, x, incx, result, &call.request),
            true);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil(DAGBLAS_INT64, result, 1);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static int64_t fortran_izamax(const void *n, const void *x, const void *incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_izamax(route, dgb_integer_at(route, n), x, dgb_integer_at(route, incx), &result))
        return dgb_integer_at(route, n) > 0 ? result + 1 : 0;
    return dgb_returned_integer(route, ((__typeof__(fortran_izamax) *)route->function)(n, x, incx));
}

static const dgb_blas_routine about_fortran_izamax = {"izamax", "izamax_", &amax,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_izamax,
    .is_function = true, .result = DAGBLAS_INT64};
DAGBLAS_API int izamax_(const int *n, const void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_izamax, int64_t, \
    (const void *n, const void *x, const void *incx), \
    (const void *, const void *, const void *), \
    (n, x, incx), \
    0)
EXPORT(izamax_, izamax_)
EXPORT(izamax_64_, izamax_64_)
EXPORT(scipy_izamax_, scipy_izamax_)
EXPORT(scipy_izamax_64_, scipy_izamax_64_)
#undef EXPORT

static size_t c_izamax(int64_t n, const void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    int64_t result = 0;
    if (settle_izamax(route, dgb_integer_in(route, n), x, dgb_integer_in(route, incx), &result))
        return (size_t)result;
    return ((__typeof__(c_izamax) *)route->function)(n, x, incx);
}

static const dgb_blas_routine about_c_izamax = {"izamax", "cblas_izamax", &amax,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_izamax};
DAGBLAS_API size_t cblas_izamax(int n, const void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_izamax, size_t, \
    (int64_t n, const void *x, int64_t incx), \
    (int64_t, const void *, int64_t), \
    (n, x, incx), \
    0)
EXPORT(cblas_izamax, cblas_izamax)
EXPORT(cblas_izamax64_, cblas_izamax64_)
EXPORT(cblas_izamax_64, cblas_izamax_64)
EXPORT(scipy_cblas_izamax, scipy_cblas_izamax)
EXPORT(scipy_cblas_izamax64_, scipy_cblas_izamax64_)
#undef EXPORT

static void subroutine_izamax(const void *n, const void *x, const void *incx, void *result)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_store_integer(route, result, fortran_izamax(n, x, incx));
}

static const dgb_blas_routine about_subroutine_izamax = {"izamax", "izamax_", &amax,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)subroutine_izamax,
    .is_subroutine_form = true, .is_function = true, .result = DAGBLAS_INT64};
DAGBLAS_API void izamaxsub_(const int *n, const void *x, const int *incx, int *result);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_subroutine_izamax, void, \
    (const void *n, const void *x, const void *incx, void *result), \
    (const void *, const void *, const void *, void *), \
    (n, x, incx, result), \
    0)
EXPORT(izamaxsub_, izamax_)
#undef EXPORT
