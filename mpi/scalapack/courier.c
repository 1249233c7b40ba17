#include "mpi/scalapack/courier.h"

#include <sched.h>

#include "mpi/nap.h"

typedef STAILQ_HEAD(, dgb_mpi_message) message_queue;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_post = PTHREAD_COND_INITIALIZER;
static message_queue posted = STAILQ_HEAD_INITIALIZER(posted);

enum { PARTS = 2, ONLY_ELEMENTS = 1 }; /* that are left */

void dgb_courier_post(dgb_mpi_message *message)
{
    message->parts_left = PARTS + 1;
    message->request = MPI_REQUEST_NULL;
    pthread_mutex_lock(&lock);
    STAILQ_INSERT_TAIL(&posted, message, in_queue);
    pthread_cond_signal(&has_post);
    pthread_mutex_unlock(&lock);
}

static int tag_of(const dgb_mpi_message *message)
{
    int *most = NULL, is_known = 0;
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, (void *)&most, &is_known);
    return (int)(message->serial % (is_known ? *most : INT16_MAX));
}

/* NOLINTBEGIN(clang-analyzer-optin.mpi.MPI-Checker): advance tests the request */
static void start_part(dgb_mpi_message *it)
{
    const bool is_status = it->parts_left > ONLY_ELEMENTS;
    void *data = is_status ? &it->status : dgb_view_address(it->array);
    const int count = is_status ? sizeof it->status : 1;
    MPI_Datatype type = is_status ? MPI_BYTE : dgb_message_datatype(it);
    if (it->end == DGB_TARGET)
        MPI_Irecv(data, count, type, it->peer, tag_of(it), it->team->tiles, &it->request);
    else
        (is_status ? MPI_Issend : MPI_Isend)(data, count, type, it->peer, tag_of(it),
                                             it->team->tiles, &it->request);
    if (!is_status)
        MPI_Type_free(&type);
}
/* NOLINTEND(clang-analyzer-optin.mpi.MPI-Checker) */

/* Takes each message a step further, if it can. Returns whether anything moves or has happened. */
static bool advance(message_queue *under_way)
{
    message_queue all = STAILQ_HEAD_INITIALIZER(all);
    STAILQ_CONCAT(&all, under_way);
    bool is_busy = false;
    for (dgb_mpi_message *message; (message = STAILQ_FIRST(&all));) {
        STAILQ_REMOVE_HEAD(&all, in_queue);
        int has_ended = 0;
        MPI_Test(&message->request, &has_ended, MPI_STATUS_IGNORE);
        is_busy |= has_ended || message->parts_left == ONLY_ELEMENTS;
        if (has_ended && --message->parts_left == 0) {
            message->done(message->arg);
            continue;
        }
        if (has_ended)
            start_part(message);
        STAILQ_INSERT_TAIL(under_way, message, in_queue);
    }
    return is_busy;
}

dagblas_status dgb_courier_wait(dagblas_request **request)
{
    message_queue under_way = STAILQ_HEAD_INITIALIZER(under_way);
    for (double last_change = dgb_now();;) {
        pthread_mutex_lock(&lock);
        if (STAILQ_EMPTY(&posted))
            dgb_nap(&has_post, &lock, last_change);
        STAILQ_CONCAT(&under_way, &posted);
        pthread_mutex_unlock(&lock);
        if (advance(&under_way)) {
            last_change = dgb_now();
        } else if (STAILQ_EMPTY(&under_way)) {
            bool is_done = false;
            const dagblas_status status = dagblas_test(request, &is_done);
            if (is_done)
                return status;
            sched_yield();
        }
    }
}
