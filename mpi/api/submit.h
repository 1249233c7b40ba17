#ifndef DGB_MPI_API_SUBMIT_H
#define DGB_MPI_API_SUBMIT_H

#include "mpi/call.h"

/* What every typed entry does: dgb_team_submit for the communicator of dagblas_mpi_init. */
dagblas_status dgb_mpi_submit(dagblas_context *ctx, dgb_args args,
                              const dgb_submatrix operands[DGB_MATRICES],
                              dagblas_request **request);

#endif
