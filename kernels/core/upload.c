/* Uploads of host data that the caller may free at once. The site keeps a copy until a later upload
 * sees that the command has ended.
 *
 * An event's callback would be simpler. But NVIDIA's driver deadlocks if one falls due during a
 * blocking read, while a write of more than 64 KB from ordinary memory is still to be done. */
#include "kernels/core/site.h"
#include "kernels/core/workspace.h"

#include <stdlib.h>
#include <string.h>

typedef struct dgb_upload {
    cl_event event;
    STAILQ_ENTRY(dgb_upload) link;
    char bytes[];
} dgb_upload;

/* Unlike dgb_event_state, it takes an event that cannot be asked for one that still reads the copy.
 */
static bool has_ended(const dgb_upload *upload)
{
    cl_int state = CL_QUEUED;
    clGetEventInfo(upload->event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
    return state <= CL_COMPLETE;
}

/* Looking at a few in turn frees them faster than they come, however long some take. */
static void keep(dgb_site *site, dgb_upload *upload)
{
    enum { LOOKS = 3 };
    pthread_mutex_lock(&site->lock);
    for (int look = 0; look < LOOKS && !STAILQ_EMPTY(&site->uploads); look++) {
        dgb_upload *oldest = STAILQ_FIRST(&site->uploads);
        STAILQ_REMOVE_HEAD(&site->uploads, link);
        if (has_ended(oldest)) {
            clReleaseEvent(oldest->event);
            free(oldest);
        } else {
            STAILQ_INSERT_TAIL(&site->uploads, oldest, link);
        }
    }
    STAILQ_INSERT_TAIL(&site->uploads, upload, link);
    pthread_mutex_unlock(&site->lock);
}

dagblas_status dgb_workspace_upload(dgb_stream *stream, const void *data, int64_t bytes,
                                    cl_mem *buffer)
{
    DGB_TRY(dgb_workspace_take(stream, bytes, buffer));
    dgb_upload *upload = malloc(sizeof *upload + (size_t)bytes);
    if (!upload)
        return DGB_FAIL_NO_MEMORY();
    memcpy(upload->bytes, data, (size_t)bytes);

    cl_event made = NULL;
    const dgb_command command = dgb_stream_begin_command(stream, &made);
    const cl_int error =
        clEnqueueWriteBuffer(stream->queue, *buffer, CL_FALSE, 0, (size_t)bytes, upload->bytes,
                             command.wait_count, command.wait_list, &made);
    if (error == CL_SUCCESS) {
        clRetainEvent(made);
        upload->event = made;
        keep(stream->site, upload);
    } else {
        free(upload);
    }
    return dgb_stream_end_command(stream, error, made, "clEnqueueWriteBuffer");
}

static void CL_CALLBACK free_upload(cl_event event, cl_int status, void *upload)
{
    (void)event;
    (void)status;
    free(upload);
}

void dgb_uploads_free(dgb_site *site)
{
    for (dgb_upload *upload; (upload = STAILQ_FIRST(&site->uploads));) {
        STAILQ_REMOVE_HEAD(&site->uploads, link);
        cl_event event = upload->event;
        if (has_ended(upload)) {
            free(upload);
        } else if (clSetEventCallback(event, CL_COMPLETE, free_upload, upload) != CL_SUCCESS) {
            clWaitForEvents(1, &event); /* the only way left to learn when the copy is free */
            free(upload);
        }
        clReleaseEvent(event);
    }
}
