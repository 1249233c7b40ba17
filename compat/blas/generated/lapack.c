/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/blas/entry.h"

static const dgb_blas_family potrf = {
    .form = DGB_LAPACK_POTRF,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_LDA] = 4},
};

static void fortran_spotrf(const char *uplo, const void *n, float *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        /* A batch does not fail, so a factor's leading part comes home. */
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_spotrf_batch_strided)(NULL, DAGBLAS_COL_MAJOR,
            call.common.uplo, call.common.n, a, call.common.lda, 0, &call.found_info, 1,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_spotrf) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_spotrf = {"spotrf", "spotrf_", &potrf, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_spotrf};
DAGBLAS_API void spotrf_(const char *uplo, const int *n, float *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_spotrf, void, \
    (const char *uplo, const void *n, float *a, const void *lda, void *info), \
    (const char *, const void *, float *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(spotrf_, spotrf_)
EXPORT(spotrf_64_, spotrf_64_)
EXPORT(scipy_spotrf_, scipy_spotrf_)
EXPORT(scipy_spotrf_64_, scipy_spotrf_64_)
#undef EXPORT

static void fortran_dpotrf(const char *uplo, const void *n, double *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        /* A batch does not fail, so a factor's leading part comes home. */
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dpotrf_batch_strided)(NULL, DAGBLAS_COL_MAJOR,
            call.common.uplo, call.common.n, a, call.common.lda, 0, &call.found_info, 1,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dpotrf) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dpotrf = {"dpotrf", "dpotrf_", &potrf, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dpotrf};
DAGBLAS_API void dpotrf_(const char *uplo, const int *n, double *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dpotrf, void, \
    (const char *uplo, const void *n, double *a, const void *lda, void *info), \
    (const char *, const void *, double *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(dpotrf_, dpotrf_)
EXPORT(dpotrf_64_, dpotrf_64_)
EXPORT(scipy_dpotrf_, scipy_dpotrf_)
EXPORT(scipy_dpotrf_64_, scipy_dpotrf_64_)
#undef EXPORT

static void fortran_cpotrf(const char *uplo, const void *n, void *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        /* A batch does not fail, so a factor's leading part comes home. */
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cpotrf_batch_strided)(NULL, DAGBLAS_COL_MAJOR,
            call.common.uplo, call.common.n, a, call.common.lda, 0, &call.found_info, 1,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cpotrf) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cpotrf = {"cpotrf", "cpotrf_", &potrf,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cpotrf};
DAGBLAS_API void cpotrf_(const char *uplo, const int *n, void *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cpotrf, void, \
    (const char *uplo, const void *n, void *a, const void *lda, void *info), \
    (const char *, const void *, void *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(cpotrf_, cpotrf_)
EXPORT(cpotrf_64_, cpotrf_64_)
EXPORT(scipy_cpotrf_, scipy_cpotrf_)
EXPORT(scipy_cpotrf_64_, scipy_cpotrf_64_)
#undef EXPORT

static void fortran_zpotrf(const char *uplo, const void *n, void *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        /* A batch does not fail, so a factor's leading part comes home. */
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zpotrf_batch_strided)(NULL, DAGBLAS_COL_MAJOR,
            call.common.uplo, call.common.n, a, call.common.lda, 0, &call.found_info, 1,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zpotrf) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zpotrf = {"zpotrf", "zpotrf_", &potrf,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zpotrf};
DAGBLAS_API void zpotrf_(const char *uplo, const int *n, void *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zpotrf, void, \
    (const char *uplo, const void *n, void *a, const void *lda, void *info), \
    (const char *, const void *, void *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(zpotrf_, zpotrf_)
EXPORT(zpotrf_64_, zpotrf_64_)
EXPORT(scipy_zpotrf_, scipy_zpotrf_)
EXPORT(scipy_zpotrf_64_, scipy_zpotrf_64_)
#undef EXPORT

static const dgb_blas_family potrs = {
    .form = DGB_LAPACK_POTRS,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_K] = 3,
        [DGB_ARG_LDA] = 5, [DGB_ARG_LDB] = 7},
};

static void fortran_spotrs(const char *uplo, const void *n, const void *nrhs, const float *a,
    const void *lda, float *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_spotrs)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_spotrs) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_spotrs = {"spotrs", "spotrs_", &potrs, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_spotrs};
DAGBLAS_API void spotrs_(const char *uplo, const int *n, const int *nrhs, const float *a,
    const int *lda, float *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_spotrs, void, \
    (const char *uplo, const void *n, const void *nrhs, const float *a, const void *lda, float *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, const float *, const void *, float *, const void *, \
     void *, size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(spotrs_, spotrs_)
EXPORT(spotrs_64_, spotrs_64_)
EXPORT(scipy_spotrs_, scipy_spotrs_)
EXPORT(scipy_spotrs_64_, scipy_spotrs_64_)
#undef EXPORT

static void fortran_dpotrs(const char *uplo, const void *n, const void *nrhs, const double *a,
    const void *lda, double *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dpotrs)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dpotrs) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dpotrs = {"dpotrs", "dpotrs_", &potrs, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dpotrs};
DAGBLAS_API void dpotrs_(const char *uplo, const int *n, const int *nrhs, const double *a,
    const int *lda, double *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dpotrs, void, \
    (const char *uplo, const void *n, const void *nrhs, const double *a, const void *lda, \
     double *b, const void *ldb, void *info), \
    (const char *, const void *, const void *, const double *, const void *, double *, \
     const void *, void *, size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(dpotrs_, dpotrs_)
EXPORT(dpotrs_64_, dpotrs_64_)
EXPORT(scipy_dpotrs_, scipy_dpotrs_)
EXPORT(scipy_dpotrs_64_, scipy_dpotrs_64_)
#undef EXPORT

static void fortran_cpotrs(const char *uplo, const void *n, const void *nrhs, const void *a,
    const void *lda, void *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cpotrs)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cpotrs) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cpotrs = {"cpotrs", "cpotrs_", &potrs,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cpotrs};
DAGBLAS_API void cpotrs_(const char *uplo, const int *n, const int *nrhs, const void *a,
    const int *lda, void *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cpotrs, void, \
    (const char *uplo, const void *n, const void *nrhs, const void *a, const void *lda, void *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, const void *, const void *, void *, const void *, \
     void *, size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(cpotrs_, cpotrs_)
EXPORT(cpotrs_64_, cpotrs_64_)
EXPORT(scipy_cpotrs_, scipy_cpotrs_)
EXPORT(scipy_cpotrs_64_, scipy_cpotrs_64_)
#undef EXPORT

static void fortran_zpotrs(const char *uplo, const void *n, const void *nrhs, const void *a,
    const void *lda, void *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zpotrs)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zpotrs) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zpotrs = {"zpotrs", "zpotrs_", &potrs,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zpotrs};
DAGBLAS_API void zpotrs_(const char *uplo, const int *n, const int *nrhs, const void *a,
    const int *lda, void *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zpotrs, void, \
    (const char *uplo, const void *n, const void *nrhs, const void *a, const void *lda, void *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, const void *, const void *, void *, const void *, \
     void *, size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(zpotrs_, zpotrs_)
EXPORT(zpotrs_64_, zpotrs_64_)
EXPORT(scipy_zpotrs_, scipy_zpotrs_)
EXPORT(scipy_zpotrs_64_, scipy_zpotrs_64_)
#undef EXPORT

static const dgb_blas_family posv = {
    .form = DGB_LAPACK_POSV,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_K] = 3,
        [DGB_ARG_LDA] = 5, [DGB_ARG_LDB] = 7},
};

static void fortran_sposv(const char *uplo, const void *n, const void *nrhs, float *a,
    const void *lda, float *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.b = b;
    call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_sposv)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_sposv) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_sposv = {"sposv", "sposv_", &posv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sposv};
DAGBLAS_API void sposv_(const char *uplo, const int *n, const int *nrhs, float *a, const int *lda,
    float *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sposv, void, \
    (const char *uplo, const void *n, const void *nrhs, float *a, const void *lda, float *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, float *, const void *, float *, const void *, \
     void *, size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(sposv_, sposv_)
EXPORT(sposv_64_, sposv_64_)
EXPORT(scipy_sposv_, scipy_sposv_)
EXPORT(scipy_sposv_64_, scipy_sposv_64_)
#undef EXPORT

static void fortran_dposv(const char *uplo, const void *n, const void *nrhs, double *a,
    const void *lda, double *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.b = b;
    call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dposv)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dposv) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dposv = {"dposv", "dposv_", &posv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dposv};
DAGBLAS_API void dposv_(const char *uplo, const int *n, const int *nrhs, double *a, const int *lda,
    double *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dposv, void, \
    (const char *uplo, const void *n, const void *nrhs, double *a, const void *lda, double *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, double *, const void *, double *, const void *, \
     void *, size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(dposv_, dposv_)
EXPORT(dposv_64_, dposv_64_)
EXPORT(scipy_dposv_, scipy_dposv_)
EXPORT(scipy_dposv_64_, scipy_dposv_64_)
#undef EXPORT

static void fortran_cposv(const char *uplo, const void *n, const void *nrhs, void *a,
    const void *lda, void *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.b = b;
    call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cposv)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cposv) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cposv = {"cposv", "cposv_", &posv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cposv};
DAGBLAS_API void cposv_(const char *uplo, const int *n, const int *nrhs, void *a, const int *lda,
    void *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cposv, void, \
    (const char *uplo, const void *n, const void *nrhs, void *a, const void *lda, void *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, void *, const void *, void *, const void *, void *, \
     size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(cposv_, cposv_)
EXPORT(cposv_64_, cposv_64_)
EXPORT(scipy_cposv_, scipy_cposv_)
EXPORT(scipy_cposv_64_, scipy_cposv_64_)
#undef EXPORT

static void fortran_zposv(const char *uplo, const void *n, const void *nrhs, void *a,
    const void *lda, void *b, const void *ldb, void *info, DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.b = b;
    call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zposv)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, call.common.k, a, call.common.lda, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zposv) *)route->function)(uplo, n, nrhs, a, lda, b, ldb,
            call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zposv = {"zposv", "zposv_", &posv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zposv};
DAGBLAS_API void zposv_(const char *uplo, const int *n, const int *nrhs, void *a, const int *lda,
    void *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zposv, void, \
    (const char *uplo, const void *n, const void *nrhs, void *a, const void *lda, void *b, \
     const void *ldb, void *info), \
    (const char *, const void *, const void *, void *, const void *, void *, const void *, void *, \
     size_t), \
    (uplo, n, nrhs, a, lda, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(zposv_, zposv_)
EXPORT(zposv_64_, zposv_64_)
EXPORT(scipy_zposv_, scipy_zposv_)
EXPORT(scipy_zposv_64_, scipy_zposv_64_)
#undef EXPORT

static const dgb_blas_family potri = {
    .form = DGB_LAPACK_POTRI,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_N] = 2, [DGB_ARG_LDA] = 4},
};

static void fortran_spotri(const char *uplo, const void *n, float *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_spotri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, a, call.common.lda, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_spotri) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_spotri = {"spotri", "spotri_", &potri, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_spotri};
DAGBLAS_API void spotri_(const char *uplo, const int *n, float *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_spotri, void, \
    (const char *uplo, const void *n, float *a, const void *lda, void *info), \
    (const char *, const void *, float *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(spotri_, spotri_)
EXPORT(spotri_64_, spotri_64_)
EXPORT(scipy_spotri_, scipy_spotri_)
EXPORT(scipy_spotri_64_, scipy_spotri_64_)
#undef EXPORT

static void fortran_dpotri(const char *uplo, const void *n, double *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dpotri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, a, call.common.lda, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dpotri) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dpotri = {"dpotri", "dpotri_", &potri, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dpotri};
DAGBLAS_API void dpotri_(const char *uplo, const int *n, double *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dpotri, void, \
    (const char *uplo, const void *n, double *a, const void *lda, void *info), \
    (const char *, const void *, double *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(dpotri_, dpotri_)
EXPORT(dpotri_64_, dpotri_64_)
EXPORT(scipy_dpotri_, scipy_dpotri_)
EXPORT(scipy_dpotri_64_, scipy_dpotri_64_)
#undef EXPORT

static void fortran_cpotri(const char *uplo, const void *n, void *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cpotri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, a, call.common.lda, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cpotri) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cpotri = {"cpotri", "cpotri_", &potri,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cpotri};
DAGBLAS_API void cpotri_(const char *uplo, const int *n, void *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cpotri, void, \
    (const char *uplo, const void *n, void *a, const void *lda, void *info), \
    (const char *, const void *, void *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(cpotri_, cpotri_)
EXPORT(cpotri_64_, cpotri_64_)
EXPORT(scipy_cpotri_, scipy_cpotri_)
EXPORT(scipy_cpotri_64_, scipy_cpotri_64_)
#undef EXPORT

static void fortran_zpotri(const char *uplo, const void *n, void *a, const void *lda, void *info,
    DGB_UNUSED size_t uplo_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zpotri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.n, a, call.common.lda, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zpotri) *)route->function)(uplo, n, a, lda, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zpotri = {"zpotri", "zpotri_", &potri,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zpotri};
DAGBLAS_API void zpotri_(const char *uplo, const int *n, void *a, const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zpotri, void, \
    (const char *uplo, const void *n, void *a, const void *lda, void *info), \
    (const char *, const void *, void *, const void *, void *, size_t), \
    (uplo, n, a, lda, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(zpotri_, zpotri_)
EXPORT(zpotri_64_, zpotri_64_)
EXPORT(scipy_zpotri_, scipy_zpotri_)
EXPORT(scipy_zpotri_64_, scipy_zpotri_64_)
#undef EXPORT

static const dgb_blas_family trtri = {
    .form = DGB_LAPACK_TRTRI,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_UPLO) | DGB_BIT(DGB_ARG_DIAG) |
        DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_UPLO] = 1, [DGB_ARG_DIAG] = 2, [DGB_ARG_N] = 3,
        [DGB_ARG_LDA] = 5},
};

static void fortran_strtri(const char *uplo, const char *diag, const void *n, float *a,
    const void *lda, void *info, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.diag = dgb_diag_of(diag);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_strtri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.diag, call.common.n, a, call.common.lda, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_strtri) *)route->function)(uplo, diag, n, a, lda, call.passed_info, 1,
            1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_strtri = {"strtri", "strtri_", &trtri, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_strtri};
DAGBLAS_API void strtri_(const char *uplo, const char *diag, const int *n, float *a, const int *lda,
    int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_strtri, void, \
    (const char *uplo, const char *diag, const void *n, float *a, const void *lda, void *info), \
    (const char *, const char *, const void *, float *, const void *, void *, size_t, size_t), \
    (uplo, diag, n, a, lda, info, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(strtri_, strtri_)
EXPORT(strtri_64_, strtri_64_)
EXPORT(scipy_strtri_, scipy_strtri_)
EXPORT(scipy_strtri_64_, scipy_strtri_64_)
#undef EXPORT

static void fortran_dtrtri(const char *uplo, const char *diag, const void *n, double *a,
    const void *lda, void *info, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.diag = dgb_diag_of(diag);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dtrtri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.diag, call.common.n, a, call.common.lda, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dtrtri) *)route->function)(uplo, diag, n, a, lda, call.passed_info, 1,
            1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dtrtri = {"dtrtri", "dtrtri_", &trtri, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dtrtri};
DAGBLAS_API void dtrtri_(const char *uplo, const char *diag, const int *n, double *a,
    const int *lda, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dtrtri, void, \
    (const char *uplo, const char *diag, const void *n, double *a, const void *lda, void *info), \
    (const char *, const char *, const void *, double *, const void *, void *, size_t, size_t), \
    (uplo, diag, n, a, lda, info, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(dtrtri_, dtrtri_)
EXPORT(dtrtri_64_, dtrtri_64_)
EXPORT(scipy_dtrtri_, scipy_dtrtri_)
EXPORT(scipy_dtrtri_64_, scipy_dtrtri_64_)
#undef EXPORT

static void fortran_ctrtri(const char *uplo, const char *diag, const void *n, void *a,
    const void *lda, void *info, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.diag = dgb_diag_of(diag);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_ctrtri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.diag, call.common.n, a, call.common.lda, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_ctrtri) *)route->function)(uplo, diag, n, a, lda, call.passed_info, 1,
            1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_ctrtri = {"ctrtri", "ctrtri_", &trtri,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_ctrtri};
DAGBLAS_API void ctrtri_(const char *uplo, const char *diag, const int *n, void *a, const int *lda,
    int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ctrtri, void, \
    (const char *uplo, const char *diag, const void *n, void *a, const void *lda, void *info), \
    (const char *, const char *, const void *, void *, const void *, void *, size_t, size_t), \
    (uplo, diag, n, a, lda, info, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(ctrtri_, ctrtri_)
EXPORT(ctrtri_64_, ctrtri_64_)
EXPORT(scipy_ctrtri_, scipy_ctrtri_)
EXPORT(scipy_ctrtri_64_, scipy_ctrtri_64_)
#undef EXPORT

static void fortran_ztrtri(const char *uplo, const char *diag, const void *n, void *a,
    const void *lda, void *info, DGB_UNUSED size_t uplo_length, DGB_UNUSED size_t diag_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.uplo = dgb_uplo_of(uplo); call.common.diag = dgb_diag_of(diag);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_ztrtri)(NULL, DAGBLAS_COL_MAJOR, call.common.uplo,
            call.common.diag, call.common.n, a, call.common.lda, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_ztrtri) *)route->function)(uplo, diag, n, a, lda, call.passed_info, 1,
            1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_ztrtri = {"ztrtri", "ztrtri_", &trtri,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_ztrtri};
DAGBLAS_API void ztrtri_(const char *uplo, const char *diag, const int *n, void *a, const int *lda,
    int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_ztrtri, void, \
    (const char *uplo, const char *diag, const void *n, void *a, const void *lda, void *info), \
    (const char *, const char *, const void *, void *, const void *, void *, size_t, size_t), \
    (uplo, diag, n, a, lda, info, 1, 1), \
    dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(ztrtri_, ztrtri_)
EXPORT(ztrtri_64_, ztrtri_64_)
EXPORT(scipy_ztrtri_, scipy_ztrtri_)
EXPORT(scipy_ztrtri_64_, scipy_ztrtri_64_)
#undef EXPORT

static const dgb_blas_family getrf = {
    .form = DGB_LAPACK_GETRF,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_LDA),
    .mirrored = DGB_BIT(DGB_ARG_M) | DGB_BIT(DGB_ARG_N),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_M] = 1, [DGB_ARG_N] = 2, [DGB_ARG_LDA] = 4},
};

static void fortran_sgetrf(const void *m, const void *n, float *a, const void *lda, void *ipiv,
    void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.m = dgb_integer_at(route, m); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_sgetrf)(NULL, DAGBLAS_COL_MAJOR, call.common.m,
            call.common.n, a, call.common.lda, call.pivots, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_sgetrf) *)route->function)(m, n, a, lda, call.passed_ipiv,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_sgetrf = {"sgetrf", "sgetrf_", &getrf, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgetrf};
DAGBLAS_API void sgetrf_(const int *m, const int *n, float *a, const int *lda, int *ipiv,
    int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgetrf, void, \
    (const void *m, const void *n, float *a, const void *lda, void *ipiv, void *info), \
    (const void *, const void *, float *, const void *, void *, void *), \
    (m, n, a, lda, ipiv, info), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(sgetrf_, sgetrf_)
EXPORT(sgetrf_64_, sgetrf_64_)
EXPORT(scipy_sgetrf_, scipy_sgetrf_)
EXPORT(scipy_sgetrf_64_, scipy_sgetrf_64_)
#undef EXPORT

static void fortran_dgetrf(const void *m, const void *n, double *a, const void *lda, void *ipiv,
    void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.m = dgb_integer_at(route, m); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dgetrf)(NULL, DAGBLAS_COL_MAJOR, call.common.m,
            call.common.n, a, call.common.lda, call.pivots, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dgetrf) *)route->function)(m, n, a, lda, call.passed_ipiv,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dgetrf = {"dgetrf", "dgetrf_", &getrf, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgetrf};
DAGBLAS_API void dgetrf_(const int *m, const int *n, double *a, const int *lda, int *ipiv,
    int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgetrf, void, \
    (const void *m, const void *n, double *a, const void *lda, void *ipiv, void *info), \
    (const void *, const void *, double *, const void *, void *, void *), \
    (m, n, a, lda, ipiv, info), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(dgetrf_, dgetrf_)
EXPORT(dgetrf_64_, dgetrf_64_)
EXPORT(scipy_dgetrf_, scipy_dgetrf_)
EXPORT(scipy_dgetrf_64_, scipy_dgetrf_64_)
#undef EXPORT

static void fortran_cgetrf(const void *m, const void *n, void *a, const void *lda, void *ipiv,
    void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.m = dgb_integer_at(route, m); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cgetrf)(NULL, DAGBLAS_COL_MAJOR, call.common.m,
            call.common.n, a, call.common.lda, call.pivots, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cgetrf) *)route->function)(m, n, a, lda, call.passed_ipiv,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cgetrf = {"cgetrf", "cgetrf_", &getrf,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgetrf};
DAGBLAS_API void cgetrf_(const int *m, const int *n, void *a, const int *lda, int *ipiv, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgetrf, void, \
    (const void *m, const void *n, void *a, const void *lda, void *ipiv, void *info), \
    (const void *, const void *, void *, const void *, void *, void *), \
    (m, n, a, lda, ipiv, info), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(cgetrf_, cgetrf_)
EXPORT(cgetrf_64_, cgetrf_64_)
EXPORT(scipy_cgetrf_, scipy_cgetrf_)
EXPORT(scipy_cgetrf_64_, scipy_cgetrf_64_)
#undef EXPORT

static void fortran_zgetrf(const void *m, const void *n, void *a, const void *lda, void *ipiv,
    void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.m = dgb_integer_at(route, m); call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zgetrf)(NULL, DAGBLAS_COL_MAJOR, call.common.m,
            call.common.n, a, call.common.lda, call.pivots, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zgetrf) *)route->function)(m, n, a, lda, call.passed_ipiv,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zgetrf = {"zgetrf", "zgetrf_", &getrf,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgetrf};
DAGBLAS_API void zgetrf_(const int *m, const int *n, void *a, const int *lda, int *ipiv, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgetrf, void, \
    (const void *m, const void *n, void *a, const void *lda, void *ipiv, void *info), \
    (const void *, const void *, void *, const void *, void *, void *), \
    (m, n, a, lda, ipiv, info), \
    dgb_low_at(m) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(zgetrf_, zgetrf_)
EXPORT(zgetrf_64_, zgetrf_64_)
EXPORT(scipy_zgetrf_, scipy_zgetrf_)
EXPORT(scipy_zgetrf_64_, scipy_zgetrf_64_)
#undef EXPORT

static const dgb_blas_family getrs = {
    .form = DGB_LAPACK_GETRS,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_TRANSA) | DGB_BIT(DGB_ARG_N) |
        DGB_BIT(DGB_ARG_K) | DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_TRANSA] = 1, [DGB_ARG_N] = 2, [DGB_ARG_K] = 3,
        [DGB_ARG_LDA] = 5, [DGB_ARG_LDB] = 8},
};

static void fortran_sgetrs(const char *trans, const void *n, const void *nrhs, const float *a,
    const void *lda, const void *ipiv, float *b, const void *ldb, void *info,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.transa = dgb_transpose_of(trans); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.ipiv = ipiv; call.b = b; call.common.ldb = dgb_integer_at(route, ldb);
    call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_sgetrs)(NULL, DAGBLAS_COL_MAJOR,
            call.common.transa, call.common.n, call.common.k, a, call.common.lda, call.pivots, b,
            call.common.ldb, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_sgetrs) *)route->function)(trans, n, nrhs, a, lda, call.passed_ipiv, b,
            ldb, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_sgetrs = {"sgetrs", "sgetrs_", &getrs, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgetrs};
DAGBLAS_API void sgetrs_(const char *trans, const int *n, const int *nrhs, const float *a,
    const int *lda, const int *ipiv, float *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgetrs, void, \
    (const char *trans, const void *n, const void *nrhs, const float *a, const void *lda, \
     const void *ipiv, float *b, const void *ldb, void *info), \
    (const char *, const void *, const void *, const float *, const void *, const void *, float *, \
     const void *, void *, size_t), \
    (trans, n, nrhs, a, lda, ipiv, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(sgetrs_, sgetrs_)
EXPORT(sgetrs_64_, sgetrs_64_)
EXPORT(scipy_sgetrs_, scipy_sgetrs_)
EXPORT(scipy_sgetrs_64_, scipy_sgetrs_64_)
#undef EXPORT

static void fortran_dgetrs(const char *trans, const void *n, const void *nrhs, const double *a,
    const void *lda, const void *ipiv, double *b, const void *ldb, void *info,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.transa = dgb_transpose_of(trans); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.ipiv = ipiv; call.b = b; call.common.ldb = dgb_integer_at(route, ldb);
    call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dgetrs)(NULL, DAGBLAS_COL_MAJOR,
            call.common.transa, call.common.n, call.common.k, a, call.common.lda, call.pivots, b,
            call.common.ldb, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dgetrs) *)route->function)(trans, n, nrhs, a, lda, call.passed_ipiv, b,
            ldb, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dgetrs = {"dgetrs", "dgetrs_", &getrs, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgetrs};
DAGBLAS_API void dgetrs_(const char *trans, const int *n, const int *nrhs, const double *a,
    const int *lda, const int *ipiv, double *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgetrs, void, \
    (const char *trans, const void *n, const void *nrhs, const double *a, const void *lda, \
     const void *ipiv, double *b, const void *ldb, void *info), \
    (const char *, const void *, const void *, const double *, const void *, const void *, \
     double *, const void *, void *, size_t), \
    (trans, n, nrhs, a, lda, ipiv, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(dgetrs_, dgetrs_)
EXPORT(dgetrs_64_, dgetrs_64_)
EXPORT(scipy_dgetrs_, scipy_dgetrs_)
EXPORT(scipy_dgetrs_64_, scipy_dgetrs_64_)
#undef EXPORT

static void fortran_cgetrs(const char *trans, const void *n, const void *nrhs, const void *a,
    const void *lda, const void *ipiv, void *b, const void *ldb, void *info,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.transa = dgb_transpose_of(trans); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.ipiv = ipiv; call.b = b; call.common.ldb = dgb_integer_at(route, ldb);
    call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cgetrs)(NULL, DAGBLAS_COL_MAJOR,
            call.common.transa, call.common.n, call.common.k, a, call.common.lda, call.pivots, b,
            call.common.ldb, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cgetrs) *)route->function)(trans, n, nrhs, a, lda, call.passed_ipiv, b,
            ldb, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cgetrs = {"cgetrs", "cgetrs_", &getrs,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgetrs};
DAGBLAS_API void cgetrs_(const char *trans, const int *n, const int *nrhs, const void *a,
    const int *lda, const int *ipiv, void *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgetrs, void, \
    (const char *trans, const void *n, const void *nrhs, const void *a, const void *lda, \
     const void *ipiv, void *b, const void *ldb, void *info), \
    (const char *, const void *, const void *, const void *, const void *, const void *, void *, \
     const void *, void *, size_t), \
    (trans, n, nrhs, a, lda, ipiv, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(cgetrs_, cgetrs_)
EXPORT(cgetrs_64_, cgetrs_64_)
EXPORT(scipy_cgetrs_, scipy_cgetrs_)
EXPORT(scipy_cgetrs_64_, scipy_cgetrs_64_)
#undef EXPORT

static void fortran_zgetrs(const char *trans, const void *n, const void *nrhs, const void *a,
    const void *lda, const void *ipiv, void *b, const void *ldb, void *info,
    DGB_UNUSED size_t trans_length)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.transa = dgb_transpose_of(trans); call.common.n = dgb_integer_at(route, n);
    call.common.k = dgb_integer_at(route, nrhs); call.common.lda = dgb_integer_at(route, lda);
    call.ipiv = ipiv; call.b = b; call.common.ldb = dgb_integer_at(route, ldb);
    call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zgetrs)(NULL, DAGBLAS_COL_MAJOR,
            call.common.transa, call.common.n, call.common.k, a, call.common.lda, call.pivots, b,
            call.common.ldb, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zgetrs) *)route->function)(trans, n, nrhs, a, lda, call.passed_ipiv, b,
            ldb, call.passed_info, 1);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zgetrs = {"zgetrs", "zgetrs_", &getrs,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgetrs};
DAGBLAS_API void zgetrs_(const char *trans, const int *n, const int *nrhs, const void *a,
    const int *lda, const int *ipiv, void *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgetrs, void, \
    (const char *trans, const void *n, const void *nrhs, const void *a, const void *lda, \
     const void *ipiv, void *b, const void *ldb, void *info), \
    (const char *, const void *, const void *, const void *, const void *, const void *, void *, \
     const void *, void *, size_t), \
    (trans, n, nrhs, a, lda, ipiv, b, ldb, info, 1), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(zgetrs_, zgetrs_)
EXPORT(zgetrs_64_, zgetrs_64_)
EXPORT(scipy_zgetrs_, scipy_zgetrs_)
EXPORT(scipy_zgetrs_64_, scipy_zgetrs_64_)
#undef EXPORT

static const dgb_blas_family gesv = {
    .form = DGB_LAPACK_GESV,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_K) |
        DGB_BIT(DGB_ARG_LDA) | DGB_BIT(DGB_ARG_LDB),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_N] = 1, [DGB_ARG_K] = 2, [DGB_ARG_LDA] = 4,
        [DGB_ARG_LDB] = 7},
};

static void fortran_sgesv(const void *n, const void *nrhs, float *a, const void *lda, void *ipiv,
    float *b, const void *ldb, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.common.k = dgb_integer_at(route, nrhs);
    call.a = a; call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_sgesv)(NULL, DAGBLAS_COL_MAJOR, call.common.n,
            call.common.k, a, call.common.lda, call.pivots, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_sgesv) *)route->function)(n, nrhs, a, lda, call.passed_ipiv, b, ldb,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_sgesv = {"sgesv", "sgesv_", &gesv, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgesv};
DAGBLAS_API void sgesv_(const int *n, const int *nrhs, float *a, const int *lda, int *ipiv,
    float *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgesv, void, \
    (const void *n, const void *nrhs, float *a, const void *lda, void *ipiv, float *b, \
     const void *ldb, void *info), \
    (const void *, const void *, float *, const void *, void *, float *, const void *, void *), \
    (n, nrhs, a, lda, ipiv, b, ldb, info), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(sgesv_, sgesv_)
EXPORT(sgesv_64_, sgesv_64_)
EXPORT(scipy_sgesv_, scipy_sgesv_)
EXPORT(scipy_sgesv_64_, scipy_sgesv_64_)
#undef EXPORT

static void fortran_dgesv(const void *n, const void *nrhs, double *a, const void *lda, void *ipiv,
    double *b, const void *ldb, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.common.k = dgb_integer_at(route, nrhs);
    call.a = a; call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dgesv)(NULL, DAGBLAS_COL_MAJOR, call.common.n,
            call.common.k, a, call.common.lda, call.pivots, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dgesv) *)route->function)(n, nrhs, a, lda, call.passed_ipiv, b, ldb,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dgesv = {"dgesv", "dgesv_", &gesv, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgesv};
DAGBLAS_API void dgesv_(const int *n, const int *nrhs, double *a, const int *lda, int *ipiv,
    double *b, const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgesv, void, \
    (const void *n, const void *nrhs, double *a, const void *lda, void *ipiv, double *b, \
     const void *ldb, void *info), \
    (const void *, const void *, double *, const void *, void *, double *, const void *, void *), \
    (n, nrhs, a, lda, ipiv, b, ldb, info), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(dgesv_, dgesv_)
EXPORT(dgesv_64_, dgesv_64_)
EXPORT(scipy_dgesv_, scipy_dgesv_)
EXPORT(scipy_dgesv_64_, scipy_dgesv_64_)
#undef EXPORT

static void fortran_cgesv(const void *n, const void *nrhs, void *a, const void *lda, void *ipiv,
    void *b, const void *ldb, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.common.k = dgb_integer_at(route, nrhs);
    call.a = a; call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cgesv)(NULL, DAGBLAS_COL_MAJOR, call.common.n,
            call.common.k, a, call.common.lda, call.pivots, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cgesv) *)route->function)(n, nrhs, a, lda, call.passed_ipiv, b, ldb,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cgesv = {"cgesv", "cgesv_", &gesv,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgesv};
DAGBLAS_API void cgesv_(const int *n, const int *nrhs, void *a, const int *lda, int *ipiv, void *b,
    const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgesv, void, \
    (const void *n, const void *nrhs, void *a, const void *lda, void *ipiv, void *b, \
     const void *ldb, void *info), \
    (const void *, const void *, void *, const void *, void *, void *, const void *, void *), \
    (n, nrhs, a, lda, ipiv, b, ldb, info), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(cgesv_, cgesv_)
EXPORT(cgesv_64_, cgesv_64_)
EXPORT(scipy_cgesv_, scipy_cgesv_)
EXPORT(scipy_cgesv_64_, scipy_cgesv_64_)
#undef EXPORT

static void fortran_zgesv(const void *n, const void *nrhs, void *a, const void *lda, void *ipiv,
    void *b, const void *ldb, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.common.k = dgb_integer_at(route, nrhs);
    call.a = a; call.common.lda = dgb_integer_at(route, lda); call.ipiv = call.written_ipiv = ipiv;
    call.b = b; call.common.ldb = dgb_integer_at(route, ldb); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zgesv)(NULL, DAGBLAS_COL_MAJOR, call.common.n,
            call.common.k, a, call.common.lda, call.pivots, b, call.common.ldb, &call.found_info,
            &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zgesv) *)route->function)(n, nrhs, a, lda, call.passed_ipiv, b, ldb,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zgesv = {"zgesv", "zgesv_", &gesv,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgesv};
DAGBLAS_API void zgesv_(const int *n, const int *nrhs, void *a, const int *lda, int *ipiv, void *b,
    const int *ldb, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgesv, void, \
    (const void *n, const void *nrhs, void *a, const void *lda, void *ipiv, void *b, \
     const void *ldb, void *info), \
    (const void *, const void *, void *, const void *, void *, void *, const void *, void *), \
    (n, nrhs, a, lda, ipiv, b, ldb, info), \
    dgb_low_at(n) * dgb_low_at(n) * (dgb_low_at(n) + dgb_low_at(nrhs)))
EXPORT(zgesv_, zgesv_)
EXPORT(zgesv_64_, zgesv_64_)
EXPORT(scipy_zgesv_, scipy_zgesv_)
EXPORT(scipy_zgesv_64_, scipy_zgesv_64_)
#undef EXPORT

static const dgb_blas_family getri = {
    .form = DGB_LAPACK_GETRI,
    .checked = DGB_BIT(DGB_ARG_LAYOUT) | DGB_BIT(DGB_ARG_N) | DGB_BIT(DGB_ARG_LDA) |
        DGB_BIT(DGB_ARG_LWORK),
    .position = {[DGB_ARG_LAYOUT] = 0, [DGB_ARG_N] = 1, [DGB_ARG_LDA] = 3, [DGB_ARG_LWORK] = 6},
};

static void fortran_sgetri(const void *n, float *a, const void *lda, const void *ipiv, float *work,
    const void *lwork, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = ipiv; call.work = work;
    call.common.lwork = dgb_integer_at(route, lwork); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_sgetri)(NULL, DAGBLAS_COL_MAJOR, call.common.n, a,
            call.common.lda, call.pivots, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_sgetri) *)route->function)(n, a, lda, call.passed_ipiv, work, lwork,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_sgetri = {"sgetri", "sgetri_", &getri, DAGBLAS_FLOAT,
    DGB_FORTRAN, .server = (dgb_function *)fortran_sgetri};
DAGBLAS_API void sgetri_(const int *n, float *a, const int *lda, const int *ipiv, float *work,
    const int *lwork, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_sgetri, void, \
    (const void *n, float *a, const void *lda, const void *ipiv, float *work, const void *lwork, \
     void *info), \
    (const void *, float *, const void *, const void *, float *, const void *, void *), \
    (n, a, lda, ipiv, work, lwork, info), \
    *(const int *)lwork < 0 ? UINT64_MAX : dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(sgetri_, sgetri_)
EXPORT(sgetri_64_, sgetri_64_)
EXPORT(scipy_sgetri_, scipy_sgetri_)
EXPORT(scipy_sgetri_64_, scipy_sgetri_64_)
#undef EXPORT

static void fortran_dgetri(const void *n, double *a, const void *lda, const void *ipiv,
    double *work, const void *lwork, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = ipiv; call.work = work;
    call.common.lwork = dgb_integer_at(route, lwork); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_dgetri)(NULL, DAGBLAS_COL_MAJOR, call.common.n, a,
            call.common.lda, call.pivots, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_dgetri) *)route->function)(n, a, lda, call.passed_ipiv, work, lwork,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_dgetri = {"dgetri", "dgetri_", &getri, DAGBLAS_DOUBLE,
    DGB_FORTRAN, .server = (dgb_function *)fortran_dgetri};
DAGBLAS_API void dgetri_(const int *n, double *a, const int *lda, const int *ipiv, double *work,
    const int *lwork, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_dgetri, void, \
    (const void *n, double *a, const void *lda, const void *ipiv, double *work, const void *lwork, \
     void *info), \
    (const void *, double *, const void *, const void *, double *, const void *, void *), \
    (n, a, lda, ipiv, work, lwork, info), \
    *(const int *)lwork < 0 ? UINT64_MAX : dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(dgetri_, dgetri_)
EXPORT(dgetri_64_, dgetri_64_)
EXPORT(scipy_dgetri_, scipy_dgetri_)
EXPORT(scipy_dgetri_64_, scipy_dgetri_64_)
#undef EXPORT

static void fortran_cgetri(const void *n, void *a, const void *lda, const void *ipiv, void *work,
    const void *lwork, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = ipiv; call.work = work;
    call.common.lwork = dgb_integer_at(route, lwork); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_cgetri)(NULL, DAGBLAS_COL_MAJOR, call.common.n, a,
            call.common.lda, call.pivots, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_cgetri) *)route->function)(n, a, lda, call.passed_ipiv, work, lwork,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_cgetri = {"cgetri", "cgetri_", &getri,
    DAGBLAS_COMPLEX_FLOAT, DGB_FORTRAN, .server = (dgb_function *)fortran_cgetri};
DAGBLAS_API void cgetri_(const int *n, void *a, const int *lda, const int *ipiv, void *work,
    const int *lwork, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_cgetri, void, \
    (const void *n, void *a, const void *lda, const void *ipiv, void *work, const void *lwork, \
     void *info), \
    (const void *, void *, const void *, const void *, void *, const void *, void *), \
    (n, a, lda, ipiv, work, lwork, info), \
    *(const int *)lwork < 0 ? UINT64_MAX : dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(cgetri_, cgetri_)
EXPORT(cgetri_64_, cgetri_64_)
EXPORT(scipy_cgetri_, scipy_cgetri_)
EXPORT(scipy_cgetri_64_, scipy_cgetri_64_)
#undef EXPORT

static void fortran_zgetri(const void *n, void *a, const void *lda, const void *ipiv, void *work,
    const void *lwork, void *info)
{
    const dgb_blas_route *route = dgb_blas_current_route();
    dgb_lapack_call call;
    dgb_lapack_prepare(&call, route, info);
    call.common.n = dgb_integer_at(route, n); call.a = a;
    call.common.lda = dgb_integer_at(route, lda); call.ipiv = ipiv; call.work = work;
    call.common.lwork = dgb_integer_at(route, lwork); call.common.m = call.common.n;
    if (dgb_lapack_begin(&call))
        dgb_lapack_end(&call, DGB_RUNTIME(dagblas_zgetri)(NULL, DAGBLAS_COL_MAJOR, call.common.n, a,
            call.common.lda, call.pivots, &call.found_info, &call.common.request));
    if (dgb_lapack_is_forwarded(&call))
        ((__typeof__(fortran_zgetri) *)route->function)(n, a, lda, call.passed_ipiv, work, lwork,
            call.passed_info);
    dgb_lapack_finish(&call);
}

static const dgb_blas_routine about_fortran_zgetri = {"zgetri", "zgetri_", &getri,
    DAGBLAS_COMPLEX_DOUBLE, DGB_FORTRAN, .server = (dgb_function *)fortran_zgetri};
DAGBLAS_API void zgetri_(const int *n, void *a, const int *lda, const int *ipiv, void *work,
    const int *lwork, int *info);
#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_fortran_zgetri, void, \
    (const void *n, void *a, const void *lda, const void *ipiv, void *work, const void *lwork, \
     void *info), \
    (const void *, void *, const void *, const void *, void *, const void *, void *), \
    (n, a, lda, ipiv, work, lwork, info), \
    *(const int *)lwork < 0 ? UINT64_MAX : dgb_low_at(n) * dgb_low_at(n) * dgb_low_at(n))
EXPORT(zgetri_, zgetri_)
EXPORT(zgetri_64_, zgetri_64_)
EXPORT(scipy_zgetri_, scipy_zgetri_)
EXPORT(scipy_zgetri_64_, scipy_zgetri_64_)
#undef EXPORT
