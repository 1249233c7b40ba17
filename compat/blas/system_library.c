#include "compat/blas/system_library.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "common/machine/host_blas.h"

typedef struct system_blas {
    void *library;
    int threads, cores;
    bool c_by_address, z_by_address, floats_are_wide;
    char failure[DGB_HOST_BLAS_FAILURE_BYTES];
} system_blas;

static system_blas blas;
static atomic_bool is_known;

/* While a thread tries the library, one of whose routines may call another through us. */
static _Thread_local system_blas *own_findings;

/* ---- Trying the library ---- */

/* Why the library cannot serve, or NULL. */
static const char *fault_of(void *candidate)
{
    own_findings->library = candidate;
    return dlsym(candidate, "dgemm_") ? NULL : "it is not a BLAS";
}

/* A program that pins the calling thread does not pin those of its BLAS. */
static int count_cores(int threads)
{
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return threads > cores ? threads : cores;
}

/* The arguments make an empty product by either convention: the first is a length of 0, or else a
 * result, whose rest is then cleared too. */
static bool writes_first_argument(void *library, const char *dotc, const char *dotu)
{
    typedef void dot(void *, const void *, const void *, const void *, const void *, const void *);
    dgb_function *function = dgb_function_of(library, dotc);
    if (!function)
        function = dgb_function_of(library, dotu);
    _Alignas(16) int first[4] = {0, 1}, zeros[4] = {0};
    if (function)
        ((dot *)function)(first, zeros, zeros, zeros, zeros, zeros);
    return first[1] == 0;
}

static bool widens_floats(void *library)
{
    typedef float sum(const int *n, const float *x, const int *incx);
    sum *sasum = (sum *)dgb_function_of(library, "sasum_");
    const int one = 1;
    const float x = 1;
    return sasum && sasum(&one, &x, &one) != x;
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
    system_blas found = {.threads = 1, .cores = 1};
    own_findings = &found;
    found.library = dgb_host_blas_open(fault_of, found.failure);
    if (found.library) {
        const int told = dgb_host_blas_thread_counter(found.library)();
        found.threads = told > 1 ? told : 1;
        found.cores = count_cores(found.threads);
        found.c_by_address = writes_first_argument(found.library, "cdotc_", "cdotu_");
        found.z_by_address = writes_first_argument(found.library, "zdotc_", "zdotu_");
        found.floats_are_wide = widens_floats(found.library);
    }
    pthread_once(&once, publish);
    own_findings = NULL;
}

/* ---- What is known of it ---- */

static const system_blas *loaded(void)
{
    if (!is_known && !own_findings)
        load();
    return is_known ? &blas : own_findings;
}

dgb_function *dgb_system_find(const char *symbol)
{
    void *library = loaded()->library;
    return library ? dgb_function_of(library, symbol) : NULL;
}

const char *dgb_system_failure(void)
{
    return blas.library ? "the system's BLAS (DAGBLAS_HOST_BLAS) lacks the routine" : blas.failure;
}

bool dgb_system_returns_by_address(dagblas_type type)
{
    return type == DAGBLAS_COMPLEX_FLOAT ? blas.c_by_address : blas.z_by_address;
}

bool dgb_system_returns_floats_wide(void)
{
    return blas.floats_are_wide;
}

int dgb_system_threads(void)
{
    return loaded()->threads;
}

int dgb_system_cores(void)
{
    return loaded()->cores;
}
