/* StarPU has room for four platforms and for names of 63 characters, and aborts on any error of a
 * driver. On a machine that would trip it, it starts behind a screen, which shows it one platform
 * with the devices of our choice, under names that fit. */
#ifndef DGB_RUNTIME_STARPU_SCREEN_H
#define DGB_RUNTIME_STARPU_SCREEN_H

#include <CL/cl.h>
#include <starpu.h>
#include <stdbool.h>

#define DGB_STARPU_LIBRARY "libstarpu-"

enum {
    DGB_STARPU_PLATFORMS = 4,
    DGB_STARPU_NAME_BYTES = 64,
    DGB_STARPU_PLATFORM_TEXT_BYTES = 1024
};

typedef struct dgb_device_list {
    int count;
    cl_device_id ids[STARPU_MAXOPENCLDEVS];
} dgb_device_list;

/* Whether it stands, from now or from before. It cannot where StarPU is linked statically, or its
 * table of imports is sealed. */
bool dgb_screen_raise(void);

/* What it shows, if it stands. */
void dgb_screen_show(const dgb_device_list *devices);

/* Once starpu_init has returned. */
void dgb_screen_lower(void);

#endif
