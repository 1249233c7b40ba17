#include "compat/blas/runtime_library.h"

#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "common/machine/gpu.h"
#include "compat/statistics.h"

enum { MOST_PLATFORMS = 64 };

static pthread_mutex_t opening = PTHREAD_MUTEX_INITIALIZER;
static _Atomic dgb_outcome state = DGB_NOT_WORTH_A_START; /* until it is tried */
static void *library;

dgb_function *dgb_runtime_entry(const char *symbol)
{
    return dgb_function_of(library, symbol);
}

/* By its name it is the program's own copy, if there is one, so that there are never two runtimes.
 * The second try is for sanitizers, under which dlopen ignores our search path, and for a drop-in
 * that was loaded through a link in another folder. */
static bool load(void)
{
    library = dlopen(DGB_RUNTIME_SONAME, RTLD_NOW | RTLD_LOCAL);
    Dl_info us;
    char folder[PATH_MAX], path[PATH_MAX + sizeof DGB_RUNTIME_SONAME];
    if (!library && dladdr((const void *)&library, &us) && realpath(us.dli_fname, folder)) {
        snprintf(path, sizeof path, "%s/%s", dirname(folder), DGB_RUNTIME_SONAME);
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

static dgb_outcome fail_to_start(const char *reason, bool is_to_be_told)
{
    dgb_note_start_failure(reason);
    if (is_to_be_told)
        fprintf(stderr, "dagblas_blas: no call is offloaded: %s\n", reason);
    return DGB_NO_RUNTIME;
}

static dgb_outcome start(bool demanded)
{
    if (!load())
        return fail_to_start(dlerror(), demanded);
    /* Unlike dagblas_init, this starts it without a count that the program does not know of. */
    int workers = 0;
    const dagblas_status status = DGB_RUNTIME(dagblas_worker_count)(&workers);
    if (status != DAGBLAS_SUCCESS)
        return fail_to_start(DGB_RUNTIME(dagblas_last_error)(),
                             demanded || status == DAGBLAS_INVALID_ENVIRONMENT);
    return workers > 1 && has_gpu() ? DGB_OFFLOADED : DGB_NO_GPU;
}

/* A child has no devices, and the thread that was starting the runtime may be missing from it. */
static void close_in_child(void)
{
    state = DGB_IN_FORKED_CHILD;
}

static void watch_for_forks(void)
{
    if (pthread_atfork(NULL, NULL, close_in_child) != 0)
        state = DGB_NO_RUNTIME;
}

dgb_outcome dgb_runtime_open(bool demanded)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    if (!dgb_runtime_is_tried()) {
        pthread_mutex_lock(&opening);
        if (!dgb_runtime_is_tried())
            state = start(demanded);
        pthread_mutex_unlock(&opening);
    }
    return demanded && state == DGB_NO_GPU ? DGB_OFFLOADED : state;
}

bool dgb_runtime_is_tried(void)
{
    return state != DGB_NOT_WORTH_A_START;
}

bool dgb_runtime_has_gpu(void)
{
    return state == DGB_OFFLOADED;
}
