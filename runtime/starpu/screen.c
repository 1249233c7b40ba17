#include "runtime/starpu/screen.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/type.h"
#include "runtime/base/redirect.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const char starpu_library[] = "libstarpu-";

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

__attribute__((format(printf, 2, 0))) static int print_unless_hushed(FILE *file, const char *format,
                                                                     va_list arguments)
{
    return strstr(format, "as set %s does not exist") ? 0 : vfprintf(file, format, arguments);
}

__attribute__((format(printf, 2, 3))) static int print(FILE *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int printed = print_unless_hushed(file, format, arguments);
    va_end(arguments);
    return printed;
}

__attribute__((format(printf, 3, 4))) static int print_fortified(FILE *file, int level,
                                                                 const char *format, ...)
{
    (void)level;
    va_list arguments;
    va_start(arguments, format);
    const int printed = print_unless_hushed(file, format, arguments);
    va_end(arguments);
    return printed;
}

/* ---- Raising and lowering ---- */

/* clang-format off */
#define INSTEAD_OF(name, function) {.symbol = #name, .replacement = (dgb_function *)(function)}
/* clang-format on */

static dgb_redirection opencl[] = {
    INSTEAD_OF(clGetPlatformIDs, list_platforms), INSTEAD_OF(clGetPlatformInfo, describe_platform),
    INSTEAD_OF(clGetDeviceIDs, list_devices), INSTEAD_OF(clGetDeviceInfo, describe_device)};
static dgb_redirection printing[] = {INSTEAD_OF(fprintf, print),
                                     INSTEAD_OF(__fprintf_chk, print_fortified)};

static void undo(dgb_redirection *redirections, size_t count)
{
    for (size_t i = 0; i < count; i++)
        dgb_redirect_back(&redirections[i]);
}

bool dgb_screen_raise(void)
{
    for (size_t i = 0; i < COUNT_OF(opencl); i++)
        if (!opencl[i].slot && !dgb_redirect(starpu_library, &opencl[i])) {
            undo(opencl, i);
            return false;
        }
    return true;
}

void dgb_screen_show(const dgb_device_list *devices)
{
    shown = *devices;
}

void dgb_screen_hush(void)
{
    const bool warns = STARPU_MAJOR_VERSION > 1 || STARPU_MINOR_VERSION >= 4;
    for (size_t i = 0; i < COUNT_OF(printing) && warns; i++)
        dgb_redirect(starpu_library, &printing[i]);
}

void dgb_screen_lower(void)
{
    undo(opencl, COUNT_OF(opencl));
    undo(printing, COUNT_OF(printing));
}
