/* The machine's OpenCL devices. The N of opencl:N is a device's place here. */
#ifndef DGB_RUNTIME_STARPU_INVENTORY_H
#define DGB_RUNTIME_STARPU_INVENTORY_H

#include "runtime/base/card.h"
#include "runtime/base/settings.h"

typedef struct dgb_found_device {
    cl_device_id id;
    cl_platform_id platform;
    dgb_card card;
    bool is_gpu, has_doubles, has_long_name;
    bool has_vendors_driver; /* not Mesa's or PoCL, which drive many makes */
    bool is_left_out, is_tried, opens;
} dgb_found_device;

typedef struct dgb_inventory {
    int count;
    dgb_found_device devices[DGB_MOST_DEVICE_NUMBERS];
    char obstacle[256]; /* on which StarPU would crash as it lists them itself; or empty */
} dgb_inventory;

/* Loads the drivers, but opens no device. */
void dgb_take_inventory(dgb_inventory *inventory);

/* The log gets the reason. */
void dgb_leave_out(dgb_inventory *inventory, int number, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A device may be listed and yet be full, faulty, or another process's alone. It is then left out.
 * Each is tried once, in the way in which StarPU will open it. */
bool dgb_device_opens(dgb_inventory *inventory, int number);

#endif
