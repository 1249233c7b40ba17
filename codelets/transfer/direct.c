#include "codelets/transfer/direct.h"

#include <time.h>

#include "codelets/transfer/pinned.h"
#include "codelets/transfer/stage.h"

enum { SHORTEST_RUN = 512, BYTES_WORTH_A_NAP = 4 << 20, NAP_NANOSECONDS = 30000 };

bool dgb_can_copy_directly(const dgb_copy *copy)
{
    const dgb_footprint *host = copy->host;
    const dgb_rect *rect = &host->single;
    return host->count == 1 && copy->mask.part == DGB_WHOLE &&
           (rect->count == 1 || (rect->run >= SHORTEST_RUN && rect->pitch <= INT32_MAX)) &&
           dgb_is_pinned(host->start, host->end);
}

/* A driver's own wait may burn a core, which the program's host tasks can use better. */
static void nap_until_done(cl_command_queue queue, cl_event event)
{
    clFlush(queue);
    cl_int state = CL_QUEUED;
    while (clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL) ==
               CL_SUCCESS &&
           state > CL_COMPLETE)
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}

bool dgb_copy_directly(cl_command_queue queue, const dgb_copy *copy, int64_t from, int64_t count)
{
    const dgb_rect *rect = &copy->host->single;
    const size_t run = (size_t)rect->run, pitch = (size_t)rect->pitch;
    const size_t origin[3] = {0, (size_t)from / run, 0}, region[3] = {run, (size_t)count / run, 1};
    char *host = dgb_pointer_to(rect->start);
    cl_event event = NULL;
    cl_int error;
    if (rect->count == 1)
        error = dgb_enqueue_flat(queue, copy, from, count, host + from, &event);
    else if (copy->direction == DGB_UPLOAD)
        error = clEnqueueWriteBufferRect(queue, copy->buffer, CL_FALSE, origin, origin, region, run,
                                         0, pitch, 0, host, 0, NULL, &event);
    else
        error = clEnqueueReadBufferRect(queue, copy->buffer, CL_FALSE, origin, origin, region, run,
                                        0, pitch, 0, host, 0, NULL, &event);
    if (error != CL_SUCCESS)
        return false;
    if (count >= BYTES_WORTH_A_NAP)
        nap_until_done(queue, event);
    return dgb_await(event);
}
