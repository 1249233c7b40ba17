#include "cuda.h"

#include "command.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    HOST_TO_DEVICE = 1,
    DEVICE_TO_HOST = 2,
    WITHIN_DEVICE = 3,
    FOR_ALL_DEVICES = 1,
    NON_BLOCKING_STREAM = 1
};

static struct {
    int (*get_device_count)(int *count);
    int (*allocate)(void **array, size_t bytes);
    int (*release)(void *array);
    int (*copy)(void *to, const void *from, size_t bytes, int direction);
    int (*synchronize)(void);
    int (*start_copy)(void *to, const void *from, size_t bytes, int direction, void *stream);
    int (*create_stream)(void **stream, unsigned flags);
    int (*allocate_locked)(void **array, size_t bytes, unsigned flags);
    int (*release_locked)(void *array);
    const char *(*error_string)(int status);
} cuda;

static int device_count;

static bool succeeded(int status, const char *what)
{
    return status == 0 || FAIL("%s: %s", what, cuda.error_string(status));
}

void *cuda_load(const char *name)
{
    static const char *const versions[] = {".13", ".12", ".11", ""};
    const char *home = getenv("CUDA_HOME");
    void *handle = NULL;
    for (int i = 0; i < LENGTH(versions) && !handle; i++) {
        char file[64], path[PATH_MAX];
        snprintf(file, sizeof file, "lib%s.so%s", name, versions[i]);
        snprintf(path, sizeof path, "%s/lib64/%s", home ? home : "/usr/local/cuda", file);
        handle = load_first((const char *[]){file, path, NULL});
    }
    return handle;
}

const char *cuda_open(void)
{
    if (device_count > 0)
        return NULL;
    void *handle = cuda_load("cudart");
    if (!handle || !bind_symbol(handle, "cudaGetDeviceCount", &cuda.get_device_count) ||
        !bind_symbol(handle, "cudaMalloc", &cuda.allocate) ||
        !bind_symbol(handle, "cudaFree", &cuda.release) ||
        !bind_symbol(handle, "cudaMemcpy", &cuda.copy) ||
        !bind_symbol(handle, "cudaDeviceSynchronize", &cuda.synchronize) ||
        !bind_symbol(handle, "cudaMemcpyAsync", &cuda.start_copy) ||
        !bind_symbol(handle, "cudaStreamCreateWithFlags", &cuda.create_stream) ||
        !bind_symbol(handle, "cudaHostAlloc", &cuda.allocate_locked) ||
        !bind_symbol(handle, "cudaFreeHost", &cuda.release_locked) ||
        !bind_symbol(handle, "cudaGetErrorString", &cuda.error_string))
        return "libcudart.so is not installed";
    int count = 0;
    const int status = cuda.get_device_count(&count);
    if (status != 0)
        return cuda.error_string(status);
    device_count = count;
    return count > 0 ? NULL : "there is no CUDA device";
}

int cuda_device_count(void)
{
    return device_count;
}

bool cuda_wait(trial *t)
{
    (void)t;
    return succeeded(cuda.synchronize(), "cudaDeviceSynchronize");
}

static void *allocate(size_t bytes)
{
    void *array = NULL;
    return cuda.allocate(&array, bytes) == 0 ? array : NULL;
}

static void release(void *array)
{
    cuda.release(array);
}

static bool upload(void *array, const void *host, size_t bytes)
{
    return succeeded(cuda.copy(array, host, bytes, HOST_TO_DEVICE), "cudaMemcpy");
}

static bool download(void *host, void *array, size_t bytes)
{
    return succeeded(cuda.copy(host, array, bytes, DEVICE_TO_HOST), "cudaMemcpy");
}

space cuda_memory = {.name = "CUDA memory",
                     .allocate = allocate,
                     .release = release,
                     .upload = upload,
                     .download = download};

space *cuda_device_memory(const problem *p)
{
    (void)p;
    return &cuda_memory;
}

bool cuda_restore(trial *t, operand_name name)
{
    const size_t bytes = operand_bytes(&t->problem->operands[name]);
    return succeeded(cuda.copy(t->arrays[name], t->arrays[original_of(name)], bytes, WITHIN_DEVICE),
                     "cudaMemcpy");
}

static space scratch = {.name = "CUDA memory", .allocate = allocate, .release = release};

void *cuda_scratch(size_t bytes)
{
    return space_reserve(&scratch, A, bytes) ? scratch.arrays[A] : NULL;
}

void *cuda_list_of_members(const problem *p, operand_name name, void *array)
{
    const size_t count = (size_t)p->batch, member_bytes = operand_bytes(&p->operands[name]) / count;
    void **members = calloc(count, sizeof *members);
    if (!members) {
        complain("out of memory");
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        members[i] = (char *)array + i * member_bytes;
    void *list =
        space_reserve(&scratch, name, count * sizeof *members) ? scratch.arrays[name] : NULL;
    const bool ok = list && upload(list, members, count * sizeof *members);
    free(members);
    return ok ? list : NULL;
}

static void *allocate_locked(size_t bytes)
{
    void *array = NULL;
    return cuda.allocate_locked(&array, bytes, FOR_ALL_DEVICES) == 0 ? array : NULL;
}

static void release_locked(void *array)
{
    cuda.release_locked(array);
}

space *cuda_host_memory(const problem *p)
{
    static space locked = {.name = "CUDA's page-locked memory",
                           .allocate = allocate_locked,
                           .release = release_locked};
    return p->data == DATA_PINNED ? &locked : &ordinary_memory;
}

bool cuda_create_stream(void **stream)
{
    return succeeded(cuda.create_stream(stream, NON_BLOCKING_STREAM), "cudaStreamCreateWithFlags");
}

bool cuda_start_upload(void *array, const void *host, size_t bytes, void *stream)
{
    return succeeded(cuda.start_copy(array, host, bytes, HOST_TO_DEVICE, stream),
                     "cudaMemcpyAsync");
}

bool cuda_start_download(void *host, const void *array, size_t bytes, void *stream)
{
    return succeeded(cuda.start_copy(host, array, bytes, DEVICE_TO_HOST, stream),
                     "cudaMemcpyAsync");
}
