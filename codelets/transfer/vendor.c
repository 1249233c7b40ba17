#include "codelets/transfer/vendor.h"

#include <string.h>

typedef enum locking {
    NO_LOCKING,
    /* A buffer over the memory locks it for all of the driver's contexts. It is never used or
     * mapped, which would allocate it on the device and write to the memory. */
    BY_UNUSED_BUFFER,
    /* Such a buffer stays in the memory, but a device's copies know of it only while it is mapped
     * on that device. */
    BY_MAPPED_BUFFER,
    /* Such a buffer would be a whole copy on the device. Copies know only the driver's own
     * allocations, from cl_intel_unified_shared_memory. */
    BY_ALLOCATION
} locking;

/* By the platform's vendor, not the device's: Mesa drives the cards of all three, and locks none.
 */
static const struct {
    const char *vendor;
    locking way;
} known_drivers[] = {{"NVIDIA", BY_UNUSED_BUFFER},
                     {"The pocl project", BY_UNUSED_BUFFER},
                     {"Advanced Micro Devices", BY_MAPPED_BUFFER},
                     {"Intel", BY_ALLOCATION}};

typedef void *CL_API_CALL intel_allocator(cl_context context, const cl_ulong *properties,
                                          size_t bytes, cl_uint alignment, cl_int *error);
typedef cl_int CL_API_CALL intel_liberator(cl_context context, void *memory);

typedef struct driver {
    cl_platform_id platform;
    locking way;
    cl_command_queue side_queue, copy_queues[DGB_DIRECTIONS];
    intel_allocator *allocate;
    intel_liberator *liberate;
} driver;

static driver drivers[DGB_MOST_WORKERS];

static driver *driver_of(const dgb_worker *device)
{
    return &drivers[dgb_worker_index(device)];
}

static locking way_of(cl_platform_id platform)
{
    char vendor[256] = "";
    clGetPlatformInfo(platform, CL_PLATFORM_VENDOR, sizeof vendor - 1, vendor, NULL);
    for (size_t i = 0; i < sizeof known_drivers / sizeof *known_drivers; i++)
        if (strncmp(vendor, known_drivers[i].vendor, strlen(known_drivers[i].vendor)) == 0)
            return known_drivers[i].way;
    return NO_LOCKING;
}

/* ISO C has no cast from a pointer to data to one to a function. */
static void find_extension(cl_platform_id platform, const char *name, void *function)
{
    void *address = clGetExtensionFunctionAddressForPlatform(platform, name);
    memcpy(function, (const void *)&address, sizeof address);
}

void dgb_vendor_open(const dgb_worker *device, cl_command_queue side_queue,
                     cl_command_queue upload_queue, cl_command_queue download_queue)
{
    driver *self = driver_of(device);
    *self = (driver){.side_queue = side_queue, .copy_queues = {upload_queue, download_queue}};
    clGetDeviceInfo(device->device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id),
                    (void *)&self->platform, NULL);
    self->way = way_of(self->platform);
    if (self->way == BY_ALLOCATION) {
        find_extension(self->platform, "clHostMemAllocINTEL", (void *)&self->allocate);
        find_extension(self->platform, "clMemBlockingFreeINTEL", (void *)&self->liberate);
    }
}

/* ---- Memory that is there already ---- */

cl_mem dgb_lock_pages(const dgb_worker *device, void *memory, size_t bytes)
{
    const driver *self = driver_of(device);
    if (self->way != BY_UNUSED_BUFFER && self->way != BY_MAPPED_BUFFER)
        return NULL;
    cl_mem lock = clCreateBuffer(device->context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, bytes,
                                 memory, NULL);
    /* For reading, so that the end of the mapping has nothing to carry anywhere. */
    if (lock && self->way == BY_MAPPED_BUFFER &&
        !clEnqueueMapBuffer(self->side_queue, lock, CL_TRUE, CL_MAP_READ, 0, bytes, 0, NULL, NULL,
                            NULL)) {
        clReleaseMemObject(lock);
        return NULL;
    }
    return lock;
}

void dgb_unlock_pages(const dgb_worker *device, cl_mem lock, void *memory)
{
    const driver *self = driver_of(device);
    if (self->way == BY_MAPPED_BUFFER) {
        clEnqueueUnmapMemObject(self->side_queue, lock, memory, 0, NULL, NULL);
        clFinish(self->side_queue);
        /* A copy that has found the buffer keeps no reference to it. */
        for (int direction = 0; direction < DGB_DIRECTIONS; direction++)
            clFinish(self->copy_queues[direction]);
    }
    clReleaseMemObject(lock);
}

bool dgb_share_locks(const dgb_worker *device, const dgb_worker *other)
{
    const driver *self = driver_of(device);
    return device == other ||
           (self->way == BY_UNUSED_BUFFER && self->platform == driver_of(other)->platform);
}

/* ---- The driver's own ---- */

void *dgb_driver_memory(const dgb_worker *device, size_t bytes)
{
    const driver *self = driver_of(device);
    return self->allocate && self->liberate ? self->allocate(device->context, NULL, bytes, 0, NULL)
                                            : NULL;
}

void dgb_free_driver_memory(const dgb_worker *device, void *memory)
{
    driver_of(device)->liberate(device->context, memory);
}
