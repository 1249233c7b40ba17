#include "mpi/bench/problem.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { SEED_OF_C = 2, SEED_OF_X };

void solve_with_dagblas(const problem *it)
{
    const int64_t n = it->order;
    const dagblas_mpi_matrix *a = &it->a.descriptor, *b = &it->b.descriptor, *c = &it->c.descriptor;
    dagblas_request *request = NULL;
    if (it->routine == GEMM)
        require(dagblas_pdgemm(NULL, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1, a, 0, 0, b, 0,
                               0, 1, c, 0, 0, &request));
    else if (it->routine == TRSM)
        require(dagblas_pdtrsm(NULL, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                               DAGBLAS_NON_UNIT, n, n, 1, a, 0, 0, c, 0, 0, &request));
    else if (it->routine == POTRF)
        require(dagblas_pdpotrf(NULL, DAGBLAS_LOWER, n, c, 0, 0, NULL, &request));
    else
        require(dagblas_pdsyrk(NULL, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, n, n, 1, a, 0, 0, 1, c, 0, 0,
                               &request));
    require(dagblas_wait(&request));
}

void solve_locally(const problem *it)
{
    const int64_t n = it->order;
    require(dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1,
                          it->a.descriptor.local, n, it->b.descriptor.local, n, 1,
                          it->c.descriptor.local, n, NULL));
    require(dagblas_sync(NULL));
}

static reading reading_of_c(const problem *it)
{
    return it->routine == SYRK || it->routine == POTRF ? SYMMETRIC_FROM_LOWER : AS_STORED;
}

/* Turns the old C x into what is left of the routine's equation along x. */
static void finish_residual(const problem *it, const double *x, double *residual)
{
    double *inner = allocate(it->order, sizeof *inner);
    if (it->routine == TRSM) {
        matrix_apply(&it->c, AS_STORED, 1, x, inner);
        matrix_apply(&it->a, LOWER_TRIANGLE, -1, inner, residual);
    } else if (it->routine == POTRF) {
        matrix_apply(&it->c, LOWER_TRANSPOSED, 1, x, inner);
        matrix_apply(&it->c, LOWER_TRIANGLE, -1, inner, residual);
    } else {
        const bool is_gemm = it->routine == GEMM;
        matrix_apply(is_gemm ? &it->b : &it->a, is_gemm ? AS_STORED : TRANSPOSED, 1, x, inner);
        matrix_apply(&it->a, AS_STORED, 1, inner, residual);
        matrix_apply(&it->c, reading_of_c(it), -1, x, residual);
    }
    free(inner);
}

double problem_time(const problem *it, solver *solve, bool *is_right)
{
    double *x = allocate(it->order, sizeof *x), *residual = allocate(it->order, sizeof *residual);
    for (int64_t i = 0; i < it->order; i++)
        x[i] = random_at(SEED_OF_X, i, 0);
    matrix_fill(&it->c, SEED_OF_C, it->routine == POTRF ? (double)it->order + 1 : 0);
    matrix_apply(&it->c, reading_of_c(it), 1, x, residual);

    MPI_Barrier(MPI_COMM_WORLD);
    const double start = MPI_Wtime();
    solve(it);
    double seconds = MPI_Wtime() - start;
    MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);

    /* An element of the residual sums order^2 terms, none above 1. */
    const double terms = (double)(it->order + 2) * (double)(it->order + 2);
    finish_residual(it, x, residual);
    *is_right = true;
    for (int64_t i = 0; i < it->order; i++)
        *is_right &= fabs(residual[i]) <= terms * DBL_EPSILON;
    free(x);
    free(residual);
    return seconds;
}
