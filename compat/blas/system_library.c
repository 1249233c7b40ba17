#include "compat/blas/system_library.h"

#include <pthread.h>
#include <stdatomic.h>

#include "common/machine/host_blas.h"

typedef struct system_blas {
    void *library;
    char failure[DGB_HOST_BLAS_FAILURE_BYTES];
} system_blas;

static system_blas blas;
static atomic_bool is_known;

/* While a thread tries the library, one of whose routines may call another through us. */
static _Thread_local system_blas *own_findings;

/* Why the library cannot serve, or NULL. */
static const char *fault_of(void *candidate)
{
    own_findings->library = candidate;
    return dlsym(candidate, "dgemm_") ? NULL : "it is not a BLAS";
}

static void publish(void)
{
    blas = *own_findings;
    is_known = true;
}

/* Threads that come together each load it. If one waited for another's dlopen, it might be holding
 * the loader's lock meanwhile. */
static void load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    system_blas found = {0};
    own_findings = &found;
    found.library = dgb_host_blas_open(fault_of, found.failure);
    pthread_once(&once, publish);
    own_findings = NULL;
}

void *dgb_system_library(void)
{
    if (own_findings)
        return own_findings->library;
    if (!is_known)
        load();
    return blas.library;
}

dgb_function *dgb_system_find(const char *symbol)
{
    void *library = dgb_system_library();
    return library ? dgb_function_of(library, symbol) : NULL;
}

static bool has_own(void *library, const char *symbol)
{
    dgb_function *function = library ? dgb_function_of(library, symbol) : NULL;
    return function && !dgb_is_in_drop_in(function);
}

void *dgb_system_lapack(const char *symbol)
{
    if (has_own(dgb_system_library(), symbol))
        return dgb_system_library();
    void *lapack = dlopen("liblapack.so.3", RTLD_NOW | RTLD_LOCAL);
    return has_own(lapack, symbol) ? lapack : NULL;
}

const char *dgb_system_failure(void)
{
    return blas.library ? "the system's BLAS (DAGBLAS_HOST_BLAS) lacks the routine" : blas.failure;
}
