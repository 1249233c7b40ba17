#include "common/machine/host_blas.h"

#include <fenv.h>
#include <limits.h>
#include <stdio.h>

#include "common/machine/elf.h"
#include "common/machine/openmp.h"
#include "common/variables.h"

/* The length is 1 in its first 32 bits, and negative in all 64. */
bool dgb_copy_takes_long_integers(dgb_function *dcopy, bool is_cblas)
{
    typedef void in_fortran(const void *, const double *, const void *, double *, const void *);
    typedef void in_c(int64_t, const double *, int64_t, double *, int64_t);
    const int64_t length = INT64_MIN + 1, step = 1;
    double from = 1, to = 0;
    if (dcopy && is_cblas)
        ((in_c *)dcopy)(length, &from, step, &to, step);
    else if (dcopy)
        ((in_fortran *)dcopy)(&length, &from, &step, &to, &step);
    return dcopy && to != from;
}

bool dgb_is_drop_in_name(const char *soname)
{
    static const char ours[] = "libdagblas_blas.so";
    return strncmp(soname, ours, sizeof ours - 1) == 0;
}

bool dgb_is_in_drop_in(dgb_function *function)
{
    dgb_elf library;
    return dgb_elf_at((uintptr_t)function, &library) &&
           dgb_is_drop_in_name(dgb_elf_soname(&library));
}

static const char *fault_for_anyone(void *library)
{
    if (dgb_is_in_drop_in(dgb_function_of(library, "dgemm_")))
        return "it is libdagblas_blas itself, which needs a BLAS behind it";
    const bool is_long = dgb_copy_takes_long_integers(dgb_function_of(library, "dcopy_"), false);
    return is_long ? "it takes 64-bit integers" : NULL;
}

/* A BLAS counts the loading thread's cores, and its threads inherit them and the floating-point
 * mode for good. Under the drop-in, that thread is the program's. */
static void *load_as_if_at_start(const char *name)
{
    cpu_set_t own_cores, all_cores;
    const bool knows_cores = sched_getaffinity(0, sizeof own_cores, &own_cores) == 0;
    if (knows_cores) {
        all_cores = own_cores;
        dgb_add_openmp_places(&all_cores, false);
        sched_setaffinity(0, sizeof all_cores, &all_cores);
    }
    fenv_t own_mode;
    fegetenv(&own_mode);
    fesetenv(FE_DFL_ENV);
    void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    fesetenv(&own_mode);
    if (knows_cores)
        sched_setaffinity(0, sizeof own_cores, &own_cores);
    return library;
}

static void *try_library(const char *name, const char *origin, dgb_host_blas_check *fault_of,
                         char *failure)
{
    void *library = load_as_if_at_start(name);
    const char *fault = library ? fault_of(library) : dlerror();
    if (library && !fault)
        fault = fault_for_anyone(library);
    if (!fault)
        return library;
    (void)snprintf(failure, DGB_HOST_BLAS_FAILURE_BYTES, "cannot use %.400s, %s: %s", name, origin,
                   fault);
    if (library)
        dlclose(library);
    return NULL;
}

void *dgb_host_blas_open(dgb_host_blas_check *fault_of, char failure[DGB_HOST_BLAS_FAILURE_BYTES])
{
    const dgb_text named = dgb_variable("DAGBLAS_HOST_BLAS");
    if (named.size > 0) {
        char path[PATH_MAX];
        /* A name that cannot be expanded is tried as it is, for the loader to say what is wrong. */
        if (!dgb_parse_path(named, path, sizeof path))
            (void)snprintf(path, sizeof path, "%.*s", (int)named.size, named.start);
        return try_library(path, "which DAGBLAS_HOST_BLAS names", fault_of, failure);
    }
    void *library = try_library("libopenblas.so.0", "the first choice of BLAS", fault_of, failure);
    if (!library)
        library = try_library(DGB_HIDDEN_BLAS, "the real libblas.so.3", fault_of, failure);
    if (library)
        return library;
    return try_library("libblas.so.3", "the system's BLAS (DAGBLAS_HOST_BLAS is not set)", fault_of,
                       failure);
}

static int one_thread(void)
{
    return 1;
}

dgb_thread_counter *dgb_host_blas_thread_counter(void *library)
{
    /* BLIS's count may be 64 bits wide; its low half comes back in the same register. */
    static const char *const names[] = {"openblas_get_num_threads",
                                        "openblas_get_num_threads64_",
                                        "scipy_openblas_get_num_threads",
                                        "scipy_openblas_get_num_threads64_",
                                        "MKL_Get_Max_Threads",
                                        "flexiblas_get_num_threads",
                                        "bli_thread_get_num_threads"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        dgb_function *counter = dgb_function_of(library, names[i]);
        if (counter)
            return (dgb_thread_counter *)counter;
    }
    return one_thread;
}
