#include "compat/clblas/call.h"

#include "compat/clblas/library.h"
#include "compat/clblast/status.h"
#include "compat/statistics.h"

/* clBLAS counts a result, and any other single number, as the vector Y. */
clblasStatus dgb_clblas_status(dagblas_status status)
{
    if (status == DAGBLAS_INVALID_WAIT_LIST)
        return clblasInvalidEventWaitList;
    const CLBlastStatusCode code = dgb_clblast_status(status);
    switch (code) {
    case CLBlastNoDoublePrecision:
        return clblasInvalidDevice;
    case CLBlastInvalidVectorScalar:
        return clblasInvalidVecY;
    case CLBlastInsufficientMemoryScalar:
        return clblasInsufficientMemVecY;
    case CLBlastTempBufferAllocFailure:
    case CLBlastUnknownError:
        return clblasOutOfResources;
    default:
        return (clblasStatus)code;
    }
}

/* ---- Before the work ---- */

static clblasStatus check_queues(dgb_clblas_call *call)
{
    if (!dgb_clblas_is_set_up())
        return clblasNotInitialized;
    if (call->queue_count == 0 || !call->queues)
        return clblasInvalidValue;
    for (cl_uint i = 0; i < call->queue_count; i++) {
        cl_context context = NULL;
        if (!call->queues[i] || clGetCommandQueueInfo(call->queues[i], CL_QUEUE_CONTEXT,
                                                      sizeof(cl_context), &context, NULL))
            return clblasInvalidCommandQueue;
        if (i > 0 && context != call->context)
            return clblasInvalidContext;
        call->context = context;
    }
    return call->wait_count > 0 && !call->wait_list ? clblasInvalidEventWaitList : clblasSuccess;
}

static void release_all(cl_event *events, cl_uint count)
{
    for (cl_uint i = 0; i < count; i++)
        clReleaseEvent(events[i]);
}

/* A marker on each other queue takes in the wait list. A queue must be flushed before another may
 * wait for it. */
static clblasStatus join_other_queues(dgb_clblas_call *call)
{
    const cl_uint others = call->queue_count - 1;
    call->joined = calloc(others, sizeof(cl_event));
    if (!call->joined)
        return clblasOutOfHostMemory;
    for (cl_uint i = 0; i < others; i++) {
        const cl_int error = clEnqueueMarkerWithWaitList(call->queues[i + 1], call->wait_count,
                                                         call->wait_list, &call->joined[i]);
        if (error) {
            release_all(call->joined, i);
            free((void *)call->joined);
            return (clblasStatus)error;
        }
        clFlush(call->queues[i + 1]);
    }
    call->wait_count = others;
    call->wait_list = call->joined;
    return clblasSuccess;
}

bool dgb_clblas_begin(dgb_clblas_call *call, clblasStatus fault)
{
    if (call->wait_count == 0)
        call->wait_list = NULL;
    call->wanted = call->events || call->queue_count > 1 ? &call->done : NULL;
    call->status = check_queues(call);
    if (!call->status)
        call->status = fault;
    if (!call->status && call->queue_count > 1)
        call->status = join_other_queues(call);
    if (!call->status)
        dgb_clblas_note_context(call->context);
    return !call->status;
}

/* ---- After it ---- */

/* A program gets all of its events, or none. */
static clblasStatus give_events(const dgb_clblas_call *call)
{
    if (call->queue_count > 1)
        clFlush(call->queues[0]);
    for (cl_uint i = 1; i < call->queue_count; i++) {
        const cl_int error = clEnqueueMarkerWithWaitList(call->queues[i], 1, &call->done,
                                                         call->events ? &call->events[i] : NULL);
        if (error) {
            if (call->events)
                release_all(call->events + 1, i - 1);
            return (clblasStatus)error;
        }
    }
    if (call->events)
        clRetainEvent(call->events[0] = call->done);
    return clblasSuccess;
}

clblasStatus dgb_clblas_end(dgb_clblas_call *call, const char *routine, clblasStatus status)
{
    if (call->joined)
        release_all(call->joined, call->wait_count);
    free((void *)call->joined);
    if (!status)
        status = give_events(call);
    if (call->done)
        clReleaseEvent(call->done);
    if (!status)
        dgb_count_offloaded(routine);
    return call->status = status;
}

bool dgb_clblas_read(dgb_clblas_call *call, dagblas_type type, cl_mem buffer, size_t offset,
                     void *value)
{
    const clblasStatus status = dgb_clblas_status(
        dagblas_cl_read_vector(type, 1, buffer, (int64_t)offset, 1, value, 1, true, call->queues[0],
                               call->wait_count, call->wait_list, NULL));
    if (status)
        dgb_clblas_end(call, NULL, status);
    return !status;
}
