#include "codelets/own_kernels.h"

#include <stdlib.h>
#include <string.h>

#include "kernels/core/error.h"

enum { MOST_PROGRAMS = 256 };

typedef struct named_kernel {
    struct named_kernel *next;
    cl_kernel kernel;
    char name[];
} named_kernel;

typedef struct program {
    struct program *next;
    cl_program handle;
    cl_int build_error;
    named_kernel *kernels;
    const char *options; /* behind the source */
    char source[];
} program;

static struct shelf {
    program *latest;
    int count;
} shelves[DGB_MOST_WORKERS];

/* ---- Releasing ---- */

static void release(program *old)
{
    for (named_kernel *each; (each = old->kernels); free(each)) {
        old->kernels = each->next;
        clReleaseKernel(each->kernel);
    }
    if (old->handle)
        clReleaseProgram(old->handle);
    free(old);
}

static void keep_only(struct shelf *shelf, int count)
{
    if (shelf->count <= count)
        return;
    program **link = &shelf->latest;
    for (int i = 0; i < count; i++)
        link = &(*link)->next;
    for (program *old; (old = *link); release(old))
        *link = old->next;
    shelf->count = count;
}

void dgb_own_kernels_trim(const dgb_worker *device)
{
    keep_only(&shelves[dgb_worker_index(device)], MOST_PROGRAMS);
}

void dgb_own_kernels_release(const dgb_worker *device)
{
    keep_only(&shelves[dgb_worker_index(device)], 0);
}

/* ---- Finding and building ---- */

/* Only a fault in the source or the options is for good. After any other, *made is not set. */
static dagblas_status build(const dgb_worker *device, const char *source, const char *options,
                            program **made)
{
    const size_t source_bytes = strlen(source) + 1, options_bytes = strlen(options) + 1;
    program *fresh = calloc(1, sizeof *fresh + source_bytes + options_bytes);
    if (!fresh)
        return DGB_FAIL_NO_MEMORY();
    memcpy(fresh->source, source, source_bytes);
    fresh->options = memcpy(fresh->source + source_bytes, options, options_bytes);
    cl_int error;
    fresh->handle = clCreateProgramWithSource(device->context, 1, &source, NULL, &error);
    if (fresh->handle)
        error = clBuildProgram(fresh->handle, 1, &device->device, options, NULL, NULL);
    if (error != CL_SUCCESS && error != CL_BUILD_PROGRAM_FAILURE &&
        error != CL_INVALID_BUILD_OPTIONS) {
        release(fresh);
        return dgb_cl_status(error, "building a task's program");
    }
    fresh->build_error = error;
    *made = fresh;
    return DAGBLAS_SUCCESS;
}

static dagblas_status move_to_front(const dgb_worker *device, const char *source,
                                    const char *options)
{
    struct shelf *shelf = &shelves[dgb_worker_index(device)];
    program **link = &shelf->latest;
    while (*link &&
           (strcmp((*link)->options, options) != 0 || strcmp((*link)->source, source) != 0))
        link = &(*link)->next;
    program *wanted = *link;
    if (wanted) {
        *link = wanted->next;
    } else {
        DGB_TRY(build(device, source, options, &wanted));
        shelf->count++;
    }
    wanted->next = shelf->latest;
    shelf->latest = wanted;
    return DAGBLAS_SUCCESS;
}

static dagblas_status fail_with_log(const dgb_worker *device, const program *broken,
                                    const char *name)
{
    size_t size = 0;
    clGetProgramBuildInfo(broken->handle, device->device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    if (log)
        clGetProgramBuildInfo(broken->handle, device->device, CL_PROGRAM_BUILD_LOG, size, log,
                              NULL);
    dgb_set_message("the program of the kernel %s did not build (OpenCL error %d): %s", name,
                    broken->build_error, log ? log : "");
    free(log);
    return DAGBLAS_BUILD_FAILED;
}

static dagblas_status add_kernel(program *to, const char *name)
{
    const size_t name_bytes = strlen(name) + 1;
    named_kernel *added = malloc(sizeof *added + name_bytes);
    if (!added)
        return DGB_FAIL_NO_MEMORY();
    cl_int error;
    added->kernel = clCreateKernel(to->handle, name, &error);
    if (error != CL_SUCCESS) {
        free(added);
        if (error == CL_INVALID_KERNEL_NAME)
            return DGB_FAIL(DAGBLAS_UNKNOWN_KERNEL, "the program has no kernel %s", name);
        return dgb_cl_status(error, "clCreateKernel");
    }
    memcpy(added->name, name, name_bytes);
    added->next = to->kernels;
    to->kernels = added;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_own_kernel(const dgb_worker *device, const char *source, const char *options,
                              const char *name, cl_kernel *kernel)
{
    DGB_TRY(move_to_front(device, source, options));
    program *found = shelves[dgb_worker_index(device)].latest;
    if (found->build_error != CL_SUCCESS)
        return fail_with_log(device, found, name);
    const named_kernel *known = found->kernels;
    while (known && strcmp(known->name, name) != 0)
        known = known->next;
    if (!known)
        DGB_TRY(add_kernel(found, name));
    *kernel = (known ? known : found->kernels)->kernel;
    return DAGBLAS_SUCCESS;
}
