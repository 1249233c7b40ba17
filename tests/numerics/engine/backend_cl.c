#include "tests/numerics/engine/backend.h"

#include "tests/support/opencl.h"

#include <stdio.h>

const bool backend_uses_buffers = true;

static test_opencl cl;
static cl_command_queue unordered_queue; /* NULL if the device has none */

/* The state of the lent trial. On the unordered queue, only the wait list puts the call after the
 * uploads, and only its event puts the downloads after the call. */
static bool is_unordered, wants_event;
static cl_event uploads[MAX_ARRAYS], finished;
static cl_uint upload_count;

void backend_open(void)
{
    cl = test_opencl_open(0);
    unordered_queue =
        clCreateCommandQueue(cl.context, cl.device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
    char name[256] = "";
    CHECK_CL(clGetDeviceInfo(cl.device, CL_DEVICE_NAME, sizeof name, name, NULL));
    printf("dagblas_cl.h on %s\n", name);
}

void backend_close(void)
{
    if (unordered_queue != NULL)
        CHECK_CL(clReleaseCommandQueue(unordered_queue));
    test_opencl_close(&cl);
}

bool backend_skips(const entry *e)
{
    const bool needs_doubles =
        test_real_type(e->type) == DAGBLAS_DOUBLE || entry_matches(e, "*dsdot");
    if (!needs_doubles || test_opencl_has_doubles(&cl))
        return false;
    SKIP_FOR_LACK_OF_DOUBLES(e->name);
    return true;
}

static cl_mem upload_later(const array *memory)
{
    cl_int error = CL_SUCCESS;
    cl_mem buffer =
        clCreateBuffer(cl.context, CL_MEM_READ_WRITE, array_bytes(memory), NULL, &error);
    CHECK_CL(error);
    CHECK_CL(clEnqueueWriteBuffer(unordered_queue, buffer, CL_FALSE, 0, array_bytes(memory),
                                  memory->before, 0, NULL, &uploads[upload_count++]));
    return buffer;
}

void backend_lend(trial *t)
{
    is_unordered = test_random_one_in(&t->random, 3) && unordered_queue != NULL;
    wants_event = test_random_one_in(&t->random, 2) || is_unordered;
    for (array *memory = t->arrays; memory < t->arrays + t->array_count; memory++)
        memory->buffer = is_unordered
                             ? upload_later(memory)
                             : test_opencl_upload(&cl, memory->before, array_bytes(memory));
    trial_note(t, "%s queue, %s event", is_unordered ? "out-of-order" : "in-order",
               wants_event ? "an" : "no");
}

venue backend_venue(void)
{
    return (venue){.queue = is_unordered ? unordered_queue : cl.queue,
                   .wait_count = upload_count,
                   .wait_list = upload_count > 0 ? uploads : NULL};
}

dagblas_status backend_submit(trial *t, const call *c)
{
    venue on = backend_venue();
    on.event = wants_event ? &finished : NULL;
    const dagblas_status status = call_invoke(c, &on);
    CHECK_THAT((finished != NULL) == (wants_event && status == DAGBLAS_SUCCESS),
               "%s returned %d and %s event", t->entry->name, (int)status, finished ? "an" : "no");
    return status;
}

dagblas_status backend_wait(trial *t)
{
    if (finished != NULL) {
        CHECK_THAT(clWaitForEvents(1, &finished) == CL_SUCCESS, "%s failed", t->entry->name);
        CHECK_CL(clReleaseEvent(finished));
        finished = NULL;
    }
    return DAGBLAS_SUCCESS;
}

bool backend_collect(trial *t)
{
    for (; upload_count > 0; upload_count--) {
        CHECK_CL(clWaitForEvents(1, &uploads[upload_count - 1]));
        CHECK_CL(clReleaseEvent(uploads[upload_count - 1]));
    }
    for (array *memory = t->arrays; memory < t->arrays + t->array_count; memory++) {
        test_opencl_download(&cl, memory->buffer, memory->after, array_bytes(memory));
        CHECK_CL(clReleaseMemObject(memory->buffer));
    }
    return true;
}
