/* An OpenCL layer through which PoCL's devices pose as other people's hardware. They say what they
 * are told to, and still compute. A test links it, and calls pose_as before its process first uses
 * OpenCL. */
#ifndef DGB_TESTS_POSER_POSER_H
#define DGB_TESTS_POSER_POSER_H

#include <CL/cl_icd.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { MOST_POSED = 24 };

typedef enum bus_dialect { NO_BUS, KHRONOS_BUS, AMD_BUS, NVIDIA_BUS } bus_dialect;

/* What is 0 or NULL is left to PoCL, but the type is then a GPU with its own memory. */
typedef struct posed_device {
    int platform; /* its index */
    const char *name, *vendor;
    cl_uint vendor_id;
    cl_device_type type;
    cl_ulong memory_bytes;
    bool shares_host_memory, lacks_doubles, does_not_open;
    bus_dialect dialect; /* in which it tells its address, 0000:BUS:00.0 */
    unsigned char bus;
    unsigned char uuid; /* each byte of it; 0 for none */
} posed_device;

typedef struct posed_platform {
    const char *name, *vendor;
    cl_int error; /* with which it answers a call for its devices */
} posed_platform;

typedef struct posed_machine {
    int platform_count, device_count;
    posed_platform platforms[MOST_POSED];
    posed_device devices[MOST_POSED];
    /* May put functions of the test's own into the layer's table, to watch or to change calls. */
    void (*amend)(cl_icd_dispatch *layer);
} posed_machine;

void pose_as(const posed_machine *machine);

/* The driver's own functions, for the test's to go on to. */
extern const cl_icd_dispatch *poser_driver;

/* A device's index in the machine, and how many contexts have been made for each. */
int poser_index_of(cl_device_id device);
extern atomic_int poser_contexts[MOST_POSED];

#endif
