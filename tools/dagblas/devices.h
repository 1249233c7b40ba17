/* The machine's OpenCL devices, numbered across platforms in the loader's order. */
#ifndef DGB_TOOLS_DEVICES_H
#define DGB_TOOLS_DEVICES_H

#include <dagblas_cl.h>

#include "common/machine/gpu.h"

enum { MAX_DEVICES = 64, DEFAULT_DEVICE = -1 };

/* Returns their number, which is 0 without a driver. */
int list_devices(cl_device_id devices[MAX_DEVICES]);

/* DEFAULT_DEVICE is the first GPU, or else the first device. Complains if there is none. */
bool find_device(int number, cl_device_id *device);

/* An in-order queue, in a new context. False after a complaint, with nothing to release. */
bool open_device(cl_device_id device, cl_context *context, cl_command_queue *queue);

typedef struct device_text {
    char text[256];
} device_text;

device_text device_string(cl_device_id device, cl_device_info what);

#endif
