/* dagblas across MPI ranks: level 3 and Cholesky on 2D block-cyclic matrices, held as ScaLAPACK
 * holds them. docs/mpi.md has the rules.
 *
 * A function marked "Collective" is called by every rank of the communicator, in the same order and
 * with the same arguments but for local arrays. It waits for the other ranks to make the call, not
 * for any work, and gives all of them the same status and dagblas_last_error. Inside a callback or
 * a host task it returns DAGBLAS_WOULD_BLOCK and takes no part. */
#ifndef DAGBLAS_MPI_H
#define DAGBLAS_MPI_H

#include <mpi.h>

#include "dagblas.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Start and stop ---- */

/* Starts the runtime, and makes the routines below work on a duplicate of the communicator. The
 * program must have started MPI with MPI_THREAD_MULTIPLE. Collective. */
DAGBLAS_API dagblas_status dagblas_mpi_init(MPI_Comm comm);

/* The same for a handle from Fortran. */
DAGBLAS_API dagblas_status dagblas_mpi_init_fortran(MPI_Fint comm);

/* Waits for all calls, and gives up the communicator and its count of dagblas_init. If that
 * stops the runtime, it returns what dagblas_finalize would.
 * Optional: MPI_Finalize does the same. Collective. */
DAGBLAS_API dagblas_status dagblas_mpi_finalize(void);

/* ---- Descriptors ---- */

/* The first rows x cols ranks of the communicator, numbered along rows (DAGBLAS_ROW_MAJOR) or down
 * columns. Any further ranks own nothing. */
typedef struct dagblas_mpi_grid {
    int rows, cols;
    dagblas_layout order;
} dagblas_mpi_grid;

/* A matrix whose blocks are dealt out over a grid. Each rank holds its own in one column-major
 * array, which calls use in place. A call copies the descriptor before it returns. */
typedef struct dagblas_mpi_matrix {
    dagblas_mpi_grid grid;
    int first_owner_row, first_owner_col; /* the place in the grid that holds block (0, 0) */
    int64_t rows, cols;                   /* of the whole matrix */
    int64_t block_rows, block_cols;
    void *local; /* may be NULL on a rank that owns nothing */
    int64_t ld;
    int64_t reserved[4];
} dagblas_mpi_matrix;

/* Makes a descriptor from the nine integers of ScaLAPACK's DESCINIT. `grid` has the arguments of
 * the BLACS_GRIDINIT that made their context. */
DAGBLAS_API dagblas_status dagblas_mpi_matrix_from_scalapack(const int *desc, dagblas_mpi_grid grid,
                                                             void *local,
                                                             dagblas_mpi_matrix *matrix);

/* The size of this rank's array. Neither `local` nor `ld` is looked at, here or below. */
DAGBLAS_API dagblas_status dagblas_mpi_local_size(const dagblas_mpi_matrix *matrix, int64_t *rows,
                                                  int64_t *cols);

/* Where element (local_row, local_col) of this rank's array is in the whole matrix. */
DAGBLAS_API dagblas_status dagblas_mpi_global_index(const dagblas_mpi_matrix *matrix,
                                                    int64_t local_row, int64_t local_col,
                                                    int64_t *row, int64_t *col);

/* ---- Routines: all collective ----
 *
 * The operand a is the submatrix whose first element is (ia, ja), counted from 0; likewise b and c.
 * Operands may differ in grid, blocks and first owner. A request completes when this rank's part of
 * the output is in its array, and the other ranks have what they need of its inputs. */

/* C = alpha op(A) op(B) + beta C */
DAGBLAS_API dagblas_status dagblas_psgemm(dagblas_context *ctx, dagblas_transpose transa,
                                          dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                                          float alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                          int64_t jb, float beta, const dagblas_mpi_matrix *c,
                                          int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdgemm(dagblas_context *ctx, dagblas_transpose transa,
                                          dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                                          double alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                          int64_t jb, double beta, const dagblas_mpi_matrix *c,
                                          int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcgemm(dagblas_context *ctx, dagblas_transpose transa,
                                          dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzgemm(dagblas_context *ctx, dagblas_transpose transa,
                                          dagblas_transpose transb, int64_t m, int64_t n, int64_t k,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);

/* C = alpha A B + beta C or C = alpha B A + beta C, for a symmetric A */
DAGBLAS_API dagblas_status dagblas_pssymm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, int64_t m, int64_t n, float alpha,
                                          const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                          const dagblas_mpi_matrix *b, int64_t ib, int64_t jb,
                                          float beta, const dagblas_mpi_matrix *c, int64_t ic,
                                          int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdsymm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, int64_t m, int64_t n, double alpha,
                                          const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                          const dagblas_mpi_matrix *b, int64_t ib, int64_t jb,
                                          double beta, const dagblas_mpi_matrix *c, int64_t ic,
                                          int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcsymm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzsymm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);

/* The same for a Hermitian A */
DAGBLAS_API dagblas_status dagblas_pchemm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzhemm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);

/* B = alpha op(A) B or B = alpha B op(A), for a triangular A */
DAGBLAS_API dagblas_status dagblas_pstrmm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n, float alpha,
                                          const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                          const dagblas_mpi_matrix *b, int64_t ib, int64_t jb,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdtrmm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n, double alpha,
                                          const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                          const dagblas_mpi_matrix *b, int64_t ib, int64_t jb,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pctrmm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pztrmm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, dagblas_request **request);

/* B = alpha op(A)^-1 B or B = alpha B op(A)^-1, for a triangular A */
DAGBLAS_API dagblas_status dagblas_pstrsm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n, float alpha,
                                          const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                          const dagblas_mpi_matrix *b, int64_t ib, int64_t jb,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdtrsm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n, double alpha,
                                          const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                          const dagblas_mpi_matrix *b, int64_t ib, int64_t jb,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pctrsm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pztrsm(dagblas_context *ctx, dagblas_side side,
                                          dagblas_uplo uplo, dagblas_transpose transa,
                                          dagblas_diag diag, int64_t m, int64_t n,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                          int64_t ib, int64_t jb, dagblas_request **request);

/* One triangle of C = alpha A A^T + beta C, or of C = alpha A^T A + beta C */
DAGBLAS_API dagblas_status dagblas_pssyrk(dagblas_context *ctx, dagblas_uplo uplo,
                                          dagblas_transpose trans, int64_t n, int64_t k,
                                          float alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, float beta, const dagblas_mpi_matrix *c,
                                          int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdsyrk(dagblas_context *ctx, dagblas_uplo uplo,
                                          dagblas_transpose trans, int64_t n, int64_t k,
                                          double alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, double beta, const dagblas_mpi_matrix *c,
                                          int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcsyrk(dagblas_context *ctx, dagblas_uplo uplo,
                                          dagblas_transpose trans, int64_t n, int64_t k,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzsyrk(dagblas_context *ctx, dagblas_uplo uplo,
                                          dagblas_transpose trans, int64_t n, int64_t k,
                                          const void *alpha, const dagblas_mpi_matrix *a,
                                          int64_t ia, int64_t ja, const void *beta,
                                          const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                          dagblas_request **request);

/* One triangle of C = alpha A A^H + beta C, or of C = alpha A^H A + beta C */
DAGBLAS_API dagblas_status dagblas_pcherk(dagblas_context *ctx, dagblas_uplo uplo,
                                          dagblas_transpose trans, int64_t n, int64_t k,
                                          float alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, float beta, const dagblas_mpi_matrix *c,
                                          int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzherk(dagblas_context *ctx, dagblas_uplo uplo,
                                          dagblas_transpose trans, int64_t n, int64_t k,
                                          double alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, double beta, const dagblas_mpi_matrix *c,
                                          int64_t ic, int64_t jc, dagblas_request **request);

/* One triangle of C = P + P^T + beta C, with P = alpha A B^T or P = alpha A^T B */
DAGBLAS_API dagblas_status dagblas_pssyr2k(dagblas_context *ctx, dagblas_uplo uplo,
                                           dagblas_transpose trans, int64_t n, int64_t k,
                                           float alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                           int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                           int64_t jb, float beta, const dagblas_mpi_matrix *c,
                                           int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdsyr2k(dagblas_context *ctx, dagblas_uplo uplo,
                                           dagblas_transpose trans, int64_t n, int64_t k,
                                           double alpha, const dagblas_mpi_matrix *a, int64_t ia,
                                           int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                           int64_t jb, double beta, const dagblas_mpi_matrix *c,
                                           int64_t ic, int64_t jc, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcsyr2k(dagblas_context *ctx, dagblas_uplo uplo,
                                           dagblas_transpose trans, int64_t n, int64_t k,
                                           const void *alpha, const dagblas_mpi_matrix *a,
                                           int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                           int64_t ib, int64_t jb, const void *beta,
                                           const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                           dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzsyr2k(dagblas_context *ctx, dagblas_uplo uplo,
                                           dagblas_transpose trans, int64_t n, int64_t k,
                                           const void *alpha, const dagblas_mpi_matrix *a,
                                           int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                           int64_t ib, int64_t jb, const void *beta,
                                           const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                           dagblas_request **request);

/* One triangle of C = P + P^H + beta C, with P = alpha A B^H or P = alpha A^H B */
DAGBLAS_API dagblas_status dagblas_pcher2k(dagblas_context *ctx, dagblas_uplo uplo,
                                           dagblas_transpose trans, int64_t n, int64_t k,
                                           const void *alpha, const dagblas_mpi_matrix *a,
                                           int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                           int64_t ib, int64_t jb, float beta,
                                           const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                           dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzher2k(dagblas_context *ctx, dagblas_uplo uplo,
                                           dagblas_transpose trans, int64_t n, int64_t k,
                                           const void *alpha, const dagblas_mpi_matrix *a,
                                           int64_t ia, int64_t ja, const dagblas_mpi_matrix *b,
                                           int64_t ib, int64_t jb, double beta,
                                           const dagblas_mpi_matrix *c, int64_t ic, int64_t jc,
                                           dagblas_request **request);

/* Cholesky: A = L L^H or U^H U, in place of that triangle of A. Every rank gets LAPACK's info,
 * unless it passes NULL. If that is above 0, every rank's call fails with
 * DAGBLAS_NOT_POSITIVE_DEFINITE. */
DAGBLAS_API dagblas_status dagblas_pspotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                           int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdpotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                           int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcpotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                           int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzpotrf(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           const dagblas_mpi_matrix *a, int64_t ia, int64_t ja,
                                           int64_t *info, dagblas_request **request);

/* B = A^-1 B, from potrf's factor of A. B is n x nrhs. */
DAGBLAS_API dagblas_status dagblas_pspotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                           int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                           int64_t jb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdpotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                           int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                           int64_t jb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcpotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                           int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                           int64_t jb, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzpotrs(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                           int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                           int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                           int64_t jb, dagblas_request **request);

/* potrf, and then potrs. If info is above 0, B is unchanged. */
DAGBLAS_API dagblas_status dagblas_psposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                          int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                          int64_t jb, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pdposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                          int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                          int64_t jb, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pcposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                          int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                          int64_t jb, int64_t *info, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_pzposv(dagblas_context *ctx, dagblas_uplo uplo, int64_t n,
                                          int64_t nrhs, const dagblas_mpi_matrix *a, int64_t ia,
                                          int64_t ja, const dagblas_mpi_matrix *b, int64_t ib,
                                          int64_t jb, int64_t *info, dagblas_request **request);

/* ---- Statistics ---- */

/* This rank's totals since dagblas_mpi_init. A message is a piece of a matrix for one rank. */
typedef struct dagblas_mpi_totals {
    int64_t bytes_sent, bytes_received, messages_sent, messages_received;
    /* Host memory that calls hold for messages and received tiles: now, and the most at any one
     * time. */
    int64_t buffer_bytes, peak_buffer_bytes;
    int64_t reserved[6];
} dagblas_mpi_totals;

DAGBLAS_API dagblas_status dagblas_mpi_query(dagblas_mpi_totals *totals);

#ifdef __cplusplus
}
#endif

#endif
