/* From a distributed entry's arguments to an operation on global views: this rank's checks, and the
 * reductions of the routine's own describer. */
#ifndef DGB_MPI_DESCRIBE_H
#define DGB_MPI_DESCRIBE_H

#include "mpi/call.h"
#include "mpi/distribution.h"

typedef struct dgb_global_call {
    /* Copies, so that ranks tell matrices apart alike. Zeros for one that the routine lacks. */
    dgb_matrix matrices[DGB_MATRICES];
    dgb_op op; /* its views point to those */
    dgb_scalar alpha, beta;
} dgb_global_call;

dagblas_status dgb_describe_global(const dgb_team *team, const dgb_args *given,
                                   const dgb_submatrix operands[DGB_MATRICES],
                                   dgb_global_call *call);

#endif
