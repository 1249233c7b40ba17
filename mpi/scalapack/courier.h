/* A transport that needs no thread level of MPI. Its calls block, and the thread that made one
 * carries the messages while it waits. */
#ifndef DGB_MPI_SCALAPACK_COURIER_H
#define DGB_MPI_SCALAPACK_COURIER_H

#include "mpi/message.h"

void dgb_courier_post(dgb_mpi_message *message);

/* As dagblas_wait, for a call whose team posts to the courier. */
dagblas_status dgb_courier_wait(dagblas_request **request);

#endif
