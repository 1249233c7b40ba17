/* The communicator in use, and StarPU-MPI's start and end. */
#ifndef DGB_MPI_API_LIFETIME_H
#define DGB_MPI_API_LIFETIME_H

#include "mpi/team.h"

/* Fixed between dagblas_mpi_init and dagblas_mpi_finalize, the counts aside. */
extern dgb_team dgb_ranks;

dagblas_status dgb_check_started(const char *function);

/* Keeps this rank's other threads out of collective calls. After a success, the end must follow. */
dagblas_status dgb_collective_begin(const char *function);
void dgb_collective_end(void);

#endif
