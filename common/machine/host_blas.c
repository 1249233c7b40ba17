#include "common/machine/host_blas.h"

#include <fenv.h>
#include <limits.h>
#include <link.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "common/machine/openmp.h"
#include "common/machine/symbol.h"
#include "common/variables.h"

/* The length is 1 in its first 32 bits, and negative in all 64. */
static bool takes_long_integers(void *library)
{
    typedef void copier(const void *n, const double *x, const void *incx, double *y,
                        const void *incy);
    copier *copy = (copier *)dgb_function_of(library, "dcopy_");
    const int64_t length = INT64_MIN + 1, step = 1;
    double from = 1, to = 0;
    if (copy)
        copy(&length, &from, &step, &to, &step);
    return copy && to != from;
}

/* The name that the library which holds the address has given itself, or NULL. */
static const char *soname_at(const void *address)
{
    Dl_info info;
    struct link_map *map;
    if (!dladdr1(address, &info, (void **)&map, RTLD_DL_LINKMAP))
        return NULL;
    uintptr_t strings = 0, name = 0;
    for (const ElfW(Dyn) *entry = map->l_ld; entry && entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB)
            strings = entry->d_un.d_ptr;
        if (entry->d_tag == DT_SONAME)
            name = entry->d_un.d_val;
    }
    if (strings < map->l_addr) /* on some processors the loader leaves it as an offset */
        strings += map->l_addr;
    return name ? (const char *)(strings + name) : NULL; /* NOLINT(performance-no-int-to-ptr) */
}

/* Any build of the drop-in under any file name, or a library that gets its routines from one. */
static bool leads_to_drop_in(void *library)
{
    static const char ours[] = "libdagblas_blas.so";
    const char *soname = soname_at(dlsym(library, "dgemm_"));
    return soname && strncmp(soname, ours, sizeof ours - 1) == 0;
}

static const char *fault_for_anyone(void *library)
{
    if (leads_to_drop_in(library))
        return "it is libdagblas_blas itself, which needs a BLAS behind it";
    return takes_long_integers(library) ? "it takes 64-bit integers" : NULL;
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
    static const char *const names[] = {"openblas_get_num_threads", "MKL_Get_Max_Threads",
                                        "flexiblas_get_num_threads", "bli_thread_get_num_threads"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        dgb_function *counter = dgb_function_of(library, names[i]);
        if (counter)
            return (dgb_thread_counter *)counter;
    }
    return one_thread;
}
