#include "runtime/starpu/inventory.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/machine/gpu.h"
#include "runtime/base/log.h"
#include "runtime/starpu/screen.h"

enum { MOST_PLATFORMS = 64 };

static dgb_found_device describe(cl_device_id id, cl_platform_id platform, const char *driver)
{
    size_t name_bytes = SIZE_MAX;
    cl_device_fp_config doubles = 0;
    clGetDeviceInfo(id, CL_DEVICE_NAME, 0, NULL, &name_bytes);
    clGetDeviceInfo(id, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles, NULL);
    return (dgb_found_device){.id = id,
                              .platform = platform,
                              .card = dgb_card_of(id),
                              .is_gpu = dgb_is_gpu(id),
                              .has_doubles = doubles != 0,
                              .has_long_name = name_bytes > DGB_STARPU_NAME_BYTES,
                              .has_vendors_driver =
                                  !strcasestr(driver, "rusticl") && !strcasestr(driver, "clover") &&
                                  !strcasestr(driver, "portable computing language")};
}

static void add_platform(dgb_inventory *inventory, cl_platform_id platform)
{
    char name[DGB_STARPU_PLATFORM_TEXT_BYTES] = "", vendor[sizeof name];
    cl_int error = clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (error == CL_SUCCESS)
        error = clGetPlatformInfo(platform, CL_PLATFORM_VENDOR, sizeof vendor, vendor, NULL);
    if (error == CL_SUCCESS &&
        strcmp(name, "SOCL Platform") == 0) /* StarPU's own, which it skips */
        return;
    cl_device_id devices[DGB_MOST_DEVICE_NUMBERS];
    cl_uint count = 0;
    if (error == CL_SUCCESS)
        error = clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU | DGB_GPU_TYPES,
                               DGB_MOST_DEVICE_NUMBERS, devices, &count);
    if (error == CL_DEVICE_NOT_FOUND)
        return;
    if (error != CL_SUCCESS) {
        snprintf(inventory->obstacle, sizeof inventory->obstacle,
                 "the OpenCL driver \"%.100s\" gives error %d", name, error);
        dgb_log("%s, and is left out", inventory->obstacle);
        return;
    }
    for (cl_uint i = 0; i < count && inventory->count < DGB_MOST_DEVICE_NUMBERS; i++)
        inventory->devices[inventory->count++] = describe(devices[i], platform, name);
}

void dgb_take_inventory(dgb_inventory *inventory)
{
    *inventory = (dgb_inventory){0};
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0;
    if (clGetPlatformIDs(MOST_PLATFORMS, platforms, &count) != CL_SUCCESS)
        return;
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS; i++) {
        /* With its array full, StarPU asks a platform for 0 devices, which may be an error. */
        if (inventory->count >= STARPU_MAXOPENCLDEVS && !*inventory->obstacle)
            snprintf(inventory->obstacle, sizeof inventory->obstacle,
                     "another platform follows %d OpenCL devices", inventory->count);
        add_platform(inventory, platforms[i]);
    }
    if (count > DGB_STARPU_PLATFORMS)
        snprintf(inventory->obstacle, sizeof inventory->obstacle, "there are %u OpenCL platforms",
                 count);
}

void dgb_leave_out(dgb_inventory *inventory, int number, const char *format, ...)
{
    dgb_found_device *device = &inventory->devices[number];
    if (device->is_left_out)
        return;
    device->is_left_out = true;
    char reason[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    dgb_log("opencl:%d is left out, as %s", number, reason);
}

static cl_int try_to_open(cl_device_id device)
{
    cl_command_queue_properties properties = 0;
    cl_int error =
        clGetDeviceInfo(device, CL_DEVICE_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
    cl_context context =
        error == CL_SUCCESS ? clCreateContext(NULL, 1, &device, NULL, NULL, &error) : NULL;
    if (!context)
        return error;
    properties &= ~(cl_command_queue_properties)CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
    cl_command_queue queue = clCreateCommandQueue(context, device, properties, &error);
    if (queue)
        clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return error;
}

bool dgb_device_opens(dgb_inventory *inventory, int number)
{
    dgb_found_device *device = &inventory->devices[number];
    if (!device->is_tried) {
        const cl_int error = try_to_open(device->id);
        device->is_tried = true;
        device->opens = error == CL_SUCCESS;
        if (!device->opens)
            dgb_leave_out(inventory, number, "opening it gives error %d", error);
    }
    return device->opens;
}
