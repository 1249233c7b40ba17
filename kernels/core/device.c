#include "kernels/core/device.h"

#include "common/machine/gpu.h"
#include "kernels/core/error.h"

#include <CL/cl_ext.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct known_device {
    dgb_device facts;
    struct known_device *next;
} known_device;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static known_device *known_devices;

/* A run of queries, which keeps the first error. */
typedef struct inquiry {
    cl_device_id id;
    cl_int error;
} inquiry;

static void ask(inquiry *about, cl_device_info what, size_t size, void *answer)
{
    if (about->error == CL_SUCCESS)
        about->error = clGetDeviceInfo(about->id, what, size, answer, NULL);
}

static int64_t ask_uint(inquiry *about, cl_device_info what)
{
    cl_uint answer = 0;
    ask(about, what, sizeof answer, &answer);
    return answer;
}

static int64_t ask_ulong(inquiry *about, cl_device_info what)
{
    cl_ulong answer = 0;
    ask(about, what, sizeof answer, &answer);
    return (int64_t)answer;
}

static dgb_vendor vendor_of(int64_t pci_id)
{
    switch (pci_id) {
    case 0x10de:
        return DGB_NVIDIA;
    case 0x1002:
        return DGB_AMD;
    case 0x8086:
        return DGB_INTEL;
    default:
        return DGB_OTHER_VENDOR;
    }
}

/* A device may refuse these queries, and then lacks the feature. */
static void read_optional_features(dgb_device *device)
{
    inquiry about = {device->id, CL_SUCCESS};
    device->has_double = ask_ulong(&about, CL_DEVICE_DOUBLE_FP_CONFIG) != 0;
    if (device->vendor != DGB_NVIDIA)
        return;
    about.error = CL_SUCCESS;
    const int64_t major = ask_uint(&about, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV);
    const int64_t minor = ask_uint(&about, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
    device->compute_capability = (int)(10 * major + minor);
}

static void read_names(inquiry *about, dgb_device *device)
{
    enum { TEXT_BYTES = 320 };
    char platform_version[TEXT_BYTES] = "";
    char device_version[TEXT_BYTES] = "";
    char driver_version[TEXT_BYTES] = "";
    cl_platform_id platform = NULL;
    ask(about, CL_DEVICE_NAME, sizeof device->name, device->name);
    ask(about, CL_DEVICE_VERSION, TEXT_BYTES, device_version);
    ask(about, CL_DRIVER_VERSION, TEXT_BYTES, driver_version);
    ask(about, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), (void *)&platform);
    if (about->error == CL_SUCCESS)
        about->error =
            clGetPlatformInfo(platform, CL_PLATFORM_VERSION, TEXT_BYTES, platform_version, NULL);
    (void)snprintf(device->driver, sizeof device->driver, "%s; %s; %s", platform_version,
                   device_version, driver_version);
}

static cl_int read_facts(cl_device_id id, dgb_device *device)
{
    inquiry about = {id, CL_SUCCESS};
    size_t max_group_size = 0;
    ask(&about, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof max_group_size, &max_group_size);
    device->id = id;
    device->max_group_size = (int64_t)max_group_size;
    device->vendor = vendor_of(ask_uint(&about, CL_DEVICE_VENDOR_ID));
    device->is_gpu = (ask_ulong(&about, CL_DEVICE_TYPE) & DGB_GPU_TYPES) != 0;
    device->rounds_float_division =
        (ask_ulong(&about, CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    device->compute_units = ask_uint(&about, CL_DEVICE_MAX_COMPUTE_UNITS);
    device->clock_mhz = ask_uint(&about, CL_DEVICE_MAX_CLOCK_FREQUENCY);
    device->local_bytes = ask_ulong(&about, CL_DEVICE_LOCAL_MEM_SIZE);
    device->max_buffer_bytes = ask_ulong(&about, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    device->memory_bytes = ask_ulong(&about, CL_DEVICE_GLOBAL_MEM_SIZE);
    read_names(&about, device);
    read_optional_features(device);
    return about.error;
}

static dagblas_status find_or_add(cl_device_id id, const dgb_device **device)
{
    known_device *known = known_devices;
    while (known && known->facts.id != id)
        known = known->next;
    if (!known) {
        known = calloc(1, sizeof *known);
        if (!known)
            return DGB_FAIL_NO_MEMORY();
        const dagblas_status status =
            dgb_cl_status(read_facts(id, &known->facts), "clGetDeviceInfo");
        if (status != DAGBLAS_SUCCESS) {
            free(known);
            return status;
        }
        clRetainDevice(id); /* so that a sub-device's handle never comes to name another */
        known->next = known_devices;
        known_devices = known;
    }
    *device = &known->facts;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_device_get(cl_device_id id, const dgb_device **device)
{
    pthread_mutex_lock(&lock);
    const dagblas_status status = find_or_add(id, device);
    pthread_mutex_unlock(&lock);
    return status;
}
