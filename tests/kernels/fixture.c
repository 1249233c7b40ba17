#include "tests/kernels/fixture.h"

#include "kernels/core/site.h"
#include "kernels/launchers.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

cl_mem filled_buffer(const test_opencl *cl, int64_t count, float value)
{
    float *values = test_allocate(count, sizeof *values);
    for (int64_t i = 0; i < count; i++)
        values[i] = value;
    cl_mem buffer = test_opencl_upload(cl, values, (size_t)count * sizeof *values);
    free(values);
    return buffer;
}

float element_at(const test_opencl *cl, cl_mem buffer, int64_t index)
{
    float value = 0;
    CHECK_CL(clEnqueueReadBuffer(cl->queue, buffer, CL_TRUE, (size_t)index * sizeof value,
                                 sizeof value, &value, 0, NULL, NULL));
    return value;
}

void check_a_call(const test_opencl *cl)
{
    cl_mem x = filled_buffer(cl, 3, 1);
    CHECK_OK(dagblas_cl_sfill(2, 7, x, 0, 1, ON(cl)));
    CHECK(element_at(cl, x, 1) == 7 && element_at(cl, x, 2) == 1);
    CHECK_CL(clReleaseMemObject(x));
}

test_opencl with_another_queue(const test_opencl *cl, cl_command_queue_properties properties)
{
    test_opencl other = *cl;
    other.queue = clCreateCommandQueue(cl->context, cl->device, properties, NULL);
    CHECK(other.queue);
    return other;
}

cl_event close_gate(const test_opencl *cl)
{
    cl_event gate = clCreateUserEvent(cl->context, NULL);
    CHECK(gate);
    return gate;
}

void open_gate(cl_event gate)
{
    CHECK_CL(clSetUserEventStatus(gate, CL_COMPLETE));
    CHECK_CL(clReleaseEvent(gate));
}

void finish_event(cl_event event)
{
    CHECK_CL(clWaitForEvents(1, &event));
    CHECK_CL(clReleaseEvent(event));
}

bool is_complete(cl_event event)
{
    cl_int progress = 0;
    CHECK_CL(
        clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof progress, &progress, NULL));
    return progress == CL_COMPLETE;
}

dgb_stream open_stream(const test_opencl *cl)
{
    dgb_stream stream = {0};
    CHECK_OK(dgb_cl_open(&stream, ON(cl)));
    return stream;
}

static char cache_folder[PATH_MAX];

const char *use_empty_cache(void)
{
    char name[] = "cache.XXXXXX";
    CHECK(mkdtemp(name) && realpath(name, cache_folder));
    CHECK(setenv("DAGBLAS_CACHE_DIR", cache_folder, 1) == 0);
    dgb_sites_forget(NULL);
    return cache_folder;
}

void remove_cache(void)
{
    CHECK(setenv("DAGBLAS_CACHE_DIR", cache_folder, 1) == 0);
    CHECK(chmod(cache_folder, S_IRWXU) == 0);
    dagblas_cl_clear_cache();
    CHECK(rmdir(cache_folder) == 0);
}
