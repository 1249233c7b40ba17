#ifndef DGB_MPI_CALL_H
#define DGB_MPI_CALL_H

#include "common/args.h"
#include "dagblas_mpi.h"

/* An operand as the program gave it. */
typedef struct dgb_submatrix {
    const dagblas_mpi_matrix *matrix;
    int64_t row, col;
} dgb_submatrix;

enum { DGB_MATRICES = DGB_C + 1 };

/* What every typed entry does: checks the call, plans it, agrees with the other ranks and submits
 * it. Each array of `args` has only its role, which is its index among the operands. */
dagblas_status dgb_mpi_submit(dagblas_context *ctx, dgb_args args,
                              const dgb_submatrix operands[DGB_MATRICES],
                              dagblas_request **request);

#endif
