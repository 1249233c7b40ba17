/* Messages, through StarPU-MPI. Each goes straight from one array into another, described by an MPI
 * datatype at either end.
 *
 * A message's status goes first, in a synchronous send, and its elements follow when that has been
 * taken. So nothing arrives before the receiver has room for it, and a sender holds no copy. */
#ifndef DGB_MPI_TRANSPORT_H
#define DGB_MPI_TRANSPORT_H

#include <starpu.h>
#include <stdatomic.h>
#include <sys/queue.h>

#include "common/view.h"
#include "dagblas/status.h"
#include "mpi/stripes.h"

typedef struct dgb_mpi_message dgb_mpi_message;
struct dgb_mpi_message {
    int peer;
    int64_t serial; /* among those that go this way between the two ranks */
    dgb_runs rows, cols;
    SLIST_ENTRY(dgb_mpi_message) link;

    const dgb_view *array; /* at this end */
    dagblas_status status; /* an error if the elements have no value */
    /* Called on StarPU-MPI's thread, which is then done with the message. */
    void (*done)(void *arg);
    void *arg;

    dgb_end end;
    starpu_data_handle_t status_handle, elements_handle;
    atomic_int parts_left;
};

/* Once StarPU-MPI runs, and before it stops. */
void dgb_transport_open(void);
void dgb_transport_close(void);

void dgb_mpi_message_send(dgb_mpi_message *message);
void dgb_mpi_message_receive(dgb_mpi_message *message);

#endif
