#include "compat/blas/runtime_library.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "common/machine/gpu.h"

enum { MOST_PLATFORMS = 64 };

static pthread_mutex_t opening = PTHREAD_MUTEX_INITIALIZER;
static _Atomic enum { UNTRIED, OPEN, UNUSABLE } state;
static void *library;

dgb_function *dgb_runtime_entry(const char *symbol)
{
    return dgb_function_of(library, symbol);
}

/* By its name it is the program's own copy, if there is one, so that there are never two runtimes.
 * The second try is for sanitizers, under which dlopen ignores our search path. */
static bool load(void)
{
    library = dlopen(DGB_RUNTIME_SONAME, RTLD_NOW | RTLD_LOCAL);
    Dl_info us;
    if (!library && dladdr((const void *)&library, &us) && us.dli_fname[0] == '/') {
        const int folder_length = (int)(strrchr(us.dli_fname, '/') - us.dli_fname);
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%s", folder_length, us.dli_fname, DGB_RUNTIME_SONAME);
        library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    }
    return library != NULL;
}

/* The function that the runtime would call: a preloaded one, or that of the loader it links. */
static dgb_function *opencl_entry(const char *symbol)
{
    dgb_function *preloaded = dgb_function_of(RTLD_DEFAULT, symbol);
    return preloaded ? preloaded : dgb_runtime_entry(symbol);
}

#define OPENCL(function) ((__typeof__(function) *)opencl_entry(#function))

/* To be asked once the runtime has started: it shields the program from what drivers do as they
 * load, such as installing signal handlers. */
static bool has_gpu(void)
{
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count = 0, gpus = 0;
    if (OPENCL(clGetPlatformIDs)(MOST_PLATFORMS, platforms, &count) != CL_SUCCESS)
        return false;
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS && gpus == 0; i++)
        OPENCL(clGetDeviceIDs)(platforms[i], DGB_GPU_TYPES, 0, NULL, &gpus);
    return gpus > 0;
}

static void complain(const char *reason)
{
    fprintf(stderr, "dagblas_blas: no call is offloaded: %s\n", reason);
}

static bool start(bool demanded)
{
    if (!load()) {
        if (demanded)
            complain(dlerror());
        return false;
    }
    /* Unlike dagblas_init, this starts it without a count that the program does not know of. */
    int workers = 0;
    const dagblas_status status = DGB_RUNTIME(dagblas_worker_count)(&workers);
    if (status == DAGBLAS_SUCCESS)
        return demanded || (workers > 1 && has_gpu());
    if (demanded || status == DAGBLAS_INVALID_ENVIRONMENT)
        complain(DGB_RUNTIME(dagblas_last_error)());
    return false;
}

/* A child has no devices, and the thread that was starting the runtime may be missing from it. */
static void close_in_child(void)
{
    state = UNUSABLE;
}

static void watch_for_forks(void)
{
    if (pthread_atfork(NULL, NULL, close_in_child) != 0)
        state = UNUSABLE;
}

bool dgb_runtime_open(bool demanded)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    if (state == UNTRIED) {
        pthread_mutex_lock(&opening);
        if (state == UNTRIED)
            state = start(demanded) ? OPEN : UNUSABLE;
        pthread_mutex_unlock(&opening);
    }
    return state == OPEN;
}

bool dgb_runtime_is_open(void)
{
    return state == OPEN;
}

bool dgb_runtime_is_given_up(void)
{
    return state == UNUSABLE;
}
