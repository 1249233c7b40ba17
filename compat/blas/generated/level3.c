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

static bool settle_sgemm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, float alpha, const float *a, int lda,
    const float *b, int ldb, float beta, float *c, int ldc)
{
    dgb_blas_call call = {"sgemm", &gemm, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const float *alpha, const float *a, const int *lda, const float *b,
    const int *ldb, const float *beta, float *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const int *,
        const float *, const float *, const int *, const float *, const int *, const float *,
        float *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sgemm(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            *m, *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
            1, 1);
}

DAGBLAS_API void cblas_sgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, float alpha, const float *a, int lda,
    const float *b, int ldb, float beta, float *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sgemm(&entry, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_sgemm) *)entry.system)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static bool settle_dgemm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, double alpha, const double *a, int lda,
    const double *b, int ldb, double beta, double *c, int ldc)
{
    dgb_blas_call call = {"dgemm", &gemm, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const double *alpha, const double *a, const int *lda, const double *b,
    const int *ldb, const double *beta, double *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const int *,
        const double *, const double *, const int *, const double *, const int *, const double *,
        double *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dgemm(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            *m, *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
            1, 1);
}

DAGBLAS_API void cblas_dgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, double alpha, const double *a, int lda,
    const double *b, int ldb, double beta, double *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dgemm(&entry, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_dgemm) *)entry.system)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static bool settle_cgemm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"cgemm", &gemm, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .lda = lda,
        .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgemm(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            *m, *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
            1, 1);
}

DAGBLAS_API void cblas_cgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgemm(&entry, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_cgemm) *)entry.system)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static bool settle_zgemm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zgemm", &gemm, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .transa = transa, .transb = transb, .m = m, .n = n, .k = k, .lda = lda,
        .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemm)(NULL, layout, transa, transb, m, n, k, alpha,
            a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgemm(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(transa), dgb_transpose_of(transb),
            *m, *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
            1, 1);
}

DAGBLAS_API void cblas_zgemm(dagblas_layout layout, dagblas_transpose transa,
    dagblas_transpose transb, int m, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgemm(&entry, layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_zgemm) *)entry.system)(layout, transa, transb, m, n, k, alpha, a, lda, b,
            ldb, beta, c, ldc);
}

static bool settle_sgemmt(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, float alpha, const float *a,
    int lda, const float *b, int ldb, float beta, float *c, int ldc)
{
    dgb_blas_call call = {"sgemmt", &gemmt, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const float *alpha, const float *a, const int *lda, const float *b,
    const int *ldb, const float *beta, float *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const float *, const float *, const int *, const float *, const int *, const float *,
        float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sgemmt(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_sgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, float alpha, const float *a, int lda, const float *b,
    int ldb, float beta, float *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sgemmt(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_sgemmt) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_dgemmt(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, double alpha, const double *a,
    int lda, const double *b, int ldb, double beta, double *c, int ldc)
{
    dgb_blas_call call = {"dgemmt", &gemmt, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const double *alpha, const double *a, const int *lda, const double *b,
    const int *ldb, const double *beta, double *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const double *, const double *, const int *, const double *, const int *, const double *,
        double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dgemmt(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_dgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, double alpha, const double *a, int lda, const double *b,
    int ldb, double beta, double *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dgemmt(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_dgemmt) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_cgemmt(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, const void *alpha,
    const void *a, int lda, const void *b, int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"cgemmt", &gemmt, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgemmt(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_cgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgemmt(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_cgemmt) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_zgemmt(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, const void *alpha,
    const void *a, int lda, const void *b, int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zgemmt", &gemmt, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgemmt_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgemmt(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_zgemmt(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgemmt(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_zgemmt) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_sgemmtr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, float alpha, const float *a,
    int lda, const float *b, int ldb, float beta, float *c, int ldc)
{
    dgb_blas_call call = {"sgemmtr", &gemmt, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const float *alpha, const float *a, const int *lda, const float *b,
    const int *ldb, const float *beta, float *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const float *, const float *, const int *, const float *, const int *, const float *,
        float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sgemmtr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_sgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, float alpha, const float *a, int lda, const float *b,
    int ldb, float beta, float *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sgemmtr(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_sgemmtr) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_dgemmtr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, double alpha, const double *a,
    int lda, const double *b, int ldb, double beta, double *c, int ldc)
{
    dgb_blas_call call = {"dgemmtr", &gemmt, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    dgb_blas_supply_gemmt(&call, &alpha, a, b, &beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const double *alpha, const double *a, const int *lda, const double *b,
    const int *ldb, const double *beta, double *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const double *, const double *, const int *, const double *, const int *, const double *,
        double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dgemmtr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_dgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, double alpha, const double *a, int lda, const double *b,
    int ldb, double beta, double *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dgemmtr(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_dgemmtr) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_cgemmtr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, const void *alpha,
    const void *a, int lda, const void *b, int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"cgemmtr", &gemmt, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgemmtr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_cgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgemmtr(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_cgemmtr) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_zgemmtr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_transpose transb, int n, int k, const void *alpha,
    const void *a, int lda, const void *b, int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zgemmtr", &gemmt, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = transa, .transb = transb, .n = n, .k = k,
        .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemmt)(NULL, layout, uplo, transa, transb, n, k,
            alpha, a, lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    dgb_blas_supply_gemmt(&call, alpha, a, b, beta, c);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgemmtr_(const char *uplo, const char *transa, const char *transb, const int *n,
    const int *k, const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgemmtr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(transa),
            dgb_transpose_of(transb), *n, *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc, 1, 1, 1);
}

DAGBLAS_API void cblas_zgemmtr(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose transa,
    dagblas_transpose transb, int n, int k, const void *alpha, const void *a, int lda,
    const void *b, int ldb, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgemmtr(&entry, layout, uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c,
            ldc))
        ((__typeof__(cblas_zgemmtr) *)entry.system)(layout, uplo, transa, transb, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc);
}

static bool settle_ssymm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int m, int n, float alpha, const float *a, int lda, const float *b, int ldb,
    float beta, float *c, int ldc)
{
    dgb_blas_call call = {"ssymm", &symm, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .side = side, .uplo = uplo, .m = m, .n = n, .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssymm_(const char *side, const char *uplo, const int *m, const int *n,
    const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
    const float *beta, float *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const float *,
        const float *, const int *, const float *, const int *, const float *, float *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssymm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo), *m, *n,
            *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_ssymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, float alpha, const float *a, int lda, const float *b, int ldb, float beta, float *c,
    int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssymm(&entry, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_ssymm) *)entry.system)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_dsymm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int m, int n, double alpha, const double *a, int lda, const double *b,
    int ldb, double beta, double *c, int ldc)
{
    dgb_blas_call call = {"dsymm", &symm, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .side = side, .uplo = uplo, .m = m, .n = n, .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
    const double *beta, double *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const double *,
        const double *, const int *, const double *, const int *, const double *, double *,
        const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsymm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo), *m, *n,
            *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_dsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, double alpha, const double *a, int lda, const double *b, int ldb, double beta, double *c,
    int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsymm(&entry, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_dsymm) *)entry.system)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_csymm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int m, int n, const void *alpha, const void *a, int lda, const void *b,
    int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"csymm", &symm, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void csymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const void *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_csymm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo), *m, *n,
            alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_csymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_csymm(&entry, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_csymm) *)entry.system)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_zsymm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int m, int n, const void *alpha, const void *a, int lda, const void *b,
    int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zsymm", &symm, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zsymm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const void *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zsymm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo), *m, *n,
            alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_zsymm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zsymm(&entry, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_zsymm) *)entry.system)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_chemm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int m, int n, const void *alpha, const void *a, int lda, const void *b,
    int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"chemm", &hemm, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chemm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void chemm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const void *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_chemm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo), *m, *n,
            alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_chemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_chemm(&entry, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_chemm) *)entry.system)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_zhemm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, int m, int n, const void *alpha, const void *a, int lda, const void *b,
    int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zhemm", &hemm, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .m = m, .n = n, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhemm)(NULL, layout, side, uplo, m, n, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zhemm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const void *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zhemm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo), *m, *n,
            alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_zhemm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo, int m,
    int n, const void *alpha, const void *a, int lda, const void *b, int ldb, const void *beta,
    void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zhemm(&entry, layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_zhemm) *)entry.system)(layout, side, uplo, m, n, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_ssyrk(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, float alpha, const float *a, int lda, float beta,
    float *c, int ldc)
{
    dgb_blas_call call = {"ssyrk", &syrk, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const float *alpha, const float *a, const int *lda, const float *beta, float *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const float *,
        const float *, const int *, const float *, float *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssyrk(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n, *k,
            *alpha, a, *lda, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_ssyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, float alpha, const float *a, int lda, float beta, float *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssyrk(&entry, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc))
        ((__typeof__(cblas_ssyrk) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static bool settle_dsyrk(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, double alpha, const double *a, int lda, double beta,
    double *c, int ldc)
{
    dgb_blas_call call = {"dsyrk", &syrk, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const double *alpha, const double *a, const int *lda, const double *beta, double *c,
    const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const double *,
        const double *, const int *, const double *, double *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsyrk(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n, *k,
            *alpha, a, *lda, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_dsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, double alpha, const double *a, int lda, double beta, double *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsyrk(&entry, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc))
        ((__typeof__(cblas_dsyrk) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static bool settle_csyrk(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, const void *alpha, const void *a, int lda,
    const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"csyrk", &syrk, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void csyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, void *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_csyrk(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n, *k,
            alpha, a, *lda, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_csyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_csyrk(&entry, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc))
        ((__typeof__(cblas_csyrk) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static bool settle_zsyrk(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, const void *alpha, const void *a, int lda,
    const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zsyrk", &syrk, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zsyrk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, void *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zsyrk(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n, *k,
            alpha, a, *lda, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_zsyrk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zsyrk(&entry, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc))
        ((__typeof__(cblas_zsyrk) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static bool settle_cherk(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, float alpha, const void *a, int lda, float beta, void *c,
    int ldc)
{
    dgb_blas_call call = {"cherk", &herk, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cherk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cherk_(const char *uplo, const char *trans, const int *n, const int *k,
    const float *alpha, const void *a, const int *lda, const float *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const float *,
        const void *, const int *, const float *, void *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cherk(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n, *k,
            *alpha, a, *lda, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_cherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, float alpha, const void *a, int lda, float beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cherk(&entry, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc))
        ((__typeof__(cblas_cherk) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static bool settle_zherk(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, double alpha, const void *a, int lda, double beta,
    void *c, int ldc)
{
    dgb_blas_call call = {"zherk", &herk, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zherk)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zherk_(const char *uplo, const char *trans, const int *n, const int *k,
    const double *alpha, const void *a, const int *lda, const double *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const double *,
        const void *, const int *, const double *, void *, const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zherk(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n, *k,
            *alpha, a, *lda, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, beta, c, ldc, 1, 1);
}

DAGBLAS_API void cblas_zherk(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, double alpha, const void *a, int lda, double beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zherk(&entry, layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc))
        ((__typeof__(cblas_zherk) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, beta, c,
            ldc);
}

static bool settle_ssyr2k(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, float alpha, const float *a, int lda, const float *b,
    int ldb, float beta, float *c, int ldc)
{
    dgb_blas_call call = {"ssyr2k", &syr2k, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
    const float *beta, float *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const float *,
        const float *, const int *, const float *, const int *, const float *, float *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssyr2k(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n,
            *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}

DAGBLAS_API void cblas_ssyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, float alpha, const float *a, int lda, const float *b, int ldb, float beta,
    float *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssyr2k(&entry, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_ssyr2k) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_dsyr2k(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, double alpha, const double *a, int lda, const double *b,
    int ldb, double beta, double *c, int ldc)
{
    dgb_blas_call call = {"dsyr2k", &syr2k, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldb = ldb, .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((alpha == 0 || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
    const double *beta, double *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const double *,
        const double *, const int *, const double *, const int *, const double *, double *,
        const int *, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsyr2k(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n,
            *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}

DAGBLAS_API void cblas_dsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, double alpha, const double *a, int lda, const double *b, int ldb, double beta,
    double *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsyr2k(&entry, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_dsyr2k) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_csyr2k(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, const void *alpha, const void *a, int lda, const void *b,
    int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"csyr2k", &syr2k, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_csyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void csyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const void *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_csyr2k(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n,
            *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}

DAGBLAS_API void cblas_csyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb,
    const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_csyr2k(&entry, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_csyr2k) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_zsyr2k(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, const void *alpha, const void *a, int lda, const void *b,
    int ldb, const void *beta, void *c, int ldc)
{
    dgb_blas_call call = {"zsyr2k", &syr2k, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zsyr2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const void *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const void *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zsyr2k(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n,
            *k, alpha, a, *lda, b, *ldb, beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}

DAGBLAS_API void cblas_zsyr2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb,
    const void *beta, void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zsyr2k(&entry, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_zsyr2k) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_cher2k(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, const void *alpha, const void *a, int lda, const void *b,
    int ldb, float beta, void *c, int ldc)
{
    dgb_blas_call call = {"cher2k", &her2k, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cher2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cher2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const float *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const float *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cher2k(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n,
            *k, alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}

DAGBLAS_API void cblas_cher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb, float beta,
    void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cher2k(&entry, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_cher2k) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_zher2k(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, int n, int k, const void *alpha, const void *a, int lda, const void *b,
    int ldb, double beta, void *c, int ldc)
{
    dgb_blas_call call = {"zher2k", &her2k, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .n = n, .k = k, .lda = lda, .ldb = ldb,
        .ldc = ldc};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zher2k)(NULL, layout, uplo, trans, n, k, alpha, a,
            lda, b, ldb, beta, c, ldc, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!((dgb_equals(call.type, alpha, 0) || k == 0) && beta == 1)) {
            dgb_spoil_matrix(&call, c, ldc);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zher2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
    const double *beta, void *c, const int *ldc)
{
    typedef void with_lengths(const char *, const char *, const int *, const int *, const void *,
        const void *, const int *, const void *, const int *, const double *, void *, const int *,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zher2k(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans), *n,
            *k, alpha, a, *lda, b, *ldb, *beta, c, *ldc))
        ((with_lengths *)entry.system)(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, 1,
            1);
}

DAGBLAS_API void cblas_zher2k(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    int n, int k, const void *alpha, const void *a, int lda, const void *b, int ldb, double beta,
    void *c, int ldc)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zher2k(&entry, layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc))
        ((__typeof__(cblas_zher2k) *)entry.system)(layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
            beta, c, ldc);
}

static bool settle_strmm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, float alpha,
    const float *a, int lda, float *b, int ldb)
{
    dgb_blas_call call = {"strmm", &trmm, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n, .lda = lda,
        .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void strmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const float *alpha, const float *a, const int *lda, float *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const float *, const float *, const int *, float *, const int *, size_t,
        size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_strmm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, *alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_strmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, float alpha, const float *a, int lda,
    float *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_strmm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_strmm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_dtrmm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, double alpha,
    const double *a, int lda, double *b, int ldb)
{
    dgb_blas_call call = {"dtrmm", &trmm, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n, .lda = lda,
        .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const double *alpha, const double *a, const int *lda, double *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const double *, const double *, const int *, double *, const int *, size_t,
        size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtrmm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, *alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_dtrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, double alpha, const double *a,
    int lda, double *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtrmm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_dtrmm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_ctrmm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha,
    const void *a, int lda, void *b, int ldb)
{
    dgb_blas_call call = {"ctrmm", &trmm, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .lda = lda, .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const void *, const void *, const int *, void *, const int *, size_t, size_t,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctrmm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_ctrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctrmm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_ctrmm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_ztrmm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha,
    const void *a, int lda, void *b, int ldb)
{
    dgb_blas_call call = {"ztrmm", &trmm, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .lda = lda, .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrmm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const void *, const void *, const int *, void *, const int *, size_t, size_t,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztrmm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_ztrmm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztrmm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_ztrmm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_strsm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, float alpha,
    const float *a, int lda, float *b, int ldb)
{
    dgb_blas_call call = {"strsm", &trsm, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n, .lda = lda,
        .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void strsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const float *alpha, const float *a, const int *lda, float *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const float *, const float *, const int *, float *, const int *, size_t,
        size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_strsm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, *alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_strsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, float alpha, const float *a, int lda,
    float *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_strsm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_strsm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_dtrsm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, double alpha,
    const double *a, int lda, double *b, int ldb)
{
    dgb_blas_call call = {"dtrsm", &trsm, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m, .n = n, .lda = lda,
        .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const double *alpha, const double *a, const int *lda, double *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const double *, const double *, const int *, double *, const int *, size_t,
        size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtrsm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, *alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_dtrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, double alpha, const double *a,
    int lda, double *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtrsm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_dtrsm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_ctrsm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha,
    const void *a, int lda, void *b, int ldb)
{
    dgb_blas_call call = {"ctrsm", &trsm, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .lda = lda, .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const void *, const void *, const int *, void *, const int *, size_t, size_t,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctrsm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_ctrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctrsm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_ctrsm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}

static bool settle_ztrsm(dgb_blas_entry *entry, dagblas_layout layout, dagblas_side side,
    dagblas_uplo uplo, dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha,
    const void *a, int lda, void *b, int ldb)
{
    dgb_blas_call call = {"ztrsm", &trsm, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .side = side, .uplo = uplo, .transa = transa, .diag = diag, .m = m,
        .n = n, .lda = lda, .ldb = ldb};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrsm)(NULL, layout, side, uplo, transa, diag, m, n,
            alpha, a, lda, b, ldb, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_matrix(&call, b, ldb);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, const void *a, const int *lda, void *b,
    const int *ldb)
{
    typedef void with_lengths(const char *, const char *, const char *, const char *, const int *,
        const int *, const void *, const void *, const int *, void *, const int *, size_t, size_t,
        size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztrsm(&entry, DAGBLAS_COL_MAJOR, dgb_side_of(side), dgb_uplo_of(uplo),
            dgb_transpose_of(transa), dgb_diag_of(diag), *m, *n, alpha, a, *lda, b, *ldb))
        ((with_lengths *)entry.system)(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb, 1, 1,
            1, 1);
}

DAGBLAS_API void cblas_ztrsm(dagblas_layout layout, dagblas_side side, dagblas_uplo uplo,
    dagblas_transpose transa, dagblas_diag diag, int m, int n, const void *alpha, const void *a,
    int lda, void *b, int ldb)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztrsm(&entry, layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb))
        ((__typeof__(cblas_ztrsm) *)entry.system)(layout, side, uplo, transa, diag, m, n, alpha, a,
            lda, b, ldb);
}
