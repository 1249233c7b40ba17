/* From ScaLAPACK's arguments to those of a distributed call. */
#ifndef DGB_MPI_SCALAPACK_ARGUMENTS_H
#define DGB_MPI_SCALAPACK_ARGUMENTS_H

#include "common/machine/scalapack.h"
#include "mpi/call.h"

typedef struct dgb_translated_call {
    dgb_args args;
    dagblas_mpi_matrix matrices[DGB_MATRICES];
    dgb_submatrix operands[DGB_MATRICES];
    int64_t info;
    dgb_op op; /* only its shapes */
} dgb_translated_call;

/* The BLACS context of the first matrix. */
int dgb_context_of_call(const dgb_pblas_call *call);

/* DGB_OFFLOADED, or why ScaLAPACK must have the call. The answer depends only on what is the same
 * on all ranks. *out points into itself. */
dgb_outcome dgb_translate_call(const dgb_pblas_call *call, dagblas_mpi_grid grid,
                               dgb_translated_call *out);

/* What is left to check on each rank, beyond that the arrays are large enough. */
bool dgb_has_legal_pitches(const dgb_translated_call *call);

#endif
