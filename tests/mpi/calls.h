/* One call of any distributed routine, made through dagblas or through ScaLAPACK. */
#ifndef DGB_TESTS_MPI_CALLS_H
#define DGB_TESTS_MPI_CALLS_H

#include "tests/mpi/world.h"

typedef enum test_family {
    GEMM,
    SYMM,
    HEMM,
    TRMM,
    TRSM,
    SYRK,
    HERK,
    SYR2K,
    HER2K,
    LEVEL3_FAMILIES,
    POTRF = LEVEL3_FAMILIES,
    POTRS,
    POSV
} test_family;

static inline bool test_is_triangular(test_family family)
{
    return family == TRMM || family == TRSM;
}

static inline bool test_is_rank_update(test_family family)
{
    return family >= SYRK && family <= HER2K;
}

static inline bool test_is_hermitian(test_family family)
{
    return family == HEMM || family == HERK || family == HER2K;
}

/* A solve's right-hand side is C here, and has n columns. */
enum { A, B, C, OPERANDS };

typedef struct test_operand {
    dagblas_mpi_matrix layout;
    int row, col, rows, cols; /* of the submatrix */
} test_operand;

typedef struct test_call {
    test_family family;
    dagblas_type type;
    dagblas_transpose transa, transb;
    dagblas_side side;
    dagblas_uplo uplo;
    dagblas_diag diag;
    int m, n, k;
    test_number alpha, beta;
    test_operand operands[OPERANDS];
    int64_t *info;
} test_call;

dagblas_status test_call_dagblas(dagblas_context *ctx, const test_call *call,
                                 const test_matrix matrices[OPERANDS], dagblas_request **request);

/* The matrices must be on one grid. These return the info, or 0 without one. */
int test_call_scalapack(const test_call *call, const test_matrix matrices[OPERANDS]);
int test_call_in_grid(const test_call *call, const test_matrix matrices[OPERANDS], int context);

#endif
