#include "runtime/starpu/manners.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "runtime/base/redirect.h"
#include "runtime/starpu/screen.h"

/* ---- The warning ---- */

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

/* A build imports one of the two. */
static dgb_redirection printing[] = {DGB_INSTEAD_OF(fprintf, print),
                                     DGB_INSTEAD_OF(__fprintf_chk, print_fortified)};

/* ---- PAPI, which StarPU needs only for the events that a variable names ---- */

static int pretend_to_start(int version)
{
    return version;
}

static int pretend_to_know_threads(unsigned long (*identify)(void))
{
    (void)identify;
    return 0;
}

static void pretend_to_stop(void);

static dgb_redirection papi[] = {DGB_INSTEAD_OF(PAPI_library_init, pretend_to_start),
                                 DGB_INSTEAD_OF(PAPI_thread_init, pretend_to_know_threads),
                                 DGB_INSTEAD_OF(PAPI_shutdown, pretend_to_stop)};

/* In the last starpu_shutdown, which may be the program's. */
static void pretend_to_stop(void)
{
    dgb_redirect_back(papi, sizeof papi / sizeof *papi);
}

void dgb_manners_begin(void)
{
    if (STARPU_MAJOR_VERSION == 1 && STARPU_MINOR_VERSION < 4)
        return;
    for (size_t i = 0; i < sizeof printing / sizeof *printing; i++)
        dgb_redirect(DGB_STARPU_LIBRARY, &printing[i], 1);
    if (!getenv("STARPU_PROF_PAPI_EVENTS"))
        dgb_redirect(DGB_STARPU_LIBRARY, papi, sizeof papi / sizeof *papi);
}

void dgb_manners_end(bool starpu_started)
{
    dgb_redirect_back(printing, sizeof printing / sizeof *printing);
    if (!starpu_started)
        pretend_to_stop();
}
