#include "compat/blas/system_library.h"

#include <pthread.h>
#include <sched.h>

#include "common/machine/host_blas.h"

static pthread_once_t once = PTHREAD_ONCE_INIT;
static void *library;
static int cores = 1;
static char failure[DGB_HOST_BLAS_FAILURE_BYTES];

/* Why the library cannot serve, or NULL. */
static const char *fault_of(void *candidate)
{
    Dl_info owner, us;
    if (!dladdr(dlsym(candidate, "dgemm_"), &owner))
        return "it is not a BLAS";
    if (dladdr((const void *)&library, &us) && owner.dli_fbase == us.dli_fbase)
        return "it is libdagblas_blas itself";
    return NULL;
}

/* The larger of two counts. A program that limits its BLAS to one thread often calls it from many,
 * and one that pins the calling thread does not pin those of its BLAS. */
static void count_cores(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
    const int threads = dgb_host_blas_thread_counter(library)();
    if (threads > cores)
        cores = threads;
}

static void load(void)
{
    library = dgb_host_blas_open(fault_of, failure);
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
