/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/blas/entry.h"

static const dgb_blas_family gemm = {
    .form = DGB_PRODUCT,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_TRANSA) | DGB_BIT(DGB_ARG_TRANSB) |
        DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_LDB) | DGB_BIT(DGB_ARG_LDC),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_LDB),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_TRANSA] = 1, [DGB_ARG_TRANSB] = 2, [DGB_ARG_M] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_K] = 5, [DGB_ARG_LDA] = 8, [DGB_ARG_LDB] = 10,
        [DGB_ARG_LDC] = 13},
};

static const dgb_blas_family gemmt = {
    .form = DGB_PRODUCT_IN_TRIANGLE,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_TRANSB) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_LDB) | DGB_BIT(DGB_ARG_LDC),
    .mirrored = DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2,
        [DGB_ARG_TRANSB] = 3, [DGB_ARG_N] = 4, [DGB_ARG_K] = 5, [DGB_ARG_LDA] = 8,
        [DGB_ARG_LDB] = 10, [DGB_ARG_LDC] = 13},
};

static const dgb_blas_family symm = {
    .form = DGB_SYMMETRIC_PRODUCT,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_SIDE) | DGB_BIT(DGB_ARG_UPLO) |
        DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB) |
        DGB_BIT(DGB_ARG_LDC),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_SIDE] = 1, [DGB_ARG_UPLO] = 2, [DGB_ARG_M] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_LDA] = 7, [DGB_ARG_LDB] = 9, [DGB_ARG_LDC] = 12},
};

static const dgb_blas_family hemm = {
    .form = DGB_SYMMETRIC_PRODUCT,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_SIDE) | DGB_BIT(DGB_ARG_UPLO) |
        DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB) |
        DGB_BIT(DGB_ARG_LDC),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_SIDE] = 1, [DGB_ARG_UPLO] = 2, [DGB_ARG_M] = 3,
        [DGB_ARG_N] = 4, [DGB_ARG_LDA] = 7, [DGB_ARG_LDB] = 9, [DGB_ARG_LDC] = 12},
};

static const dgb_blas_family syrk = {
    .form = DGB_RANK_K,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDC),
    .forbidden = DAGBLAS_CONJ_TRANS,
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_K] = 4, [DGB_ARG_LDA] = 7, [DGB_ARG_LDC] = 10},
};

static const dgb_blas_family herk = {
    .form = DGB_RANK_K,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDC),
    .forbidden = DAGBLAS_TRANS,
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_K] = 4, [DGB_ARG_LDA] = 7, [DGB_ARG_LDC] = 10},
};

static const dgb_blas_family syr2k = {
    .form = DGB_RANK_K,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB) |
        DGB_BIT(DGB_ARG_LDC),
    .forbidden = DAGBLAS_CONJ_TRANS,
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_K] = 4, [DGB_ARG_LDA] = 7, [DGB_ARG_LDB] = 9, [DGB_ARG_LDC] = 12},
};

static const dgb_blas_family her2k = {
    .form = DGB_RANK_K,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_TRANSA) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB) |
        DGB_BIT(DGB_ARG_LDC),
    .forbidden = DAGBLAS_TRANS,
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_TRANSA] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_K] = 4, [DGB_ARG_LDA] = 7, [DGB_ARG_LDB] = 9, [DGB_ARG_LDC] = 12},
};

static const dgb_blas_family trmm = {
    .form = DGB_TRIANGULAR_PRODUCT,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_SIDE) | DGB_BIT(DGB_ARG_UPLO) |
        DGB_BIT(DGB_ARG_TRANSA) | DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_SIDE] = 1, [DGB_ARG_UPLO] = 2, [DGB_ARG_TRANSA] = 3,
        [DGB_ARG_DIAG] = 4, [DGB_ARG_M] = 5, [DGB_ARG_N] = 6, [DGB_ARG_LDA] = 9,
        [DGB_ARG_LDB] = 11},
};

static const dgb_blas_family trsm = {
    .form = DGB_TRIANGULAR_PRODUCT,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_SIDE) | DGB_BIT(DGB_ARG_UPLO) |
        DGB_BIT(DGB_ARG_TRANSA) | DGB_BIT(DGB_ARG_DIAG) | DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_SIDE] = 1, [DGB_ARG_UPLO] = 2, [DGB_ARG_TRANSA] = 3,
        [DGB_ARG_DIAG] = 4, [DGB_ARG_M] = 5, [DGB_ARG_N] = 6, [DGB_ARG_LDA] = 9,
        [DGB_ARG_LDB] = 11},
};

static bool settle_sgemm(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c,
    int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemm, DAGBLAS_FLOAT);
    call.layout = layout; call.transa = transa; call.transb = transb; call.m = m; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sgemm(const char *transa, const char *transb, const void *m, const void *n,
    const void *k, const float *alpha, const float *a, const void *lda, const float *b,
    const void *ldb, const float *beta, float *c, const void *ldc, DGB_UNUSED size_t transa_length,
    DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemm(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            dgb_integer_at(route, m), dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_sgemm) *)route->function)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_sgemm = {"sgemm", "sgemm_", &gemm, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgemm};
DAGBLAS_API void sgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const float *alpha, const float *a, const int *lda, const float *b,
    const int *ldb, const float *beta, float *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgemm, void, \
    (const char *transa, const char *transb, const void *m, const void *n, const void *k, \
     const float *alpha, const float *a, const void *lda, const float *b, const void *ldb, \
     const float *beta, float *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const float *, \
     const float *, const void *, const float *, const void *, const float *, float *, \
     const void *, size_t, size_t), \
    (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(sgemm_, sgemm_)
EXPORT(sgemm_64_, sgemm_64_)
EXPORT(scipy_sgemm_, scipy_sgemm_)
EXPORT(scipy_sgemm_64_, scipy_sgemm_64_)
#undef EXPORT

static void c_sgemm(dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb,
    int64_t m, int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *b,
    int64_t ldb, float beta, float *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemm(route, layout, transa, transb, dgb_integer_in(route, m),
            dgb_integer_in(route, n), dgb_integer_in(route, k), alpha, a,
            dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_sgemm) *)route->function)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_sgemm = {"sgemm", "cblas_sgemm", &gemm, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sgemm};
DAGBLAS_API void cblas_sgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, float alpha, const float *a, int lda,
    const float *b, int ldb, float beta, float *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sgemm, void, \
    (dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb, int64_t m, \
     int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, \
     float beta, float *c, int64_t ldc), \
    (dagblas_layout, dagblas_transpose, dagblas_transpose, int64_t, int64_t, int64_t, float, \
     const float *, int64_t, const float *, int64_t, float, float *, int64_t), \
    (layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_sgemm, cblas_sgemm)
EXPORT(cblas_sgemm64_, cblas_sgemm64_)
EXPORT(cblas_sgemm_64, cblas_sgemm_64)
EXPORT(scipy_cblas_sgemm, scipy_cblas_sgemm)
EXPORT(scipy_cblas_sgemm64_, scipy_cblas_sgemm64_)
#undef EXPORT

static bool settle_dgemm(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    double alpha, const double *a, int64_t lda, const double *b, int64_t ldb, double beta,
    double *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemm, DAGBLAS_DOUBLE);
    call.layout = layout; call.transa = transa; call.transb = transb; call.m = m; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dgemm(const char *transa, const char *transb, const void *m, const void *n,
    const void *k, const double *alpha, const double *a, const void *lda, const double *b,
    const void *ldb, const double *beta, double *c, const void *ldc,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemm(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            dgb_integer_at(route, m), dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_dgemm) *)route->function)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_dgemm = {"dgemm", "dgemm_", &gemm, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgemm};
DAGBLAS_API void dgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const double *alpha, const double *a, const int *lda, const double *b,
    const int *ldb, const double *beta, double *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgemm, void, \
    (const char *transa, const char *transb, const void *m, const void *n, const void *k, \
     const double *alpha, const double *a, const void *lda, const double *b, const void *ldb, \
     const double *beta, double *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const double *, \
     const double *, const void *, const double *, const void *, const double *, double *, \
     const void *, size_t, size_t), \
    (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(dgemm_, dgemm_)
EXPORT(dgemm_64_, dgemm_64_)
EXPORT(scipy_dgemm_, scipy_dgemm_)
EXPORT(scipy_dgemm_64_, scipy_dgemm_64_)
#undef EXPORT

static void c_dgemm(dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb,
    int64_t m, int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *b,
    int64_t ldb, double beta, double *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemm(route, layout, transa, transb, dgb_integer_in(route, m),
            dgb_integer_in(route, n), dgb_integer_in(route, k), alpha, a,
            dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_dgemm) *)route->function)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_dgemm = {"dgemm", "cblas_dgemm", &gemm, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dgemm};
DAGBLAS_API void cblas_dgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, double alpha, const double *a, int lda,
    const double *b, int ldb, double beta, double *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dgemm, void, \
    (dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb, int64_t m, \
     int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *b, \
     int64_t ldb, double beta, double *c, int64_t ldc), \
    (dagblas_layout, dagblas_transpose, dagblas_transpose, int64_t, int64_t, int64_t, double, \
     const double *, int64_t, const double *, int64_t, double, double *, int64_t), \
    (layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_dgemm, cblas_dgemm)
EXPORT(cblas_dgemm64_, cblas_dgemm64_)
EXPORT(cblas_dgemm_64, cblas_dgemm_64)
EXPORT(scipy_cblas_dgemm, scipy_cblas_dgemm)
EXPORT(scipy_cblas_dgemm64_, scipy_cblas_dgemm64_)
#undef EXPORT

static bool settle_cgemm(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta,
    void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemm, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.transa = transa; call.transb = transb; call.m = m; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgemm(const char *transa, const char *transb, const void *m, const void *n,
    const void *k, const void *alpha, const void *a, const void *lda, const void *b,
    const void *ldb, const void *beta, void *c, const void *ldc, DGB_UNUSED size_t transa_length,
    DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemm(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            dgb_integer_at(route, m), dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_cgemm) *)route->function)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_cgemm = {"cgemm", "cgemm_", &gemm,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgemm};
DAGBLAS_API void cgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgemm, void, \
    (const char *transa, const char *transb, const void *m, const void *n, const void *k, \
     const void *alpha, const void *a, const void *lda, const void *b, const void *ldb, \
     const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t, size_t), \
    (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(cgemm_, cgemm_)
EXPORT(cgemm_64_, cgemm_64_)
EXPORT(scipy_cgemm_, scipy_cgemm_)
EXPORT(scipy_cgemm_64_, scipy_cgemm_64_)
#undef EXPORT

static void c_cgemm(dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb,
    int64_t m, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b,
    int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemm(route, layout, transa, transb, dgb_integer_in(route, m),
            dgb_integer_in(route, n), dgb_integer_in(route, k), alpha, a,
            dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_cgemm) *)route->function)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_cgemm = {"cgemm", "cblas_cgemm", &gemm, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cgemm};
DAGBLAS_API void cblas_cgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgemm, void, \
    (dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb, int64_t m, \
     int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, \
     int64_t ldb, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_transpose, dagblas_transpose, int64_t, int64_t, int64_t, \
     const void *, const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_cgemm, cblas_cgemm)
EXPORT(cblas_cgemm64_, cblas_cgemm64_)
EXPORT(cblas_cgemm_64, cblas_cgemm_64)
EXPORT(scipy_cblas_cgemm, scipy_cblas_cgemm)
EXPORT(scipy_cblas_cgemm64_, scipy_cblas_cgemm64_)
#undef EXPORT

static bool settle_zgemm(const dgb_blas_route *route, dagblas_layout layout,
    dagblas_transpose transa, dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
    const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta,
    void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemm, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.transa = transa; call.transb = transb; call.m = m; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgemm(const char *transa, const char *transb, const void *m, const void *n,
    const void *k, const void *alpha, const void *a, const void *lda, const void *b,
    const void *ldb, const void *beta, void *c, const void *ldc, DGB_UNUSED size_t transa_length,
    DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemm(route, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            dgb_integer_at(route, m), dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zgemm) *)route->function)(transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zgemm = {"zgemm", "zgemm_", &gemm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgemm};
DAGBLAS_API void zgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgemm, void, \
    (const char *transa, const char *transb, const void *m, const void *n, const void *k, \
     const void *alpha, const void *a, const void *lda, const void *b, const void *ldb, \
     const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t, size_t), \
    (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zgemm_, zgemm_)
EXPORT(zgemm_64_, zgemm_64_)
EXPORT(scipy_zgemm_, scipy_zgemm_)
EXPORT(scipy_zgemm_64_, scipy_zgemm_64_)
#undef EXPORT

static void c_zgemm(dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb,
    int64_t m, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b,
    int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemm(route, layout, transa, transb, dgb_integer_in(route, m),
            dgb_integer_in(route, n), dgb_integer_in(route, k), alpha, a,
            dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_zgemm) *)route->function)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_zgemm = {"zgemm", "cblas_zgemm", &gemm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgemm};
DAGBLAS_API void cblas_zgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgemm, void, \
    (dagblas_layout layout, dagblas_transpose transa, dagblas_transpose transb, int64_t m, \
     int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, \
     int64_t ldb, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_transpose, dagblas_transpose, int64_t, int64_t, int64_t, \
     const void *, const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zgemm, cblas_zgemm)
EXPORT(cblas_zgemm64_, cblas_zgemm64_)
EXPORT(cblas_zgemm_64, cblas_zgemm_64)
EXPORT(scipy_cblas_zgemm, scipy_cblas_zgemm)
EXPORT(scipy_cblas_zgemm64_, scipy_cblas_zgemm64_)
#undef EXPORT

static bool settle_sgemmt(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sgemmt(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const float *alpha, const float *a, const void *lda, const float *b,
    const void *ldb, const float *beta, float *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemmt(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_sgemmt) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_sgemmt = {"sgemmt", "sgemmt_", &gemmt, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgemmt};
DAGBLAS_API void sgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const float *alpha, const float *a, const int *lda, const float *b,
    const int *ldb, const float *beta, float *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgemmt, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const float *alpha, const float *a, const void *lda, const float *b, const void *ldb, \
     const float *beta, float *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const float *, \
     const float *, const void *, const float *, const void *, const float *, float *, \
     const void *, size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(sgemmt_, sgemmt_)
EXPORT(sgemmt_64_, sgemmt_64_)
EXPORT(scipy_sgemmt_, scipy_sgemmt_)
EXPORT(scipy_sgemmt_64_, scipy_sgemmt_64_)
#undef EXPORT

static void c_sgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemmt(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_sgemmt) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_sgemmt = {"sgemmt", "cblas_sgemmt", &gemmt, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sgemmt};
DAGBLAS_API void cblas_sgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, float alpha, const float *a, int lda, const float *b,
    int ldb, float beta, float *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sgemmt, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, \
     float beta, float *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, float, \
     const float *, int64_t, const float *, int64_t, float, float *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_sgemmt, cblas_sgemmt)
EXPORT(cblas_sgemmt64_, cblas_sgemmt64_)
EXPORT(cblas_sgemmt_64, cblas_sgemmt_64)
EXPORT(scipy_cblas_sgemmt, scipy_cblas_sgemmt)
EXPORT(scipy_cblas_sgemmt64_, scipy_cblas_sgemmt64_)
#undef EXPORT

static bool settle_dgemmt(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dgemmt(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const double *alpha, const double *a, const void *lda, const double *b,
    const void *ldb, const double *beta, double *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemmt(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_dgemmt) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_dgemmt = {"dgemmt", "dgemmt_", &gemmt, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgemmt};
DAGBLAS_API void dgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const double *alpha, const double *a, const int *lda, const double *b,
    const int *ldb, const double *beta, double *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgemmt, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const double *alpha, const double *a, const void *lda, const double *b, const void *ldb, \
     const double *beta, double *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const double *, \
     const double *, const void *, const double *, const void *, const double *, double *, \
     const void *, size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(dgemmt_, dgemmt_)
EXPORT(dgemmt_64_, dgemmt_64_)
EXPORT(scipy_dgemmt_, scipy_dgemmt_)
EXPORT(scipy_dgemmt_64_, scipy_dgemmt_64_)
#undef EXPORT

static void c_dgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
    const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemmt(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_dgemmt) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_dgemmt = {"dgemmt", "cblas_dgemmt", &gemmt, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dgemmt};
DAGBLAS_API void cblas_dgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, double alpha, const double *a, int lda, const double *b,
    int ldb, double beta, double *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dgemmt, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *b, \
     int64_t ldb, double beta, double *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, double, \
     const double *, int64_t, const double *, int64_t, double, double *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_dgemmt, cblas_dgemmt)
EXPORT(cblas_dgemmt64_, cblas_dgemmt64_)
EXPORT(cblas_dgemmt_64, cblas_dgemmt_64)
EXPORT(scipy_cblas_dgemmt, scipy_cblas_dgemmt)
EXPORT(scipy_cblas_dgemmt64_, scipy_cblas_dgemmt64_)
#undef EXPORT

static bool settle_cgemmt(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgemmt(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const void *alpha, const void *a, const void *lda, const void *b,
    const void *ldb, const void *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemmt(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_cgemmt) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_cgemmt = {"cgemmt", "cgemmt_", &gemmt,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgemmt};
DAGBLAS_API void cgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgemmt, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const void *alpha, const void *a, const void *lda, const void *b, const void *ldb, \
     const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(cgemmt_, cgemmt_)
EXPORT(cgemmt_64_, cgemmt_64_)
EXPORT(scipy_cgemmt_, scipy_cgemmt_)
EXPORT(scipy_cgemmt_64_, scipy_cgemmt_64_)
#undef EXPORT

static void c_cgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemmt(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_cgemmt) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_cgemmt = {"cgemmt", "cblas_cgemmt", &gemmt,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_cgemmt};
DAGBLAS_API void cblas_cgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgemmt, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, \
     int64_t ldb, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, \
     const void *, const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_cgemmt, cblas_cgemmt)
EXPORT(cblas_cgemmt64_, cblas_cgemmt64_)
EXPORT(cblas_cgemmt_64, cblas_cgemmt_64)
EXPORT(scipy_cblas_cgemmt, scipy_cblas_cgemmt)
EXPORT(scipy_cblas_cgemmt64_, scipy_cblas_cgemmt64_)
#undef EXPORT

static bool settle_zgemmt(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgemmt(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const void *alpha, const void *a, const void *lda, const void *b,
    const void *ldb, const void *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemmt(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zgemmt) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_zgemmt = {"zgemmt", "zgemmt_", &gemmt,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgemmt};
DAGBLAS_API void zgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgemmt, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const void *alpha, const void *a, const void *lda, const void *b, const void *ldb, \
     const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zgemmt_, zgemmt_)
EXPORT(zgemmt_64_, zgemmt_64_)
EXPORT(scipy_zgemmt_, scipy_zgemmt_)
EXPORT(scipy_zgemmt_64_, scipy_zgemmt_64_)
#undef EXPORT

static void c_zgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemmt(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_zgemmt) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_zgemmt = {"zgemmt", "cblas_zgemmt", &gemmt,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgemmt};
DAGBLAS_API void cblas_zgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgemmt, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, \
     int64_t ldb, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, \
     const void *, const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zgemmt, cblas_zgemmt)
EXPORT(cblas_zgemmt64_, cblas_zgemmt64_)
EXPORT(cblas_zgemmt_64, cblas_zgemmt_64)
EXPORT(scipy_cblas_zgemmt, scipy_cblas_zgemmt)
EXPORT(scipy_cblas_zgemmt64_, scipy_cblas_zgemmt64_)
#undef EXPORT

static bool settle_sgemmtr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, float alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_sgemmtr(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const float *alpha, const float *a, const void *lda, const float *b,
    const void *ldb, const float *beta, float *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemmtr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_sgemmtr) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_sgemmtr = {"sgemmtr", "sgemmtr_", &gemmt, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgemmtr};
DAGBLAS_API void sgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const float *alpha, const float *a, const int *lda, const float *b,
    const int *ldb, const float *beta, float *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgemmtr, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const float *alpha, const float *a, const void *lda, const float *b, const void *ldb, \
     const float *beta, float *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const float *, \
     const float *, const void *, const float *, const void *, const float *, float *, \
     const void *, size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(sgemmtr_, sgemmtr_)
EXPORT(sgemmtr_64_, sgemmtr_64_)
EXPORT(scipy_sgemmtr_, scipy_sgemmtr_)
EXPORT(scipy_sgemmtr_64_, scipy_sgemmtr_64_)
#undef EXPORT

static void c_sgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_sgemmtr(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_sgemmtr) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_sgemmtr = {"sgemmtr", "cblas_sgemmtr", &gemmt, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_sgemmtr};
DAGBLAS_API void cblas_sgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, float alpha, const float *a, int lda, const float *b,
    int ldb, float beta, float *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_sgemmtr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, \
     float beta, float *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, float, \
     const float *, int64_t, const float *, int64_t, float, float *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_sgemmtr, cblas_sgemmtr)
EXPORT(cblas_sgemmtr64_, cblas_sgemmtr64_)
EXPORT(cblas_sgemmtr_64, cblas_sgemmtr_64)
EXPORT(scipy_cblas_sgemmtr, scipy_cblas_sgemmtr)
EXPORT(scipy_cblas_sgemmtr64_, scipy_cblas_sgemmtr64_)
#undef EXPORT

static bool settle_dgemmtr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, double alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dgemmtr(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const double *alpha, const double *a, const void *lda, const double *b,
    const void *ldb, const double *beta, double *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemmtr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_dgemmtr) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_dgemmtr = {"dgemmtr", "dgemmtr_", &gemmt,
    DAGBLAS_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_dgemmtr};
DAGBLAS_API void dgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const double *alpha, const double *a, const int *lda, const double *b,
    const int *ldb, const double *beta, double *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgemmtr, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const double *alpha, const double *a, const void *lda, const double *b, const void *ldb, \
     const double *beta, double *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const double *, \
     const double *, const void *, const double *, const void *, const double *, double *, \
     const void *, size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(dgemmtr_, dgemmtr_)
EXPORT(dgemmtr_64_, dgemmtr_64_)
EXPORT(scipy_dgemmtr_, scipy_dgemmtr_)
EXPORT(scipy_dgemmtr_64_, scipy_dgemmtr_64_)
#undef EXPORT

static void c_dgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
    const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dgemmtr(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_dgemmtr) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_dgemmtr = {"dgemmtr", "cblas_dgemmtr", &gemmt, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dgemmtr};
DAGBLAS_API void cblas_dgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, double alpha, const double *a, int lda, const double *b,
    int ldb, double beta, double *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dgemmtr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, double alpha, const double *a, int64_t lda, const double *b, \
     int64_t ldb, double beta, double *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, double, \
     const double *, int64_t, const double *, int64_t, double, double *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_dgemmtr, cblas_dgemmtr)
EXPORT(cblas_dgemmtr64_, cblas_dgemmtr64_)
EXPORT(cblas_dgemmtr_64, cblas_dgemmtr_64)
EXPORT(scipy_cblas_dgemmtr, scipy_cblas_dgemmtr)
EXPORT(scipy_cblas_dgemmtr64_, scipy_cblas_dgemmtr64_)
#undef EXPORT

static bool settle_cgemmtr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cgemmtr(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const void *alpha, const void *a, const void *lda, const void *b,
    const void *ldb, const void *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemmtr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_cgemmtr) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_cgemmtr = {"cgemmtr", "cgemmtr_", &gemmt,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgemmtr};
DAGBLAS_API void cgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgemmtr, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const void *alpha, const void *a, const void *lda, const void *b, const void *ldb, \
     const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(cgemmtr_, cgemmtr_)
EXPORT(cgemmtr_64_, cgemmtr_64_)
EXPORT(scipy_cgemmtr_, scipy_cgemmtr_)
EXPORT(scipy_cgemmtr_64_, scipy_cgemmtr_64_)
#undef EXPORT

static void c_cgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cgemmtr(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_cgemmtr) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_cgemmtr = {"cgemmtr", "cblas_cgemmtr", &gemmt,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_cgemmtr};
DAGBLAS_API void cblas_cgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cgemmtr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, \
     int64_t ldb, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, \
     const void *, const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_cgemmtr, cblas_cgemmtr)
EXPORT(cblas_cgemmtr64_, cblas_cgemmtr64_)
EXPORT(cblas_cgemmtr_64, cblas_cgemmtr_64)
EXPORT(scipy_cblas_cgemmtr, scipy_cblas_cgemmtr)
EXPORT(scipy_cblas_cgemmtr64_, scipy_cblas_cgemmtr64_)
#undef EXPORT

static bool settle_zgemmtr(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int64_t n, int64_t k, const void *alpha,
    const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &gemmt, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = transa; call.transb = transb; call.n = n;
    call.k = k; call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zgemmtr(const char *uplo, const char *transa, const char *transb, const void *n,
    const void *k, const void *alpha, const void *a, const void *lda, const void *b,
    const void *ldb, const void *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t transb_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemmtr(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zgemmtr) *)route->function)(uplo, transa, transb, n, k, alpha, a, lda,
            b, ldb, beta, c, ldc, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_zgemmtr = {"zgemmtr", "zgemmtr_", &gemmt,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgemmtr};
DAGBLAS_API void zgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgemmtr, void, \
    (const char *uplo, const char *transa, const char *transb, const void *n, const void *k, \
     const void *alpha, const void *a, const void *lda, const void *b, const void *ldb, \
     const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const char *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, const void *, void *, const void *, \
     size_t, size_t, size_t), \
    (uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zgemmtr_, zgemmtr_)
EXPORT(zgemmtr_64_, zgemmtr_64_)
EXPORT(scipy_zgemmtr_, scipy_zgemmtr_)
EXPORT(scipy_zgemmtr_64_, scipy_zgemmtr_64_)
#undef EXPORT

static void c_zgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zgemmtr(route, layout, uplo, transa, transb, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_zgemmtr) *)route->function)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static const dgb_blas_routine about_c_zgemmtr = {"zgemmtr", "cblas_zgemmtr", &gemmt,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zgemmtr};
DAGBLAS_API void cblas_zgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zgemmtr, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa, dagblas_transpose transb, \
     int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, \
     int64_t ldb, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, dagblas_transpose, int64_t, int64_t, \
     const void *, const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zgemmtr, cblas_zgemmtr)
EXPORT(cblas_zgemmtr64_, cblas_zgemmtr64_)
EXPORT(cblas_zgemmtr_64, cblas_zgemmtr_64)
EXPORT(scipy_cblas_zgemmtr, scipy_cblas_zgemmtr)
EXPORT(scipy_cblas_zgemmtr64_, scipy_cblas_zgemmtr64_)
#undef EXPORT

static bool settle_ssymm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &symm, DAGBLAS_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.m = m; call.n = n;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssymm(const char *side, const char *uplo, const void *m, const void *n,
    const float *alpha, const float *a, const void *lda, const float *b, const void *ldb,
    const float *beta, float *c, const void *ldc, DGB_UNUSED size_t side_length,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssymm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_integer_at(route, m), dgb_integer_at(route, n), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_ssymm) *)route->function)(side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_ssymm = {"ssymm", "ssymm_", &symm, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssymm};
DAGBLAS_API void ssymm_(const char *side, const char *uplo, const int *m, const int *n,
    const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
    const float *beta, float *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssymm, void, \
    (const char *side, const char *uplo, const void *m, const void *n, const float *alpha, \
     const float *a, const void *lda, const float *b, const void *ldb, const float *beta, \
     float *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const float *, const float *, \
     const void *, const float *, const void *, const float *, float *, const void *, size_t, \
     size_t), \
    (side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(ssymm_, ssymm_)
EXPORT(ssymm_64_, ssymm_64_)
EXPORT(scipy_ssymm_, scipy_ssymm_)
EXPORT(scipy_ssymm_64_, scipy_ssymm_64_)
#undef EXPORT

static void c_ssymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta,
    float *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssymm(route, layout, side, uplo, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_ssymm) *)route->function)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_ssymm = {"ssymm", "cblas_ssymm", &symm, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ssymm};
DAGBLAS_API void cblas_ssymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, float alpha, const float *a, int lda, const float *b, int ldb, float beta, float *c,
    int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssymm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, \
     float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, \
     int64_t ldc), \
    (dagblas_layout, dagblas_side, dagblas_uplo, int64_t, int64_t, float, const float *, int64_t, \
     const float *, int64_t, float, float *, int64_t), \
    (layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_ssymm, cblas_ssymm)
EXPORT(cblas_ssymm64_, cblas_ssymm64_)
EXPORT(cblas_ssymm_64, cblas_ssymm_64)
EXPORT(scipy_cblas_ssymm, scipy_cblas_ssymm)
EXPORT(scipy_cblas_ssymm64_, scipy_cblas_ssymm64_)
#undef EXPORT

static bool settle_dsymm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
    const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &symm, DAGBLAS_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.m = m; call.n = n;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsymm(const char *side, const char *uplo, const void *m, const void *n,
    const double *alpha, const double *a, const void *lda, const double *b, const void *ldb,
    const double *beta, double *c, const void *ldc, DGB_UNUSED size_t side_length,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsymm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_integer_at(route, m), dgb_integer_at(route, n), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_dsymm) *)route->function)(side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_dsymm = {"dsymm", "dsymm_", &symm, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsymm};
DAGBLAS_API void dsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
    const double *beta, double *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsymm, void, \
    (const char *side, const char *uplo, const void *m, const void *n, const double *alpha, \
     const double *a, const void *lda, const double *b, const void *ldb, const double *beta, \
     double *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const double *, const double *, \
     const void *, const double *, const void *, const double *, double *, const void *, size_t, \
     size_t), \
    (side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(dsymm_, dsymm_)
EXPORT(dsymm_64_, dsymm_64_)
EXPORT(scipy_dsymm_, scipy_dsymm_)
EXPORT(scipy_dsymm_64_, scipy_dsymm_64_)
#undef EXPORT

static void c_dsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, double alpha, const double *a, int64_t lda, const double *b, int64_t ldb,
    double beta, double *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsymm(route, layout, side, uplo, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_dsymm) *)route->function)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_dsymm = {"dsymm", "cblas_dsymm", &symm, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dsymm};
DAGBLAS_API void cblas_dsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, double alpha, const double *a, int lda, const double *b, int ldb, double beta, double *c,
    int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsymm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, \
     double alpha, const double *a, int64_t lda, const double *b, int64_t ldb, double beta, \
     double *c, int64_t ldc), \
    (dagblas_layout, dagblas_side, dagblas_uplo, int64_t, int64_t, double, const double *, \
     int64_t, const double *, int64_t, double, double *, int64_t), \
    (layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_dsymm, cblas_dsymm)
EXPORT(cblas_dsymm64_, cblas_dsymm64_)
EXPORT(cblas_dsymm_64, cblas_dsymm_64)
EXPORT(scipy_cblas_dsymm, scipy_cblas_dsymm)
EXPORT(scipy_cblas_dsymm64_, scipy_cblas_dsymm64_)
#undef EXPORT

static bool settle_csymm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &symm, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.m = m; call.n = n;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_csymm(const char *side, const char *uplo, const void *m, const void *n,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const void *beta, void *c, const void *ldc, DGB_UNUSED size_t side_length,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csymm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_integer_at(route, m), dgb_integer_at(route, n), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_csymm) *)route->function)(side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_csymm = {"csymm", "csymm_", &symm,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_csymm};
DAGBLAS_API void csymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_csymm, void, \
    (const char *side, const char *uplo, const void *m, const void *n, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const void *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, void *, const void *, size_t, \
     size_t), \
    (side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(csymm_, csymm_)
EXPORT(csymm_64_, csymm_64_)
EXPORT(scipy_csymm_, scipy_csymm_)
EXPORT(scipy_csymm_64_, scipy_csymm_64_)
#undef EXPORT

static void c_csymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csymm(route, layout, side, uplo, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_csymm) *)route->function)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_csymm = {"csymm", "cblas_csymm", &symm, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_csymm};
DAGBLAS_API void cblas_csymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_csymm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_side, dagblas_uplo, int64_t, int64_t, const void *, const void *, \
     int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_csymm, cblas_csymm)
EXPORT(cblas_csymm64_, cblas_csymm64_)
EXPORT(cblas_csymm_64, cblas_csymm_64)
EXPORT(scipy_cblas_csymm, scipy_cblas_csymm)
EXPORT(scipy_cblas_csymm64_, scipy_cblas_csymm64_)
#undef EXPORT

static bool settle_zsymm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &symm, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.m = m; call.n = n;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zsymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zsymm(const char *side, const char *uplo, const void *m, const void *n,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const void *beta, void *c, const void *ldc, DGB_UNUSED size_t side_length,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zsymm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_integer_at(route, m), dgb_integer_at(route, n), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zsymm) *)route->function)(side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zsymm = {"zsymm", "zsymm_", &symm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zsymm};
DAGBLAS_API void zsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zsymm, void, \
    (const char *side, const char *uplo, const void *m, const void *n, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const void *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, void *, const void *, size_t, \
     size_t), \
    (side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(zsymm_, zsymm_)
EXPORT(zsymm_64_, zsymm_64_)
EXPORT(scipy_zsymm_, scipy_zsymm_)
EXPORT(scipy_zsymm_64_, scipy_zsymm_64_)
#undef EXPORT

static void c_zsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zsymm(route, layout, side, uplo, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_zsymm) *)route->function)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_zsymm = {"zsymm", "cblas_zsymm", &symm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zsymm};
DAGBLAS_API void cblas_zsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zsymm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_side, dagblas_uplo, int64_t, int64_t, const void *, const void *, \
     int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_zsymm, cblas_zsymm)
EXPORT(cblas_zsymm64_, cblas_zsymm64_)
EXPORT(cblas_zsymm_64, cblas_zsymm_64)
EXPORT(scipy_cblas_zsymm, scipy_cblas_zsymm)
EXPORT(scipy_cblas_zsymm64_, scipy_cblas_zsymm64_)
#undef EXPORT

static bool settle_chemm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hemm, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.m = m; call.n = n;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chemm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_chemm(const char *side, const char *uplo, const void *m, const void *n,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const void *beta, void *c, const void *ldc, DGB_UNUSED size_t side_length,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chemm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_integer_at(route, m), dgb_integer_at(route, n), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_chemm) *)route->function)(side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_chemm = {"chemm", "chemm_", &hemm,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_chemm};
DAGBLAS_API void chemm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_chemm, void, \
    (const char *side, const char *uplo, const void *m, const void *n, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const void *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, void *, const void *, size_t, \
     size_t), \
    (side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(chemm_, chemm_)
EXPORT(chemm_64_, chemm_64_)
EXPORT(scipy_chemm_, scipy_chemm_)
EXPORT(scipy_chemm_64_, scipy_chemm_64_)
#undef EXPORT

static void c_chemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_chemm(route, layout, side, uplo, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_chemm) *)route->function)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_chemm = {"chemm", "cblas_chemm", &hemm, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_chemm};
DAGBLAS_API void cblas_chemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_chemm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_side, dagblas_uplo, int64_t, int64_t, const void *, const void *, \
     int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_chemm, cblas_chemm)
EXPORT(cblas_chemm64_, cblas_chemm64_)
EXPORT(cblas_chemm_64, cblas_chemm_64)
EXPORT(scipy_cblas_chemm, scipy_cblas_chemm)
EXPORT(scipy_cblas_chemm64_, scipy_cblas_chemm64_)
#undef EXPORT

static bool settle_zhemm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &hemm, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.m = m; call.n = n;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhemm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zhemm(const char *side, const char *uplo, const void *m, const void *n,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const void *beta, void *c, const void *ldc, DGB_UNUSED size_t side_length,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhemm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_integer_at(route, m), dgb_integer_at(route, n), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zhemm) *)route->function)(side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zhemm = {"zhemm", "zhemm_", &hemm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zhemm};
DAGBLAS_API void zhemm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zhemm, void, \
    (const char *side, const char *uplo, const void *m, const void *n, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const void *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, void *, const void *, size_t, \
     size_t), \
    (side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(zhemm_, zhemm_)
EXPORT(zhemm_64_, zhemm_64_)
EXPORT(scipy_zhemm_, scipy_zhemm_)
EXPORT(scipy_zhemm_64_, scipy_zhemm_64_)
#undef EXPORT

static void c_zhemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m,
    int64_t n, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zhemm(route, layout, side, uplo, dgb_integer_in(route, m), dgb_integer_in(route, n),
            alpha, a, dgb_integer_in(route, lda), b, dgb_integer_in(route, ldb), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_zhemm) *)route->function)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_zhemm = {"zhemm", "cblas_zhemm", &hemm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zhemm};
DAGBLAS_API void cblas_zhemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zhemm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int64_t m, int64_t n, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_side, dagblas_uplo, int64_t, int64_t, const void *, const void *, \
     int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_zhemm, cblas_zhemm)
EXPORT(cblas_zhemm64_, cblas_zhemm64_)
EXPORT(cblas_zhemm_64, cblas_zhemm_64)
EXPORT(scipy_cblas_zhemm, scipy_cblas_zhemm)
EXPORT(scipy_cblas_zhemm64_, scipy_cblas_zhemm64_)
#undef EXPORT

static bool settle_ssyrk(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
    float beta, float *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syrk, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssyrk(const char *uplo, const char *trans, const void *n, const void *k,
    const float *alpha, const float *a, const void *lda, const float *beta, float *c,
    const void *ldc, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyrk(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), *beta, c, dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_ssyrk) *)route->function)(uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_ssyrk = {"ssyrk", "ssyrk_", &syrk, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssyrk};
DAGBLAS_API void ssyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const float *alpha, const float *a, const int *lda, const float *beta, float *c,
    const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssyrk, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const float *alpha, \
     const float *a, const void *lda, const float *beta, float *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const float *, const float *, \
     const void *, const float *, float *, const void *, size_t, size_t), \
    (uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(ssyrk_, ssyrk_)
EXPORT(ssyrk_64_, ssyrk_64_)
EXPORT(scipy_ssyrk_, scipy_ssyrk_)
EXPORT(scipy_ssyrk_64_, scipy_ssyrk_64_)
#undef EXPORT

static void c_ssyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, float alpha, const float *a, int64_t lda, float beta, float *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyrk(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_ssyrk) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static const dgb_blas_routine about_c_ssyrk = {"ssyrk", "cblas_ssyrk", &syrk, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ssyrk};
DAGBLAS_API void cblas_ssyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, float alpha, const float *a, int lda, float beta, float *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssyrk, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     float alpha, const float *a, int64_t lda, float beta, float *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, float, const float *, \
     int64_t, float, float *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_ssyrk, cblas_ssyrk)
EXPORT(cblas_ssyrk64_, cblas_ssyrk64_)
EXPORT(cblas_ssyrk_64, cblas_ssyrk_64)
EXPORT(scipy_cblas_ssyrk, scipy_cblas_ssyrk)
EXPORT(scipy_cblas_ssyrk64_, scipy_cblas_ssyrk64_)
#undef EXPORT

static bool settle_dsyrk(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
    double beta, double *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syrk, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsyrk(const char *uplo, const char *trans, const void *n, const void *k,
    const double *alpha, const double *a, const void *lda, const double *beta, double *c,
    const void *ldc, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyrk(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), *beta, c, dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_dsyrk) *)route->function)(uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_dsyrk = {"dsyrk", "dsyrk_", &syrk, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsyrk};
DAGBLAS_API void dsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const double *alpha, const double *a, const int *lda, const double *beta, double *c,
    const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsyrk, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const double *alpha, \
     const double *a, const void *lda, const double *beta, double *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const double *, const double *, \
     const void *, const double *, double *, const void *, size_t, size_t), \
    (uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(dsyrk_, dsyrk_)
EXPORT(dsyrk_64_, dsyrk_64_)
EXPORT(scipy_dsyrk_, scipy_dsyrk_)
EXPORT(scipy_dsyrk_64_, scipy_dsyrk_64_)
#undef EXPORT

static void c_dsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, double alpha, const double *a, int64_t lda, double beta, double *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyrk(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_dsyrk) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static const dgb_blas_routine about_c_dsyrk = {"dsyrk", "cblas_dsyrk", &syrk, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dsyrk};
DAGBLAS_API void cblas_dsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, double alpha, const double *a, int lda, double beta, double *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsyrk, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     double alpha, const double *a, int64_t lda, double beta, double *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, double, const double *, \
     int64_t, double, double *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_dsyrk, cblas_dsyrk)
EXPORT(cblas_dsyrk64_, cblas_dsyrk64_)
EXPORT(cblas_dsyrk_64, cblas_dsyrk_64)
EXPORT(scipy_cblas_dsyrk, scipy_cblas_dsyrk)
EXPORT(scipy_cblas_dsyrk64_, scipy_cblas_dsyrk64_)
#undef EXPORT

static bool settle_csyrk(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syrk, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_csyrk(const char *uplo, const char *trans, const void *n, const void *k,
    const void *alpha, const void *a, const void *lda, const void *beta, void *c, const void *ldc,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csyrk(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), beta, c, dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_csyrk) *)route->function)(uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_csyrk = {"csyrk", "csyrk_", &syrk,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_csyrk};
DAGBLAS_API void csyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_csyrk, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const void *alpha, \
     const void *a, const void *lda, const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, void *, const void *, size_t, size_t), \
    (uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(csyrk_, csyrk_)
EXPORT(csyrk_64_, csyrk_64_)
EXPORT(scipy_csyrk_, scipy_csyrk_)
EXPORT(scipy_csyrk_64_, scipy_csyrk_64_)
#undef EXPORT

static void c_csyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, const void *alpha, const void *a, int64_t lda, const void *beta, void *c,
    int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csyrk(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_csyrk) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static const dgb_blas_routine about_c_csyrk = {"csyrk", "cblas_csyrk", &syrk, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_csyrk};
DAGBLAS_API void cblas_csyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_csyrk, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     const void *alpha, const void *a, int64_t lda, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_csyrk, cblas_csyrk)
EXPORT(cblas_csyrk64_, cblas_csyrk64_)
EXPORT(cblas_csyrk_64, cblas_csyrk_64)
EXPORT(scipy_cblas_csyrk, scipy_cblas_csyrk)
EXPORT(scipy_cblas_csyrk64_, scipy_cblas_csyrk64_)
#undef EXPORT

static bool settle_zsyrk(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syrk, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zsyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zsyrk(const char *uplo, const char *trans, const void *n, const void *k,
    const void *alpha, const void *a, const void *lda, const void *beta, void *c, const void *ldc,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zsyrk(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), beta, c, dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zsyrk) *)route->function)(uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zsyrk = {"zsyrk", "zsyrk_", &syrk,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zsyrk};
DAGBLAS_API void zsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zsyrk, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const void *alpha, \
     const void *a, const void *lda, const void *beta, void *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, void *, const void *, size_t, size_t), \
    (uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zsyrk_, zsyrk_)
EXPORT(zsyrk_64_, zsyrk_64_)
EXPORT(scipy_zsyrk_, scipy_zsyrk_)
EXPORT(scipy_zsyrk_64_, scipy_zsyrk_64_)
#undef EXPORT

static void c_zsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, const void *alpha, const void *a, int64_t lda, const void *beta, void *c,
    int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zsyrk(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_zsyrk) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static const dgb_blas_routine about_c_zsyrk = {"zsyrk", "cblas_zsyrk", &syrk,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zsyrk};
DAGBLAS_API void cblas_zsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zsyrk, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     const void *alpha, const void *a, int64_t lda, const void *beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zsyrk, cblas_zsyrk)
EXPORT(cblas_zsyrk64_, cblas_zsyrk64_)
EXPORT(cblas_zsyrk_64, cblas_zsyrk_64)
EXPORT(scipy_cblas_zsyrk, scipy_cblas_zsyrk)
EXPORT(scipy_cblas_zsyrk64_, scipy_cblas_zsyrk64_)
#undef EXPORT

static bool settle_cherk(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const void *a, int64_t lda,
    float beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &herk, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cherk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cherk(const char *uplo, const char *trans, const void *n, const void *k,
    const float *alpha, const void *a, const void *lda, const float *beta, void *c, const void *ldc,
    DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cherk(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), *beta, c, dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_cherk) *)route->function)(uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_cherk = {"cherk", "cherk_", &herk,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cherk};
DAGBLAS_API void cherk_(const char *uplo, const char *trans, const int *n, const int *k,
    const float *alpha, const void *a, const int *lda, const float *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cherk, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const float *alpha, \
     const void *a, const void *lda, const float *beta, void *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const float *, const void *, \
     const void *, const float *, void *, const void *, size_t, size_t), \
    (uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(cherk_, cherk_)
EXPORT(cherk_64_, cherk_64_)
EXPORT(scipy_cherk_, scipy_cherk_)
EXPORT(scipy_cherk_64_, scipy_cherk_64_)
#undef EXPORT

static void c_cherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, float alpha, const void *a, int64_t lda, float beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cherk(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_cherk) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static const dgb_blas_routine about_c_cherk = {"cherk", "cblas_cherk", &herk, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_cherk};
DAGBLAS_API void cblas_cherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, float alpha, const void *a, int lda, float beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cherk, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     float alpha, const void *a, int64_t lda, float beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, float, const void *, \
     int64_t, float, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_cherk, cblas_cherk)
EXPORT(cblas_cherk64_, cblas_cherk64_)
EXPORT(cblas_cherk_64, cblas_cherk_64)
EXPORT(scipy_cblas_cherk, scipy_cblas_cherk)
EXPORT(scipy_cblas_cherk64_, scipy_cblas_cherk64_)
#undef EXPORT

static bool settle_zherk(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha, const void *a, int64_t lda,
    double beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &herk, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zherk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zherk(const char *uplo, const char *trans, const void *n, const void *k,
    const double *alpha, const void *a, const void *lda, const double *beta, void *c,
    const void *ldc, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zherk(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), *beta, c, dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zherk) *)route->function)(uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zherk = {"zherk", "zherk_", &herk,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zherk};
DAGBLAS_API void zherk_(const char *uplo, const char *trans, const int *n, const int *k,
    const double *alpha, const void *a, const int *lda, const double *beta, void *c,
    const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zherk, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const double *alpha, \
     const void *a, const void *lda, const double *beta, void *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const double *, const void *, \
     const void *, const double *, void *, const void *, size_t, size_t), \
    (uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zherk_, zherk_)
EXPORT(zherk_64_, zherk_64_)
EXPORT(scipy_zherk_, scipy_zherk_)
EXPORT(scipy_zherk_64_, scipy_zherk_64_)
#undef EXPORT

static void c_zherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, double alpha, const void *a, int64_t lda, double beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zherk(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), beta, c,
            dgb_integer_in(route, ldc)))
        ((__typeof__(c_zherk) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static const dgb_blas_routine about_c_zherk = {"zherk", "cblas_zherk", &herk,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zherk};
DAGBLAS_API void cblas_zherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, double alpha, const void *a, int lda, double beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zherk, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     double alpha, const void *a, int64_t lda, double beta, void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, double, const void *, \
     int64_t, double, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zherk, cblas_zherk)
EXPORT(cblas_zherk64_, cblas_zherk64_)
EXPORT(cblas_zherk_64, cblas_zherk_64)
EXPORT(scipy_cblas_zherk, scipy_cblas_zherk)
EXPORT(scipy_cblas_zherk64_, scipy_cblas_zherk64_)
#undef EXPORT

static bool settle_ssyr2k(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr2k, DAGBLAS_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ssyr2k(const char *uplo, const char *trans, const void *n, const void *k,
    const float *alpha, const float *a, const void *lda, const float *b, const void *ldb,
    const float *beta, float *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyr2k(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_ssyr2k) *)route->function)(uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_ssyr2k = {"ssyr2k", "ssyr2k_", &syr2k, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_ssyr2k};
DAGBLAS_API void ssyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
    const float *beta, float *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ssyr2k, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const float *alpha, \
     const float *a, const void *lda, const float *b, const void *ldb, const float *beta, \
     float *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const float *, const float *, \
     const void *, const float *, const void *, const float *, float *, const void *, size_t, \
     size_t), \
    (uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(ssyr2k_, ssyr2k_)
EXPORT(ssyr2k_64_, ssyr2k_64_)
EXPORT(scipy_ssyr2k_, scipy_ssyr2k_)
EXPORT(scipy_ssyr2k_64_, scipy_ssyr2k_64_)
#undef EXPORT

static void c_ssyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta,
    float *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ssyr2k(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_ssyr2k) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_ssyr2k = {"ssyr2k", "cblas_ssyr2k", &syr2k, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ssyr2k};
DAGBLAS_API void cblas_ssyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, float alpha, const float *a, int lda, const float *b, int ldb, float beta,
    float *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ssyr2k, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     float alpha, const float *a, int64_t lda, const float *b, int64_t ldb, float beta, float *c, \
     int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, float, const float *, \
     int64_t, const float *, int64_t, float, float *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_ssyr2k, cblas_ssyr2k)
EXPORT(cblas_ssyr2k64_, cblas_ssyr2k64_)
EXPORT(cblas_ssyr2k_64, cblas_ssyr2k_64)
EXPORT(scipy_cblas_ssyr2k, scipy_cblas_ssyr2k)
EXPORT(scipy_cblas_ssyr2k64_, scipy_cblas_ssyr2k64_)
#undef EXPORT

static bool settle_dsyr2k(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
    const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr2k, DAGBLAS_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dsyr2k(const char *uplo, const char *trans, const void *n, const void *k,
    const double *alpha, const double *a, const void *lda, const double *b, const void *ldb,
    const double *beta, double *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyr2k(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), *alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_dsyr2k) *)route->function)(uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_dsyr2k = {"dsyr2k", "dsyr2k_", &syr2k, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dsyr2k};
DAGBLAS_API void dsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
    const double *beta, double *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dsyr2k, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const double *alpha, \
     const double *a, const void *lda, const double *b, const void *ldb, const double *beta, \
     double *c, const void *ldc), \
    (const char *, const char *, const void *, const void *, const double *, const double *, \
     const void *, const double *, const void *, const double *, double *, const void *, size_t, \
     size_t), \
    (uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(dsyr2k_, dsyr2k_)
EXPORT(dsyr2k_64_, dsyr2k_64_)
EXPORT(scipy_dsyr2k_, scipy_dsyr2k_)
EXPORT(scipy_dsyr2k_64_, scipy_dsyr2k_64_)
#undef EXPORT

static void c_dsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, double alpha, const double *a, int64_t lda, const double *b, int64_t ldb,
    double beta, double *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dsyr2k(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_dsyr2k) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_dsyr2k = {"dsyr2k", "cblas_dsyr2k", &syr2k, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dsyr2k};
DAGBLAS_API void cblas_dsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, double alpha, const double *a, int lda, const double *b, int ldb, double beta,
    double *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dsyr2k, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     double alpha, const double *a, int64_t lda, const double *b, int64_t ldb, double beta, \
     double *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, double, const double *, \
     int64_t, const double *, int64_t, double, double *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_dsyr2k, cblas_dsyr2k)
EXPORT(cblas_dsyr2k64_, cblas_dsyr2k64_)
EXPORT(cblas_dsyr2k_64, cblas_dsyr2k_64)
EXPORT(scipy_cblas_dsyr2k, scipy_cblas_dsyr2k)
EXPORT(scipy_cblas_dsyr2k64_, scipy_cblas_dsyr2k64_)
#undef EXPORT

static bool settle_csyr2k(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr2k, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_csyr2k(const char *uplo, const char *trans, const void *n, const void *k,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const void *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csyr2k(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_csyr2k) *)route->function)(uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_csyr2k = {"csyr2k", "csyr2k_", &syr2k,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_csyr2k};
DAGBLAS_API void csyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_csyr2k, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const void *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, void *, const void *, size_t, \
     size_t), \
    (uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(csyr2k_, csyr2k_)
EXPORT(csyr2k_64_, csyr2k_64_)
EXPORT(scipy_csyr2k_, scipy_csyr2k_)
EXPORT(scipy_csyr2k_64_, scipy_csyr2k_64_)
#undef EXPORT

static void c_csyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_csyr2k(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_csyr2k) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_csyr2k = {"csyr2k", "cblas_csyr2k", &syr2k,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_csyr2k};
DAGBLAS_API void cblas_csyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb,
    const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_csyr2k, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_csyr2k, cblas_csyr2k)
EXPORT(cblas_csyr2k64_, cblas_csyr2k64_)
EXPORT(cblas_csyr2k_64, cblas_csyr2k_64)
EXPORT(scipy_cblas_csyr2k, scipy_cblas_csyr2k)
EXPORT(scipy_cblas_csyr2k64_, scipy_cblas_csyr2k64_)
#undef EXPORT

static bool settle_zsyr2k(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, const void *beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &syr2k, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zsyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zsyr2k(const char *uplo, const char *trans, const void *n, const void *k,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const void *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zsyr2k(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zsyr2k) *)route->function)(uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zsyr2k = {"zsyr2k", "zsyr2k_", &syr2k,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zsyr2k};
DAGBLAS_API void zsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zsyr2k, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const void *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const void *, void *, const void *, size_t, \
     size_t), \
    (uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zsyr2k_, zsyr2k_)
EXPORT(zsyr2k_64_, zsyr2k_64_)
EXPORT(scipy_zsyr2k_, scipy_zsyr2k_)
EXPORT(scipy_zsyr2k_64_, scipy_zsyr2k_64_)
#undef EXPORT

static void c_zsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    const void *beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zsyr2k(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_zsyr2k) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_zsyr2k = {"zsyr2k", "cblas_zsyr2k", &syr2k,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zsyr2k};
DAGBLAS_API void cblas_zsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb,
    const void *beta, void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zsyr2k, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, const void *beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, int64_t, const void *, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zsyr2k, cblas_zsyr2k)
EXPORT(cblas_zsyr2k64_, cblas_zsyr2k64_)
EXPORT(cblas_zsyr2k_64, cblas_zsyr2k_64)
EXPORT(scipy_cblas_zsyr2k, scipy_cblas_zsyr2k)
EXPORT(scipy_cblas_zsyr2k64_, scipy_cblas_zsyr2k64_)
#undef EXPORT

static bool settle_cher2k(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, float beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &her2k, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cher2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_cher2k(const char *uplo, const char *trans, const void *n, const void *k,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const float *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cher2k(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_cher2k) *)route->function)(uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_cher2k = {"cher2k", "cher2k_", &her2k,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cher2k};
DAGBLAS_API void cher2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const float *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cher2k, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const float *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const float *, void *, const void *, size_t, \
     size_t), \
    (uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(cher2k_, cher2k_)
EXPORT(cher2k_64_, cher2k_64_)
EXPORT(scipy_cher2k_, scipy_cher2k_)
EXPORT(scipy_cher2k_64_, scipy_cher2k_64_)
#undef EXPORT

static void c_cher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    float beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_cher2k(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_cher2k) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_cher2k = {"cher2k", "cblas_cher2k", &her2k,
    DAGBLAS_COMPLEX_FLOAT, DGB_CBLAS, .server = (dgb_function *)c_cher2k};
DAGBLAS_API void cblas_cher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb, float beta,
    void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_cher2k, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, float beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, int64_t, float, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_cher2k, cblas_cher2k)
EXPORT(cblas_cher2k64_, cblas_cher2k64_)
EXPORT(cblas_cher2k_64, cblas_cher2k_64)
EXPORT(scipy_cblas_cher2k, scipy_cblas_cher2k)
EXPORT(scipy_cblas_cher2k64_, scipy_cblas_cher2k64_)
#undef EXPORT

static bool settle_zher2k(const dgb_blas_route *route, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int64_t n, int64_t k, const void *alpha, const void *a, int64_t lda,
    const void *b, int64_t ldb, double beta, void *c, int64_t ldc)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &her2k, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.uplo = uplo; call.transa = trans; call.n = n; call.k = k;
    call.lda = lda; call.ldb = ldb; call.ldc = ldc;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zher2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_zher2k(const char *uplo, const char *trans, const void *n, const void *k,
    const void *alpha, const void *a, const void *lda, const void *b, const void *ldb,
    const double *beta, void *c, const void *ldc, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zher2k(route, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_integer_at(route, n), dgb_integer_at(route, k), alpha, a,
            dgb_integer_at(route, lda), b, dgb_integer_at(route, ldb), *beta, c,
            dgb_integer_at(route, ldc)))
        ((__typeof__(fortran_zher2k) *)route->function)(uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc, 1, 1);
}

static const dgb_blas_routine about_fortran_zher2k = {"zher2k", "zher2k_", &her2k,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zher2k};
DAGBLAS_API void zher2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const double *beta, void *c, const int *ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zher2k, void, \
    (const char *uplo, const char *trans, const void *n, const void *k, const void *alpha, \
     const void *a, const void *lda, const void *b, const void *ldb, const double *beta, void *c, \
     const void *ldc), \
    (const char *, const char *, const void *, const void *, const void *, const void *, \
     const void *, const void *, const void *, const double *, void *, const void *, size_t, \
     size_t), \
    (uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(k))
EXPORT(zher2k_, zher2k_)
EXPORT(zher2k_64_, zher2k_64_)
EXPORT(scipy_zher2k_, scipy_zher2k_)
EXPORT(scipy_zher2k_64_, scipy_zher2k_64_)
#undef EXPORT

static void c_zher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n,
    int64_t k, const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb,
    double beta, void *c, int64_t ldc)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_zher2k(route, layout, uplo, trans, dgb_integer_in(route, n),
            dgb_integer_in(route, k), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb), beta, c, dgb_integer_in(route, ldc)))
        ((__typeof__(c_zher2k) *)route->function)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static const dgb_blas_routine about_c_zher2k = {"zher2k", "cblas_zher2k", &her2k,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_zher2k};
DAGBLAS_API void cblas_zher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb, double beta,
    void *c, int ldc);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_zher2k, void, \
    (dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans, int64_t n, int64_t k, \
     const void *alpha, const void *a, int64_t lda, const void *b, int64_t ldb, double beta, \
     void *c, int64_t ldc), \
    (dagblas_layout, dagblas_uplo, dagblas_transpose, int64_t, int64_t, const void *, \
     const void *, int64_t, const void *, int64_t, double, void *, int64_t), \
    (layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc), \
    dgb_low(n) * dgb_low(n) * dgb_low(k))
EXPORT(cblas_zher2k, cblas_zher2k)
EXPORT(cblas_zher2k64_, cblas_zher2k64_)
EXPORT(cblas_zher2k_64, cblas_zher2k_64)
EXPORT(scipy_cblas_zher2k, scipy_cblas_zher2k)
EXPORT(scipy_cblas_zher2k64_, scipy_cblas_zher2k64_)
#undef EXPORT

static bool settle_strmm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, const float *a, int64_t lda, float *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmm, DAGBLAS_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_strmm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const float *alpha, const float *a, const void *lda, float *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strmm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), *alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_strmm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_strmm = {"strmm", "strmm_", &trmm, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_strmm};
DAGBLAS_API void strmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const float *alpha, const float *a, const int *lda, float *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_strmm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const float *alpha, const float *a, const void *lda, float *b, \
     const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const float *, const float *, const void *, float *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(strmm_, strmm_)
EXPORT(strmm_64_, strmm_64_)
EXPORT(scipy_strmm_, scipy_strmm_)
EXPORT(scipy_strmm_64_, scipy_strmm_64_)
#undef EXPORT

static void c_strmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha, const float *a,
    int64_t lda, float *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strmm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_strmm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_strmm = {"strmm", "cblas_strmm", &trmm, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_strmm};
DAGBLAS_API void cblas_strmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, float alpha, const float *a, int lda,
    float *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_strmm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, float alpha, const float *a, int64_t lda, float *b, \
     int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, float, const float *, int64_t, float *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_strmm, cblas_strmm)
EXPORT(cblas_strmm64_, cblas_strmm64_)
EXPORT(cblas_strmm_64, cblas_strmm_64)
EXPORT(scipy_cblas_strmm, scipy_cblas_strmm)
EXPORT(scipy_cblas_strmm64_, scipy_cblas_strmm64_)
#undef EXPORT

static bool settle_dtrmm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, const double *a, int64_t lda, double *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmm, DAGBLAS_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtrmm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const double *alpha, const double *a, const void *lda, double *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrmm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), *alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_dtrmm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_dtrmm = {"dtrmm", "dtrmm_", &trmm, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtrmm};
DAGBLAS_API void dtrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const double *alpha, const double *a, const int *lda, double *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtrmm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const double *alpha, const double *a, const void *lda, double *b, \
     const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const double *, const double *, const void *, double *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(dtrmm_, dtrmm_)
EXPORT(dtrmm_64_, dtrmm_64_)
EXPORT(scipy_dtrmm_, scipy_dtrmm_)
EXPORT(scipy_dtrmm_64_, scipy_dtrmm_64_)
#undef EXPORT

static void c_dtrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, double alpha,
    const double *a, int64_t lda, double *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrmm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_dtrmm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_dtrmm = {"dtrmm", "cblas_dtrmm", &trmm, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtrmm};
DAGBLAS_API void cblas_dtrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, double alpha, const double *a,
    int lda, double *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtrmm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, double alpha, const double *a, int64_t lda, \
     double *b, int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, double, const double *, int64_t, double *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_dtrmm, cblas_dtrmm)
EXPORT(cblas_dtrmm64_, cblas_dtrmm64_)
EXPORT(cblas_dtrmm_64, cblas_dtrmm_64)
EXPORT(scipy_cblas_dtrmm, scipy_cblas_dtrmm)
EXPORT(scipy_cblas_dtrmm64_, scipy_cblas_dtrmm64_)
#undef EXPORT

static bool settle_ctrmm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmm, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctrmm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const void *alpha, const void *a, const void *lda, void *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrmm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_ctrmm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ctrmm = {"ctrmm", "ctrmm_", &trmm,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctrmm};
DAGBLAS_API void ctrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctrmm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const void *alpha, const void *a, const void *lda, void *b, const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(ctrmm_, ctrmm_)
EXPORT(ctrmm_64_, ctrmm_64_)
EXPORT(scipy_ctrmm_, scipy_ctrmm_)
EXPORT(scipy_ctrmm_64_, scipy_ctrmm_64_)
#undef EXPORT

static void c_ctrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, void *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrmm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_ctrmm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_ctrmm = {"ctrmm", "cblas_ctrmm", &trmm, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctrmm};
DAGBLAS_API void cblas_ctrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctrmm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, \
     void *b, int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, const void *, const void *, int64_t, void *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_ctrmm, cblas_ctrmm)
EXPORT(cblas_ctrmm64_, cblas_ctrmm64_)
EXPORT(cblas_ctrmm_64, cblas_ctrmm_64)
EXPORT(scipy_cblas_ctrmm, scipy_cblas_ctrmm)
EXPORT(scipy_cblas_ctrmm64_, scipy_cblas_ctrmm64_)
#undef EXPORT

static bool settle_ztrmm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trmm, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztrmm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const void *alpha, const void *a, const void *lda, void *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrmm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_ztrmm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ztrmm = {"ztrmm", "ztrmm_", &trmm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztrmm};
DAGBLAS_API void ztrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztrmm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const void *alpha, const void *a, const void *lda, void *b, const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(ztrmm_, ztrmm_)
EXPORT(ztrmm_64_, ztrmm_64_)
EXPORT(scipy_ztrmm_, scipy_ztrmm_)
EXPORT(scipy_ztrmm_64_, scipy_ztrmm_64_)
#undef EXPORT

static void c_ztrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, void *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrmm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_ztrmm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_ztrmm = {"ztrmm", "cblas_ztrmm", &trmm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztrmm};
DAGBLAS_API void cblas_ztrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztrmm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, \
     void *b, int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, const void *, const void *, int64_t, void *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_ztrmm, cblas_ztrmm)
EXPORT(cblas_ztrmm64_, cblas_ztrmm64_)
EXPORT(cblas_ztrmm_64, cblas_ztrmm_64)
EXPORT(scipy_cblas_ztrmm, scipy_cblas_ztrmm)
EXPORT(scipy_cblas_ztrmm64_, scipy_cblas_ztrmm64_)
#undef EXPORT

static bool settle_strsm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    float alpha, const float *a, int64_t lda, float *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsm, DAGBLAS_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_strsm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const float *alpha, const float *a, const void *lda, float *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strsm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), *alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_strsm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_strsm = {"strsm", "strsm_", &trsm, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_strsm};
DAGBLAS_API void strsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const float *alpha, const float *a, const int *lda, float *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_strsm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const float *alpha, const float *a, const void *lda, float *b, \
     const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const float *, const float *, const void *, float *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(strsm_, strsm_)
EXPORT(strsm_64_, strsm_64_)
EXPORT(scipy_strsm_, scipy_strsm_)
EXPORT(scipy_strsm_64_, scipy_strsm_64_)
#undef EXPORT

static void c_strsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, float alpha, const float *a,
    int64_t lda, float *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_strsm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_strsm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_strsm = {"strsm", "cblas_strsm", &trsm, DAGBLAS_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_strsm};
DAGBLAS_API void cblas_strsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, float alpha, const float *a, int lda,
    float *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_strsm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, float alpha, const float *a, int64_t lda, float *b, \
     int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, float, const float *, int64_t, float *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_strsm, cblas_strsm)
EXPORT(cblas_strsm64_, cblas_strsm64_)
EXPORT(cblas_strsm_64, cblas_strsm_64)
EXPORT(scipy_cblas_strsm, scipy_cblas_strsm)
EXPORT(scipy_cblas_strsm64_, scipy_cblas_strsm64_)
#undef EXPORT

static bool settle_dtrsm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    double alpha, const double *a, int64_t lda, double *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsm, DAGBLAS_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_dtrsm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const double *alpha, const double *a, const void *lda, double *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrsm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), *alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_dtrsm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_dtrsm = {"dtrsm", "dtrsm_", &trsm, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtrsm};
DAGBLAS_API void dtrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const double *alpha, const double *a, const int *lda, double *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtrsm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const double *alpha, const double *a, const void *lda, double *b, \
     const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const double *, const double *, const void *, double *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(dtrsm_, dtrsm_)
EXPORT(dtrsm_64_, dtrsm_64_)
EXPORT(scipy_dtrsm_, scipy_dtrsm_)
EXPORT(scipy_dtrsm_64_, scipy_dtrsm_64_)
#undef EXPORT

static void c_dtrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, double alpha,
    const double *a, int64_t lda, double *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_dtrsm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_dtrsm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_dtrsm = {"dtrsm", "cblas_dtrsm", &trsm, DAGBLAS_DOUBLE,
    DGB_CBLAS, .server = (dgb_function *)c_dtrsm};
DAGBLAS_API void cblas_dtrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, double alpha, const double *a,
    int lda, double *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_dtrsm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, double alpha, const double *a, int64_t lda, \
     double *b, int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, double, const double *, int64_t, double *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_dtrsm, cblas_dtrsm)
EXPORT(cblas_dtrsm64_, cblas_dtrsm64_)
EXPORT(cblas_dtrsm_64, cblas_dtrsm_64)
EXPORT(scipy_cblas_dtrsm, scipy_cblas_dtrsm)
EXPORT(scipy_cblas_dtrsm64_, scipy_cblas_dtrsm64_)
#undef EXPORT

static bool settle_ctrsm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsm, DAGBLAS_COMPLEX_FLOAT);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ctrsm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const void *alpha, const void *a, const void *lda, void *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrsm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_ctrsm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ctrsm = {"ctrsm", "ctrsm_", &trsm,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctrsm};
DAGBLAS_API void ctrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctrsm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const void *alpha, const void *a, const void *lda, void *b, const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(ctrsm_, ctrsm_)
EXPORT(ctrsm_64_, ctrsm_64_)
EXPORT(scipy_ctrsm_, scipy_ctrsm_)
EXPORT(scipy_ctrsm_64_, scipy_ctrsm_64_)
#undef EXPORT

static void c_ctrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, void *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ctrsm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_ctrsm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_ctrsm = {"ctrsm", "cblas_ctrsm", &trsm, DAGBLAS_COMPLEX_FLOAT,
    DGB_CBLAS, .server = (dgb_function *)c_ctrsm};
DAGBLAS_API void cblas_ctrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ctrsm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, \
     void *b, int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, const void *, const void *, int64_t, void *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_ctrsm, cblas_ctrsm)
EXPORT(cblas_ctrsm64_, cblas_ctrsm64_)
EXPORT(cblas_ctrsm_64, cblas_ctrsm_64)
EXPORT(scipy_cblas_ctrsm, scipy_cblas_ctrsm)
EXPORT(scipy_cblas_ctrsm64_, scipy_cblas_ctrsm64_)
#undef EXPORT

static bool settle_ztrsm(const dgb_blas_route *route, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n,
    const void *alpha, const void *a, int64_t lda, void *b, int64_t ldb)
{
    dgb_blas_call call;
    dgb_blas_prepare(&call, route, &trsm, DAGBLAS_COMPLEX_DOUBLE);
    call.layout = layout; call.side = side; call.uplo = uplo; call.transa = transa;
    call.diag = diag; call.m = m; call.n = n; call.lda = lda; call.ldb = ldb;
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call);
    }
    return call.is_settled;
}

static void fortran_ztrsm(const char *side, const char *uplo, const char *transa, const char *diag,
    const void *m, const void *n, const void *alpha, const void *a, const void *lda, void *b,
    const void *ldb, DGB_UNUSED size_t side_length, DGB_UNUSED size_t uplo_length,
    DGB_UNUSED size_t transa_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrsm(route, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), dgb_integer_at(route, m),
            dgb_integer_at(route, n), alpha, a, dgb_integer_at(route, lda), b,
            dgb_integer_at(route, ldb)))
        ((__typeof__(fortran_ztrsm) *)route->function)(side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb, 1, 1, 1, 1);
}

static const dgb_blas_routine about_fortran_ztrsm = {"ztrsm", "ztrsm_", &trsm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztrsm};
DAGBLAS_API void ztrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztrsm, void, \
    (const char *side, const char *uplo, const char *transa, const char *diag, const void *m, \
     const void *n, const void *alpha, const void *a, const void *lda, void *b, const void *ldb), \
    (const char *, const char *, const char *, const char *, const void *, const void *, \
     const void *, const void *, const void *, void *, const void *, size_t, size_t, size_t, \
     size_t), \
    (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1, 1, 1), \
    dgb_low_at(m) * dgb_low_at(n) * (dgb_low_at(m) + dgb_low_at(n)))
EXPORT(ztrsm_, ztrsm_)
EXPORT(ztrsm_64_, ztrsm_64_)
EXPORT(scipy_ztrsm_, scipy_ztrsm_)
EXPORT(scipy_ztrsm_64_, scipy_ztrsm_64_)
#undef EXPORT

static void c_ztrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int64_t m, int64_t n, const void *alpha,
    const void *a, int64_t lda, void *b, int64_t ldb)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    if (!settle_ztrsm(route, layout, side, uplo, transa, diag, dgb_integer_in(route, m),
            dgb_integer_in(route, n), alpha, a, dgb_integer_in(route, lda), b,
            dgb_integer_in(route, ldb)))
        ((__typeof__(c_ztrsm) *)route->function)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static const dgb_blas_routine about_c_ztrsm = {"ztrsm", "cblas_ztrsm", &trsm,
    DAGBLAS_COMPLEX_DOUBLE, DGB_CBLAS, .server = (dgb_function *)c_ztrsm};
DAGBLAS_API void cblas_ztrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_c_ztrsm, void, \
    (dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, dagblas_transpose transa, \
     dagblas_diag diag, int64_t m, int64_t n, const void *alpha, const void *a, int64_t lda, \
     void *b, int64_t ldb), \
    (dagblas_layout, dagblas_side, dagblas_uplo, dagblas_transpose, dagblas_diag, int64_t, \
     int64_t, const void *, const void *, int64_t, void *, int64_t), \
    (layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb), \
    dgb_low(m) * dgb_low(n) * (dgb_low(m) + dgb_low(n)))
EXPORT(cblas_ztrsm, cblas_ztrsm)
EXPORT(cblas_ztrsm64_, cblas_ztrsm64_)
EXPORT(cblas_ztrsm_64, cblas_ztrsm_64)
EXPORT(scipy_cblas_ztrsm, scipy_cblas_ztrsm)
EXPORT(scipy_cblas_ztrsm64_, scipy_cblas_ztrsm64_)
#undef EXPORT
