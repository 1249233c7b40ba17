/* What is timed: C += A B, C = A^-1 C for a lower A, the lower triangle of C += A A^T, or C's lower
 * Cholesky factor. */
#ifndef DGB_MPI_BENCH_PROBLEM_H
#define DGB_MPI_BENCH_PROBLEM_H

#include "mpi/bench/matrix.h"

typedef enum routine { GEMM, TRSM, SYRK, POTRF, ROUTINES } routine;

typedef struct problem {
    routine routine;
    int64_t order;
    bench_matrix a, b, c;
} problem;

/* Each library's blocking form of the call. */
typedef void solver(const problem *it);

void solve_with_dagblas(const problem *it);

/* A product on one rank, as a call of libdagblas. */
void solve_locally(const problem *it);

/* Loads ScaLAPACK and makes its grid; NULL if any rank lacks it. Collective. */
solver *scalapack_open(dagblas_mpi_grid grid);

/* Gives C its first values, and returns the seconds that the slowest rank then takes. *is_right
 * tells whether the result passed a check along a random vector. Collective. */
double problem_time(const problem *it, solver *solve, bool *is_right);

#endif
