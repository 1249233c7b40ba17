#include "codelets/cpu/blas/library.h"

#include <dlfcn.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "codelets/cpu/cpu.h"
#include "common/machine/host_blas.h"
#include "common/machine/symbol.h"
#include "common/message.h"

static pthread_once_t once = PTHREAD_ONCE_INIT;
static dgb_blas routines[DGB_PRECISIONS];
static dgb_thread_counter *count_threads;
static bool is_loaded;
static dgb_blas_habits habits;
static char failure[DGB_HOST_BLAS_FAILURE_BYTES];

static bool find(void *library, const char *symbol, void *function_pointer)
{
    dgb_function *function = dgb_function_of(library, symbol);
    memcpy(function_pointer, (const void *)&function, sizeof function);
    return function != NULL;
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
    if (dlsym(library, "dagblas_init"))
        return "it is built on dagblas itself";
    for (int type = 0; type < DGB_PRECISIONS; type++)
        if (type != DAGBLAS_HALF && !find_routines(library, (dagblas_type)type))
            return "it lacks routines of the Fortran BLAS";
    return NULL;
}

static bool solves_past_nan(void)
{
    const int two = 2, one = 1;
    const double alpha = 1, a[4] = {1, NAN, 0, 1};
    double b[2] = {0, 0};
    routines[DAGBLAS_DOUBLE].trsm("L", "L", "N", "N", &two, &one, &alpha, a, &two, b, &two, 1, 1, 1,
                                  1);
    return !isnan(b[1]);
}

static bool spoils_half_of_an_infinity(const char *trans)
{
    const int two = 2;
    const float one[2] = {1, 0}, zeros[8] = {0};
    float c[8] = {INFINITY};
    routines[DAGBLAS_COMPLEX_FLOAT].gemm(trans, trans, &two, &two, &two, one, zeros, &two, zeros,
                                         &two, one, c, &two, 1, 1);
    return isnan(c[1]);
}

static void try_habits(void)
{
    habits = (dgb_blas_habits){solves_past_nan(),
                               spoils_half_of_an_infinity("N") || spoils_half_of_an_infinity("C")};
}

/* Not at loading, as an optimised library takes its buffers at its first call. */
dgb_blas_habits dgb_blas_habits_found(void)
{
    static pthread_once_t tried = PTHREAD_ONCE_INIT;
    pthread_once(&tried, try_habits);
    return habits;
}

static void load(void)
{
    void *library = dgb_host_blas_open(adopt, failure);
    is_loaded = library != NULL;
    if (is_loaded)
        count_threads = dgb_host_blas_thread_counter(library);
}

dagblas_status dgb_cpu_open(void)
{
    pthread_once(&once, load);
    return is_loaded ? DAGBLAS_SUCCESS : DGB_FAIL(DAGBLAS_NO_HOST_BLAS, "%s", failure);
}

int dgb_cpu_threads(void)
{
    pthread_once(&once, load);
    return is_loaded ? count_threads() : 1;
}

const dgb_blas *dgb_blas_of(dagblas_type type)
{
    return &routines[type];
}
