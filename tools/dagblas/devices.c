#include "devices.h"

#include "command.h"

enum { MAX_PLATFORMS = 64 };

int list_devices(cl_device_id devices[MAX_DEVICES])
{
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint platform_count = 0;
    if (clGetPlatformIDs(MAX_PLATFORMS, platforms, &platform_count) != CL_SUCCESS)
        return 0;
    cl_uint count = 0;
    for (cl_uint p = 0; p < platform_count && p < MAX_PLATFORMS && count < MAX_DEVICES; p++) {
        cl_uint found = 0;
        if (clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, MAX_DEVICES - count, devices + count,
                           &found) == CL_SUCCESS)
            count += found;
    }
    return count < MAX_DEVICES ? (int)count : MAX_DEVICES;
}

bool find_device(int number, cl_device_id *device)
{
    cl_device_id devices[MAX_DEVICES] = {0};
    const int count = list_devices(devices);
    if (count == 0)
        return FAIL("there is no OpenCL device");
    if (number >= count)
        return FAIL("there is no OpenCL device %d; 'dagblas info' lists them", number);
    for (int i = 0; i < count && number == DEFAULT_DEVICE; i++)
        if (dgb_is_gpu(devices[i]))
            number = i;
    *device = devices[number == DEFAULT_DEVICE ? 0 : number];
    return true;
}

bool open_device(cl_device_id device, cl_context *context, cl_command_queue *queue)
{
    cl_int status = CL_SUCCESS;
    *context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    *queue = *context ? clCreateCommandQueue(*context, device, 0, &status) : NULL;
    if (*context && !*queue)
        clReleaseContext(*context);
    return *queue || FAIL("cannot open %s: OpenCL error %d",
                          device_string(device, CL_DEVICE_NAME).text, status);
}

device_text device_string(cl_device_id device, cl_device_info what)
{
    device_text answer = {""};
    if (clGetDeviceInfo(device, what, sizeof answer.text - 1, answer.text, NULL) != CL_SUCCESS)
        return (device_text){"unknown"};
    return answer;
}
