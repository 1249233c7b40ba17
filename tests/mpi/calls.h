/* One call of any distributed routine, made through dagblas or through ScaLAPACK. */
#ifndef DGB_TESTS_MPI_CALLS_H
#define DGB_TESTS_MPI_CALLS_H

#include "tests/mpi/world.h"

typedef enum test_family { GEMM, TRSM, SYRK, HERK, FAMILIES } test_family;

/* A solve's right-hand side is C here, and only a GEMM has a B. */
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
} test_call;

dagblas_status test_call_dagblas(dagblas_context *ctx, const test_call *call,
                                 const test_matrix matrices[OPERANDS], dagblas_request **request);

/* The matrices must be on one grid. */
void test_call_scalapack(const test_call *call, const test_matrix matrices[OPERANDS]);

#endif
