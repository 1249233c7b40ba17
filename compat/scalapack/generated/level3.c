/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "compat/scalapack/entry.h"

DAGBLAS_API void psgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, void *a, const int *ia, const int *ja, const int *desca,
    void *b, const int *ib, const int *jb, const int *descb, const void *beta, void *c,
    const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "psgemm", .family = DGB_PGEMM, .type = DAGBLAS_FLOAT,
        .transa = dgb_transpose_of(transa), .transb = dgb_transpose_of(transb), .m = m, .n = n,
        .k = k, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(psgemm_) *)theirs)(transa, transb, m, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pdgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, void *a, const int *ia, const int *ja, const int *desca,
    void *b, const int *ib, const int *jb, const int *descb, const void *beta, void *c,
    const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdgemm", .family = DGB_PGEMM, .type = DAGBLAS_DOUBLE,
        .transa = dgb_transpose_of(transa), .transb = dgb_transpose_of(transb), .m = m, .n = n,
        .k = k, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdgemm_) *)theirs)(transa, transb, m, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pcgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, void *a, const int *ia, const int *ja, const int *desca,
    void *b, const int *ib, const int *jb, const int *descb, const void *beta, void *c,
    const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcgemm", .family = DGB_PGEMM,
        .type = DAGBLAS_COMPLEX_FLOAT, .transa = dgb_transpose_of(transa),
        .transb = dgb_transpose_of(transb), .m = m, .n = n, .k = k, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcgemm_) *)theirs)(transa, transb, m, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pzgemm_(const char *transa, const char *transb, const int *m, const int *n,
    const int *k, const void *alpha, void *a, const int *ia, const int *ja, const int *desca,
    void *b, const int *ib, const int *jb, const int *descb, const void *beta, void *c,
    const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzgemm", .family = DGB_PGEMM,
        .type = DAGBLAS_COMPLEX_DOUBLE, .transa = dgb_transpose_of(transa),
        .transb = dgb_transpose_of(transb), .m = m, .n = n, .k = k, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzgemm_) *)theirs)(transa, transb, m, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pssymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pssymm", .family = DGB_PSYMM, .type = DAGBLAS_FLOAT,
        .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .m = m, .n = n, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pssymm_) *)theirs)(side, uplo, m, n, alpha, a, ia, ja, desca, b, ib, jb, descb,
            beta, c, ic, jc, descc);
}

DAGBLAS_API void pdsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdsymm", .family = DGB_PSYMM, .type = DAGBLAS_DOUBLE,
        .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .m = m, .n = n, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdsymm_) *)theirs)(side, uplo, m, n, alpha, a, ia, ja, desca, b, ib, jb, descb,
            beta, c, ic, jc, descc);
}

DAGBLAS_API void pcsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcsymm", .family = DGB_PSYMM,
        .type = DAGBLAS_COMPLEX_FLOAT, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .m = m,
        .n = n, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcsymm_) *)theirs)(side, uplo, m, n, alpha, a, ia, ja, desca, b, ib, jb, descb,
            beta, c, ic, jc, descc);
}

DAGBLAS_API void pzsymm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzsymm", .family = DGB_PSYMM,
        .type = DAGBLAS_COMPLEX_DOUBLE, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo),
        .m = m, .n = n, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzsymm_) *)theirs)(side, uplo, m, n, alpha, a, ia, ja, desca, b, ib, jb, descb,
            beta, c, ic, jc, descc);
}

DAGBLAS_API void pchemm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pchemm", .family = DGB_PHEMM,
        .type = DAGBLAS_COMPLEX_FLOAT, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .m = m,
        .n = n, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pchemm_) *)theirs)(side, uplo, m, n, alpha, a, ia, ja, desca, b, ib, jb, descb,
            beta, c, ic, jc, descc);
}

DAGBLAS_API void pzhemm_(const char *side, const char *uplo, const int *m, const int *n,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzhemm", .family = DGB_PHEMM,
        .type = DAGBLAS_COMPLEX_DOUBLE, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo),
        .m = m, .n = n, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzhemm_) *)theirs)(side, uplo, m, n, alpha, a, ia, ja, desca, b, ib, jb, descb,
            beta, c, ic, jc, descc);
}

DAGBLAS_API void pssyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, const void *beta,
    void *c, const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pssyrk", .family = DGB_PSYRK, .type = DAGBLAS_FLOAT,
        .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans), .n = n, .k = k,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pssyrk_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, beta, c, ic, jc,
            descc);
}

DAGBLAS_API void pdsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, const void *beta,
    void *c, const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdsyrk", .family = DGB_PSYRK, .type = DAGBLAS_DOUBLE,
        .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans), .n = n, .k = k,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdsyrk_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, beta, c, ic, jc,
            descc);
}

DAGBLAS_API void pcsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, const void *beta,
    void *c, const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcsyrk", .family = DGB_PSYRK,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans),
        .n = n, .k = k, .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcsyrk_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, beta, c, ic, jc,
            descc);
}

DAGBLAS_API void pzsyrk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, const void *beta,
    void *c, const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzsyrk", .family = DGB_PSYRK,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(trans), .n = n, .k = k, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzsyrk_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, beta, c, ic, jc,
            descc);
}

DAGBLAS_API void pcherk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, const void *beta,
    void *c, const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcherk", .family = DGB_PHERK,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans),
        .n = n, .k = k, .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcherk_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, beta, c, ic, jc,
            descc);
}

DAGBLAS_API void pzherk_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, const void *beta,
    void *c, const int *ic, const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzherk", .family = DGB_PHERK,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(trans), .n = n, .k = k, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzherk_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, beta, c, ic, jc,
            descc);
}

DAGBLAS_API void pssyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pssyr2k", .family = DGB_PSYR2K, .type = DAGBLAS_FLOAT,
        .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans), .n = n, .k = k,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb},
        .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pssyr2k_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pdsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdsyr2k", .family = DGB_PSYR2K, .type = DAGBLAS_DOUBLE,
        .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans), .n = n, .k = k,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb},
        .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdsyr2k_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pcsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcsyr2k", .family = DGB_PSYR2K,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans),
        .n = n, .k = k, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcsyr2k_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pzsyr2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzsyr2k", .family = DGB_PSYR2K,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(trans), .n = n, .k = k, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzsyr2k_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pcher2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pcher2k", .family = DGB_PHER2K,
        .type = DAGBLAS_COMPLEX_FLOAT, .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(trans),
        .n = n, .k = k, .alpha = alpha, .matrices[0] = {a, ia, ja, desca},
        .matrices[1] = {b, ib, jb, descb}, .beta = beta, .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pcher2k_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pzher2k_(const char *uplo, const char *trans, const int *n, const int *k,
    const void *alpha, void *a, const int *ia, const int *ja, const int *desca, void *b,
    const int *ib, const int *jb, const int *descb, const void *beta, void *c, const int *ic,
    const int *jc, const int *descc)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pzher2k", .family = DGB_PHER2K,
        .type = DAGBLAS_COMPLEX_DOUBLE, .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(trans), .n = n, .k = k, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}, .beta = beta,
        .matrices[2] = {c, ic, jc, descc}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pzher2k_) *)theirs)(uplo, trans, n, k, alpha, a, ia, ja, desca, b, ib, jb,
            descb, beta, c, ic, jc, descc);
}

DAGBLAS_API void pstrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pstrmm", .family = DGB_PTRMM, .type = DAGBLAS_FLOAT,
        .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(transa),
        .diag = dgb_diag_of(diag), .m = m, .n = n, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pstrmm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pdtrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdtrmm", .family = DGB_PTRMM, .type = DAGBLAS_DOUBLE,
        .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(transa),
        .diag = dgb_diag_of(diag), .m = m, .n = n, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdtrmm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pctrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pctrmm", .family = DGB_PTRMM,
        .type = DAGBLAS_COMPLEX_FLOAT, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(transa), .diag = dgb_diag_of(diag), .m = m, .n = n,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pctrmm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pztrmm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pztrmm", .family = DGB_PTRMM,
        .type = DAGBLAS_COMPLEX_DOUBLE, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(transa), .diag = dgb_diag_of(diag), .m = m, .n = n,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pztrmm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pstrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pstrsm", .family = DGB_PTRSM, .type = DAGBLAS_FLOAT,
        .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(transa),
        .diag = dgb_diag_of(diag), .m = m, .n = n, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pstrsm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pdtrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pdtrsm", .family = DGB_PTRSM, .type = DAGBLAS_DOUBLE,
        .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo), .transa = dgb_transpose_of(transa),
        .diag = dgb_diag_of(diag), .m = m, .n = n, .alpha = alpha,
        .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pdtrsm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pctrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pctrsm", .family = DGB_PTRSM,
        .type = DAGBLAS_COMPLEX_FLOAT, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(transa), .diag = dgb_diag_of(diag), .m = m, .n = n,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pctrsm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}

DAGBLAS_API void pztrsm_(const char *side, const char *uplo, const char *transa, const char *diag,
    const int *m, const int *n, const void *alpha, void *a, const int *ia, const int *ja,
    const int *desca, void *b, const int *ib, const int *jb, const int *descb)
{
    static dgb_scalapack_route route;
    const dgb_pblas_call call = {.name = "pztrsm", .family = DGB_PTRSM,
        .type = DAGBLAS_COMPLEX_DOUBLE, .side = dgb_side_of(side), .uplo = dgb_uplo_of(uplo),
        .transa = dgb_transpose_of(transa), .diag = dgb_diag_of(diag), .m = m, .n = n,
        .alpha = alpha, .matrices[0] = {a, ia, ja, desca}, .matrices[1] = {b, ib, jb, descb}};
    const void *caller = __builtin_return_address(0);
    dgb_function *theirs = dgb_scalapack_serve(&route, caller, &call);
    if (theirs)
        ((__typeof__(pztrsm_) *)theirs)(side, uplo, transa, diag, m, n, alpha, a, ia, ja, desca, b,
            ib, jb, descb);
}
