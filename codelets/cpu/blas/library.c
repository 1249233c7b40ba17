#include "codelets/cpu/blas/library.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "codelets/cpu/cpu.h"
#include "common/message.h"

static pthread_once_t once = PTHREAD_ONCE_INIT;
static dgb_blas routines[DGB_PRECISIONS];
static int (*count_threads)(void);
static bool is_loaded;
static char failure[DGB_MESSAGE_BYTES / 2];

/* Stores through memcpy, as ISO C has no cast from an object pointer to a function pointer. */
static bool find(void *library, const char *symbol, void *function_pointer)
{
    void *address = dlsym(library, symbol);
    memcpy(function_pointer, (const void *)&address, sizeof address);
    return address != NULL;
}

static bool find_routines(void *library, dagblas_type type)
{
    dgb_blas *blas = &routines[type];
    const struct {
        const char *real_name, *complex_name;
        void *entry;
    } wanted[] = {
        {"axpy", "axpy", (void *)&blas->axpy},    {"gemv", "gemv", (void *)&blas->gemv},
        {"symv", "hemv", (void *)&blas->hemv},    {"trmv", "trmv", (void *)&blas->trmv},
        {"trsv", "trsv", (void *)&blas->trsv},    {"ger", "geru", (void *)&blas->geru},
        {"ger", "gerc", (void *)&blas->gerc},     {"syr", "her", (void *)&blas->her},
        {"syr2", "her2", (void *)&blas->her2},    {"gemm", "gemm", (void *)&blas->gemm},
        {"symm", "symm", (void *)&blas->symm},    {"symm", "hemm", (void *)&blas->hemm},
        {"syrk", "syrk", (void *)&blas->syrk},    {"syrk", "herk", (void *)&blas->herk},
        {"syr2k", "syr2k", (void *)&blas->syr2k}, {"syr2k", "her2k", (void *)&blas->her2k},
        {"trmm", "trmm", (void *)&blas->trmm},    {"trsm", "trsm", (void *)&blas->trsm},
    };
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        char symbol[16];
        (void)snprintf(symbol, sizeof symbol, "%c%s_", dgb_types[type].prefix,
                       dgb_types[type].is_complex ? wanted[i].complex_name : wanted[i].real_name);
        if (!find(library, symbol, wanted[i].entry))
            return false;
    }
    return true;
}

/* Why the library cannot serve, or NULL once its routines are in the table. */
static const char *adopt(void *library)
{
    const char *(*configuration)(void) = NULL;
    if (dlsym(library, "dagblas_init"))
        return "it is built on dagblas itself";
    if (find(library, "openblas_get_config", (void *)&configuration) &&
        strstr(configuration(), "USE64BITINT"))
        return "it takes 64-bit integers";
    for (int type = DAGBLAS_FLOAT; type < DGB_PRECISIONS; type++)
        if (!find_routines(library, (dagblas_type)type))
            return "it lacks routines of the Fortran BLAS";
    find(library, "openblas_get_num_threads", (void *)&count_threads);
    return NULL;
}

static bool try_library(const char *name, const char *origin)
{
    void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    const char *fault = library ? adopt(library) : dlerror();
    if (!fault)
        return true;
    (void)snprintf(failure, sizeof failure, "cannot use %s, %s: %s", name, origin, fault);
    if (library)
        dlclose(library);
    return false;
}

static void load(void)
{
    const char *named = secure_getenv("DAGBLAS_HOST_BLAS");
    if (named && *named)
        is_loaded = try_library(named, "which DAGBLAS_HOST_BLAS names");
    else
        is_loaded = try_library("libopenblas.so.0", "the first choice of BLAS") ||
                    try_library("libblas.so.3", "the system's BLAS (DAGBLAS_HOST_BLAS is not set)");
}

dagblas_status dgb_cpu_open(void)
{
    pthread_once(&once, load);
    return is_loaded ? DAGBLAS_SUCCESS : DGB_FAIL(DAGBLAS_NO_HOST_BLAS, "%s", failure);
}

int dgb_cpu_threads(void)
{
    pthread_once(&once, load);
    return is_loaded && count_threads ? count_threads() : 1;
}

const dgb_blas *dgb_blas_of(dagblas_type type)
{
    return &routines[type];
}
