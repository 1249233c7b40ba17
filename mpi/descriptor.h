#ifndef DGB_MPI_DESCRIPTOR_H
#define DGB_MPI_DESCRIPTOR_H

#include "dagblas_mpi.h"

/* Checks all but the local array. The names of the function and its argument are for the message.
 */
dagblas_status dgb_check_descriptor(const char *function, const char *name,
                                    const dagblas_mpi_matrix *matrix, int ranks);

#endif
