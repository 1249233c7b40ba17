/* The system's BLAS, behind a private handle. Its Fortran entries are the ones to use: a CBLAS
 * entry may call on through the dynamic linker, and so land in our own drop-in. They take every
 * number by address, so one signature serves all precisions; the trailing sizes are the letters'
 * lengths. */
#ifndef DGB_CODELETS_CPU_BLAS_LIBRARY_H
#define DGB_CODELETS_CPU_BLAS_LIBRARY_H

#include "common/type.h"

typedef void dgb_blas_axpy(const int *n, const void *alpha, const void *x, const int *incx, void *y,
                           const int *incy);
typedef void dgb_blas_gemv(const char *trans, const int *m, const int *n, const void *alpha,
                           const void *a, const int *lda, const void *x, const int *incx,
                           const void *beta, void *y, const int *incy, size_t);
typedef void dgb_blas_symv(const char *uplo, const int *n, const void *alpha, const void *a,
                           const int *lda, const void *x, const int *incx, const void *beta,
                           void *y, const int *incy, size_t);
typedef void dgb_blas_trsv(const char *uplo, const char *trans, const char *diag, const int *n,
                           const void *a, const int *lda, void *x, const int *incx, size_t, size_t,
                           size_t);
typedef void dgb_blas_ger(const int *m, const int *n, const void *alpha, const void *x,
                          const int *incx, const void *y, const int *incy, void *a, const int *lda);
typedef void dgb_blas_syr(const char *uplo, const int *n, const void *alpha, const void *x,
                          const int *incx, void *a, const int *lda, size_t);
typedef void dgb_blas_syr2(const char *uplo, const int *n, const void *alpha, const void *x,
                           const int *incx, const void *y, const int *incy, void *a, const int *lda,
                           size_t);
typedef void dgb_blas_gemm(const char *transa, const char *transb, const int *m, const int *n,
                           const int *k, const void *alpha, const void *a, const int *lda,
                           const void *b, const int *ldb, const void *beta, void *c, const int *ldc,
                           size_t, size_t);
/* symm and hemm (side, uplo, m, n); syr2k and her2k (uplo, trans, n, k). */
typedef void dgb_blas_symm(const char *, const char *, const int *, const int *, const void *alpha,
                           const void *a, const int *lda, const void *b, const int *ldb,
                           const void *beta, void *c, const int *ldc, size_t, size_t);
typedef void dgb_blas_syrk(const char *uplo, const char *trans, const int *n, const int *k,
                           const void *alpha, const void *a, const int *lda, const void *beta,
                           void *c, const int *ldc, size_t, size_t);
typedef void dgb_blas_trsm(const char *side, const char *uplo, const char *trans, const char *diag,
                           const int *m, const int *n, const void *alpha, const void *a,
                           const int *lda, void *b, const int *ldb, size_t, size_t, size_t, size_t);

/* In a real precision the Hermitian routines are the symmetric ones. */
typedef struct dgb_blas {
    dgb_blas_axpy *axpy;
    dgb_blas_gemv *gemv;
    dgb_blas_symv *hemv;
    dgb_blas_trsv *trmv, *trsv;
    dgb_blas_ger *geru, *gerc;
    dgb_blas_syr *her;
    dgb_blas_syr2 *her2;
    dgb_blas_gemm *gemm;
    dgb_blas_symm *symm, *hemm, *syr2k, *her2k;
    dgb_blas_syrk *syrk, *herk;
    dgb_blas_trsm *trmm, *trsm;
} dgb_blas;

/* The routines of s, d, c or z, once dgb_cpu_open has succeeded. */
const dgb_blas *dgb_blas_of(dagblas_type type);

/* What a library's level 3 does beyond what all do. The reference BLAS does both. */
typedef struct dgb_blas_habits {
    bool skips_zeros;       /* terms that have a factor of 0 */
    bool multiplies_by_one; /* with a complex beta of 1 */
} dgb_blas_habits;

dgb_blas_habits dgb_blas_habits_found(void);

#endif
