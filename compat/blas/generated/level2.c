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

static bool settle_sgemv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, float alpha, const float *a, int lda, const float *x, int incx, float beta,
    float *y, int incy)
{
    dgb_blas_call call = {"sgemv", &gemv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .transa = trans, .m = m, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sgemv_(const char *trans, const int *m, const int *n, const float *alpha,
    const float *a, const int *lda, const float *x, const int *incx, const float *beta, float *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const float *, const float *,
        const int *, const float *, const int *, const float *, float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sgemv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, *alpha, a, *lda,
            x, *incx, *beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_sgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    float alpha, const float *a, int lda, const float *x, int incx, float beta, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sgemv(&entry, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_sgemv) *)entry.system)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_dgemv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, double alpha, const double *a, int lda, const double *x, int incx, double beta,
    double *y, int incy)
{
    dgb_blas_call call = {"dgemv", &gemv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .transa = trans, .m = m, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dgemv_(const char *trans, const int *m, const int *n, const double *alpha,
    const double *a, const int *lda, const double *x, const int *incx, const double *beta,
    double *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const double *,
        const double *, const int *, const double *, const int *, const double *, double *,
        const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dgemv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, *alpha, a, *lda,
            x, *incx, *beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_dgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    double alpha, const double *a, int lda, const double *x, int incx, double beta, double *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dgemv(&entry, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_dgemv) *)entry.system)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_cgemv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, const void *alpha, const void *a, int lda, const void *x, int incx,
    const void *beta, void *y, int incy)
{
    dgb_blas_call call = {"cgemv", &gemv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .transa = trans, .m = m, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgemv_(const char *trans, const int *m, const int *n, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const void *, const void *,
        const int *, const void *, const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgemv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, alpha, a, *lda, x,
            *incx, beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_cgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgemv(&entry, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_cgemv) *)entry.system)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_zgemv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, const void *alpha, const void *a, int lda, const void *x, int incx,
    const void *beta, void *y, int incy)
{
    dgb_blas_call call = {"zgemv", &gemv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .transa = trans, .m = m, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgemv)(NULL, layout, trans, m, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgemv_(const char *trans, const int *m, const int *n, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const void *, const void *,
        const int *, const void *, const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgemv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, alpha, a, *lda, x,
            *incx, beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_zgemv(dagblas_layout layout, dagblas_transpose trans, int m, int n,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgemv(&entry, layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_zgemv) *)entry.system)(layout, trans, m, n, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_sgbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, int kl, int ku, float alpha, const float *a, int lda, const float *x, int incx,
    float beta, float *y, int incy)
{
    dgb_blas_call call = {"sgbmv", &gbmv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku, .lda = lda, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const float *alpha, const float *a, const int *lda, const float *x, const int *incx,
    const float *beta, float *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const int *, const int *,
        const float *, const float *, const int *, const float *, const int *, const float *,
        float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sgbmv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, *kl, *ku, *alpha,
            a, *lda, x, *incx, *beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
            1);
}

DAGBLAS_API void cblas_sgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, float alpha, const float *a, int lda, const float *x, int incx, float beta, float *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sgbmv(&entry, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_sgbmv) *)entry.system)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static bool settle_dgbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, int kl, int ku, double alpha, const double *a, int lda, const double *x, int incx,
    double beta, double *y, int incy)
{
    dgb_blas_call call = {"dgbmv", &gbmv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku, .lda = lda, .incx = incx,
        .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const double *alpha, const double *a, const int *lda, const double *x, const int *incx,
    const double *beta, double *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const int *, const int *,
        const double *, const double *, const int *, const double *, const int *, const double *,
        double *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dgbmv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, *kl, *ku, *alpha,
            a, *lda, x, *incx, *beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
            1);
}

DAGBLAS_API void cblas_dgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, double alpha, const double *a, int lda, const double *x, int incx, double beta,
    double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dgbmv(&entry, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_dgbmv) *)entry.system)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static bool settle_cgbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, int kl, int ku, const void *alpha, const void *a, int lda, const void *x,
    int incx, const void *beta, void *y, int incy)
{
    dgb_blas_call call = {"cgbmv", &gbmv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku, .lda = lda,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const void *alpha, const void *a, const int *lda, const void *x, const int *incx,
    const void *beta, void *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgbmv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, *kl, *ku, alpha,
            a, *lda, x, *incx, beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
            1);
}

DAGBLAS_API void cblas_cgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta,
    void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgbmv(&entry, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_cgbmv) *)entry.system)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static bool settle_zgbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_transpose trans,
    int m, int n, int kl, int ku, const void *alpha, const void *a, int lda, const void *x,
    int incx, const void *beta, void *y, int incy)
{
    dgb_blas_call call = {"zgbmv", &gbmv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .transa = trans, .m = m, .n = n, .kl = kl, .ku = ku, .lda = lda,
        .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgbmv)(NULL, layout, trans, m, n, kl, ku, alpha, a,
            lda, x, incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgbmv_(const char *trans, const int *m, const int *n, const int *kl, const int *ku,
    const void *alpha, const void *a, const int *lda, const void *x, const int *incx,
    const void *beta, void *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const int *, const int *,
        const void *, const void *, const int *, const void *, const int *, const void *, void *,
        const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgbmv(&entry, DAGBLAS_COL_MAJOR, dgb_transpose_of(trans), *m, *n, *kl, *ku, alpha,
            a, *lda, x, *incx, beta, y, *incy))
        ((with_lengths *)entry.system)(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy,
            1);
}

DAGBLAS_API void cblas_zgbmv(dagblas_layout layout, dagblas_transpose trans, int m, int n, int kl,
    int ku, const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta,
    void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgbmv(&entry, layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_zgbmv) *)entry.system)(layout, trans, m, n, kl, ku, alpha, a, lda, x,
            incx, beta, y, incy);
}

static bool settle_ssymv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const float *a, int lda, const float *x, int incx, float beta, float *y, int incy)
{
    dgb_blas_call call = {"ssymv", &symv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssymv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssymv_(const char *uplo, const int *n, const float *alpha, const float *a,
    const int *lda, const float *x, const int *incx, const float *beta, float *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const float *, const float *, const int *,
        const float *, const int *, const float *, float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssymv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, a, *lda, x, *incx,
            *beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_ssymv(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *a, int lda, const float *x, int incx, float beta, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssymv(&entry, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_ssymv) *)entry.system)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static bool settle_dsymv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const double *a, int lda, const double *x, int incx, double beta, double *y,
    int incy)
{
    dgb_blas_call call = {"dsymv", &symv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsymv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsymv_(const char *uplo, const int *n, const double *alpha, const double *a,
    const int *lda, const double *x, const int *incx, const double *beta, double *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const double *, const double *,
        const int *, const double *, const int *, const double *, double *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsymv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, a, *lda, x, *incx,
            *beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_dsymv(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *a, int lda, const double *x, int incx, double beta, double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsymv(&entry, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_dsymv) *)entry.system)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static bool settle_ssbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    int k, float alpha, const float *a, int lda, const float *x, int incx, float beta, float *y,
    int incy)
{
    dgb_blas_call call = {"ssbmv", &sbmv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .k = k, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssbmv_(const char *uplo, const int *n, const int *k, const float *alpha,
    const float *a, const int *lda, const float *x, const int *incx, const float *beta, float *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const float *, const float *,
        const int *, const float *, const int *, const float *, float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *k, *alpha, a, *lda, x,
            *incx, *beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_ssbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k, float alpha,
    const float *a, int lda, const float *x, int incx, float beta, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssbmv(&entry, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_ssbmv) *)entry.system)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_dsbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    int k, double alpha, const double *a, int lda, const double *x, int incx, double beta,
    double *y, int incy)
{
    dgb_blas_call call = {"dsbmv", &sbmv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .k = k, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsbmv_(const char *uplo, const int *n, const int *k, const double *alpha,
    const double *a, const int *lda, const double *x, const int *incx, const double *beta,
    double *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const double *,
        const double *, const int *, const double *, const int *, const double *, double *,
        const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *k, *alpha, a, *lda, x,
            *incx, *beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_dsbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k, double alpha,
    const double *a, int lda, const double *x, int incx, double beta, double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsbmv(&entry, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_dsbmv) *)entry.system)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_sspmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const float *ap, const float *x, int incx, float beta, float *y, int incy)
{
    dgb_blas_call call = {"sspmv", &spmv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sspmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sspmv_(const char *uplo, const int *n, const float *alpha, const float *ap,
    const float *x, const int *incx, const float *beta, float *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const float *, const float *,
        const float *, const int *, const float *, float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sspmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, ap, x, *incx, *beta,
            y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_sspmv(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *ap, const float *x, int incx, float beta, float *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sspmv(&entry, layout, uplo, n, alpha, ap, x, incx, beta, y, incy))
        ((__typeof__(cblas_sspmv) *)entry.system)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static bool settle_dspmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const double *ap, const double *x, int incx, double beta, double *y, int incy)
{
    dgb_blas_call call = {"dspmv", &spmv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dspmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), beta == 0);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0 && beta == 1)) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dspmv_(const char *uplo, const int *n, const double *alpha, const double *ap,
    const double *x, const int *incx, const double *beta, double *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const double *, const double *,
        const double *, const int *, const double *, double *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dspmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, ap, x, *incx, *beta,
            y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_dspmv(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *ap, const double *x, int incx, double beta, double *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dspmv(&entry, layout, uplo, n, alpha, ap, x, incx, beta, y, incy))
        ((__typeof__(cblas_dspmv) *)entry.system)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static bool settle_chemv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy)
{
    dgb_blas_call call = {"chemv", &hemv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chemv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void chemv_(const char *uplo, const int *n, const void *alpha, const void *a,
    const int *lda, const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const int *,
        const void *, const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_chemv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, a, *lda, x, *incx,
            beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_chemv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *a, int lda, const void *x, int incx, const void *beta, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_chemv(&entry, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_chemv) *)entry.system)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static bool settle_zhemv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy)
{
    dgb_blas_call call = {"zhemv", &hemv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhemv)(NULL, layout, uplo, n, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zhemv_(const char *uplo, const int *n, const void *alpha, const void *a,
    const int *lda, const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const int *,
        const void *, const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zhemv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, a, *lda, x, *incx,
            beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_zhemv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *a, int lda, const void *x, int incx, const void *beta, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zhemv(&entry, layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_zhemv) *)entry.system)(layout, uplo, n, alpha, a, lda, x, incx, beta, y,
            incy);
}

static bool settle_chbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    int k, const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta,
    void *y, int incy)
{
    dgb_blas_call call = {"chbmv", &hbmv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void chbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const void *, const void *,
        const int *, const void *, const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_chbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *k, alpha, a, *lda, x,
            *incx, beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_chbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_chbmv(&entry, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_chbmv) *)entry.system)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_zhbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    int k, const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta,
    void *y, int incy)
{
    dgb_blas_call call = {"zhbmv", &hbmv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .k = k, .lda = lda, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhbmv)(NULL, layout, uplo, n, k, alpha, a, lda, x,
            incx, beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zhbmv_(const char *uplo, const int *n, const int *k, const void *alpha,
    const void *a, const int *lda, const void *x, const int *incx, const void *beta, void *y,
    const int *incy)
{
    typedef void with_lengths(const char *, const int *, const int *, const void *, const void *,
        const int *, const void *, const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zhbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *k, alpha, a, *lda, x,
            *incx, beta, y, *incy))
        ((with_lengths *)entry.system)(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_zhbmv(dagblas_layout layout, dagblas_uplo uplo, int n, int k,
    const void *alpha, const void *a, int lda, const void *x, int incx, const void *beta, void *y,
    int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zhbmv(&entry, layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy))
        ((__typeof__(cblas_zhbmv) *)entry.system)(layout, uplo, n, k, alpha, a, lda, x, incx, beta,
            y, incy);
}

static bool settle_chpmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *ap, const void *x, int incx, const void *beta, void *y, int incy)
{
    dgb_blas_call call = {"chpmv", &hpmv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chpmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void chpmv_(const char *uplo, const int *n, const void *alpha, const void *ap,
    const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const void *,
        const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_chpmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, ap, x, *incx, beta,
            y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_chpmv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *ap, const void *x, int incx, const void *beta, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_chpmv(&entry, layout, uplo, n, alpha, ap, x, incx, beta, y, incy))
        ((__typeof__(cblas_chpmv) *)entry.system)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static bool settle_zhpmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *ap, const void *x, int incx, const void *beta, void *y, int incy)
{
    dgb_blas_call call = {"zhpmv", &hpmv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhpmv)(NULL, layout, uplo, n, alpha, ap, x, incx,
            beta, y, incy, &call.request), dgb_equals(call.type, beta, 0));
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0) && dgb_equals(call.type, beta, 1))) {
            dgb_spoil_vector(&call, y, incy);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zhpmv_(const char *uplo, const int *n, const void *alpha, const void *ap,
    const void *x, const int *incx, const void *beta, void *y, const int *incy)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const void *,
        const int *, const void *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zhpmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, ap, x, *incx, beta,
            y, *incy))
        ((with_lengths *)entry.system)(uplo, n, alpha, ap, x, incx, beta, y, incy, 1);
}

DAGBLAS_API void cblas_zhpmv(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *ap, const void *x, int incx, const void *beta, void *y, int incy)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zhpmv(&entry, layout, uplo, n, alpha, ap, x, incx, beta, y, incy))
        ((__typeof__(cblas_zhpmv) *)entry.system)(layout, uplo, n, alpha, ap, x, incx, beta, y,
            incy);
}

static bool settle_strmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const float *a, int lda, float *x, int incx)
{
    dgb_blas_call call = {"strmv", &trmv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void strmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *a, const int *lda, float *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const float *,
        const int *, float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_strmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_strmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *a, int lda, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_strmv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_strmv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_dtrmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const double *a, int lda, double *x,
    int incx)
{
    dgb_blas_call call = {"dtrmv", &trmv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *a, const int *lda, double *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const double *,
        const int *, double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtrmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_dtrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *a, int lda, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtrmv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_dtrmv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_ctrmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    dgb_blas_call call = {"ctrmv", &trmv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctrmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ctrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctrmv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_ctrmv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_ztrmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    dgb_blas_call call = {"ztrmv", &trmv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrmv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztrmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztrmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ztrmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztrmv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_ztrmv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_stbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const float *a, int lda, float *x,
    int incx)
{
    dgb_blas_call call = {"stbmv", &tbmv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void stbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const float *a, const int *lda, float *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const float *, const int *, float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_stbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_stbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const float *a, int lda, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_stbmv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_stbmv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_dtbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const double *a, int lda, double *x,
    int incx)
{
    dgb_blas_call call = {"dtbmv", &tbmv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const double *a, const int *lda, double *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const double *, const int *, double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_dtbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const double *a, int lda, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtbmv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_dtbmv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_ctbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const void *a, int lda, void *x,
    int incx)
{
    dgb_blas_call call = {"ctbmv", &tbmv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ctbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctbmv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_ctbmv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_ztbmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const void *a, int lda, void *x,
    int incx)
{
    dgb_blas_call call = {"ztbmv", &tbmv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztbmv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztbmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztbmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ztbmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztbmv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_ztbmv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_stpmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const float *ap, float *x, int incx)
{
    dgb_blas_call call = {"stpmv", &tpmv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void stpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *ap, float *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const float *,
        float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_stpmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_stpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *ap, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_stpmv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_stpmv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_dtpmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const double *ap, double *x, int incx)
{
    dgb_blas_call call = {"dtpmv", &tpmv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *ap, double *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const double *,
        double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtpmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_dtpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *ap, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtpmv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_dtpmv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_ctpmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    dgb_blas_call call = {"ctpmv", &tpmv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctpmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ctpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctpmv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_ctpmv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_ztpmv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    dgb_blas_call call = {"ztpmv", &tpmv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztpmv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztpmv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztpmv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ztpmv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztpmv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_ztpmv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_strsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const float *a, int lda, float *x, int incx)
{
    dgb_blas_call call = {"strsv", &trsv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_strsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void strsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *a, const int *lda, float *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const float *,
        const int *, float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_strsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_strsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *a, int lda, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_strsv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_strsv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_dtrsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const double *a, int lda, double *x,
    int incx)
{
    dgb_blas_call call = {"dtrsv", &trsv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtrsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *a, const int *lda, double *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const double *,
        const int *, double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtrsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_dtrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *a, int lda, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtrsv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_dtrsv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_ctrsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    dgb_blas_call call = {"ctrsv", &trsv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctrsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctrsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ctrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctrsv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_ctrsv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_ztrsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    dgb_blas_call call = {"ztrsv", &trsv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztrsv)(NULL, layout, uplo, trans, diag, n, a, lda,
            x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztrsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztrsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ztrsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztrsv(&entry, layout, uplo, trans, diag, n, a, lda, x, incx))
        ((__typeof__(cblas_ztrsv) *)entry.system)(layout, uplo, trans, diag, n, a, lda, x, incx);
}

static bool settle_stbsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const float *a, int lda, float *x,
    int incx)
{
    dgb_blas_call call = {"stbsv", &tbsv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void stbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const float *a, const int *lda, float *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const float *, const int *, float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_stbsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_stbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const float *a, int lda, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_stbsv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_stbsv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_dtbsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const double *a, int lda, double *x,
    int incx)
{
    dgb_blas_call call = {"dtbsv", &tbsv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const double *a, const int *lda, double *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const double *, const int *, double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtbsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_dtbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const double *a, int lda, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtbsv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_dtbsv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_ctbsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const void *a, int lda, void *x,
    int incx)
{
    dgb_blas_call call = {"ctbsv", &tbsv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctbsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ctbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctbsv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_ctbsv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_ztbsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, int k, const void *a, int lda, void *x,
    int incx)
{
    dgb_blas_call call = {"ztbsv", &tbsv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .k = k, .lda = lda,
        .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztbsv)(NULL, layout, uplo, trans, diag, n, k, a,
            lda, x, incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztbsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const int *k, const void *a, const int *lda, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const int *,
        const void *, const int *, void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztbsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, *k, a, *lda, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, k, a, lda, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ztbsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, int k, const void *a, int lda, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztbsv(&entry, layout, uplo, trans, diag, n, k, a, lda, x, incx))
        ((__typeof__(cblas_ztbsv) *)entry.system)(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

static bool settle_stpsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const float *ap, float *x, int incx)
{
    dgb_blas_call call = {"stpsv", &tpsv, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_stpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void stpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const float *ap, float *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const float *,
        float *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_stpsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_stpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const float *ap, float *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_stpsv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_stpsv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_dtpsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const double *ap, double *x, int incx)
{
    dgb_blas_call call = {"dtpsv", &tpsv, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dtpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dtpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const double *ap, double *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const double *,
        double *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dtpsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_dtpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const double *ap, double *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dtpsv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_dtpsv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_ctpsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    dgb_blas_call call = {"ctpsv", &tpsv, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ctpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ctpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ctpsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ctpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ctpsv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_ctpsv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_ztpsv(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo,
    dagblas_transpose trans, dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    dgb_blas_call call = {"ztpsv", &tpsv, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .transa = trans, .diag = diag, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ztpsv)(NULL, layout, uplo, trans, diag, n, ap, x,
            incx, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        dgb_spoil_vector(&call, x, incx);
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ztpsv_(const char *uplo, const char *trans, const char *diag, const int *n,
    const void *ap, void *x, const int *incx)
{
    typedef void with_lengths(const char *, const char *, const char *, const int *, const void *,
        void *, const int *, size_t, size_t, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ztpsv(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), dgb_transpose_of(trans),
            dgb_diag_of(diag), *n, ap, x, *incx))
        ((with_lengths *)entry.system)(uplo, trans, diag, n, ap, x, incx, 1, 1, 1);
}

DAGBLAS_API void cblas_ztpsv(dagblas_layout layout, dagblas_uplo uplo, dagblas_transpose trans,
    dagblas_diag diag, int n, const void *ap, void *x, int incx)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ztpsv(&entry, layout, uplo, trans, diag, n, ap, x, incx))
        ((__typeof__(cblas_ztpsv) *)entry.system)(layout, uplo, trans, diag, n, ap, x, incx);
}

static bool settle_sger(dgb_blas_entry *entry, dagblas_layout layout, int m, int n, float alpha,
    const float *x, int incx, const float *y, int incy, float *a, int lda)
{
    dgb_blas_call call = {"sger", &ger, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .m = m, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sger)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sger_(const int *m, const int *n, const float *alpha, const float *x,
    const int *incx, const float *y, const int *incy, float *a, const int *lda)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sger(&entry, DAGBLAS_COL_MAJOR, *m, *n, *alpha, x, *incx, y, *incy, a, *lda))
        ((__typeof__(sger_) *)entry.system)(m, n, alpha, x, incx, y, incy, a, lda);
}

DAGBLAS_API void cblas_sger(dagblas_layout layout, int m, int n, float alpha, const float *x,
    int incx, const float *y, int incy, float *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sger(&entry, layout, m, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_sger) *)entry.system)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_dger(dgb_blas_entry *entry, dagblas_layout layout, int m, int n, double alpha,
    const double *x, int incx, const double *y, int incy, double *a, int lda)
{
    dgb_blas_call call = {"dger", &ger, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .m = m, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dger)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dger_(const int *m, const int *n, const double *alpha, const double *x,
    const int *incx, const double *y, const int *incy, double *a, const int *lda)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dger(&entry, DAGBLAS_COL_MAJOR, *m, *n, *alpha, x, *incx, y, *incy, a, *lda))
        ((__typeof__(dger_) *)entry.system)(m, n, alpha, x, incx, y, incy, a, lda);
}

DAGBLAS_API void cblas_dger(dagblas_layout layout, int m, int n, double alpha, const double *x,
    int incx, const double *y, int incy, double *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dger(&entry, layout, m, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_dger) *)entry.system)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_cgeru(dgb_blas_entry *entry, dagblas_layout layout, int m, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    dgb_blas_call call = {"cgeru", &geru, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .m = m, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgeru)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgeru_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgeru(&entry, DAGBLAS_COL_MAJOR, *m, *n, alpha, x, *incx, y, *incy, a, *lda))
        ((__typeof__(cgeru_) *)entry.system)(m, n, alpha, x, incx, y, incy, a, lda);
}

DAGBLAS_API void cblas_cgeru(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgeru(&entry, layout, m, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_cgeru) *)entry.system)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_zgeru(dgb_blas_entry *entry, dagblas_layout layout, int m, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    dgb_blas_call call = {"zgeru", &geru, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .m = m, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgeru)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgeru_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgeru(&entry, DAGBLAS_COL_MAJOR, *m, *n, alpha, x, *incx, y, *incy, a, *lda))
        ((__typeof__(zgeru_) *)entry.system)(m, n, alpha, x, incx, y, incy, a, lda);
}

DAGBLAS_API void cblas_zgeru(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgeru(&entry, layout, m, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_zgeru) *)entry.system)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_cgerc(dgb_blas_entry *entry, dagblas_layout layout, int m, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    dgb_blas_call call = {"cgerc", &gerc, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .m = m, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cgerc)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cgerc_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cgerc(&entry, DAGBLAS_COL_MAJOR, *m, *n, alpha, x, *incx, y, *incy, a, *lda))
        ((__typeof__(cgerc_) *)entry.system)(m, n, alpha, x, incx, y, incy, a, lda);
}

DAGBLAS_API void cblas_cgerc(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cgerc(&entry, layout, m, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_cgerc) *)entry.system)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_zgerc(dgb_blas_entry *entry, dagblas_layout layout, int m, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    dgb_blas_call call = {"zgerc", &gerc, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .m = m, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zgerc)(NULL, layout, m, n, alpha, x, incx, y, incy,
            a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zgerc_(const int *m, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zgerc(&entry, DAGBLAS_COL_MAJOR, *m, *n, alpha, x, *incx, y, *incy, a, *lda))
        ((__typeof__(zgerc_) *)entry.system)(m, n, alpha, x, incx, y, incy, a, lda);
}

DAGBLAS_API void cblas_zgerc(dagblas_layout layout, int m, int n, const void *alpha, const void *x,
    int incx, const void *y, int incy, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zgerc(&entry, layout, m, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_zgerc) *)entry.system)(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_ssyr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const float *x, int incx, float *a, int lda)
{
    dgb_blas_call call = {"ssyr", &syr, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyr)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssyr_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, float *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const float *, const float *, const int *,
        float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssyr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, a, lda, 1);
}

DAGBLAS_API void cblas_ssyr(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, float *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssyr(&entry, layout, uplo, n, alpha, x, incx, a, lda))
        ((__typeof__(cblas_ssyr) *)entry.system)(layout, uplo, n, alpha, x, incx, a, lda);
}

static bool settle_dsyr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const double *x, int incx, double *a, int lda)
{
    dgb_blas_call call = {"dsyr", &syr, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyr)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsyr_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, double *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const double *, const double *,
        const int *, double *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsyr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, a, lda, 1);
}

DAGBLAS_API void cblas_dsyr(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, double *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsyr(&entry, layout, uplo, n, alpha, x, incx, a, lda))
        ((__typeof__(cblas_dsyr) *)entry.system)(layout, uplo, n, alpha, x, incx, a, lda);
}

static bool settle_sspr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const float *x, int incx, float *ap)
{
    dgb_blas_call call = {"sspr", &spr, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sspr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sspr_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, float *ap)
{
    typedef void with_lengths(const char *, const int *, const float *, const float *, const int *,
        float *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sspr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, ap, 1);
}

DAGBLAS_API void cblas_sspr(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, float *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sspr(&entry, layout, uplo, n, alpha, x, incx, ap))
        ((__typeof__(cblas_sspr) *)entry.system)(layout, uplo, n, alpha, x, incx, ap);
}

static bool settle_dspr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const double *x, int incx, double *ap)
{
    dgb_blas_call call = {"dspr", &spr, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dspr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dspr_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, double *ap)
{
    typedef void with_lengths(const char *, const int *, const double *, const double *,
        const int *, double *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dspr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, ap, 1);
}

DAGBLAS_API void cblas_dspr(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, double *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dspr(&entry, layout, uplo, n, alpha, x, incx, ap))
        ((__typeof__(cblas_dspr) *)entry.system)(layout, uplo, n, alpha, x, incx, ap);
}

static bool settle_cher(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const void *x, int incx, void *a, int lda)
{
    dgb_blas_call call = {"cher", &her, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cher)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cher_(const char *uplo, const int *n, const float *alpha, const void *x,
    const int *incx, void *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const float *, const void *, const int *,
        void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cher(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, a, lda, 1);
}

DAGBLAS_API void cblas_cher(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const void *x, int incx, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cher(&entry, layout, uplo, n, alpha, x, incx, a, lda))
        ((__typeof__(cblas_cher) *)entry.system)(layout, uplo, n, alpha, x, incx, a, lda);
}

static bool settle_zher(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const void *x, int incx, void *a, int lda)
{
    dgb_blas_call call = {"zher", &her, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zher)(NULL, layout, uplo, n, alpha, x, incx, a, lda,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zher_(const char *uplo, const int *n, const double *alpha, const void *x,
    const int *incx, void *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const double *, const void *, const int *,
        void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zher(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, a, lda, 1);
}

DAGBLAS_API void cblas_zher(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const void *x, int incx, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zher(&entry, layout, uplo, n, alpha, x, incx, a, lda))
        ((__typeof__(cblas_zher) *)entry.system)(layout, uplo, n, alpha, x, incx, a, lda);
}

static bool settle_chpr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const void *x, int incx, void *ap)
{
    dgb_blas_call call = {"chpr", &hpr, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chpr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void chpr_(const char *uplo, const int *n, const float *alpha, const void *x,
    const int *incx, void *ap)
{
    typedef void with_lengths(const char *, const int *, const float *, const void *, const int *,
        void *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_chpr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, ap, 1);
}

DAGBLAS_API void cblas_chpr(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const void *x, int incx, void *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_chpr(&entry, layout, uplo, n, alpha, x, incx, ap))
        ((__typeof__(cblas_chpr) *)entry.system)(layout, uplo, n, alpha, x, incx, ap);
}

static bool settle_zhpr(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const void *x, int incx, void *ap)
{
    dgb_blas_call call = {"zhpr", &hpr, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhpr)(NULL, layout, uplo, n, alpha, x, incx, ap,
            &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zhpr_(const char *uplo, const int *n, const double *alpha, const void *x,
    const int *incx, void *ap)
{
    typedef void with_lengths(const char *, const int *, const double *, const void *, const int *,
        void *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zhpr(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, ap, 1);
}

DAGBLAS_API void cblas_zhpr(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const void *x, int incx, void *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zhpr(&entry, layout, uplo, n, alpha, x, incx, ap))
        ((__typeof__(cblas_zhpr) *)entry.system)(layout, uplo, n, alpha, x, incx, ap);
}

static bool settle_ssyr2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const float *x, int incx, const float *y, int incy, float *a, int lda)
{
    dgb_blas_call call = {"ssyr2", &syr2, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_ssyr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void ssyr2_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, const float *y, const int *incy, float *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const float *, const float *, const int *,
        const float *, const int *, float *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_ssyr2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, y, *incy,
            a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

DAGBLAS_API void cblas_ssyr2(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, const float *y, int incy, float *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_ssyr2(&entry, layout, uplo, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_ssyr2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_dsyr2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const double *x, int incx, const double *y, int incy, double *a, int lda)
{
    dgb_blas_call call = {"dsyr2", &syr2, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dsyr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dsyr2_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, const double *y, const int *incy, double *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const double *, const double *,
        const int *, const double *, const int *, double *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dsyr2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, y, *incy,
            a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

DAGBLAS_API void cblas_dsyr2(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, const double *y, int incy, double *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dsyr2(&entry, layout, uplo, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_dsyr2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_sspr2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    float alpha, const float *x, int incx, const float *y, int incy, float *ap)
{
    dgb_blas_call call = {"sspr2", &spr2, DAGBLAS_FLOAT, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_sspr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void sspr2_(const char *uplo, const int *n, const float *alpha, const float *x,
    const int *incx, const float *y, const int *incy, float *ap)
{
    typedef void with_lengths(const char *, const int *, const float *, const float *, const int *,
        const float *, const int *, float *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_sspr2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, y, *incy,
            ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

DAGBLAS_API void cblas_sspr2(dagblas_layout layout, dagblas_uplo uplo, int n, float alpha,
    const float *x, int incx, const float *y, int incy, float *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_sspr2(&entry, layout, uplo, n, alpha, x, incx, y, incy, ap))
        ((__typeof__(cblas_sspr2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static bool settle_dspr2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    double alpha, const double *x, int incx, const double *y, int incy, double *ap)
{
    dgb_blas_call call = {"dspr2", &spr2, DAGBLAS_DOUBLE, .from = entry->from, .layout = layout,
        .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_dspr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(alpha == 0)) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void dspr2_(const char *uplo, const int *n, const double *alpha, const double *x,
    const int *incx, const double *y, const int *incy, double *ap)
{
    typedef void with_lengths(const char *, const int *, const double *, const double *,
        const int *, const double *, const int *, double *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_dspr2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, *alpha, x, *incx, y, *incy,
            ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

DAGBLAS_API void cblas_dspr2(dagblas_layout layout, dagblas_uplo uplo, int n, double alpha,
    const double *x, int incx, const double *y, int incy, double *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_dspr2(&entry, layout, uplo, n, alpha, x, incx, y, incy, ap))
        ((__typeof__(cblas_dspr2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static bool settle_cher2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    dgb_blas_call call = {"cher2", &her2, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_cher2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void cher2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const int *,
        const void *, const int *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_cher2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, x, *incx, y, *incy,
            a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

DAGBLAS_API void cblas_cher2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_cher2(&entry, layout, uplo, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_cher2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_zher2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    dgb_blas_call call = {"zher2", &her2, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .incy = incy, .lda = lda};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zher2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, a, lda, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_matrix(&call, a, lda);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zher2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *a, const int *lda)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const int *,
        const void *, const int *, void *, const int *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zher2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, x, *incx, y, *incy,
            a, *lda))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, a, lda, 1);
}

DAGBLAS_API void cblas_zher2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *a, int lda)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zher2(&entry, layout, uplo, n, alpha, x, incx, y, incy, a, lda))
        ((__typeof__(cblas_zher2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

static bool settle_chpr2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *ap)
{
    dgb_blas_call call = {"chpr2", &hpr2, DAGBLAS_COMPLEX_FLOAT, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_chpr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void chpr2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *ap)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const int *,
        const void *, const int *, void *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_chpr2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, x, *incx, y, *incy,
            ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

DAGBLAS_API void cblas_chpr2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_chpr2(&entry, layout, uplo, n, alpha, x, incx, y, incy, ap))
        ((__typeof__(cblas_chpr2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

static bool settle_zhpr2(dgb_blas_entry *entry, dagblas_layout layout, dagblas_uplo uplo, int n,
    const void *alpha, const void *x, int incx, const void *y, int incy, void *ap)
{
    dgb_blas_call call = {"zhpr2", &hpr2, DAGBLAS_COMPLEX_DOUBLE, .from = entry->from,
        .layout = layout, .uplo = uplo, .n = n, .incx = incx, .incy = incy};
    if (dgb_blas_begin(&call))
        dgb_blas_end(&call, DGB_RUNTIME(dagblas_zhpr2)(NULL, layout, uplo, n, alpha, x, incx, y,
            incy, ap, &call.request), false);
    if (dgb_blas_has_no_result(&call, entry)) {
        if (!(dgb_equals(call.type, alpha, 0))) {
            dgb_spoil_packed(&call, ap);
        }
        dgb_blas_report_failure(&call, entry);
    }
    return call.is_settled;
}

DAGBLAS_API void zhpr2_(const char *uplo, const int *n, const void *alpha, const void *x,
    const int *incx, const void *y, const int *incy, void *ap)
{
    typedef void with_lengths(const char *, const int *, const void *, const void *, const int *,
        const void *, const int *, void *, size_t);
    static dgb_blas_entry entry = {DGB_FORTRAN, __func__, NULL};
    if (!settle_zhpr2(&entry, DAGBLAS_COL_MAJOR, dgb_uplo_of(uplo), *n, alpha, x, *incx, y, *incy,
            ap))
        ((with_lengths *)entry.system)(uplo, n, alpha, x, incx, y, incy, ap, 1);
}

DAGBLAS_API void cblas_zhpr2(dagblas_layout layout, dagblas_uplo uplo, int n, const void *alpha,
    const void *x, int incx, const void *y, int incy, void *ap)
{
    static dgb_blas_entry entry = {DGB_CBLAS, __func__, NULL};
    if (!settle_zhpr2(&entry, layout, uplo, n, alpha, x, incx, y, incy, ap))
        ((__typeof__(cblas_zhpr2) *)entry.system)(layout, uplo, n, alpha, x, incx, y, incy, ap);
}
