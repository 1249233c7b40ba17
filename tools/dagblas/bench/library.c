#include "library.h"

#include "command.h"

#include <ctype.h>
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *library_open(const library *l)
{
    static struct opened {
        const library *library;
        const char *obstacle;
    } opened[PEERS + 2];
    struct opened *entry = opened;
    while (entry->library && entry->library != l)
        entry++;
    if (!entry->library)
        *entry = (struct opened){l, l->open()};
    return entry->obstacle;
}

bool library_has_routine(const library *l, const problem *p)
{
    return p->pattern == STEPS ? l->solver != NULL : l->find(p) != NULL;
}

bool status_ok(dagblas_status status)
{
    return status == DAGBLAS_SUCCESS ||
           FAIL("%s: %s", dagblas_status_string(status), dagblas_last_error());
}

void *load_first(const char *const *names)
{
    void *handle = NULL;
    for (; *names && !handle; names++)
        handle = dlopen(*names, RTLD_LAZY | RTLD_LOCAL);
    return handle;
}

void *find_symbol(void *handle, const char *format, ...)
{
    char name[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return dlsym(handle, name);
}

bool bind_symbol(void *handle, const char *name, void *function_pointer)
{
    void *symbol = dlsym(handle, name);
    memcpy(function_pointer, &symbol, sizeof symbol);
    return symbol != NULL;
}

routine_name capitalized_name(const problem *p)
{
    routine_name name = problem_name(p);
    name.text[0] = (char)toupper(name.text[0]);
    char *suffix = strchr(name.text, '_');
    if (suffix && p->batch > 0)
        snprintf(suffix, sizeof name.text - (size_t)(suffix - name.text), "StridedBatched");
    return name;
}
