/* Messages through StarPU-MPI, for the communicator of dagblas_mpi_init. */
#ifndef DGB_MPI_API_TRANSPORT_H
#define DGB_MPI_API_TRANSPORT_H

#include "mpi/message.h"

/* Once StarPU-MPI runs, and before it stops. */
void dgb_transport_open(void);
void dgb_transport_close(void);

void dgb_transport_post(dgb_mpi_message *message);

#endif
