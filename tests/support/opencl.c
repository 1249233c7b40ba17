#include "tests/support/opencl.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 16 };

static cl_device_id first_device(cl_device_type type)
{
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint count = 0;
    if (clGetPlatformIDs(MAX_PLATFORMS, platforms, &count) != CL_SUCCESS)
        return NULL;
    for (cl_uint i = 0; i < count && i < MAX_PLATFORMS; i++) {
        cl_device_id device = NULL;
        if (clGetDeviceIDs(platforms[i], type, 1, &device, NULL) == CL_SUCCESS)
            return device;
    }
    return NULL;
}

static cl_device_id chosen_device(void)
{
    const char *wanted = getenv("DAGBLAS_TEST_DEVICE");
    if (wanted != NULL && strcmp(wanted, "gpu") == 0)
        return first_device(CL_DEVICE_TYPE_GPU);
    cl_device_id cpu = first_device(CL_DEVICE_TYPE_CPU);
    return cpu != NULL ? cpu : first_device(CL_DEVICE_TYPE_ALL);
}

test_opencl test_opencl_open(cl_command_queue_properties properties)
{
    test_opencl cl = {.device = chosen_device()};
    CHECK_THAT(cl.device != NULL, "there is no OpenCL device of the kind asked for");
    cl_int error = CL_SUCCESS;
    cl.context = clCreateContext(NULL, 1, &cl.device, NULL, NULL, &error);
    CHECK_CL(error);
    cl.queue = clCreateCommandQueue(cl.context, cl.device, properties, &error);
    CHECK_CL(error);
    return cl;
}

void test_opencl_close(test_opencl *cl)
{
    CHECK_CL(clFinish(cl->queue));
    CHECK_CL(clReleaseCommandQueue(cl->queue));
    CHECK_CL(clReleaseContext(cl->context));
    *cl = (test_opencl){0};
}

bool test_opencl_has_doubles(const test_opencl *cl)
{
    cl_device_fp_config config = 0;
    (void)clGetDeviceInfo(cl->device, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof config, &config, NULL);
    return config != 0;
}

cl_mem test_opencl_upload(const test_opencl *cl, const void *data, size_t bytes)
{
    cl_int error = CL_SUCCESS;
    cl_mem buffer = clCreateBuffer(cl->context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, bytes,
                                   (void *)data, &error);
    CHECK_CL(error);
    return buffer;
}

void test_opencl_download(const test_opencl *cl, cl_mem buffer, void *data, size_t bytes)
{
    CHECK_CL(clEnqueueReadBuffer(cl->queue, buffer, CL_TRUE, 0, bytes, data, 0, NULL, NULL));
}
