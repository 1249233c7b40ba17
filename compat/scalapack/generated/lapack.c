/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/scalapack/entry.h"

DAGBLAS_API void pspotrf_(const char *uplo, const int *n, void *a, const int *ia, const int *ja,
    const int *desca, int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pspotrf", .family = DGB_PPOTRF, .type = DAGBLAS_FLOAT,
        .uplo = dgb_uplo_of(uplo), .n = n, .matrices[0] = {a, ia, ja, desca}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pspotrf_) *)theirs)(uplo, n, a, ia, ja, desca, info, letters);
}

DAGBLAS_API void pdpotrf_(const char *uplo, const int *n, void *a, const int *ia, const int *ja,
    const int *desca, int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdpotrf", .family = DGB_PPOTRF, .type = DAGBLAS_DOUBLE,
        .uplo = dgb_uplo_of(uplo), .n = n, .matrices[0] = {a, ia, ja, desca}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdpotrf_) *)theirs)(uplo, n, a, ia, ja, desca, info, letters);
}

DAGBLAS_API void pcpotrf_(const char *uplo, const int *n, void *a, const int *ia, const int *ja,
    const int *desca, int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcpotrf", .family = DGB_PPOTRF,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .n = n,
        .matrices[0] = {a, ia, ja, desca}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcpotrf_) *)theirs)(uplo, n, a, ia, ja, desca, info, letters);
}

DAGBLAS_API void pzpotrf_(const char *uplo, const int *n, void *a, const int *ia, const int *ja,
    const int *desca, int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzpotrf", .family = DGB_PPOTRF,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo), .n = n,
        .matrices[0] = {a, ia, ja, desca}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzpotrf_) *)theirs)(uplo, n, a, ia, ja, desca, info, letters);
}

DAGBLAS_API void pspotrs_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pspotrs", .family = DGB_PPOTRS, .type = DAGBLAS_FLOAT,
        .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pspotrs_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void pdpotrs_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdpotrs", .family = DGB_PPOTRS, .type = DAGBLAS_DOUBLE,
        .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdpotrs_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void pcpotrs_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcpotrs", .family = DGB_PPOTRS,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcpotrs_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void pzpotrs_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzpotrs", .family = DGB_PPOTRS,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzpotrs_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void psposv_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "psposv", .family = DGB_PPOSV, .type = DAGBLAS_FLOAT,
        .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(psposv_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void pdposv_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdposv", .family = DGB_PPOSV, .type = DAGBLAS_DOUBLE,
        .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdposv_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void pcposv_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcposv", .family = DGB_PPOSV,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcposv_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}

DAGBLAS_API void pzposv_(const char *uplo, const int *n, const int *nrhs, void *a, const int *ia,
    const int *ja, const int *desca, void *b, const int *ib, const int *jb, const int *descb,
    int *info, size_t letters)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzposv", .family = DGB_PPOSV,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo), .n = n, .k = nrhs,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .info = info};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzposv_) *)theirs)(uplo, n, nrhs, a, ia, ja, desca, b, ib, jb, descb, info,
            letters);
}
