/* The parts of ScaLAPACK and the BLACS that the tests use; they come without a header. */
#ifndef DGB_TESTS_MPI_SCALAPACK_H
#define DGB_TESTS_MPI_SCALAPACK_H

#include <stddef.h>

void Cblacs_get(int context, int what, int *value);
void Cblacs_gridinit(int *context, const char *order, int rows, int cols);
void Cblacs_gridmap(int *context, const int *ranks, int ld, int rows, int cols);
void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
void Cblacs_gridexit(int context);

int numroc_(const int *extent, const int *block, const int *place, const int *first_owner,
            const int *places);
int indxl2g_(const int *local, const int *block, const int *place, const int *first_owner,
             const int *places);

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares parameters */
#define OPERAND(x) void *x, const int *i##x, const int *j##x, const int *desc##x

typedef void scalapack_gemm(const char *transa, const char *transb, const int *m, const int *n,
                            const int *k, const void *alpha, OPERAND(a), OPERAND(b),
                            const void *beta, OPERAND(c));
typedef void scalapack_trsm(const char *side, const char *uplo, const char *transa,
                            const char *diag, const int *m, const int *n, const void *alpha,
                            OPERAND(a), OPERAND(b));
typedef void scalapack_syrk(const char *uplo, const char *trans, const int *n, const int *k,
                            const void *alpha, OPERAND(a), const void *beta, OPERAND(c));
/* And syr2k. */
typedef void scalapack_symm(const char *side, const char *uplo, const int *m, const int *n,
                            const void *alpha, OPERAND(a), OPERAND(b), const void *beta,
                            OPERAND(c));
typedef void scalapack_potrf(const char *uplo, const int *n, OPERAND(a), int *info, size_t letters);
typedef void scalapack_posv(const char *uplo, const int *n, const int *nrhs, OPERAND(a), OPERAND(b),
                            int *info, size_t letters);

#undef OPERAND

scalapack_gemm psgemm_, pdgemm_, pcgemm_, pzgemm_;
scalapack_symm pssymm_, pdsymm_, pcsymm_, pzsymm_, pchemm_, pzhemm_;
scalapack_trsm pstrsm_, pdtrsm_, pctrsm_, pztrsm_, pstrmm_, pdtrmm_, pctrmm_, pztrmm_;
scalapack_syrk pssyrk_, pdsyrk_, pcsyrk_, pzsyrk_, pcherk_, pzherk_;
scalapack_symm pssyr2k_, pdsyr2k_, pcsyr2k_, pzsyr2k_, pcher2k_, pzher2k_;
scalapack_potrf pspotrf_, pdpotrf_, pcpotrf_, pzpotrf_;
scalapack_posv pspotrs_, pdpotrs_, pcpotrs_, pzpotrs_, psposv_, pdposv_, pcposv_, pzposv_;

#endif
