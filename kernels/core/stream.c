#include "kernels/core/stream.h"

#include "kernels/core/site.h"
#include "kernels/core/workspace.h"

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

/* Sees to it that stream->last covers the call, if anyone needs that. A call without commands
 * still holds back an in-order queue until its wait list is done. */
static cl_int mark_end(dgb_stream *stream, bool succeeded)
{
    const bool owes_wait = !stream->has_commands && stream->wait_count > 0;
    const bool is_needed =
        dgb_workspace_needs_event(stream) || (succeeded && (stream->event || owes_wait));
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
