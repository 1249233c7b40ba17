#include "runtime/starpu/screen.h"

#include <stdio.h>

#include "common/type.h"
#include "runtime/base/redirect.h"

static dgb_device_list shown;

/* ---- What StarPU calls instead. It always gives room for an answer. ---- */

static cl_int list_platforms(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    (void)room;
    platforms[0] = (cl_platform_id)&shown;
    *count = 1;
    return CL_SUCCESS;
}

static cl_int give_text(const char *text, size_t room, char *to, size_t *size)
{
    snprintf(to, room, "%s", text);
    if (size)
        *size = strlen(to) + 1;
    return CL_SUCCESS;
}

static cl_int describe_platform(cl_platform_id platform, cl_platform_info what, size_t room,
                                void *to, size_t *size)
{
    (void)platform, (void)what;
    return give_text("dagblas", room, to, size);
}

static cl_int list_devices(cl_platform_id platform, cl_device_type type, cl_uint room,
                           cl_device_id *devices, cl_uint *count)
{
    (void)platform, (void)type;
    *count = (cl_uint)dgb_min(shown.count, room);
    memcpy((void *)devices, (const void *)shown.ids, *count * sizeof(cl_device_id));
    return *count > 0 ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static cl_int describe_device(cl_device_id device, cl_device_info what, size_t room, void *to,
                              size_t *size)
{
    if (what != CL_DEVICE_NAME || !to)
        return clGetDeviceInfo(device, what, room, to, size);
    char name[1024] = "";
    clGetDeviceInfo(device, what, sizeof name - 1, name, NULL);
    return give_text(name, room, to, size);
}

/* ---- Raising and lowering ---- */

static dgb_redirection opencl[] = {DGB_INSTEAD_OF(clGetPlatformIDs, list_platforms),
                                   DGB_INSTEAD_OF(clGetPlatformInfo, describe_platform),
                                   DGB_INSTEAD_OF(clGetDeviceIDs, list_devices),
                                   DGB_INSTEAD_OF(clGetDeviceInfo, describe_device)};

bool dgb_screen_raise(void)
{
    return dgb_redirect(DGB_STARPU_LIBRARY, opencl, sizeof opencl / sizeof *opencl);
}

void dgb_screen_show(const dgb_device_list *devices)
{
    shown = *devices;
}

void dgb_screen_lower(void)
{
    dgb_redirect_back(opencl, sizeof opencl / sizeof *opencl);
}
