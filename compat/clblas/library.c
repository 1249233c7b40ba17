#include "compat/clblas/library.h"

#include <pthread.h>
#include <stdatomic.h>

#include "dagblas_cl.h"

/* A later context displaces an earlier one, as in libdagblas_cl. */
enum { MOST_CONTEXTS = 16 };

typedef struct holding {
    cl_context context;
    cl_program program; /* or NULL */
} holding;

static atomic_bool is_set_up;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static holding holdings[MOST_CONTEXTS];
static int oldest;

/* ---- Contexts ---- */

static void give_up(holding *held)
{
    if (held->program)
        clReleaseProgram(held->program);
    *held = (holding){0};
}

/* Under the lock. A program keeps its context alive, so no other can come at that address. */
static holding *holding_of(cl_context context)
{
    for (int i = 0; i < MOST_CONTEXTS; i++)
        if (holdings[i].context == context)
            return &holdings[i];
    holding *held = &holdings[oldest];
    oldest = (oldest + 1) % MOST_CONTEXTS;
    give_up(held);
    held->context = context;
    return held;
}

void dgb_clblas_note_context(cl_context context)
{
    pthread_mutex_lock(&lock);
    holding_of(context);
    pthread_mutex_unlock(&lock);
}

static cl_program build(cl_context context, const char *source, cl_int *error)
{
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, error);
    if (program && (*error = clBuildProgram(program, 0, NULL, NULL, NULL, NULL)) != CL_SUCCESS) {
        clReleaseProgram(program);
        return NULL;
    }
    return program;
}

cl_kernel dgb_clblas_kernel(cl_context context, const char *source, const char *name, cl_int *error)
{
    pthread_mutex_lock(&lock);
    holding *held = holding_of(context);
    if (!held->program)
        held->program = build(context, source, error);
    cl_kernel kernel = held->program ? clCreateKernel(held->program, name, error) : NULL;
    pthread_mutex_unlock(&lock);
    return kernel;
}

/* ---- The public functions ---- */

bool dgb_clblas_is_set_up(void)
{
    return is_set_up;
}

clblasStatus clblasSetup(void)
{
    is_set_up = true;
    return clblasSuccess;
}

void clblasTeardown(void)
{
    is_set_up = false;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < MOST_CONTEXTS; i++) {
        if (holdings[i].context)
            dagblas_cl_forget_context(holdings[i].context);
        give_up(&holdings[i]);
    }
    pthread_mutex_unlock(&lock);
}

clblasStatus clblasGetVersion(cl_uint *major, cl_uint *minor, cl_uint *patch)
{
    if (!major || !minor || !patch)
        return clblasInvalidValue;
    *major = 2, *minor = 12, *patch = 0;
    return clblasSuccess;
}

cl_ulong clblasAddScratchImage(cl_context context, size_t width, size_t height,
                               clblasStatus *status)
{
    (void)context, (void)width, (void)height;
    if (status)
        *status = is_set_up ? clblasSuccess : clblasNotInitialized;
    return is_set_up;
}

clblasStatus clblasRemoveScratchImage(cl_ulong image)
{
    (void)image;
    return is_set_up ? clblasSuccess : clblasNotInitialized;
}
