/* An OpenCL driver with one GPU. BROKEN_DRIVER says how far it gets: "empty" has no device,
 * "devices" cannot list them, and "context" cannot open the one that it lists. */
#include <CL/cl_icd.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static cl_icd_dispatch methods;

static struct {
    const cl_icd_dispatch *dispatch;
} platform = {&methods}, device = {&methods};

static bool is_broken_at(const char *step)
{
    const char *chosen = getenv("BROKEN_DRIVER");
    return chosen && strcmp(chosen, step) == 0;
}

static cl_int answer(const void *value, size_t size, size_t room, void *to, size_t *needed)
{
    if (needed)
        *needed = size;
    if (to && room >= size)
        memcpy(to, value, size);
    return to && room < size ? CL_INVALID_VALUE : CL_SUCCESS;
}

static cl_int describe_platform(cl_platform_id self, cl_platform_info what, size_t room, void *to,
                                size_t *needed)
{
    (void)self;
    const char *text = what == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd" : "Broken";
    return answer(text, strlen(text) + 1, room, to, needed);
}

static cl_int list_devices(cl_platform_id self, cl_device_type type, cl_uint room,
                           cl_device_id *devices, cl_uint *count)
{
    (void)self;
    if (is_broken_at("devices"))
        return CL_OUT_OF_RESOURCES;
    if (is_broken_at("empty") || !(type & CL_DEVICE_TYPE_GPU))
        return CL_DEVICE_NOT_FOUND;
    if (devices && room > 0)
        *devices = (cl_device_id)&device;
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

static cl_int describe_device(cl_device_id self, cl_device_info what, size_t room, void *to,
                              size_t *needed)
{
    (void)self;
    const cl_device_type type = CL_DEVICE_TYPE_GPU;
    return what == CL_DEVICE_TYPE ? answer(&type, sizeof type, room, to, needed)
                                  : CL_OUT_OF_RESOURCES;
}

static cl_context open_device(const cl_context_properties *properties, cl_uint count,
                              const cl_device_id *devices,
                              void(CL_CALLBACK *notify)(const char *, const void *, size_t, void *),
                              void *arg, cl_int *error)
{
    (void)properties, (void)count, (void)devices, (void)notify, (void)arg;
    if (error)
        *error = CL_DEVICE_NOT_AVAILABLE;
    return NULL;
}

static cl_int list_platforms(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    methods = (cl_icd_dispatch){.clGetPlatformInfo = describe_platform,
                                .clGetDeviceIDs = list_devices,
                                .clGetDeviceInfo = describe_device,
                                .clCreateContext = open_device};
    if (platforms && room > 0)
        *platforms = (cl_platform_id)&platform;
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

/* The one symbol that a loader looks for. */
__attribute__((visibility("default"))) void *clGetExtensionFunctionAddress(const char *func_name)
{
    if (strcmp(func_name, "clIcdGetPlatformIDsKHR") == 0)
        return (void *)list_platforms;
    return strcmp(func_name, "clGetPlatformInfo") == 0 ? (void *)describe_platform : NULL;
}
