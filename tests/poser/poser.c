#include "tests/poser/poser.h"

#include <CL/cl_layer.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { NVIDIA_BUS_QUERY = 0x4008, NVIDIA_SLOT_QUERY = 0x4009 };

const cl_icd_dispatch *poser_driver;
atomic_int poser_contexts[MOST_POSED];

static posed_machine posed;
static cl_icd_dispatch layer;
static cl_device_id real_devices[MOST_POSED];

void pose_as(const posed_machine *machine)
{
    posed = *machine;
    char kinds[MOST_POSED * sizeof " pthread"] = "pthread", *end = strchr(kinds, '\0');
    for (int i = 1; i < posed.device_count; i++)
        end = stpcpy(end, " pthread");
    Dl_info us;
    if (!dladdr(&posed, &us))
        abort();
    setenv("OPENCL_LAYERS", us.dli_fname, 1);
    setenv("OCL_ICD_VENDORS", "libpocl.so.2", 1);
    setenv("POCL_DEVICES", kinds, 1);
}

static void find_real_devices(void)
{
    cl_platform_id pocl;
    if (poser_driver->clGetPlatformIDs(1, &pocl, NULL) != CL_SUCCESS ||
        poser_driver->clGetDeviceIDs(pocl, CL_DEVICE_TYPE_ALL, MOST_POSED, real_devices, NULL) !=
            CL_SUCCESS)
        abort();
}

int poser_index_of(cl_device_id device)
{
    int index = 0;
    while (index < posed.device_count - 1 && real_devices[index] != device)
        index++;
    return index;
}

/* ---- Answers ---- */

typedef struct reply {
    size_t room;
    void *to;
    size_t *needed;
} reply;

static cl_int answer(reply with, const void *value, size_t size)
{
    if (with.to && with.room < size)
        return CL_INVALID_VALUE;
    if (with.needed)
        *with.needed = size;
    if (with.to)
        memcpy(with.to, value, size);
    return CL_SUCCESS;
}

#define ANSWER(with, type, ...) answer(with, &(type){__VA_ARGS__}, sizeof(type))

static cl_int answer_text(reply with, const char *text)
{
    return answer(with, text, strlen(text) + 1);
}

/* ---- Platforms, whose handles point into the description ---- */

static cl_int list_platforms(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    for (cl_uint i = 0; platforms && i < room && (int)i < posed.platform_count; i++)
        platforms[i] = (cl_platform_id)&posed.platforms[i];
    if (count)
        *count = (cl_uint)posed.platform_count;
    return CL_SUCCESS;
}

static cl_int describe_platform(cl_platform_id id, cl_platform_info what, size_t room, void *to,
                                size_t *needed)
{
    const posed_platform *platform = (const posed_platform *)id;
    const char *text = what == CL_PLATFORM_VERSION  ? "OpenCL 1.2 posed"
                       : what == CL_PLATFORM_NAME   ? platform->name
                       : what == CL_PLATFORM_VENDOR ? platform->vendor
                                                    : NULL;
    return answer_text((reply){room, to, needed}, text ? text : "Posed");
}

static void *find_no_extension(cl_platform_id id, const char *name)
{
    (void)id;
    (void)name;
    return NULL;
}

static cl_device_type type_of(const posed_device *device)
{
    return device->type ? device->type : CL_DEVICE_TYPE_GPU;
}

static cl_int list_devices(cl_platform_id id, cl_device_type type, cl_uint room,
                           cl_device_id *devices, cl_uint *count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_real_devices);
    const posed_platform *platform = (const posed_platform *)id;
    if (platform->error)
        return platform->error;
    cl_uint found = 0;
    for (int i = 0; i < posed.device_count; i++) {
        const posed_device *device = &posed.devices[i];
        if (&posed.platforms[device->platform] != platform || !(type_of(device) & type))
            continue;
        if (devices && found < room)
            devices[found] = real_devices[i];
        found++;
    }
    if (count)
        *count = found;
    return found > 0 ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

/* ---- Devices ---- */

static cl_int tell_identity(const posed_device *device, cl_device_info what, reply with)
{
    unsigned char bytes[24] = {0};
    if (what == CL_DEVICE_UUID_KHR && device->uuid)
        return answer(with, memset(bytes, device->uuid, CL_UUID_SIZE_KHR), CL_UUID_SIZE_KHR);
    if (what == CL_DEVICE_PCI_BUS_INFO_KHR && device->dialect == KHRONOS_BUS)
        return ANSWER(with, cl_device_pci_bus_info_khr, .pci_bus = device->bus);
    if (what == CL_DEVICE_TOPOLOGY_AMD && device->dialect == AMD_BUS) {
        memcpy(bytes, &(cl_uint){1}, sizeof(cl_uint)); /* PCI Express */
        bytes[21] = device->bus;
        return answer(with, bytes, sizeof bytes);
    }
    if ((what == NVIDIA_BUS_QUERY || what == NVIDIA_SLOT_QUERY) && device->dialect == NVIDIA_BUS)
        return ANSWER(with, cl_uint, what == NVIDIA_BUS_QUERY ? device->bus : 0);
    return CL_INVALID_VALUE;
}

static cl_int tell_extensions_but_doubles(cl_device_id id, reply with)
{
    char all[4096] = "";
    poser_driver->clGetDeviceInfo(id, CL_DEVICE_EXTENSIONS, sizeof all - 1, all, NULL);
    for (char *doubles; (doubles = strstr(all, "cl_khr_fp64"));)
        memset(doubles, ' ', strlen("cl_khr_fp64"));
    return answer_text(with, all);
}

static cl_int describe_device(cl_device_id id, cl_device_info what, size_t room, void *to,
                              size_t *needed)
{
    const posed_device *device = &posed.devices[poser_index_of(id)];
    const reply with = {room, to, needed};
    switch (what) {
    case CL_DEVICE_PLATFORM:
        return ANSWER(with, cl_platform_id, (cl_platform_id)&posed.platforms[device->platform]);
    case CL_DEVICE_TYPE:
        return ANSWER(with, cl_device_type, type_of(device));
    case CL_DEVICE_HOST_UNIFIED_MEMORY:
        return ANSWER(with, cl_bool, device->shares_host_memory);
    case CL_DEVICE_UUID_KHR:
    case CL_DEVICE_PCI_BUS_INFO_KHR:
    case CL_DEVICE_TOPOLOGY_AMD:
    case NVIDIA_BUS_QUERY:
    case NVIDIA_SLOT_QUERY:
        return tell_identity(device, what, with);
    default:
        break;
    }
    if (what == CL_DEVICE_NAME && device->name)
        return answer_text(with, device->name);
    if (what == CL_DEVICE_VENDOR && device->vendor)
        return answer_text(with, device->vendor);
    if (what == CL_DEVICE_VENDOR_ID && device->vendor_id)
        return ANSWER(with, cl_uint, device->vendor_id);
    if (what == CL_DEVICE_GLOBAL_MEM_SIZE && device->memory_bytes)
        return ANSWER(with, cl_ulong, device->memory_bytes);
    if (what == CL_DEVICE_DOUBLE_FP_CONFIG && device->lacks_doubles)
        return ANSWER(with, cl_device_fp_config, 0);
    if (what == CL_DEVICE_EXTENSIONS && device->lacks_doubles)
        return tell_extensions_but_doubles(id, with);
    return poser_driver->clGetDeviceInfo(id, what, room, to, needed);
}

/* The properties could only name a platform that the driver does not know. */
static cl_context open_device(const cl_context_properties *properties, cl_uint count,
                              const cl_device_id *devices,
                              void(CL_CALLBACK *notify)(const char *, const void *, size_t, void *),
                              void *arg, cl_int *error)
{
    (void)properties;
    const int index = poser_index_of(devices[0]);
    if (posed.devices[index].does_not_open) {
        if (error)
            *error = CL_DEVICE_NOT_AVAILABLE;
        return NULL;
    }
    poser_contexts[index]++;
    return poser_driver->clCreateContext(NULL, count, devices, notify, arg, error);
}

/* ---- What the loader looks for ---- */

cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void *param_value,
                      size_t *param_value_size_ret)
{
    reply with = {param_value_size, param_value, NULL};
    with.needed = param_value_size_ret;
    return param_name == CL_LAYER_API_VERSION
               ? ANSWER(with, cl_layer_api_version, CL_LAYER_API_VERSION_100)
               : CL_INVALID_VALUE;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret)
{
    const cl_uint known = sizeof layer / sizeof layer.clGetPlatformIDs;
    poser_driver = target_dispatch;
    layer = (cl_icd_dispatch){.clGetPlatformIDs = list_platforms,
                              .clGetPlatformInfo = describe_platform,
                              .clGetExtensionFunctionAddressForPlatform = find_no_extension,
                              .clGetDeviceIDs = list_devices,
                              .clGetDeviceInfo = describe_device,
                              .clCreateContext = open_device};
    if (posed.amend)
        posed.amend(&layer);
    *num_entries_ret = num_entries < known ? num_entries : known;
    *layer_dispatch_ret = &layer;
    return CL_SUCCESS;
}
