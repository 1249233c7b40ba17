/* A message goes from one array into another, described by an MPI datatype at either end.
 *
 * Its status goes first, in a synchronous send, and its elements follow when that has been taken.
 * So nothing arrives before the receiver has room for it. */
#ifndef DGB_MPI_MESSAGE_H
#define DGB_MPI_MESSAGE_H

#include <starpu.h>
#include <stdatomic.h>
#include <sys/queue.h>

#include "common/view.h"
#include "mpi/team.h"

/* The elements that two shares of a block have in common. */
typedef struct dgb_portion {
    dgb_runs rows, cols;
    SLIST_ENTRY(dgb_portion) link;
} dgb_portion;

struct dgb_mpi_message {
    const dgb_team *team;
    int peer;
    dgb_end end;                /* that this rank is */
    int64_t serial;             /* among those that go this way between the two ranks */
    const dgb_portion *portion; /* of the array, or NULL for all of a dense one */
    SLIST_ENTRY(dgb_mpi_message) link;

    const dgb_view *array; /* at this end */
    dagblas_status status; /* an error if the elements have no value */
    /* Called by the transport, which is then done with the message. */
    void (*done)(void *arg);
    void *arg;

    /* The transport's. */
    atomic_int parts_left;
    starpu_data_handle_t status_handle, elements_handle;
    MPI_Request request;
    STAILQ_ENTRY(dgb_mpi_message) in_queue;
};

int64_t dgb_message_bytes(const dgb_mpi_message *message);

/* For the caller to free. It counts from the array's first element. */
MPI_Datatype dgb_message_datatype(const dgb_mpi_message *message);

#endif
