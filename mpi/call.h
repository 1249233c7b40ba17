#ifndef DGB_MPI_CALL_H
#define DGB_MPI_CALL_H

#include "common/args.h"
#include "mpi/team.h"

/* An operand as the program gave it. */
typedef struct dgb_submatrix {
    const dagblas_mpi_matrix *matrix;
    int64_t row, col;
    int64_t missing_rows, missing_cols; /* as in a dgb_matrix */
} dgb_submatrix;

enum { DGB_MATRICES = DGB_C + 1 };

/* Such an array of a dgb_args has only its role, which is its index among the submatrices. With
 * that leading dimension, the describer checks all else. */
#define DGB_DISTRIBUTED(its_role)           \
    {                                       \
        .role = (its_role), .ld = INT64_MAX \
    }

/* Checks a call, plans it, agrees with the team's other ranks and submits it. *is_agreed is false
 * after an error that all of them have. */
dagblas_status dgb_team_submit(const dgb_team *team, dagblas_context *ctx, const dgb_args *args,
                               const dgb_submatrix operands[DGB_MATRICES],
                               dagblas_request **request, bool *is_agreed);

#endif
