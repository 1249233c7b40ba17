/* How a command joins an open stream. */
#include "kernels/core/stream.h"

#include <stdlib.h>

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
