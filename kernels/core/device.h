/* What an OpenCL device can do. */
#ifndef DGB_KERNELS_CORE_DEVICE_H
#define DGB_KERNELS_CORE_DEVICE_H

#include "common/type.h"
#include "dagblas/cl_library.h"

typedef enum dgb_vendor { DGB_OTHER_VENDOR, DGB_NVIDIA, DGB_AMD, DGB_INTEL } dgb_vendor;

typedef struct dgb_device {
    cl_device_id id;
    dgb_vendor vendor;
    bool is_gpu, has_double;
    bool rounds_float_division; /* correctly, if asked to */
    int compute_capability;     /* NVIDIA's, as 90 for 9.0; 0 under any other driver */
    int64_t compute_units, clock_mhz;
    int64_t max_group_size, local_bytes, max_buffer_bytes, memory_bytes;
    char name[256];
    char driver[1024]; /* the platform's, the device's and the driver's versions */
} dgb_device;

/* The facts are read once, and last as long as the process. */
dagblas_status dgb_device_get(cl_device_id id, const dgb_device **device);

static inline bool dgb_device_supports(const dgb_device *device, dagblas_type type)
{
    return device->has_double || !dgb_types[type].needs_double;
}

#endif
