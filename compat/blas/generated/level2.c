/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/blas/entry.h"

static const dgb_blas_family gemv = {
    .form = DGB_RECTANGLE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_TRANSA) | DGB_BIT(DGB_ARG_M) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_TRANSA] = 1, [DGB_ARG_M] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_LDA] = 6, [DGB_ARG_INCX] = 8, [DGB_ARG_INCY] = 11},
};

static const dgb_blas_family gbmv = {
    .form = DGB_RECTANGULAR_BAND,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_TRANSA) | DGB_BIT(DGB_ARG_M) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_KL) | DGB_BIT(DGB_ARG_KU) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_KL) | DGB_BIT(DGB_ARG_KU),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_TRANSA] = 1, [DGB_ARG_M] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_KL] = 4, [DGB_ARG_KU] = 5, [DGB_ARG_LDA] = 8, [DGB_ARG_INCX] = 10,
        [DGB_ARG_INCY] = 13},
};

static const dgb_blas_family symv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_LDA] = 5,
        [DGB_ARG_INCX] = 7, [DGB_ARG_INCY] = 10},
};

static const dgb_blas_family sbmv = {
    .form = DGB_SQUARE_BAND,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_K] = 3,
        [DGB_ARG_LDA] = 6, [DGB_ARG_INCX] = 8, [DGB_ARG_INCY] = 11},
};

static const dgb_blas_family spmv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 6,
        [DGB_ARG_INCY] = 9},
};

static const dgb_blas_family hemv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_LDA] = 5,
        [DGB_ARG_INCX] = 7, [DGB_ARG_INCY] = 10},
};

static const dgb_blas_family hbmv = {
    .form = DGB_SQUARE_BAND,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_K] = 3,
        [DGB_ARG_LDA] = 6, [DGB_ARG_INCX] = 8, [DGB_ARG_INCY] = 11},
};

static const dgb_blas_family hpmv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 6,
        [DGB_ARG_INCY] = 9},
};

static const dgb_blas_family trmv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_DIAG] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_LDA] = 6, [DGB_ARG_INCX] = 8},
};

static const dgb_blas_family tbmv = {
    .form = DGB_SQUARE_BAND,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_DIAG] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_K] = 5, [DGB_ARG_LDA] = 7, [DGB_ARG_INCX] = 9},
};

static const dgb_blas_family tpmv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_DIAG] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_INCX] = 7},
};

static const dgb_blas_family trsv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_DIAG] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_LDA] = 6, [DGB_ARG_INCX] = 8},
};

static const dgb_blas_family tbsv = {
    .form = DGB_SQUARE_BAND,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_DIAG] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_K] = 5, [DGB_ARG_LDA] = 7, [DGB_ARG_INCX] = 9},
};

static const dgb_blas_family tpsv = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_DIAG] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_INCX] = 7},
};

static const dgb_blas_family ger = {
    .form = DGB_RECTANGLE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY) | DGB_BIT(DGB_ARG_LDA),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_INCX) |
        DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_M] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7, [DGB_ARG_LDA] = 9},
};

static const dgb_blas_family geru = {
    .form = DGB_RECTANGLE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY) | DGB_BIT(DGB_ARG_LDA),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_INCX) |
        DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_M] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7, [DGB_ARG_LDA] = 9},
};

static const dgb_blas_family gerc = {
    .form = DGB_RECTANGLE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY) | DGB_BIT(DGB_ARG_LDA),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_INCX) |
        DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_M] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7, [DGB_ARG_LDA] = 9},
};

static const dgb_blas_family syr = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_LDA),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_LDA] = 7},
};

static const dgb_blas_family spr = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5},
};

static const dgb_blas_family her = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_LDA),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_LDA] = 7},
};

static const dgb_blas_family hpr = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5},
};

static const dgb_blas_family syr2 = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY) | DGB_BIT(DGB_ARG_LDA),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7, [DGB_ARG_LDA] = 9},
};

static const dgb_blas_family spr2 = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7},
};

static const dgb_blas_family her2 = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY) | DGB_BIT(DGB_ARG_LDA),
    .mirrored = DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7, [DGB_ARG_LDA] = 9},
};

static const dgb_blas_family hpr2 = {
    .form = DGB_SQUARE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .mirrored = DGB_BIT(DGB_ARG_INCX) | DGB_BIT(DGB_ARG_INCY),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_INCX] = 5,
        [DGB_ARG_INCY] = 7},
};

static bool settle_sgemv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
    const float *x, int64_t incx, float beta, float *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemv, DAGBLAS_FLOAT);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sgemv(const char *trans, const void *m, const void *n, const float *alpha,
    const float *a, const void *lda, const float *x, const void *incx, const float *beta, float *y,
    const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), *alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), *beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_sgemv) *)route->function)(trans, m, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_sgemv = {"sgemv", "sgemv_", &gemv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgemv};
DAGBLAS_API void sgemv_(const char *trans, const int *m, const int *n, const float *alpha,
    const float *a, const int *lda, const float *x, const int *incx, const float *beta, float *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgemv, void, \
    (const char *trans, const void *m, const void *n, const float *alpha, const float *a, \
     const void *lda, const float *x, const void *incx, const float *beta, float *y, \
     const void *incy), \
    (const char *, const void *, const void *, const float *, const float *, const void *, \
     const float *, const void *, const float *, float *, const void *, size_t), \
    (trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(sgemv_, sgemv_)
EXPORT(sgemv_64_, sgemv_64_)
EXPORT(scipy_sgemv_, scipy_sgemv_)
EXPORT(scipy_sgemv_64_, scipy_sgemv_64_)
#undef EXPORT

static void c_sgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_sgemv) *)route->function)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_sgemv = {"sgemv", "cblas_sgemv", &gemv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sgemv};
DAGBLAS_API void cblas_sgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    float alpha, const float *a, int lda, const float *x, int incx, float beta, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sgemv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, float alpha, \
     const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, float, const float *, int64_t, \
     const float *, int64_t, float, float *, int64_t), \
    (layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_sgemv, cblas_sgemv)
EXPORT(cblas_sgemv64_, cblas_sgemv64_)
EXPORT(cblas_sgemv_64, cblas_sgemv_64)
EXPORT(scipy_cblas_sgemv, scipy_cblas_sgemv)
EXPORT(scipy_cblas_sgemv64_, scipy_cblas_sgemv64_)
#undef EXPORT

static bool settle_dgemv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
    const double *x, int64_t incx, double beta, double *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemv, DAGBLAS_DOUBLE);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dgemv(const char *trans, const void *m, const void *n, const double *alpha,
    const double *a, const void *lda, const double *x, const void *incx, const double *beta,
    double *y, const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), *alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), *beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dgemv) *)route->function)(trans, m, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_dgemv = {"dgemv", "dgemv_", &gemv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgemv};
DAGBLAS_API void dgemv_(const char *trans, const int *m, const int *n, const double *alpha,
    const double *a, const int *lda, const double *x, const int *incx, const double *beta,
    double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgemv, void, \
    (const char *trans, const void *m, const void *n, const double *alpha, const double *a, \
     const void *lda, const double *x, const void *incx, const double *beta, double *y, \
     const void *incy), \
    (const char *, const void *, const void *, const double *, const double *, const void *, \
     const double *, const void *, const double *, double *, const void *, size_t), \
    (trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(dgemv_, dgemv_)
EXPORT(dgemv_64_, dgemv_64_)
EXPORT(scipy_dgemv_, scipy_dgemv_)
EXPORT(scipy_dgemv_64_, scipy_dgemv_64_)
#undef EXPORT

static void c_dgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    double alpha, const double *a, int64_t lda, const double *x, int64_t incx, double beta,
    double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_dgemv) *)route->function)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_dgemv = {"dgemv", "cblas_dgemv", &gemv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dgemv};
DAGBLAS_API void cblas_dgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    double alpha, const double *a, int lda, const double *x, int incx, double beta, double *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dgemv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, double alpha, \
     const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, double, const double *, int64_t, \
     const double *, int64_t, double, double *, int64_t), \
    (layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_dgemv, cblas_dgemv)
EXPORT(cblas_dgemv64_, cblas_dgemv64_)
EXPORT(cblas_dgemv_64, cblas_dgemv_64)
EXPORT(scipy_cblas_dgemv, scipy_cblas_dgemv)
EXPORT(scipy_cblas_dgemv64_, scipy_cblas_dgemv64_)
#undef EXPORT

static bool settle_cgemv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgemv(const char *trans, const void *m, const void *n, const void *alpha,
    const void *a, const void *lda, const void *x, const void *incx, const void *beta, void *y,
    const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_cgemv) *)route->function)(trans, m, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_cgemv = {"cgemv", "cgemv_", &gemv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgemv};
DAGBLAS_API void cgemv_(const char *trans, const int *m, const int *n, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgemv, void, \
    (const char *trans, const void *m, const void *n, const void *alpha, const void *a, \
     const void *lda, const void *x, const void *incx, const void *beta, void *y, \
     const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t), \
    (trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(cgemv_, cgemv_)
EXPORT(cgemv_64_, cgemv_64_)
EXPORT(scipy_cgemv_, scipy_cgemv_)
EXPORT(scipy_cgemv_64_, scipy_cgemv_64_)
#undef EXPORT

static void c_cgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_cgemv) *)route->function)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_cgemv = {"cgemv", "cblas_cgemv", &gemv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cgemv};
DAGBLAS_API void cblas_cgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgemv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, \
     const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, const void *, const void *, int64_t, \
     const void *, int64_t, const void *, void *, int64_t), \
    (layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_cgemv, cblas_cgemv)
EXPORT(cblas_cgemv64_, cblas_cgemv64_)
EXPORT(cblas_cgemv_64, cblas_cgemv_64)
EXPORT(scipy_cblas_cgemv, scipy_cblas_cgemv)
EXPORT(scipy_cblas_cgemv64_, scipy_cblas_cgemv64_)
#undef EXPORT

static bool settle_zgemv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *x, int64_t incx, const void *beta, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgemv(const char *trans, const void *m, const void *n, const void *alpha,
    const void *a, const void *lda, const void *x, const void *incx, const void *beta, void *y,
    const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zgemv) *)route->function)(trans, m, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_zgemv = {"zgemv", "zgemv_", &gemv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgemv};
DAGBLAS_API void zgemv_(const char *trans, const int *m, const int *n, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgemv, void, \
    (const char *trans, const void *m, const void *n, const void *alpha, const void *a, \
     const void *lda, const void *x, const void *incx, const void *beta, void *y, \
     const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t), \
    (trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(zgemv_, zgemv_)
EXPORT(zgemv_64_, zgemv_64_)
EXPORT(scipy_zgemv_, scipy_zgemv_)
EXPORT(scipy_zgemv_64_, scipy_zgemv_64_)
#undef EXPORT

static void c_zgemv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zgemv) *)route->function)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_zgemv = {"zgemv", "cblas_zgemv", &gemv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgemv};
DAGBLAS_API void cblas_zgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgemv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, const void *alpha, \
     const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, const void *, const void *, int64_t, \
     const void *, int64_t, const void *, void *, int64_t), \
    (layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_zgemv, cblas_zgemv)
EXPORT(cblas_zgemv64_, cblas_zgemv64_)
EXPORT(cblas_zgemv_64, cblas_zgemv_64)
EXPORT(scipy_cblas_zgemv, scipy_cblas_zgemv)
EXPORT(scipy_cblas_zgemv64_, scipy_cblas_zgemv64_)
#undef EXPORT

static bool settle_sgbmv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, float alpha,
    const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gbmv, DAGBLAS_FLOAT);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.kl = kl; call.ku = ku;
    call.lda = lda; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sgbmv(const char *trans, const void *m, const void *n, const void *kl,
    const void *ku, const float *alpha, const float *a, const void *lda, const float *x,
    const void *incx, const float *beta, float *y, const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgbmv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), dgb_integer_at(route, kl), dgb_integer_at(route, ku), *alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), *beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_sgbmv) *)route->function)(trans, m, n, kl, ku, alpha, a, lda, x, incx,
            beta, y, incy, 1);
}

static const dgb_blas_routine about_fortran_sgbmv = {"sgbmv", "sgbmv_", &gbmv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgbmv};
DAGBLAS_API void sgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const float *alpha, const float *a, const int *lda, const float *x, const int *incx,
    const float *beta, float *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgbmv, void, \
    (const char *trans, const void *m, const void *n, const void *kl, const void *ku, \
     const float *alpha, const float *a, const void *lda, const float *x, const void *incx, \
     const float *beta, float *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const float *, \
     const float *, const void *, const float *, const void *, const float *, float *, \
     const void *, size_t), \
    (trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(sgbmv_, sgbmv_)
EXPORT(sgbmv_64_, sgbmv_64_)
EXPORT(scipy_sgbmv_, scipy_sgbmv_)
EXPORT(scipy_sgbmv_64_, scipy_sgbmv_64_)
#undef EXPORT

static void c_sgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, float alpha, const float *a, int64_t lda, const float *x, int64_t incx,
    float beta, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgbmv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            dgb_integer_in(route, kl), dgb_integer_in(route, ku), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_sgbmv) *)route->function)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static const dgb_blas_routine about_c_sgbmv = {"sgbmv", "cblas_sgbmv", &gbmv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sgbmv};
DAGBLAS_API void cblas_sgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, float alpha, const float *a, int lda, const float *x, int incx, float beta, float *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sgbmv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, \
     float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, int64_t, int64_t, float, const float *, \
     int64_t, const float *, int64_t, float, float *, int64_t), \
    (layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_sgbmv, cblas_sgbmv)
EXPORT(cblas_sgbmv64_, cblas_sgbmv64_)
EXPORT(cblas_sgbmv_64, cblas_sgbmv_64)
EXPORT(scipy_cblas_sgbmv, scipy_cblas_sgbmv)
EXPORT(scipy_cblas_sgbmv64_, scipy_cblas_sgbmv64_)
#undef EXPORT

static bool settle_dgbmv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, double alpha,
    const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gbmv, DAGBLAS_DOUBLE);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.kl = kl; call.ku = ku;
    call.lda = lda; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dgbmv(const char *trans, const void *m, const void *n, const void *kl,
    const void *ku, const double *alpha, const double *a, const void *lda, const double *x,
    const void *incx, const double *beta, double *y, const void *incy,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgbmv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), dgb_integer_at(route, kl), dgb_integer_at(route, ku), *alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), *beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dgbmv) *)route->function)(trans, m, n, kl, ku, alpha, a, lda, x, incx,
            beta, y, incy, 1);
}

static const dgb_blas_routine about_fortran_dgbmv = {"dgbmv", "dgbmv_", &gbmv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgbmv};
DAGBLAS_API void dgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const double *alpha, const double *a, const int *lda, const double *x, const int *incx,
    const double *beta, double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgbmv, void, \
    (const char *trans, const void *m, const void *n, const void *kl, const void *ku, \
     const double *alpha, const double *a, const void *lda, const double *x, const void *incx, \
     const double *beta, double *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const double *, \
     const double *, const void *, const double *, const void *, const double *, double *, \
     const void *, size_t), \
    (trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(dgbmv_, dgbmv_)
EXPORT(dgbmv_64_, dgbmv_64_)
EXPORT(scipy_dgbmv_, scipy_dgbmv_)
EXPORT(scipy_dgbmv_64_, scipy_dgbmv_64_)
#undef EXPORT

static void c_dgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, double alpha, const double *a, int64_t lda, const double *x,
    int64_t incx, double beta, double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgbmv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            dgb_integer_in(route, kl), dgb_integer_in(route, ku), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_dgbmv) *)route->function)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static const dgb_blas_routine about_c_dgbmv = {"dgbmv", "cblas_dgbmv", &gbmv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dgbmv};
DAGBLAS_API void cblas_dgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, double alpha, const double *a, int lda, const double *x, int incx, double beta,
    double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dgbmv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, \
     double alpha, const double *a, int64_t lda, const double *x, int64_t incx, double beta, \
     double *y, int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, int64_t, int64_t, double, \
     const double *, int64_t, const double *, int64_t, double, double *, int64_t), \
    (layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_dgbmv, cblas_dgbmv)
EXPORT(cblas_dgbmv64_, cblas_dgbmv64_)
EXPORT(cblas_dgbmv_64, cblas_dgbmv_64)
EXPORT(scipy_cblas_dgbmv, scipy_cblas_dgbmv)
EXPORT(scipy_cblas_dgbmv64_, scipy_cblas_dgbmv64_)
#undef EXPORT

static bool settle_cgbmv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha,
    const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gbmv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.kl = kl; call.ku = ku;
    call.lda = lda; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgbmv(const char *trans, const void *m, const void *n, const void *kl,
    const void *ku, const void *alpha, const void *a, const void *lda, const void *x,
    const void *incx, const void *beta, void *y, const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgbmv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), dgb_integer_at(route, kl), dgb_integer_at(route, ku), alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_cgbmv) *)route->function)(trans, m, n, kl, ku, alpha, a, lda, x, incx,
            beta, y, incy, 1);
}

static const dgb_blas_routine about_fortran_cgbmv = {"cgbmv", "cgbmv_", &gbmv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgbmv};
DAGBLAS_API void cgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const void *alpha, const void *a, const int *lda, const void *x, const int *incx,
    const void *beta, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgbmv, void, \
    (const char *trans, const void *m, const void *n, const void *kl, const void *ku, \
     const void *alpha, const void *a, const void *lda, const void *x, const void *incx, \
     const void *beta, void *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t), \
    (trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(cgbmv_, cgbmv_)
EXPORT(cgbmv_64_, cgbmv_64_)
EXPORT(scipy_cgbmv_, scipy_cgbmv_)
EXPORT(scipy_cgbmv_64_, scipy_cgbmv_64_)
#undef EXPORT

static void c_cgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const void *alpha, const void *a, int64_t lda, const void *x,
    int64_t incx, const void *beta, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgbmv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            dgb_integer_in(route, kl), dgb_integer_in(route, ku), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_cgbmv) *)route->function)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static const dgb_blas_routine about_c_cgbmv = {"cgbmv", "cblas_cgbmv", &gbmv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cgbmv};
DAGBLAS_API void cblas_cgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta,
    void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgbmv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, \
     const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, \
     void *y, int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_cgbmv, cblas_cgbmv)
EXPORT(cblas_cgbmv64_, cblas_cgbmv64_)
EXPORT(cblas_cgbmv_64, cblas_cgbmv_64)
EXPORT(scipy_cblas_cgbmv, scipy_cblas_cgbmv)
EXPORT(scipy_cblas_cgbmv64_, scipy_cblas_cgbmv64_)
#undef EXPORT

static bool settle_zgbmv(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, const void *alpha,
    const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gbmv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.transa = trans; call.m = m; call.n = n; call.kl = kl; call.ku = ku;
    call.lda = lda; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgbmv(const char *trans, const void *m, const void *n, const void *kl,
    const void *ku, const void *alpha, const void *a, const void *lda, const void *x,
    const void *incx, const void *beta, void *y, const void *incy, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgbmv(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), dgb_integer_at(route, m),
            dgb_integer_at(route, n), dgb_integer_at(route, kl), dgb_integer_at(route, ku), alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zgbmv) *)route->function)(trans, m, n, kl, ku, alpha, a, lda, x, incx,
            beta, y, incy, 1);
}

static const dgb_blas_routine about_fortran_zgbmv = {"zgbmv", "zgbmv_", &gbmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgbmv};
DAGBLAS_API void zgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const void *alpha, const void *a, const int *lda, const void *x, const int *incx,
    const void *beta, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgbmv, void, \
    (const char *trans, const void *m, const void *n, const void *kl, const void *ku, \
     const void *alpha, const void *a, const void *lda, const void *x, const void *incx, \
     const void *beta, void *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t), \
    (trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(zgbmv_, zgbmv_)
EXPORT(zgbmv_64_, zgbmv_64_)
EXPORT(scipy_zgbmv_, scipy_zgbmv_)
EXPORT(scipy_zgbmv_64_, scipy_zgbmv_64_)
#undef EXPORT

static void c_zgbmv(dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const void *alpha, const void *a, int64_t lda, const void *x,
    int64_t incx, const void *beta, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgbmv(route, layout, trans, dgb_integer_in(route, m), dgb_integer_in(route, n),
            dgb_integer_in(route, kl), dgb_integer_in(route, ku), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zgbmv) *)route->function)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static const dgb_blas_routine about_c_zgbmv = {"zgbmv", "cblas_zgbmv", &gbmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgbmv};
DAGBLAS_API void cblas_zgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta,
    void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgbmv, void, \
    (dagblas_layout layout, dagblas_transpose trans, int64_t m, int64_t n, int64_t kl, int64_t ku, \
     const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, \
     void *y, int64_t incy), \
    (dagblas_layout, dagblas_transpose, int64_t, int64_t, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_zgbmv, cblas_zgbmv)
EXPORT(cblas_zgbmv64_, cblas_zgbmv64_)
EXPORT(cblas_zgbmv_64, cblas_zgbmv_64)
EXPORT(scipy_cblas_zgbmv, scipy_cblas_zgbmv)
EXPORT(scipy_cblas_zgbmv64_, scipy_cblas_zgbmv64_)
#undef EXPORT

static bool settle_ssymv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *a, int64_t lda, const float *x, int64_t incx, float beta,
    float *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &symv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.lda = lda; call.incx = incx;
    call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssymv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssymv(const char *uplo, const void *n, const float *alpha, const float *a,
    const void *lda, const float *x, const void *incx, const float *beta, float *y,
    const void *incy, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssymv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), *beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_ssymv) *)route->function)(uplo, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_ssymv = {"ssymv", "ssymv_", &symv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssymv};
DAGBLAS_API void ssymv_(const char *uplo, const int *n, const float *alpha, const float *a,
    const int *lda, const float *x, const int *incx, const float *beta, float *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssymv, void, \
    (const char *uplo, const void *n, const float *alpha, const float *a, const void *lda, \
     const float *x, const void *incx, const float *beta, float *y, const void *incy), \
    (const char *, const void *, const float *, const float *, const void *, const float *, \
     const void *, const float *, float *, const void *, size_t), \
    (uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(ssymv_, ssymv_)
EXPORT(ssymv_64_, ssymv_64_)
EXPORT(scipy_ssymv_, scipy_ssymv_)
EXPORT(scipy_ssymv_64_, scipy_ssymv_64_)
#undef EXPORT

static void c_ssymv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssymv(route, layout, uplo, dgb_integer_in(route, n), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_ssymv) *)route->function)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_ssymv = {"ssymv", "cblas_ssymv", &symv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ssymv};
DAGBLAS_API void cblas_ssymv(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *a, int lda, const float *x, int incx, float beta, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssymv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *a, \
     int64_t lda, const float *x, int64_t incx, float beta, float *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const float *, int64_t, const float *, int64_t, \
     float, float *, int64_t), \
    (layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_ssymv, cblas_ssymv)
EXPORT(cblas_ssymv64_, cblas_ssymv64_)
EXPORT(cblas_ssymv_64, cblas_ssymv_64)
EXPORT(scipy_cblas_ssymv, scipy_cblas_ssymv)
EXPORT(scipy_cblas_ssymv64_, scipy_cblas_ssymv64_)
#undef EXPORT

static bool settle_dsymv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    double beta, double *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &symv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.lda = lda; call.incx = incx;
    call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsymv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsymv(const char *uplo, const void *n, const double *alpha, const double *a,
    const void *lda, const double *x, const void *incx, const double *beta, double *y,
    const void *incy, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsymv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), *beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dsymv) *)route->function)(uplo, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_dsymv = {"dsymv", "dsymv_", &symv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsymv};
DAGBLAS_API void dsymv_(const char *uplo, const int *n, const double *alpha, const double *a,
    const int *lda, const double *x, const int *incx, const double *beta, double *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsymv, void, \
    (const char *uplo, const void *n, const double *alpha, const double *a, const void *lda, \
     const double *x, const void *incx, const double *beta, double *y, const void *incy), \
    (const char *, const void *, const double *, const double *, const void *, const double *, \
     const void *, const double *, double *, const void *, size_t), \
    (uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(dsymv_, dsymv_)
EXPORT(dsymv_64_, dsymv_64_)
EXPORT(scipy_dsymv_, scipy_dsymv_)
EXPORT(scipy_dsymv_64_, scipy_dsymv_64_)
#undef EXPORT

static void c_dsymv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsymv(route, layout, uplo, dgb_integer_in(route, n), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_dsymv) *)route->function)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_dsymv = {"dsymv", "cblas_dsymv", &symv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dsymv};
DAGBLAS_API void cblas_dsymv(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *a, int lda, const double *x, int incx, double beta, double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsymv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const double *a, \
     int64_t lda, const double *x, int64_t incx, double beta, double *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const double *, int64_t, const double *, \
     int64_t, double, double *, int64_t), \
    (layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_dsymv, cblas_dsymv)
EXPORT(cblas_dsymv64_, cblas_dsymv64_)
EXPORT(cblas_dsymv_64, cblas_dsymv_64)
EXPORT(scipy_cblas_dsymv, scipy_cblas_dsymv)
EXPORT(scipy_cblas_dsymv64_, scipy_cblas_dsymv64_)
#undef EXPORT

static bool settle_ssbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *x, int64_t incx,
    float beta, float *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &sbmv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.k = k; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssbmv(const char *uplo, const void *n, const void *k, const float *alpha,
    const float *a, const void *lda, const float *x, const void *incx, const float *beta, float *y,
    const void *incy, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n),
            dgb_integer_at(route, k), *alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), *beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_ssbmv) *)route->function)(uplo, n, k, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_ssbmv = {"ssbmv", "ssbmv_", &sbmv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssbmv};
DAGBLAS_API void ssbmv_(const char *uplo, const int *n, const int *k, const float *alpha,
    const float *a, const int *lda, const float *x, const int *incx, const float *beta, float *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssbmv, void, \
    (const char *uplo, const void *n, const void *k, const float *alpha, const float *a, \
     const void *lda, const float *x, const void *incx, const float *beta, float *y, \
     const void *incy), \
    (const char *, const void *, const void *, const float *, const float *, const void *, \
     const float *, const void *, const float *, float *, const void *, size_t), \
    (uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(ssbmv_, ssbmv_)
EXPORT(ssbmv_64_, ssbmv_64_)
EXPORT(scipy_ssbmv_, scipy_ssbmv_)
EXPORT(scipy_ssbmv_64_, scipy_ssbmv_64_)
#undef EXPORT

static void c_ssbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, const float *x, int64_t incx, float beta, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssbmv(route, layout, uplo, dgb_integer_in(route, n), dgb_integer_in(route, k),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_ssbmv) *)route->function)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_ssbmv = {"ssbmv", "cblas_ssbmv", &sbmv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ssbmv};
DAGBLAS_API void cblas_ssbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k, float alpha,
    const float *a, int lda, const float *x, int incx, float beta, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k, float alpha, const float *a, \
     int64_t lda, const float *x, int64_t incx, float beta, float *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, int64_t, float, const float *, int64_t, const float *, \
     int64_t, float, float *, int64_t), \
    (layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_ssbmv, cblas_ssbmv)
EXPORT(cblas_ssbmv64_, cblas_ssbmv64_)
EXPORT(cblas_ssbmv_64, cblas_ssbmv_64)
EXPORT(scipy_cblas_ssbmv, scipy_cblas_ssbmv)
EXPORT(scipy_cblas_ssbmv64_, scipy_cblas_ssbmv64_)
#undef EXPORT

static bool settle_dsbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    double beta, double *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &sbmv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.k = k; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsbmv(const char *uplo, const void *n, const void *k, const double *alpha,
    const double *a, const void *lda, const double *x, const void *incx, const double *beta,
    double *y, const void *incy, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n),
            dgb_integer_at(route, k), *alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), *beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dsbmv) *)route->function)(uplo, n, k, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_dsbmv = {"dsbmv", "dsbmv_", &sbmv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsbmv};
DAGBLAS_API void dsbmv_(const char *uplo, const int *n, const int *k, const double *alpha,
    const double *a, const int *lda, const double *x, const int *incx, const double *beta,
    double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsbmv, void, \
    (const char *uplo, const void *n, const void *k, const double *alpha, const double *a, \
     const void *lda, const double *x, const void *incx, const double *beta, double *y, \
     const void *incy), \
    (const char *, const void *, const void *, const double *, const double *, const void *, \
     const double *, const void *, const double *, double *, const void *, size_t), \
    (uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(dsbmv_, dsbmv_)
EXPORT(dsbmv_64_, dsbmv_64_)
EXPORT(scipy_dsbmv_, scipy_dsbmv_)
EXPORT(scipy_dsbmv_64_, scipy_dsbmv_64_)
#undef EXPORT

static void c_dsbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsbmv(route, layout, uplo, dgb_integer_in(route, n), dgb_integer_in(route, k),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_dsbmv) *)route->function)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_dsbmv = {"dsbmv", "cblas_dsbmv", &sbmv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dsbmv};
DAGBLAS_API void cblas_dsbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k, double alpha,
    const double *a, int lda, const double *x, int incx, double beta, double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k, double alpha, \
     const double *a, int64_t lda, const double *x, int64_t incx, double beta, double *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, int64_t, double, const double *, int64_t, \
     const double *, int64_t, double, double *, int64_t), \
    (layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_dsbmv, cblas_dsbmv)
EXPORT(cblas_dsbmv64_, cblas_dsbmv64_)
EXPORT(cblas_dsbmv_64, cblas_dsbmv_64)
EXPORT(scipy_cblas_dsbmv, scipy_cblas_dsbmv)
EXPORT(scipy_cblas_dsbmv64_, scipy_cblas_dsbmv64_)
#undef EXPORT

static bool settle_sspmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *ap, const float *x, int64_t incx, float beta, float *y,
    int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &spmv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sspmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sspmv(const char *uplo, const void *n, const float *alpha, const float *ap,
    const float *x, const void *incx, const float *beta, float *y, const void *incy,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sspmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            ap, x, dgb_integer_at(route, incx), *beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_sspmv) *)route->function)(uplo, n, alpha, ap, x, incx, beta, y, incy,
            1);
}

static const dgb_blas_routine about_fortran_sspmv = {"sspmv", "sspmv_", &spmv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sspmv};
DAGBLAS_API void sspmv_(const char *uplo, const int *n, const float *alpha, const float *ap,
    const float *x, const int *incx, const float *beta, float *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sspmv, void, \
    (const char *uplo, const void *n, const float *alpha, const float *ap, const float *x, \
     const void *incx, const float *beta, float *y, const void *incy), \
    (const char *, const void *, const float *, const float *, const float *, const void *, \
     const float *, float *, const void *, size_t), \
    (uplo, n, alpha, ap, x, incx, beta, y, incy, 1), \
    0)
EXPORT(sspmv_, sspmv_)
EXPORT(sspmv_64_, sspmv_64_)
EXPORT(scipy_sspmv_, scipy_sspmv_)
EXPORT(scipy_sspmv_64_, scipy_sspmv_64_)
#undef EXPORT

static void c_sspmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    const float *ap, const float *x, int64_t incx, float beta, float *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sspmv(route, layout, uplo, dgb_integer_in(route, n), alpha, ap, x,
            dgb_integer_in(route, incx), beta, y, dgb_integer_in(route, incy)))
        ((__typeof__(c_sspmv) *)route->function)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_sspmv = {"sspmv", "cblas_sspmv", &spmv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sspmv};
DAGBLAS_API void cblas_sspmv(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *ap, const float *x, int incx, float beta, float *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sspmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *ap, \
     const float *x, int64_t incx, float beta, float *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const float *, const float *, int64_t, float, \
     float *, int64_t), \
    (layout, uplo, n, alpha, ap, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_sspmv, cblas_sspmv)
EXPORT(cblas_sspmv64_, cblas_sspmv64_)
EXPORT(cblas_sspmv_64, cblas_sspmv_64)
EXPORT(scipy_cblas_sspmv, scipy_cblas_sspmv)
EXPORT(scipy_cblas_sspmv64_, scipy_cblas_sspmv64_)
#undef EXPORT

static bool settle_dspmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *ap, const double *x, int64_t incx, double beta,
    double *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &spmv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dspmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dspmv(const char *uplo, const void *n, const double *alpha, const double *ap,
    const double *x, const void *incx, const double *beta, double *y, const void *incy,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dspmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            ap, x, dgb_integer_at(route, incx), *beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_dspmv) *)route->function)(uplo, n, alpha, ap, x, incx, beta, y, incy,
            1);
}

static const dgb_blas_routine about_fortran_dspmv = {"dspmv", "dspmv_", &spmv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dspmv};
DAGBLAS_API void dspmv_(const char *uplo, const int *n, const double *alpha, const double *ap,
    const double *x, const int *incx, const double *beta, double *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dspmv, void, \
    (const char *uplo, const void *n, const double *alpha, const double *ap, const double *x, \
     const void *incx, const double *beta, double *y, const void *incy), \
    (const char *, const void *, const double *, const double *, const double *, const void *, \
     const double *, double *, const void *, size_t), \
    (uplo, n, alpha, ap, x, incx, beta, y, incy, 1), \
    0)
EXPORT(dspmv_, dspmv_)
EXPORT(dspmv_64_, dspmv_64_)
EXPORT(scipy_dspmv_, scipy_dspmv_)
EXPORT(scipy_dspmv_64_, scipy_dspmv_64_)
#undef EXPORT

static void c_dspmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    const double *ap, const double *x, int64_t incx, double beta, double *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dspmv(route, layout, uplo, dgb_integer_in(route, n), alpha, ap, x,
            dgb_integer_in(route, incx), beta, y, dgb_integer_in(route, incy)))
        ((__typeof__(c_dspmv) *)route->function)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_dspmv = {"dspmv", "cblas_dspmv", &spmv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dspmv};
DAGBLAS_API void cblas_dspmv(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *ap, const double *x, int incx, double beta, double *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dspmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const double *ap, \
     const double *x, int64_t incx, double beta, double *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const double *, const double *, int64_t, \
     double, double *, int64_t), \
    (layout, uplo, n, alpha, ap, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_dspmv, cblas_dspmv)
EXPORT(cblas_dspmv64_, cblas_dspmv64_)
EXPORT(cblas_dspmv_64, cblas_dspmv_64)
EXPORT(scipy_cblas_dspmv, scipy_cblas_dspmv)
EXPORT(scipy_cblas_dspmv64_, scipy_cblas_dspmv64_)
#undef EXPORT

static bool settle_chemv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx,
    const void *beta, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hemv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.lda = lda; call.incx = incx;
    call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chemv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_chemv(const char *uplo, const void *n, const void *alpha, const void *a,
    const void *lda, const void *x, const void *incx, const void *beta, void *y, const void *incy,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chemv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_chemv) *)route->function)(uplo, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_chemv = {"chemv", "chemv_", &hemv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_chemv};
DAGBLAS_API void chemv_(const char *uplo, const int *n, const void *alpha, const void *a,
    const int *lda, const void *x, const int *incx, const void *beta, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_chemv, void, \
    (const char *uplo, const void *n, const void *alpha, const void *a, const void *lda, \
     const void *x, const void *incx, const void *beta, void *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, void *, const void *, size_t), \
    (uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(chemv_, chemv_)
EXPORT(chemv_64_, chemv_64_)
EXPORT(scipy_chemv_, scipy_chemv_)
EXPORT(scipy_chemv_64_, scipy_chemv_64_)
#undef EXPORT

static void c_chemv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chemv(route, layout, uplo, dgb_integer_in(route, n), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_chemv) *)route->function)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_chemv = {"chemv", "cblas_chemv", &hemv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_chemv};
DAGBLAS_API void cblas_chemv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *a, int lda, const void *x, int incx, const void *beta, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_chemv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *a, \
     int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, int64_t, const void *, \
     int64_t, const void *, void *, int64_t), \
    (layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_chemv, cblas_chemv)
EXPORT(cblas_chemv64_, cblas_chemv64_)
EXPORT(cblas_chemv_64, cblas_chemv_64)
EXPORT(scipy_cblas_chemv, scipy_cblas_chemv)
EXPORT(scipy_cblas_chemv64_, scipy_cblas_chemv64_)
#undef EXPORT

static bool settle_zhemv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx,
    const void *beta, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hemv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.lda = lda; call.incx = incx;
    call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhemv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zhemv(const char *uplo, const void *n, const void *alpha, const void *a,
    const void *lda, const void *x, const void *incx, const void *beta, void *y, const void *incy,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhemv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            a, dgb_integer_at(route, lda), x, dgb_integer_at(route, incx), beta, y,
            dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zhemv) *)route->function)(uplo, n, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_zhemv = {"zhemv", "zhemv_", &hemv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zhemv};
DAGBLAS_API void zhemv_(const char *uplo, const int *n, const void *alpha, const void *a,
    const int *lda, const void *x, const int *incx, const void *beta, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zhemv, void, \
    (const char *uplo, const void *n, const void *alpha, const void *a, const void *lda, \
     const void *x, const void *incx, const void *beta, void *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, void *, const void *, size_t), \
    (uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(zhemv_, zhemv_)
EXPORT(zhemv_64_, zhemv_64_)
EXPORT(scipy_zhemv_, scipy_zhemv_)
EXPORT(scipy_zhemv_64_, scipy_zhemv_64_)
#undef EXPORT

static void c_zhemv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y,
    int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhemv(route, layout, uplo, dgb_integer_in(route, n), alpha, a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zhemv) *)route->function)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_zhemv = {"zhemv", "cblas_zhemv", &hemv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zhemv};
DAGBLAS_API void cblas_zhemv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *a, int lda, const void *x, int incx, const void *beta, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zhemv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *a, \
     int64_t lda, const void *x, int64_t incx, const void *beta, void *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, int64_t, const void *, \
     int64_t, const void *, void *, int64_t), \
    (layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_zhemv, cblas_zhemv)
EXPORT(cblas_zhemv64_, cblas_zhemv64_)
EXPORT(cblas_zhemv_64, cblas_zhemv_64)
EXPORT(scipy_cblas_zhemv, scipy_cblas_zhemv)
EXPORT(scipy_cblas_zhemv64_, scipy_cblas_zhemv64_)
#undef EXPORT

static bool settle_chbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *x,
    int64_t incx, const void *beta, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hbmv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.k = k; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_chbmv(const char *uplo, const void *n, const void *k, const void *alpha,
    const void *a, const void *lda, const void *x, const void *incx, const void *beta, void *y,
    const void *incy, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n),
            dgb_integer_at(route, k), alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_chbmv) *)route->function)(uplo, n, k, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_chbmv = {"chbmv", "chbmv_", &hbmv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_chbmv};
DAGBLAS_API void chbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_chbmv, void, \
    (const char *uplo, const void *n, const void *k, const void *alpha, const void *a, \
     const void *lda, const void *x, const void *incx, const void *beta, void *y, \
     const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t), \
    (uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(chbmv_, chbmv_)
EXPORT(chbmv_64_, chbmv_64_)
EXPORT(scipy_chbmv_, scipy_chbmv_)
EXPORT(scipy_chbmv_64_, scipy_chbmv_64_)
#undef EXPORT

static void c_chbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chbmv(route, layout, uplo, dgb_integer_in(route, n), dgb_integer_in(route, k),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_chbmv) *)route->function)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_chbmv = {"chbmv", "cblas_chbmv", &hbmv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_chbmv};
DAGBLAS_API void cblas_chbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_chbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k, const void *alpha, \
     const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, int64_t, const void *, const void *, int64_t, \
     const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_chbmv, cblas_chbmv)
EXPORT(cblas_chbmv64_, cblas_chbmv64_)
EXPORT(cblas_chbmv_64, cblas_chbmv_64)
EXPORT(scipy_cblas_chbmv, scipy_cblas_chbmv)
EXPORT(scipy_cblas_chbmv64_, scipy_cblas_chbmv64_)
#undef EXPORT

static bool settle_zhbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *x,
    int64_t incx, const void *beta, void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hbmv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.k = k; call.lda = lda;
    call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zhbmv(const char *uplo, const void *n, const void *k, const void *alpha,
    const void *a, const void *lda, const void *x, const void *incx, const void *beta, void *y,
    const void *incy, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n),
            dgb_integer_at(route, k), alpha, a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx), beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zhbmv) *)route->function)(uplo, n, k, alpha, a, lda, x, incx, beta, y,
            incy, 1);
}

static const dgb_blas_routine about_fortran_zhbmv = {"zhbmv", "zhbmv_", &hbmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zhbmv};
DAGBLAS_API void zhbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zhbmv, void, \
    (const char *uplo, const void *n, const void *k, const void *alpha, const void *a, \
     const void *lda, const void *x, const void *incx, const void *beta, void *y, \
     const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t), \
    (uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1), \
    0)
EXPORT(zhbmv_, zhbmv_)
EXPORT(zhbmv_64_, zhbmv_64_)
EXPORT(scipy_zhbmv_, scipy_zhbmv_)
EXPORT(scipy_zhbmv_64_, scipy_zhbmv_64_)
#undef EXPORT

static void c_zhbmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhbmv(route, layout, uplo, dgb_integer_in(route, n), dgb_integer_in(route, k),
            alpha, a, dgb_integer_in(route, lda), x, dgb_integer_in(route, incx), beta, y,
            dgb_integer_in(route, incy)))
        ((__typeof__(c_zhbmv) *)route->function)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static const dgb_blas_routine about_c_zhbmv = {"zhbmv", "cblas_zhbmv", &hbmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zhbmv};
DAGBLAS_API void cblas_zhbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zhbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, int64_t k, const void *alpha, \
     const void *a, int64_t lda, const void *x, int64_t incx, const void *beta, void *y, \
     int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, int64_t, const void *, const void *, int64_t, \
     const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_zhbmv, cblas_zhbmv)
EXPORT(cblas_zhbmv64_, cblas_zhbmv64_)
EXPORT(cblas_zhbmv_64, cblas_zhbmv_64)
EXPORT(scipy_cblas_zhbmv, scipy_cblas_zhbmv)
EXPORT(scipy_cblas_zhbmv64_, scipy_cblas_zhbmv64_)
#undef EXPORT

static bool settle_chpmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *ap, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hpmv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chpmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_chpmv(const char *uplo, const void *n, const void *alpha, const void *ap,
    const void *x, const void *incx, const void *beta, void *y, const void *incy,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chpmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            ap, x, dgb_integer_at(route, incx), beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_chpmv) *)route->function)(uplo, n, alpha, ap, x, incx, beta, y, incy,
            1);
}

static const dgb_blas_routine about_fortran_chpmv = {"chpmv", "chpmv_", &hpmv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_chpmv};
DAGBLAS_API void chpmv_(const char *uplo, const int *n, const void *alpha, const void *ap,
    const void *x, const int *incx, const void *beta, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_chpmv, void, \
    (const char *uplo, const void *n, const void *alpha, const void *ap, const void *x, \
     const void *incx, const void *beta, void *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t), \
    (uplo, n, alpha, ap, x, incx, beta, y, incy, 1), \
    0)
EXPORT(chpmv_, chpmv_)
EXPORT(chpmv_64_, chpmv_64_)
EXPORT(scipy_chpmv_, scipy_chpmv_)
EXPORT(scipy_chpmv_64_, scipy_chpmv_64_)
#undef EXPORT

static void c_chpmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *ap, const void *x, int64_t incx, const void *beta, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chpmv(route, layout, uplo, dgb_integer_in(route, n), alpha, ap, x,
            dgb_integer_in(route, incx), beta, y, dgb_integer_in(route, incy)))
        ((__typeof__(c_chpmv) *)route->function)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_chpmv = {"chpmv", "cblas_chpmv", &hpmv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_chpmv};
DAGBLAS_API void cblas_chpmv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *ap, const void *x, int incx, const void *beta, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_chpmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *ap, \
     const void *x, int64_t incx, const void *beta, void *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, const void *, int64_t, \
     const void *, void *, int64_t), \
    (layout, uplo, n, alpha, ap, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_chpmv, cblas_chpmv)
EXPORT(cblas_chpmv64_, cblas_chpmv64_)
EXPORT(cblas_chpmv_64, cblas_chpmv_64)
EXPORT(scipy_cblas_chpmv, scipy_cblas_chpmv)
EXPORT(scipy_cblas_chpmv64_, scipy_cblas_chpmv64_)
#undef EXPORT

static bool settle_zhpmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *ap, const void *x, int64_t incx, const void *beta,
    void *y, int64_t incy)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hpmv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhpmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zhpmv(const char *uplo, const void *n, const void *alpha, const void *ap,
    const void *x, const void *incx, const void *beta, void *y, const void *incy,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhpmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            ap, x, dgb_integer_at(route, incx), beta, y, dgb_integer_at(route, incy)))
        ((__typeof__(fortran_zhpmv) *)route->function)(uplo, n, alpha, ap, x, incx, beta, y, incy,
            1);
}

static const dgb_blas_routine about_fortran_zhpmv = {"zhpmv", "zhpmv_", &hpmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zhpmv};
DAGBLAS_API void zhpmv_(const char *uplo, const int *n, const void *alpha, const void *ap,
    const void *x, const int *incx, const void *beta, void *y, const int *incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zhpmv, void, \
    (const char *uplo, const void *n, const void *alpha, const void *ap, const void *x, \
     const void *incx, const void *beta, void *y, const void *incy), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t), \
    (uplo, n, alpha, ap, x, incx, beta, y, incy, 1), \
    0)
EXPORT(zhpmv_, zhpmv_)
EXPORT(zhpmv_64_, zhpmv_64_)
EXPORT(scipy_zhpmv_, scipy_zhpmv_)
EXPORT(scipy_zhpmv_64_, scipy_zhpmv_64_)
#undef EXPORT

static void c_zhpmv(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *ap, const void *x, int64_t incx, const void *beta, void *y, int64_t incy)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhpmv(route, layout, uplo, dgb_integer_in(route, n), alpha, ap, x,
            dgb_integer_in(route, incx), beta, y, dgb_integer_in(route, incy)))
        ((__typeof__(c_zhpmv) *)route->function)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static const dgb_blas_routine about_c_zhpmv = {"zhpmv", "cblas_zhpmv", &hpmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zhpmv};
DAGBLAS_API void cblas_zhpmv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *ap, const void *x, int incx, const void *beta, void *y, int incy);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zhpmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *ap, \
     const void *x, int64_t incx, const void *beta, void *y, int64_t incy), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, const void *, int64_t, \
     const void *, void *, int64_t), \
    (layout, uplo, n, alpha, ap, x, incx, beta, y, incy), \
    0)
EXPORT(cblas_zhpmv, cblas_zhpmv)
EXPORT(cblas_zhpmv64_, cblas_zhpmv64_)
EXPORT(cblas_zhpmv_64, cblas_zhpmv_64)
EXPORT(scipy_cblas_zhpmv, scipy_cblas_zhpmv)
EXPORT(scipy_cblas_zhpmv64_, scipy_cblas_zhpmv64_)
#undef EXPORT

static bool settle_strmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *a, int64_t lda, float *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_strmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const float *a, const void *lda, float *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_strmv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_strmv = {"strmv", "strmv_", &trmv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_strmv};
DAGBLAS_API void strmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *a, const int *lda, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_strmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const float *a, \
     const void *lda, float *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const float *, const void *, float *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(strmv_, strmv_)
EXPORT(strmv_64_, strmv_64_)
EXPORT(scipy_strmv_, scipy_strmv_)
EXPORT(scipy_strmv_64_, scipy_strmv_64_)
#undef EXPORT

static void c_strmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const float *a, int64_t lda, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_strmv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_strmv = {"strmv", "cblas_strmv", &trmv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_strmv};
DAGBLAS_API void cblas_strmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *a, int lda, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_strmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const float *a, int64_t lda, float *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const float *, \
     int64_t, float *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_strmv, cblas_strmv)
EXPORT(cblas_strmv64_, cblas_strmv64_)
EXPORT(cblas_strmv_64, cblas_strmv_64)
EXPORT(scipy_cblas_strmv, scipy_cblas_strmv)
EXPORT(scipy_cblas_strmv64_, scipy_cblas_strmv64_)
#undef EXPORT

static bool settle_dtrmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *a, int64_t lda, double *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtrmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const double *a, const void *lda, double *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dtrmv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_dtrmv = {"dtrmv", "dtrmv_", &trmv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtrmv};
DAGBLAS_API void dtrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *a, const int *lda, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtrmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const double *a, \
     const void *lda, double *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const double *, const void *, \
     double *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(dtrmv_, dtrmv_)
EXPORT(dtrmv_64_, dtrmv_64_)
EXPORT(scipy_dtrmv_, scipy_dtrmv_)
EXPORT(scipy_dtrmv_64_, scipy_dtrmv_64_)
#undef EXPORT

static void c_dtrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const double *a, int64_t lda, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_dtrmv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_dtrmv = {"dtrmv", "cblas_dtrmv", &trmv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtrmv};
DAGBLAS_API void cblas_dtrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *a, int lda, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtrmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const double *a, int64_t lda, double *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const double *, \
     int64_t, double *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_dtrmv, cblas_dtrmv)
EXPORT(cblas_dtrmv64_, cblas_dtrmv64_)
EXPORT(cblas_dtrmv_64, cblas_dtrmv_64)
EXPORT(scipy_cblas_dtrmv, scipy_cblas_dtrmv)
EXPORT(scipy_cblas_dtrmv64_, scipy_cblas_dtrmv64_)
#undef EXPORT

static bool settle_ctrmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctrmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *a, const void *lda, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ctrmv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_ctrmv = {"ctrmv", "ctrmv_", &trmv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctrmv};
DAGBLAS_API void ctrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctrmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *a, \
     const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, void *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ctrmv_, ctrmv_)
EXPORT(ctrmv_64_, ctrmv_64_)
EXPORT(scipy_ctrmv_, scipy_ctrmv_)
EXPORT(scipy_ctrmv_64_, scipy_ctrmv_64_)
#undef EXPORT

static void c_ctrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_ctrmv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ctrmv = {"ctrmv", "cblas_ctrmv", &trmv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctrmv};
DAGBLAS_API void cblas_ctrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctrmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, \
     int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_ctrmv, cblas_ctrmv)
EXPORT(cblas_ctrmv64_, cblas_ctrmv64_)
EXPORT(cblas_ctrmv_64, cblas_ctrmv_64)
EXPORT(scipy_cblas_ctrmv, scipy_cblas_ctrmv)
EXPORT(scipy_cblas_ctrmv64_, scipy_cblas_ctrmv64_)
#undef EXPORT

static bool settle_ztrmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztrmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *a, const void *lda, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ztrmv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_ztrmv = {"ztrmv", "ztrmv_", &trmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztrmv};
DAGBLAS_API void ztrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztrmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *a, \
     const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, void *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ztrmv_, ztrmv_)
EXPORT(ztrmv_64_, ztrmv_64_)
EXPORT(scipy_ztrmv_, scipy_ztrmv_)
EXPORT(scipy_ztrmv_64_, scipy_ztrmv_64_)
#undef EXPORT

static void c_ztrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_ztrmv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ztrmv = {"ztrmv", "cblas_ztrmv", &trmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztrmv};
DAGBLAS_API void cblas_ztrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztrmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, \
     int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_ztrmv, cblas_ztrmv)
EXPORT(cblas_ztrmv64_, cblas_ztrmv64_)
EXPORT(cblas_ztrmv_64, cblas_ztrmv_64)
EXPORT(scipy_cblas_ztrmv, scipy_cblas_ztrmv)
EXPORT(scipy_cblas_ztrmv64_, scipy_cblas_ztrmv64_)
#undef EXPORT

static bool settle_stbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const float *a, int64_t lda,
    float *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbmv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_stbmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const float *a, const void *lda, float *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_stbmv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_stbmv = {"stbmv", "stbmv_", &tbmv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_stbmv};
DAGBLAS_API void stbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const float *a, const int *lda, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_stbmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const float *a, const void *lda, float *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const float *, \
     const void *, float *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(stbmv_, stbmv_)
EXPORT(stbmv_64_, stbmv_64_)
EXPORT(scipy_stbmv_, scipy_stbmv_)
EXPORT(scipy_stbmv_64_, scipy_stbmv_64_)
#undef EXPORT

static void c_stbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const float *a, int64_t lda, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stbmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_stbmv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_stbmv = {"stbmv", "cblas_stbmv", &tbmv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_stbmv};
DAGBLAS_API void cblas_stbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const float *a, int lda, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_stbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const float *a, int64_t lda, float *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const float *, int64_t, float *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_stbmv, cblas_stbmv)
EXPORT(cblas_stbmv64_, cblas_stbmv64_)
EXPORT(cblas_stbmv_64, cblas_stbmv_64)
EXPORT(scipy_cblas_stbmv, scipy_cblas_stbmv)
EXPORT(scipy_cblas_stbmv64_, scipy_cblas_stbmv64_)
#undef EXPORT

static bool settle_dtbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const double *a, int64_t lda,
    double *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbmv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtbmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const double *a, const void *lda, double *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dtbmv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_dtbmv = {"dtbmv", "dtbmv_", &tbmv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtbmv};
DAGBLAS_API void dtbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const double *a, const int *lda, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtbmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const double *a, const void *lda, double *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const double *, \
     const void *, double *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(dtbmv_, dtbmv_)
EXPORT(dtbmv_64_, dtbmv_64_)
EXPORT(scipy_dtbmv_, scipy_dtbmv_)
EXPORT(scipy_dtbmv_64_, scipy_dtbmv_64_)
#undef EXPORT

static void c_dtbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const double *a, int64_t lda, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtbmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_dtbmv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_dtbmv = {"dtbmv", "cblas_dtbmv", &tbmv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtbmv};
DAGBLAS_API void cblas_dtbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const double *a, int lda, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const double *a, int64_t lda, double *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const double *, int64_t, double *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_dtbmv, cblas_dtbmv)
EXPORT(cblas_dtbmv64_, cblas_dtbmv64_)
EXPORT(cblas_dtbmv_64, cblas_dtbmv_64)
EXPORT(scipy_cblas_dtbmv, scipy_cblas_dtbmv)
EXPORT(scipy_cblas_dtbmv64_, scipy_cblas_dtbmv64_)
#undef EXPORT

static bool settle_ctbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbmv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctbmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const void *a, const void *lda, void *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ctbmv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_ctbmv = {"ctbmv", "ctbmv_", &tbmv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctbmv};
DAGBLAS_API void ctbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctbmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const void *a, const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ctbmv_, ctbmv_)
EXPORT(ctbmv_64_, ctbmv_64_)
EXPORT(scipy_ctbmv_, scipy_ctbmv_)
EXPORT(scipy_ctbmv_64_, scipy_ctbmv_64_)
#undef EXPORT

static void c_ctbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctbmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ctbmv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ctbmv = {"ctbmv", "cblas_ctbmv", &tbmv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctbmv};
DAGBLAS_API void cblas_ctbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const void *, int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_ctbmv, cblas_ctbmv)
EXPORT(cblas_ctbmv64_, cblas_ctbmv64_)
EXPORT(cblas_ctbmv_64, cblas_ctbmv_64)
EXPORT(scipy_cblas_ctbmv, scipy_cblas_ctbmv)
EXPORT(scipy_cblas_ctbmv64_, scipy_cblas_ctbmv64_)
#undef EXPORT

static bool settle_ztbmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbmv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztbmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const void *a, const void *lda, void *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztbmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ztbmv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_ztbmv = {"ztbmv", "ztbmv_", &tbmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztbmv};
DAGBLAS_API void ztbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztbmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const void *a, const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ztbmv_, ztbmv_)
EXPORT(ztbmv_64_, ztbmv_64_)
EXPORT(scipy_ztbmv_, scipy_ztbmv_)
EXPORT(scipy_ztbmv_64_, scipy_ztbmv_64_)
#undef EXPORT

static void c_ztbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztbmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ztbmv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ztbmv = {"ztbmv", "cblas_ztbmv", &tbmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztbmv};
DAGBLAS_API void cblas_ztbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztbmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const void *, int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_ztbmv, cblas_ztbmv)
EXPORT(cblas_ztbmv64_, cblas_ztbmv64_)
EXPORT(cblas_ztbmv_64, cblas_ztbmv_64)
EXPORT(scipy_cblas_ztbmv, scipy_cblas_ztbmv)
EXPORT(scipy_cblas_ztbmv64_, scipy_cblas_ztbmv64_)
#undef EXPORT

static bool settle_stpmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *ap, float *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpmv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_stpmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const float *ap, float *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stpmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_stpmv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_stpmv = {"stpmv", "stpmv_", &tpmv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_stpmv};
DAGBLAS_API void stpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *ap, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_stpmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const float *ap, \
     float *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const float *, float *, const void *, \
     size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(stpmv_, stpmv_)
EXPORT(stpmv_64_, stpmv_64_)
EXPORT(scipy_stpmv_, scipy_stpmv_)
EXPORT(scipy_stpmv_64_, scipy_stpmv_64_)
#undef EXPORT

static void c_stpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const float *ap, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stpmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_stpmv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_stpmv = {"stpmv", "cblas_stpmv", &tpmv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_stpmv};
DAGBLAS_API void cblas_stpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *ap, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_stpmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const float *ap, float *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const float *, \
     float *, int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_stpmv, cblas_stpmv)
EXPORT(cblas_stpmv64_, cblas_stpmv64_)
EXPORT(cblas_stpmv_64, cblas_stpmv_64)
EXPORT(scipy_cblas_stpmv, scipy_cblas_stpmv)
EXPORT(scipy_cblas_stpmv64_, scipy_cblas_stpmv64_)
#undef EXPORT

static bool settle_dtpmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *ap, double *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpmv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtpmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const double *ap, double *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtpmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dtpmv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_dtpmv = {"dtpmv", "dtpmv_", &tpmv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtpmv};
DAGBLAS_API void dtpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *ap, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtpmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const double *ap, \
     double *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const double *, double *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(dtpmv_, dtpmv_)
EXPORT(dtpmv_64_, dtpmv_64_)
EXPORT(scipy_dtpmv_, scipy_dtpmv_)
EXPORT(scipy_dtpmv_64_, scipy_dtpmv_64_)
#undef EXPORT

static void c_dtpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const double *ap, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtpmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_dtpmv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_dtpmv = {"dtpmv", "cblas_dtpmv", &tpmv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtpmv};
DAGBLAS_API void cblas_dtpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *ap, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtpmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const double *ap, double *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const double *, \
     double *, int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_dtpmv, cblas_dtpmv)
EXPORT(cblas_dtpmv64_, cblas_dtpmv64_)
EXPORT(cblas_dtpmv_64, cblas_dtpmv_64)
EXPORT(scipy_cblas_dtpmv, scipy_cblas_dtpmv)
EXPORT(scipy_cblas_dtpmv64_, scipy_cblas_dtpmv64_)
#undef EXPORT

static bool settle_ctpmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpmv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctpmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *ap, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctpmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ctpmv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ctpmv = {"ctpmv", "ctpmv_", &tpmv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctpmv};
DAGBLAS_API void ctpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctpmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *ap, \
     void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(ctpmv_, ctpmv_)
EXPORT(ctpmv_64_, ctpmv_64_)
EXPORT(scipy_ctpmv_, scipy_ctpmv_)
EXPORT(scipy_ctpmv_64_, scipy_ctpmv_64_)
#undef EXPORT

static void c_ctpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctpmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ctpmv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_ctpmv = {"ctpmv", "cblas_ctpmv", &tpmv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctpmv};
DAGBLAS_API void cblas_ctpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctpmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *ap, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, void *, \
     int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_ctpmv, cblas_ctpmv)
EXPORT(cblas_ctpmv64_, cblas_ctpmv64_)
EXPORT(cblas_ctpmv_64, cblas_ctpmv_64)
EXPORT(scipy_cblas_ctpmv, scipy_cblas_ctpmv)
EXPORT(scipy_cblas_ctpmv64_, scipy_cblas_ctpmv64_)
#undef EXPORT

static bool settle_ztpmv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpmv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztpmv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *ap, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztpmv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ztpmv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ztpmv = {"ztpmv", "ztpmv_", &tpmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztpmv};
DAGBLAS_API void ztpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztpmv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *ap, \
     void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(ztpmv_, ztpmv_)
EXPORT(ztpmv_64_, ztpmv_64_)
EXPORT(scipy_ztpmv_, scipy_ztpmv_)
EXPORT(scipy_ztpmv_64_, scipy_ztpmv_64_)
#undef EXPORT

static void c_ztpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztpmv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ztpmv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_ztpmv = {"ztpmv", "cblas_ztpmv", &tpmv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztpmv};
DAGBLAS_API void cblas_ztpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztpmv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *ap, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, void *, \
     int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_ztpmv, cblas_ztpmv)
EXPORT(cblas_ztpmv64_, cblas_ztpmv64_)
EXPORT(cblas_ztpmv_64, cblas_ztpmv_64)
EXPORT(scipy_cblas_ztpmv, scipy_cblas_ztpmv)
EXPORT(scipy_cblas_ztpmv64_, scipy_cblas_ztpmv64_)
#undef EXPORT

static bool settle_strsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *a, int64_t lda, float *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_strsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const float *a, const void *lda, float *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_strsv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_strsv = {"strsv", "strsv_", &trsv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_strsv};
DAGBLAS_API void strsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *a, const int *lda, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_strsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const float *a, \
     const void *lda, float *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const float *, const void *, float *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(strsv_, strsv_)
EXPORT(strsv_64_, strsv_64_)
EXPORT(scipy_strsv_, scipy_strsv_)
EXPORT(scipy_strsv_64_, scipy_strsv_64_)
#undef EXPORT

static void c_strsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const float *a, int64_t lda, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_strsv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_strsv = {"strsv", "cblas_strsv", &trsv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_strsv};
DAGBLAS_API void cblas_strsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *a, int lda, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_strsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const float *a, int64_t lda, float *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const float *, \
     int64_t, float *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_strsv, cblas_strsv)
EXPORT(cblas_strsv64_, cblas_strsv64_)
EXPORT(cblas_strsv_64, cblas_strsv_64)
EXPORT(scipy_cblas_strsv, scipy_cblas_strsv)
EXPORT(scipy_cblas_strsv64_, scipy_cblas_strsv64_)
#undef EXPORT

static bool settle_dtrsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *a, int64_t lda, double *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtrsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const double *a, const void *lda, double *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dtrsv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_dtrsv = {"dtrsv", "dtrsv_", &trsv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtrsv};
DAGBLAS_API void dtrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *a, const int *lda, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtrsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const double *a, \
     const void *lda, double *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const double *, const void *, \
     double *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(dtrsv_, dtrsv_)
EXPORT(dtrsv_64_, dtrsv_64_)
EXPORT(scipy_dtrsv_, scipy_dtrsv_)
EXPORT(scipy_dtrsv_64_, scipy_dtrsv_64_)
#undef EXPORT

static void c_dtrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const double *a, int64_t lda, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_dtrsv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_dtrsv = {"dtrsv", "cblas_dtrsv", &trsv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtrsv};
DAGBLAS_API void cblas_dtrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *a, int lda, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtrsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const double *a, int64_t lda, double *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const double *, \
     int64_t, double *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_dtrsv, cblas_dtrsv)
EXPORT(cblas_dtrsv64_, cblas_dtrsv64_)
EXPORT(cblas_dtrsv_64, cblas_dtrsv_64)
EXPORT(scipy_cblas_dtrsv, scipy_cblas_dtrsv)
EXPORT(scipy_cblas_dtrsv64_, scipy_cblas_dtrsv64_)
#undef EXPORT

static bool settle_ctrsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctrsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *a, const void *lda, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ctrsv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_ctrsv = {"ctrsv", "ctrsv_", &trsv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctrsv};
DAGBLAS_API void ctrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctrsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *a, \
     const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, void *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ctrsv_, ctrsv_)
EXPORT(ctrsv_64_, ctrsv_64_)
EXPORT(scipy_ctrsv_, scipy_ctrsv_)
EXPORT(scipy_ctrsv_64_, scipy_ctrsv_64_)
#undef EXPORT

static void c_ctrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_ctrsv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ctrsv = {"ctrsv", "cblas_ctrsv", &trsv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctrsv};
DAGBLAS_API void cblas_ctrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctrsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, \
     int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_ctrsv, cblas_ctrsv)
EXPORT(cblas_ctrsv64_, cblas_ctrsv64_)
EXPORT(cblas_ctrsv_64, cblas_ctrsv_64)
EXPORT(scipy_cblas_ctrsv, scipy_cblas_ctrsv)
EXPORT(scipy_cblas_ctrsv64_, scipy_cblas_ctrsv64_)
#undef EXPORT

static bool settle_ztrsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztrsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *a, const void *lda, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), a, dgb_integer_at(route, lda), x,
            dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ztrsv) *)route->function)(uplo, trans, diag, n, a, lda, x, incx, 1, 1,
            1);
}

static const dgb_blas_routine about_fortran_ztrsv = {"ztrsv", "ztrsv_", &trsv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztrsv};
DAGBLAS_API void ztrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztrsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *a, \
     const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, void *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ztrsv_, ztrsv_)
EXPORT(ztrsv_64_, ztrsv_64_)
EXPORT(scipy_ztrsv_, scipy_ztrsv_)
EXPORT(scipy_ztrsv_64_, scipy_ztrsv_64_)
#undef EXPORT

static void c_ztrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), a,
            dgb_integer_in(route, lda), x, dgb_integer_in(route, incx)))
        ((__typeof__(c_ztrsv) *)route->function)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ztrsv = {"ztrsv", "cblas_ztrsv", &trsv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztrsv};
DAGBLAS_API void cblas_ztrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztrsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, \
     int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, a, lda, x, incx), \
    0)
EXPORT(cblas_ztrsv, cblas_ztrsv)
EXPORT(cblas_ztrsv64_, cblas_ztrsv64_)
EXPORT(cblas_ztrsv_64, cblas_ztrsv_64)
EXPORT(scipy_cblas_ztrsv, scipy_cblas_ztrsv)
EXPORT(scipy_cblas_ztrsv64_, scipy_cblas_ztrsv64_)
#undef EXPORT

static bool settle_stbsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const float *a, int64_t lda,
    float *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbsv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_stbsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const float *a, const void *lda, float *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stbsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_stbsv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_stbsv = {"stbsv", "stbsv_", &tbsv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_stbsv};
DAGBLAS_API void stbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const float *a, const int *lda, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_stbsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const float *a, const void *lda, float *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const float *, \
     const void *, float *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(stbsv_, stbsv_)
EXPORT(stbsv_64_, stbsv_64_)
EXPORT(scipy_stbsv_, scipy_stbsv_)
EXPORT(scipy_stbsv_64_, scipy_stbsv_64_)
#undef EXPORT

static void c_stbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const float *a, int64_t lda, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stbsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_stbsv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_stbsv = {"stbsv", "cblas_stbsv", &tbsv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_stbsv};
DAGBLAS_API void cblas_stbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const float *a, int lda, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_stbsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const float *a, int64_t lda, float *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const float *, int64_t, float *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_stbsv, cblas_stbsv)
EXPORT(cblas_stbsv64_, cblas_stbsv64_)
EXPORT(cblas_stbsv_64, cblas_stbsv_64)
EXPORT(scipy_cblas_stbsv, scipy_cblas_stbsv)
EXPORT(scipy_cblas_stbsv64_, scipy_cblas_stbsv64_)
#undef EXPORT

static bool settle_dtbsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const double *a, int64_t lda,
    double *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbsv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtbsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const double *a, const void *lda, double *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtbsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dtbsv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_dtbsv = {"dtbsv", "dtbsv_", &tbsv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtbsv};
DAGBLAS_API void dtbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const double *a, const int *lda, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtbsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const double *a, const void *lda, double *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const double *, \
     const void *, double *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(dtbsv_, dtbsv_)
EXPORT(dtbsv_64_, dtbsv_64_)
EXPORT(scipy_dtbsv_, scipy_dtbsv_)
EXPORT(scipy_dtbsv_64_, scipy_dtbsv_64_)
#undef EXPORT

static void c_dtbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const double *a, int64_t lda, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtbsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_dtbsv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_dtbsv = {"dtbsv", "cblas_dtbsv", &tbsv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtbsv};
DAGBLAS_API void cblas_dtbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const double *a, int lda, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtbsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const double *a, int64_t lda, double *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const double *, int64_t, double *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_dtbsv, cblas_dtbsv)
EXPORT(cblas_dtbsv64_, cblas_dtbsv64_)
EXPORT(cblas_dtbsv_64, cblas_dtbsv_64)
EXPORT(scipy_cblas_dtbsv, scipy_cblas_dtbsv)
EXPORT(scipy_cblas_dtbsv64_, scipy_cblas_dtbsv64_)
#undef EXPORT

static bool settle_ctbsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbsv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctbsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const void *a, const void *lda, void *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctbsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ctbsv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_ctbsv = {"ctbsv", "ctbsv_", &tbsv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctbsv};
DAGBLAS_API void ctbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctbsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const void *a, const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ctbsv_, ctbsv_)
EXPORT(ctbsv_64_, ctbsv_64_)
EXPORT(scipy_ctbsv_, scipy_ctbsv_)
EXPORT(scipy_ctbsv_64_, scipy_ctbsv_64_)
#undef EXPORT

static void c_ctbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctbsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ctbsv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ctbsv = {"ctbsv", "cblas_ctbsv", &tbsv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctbsv};
DAGBLAS_API void cblas_ctbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctbsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const void *, int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_ctbsv, cblas_ctbsv)
EXPORT(cblas_ctbsv64_, cblas_ctbsv64_)
EXPORT(cblas_ctbsv_64, cblas_ctbsv_64)
EXPORT(scipy_cblas_ctbsv, scipy_cblas_ctbsv)
EXPORT(scipy_cblas_ctbsv64_, scipy_cblas_ctbsv64_)
#undef EXPORT

static bool settle_ztbsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda,
    void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tbsv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.k = k; call.lda = lda; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztbsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *k, const void *a, const void *lda, void *x, const void *incx,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztbsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), dgb_integer_at(route, k), a,
            dgb_integer_at(route, lda), x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ztbsv) *)route->function)(uplo, trans, diag, n, k, a, lda, x, incx, 1,
            1, 1);
}

static const dgb_blas_routine about_fortran_ztbsv = {"ztbsv", "ztbsv_", &tbsv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztbsv};
DAGBLAS_API void ztbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztbsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *k, \
     const void *a, const void *lda, void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1), \
    0)
EXPORT(ztbsv_, ztbsv_)
EXPORT(ztbsv_64_, ztbsv_64_)
EXPORT(scipy_ztbsv_, scipy_ztbsv_)
EXPORT(scipy_ztbsv_64_, scipy_ztbsv_64_)
#undef EXPORT

static void c_ztbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztbsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n),
            dgb_integer_in(route, k), a, dgb_integer_in(route, lda), x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ztbsv) *)route->function)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static const dgb_blas_routine about_c_ztbsv = {"ztbsv", "cblas_ztbsv", &tbsv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztbsv};
DAGBLAS_API void cblas_ztbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztbsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, int64_t, \
     const void *, int64_t, void *, int64_t), \
    (layout, uplo, trans, diag, n, k, a, lda, x, incx), \
    0)
EXPORT(cblas_ztbsv, cblas_ztbsv)
EXPORT(cblas_ztbsv64_, cblas_ztbsv64_)
EXPORT(cblas_ztbsv_64, cblas_ztbsv_64)
EXPORT(scipy_cblas_ztbsv, scipy_cblas_ztbsv)
EXPORT(scipy_cblas_ztbsv64_, scipy_cblas_ztbsv64_)
#undef EXPORT

static bool settle_stpsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const float *ap, float *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpsv, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_stpsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const float *ap, float *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stpsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_stpsv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_stpsv = {"stpsv", "stpsv_", &tpsv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_stpsv};
DAGBLAS_API void stpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *ap, float *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_stpsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const float *ap, \
     float *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const float *, float *, const void *, \
     size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(stpsv_, stpsv_)
EXPORT(stpsv_64_, stpsv_64_)
EXPORT(scipy_stpsv_, scipy_stpsv_)
EXPORT(scipy_stpsv_64_, scipy_stpsv_64_)
#undef EXPORT

static void c_stpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const float *ap, float *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_stpsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_stpsv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_stpsv = {"stpsv", "cblas_stpsv", &tpsv, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_stpsv};
DAGBLAS_API void cblas_stpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *ap, float *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_stpsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const float *ap, float *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const float *, \
     float *, int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_stpsv, cblas_stpsv)
EXPORT(cblas_stpsv64_, cblas_stpsv64_)
EXPORT(cblas_stpsv_64, cblas_stpsv_64)
EXPORT(scipy_cblas_stpsv, scipy_cblas_stpsv)
EXPORT(scipy_cblas_stpsv64_, scipy_cblas_stpsv64_)
#undef EXPORT

static bool settle_dtpsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const double *ap, double *x,
    int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpsv, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtpsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const double *ap, double *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtpsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_dtpsv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_dtpsv = {"dtpsv", "dtpsv_", &tpsv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtpsv};
DAGBLAS_API void dtpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *ap, double *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtpsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const double *ap, \
     double *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const double *, double *, \
     const void *, size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(dtpsv_, dtpsv_)
EXPORT(dtpsv_64_, dtpsv_64_)
EXPORT(scipy_dtpsv_, scipy_dtpsv_)
EXPORT(scipy_dtpsv_64_, scipy_dtpsv_64_)
#undef EXPORT

static void c_dtpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const double *ap, double *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtpsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_dtpsv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_dtpsv = {"dtpsv", "cblas_dtpsv", &tpsv, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtpsv};
DAGBLAS_API void cblas_dtpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *ap, double *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtpsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const double *ap, double *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const double *, \
     double *, int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_dtpsv, cblas_dtpsv)
EXPORT(cblas_dtpsv64_, cblas_dtpsv64_)
EXPORT(cblas_dtpsv_64, cblas_dtpsv_64)
EXPORT(scipy_cblas_dtpsv, scipy_cblas_dtpsv)
EXPORT(scipy_cblas_dtpsv64_, scipy_cblas_dtpsv64_)
#undef EXPORT

static bool settle_ctpsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpsv, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctpsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *ap, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctpsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ctpsv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ctpsv = {"ctpsv", "ctpsv_", &tpsv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctpsv};
DAGBLAS_API void ctpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctpsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *ap, \
     void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(ctpsv_, ctpsv_)
EXPORT(ctpsv_64_, ctpsv_64_)
EXPORT(scipy_ctpsv_, scipy_ctpsv_)
EXPORT(scipy_ctpsv_64_, scipy_ctpsv_64_)
#undef EXPORT

static void c_ctpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctpsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ctpsv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_ctpsv = {"ctpsv", "cblas_ctpsv", &tpsv, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctpsv};
DAGBLAS_API void cblas_ctpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctpsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *ap, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, void *, \
     int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_ctpsv, cblas_ctpsv)
EXPORT(cblas_ctpsv64_, cblas_ctpsv64_)
EXPORT(cblas_ctpsv_64, cblas_ctpsv_64)
EXPORT(scipy_cblas_ctpsv, scipy_cblas_ctpsv)
EXPORT(scipy_cblas_ctpsv64_, scipy_cblas_ctpsv64_)
#undef EXPORT

static bool settle_ztpsv(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &tpsv, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.diag = diag; call.n = n;
    call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztpsv(const char *uplo, const char *trans, const char *diag, const void *n,
    const void *ap, void *x, const void *incx, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztpsv(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), dgb_integer_at(route, n), ap, x, dgb_integer_at(route, incx)))
        ((__typeof__(fortran_ztpsv) *)route->function)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ztpsv = {"ztpsv", "ztpsv_", &tpsv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztpsv};
DAGBLAS_API void ztpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztpsv, void, \
    (const char *uplo, const char *trans, const char *diag, const void *n, const void *ap, \
     void *x, const void *incx), \
    (const char *, const char *, const char *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, trans, diag, n, ap, x, incx, 1, 1, 1), \
    0)
EXPORT(ztpsv_, ztpsv_)
EXPORT(ztpsv_64_, ztpsv_64_)
EXPORT(scipy_ztpsv_, scipy_ztpsv_)
EXPORT(scipy_ztpsv_64_, scipy_ztpsv_64_)
#undef EXPORT

static void c_ztpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int64_t n, const void *ap, void *x, int64_t incx)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztpsv(route, layout, uplo, trans, diag, dgb_integer_in(route, n), ap, x,
            dgb_integer_in(route, incx)))
        ((__typeof__(c_ztpsv) *)route->function)(layout, uplo, trans, diag, n, ap, x, incx);
}

static const dgb_blas_routine about_c_ztpsv = {"ztpsv", "cblas_ztpsv", &tpsv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztpsv};
DAGBLAS_API void cblas_ztpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztpsv, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, dagblas_diag diag, \
     int64_t n, const void *ap, void *x, int64_t incx), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, const void *, void *, \
     int64_t), \
    (layout, uplo, trans, diag, n, ap, x, incx), \
    0)
EXPORT(cblas_ztpsv, cblas_ztpsv)
EXPORT(cblas_ztpsv64_, cblas_ztpsv64_)
EXPORT(cblas_ztpsv_64, cblas_ztpsv_64)
EXPORT(scipy_cblas_ztpsv, scipy_cblas_ztpsv)
EXPORT(scipy_cblas_ztpsv64_, scipy_cblas_ztpsv64_)
#undef EXPORT

static bool settle_sger(const dgb_blas_route *route, dagblas_layout layout, int64_t m, int64_t n,
    float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &ger, DAGBLAS_FLOAT);
    call.layout = layout; call.m = m; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sger)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sger(const void *m, const void *n, const float *alpha, const float *x,
    const void *incx, const float *y, const void *incy, float *a, const void *lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sger(route, DAGBLAS_COL_MAJOR, dgb_integer_at(route, m), dgb_integer_at(route, n),
            *alpha, x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_sger) *)route->function)(m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_fortran_sger = {"sger", "sger_", &ger, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sger};
DAGBLAS_API void sger_(const int *m, const int *n, const float *alpha, const float *x,
    const int *incx, const float *y, const int *incy, float *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sger, void, \
    (const void *m, const void *n, const float *alpha, const float *x, const void *incx, \
     const float *y, const void *incy, float *a, const void *lda), \
    (const void *, const void *, const float *, const float *, const void *, const float *, \
     const void *, float *, const void *), \
    (m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(sger_, sger_)
EXPORT(sger_64_, sger_64_)
EXPORT(scipy_sger_, scipy_sger_)
EXPORT(scipy_sger_64_, scipy_sger_64_)
#undef EXPORT

static void c_sger(dagblas_layout layout, int64_t m, int64_t n, float alpha, const float *x,
    int64_t incx, const float *y, int64_t incy, float *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sger(route, layout, dgb_integer_in(route, m), dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_sger) *)route->function)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_sger = {"sger", "cblas_sger", &ger, DAGBLAS_FLOAT, DGB_CBLAS,
    .server = (dgb_function *)c_sger};
DAGBLAS_API void cblas_sger(dagblas_layout layout, int m, int n, float alpha, const float *x,
    int incx, const float *y, int incy, float *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sger, void, \
    (dagblas_layout layout, int64_t m, int64_t n, float alpha, const float *x, int64_t incx, \
     const float *y, int64_t incy, float *a, int64_t lda), \
    (dagblas_layout, int64_t, int64_t, float, const float *, int64_t, const float *, int64_t, \
     float *, int64_t), \
    (layout, m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_sger, cblas_sger)
EXPORT(cblas_sger64_, cblas_sger64_)
EXPORT(cblas_sger_64, cblas_sger_64)
EXPORT(scipy_cblas_sger, scipy_cblas_sger)
EXPORT(scipy_cblas_sger64_, scipy_cblas_sger64_)
#undef EXPORT

static bool settle_dger(const dgb_blas_route *route, dagblas_layout layout, int64_t m, int64_t n,
    double alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &ger, DAGBLAS_DOUBLE);
    call.layout = layout; call.m = m; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dger)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dger(const void *m, const void *n, const double *alpha, const double *x,
    const void *incx, const double *y, const void *incy, double *a, const void *lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dger(route, DAGBLAS_COL_MAJOR, dgb_integer_at(route, m), dgb_integer_at(route, n),
            *alpha, x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_dger) *)route->function)(m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_fortran_dger = {"dger", "dger_", &ger, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dger};
DAGBLAS_API void dger_(const int *m, const int *n, const double *alpha, const double *x,
    const int *incx, const double *y, const int *incy, double *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dger, void, \
    (const void *m, const void *n, const double *alpha, const double *x, const void *incx, \
     const double *y, const void *incy, double *a, const void *lda), \
    (const void *, const void *, const double *, const double *, const void *, const double *, \
     const void *, double *, const void *), \
    (m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(dger_, dger_)
EXPORT(dger_64_, dger_64_)
EXPORT(scipy_dger_, scipy_dger_)
EXPORT(scipy_dger_64_, scipy_dger_64_)
#undef EXPORT

static void c_dger(dagblas_layout layout, int64_t m, int64_t n, double alpha, const double *x,
    int64_t incx, const double *y, int64_t incy, double *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dger(route, layout, dgb_integer_in(route, m), dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_dger) *)route->function)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_dger = {"dger", "cblas_dger", &ger, DAGBLAS_DOUBLE, DGB_CBLAS,
    .server = (dgb_function *)c_dger};
DAGBLAS_API void cblas_dger(dagblas_layout layout, int m, int n, double alpha, const double *x,
    int incx, const double *y, int incy, double *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dger, void, \
    (dagblas_layout layout, int64_t m, int64_t n, double alpha, const double *x, int64_t incx, \
     const double *y, int64_t incy, double *a, int64_t lda), \
    (dagblas_layout, int64_t, int64_t, double, const double *, int64_t, const double *, int64_t, \
     double *, int64_t), \
    (layout, m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_dger, cblas_dger)
EXPORT(cblas_dger64_, cblas_dger64_)
EXPORT(cblas_dger_64, cblas_dger_64)
EXPORT(scipy_cblas_dger, scipy_cblas_dger)
EXPORT(scipy_cblas_dger64_, scipy_cblas_dger64_)
#undef EXPORT

static bool settle_cgeru(const dgb_blas_route *route, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &geru, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.m = m; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgeru)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgeru(const void *m, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *a, const void *lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgeru(route, DAGBLAS_COL_MAJOR, dgb_integer_at(route, m), dgb_integer_at(route, n),
            alpha, x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_cgeru) *)route->function)(m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_fortran_cgeru = {"cgeru", "cgeru_", &geru,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgeru};
DAGBLAS_API void cgeru_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgeru, void, \
    (const void *m, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *a, const void *lda), \
    (const void *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *), \
    (m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cgeru_, cgeru_)
EXPORT(cgeru_64_, cgeru_64_)
EXPORT(scipy_cgeru_, scipy_cgeru_)
EXPORT(scipy_cgeru_64_, scipy_cgeru_64_)
#undef EXPORT

static void c_cgeru(dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x,
    int64_t incx, const void *y, int64_t incy, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgeru(route, layout, dgb_integer_in(route, m), dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_cgeru) *)route->function)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_cgeru = {"cgeru", "cblas_cgeru", &geru, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cgeru};
DAGBLAS_API void cblas_cgeru(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgeru, void, \
    (dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x, int64_t incx, \
     const void *y, int64_t incy, void *a, int64_t lda), \
    (dagblas_layout, int64_t, int64_t, const void *, const void *, int64_t, const void *, int64_t, \
     void *, int64_t), \
    (layout, m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_cgeru, cblas_cgeru)
EXPORT(cblas_cgeru64_, cblas_cgeru64_)
EXPORT(cblas_cgeru_64, cblas_cgeru_64)
EXPORT(scipy_cblas_cgeru, scipy_cblas_cgeru)
EXPORT(scipy_cblas_cgeru64_, scipy_cblas_cgeru64_)
#undef EXPORT

static bool settle_zgeru(const dgb_blas_route *route, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &geru, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.m = m; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgeru)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgeru(const void *m, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *a, const void *lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgeru(route, DAGBLAS_COL_MAJOR, dgb_integer_at(route, m), dgb_integer_at(route, n),
            alpha, x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_zgeru) *)route->function)(m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_fortran_zgeru = {"zgeru", "zgeru_", &geru,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgeru};
DAGBLAS_API void zgeru_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgeru, void, \
    (const void *m, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *a, const void *lda), \
    (const void *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *), \
    (m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(zgeru_, zgeru_)
EXPORT(zgeru_64_, zgeru_64_)
EXPORT(scipy_zgeru_, scipy_zgeru_)
EXPORT(scipy_zgeru_64_, scipy_zgeru_64_)
#undef EXPORT

static void c_zgeru(dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x,
    int64_t incx, const void *y, int64_t incy, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgeru(route, layout, dgb_integer_in(route, m), dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_zgeru) *)route->function)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_zgeru = {"zgeru", "cblas_zgeru", &geru,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgeru};
DAGBLAS_API void cblas_zgeru(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgeru, void, \
    (dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x, int64_t incx, \
     const void *y, int64_t incy, void *a, int64_t lda), \
    (dagblas_layout, int64_t, int64_t, const void *, const void *, int64_t, const void *, int64_t, \
     void *, int64_t), \
    (layout, m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_zgeru, cblas_zgeru)
EXPORT(cblas_zgeru64_, cblas_zgeru64_)
EXPORT(cblas_zgeru_64, cblas_zgeru_64)
EXPORT(scipy_cblas_zgeru, scipy_cblas_zgeru)
EXPORT(scipy_cblas_zgeru64_, scipy_cblas_zgeru64_)
#undef EXPORT

static bool settle_cgerc(const dgb_blas_route *route, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gerc, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.m = m; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgerc)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgerc(const void *m, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *a, const void *lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgerc(route, DAGBLAS_COL_MAJOR, dgb_integer_at(route, m), dgb_integer_at(route, n),
            alpha, x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_cgerc) *)route->function)(m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_fortran_cgerc = {"cgerc", "cgerc_", &gerc,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgerc};
DAGBLAS_API void cgerc_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgerc, void, \
    (const void *m, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *a, const void *lda), \
    (const void *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *), \
    (m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cgerc_, cgerc_)
EXPORT(cgerc_64_, cgerc_64_)
EXPORT(scipy_cgerc_, scipy_cgerc_)
EXPORT(scipy_cgerc_64_, scipy_cgerc_64_)
#undef EXPORT

static void c_cgerc(dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x,
    int64_t incx, const void *y, int64_t incy, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgerc(route, layout, dgb_integer_in(route, m), dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_cgerc) *)route->function)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_cgerc = {"cgerc", "cblas_cgerc", &gerc, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cgerc};
DAGBLAS_API void cblas_cgerc(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgerc, void, \
    (dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x, int64_t incx, \
     const void *y, int64_t incy, void *a, int64_t lda), \
    (dagblas_layout, int64_t, int64_t, const void *, const void *, int64_t, const void *, int64_t, \
     void *, int64_t), \
    (layout, m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_cgerc, cblas_cgerc)
EXPORT(cblas_cgerc64_, cblas_cgerc64_)
EXPORT(cblas_cgerc_64, cblas_cgerc_64)
EXPORT(scipy_cblas_cgerc, scipy_cblas_cgerc)
EXPORT(scipy_cblas_cgerc64_, scipy_cblas_cgerc64_)
#undef EXPORT

static bool settle_zgerc(const dgb_blas_route *route, dagblas_layout layout, int64_t m, int64_t n,
    const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gerc, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.m = m; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgerc)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgerc(const void *m, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *a, const void *lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgerc(route, DAGBLAS_COL_MAJOR, dgb_integer_at(route, m), dgb_integer_at(route, n),
            alpha, x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_zgerc) *)route->function)(m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_fortran_zgerc = {"zgerc", "zgerc_", &gerc,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgerc};
DAGBLAS_API void zgerc_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgerc, void, \
    (const void *m, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *a, const void *lda), \
    (const void *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *), \
    (m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(zgerc_, zgerc_)
EXPORT(zgerc_64_, zgerc_64_)
EXPORT(scipy_zgerc_, scipy_zgerc_)
EXPORT(scipy_zgerc_64_, scipy_zgerc_64_)
#undef EXPORT

static void c_zgerc(dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x,
    int64_t incx, const void *y, int64_t incy, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgerc(route, layout, dgb_integer_in(route, m), dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_zgerc) *)route->function)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_zgerc = {"zgerc", "cblas_zgerc", &gerc,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgerc};
DAGBLAS_API void cblas_zgerc(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgerc, void, \
    (dagblas_layout layout, int64_t m, int64_t n, const void *alpha, const void *x, int64_t incx, \
     const void *y, int64_t incy, void *a, int64_t lda), \
    (dagblas_layout, int64_t, int64_t, const void *, const void *, int64_t, const void *, int64_t, \
     void *, int64_t), \
    (layout, m, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_zgerc, cblas_zgerc)
EXPORT(cblas_zgerc64_, cblas_zgerc64_)
EXPORT(cblas_zgerc_64, cblas_zgerc_64)
EXPORT(scipy_cblas_zgerc, scipy_cblas_zgerc)
EXPORT(scipy_cblas_zgerc64_, scipy_cblas_zgerc64_)
#undef EXPORT

static bool settle_ssyr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, float *a, int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyr)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssyr(const char *uplo, const void *n, const float *alpha, const float *x,
    const void *incx, float *a, const void *lda, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), a, dgb_integer_at(route, lda)))
        ((__typeof__(fortran_ssyr) *)route->function)(uplo, n, alpha, x, incx, a, lda, 1);
}

static const dgb_blas_routine about_fortran_ssyr = {"ssyr", "ssyr_", &syr, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssyr};
DAGBLAS_API void ssyr_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, float *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssyr, void, \
    (const char *uplo, const void *n, const float *alpha, const float *x, const void *incx, \
     float *a, const void *lda), \
    (const char *, const void *, const float *, const float *, const void *, float *, \
     const void *, size_t), \
    (uplo, n, alpha, x, incx, a, lda, 1), \
    0)
EXPORT(ssyr_, ssyr_)
EXPORT(ssyr_64_, ssyr_64_)
EXPORT(scipy_ssyr_, scipy_ssyr_)
EXPORT(scipy_ssyr_64_, scipy_ssyr_64_)
#undef EXPORT

static void c_ssyr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *x,
    int64_t incx, float *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyr(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), a, dgb_integer_in(route, lda)))
        ((__typeof__(c_ssyr) *)route->function)(layout, uplo, n, alpha, x, incx, a, lda);
}

static const dgb_blas_routine about_c_ssyr = {"ssyr", "cblas_ssyr", &syr, DAGBLAS_FLOAT, DGB_CBLAS,
    .server = (dgb_function *)c_ssyr};
DAGBLAS_API void cblas_ssyr(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, float *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssyr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *x, \
     int64_t incx, float *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const float *, int64_t, float *, int64_t), \
    (layout, uplo, n, alpha, x, incx, a, lda), \
    0)
EXPORT(cblas_ssyr, cblas_ssyr)
EXPORT(cblas_ssyr64_, cblas_ssyr64_)
EXPORT(cblas_ssyr_64, cblas_ssyr_64)
EXPORT(scipy_cblas_ssyr, scipy_cblas_ssyr)
EXPORT(scipy_cblas_ssyr64_, scipy_cblas_ssyr64_)
#undef EXPORT

static bool settle_dsyr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, double *a, int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyr)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsyr(const char *uplo, const void *n, const double *alpha, const double *x,
    const void *incx, double *a, const void *lda, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), a, dgb_integer_at(route, lda)))
        ((__typeof__(fortran_dsyr) *)route->function)(uplo, n, alpha, x, incx, a, lda, 1);
}

static const dgb_blas_routine about_fortran_dsyr = {"dsyr", "dsyr_", &syr, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsyr};
DAGBLAS_API void dsyr_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, double *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsyr, void, \
    (const char *uplo, const void *n, const double *alpha, const double *x, const void *incx, \
     double *a, const void *lda), \
    (const char *, const void *, const double *, const double *, const void *, double *, \
     const void *, size_t), \
    (uplo, n, alpha, x, incx, a, lda, 1), \
    0)
EXPORT(dsyr_, dsyr_)
EXPORT(dsyr_64_, dsyr_64_)
EXPORT(scipy_dsyr_, scipy_dsyr_)
EXPORT(scipy_dsyr_64_, scipy_dsyr_64_)
#undef EXPORT

static void c_dsyr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    const double *x, int64_t incx, double *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyr(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), a, dgb_integer_in(route, lda)))
        ((__typeof__(c_dsyr) *)route->function)(layout, uplo, n, alpha, x, incx, a, lda);
}

static const dgb_blas_routine about_c_dsyr = {"dsyr", "cblas_dsyr", &syr, DAGBLAS_DOUBLE, DGB_CBLAS,
    .server = (dgb_function *)c_dsyr};
DAGBLAS_API void cblas_dsyr(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, double *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsyr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const double *x, \
     int64_t incx, double *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const double *, int64_t, double *, int64_t), \
    (layout, uplo, n, alpha, x, incx, a, lda), \
    0)
EXPORT(cblas_dsyr, cblas_dsyr)
EXPORT(cblas_dsyr64_, cblas_dsyr64_)
EXPORT(cblas_dsyr_64, cblas_dsyr_64)
EXPORT(scipy_cblas_dsyr, scipy_cblas_dsyr)
EXPORT(scipy_cblas_dsyr64_, scipy_cblas_dsyr64_)
#undef EXPORT

static bool settle_sspr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, float *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &spr, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sspr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sspr(const char *uplo, const void *n, const float *alpha, const float *x,
    const void *incx, float *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sspr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), ap))
        ((__typeof__(fortran_sspr) *)route->function)(uplo, n, alpha, x, incx, ap, 1);
}

static const dgb_blas_routine about_fortran_sspr = {"sspr", "sspr_", &spr, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sspr};
DAGBLAS_API void sspr_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, float *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sspr, void, \
    (const char *uplo, const void *n, const float *alpha, const float *x, const void *incx, \
     float *ap), \
    (const char *, const void *, const float *, const float *, const void *, float *, size_t), \
    (uplo, n, alpha, x, incx, ap, 1), \
    0)
EXPORT(sspr_, sspr_)
EXPORT(sspr_64_, sspr_64_)
EXPORT(scipy_sspr_, scipy_sspr_)
EXPORT(scipy_sspr_64_, scipy_sspr_64_)
#undef EXPORT

static void c_sspr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *x,
    int64_t incx, float *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sspr(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), ap))
        ((__typeof__(c_sspr) *)route->function)(layout, uplo, n, alpha, x, incx, ap);
}

static const dgb_blas_routine about_c_sspr = {"sspr", "cblas_sspr", &spr, DAGBLAS_FLOAT, DGB_CBLAS,
    .server = (dgb_function *)c_sspr};
DAGBLAS_API void cblas_sspr(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, float *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sspr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *x, \
     int64_t incx, float *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const float *, int64_t, float *), \
    (layout, uplo, n, alpha, x, incx, ap), \
    0)
EXPORT(cblas_sspr, cblas_sspr)
EXPORT(cblas_sspr64_, cblas_sspr64_)
EXPORT(cblas_sspr_64, cblas_sspr_64)
EXPORT(scipy_cblas_sspr, scipy_cblas_sspr)
EXPORT(scipy_cblas_sspr64_, scipy_cblas_sspr64_)
#undef EXPORT

static bool settle_dspr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, double *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &spr, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dspr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dspr(const char *uplo, const void *n, const double *alpha, const double *x,
    const void *incx, double *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dspr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), ap))
        ((__typeof__(fortran_dspr) *)route->function)(uplo, n, alpha, x, incx, ap, 1);
}

static const dgb_blas_routine about_fortran_dspr = {"dspr", "dspr_", &spr, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dspr};
DAGBLAS_API void dspr_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, double *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dspr, void, \
    (const char *uplo, const void *n, const double *alpha, const double *x, const void *incx, \
     double *ap), \
    (const char *, const void *, const double *, const double *, const void *, double *, size_t), \
    (uplo, n, alpha, x, incx, ap, 1), \
    0)
EXPORT(dspr_, dspr_)
EXPORT(dspr_64_, dspr_64_)
EXPORT(scipy_dspr_, scipy_dspr_)
EXPORT(scipy_dspr_64_, scipy_dspr_64_)
#undef EXPORT

static void c_dspr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    const double *x, int64_t incx, double *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dspr(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), ap))
        ((__typeof__(c_dspr) *)route->function)(layout, uplo, n, alpha, x, incx, ap);
}

static const dgb_blas_routine about_c_dspr = {"dspr", "cblas_dspr", &spr, DAGBLAS_DOUBLE, DGB_CBLAS,
    .server = (dgb_function *)c_dspr};
DAGBLAS_API void cblas_dspr(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, double *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dspr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const double *x, \
     int64_t incx, double *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const double *, int64_t, double *), \
    (layout, uplo, n, alpha, x, incx, ap), \
    0)
EXPORT(cblas_dspr, cblas_dspr)
EXPORT(cblas_dspr64_, cblas_dspr64_)
EXPORT(cblas_dspr_64, cblas_dspr_64)
EXPORT(scipy_cblas_dspr, scipy_cblas_dspr)
EXPORT(scipy_cblas_dspr64_, scipy_cblas_dspr64_)
#undef EXPORT

static bool settle_cher(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const void *x, int64_t incx, void *a, int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &her, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cher)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cher(const char *uplo, const void *n, const float *alpha, const void *x,
    const void *incx, void *a, const void *lda, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cher(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), a, dgb_integer_at(route, lda)))
        ((__typeof__(fortran_cher) *)route->function)(uplo, n, alpha, x, incx, a, lda, 1);
}

static const dgb_blas_routine about_fortran_cher = {"cher", "cher_", &her, DAGBLAS_COMPLEX_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_cher};
DAGBLAS_API void cher_(const char *uplo, const int *n, const float *alpha, const void *x,
    const int *incx, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cher, void, \
    (const char *uplo, const void *n, const float *alpha, const void *x, const void *incx, \
     void *a, const void *lda), \
    (const char *, const void *, const float *, const void *, const void *, void *, const void *, \
     size_t), \
    (uplo, n, alpha, x, incx, a, lda, 1), \
    0)
EXPORT(cher_, cher_)
EXPORT(cher_64_, cher_64_)
EXPORT(scipy_cher_, scipy_cher_)
EXPORT(scipy_cher_64_, scipy_cher_64_)
#undef EXPORT

static void c_cher(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const void *x,
    int64_t incx, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cher(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), a, dgb_integer_in(route, lda)))
        ((__typeof__(c_cher) *)route->function)(layout, uplo, n, alpha, x, incx, a, lda);
}

static const dgb_blas_routine about_c_cher = {"cher", "cblas_cher", &her, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cher};
DAGBLAS_API void cblas_cher(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const void *x, int incx, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cher, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const void *x, \
     int64_t incx, void *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const void *, int64_t, void *, int64_t), \
    (layout, uplo, n, alpha, x, incx, a, lda), \
    0)
EXPORT(cblas_cher, cblas_cher)
EXPORT(cblas_cher64_, cblas_cher64_)
EXPORT(cblas_cher_64, cblas_cher_64)
EXPORT(scipy_cblas_cher, scipy_cblas_cher)
EXPORT(scipy_cblas_cher64_, scipy_cblas_cher64_)
#undef EXPORT

static bool settle_zher(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const void *x, int64_t incx, void *a, int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &her, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zher)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zher(const char *uplo, const void *n, const double *alpha, const void *x,
    const void *incx, void *a, const void *lda, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zher(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), a, dgb_integer_at(route, lda)))
        ((__typeof__(fortran_zher) *)route->function)(uplo, n, alpha, x, incx, a, lda, 1);
}

static const dgb_blas_routine about_fortran_zher = {"zher", "zher_", &her, DAGBLAS_COMPLEX_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_zher};
DAGBLAS_API void zher_(const char *uplo, const int *n, const double *alpha, const void *x,
    const int *incx, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zher, void, \
    (const char *uplo, const void *n, const double *alpha, const void *x, const void *incx, \
     void *a, const void *lda), \
    (const char *, const void *, const double *, const void *, const void *, void *, const void *, \
     size_t), \
    (uplo, n, alpha, x, incx, a, lda, 1), \
    0)
EXPORT(zher_, zher_)
EXPORT(zher_64_, zher_64_)
EXPORT(scipy_zher_, scipy_zher_)
EXPORT(scipy_zher_64_, scipy_zher_64_)
#undef EXPORT

static void c_zher(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const void *x,
    int64_t incx, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zher(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), a, dgb_integer_in(route, lda)))
        ((__typeof__(c_zher) *)route->function)(layout, uplo, n, alpha, x, incx, a, lda);
}

static const dgb_blas_routine about_c_zher = {"zher", "cblas_zher", &her, DAGBLAS_COMPLEX_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_zher};
DAGBLAS_API void cblas_zher(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const void *x, int incx, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zher, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const void *x, \
     int64_t incx, void *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const void *, int64_t, void *, int64_t), \
    (layout, uplo, n, alpha, x, incx, a, lda), \
    0)
EXPORT(cblas_zher, cblas_zher)
EXPORT(cblas_zher64_, cblas_zher64_)
EXPORT(cblas_zher_64, cblas_zher_64)
EXPORT(scipy_cblas_zher, scipy_cblas_zher)
EXPORT(scipy_cblas_zher64_, scipy_cblas_zher64_)
#undef EXPORT

static bool settle_chpr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const void *x, int64_t incx, void *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hpr, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chpr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_chpr(const char *uplo, const void *n, const float *alpha, const void *x,
    const void *incx, void *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chpr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), ap))
        ((__typeof__(fortran_chpr) *)route->function)(uplo, n, alpha, x, incx, ap, 1);
}

static const dgb_blas_routine about_fortran_chpr = {"chpr", "chpr_", &hpr, DAGBLAS_COMPLEX_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_chpr};
DAGBLAS_API void chpr_(const char *uplo, const int *n, const float *alpha, const void *x,
    const int *incx, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_chpr, void, \
    (const char *uplo, const void *n, const float *alpha, const void *x, const void *incx, \
     void *ap), \
    (const char *, const void *, const float *, const void *, const void *, void *, size_t), \
    (uplo, n, alpha, x, incx, ap, 1), \
    0)
EXPORT(chpr_, chpr_)
EXPORT(chpr_64_, chpr_64_)
EXPORT(scipy_chpr_, scipy_chpr_)
EXPORT(scipy_chpr_64_, scipy_chpr_64_)
#undef EXPORT

static void c_chpr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const void *x,
    int64_t incx, void *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chpr(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), ap))
        ((__typeof__(c_chpr) *)route->function)(layout, uplo, n, alpha, x, incx, ap);
}

static const dgb_blas_routine about_c_chpr = {"chpr", "cblas_chpr", &hpr, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_chpr};
DAGBLAS_API void cblas_chpr(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const void *x, int incx, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_chpr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const void *x, \
     int64_t incx, void *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const void *, int64_t, void *), \
    (layout, uplo, n, alpha, x, incx, ap), \
    0)
EXPORT(cblas_chpr, cblas_chpr)
EXPORT(cblas_chpr64_, cblas_chpr64_)
EXPORT(cblas_chpr_64, cblas_chpr_64)
EXPORT(scipy_cblas_chpr, scipy_cblas_chpr)
EXPORT(scipy_cblas_chpr64_, scipy_cblas_chpr64_)
#undef EXPORT

static bool settle_zhpr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const void *x, int64_t incx, void *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hpr, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhpr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zhpr(const char *uplo, const void *n, const double *alpha, const void *x,
    const void *incx, void *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhpr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), ap))
        ((__typeof__(fortran_zhpr) *)route->function)(uplo, n, alpha, x, incx, ap, 1);
}

static const dgb_blas_routine about_fortran_zhpr = {"zhpr", "zhpr_", &hpr, DAGBLAS_COMPLEX_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_zhpr};
DAGBLAS_API void zhpr_(const char *uplo, const int *n, const double *alpha, const void *x,
    const int *incx, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zhpr, void, \
    (const char *uplo, const void *n, const double *alpha, const void *x, const void *incx, \
     void *ap), \
    (const char *, const void *, const double *, const void *, const void *, void *, size_t), \
    (uplo, n, alpha, x, incx, ap, 1), \
    0)
EXPORT(zhpr_, zhpr_)
EXPORT(zhpr_64_, zhpr_64_)
EXPORT(scipy_zhpr_, scipy_zhpr_)
EXPORT(scipy_zhpr_64_, scipy_zhpr_64_)
#undef EXPORT

static void c_zhpr(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const void *x,
    int64_t incx, void *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhpr(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), ap))
        ((__typeof__(c_zhpr) *)route->function)(layout, uplo, n, alpha, x, incx, ap);
}

static const dgb_blas_routine about_c_zhpr = {"zhpr", "cblas_zhpr", &hpr, DAGBLAS_COMPLEX_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_zhpr};
DAGBLAS_API void cblas_zhpr(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const void *x, int incx, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zhpr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const void *x, \
     int64_t incx, void *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const void *, int64_t, void *), \
    (layout, uplo, n, alpha, x, incx, ap), \
    0)
EXPORT(cblas_zhpr, cblas_zhpr)
EXPORT(cblas_zhpr64_, cblas_zhpr64_)
EXPORT(cblas_zhpr_64, cblas_zhpr_64)
EXPORT(scipy_cblas_zhpr, scipy_cblas_zhpr)
EXPORT(scipy_cblas_zhpr64_, scipy_cblas_zhpr64_)
#undef EXPORT

static bool settle_ssyr2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr2, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssyr2(const char *uplo, const void *n, const float *alpha, const float *x,
    const void *incx, const float *y, const void *incy, float *a, const void *lda,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyr2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_ssyr2) *)route->function)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

static const dgb_blas_routine about_fortran_ssyr2 = {"ssyr2", "ssyr2_", &syr2, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssyr2};
DAGBLAS_API void ssyr2_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, const float *y, const int *incy, float *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssyr2, void, \
    (const char *uplo, const void *n, const float *alpha, const float *x, const void *incx, \
     const float *y, const void *incy, float *a, const void *lda), \
    (const char *, const void *, const float *, const float *, const void *, const float *, \
     const void *, float *, const void *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, a, lda, 1), \
    0)
EXPORT(ssyr2_, ssyr2_)
EXPORT(ssyr2_64_, ssyr2_64_)
EXPORT(scipy_ssyr2_, scipy_ssyr2_)
EXPORT(scipy_ssyr2_64_, scipy_ssyr2_64_)
#undef EXPORT

static void c_ssyr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyr2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_ssyr2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_ssyr2 = {"ssyr2", "cblas_ssyr2", &syr2, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ssyr2};
DAGBLAS_API void cblas_ssyr2(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, const float *y, int incy, float *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssyr2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *x, \
     int64_t incx, const float *y, int64_t incy, float *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const float *, int64_t, const float *, int64_t, \
     float *, int64_t), \
    (layout, uplo, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_ssyr2, cblas_ssyr2)
EXPORT(cblas_ssyr264_, cblas_ssyr264_)
EXPORT(cblas_ssyr2_64, cblas_ssyr2_64)
EXPORT(scipy_cblas_ssyr2, scipy_cblas_ssyr2)
EXPORT(scipy_cblas_ssyr264_, scipy_cblas_ssyr264_)
#undef EXPORT

static bool settle_dsyr2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, const double *y, int64_t incy,
    double *a, int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr2, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsyr2(const char *uplo, const void *n, const double *alpha, const double *x,
    const void *incx, const double *y, const void *incy, double *a, const void *lda,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyr2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_dsyr2) *)route->function)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

static const dgb_blas_routine about_fortran_dsyr2 = {"dsyr2", "dsyr2_", &syr2, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsyr2};
DAGBLAS_API void dsyr2_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, const double *y, const int *incy, double *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsyr2, void, \
    (const char *uplo, const void *n, const double *alpha, const double *x, const void *incx, \
     const double *y, const void *incy, double *a, const void *lda), \
    (const char *, const void *, const double *, const double *, const void *, const double *, \
     const void *, double *, const void *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, a, lda, 1), \
    0)
EXPORT(dsyr2_, dsyr2_)
EXPORT(dsyr2_64_, dsyr2_64_)
EXPORT(scipy_dsyr2_, scipy_dsyr2_)
EXPORT(scipy_dsyr2_64_, scipy_dsyr2_64_)
#undef EXPORT

static void c_dsyr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    const double *x, int64_t incx, const double *y, int64_t incy, double *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyr2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_dsyr2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_dsyr2 = {"dsyr2", "cblas_dsyr2", &syr2, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dsyr2};
DAGBLAS_API void cblas_dsyr2(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, const double *y, int incy, double *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsyr2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const double *x, \
     int64_t incx, const double *y, int64_t incy, double *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const double *, int64_t, const double *, \
     int64_t, double *, int64_t), \
    (layout, uplo, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_dsyr2, cblas_dsyr2)
EXPORT(cblas_dsyr264_, cblas_dsyr264_)
EXPORT(cblas_dsyr2_64, cblas_dsyr2_64)
EXPORT(scipy_cblas_dsyr2, scipy_cblas_dsyr2)
EXPORT(scipy_cblas_dsyr264_, scipy_cblas_dsyr264_)
#undef EXPORT

static bool settle_sspr2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, float alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &spr2, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sspr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sspr2(const char *uplo, const void *n, const float *alpha, const float *x,
    const void *incx, const float *y, const void *incy, float *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sspr2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), ap))
        ((__typeof__(fortran_sspr2) *)route->function)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

static const dgb_blas_routine about_fortran_sspr2 = {"sspr2", "sspr2_", &spr2, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sspr2};
DAGBLAS_API void sspr2_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, const float *y, const int *incy, float *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sspr2, void, \
    (const char *uplo, const void *n, const float *alpha, const float *x, const void *incx, \
     const float *y, const void *incy, float *ap), \
    (const char *, const void *, const float *, const float *, const void *, const float *, \
     const void *, float *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, ap, 1), \
    0)
EXPORT(sspr2_, sspr2_)
EXPORT(sspr2_64_, sspr2_64_)
EXPORT(scipy_sspr2_, scipy_sspr2_)
EXPORT(scipy_sspr2_64_, scipy_sspr2_64_)
#undef EXPORT

static void c_sspr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sspr2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), ap))
        ((__typeof__(c_sspr2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static const dgb_blas_routine about_c_sspr2 = {"sspr2", "cblas_sspr2", &spr2, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sspr2};
DAGBLAS_API void cblas_sspr2(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, const float *y, int incy, float *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sspr2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, float alpha, const float *x, \
     int64_t incx, const float *y, int64_t incy, float *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, float, const float *, int64_t, const float *, int64_t, \
     float *), \
    (layout, uplo, n, alpha, x, incx, y, incy, ap), \
    0)
EXPORT(cblas_sspr2, cblas_sspr2)
EXPORT(cblas_sspr264_, cblas_sspr264_)
EXPORT(cblas_sspr2_64, cblas_sspr2_64)
EXPORT(scipy_cblas_sspr2, scipy_cblas_sspr2)
EXPORT(scipy_cblas_sspr264_, scipy_cblas_sspr264_)
#undef EXPORT

static bool settle_dspr2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, double alpha, const double *x, int64_t incx, const double *y, int64_t incy,
    double *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &spr2, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dspr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dspr2(const char *uplo, const void *n, const double *alpha, const double *x,
    const void *incx, const double *y, const void *incy, double *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dspr2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), *alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), ap))
        ((__typeof__(fortran_dspr2) *)route->function)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

static const dgb_blas_routine about_fortran_dspr2 = {"dspr2", "dspr2_", &spr2, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dspr2};
DAGBLAS_API void dspr2_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, const double *y, const int *incy, double *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dspr2, void, \
    (const char *uplo, const void *n, const double *alpha, const double *x, const void *incx, \
     const double *y, const void *incy, double *ap), \
    (const char *, const void *, const double *, const double *, const void *, const double *, \
     const void *, double *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, ap, 1), \
    0)
EXPORT(dspr2_, dspr2_)
EXPORT(dspr2_64_, dspr2_64_)
EXPORT(scipy_dspr2_, scipy_dspr2_)
EXPORT(scipy_dspr2_64_, scipy_dspr2_64_)
#undef EXPORT

static void c_dspr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha,
    const double *x, int64_t incx, const double *y, int64_t incy, double *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dspr2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), ap))
        ((__typeof__(c_dspr2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static const dgb_blas_routine about_c_dspr2 = {"dspr2", "cblas_dspr2", &spr2, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dspr2};
DAGBLAS_API void cblas_dspr2(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, const double *y, int incy, double *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dspr2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, double alpha, const double *x, \
     int64_t incx, const double *y, int64_t incy, double *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, double, const double *, int64_t, const double *, \
     int64_t, double *), \
    (layout, uplo, n, alpha, x, incx, y, incy, ap), \
    0)
EXPORT(cblas_dspr2, cblas_dspr2)
EXPORT(cblas_dspr264_, cblas_dspr264_)
EXPORT(cblas_dspr2_64, cblas_dspr2_64)
EXPORT(scipy_cblas_dspr2, scipy_cblas_dspr2)
EXPORT(scipy_cblas_dspr264_, scipy_cblas_dspr264_)
#undef EXPORT

static bool settle_cher2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &her2, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cher2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cher2(const char *uplo, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *a, const void *lda,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cher2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_cher2) *)route->function)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

static const dgb_blas_routine about_fortran_cher2 = {"cher2", "cher2_", &her2,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cher2};
DAGBLAS_API void cher2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cher2, void, \
    (const char *uplo, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *a, const void *lda), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, a, lda, 1), \
    0)
EXPORT(cher2_, cher2_)
EXPORT(cher2_64_, cher2_64_)
EXPORT(scipy_cher2_, scipy_cher2_)
EXPORT(scipy_cher2_64_, scipy_cher2_64_)
#undef EXPORT

static void c_cher2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cher2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_cher2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_cher2 = {"cher2", "cblas_cher2", &her2, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cher2};
DAGBLAS_API void cblas_cher2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cher2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *x, \
     int64_t incx, const void *y, int64_t incy, void *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, int64_t, const void *, \
     int64_t, void *, int64_t), \
    (layout, uplo, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_cher2, cblas_cher2)
EXPORT(cblas_cher264_, cblas_cher264_)
EXPORT(cblas_cher2_64, cblas_cher2_64)
EXPORT(scipy_cblas_cher2, scipy_cblas_cher2)
EXPORT(scipy_cblas_cher264_, scipy_cblas_cher264_)
#undef EXPORT

static bool settle_zher2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy, void *a,
    int64_t lda)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &her2, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    call.lda = lda;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zher2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zher2(const char *uplo, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *a, const void *lda,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zher2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), a,
            dgb_integer_at(route, lda)))
        ((__typeof__(fortran_zher2) *)route->function)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

static const dgb_blas_routine about_fortran_zher2 = {"zher2", "zher2_", &her2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zher2};
DAGBLAS_API void zher2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zher2, void, \
    (const char *uplo, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *a, const void *lda), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, const void *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, a, lda, 1), \
    0)
EXPORT(zher2_, zher2_)
EXPORT(zher2_64_, zher2_64_)
EXPORT(scipy_zher2_, scipy_zher2_)
EXPORT(scipy_zher2_64_, scipy_zher2_64_)
#undef EXPORT

static void c_zher2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, void *a, int64_t lda)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zher2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), a,
            dgb_integer_in(route, lda)))
        ((__typeof__(c_zher2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static const dgb_blas_routine about_c_zher2 = {"zher2", "cblas_zher2", &her2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zher2};
DAGBLAS_API void cblas_zher2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *a, int lda);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zher2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *x, \
     int64_t incx, const void *y, int64_t incy, void *a, int64_t lda), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, int64_t, const void *, \
     int64_t, void *, int64_t), \
    (layout, uplo, n, alpha, x, incx, y, incy, a, lda), \
    0)
EXPORT(cblas_zher2, cblas_zher2)
EXPORT(cblas_zher264_, cblas_zher264_)
EXPORT(cblas_zher2_64, cblas_zher2_64)
EXPORT(scipy_cblas_zher2, scipy_cblas_zher2)
EXPORT(scipy_cblas_zher264_, scipy_cblas_zher264_)
#undef EXPORT

static bool settle_chpr2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hpr2, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chpr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_chpr2(const char *uplo, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chpr2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), ap))
        ((__typeof__(fortran_chpr2) *)route->function)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

static const dgb_blas_routine about_fortran_chpr2 = {"chpr2", "chpr2_", &hpr2,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_chpr2};
DAGBLAS_API void chpr2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_chpr2, void, \
    (const char *uplo, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *ap), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, ap, 1), \
    0)
EXPORT(chpr2_, chpr2_)
EXPORT(chpr2_64_, chpr2_64_)
EXPORT(scipy_chpr2_, scipy_chpr2_)
EXPORT(scipy_chpr2_64_, scipy_chpr2_64_)
#undef EXPORT

static void c_chpr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, void *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chpr2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), ap))
        ((__typeof__(c_chpr2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static const dgb_blas_routine about_c_chpr2 = {"chpr2", "cblas_chpr2", &hpr2, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_chpr2};
DAGBLAS_API void cblas_chpr2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_chpr2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *x, \
     int64_t incx, const void *y, int64_t incy, void *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, int64_t, const void *, \
     int64_t, void *), \
    (layout, uplo, n, alpha, x, incx, y, incy, ap), \
    0)
EXPORT(cblas_chpr2, cblas_chpr2)
EXPORT(cblas_chpr264_, cblas_chpr264_)
EXPORT(cblas_chpr2_64, cblas_chpr2_64)
EXPORT(scipy_cblas_chpr2, scipy_cblas_chpr2)
EXPORT(scipy_cblas_chpr264_, scipy_cblas_chpr264_)
#undef EXPORT

static bool settle_zhpr2(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    int64_t n, const void *alpha, const void *x, int64_t incx, const void *y, int64_t incy,
    void *ap)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hpr2, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.n = n; call.incx = incx; call.incy = incy;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhpr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zhpr2(const char *uplo, const void *n, const void *alpha, const void *x,
    const void *incx, const void *y, const void *incy, void *ap, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhpr2(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_integer_at(route, n), alpha,
            x, dgb_integer_at(route, incx), y, dgb_integer_at(route, incy), ap))
        ((__typeof__(fortran_zhpr2) *)route->function)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

static const dgb_blas_routine about_fortran_zhpr2 = {"zhpr2", "zhpr2_", &hpr2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zhpr2};
DAGBLAS_API void zhpr2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zhpr2, void, \
    (const char *uplo, const void *n, const void *alpha, const void *x, const void *incx, \
     const void *y, const void *incy, void *ap), \
    (const char *, const void *, const void *, const void *, const void *, const void *, \
     const void *, void *, size_t), \
    (uplo, n, alpha, x, incx, y, incy, ap, 1), \
    0)
EXPORT(zhpr2_, zhpr2_)
EXPORT(zhpr2_64_, zhpr2_64_)
EXPORT(scipy_zhpr2_, scipy_zhpr2_)
EXPORT(scipy_zhpr2_64_, scipy_zhpr2_64_)
#undef EXPORT

static void c_zhpr2(dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha,
    const void *x, int64_t incx, const void *y, int64_t incy, void *ap)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhpr2(route, layout, uplo, dgb_integer_in(route, n), alpha, x,
            dgb_integer_in(route, incx), y, dgb_integer_in(route, incy), ap))
        ((__typeof__(c_zhpr2) *)route->function)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static const dgb_blas_routine about_c_zhpr2 = {"zhpr2", "cblas_zhpr2", &hpr2,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zhpr2};
DAGBLAS_API void cblas_zhpr2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *ap);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zhpr2, void, \
    (dagblas_layout layout, dagblas_uplo uplo, int64_t n, const void *alpha, const void *x, \
     int64_t incx, const void *y, int64_t incy, void *ap), \
    (dagblas_layout, dagblas_uplo, int64_t, const void *, const void *, int64_t, const void *, \
     int64_t, void *), \
    (layout, uplo, n, alpha, x, incx, y, incy, ap), \
    0)
EXPORT(cblas_zhpr2, cblas_zhpr2)
EXPORT(cblas_zhpr264_, cblas_zhpr264_)
EXPORT(cblas_zhpr2_64, cblas_zhpr2_64)
EXPORT(scipy_cblas_zhpr2, scipy_cblas_zhpr2)
EXPORT(scipy_cblas_zhpr264_, scipy_cblas_zhpr264_)
#undef EXPORT
