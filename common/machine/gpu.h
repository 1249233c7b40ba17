/* What counts as a GPU: every OpenCL device that is no CPU, and so an accelerator too. */
#ifndef DGB_COMMON_MACHINE_GPU_H
#define DGB_COMMON_MACHINE_GPU_H

#include <CL/cl.h>
#include <stdbool.h>

#define DGB_GPU_TYPES (CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_ACCELERATOR)

static inline bool dgb_is_gpu(cl_device_id device)
{
    cl_device_type type = 0;
    clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, NULL);
    return (type & DGB_GPU_TYPES) != 0;
}

#endif
