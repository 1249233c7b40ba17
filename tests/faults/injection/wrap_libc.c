/* The C library as dagblas sees it in these tests. */
#include <errno.h>
#include <pthread.h>
#include <search.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/faults/injection/fault.h"

void *__wrap_malloc(size_t bytes)
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : malloc(bytes);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t bytes)
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : realloc(memory, bytes);
}

void *__wrap_aligned_alloc(size_t alignment, size_t bytes)
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : aligned_alloc(alignment, bytes);
}

int __wrap_posix_memalign(void **memory, size_t alignment, size_t bytes)
{
    return fault_strikes(HOST_ALLOCATION) ? ENOMEM : posix_memalign(memory, alignment, bytes);
}

char *__wrap_strdup(const char *text)
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : strdup(text);
}

int __wrap_asprintf(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = fault_strikes(HOST_ALLOCATION) ? -1 : vasprintf(text, format, arguments);
    va_end(arguments);
    return length;
}

FILE *__wrap_open_memstream(char **text, size_t *size)
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : open_memstream(text, size);
}

void *__wrap_tsearch(const void *key, void **root, int (*compare)(const void *, const void *))
{
    return fault_strikes(HOST_ALLOCATION) ? NULL : tsearch(key, root, compare);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *arg)
{
    return fault_strikes(THREAD_START) ? EAGAIN : pthread_create(thread, attributes, run, arg);
}

ssize_t __wrap_write(int file, const void *bytes, size_t count)
{
    const bool dies = fault_strikes(KILL_IN_WRITE);
    const ssize_t written = write(file, bytes, dies ? count / 2 : count);
    if (dies)
        kill(getpid(), SIGKILL);
    return written;
}
