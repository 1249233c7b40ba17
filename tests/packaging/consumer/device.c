/* Prints a dot product from the first OpenCL device. */
#include <dagblas_cl.h>

#include <stdio.h>

int main(void)
{
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS) {
        puts("there is no OpenCL device");
        return 1;
    }
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    float values[] = {1, 2, 3, 4, 5, 6, 0};
    cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, NULL);
    if (dagblas_cl_sdot(3, buffer, 0, 1, buffer, 3, 1, buffer, 6, queue, 0, NULL, NULL) !=
        DAGBLAS_SUCCESS) {
        puts(dagblas_last_error());
        return 1;
    }
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL);
    printf("%g\n", values[6]);
    return 0;
}
