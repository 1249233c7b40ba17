#include "kernels/core/stream.h"

#include "kernels/core/site.h"
#include "kernels/core/workspace.h"

#include <stdlib.h>

dagblas_status dgb_stream_open(dgb_stream *stream, cl_command_queue queue, cl_uint wait_count,
                               const cl_event *wait_list, cl_event *event)
{
    cl_context context = NULL;
    cl_device_id device = NULL;
    cl_command_queue_properties properties = 0;
    cl_int error =
        clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), (void *)&context, NULL);
    if (error == CL_SUCCESS)
        error = clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), (void *)&device,
                                      NULL);
    if (error == CL_SUCCESS)
        error =
            clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);

    dgb_site *site = NULL;
    dagblas_status status = dgb_cl_status(error, "clGetCommandQueueInfo");
    if (status == DAGBLAS_SUCCESS)
        status = dgb_site_acquire(context, device, &site);
    if (status != DAGBLAS_SUCCESS) {
        if (event)
            *event = NULL;
        return status;
    }
    /* *event stays as it is until the close: it may be an entry of the wait list. */
    *stream = (dgb_stream){
        .queue = queue,
        .device = site->device,
        .site = site,
        .is_out_of_order = (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0,
        .wait_count = wait_count,
        .wait_list = wait_count > 0 ? wait_list : NULL,
        .event = event,
    };
    return DAGBLAS_SUCCESS;
}

/* Out of order, each command waits for the event of the one before. In order, only the first makes
 * one, in case it is the whole call; a longer call ends with a marker. */
dgb_command dgb_stream_begin_command(dgb_stream *stream, cl_event *made)
{
    const bool needs_event = stream->is_out_of_order || (stream->event && !stream->has_commands);
    dgb_command command = {.event = needs_event ? made : NULL};
    if (!stream->has_commands) {
        command.wait_count = stream->wait_count;
        command.wait_list = stream->wait_list;
    } else if (stream->is_out_of_order) {
        command.wait_count = 1;
        command.wait_list = &stream->last;
    }
    return command;
}

dagblas_status dgb_stream_end_command(dgb_stream *stream, cl_int error, cl_event made,
                                      const char *what)
{
    DGB_TRY(dgb_cl_status(error, what));
    if (stream->last)
        clReleaseEvent(stream->last);
    stream->last = made;
    stream->has_commands = true;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_stream_wait_for(dgb_stream *stream, cl_event event)
{
    cl_event made = NULL;
    const dgb_command command = dgb_stream_begin_command(stream, &made);
    cl_event *events = (cl_event *)calloc((size_t)command.wait_count + 1, sizeof(cl_event));
    if (!events)
        return DGB_FAIL_NO_MEMORY();
    for (cl_uint i = 0; i < command.wait_count; i++)
        events[i] = command.wait_list[i];
    events[command.wait_count] = event;
    const cl_int error =
        clEnqueueMarkerWithWaitList(stream->queue, command.wait_count + 1, events, command.event);
    free((void *)events);
    return dgb_stream_end_command(stream, error, made, "clEnqueueMarkerWithWaitList");
}

/* Sees to it that stream->last covers the call, if anyone needs that. A call without commands
 * still holds back an in-order queue until its wait list is done. */
static cl_int mark_end(dgb_stream *stream, bool succeeded)
{
    const bool owes_wait = !stream->has_commands && stream->wait_count > 0;
    const bool is_needed = stream->workspace || (succeeded && (stream->event || owes_wait));
    if (stream->last || !is_needed)
        return CL_SUCCESS;
    cl_event made = NULL;
    const dgb_command command = dgb_stream_begin_command(stream, &made);
    const cl_int error =
        clEnqueueMarkerWithWaitList(stream->queue, command.wait_count, command.wait_list, &made);
    stream->last = error == CL_SUCCESS ? made : NULL;
    return error;
}

dagblas_status dgb_stream_close(dgb_stream *stream, dagblas_status status)
{
    const cl_int error = mark_end(stream, status == DAGBLAS_SUCCESS);
    if (status == DAGBLAS_SUCCESS)
        status = dgb_cl_status(error, "clEnqueueMarkerWithWaitList");
    dgb_workspace_hand_over(stream, stream->last);
    dgb_site_release(stream->site);

    const bool gives_event = stream->event && status == DAGBLAS_SUCCESS;
    if (stream->event)
        *stream->event = gives_event ? stream->last : NULL;
    if (stream->last && !gives_event)
        clReleaseEvent(stream->last);
    return status;
}
