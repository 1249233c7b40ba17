#include "opencl.h"

#include "command.h"
#include "devices.h"

cl_command_queue opencl_queue;

static cl_context context;
static int device_number = DEFAULT_DEVICE;

bool opencl_ok(cl_int status, const char *what)
{
    return status == CL_SUCCESS || FAIL("%s failed with OpenCL error %d", what, status);
}

void opencl_choose_device(int listed)
{
    device_number = listed;
}

const char *opencl_open(void)
{
    if (opencl_queue)
        return NULL;
    cl_device_id device;
    return find_device(device_number, &device) && open_device(device, &context, &opencl_queue)
               ? NULL
               : "there is no OpenCL device to use";
}

bool opencl_start_driver(void)
{
    if (opencl_open())
        return false;
    const char *source = "kernel void nothing(void) {}";
    cl_int status = CL_SUCCESS;
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    if (program) {
        status = clBuildProgram(program, 0, NULL, "", NULL, NULL);
        clReleaseProgram(program);
    }
    return opencl_ok(status, "building an empty kernel");
}

static void *allocate(size_t bytes)
{
    return clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, NULL);
}

static void release(void *buffer)
{
    clReleaseMemObject(buffer);
}

static bool upload(void *buffer, const void *host, size_t bytes)
{
    return opencl_ok(
               clEnqueueWriteBuffer(opencl_queue, buffer, CL_TRUE, 0, bytes, host, 0, NULL, NULL),
               "a copy to the device") &&
           opencl_wait(NULL);
}

static bool download(void *host, void *buffer, size_t bytes)
{
    return opencl_ok(
        clEnqueueReadBuffer(opencl_queue, buffer, CL_TRUE, 0, bytes, host, 0, NULL, NULL),
        "a copy from the device");
}

space *opencl_memory(const problem *p)
{
    (void)p;
    static space buffers = {.name = "OpenCL memory",
                            .allocate = allocate,
                            .release = release,
                            .upload = upload,
                            .download = download};
    return &buffers;
}

bool opencl_wait(trial *t)
{
    (void)t;
    return opencl_ok(clFinish(opencl_queue), "clFinish");
}
