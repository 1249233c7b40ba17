#include "progress.h"

#include "bench/measure.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static double start, duration;

void progress_begin(double seconds)
{
    start = clock_seconds();
    duration = seconds;
}

void progress_clear(void)
{
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}

/* A line that wraps could not be drawn over. */
static int terminal_columns(void)
{
    struct winsize size = {0};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void progress_show(const char *format, ...)
{
    static const char bar[] = "##########";
    const int bar_length = sizeof bar - 1;
    const double elapsed = clock_seconds() - start;
    const int filled = (int)fmin(bar_length, bar_length * elapsed / duration);
    char line[320];
    const int used =
        snprintf(line, sizeof line, "[%-*.*s] %3.0f s  ", bar_length, filled, bar, elapsed);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, sizeof line - (size_t)used, format, arguments);
    va_end(arguments);
    progress_clear();
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "%.*s", terminal_columns() - 1, line);
    else
        fprintf(stderr, "%s\n", line);
}
