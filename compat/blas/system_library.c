#include "compat/blas/system_library.h"

#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

static pthread_once_t once = PTHREAD_ONCE_INIT;
static void *library;
static int cores = 1;
static char failure[512];

/* Why the library cannot serve, or NULL. */
static const char *fault_of(void *candidate)
{
    Dl_info owner, us;
    if (!dladdr(dlsym(candidate, "dgemm_"), &owner))
        return "it is not a BLAS";
    if (dladdr((const void *)&library, &us) && owner.dli_fbase == us.dli_fbase)
        return "it is libdagblas_blas itself";
    const char *(*configuration)(void) =
        (const char *(*)(void))dgb_function_of(candidate, "openblas_get_config");
    if (configuration && strstr(configuration(), "USE64BITINT"))
        return "it takes 64-bit integers";
    return NULL;
}

static void try_library(const char *name)
{
    void *candidate = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    const char *fault = candidate ? fault_of(candidate) : dlerror();
    if (!fault) {
        library = candidate;
        return;
    }
    snprintf(failure, sizeof failure, "cannot use %s as the system's BLAS (DAGBLAS_HOST_BLAS): %s",
             name, fault);
    if (candidate)
        dlclose(candidate);
}

/* The larger of two counts. A program that limits its BLAS to one thread often calls it from many,
 * and one that pins the calling thread does not pin those of its BLAS. */
static void count_cores(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
    int (*threads)(void) = (int (*)(void))dgb_function_of(library, "openblas_get_num_threads");
    if (threads && threads() > cores)
        cores = threads();
}

/* The choice is the runtime's, so that both use one library and one pool of threads. */
static void load(void)
{
    const char *named = secure_getenv("DAGBLAS_HOST_BLAS");
    if (named && *named) {
        try_library(named);
    } else {
        try_library("libopenblas.so.0");
        if (!library)
            try_library("libblas.so.3");
    }
    if (library)
        count_cores();
}

dgb_function *dgb_system_find(const char *symbol)
{
    pthread_once(&once, load);
    return library ? dgb_function_of(library, symbol) : NULL;
}

const char *dgb_system_failure(void)
{
    return library ? "the system's BLAS (DAGBLAS_HOST_BLAS) lacks the routine" : failure;
}

int dgb_system_cores(void)
{
    pthread_once(&once, load);
    return cores;
}
