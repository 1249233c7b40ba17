#include "runtime/base/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "runtime/base/settings.h"

enum { LINE_BYTES = 1024 };

void dgb_log(const char *format, ...)
{
    if (!dgb_settings.log)
        return;
    char line[LINE_BYTES] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "dagblas: %s\n", line);
}
