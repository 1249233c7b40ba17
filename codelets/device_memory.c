#include "codelets/device_memory.h"

#include <pthread.h>
#include <starpu.h>
#include <string.h>

enum { SMALLEST_SIZE = 256, CLASSES_PER_DOUBLING = 8, MOST_SPARES = 512, MOST_REFUSALS = 2 };

typedef struct spare {
    int64_t size;
    cl_mem buffer;
} spare;

typedef struct pool {
    atomic_int_fast64_t used_bytes;
    int64_t spare_bytes;
    int spare_count, refusals;
    spare spares[MOST_SPARES]; /* oldest first */
} pool;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pool pools[DGB_MOST_WORKERS];

int64_t dgb_buffer_size(int64_t bytes)
{
    int64_t step = SMALLEST_SIZE;
    while (bytes / step >= (int64_t)2 * CLASSES_PER_DOUBLING)
        step *= 2;
    return dgb_ceil_div(bytes, step) * step;
}

static cl_mem remove_spare(pool *from, int index)
{
    const spare removed = from->spares[index];
    memmove(&from->spares[index], &from->spares[index + 1],
            (size_t)(--from->spare_count - index) * sizeof(spare));
    from->spare_bytes -= removed.size;
    return removed.buffer;
}

static void release_spares_above(pool *from, int64_t bytes)
{
    while (from->spare_count > 0 && from->spare_bytes > bytes)
        clReleaseMemObject(remove_spare(from, 0));
}

static cl_mem reuse_or_create(pool *from, const dgb_worker *device, int64_t size)
{
    for (int i = from->spare_count - 1; i >= 0; i--)
        if (from->spares[i].size == size)
            return remove_spare(from, i);
    release_spares_above(from, device->info.memory_bytes - from->used_bytes - size);
    cl_mem buffer = clCreateBuffer(device->context, CL_MEM_READ_WRITE, (size_t)size, NULL, NULL);
    if (!buffer)
        release_spares_above(from, 0);
    return buffer;
}

bool dgb_buffer_take(dgb_worker *device, int64_t size, cl_mem *buffer)
{
    pool *from = &pools[dgb_worker_index(device)];
    pthread_mutex_lock(&lock);
    /* StarPU's count also covers the data of a program that shares it with us. */
    bool granted = from->used_bytes + size <= device->info.memory_bytes &&
                   starpu_memory_allocate(device->memory_node, (size_t)size, 0) == 0;
    if (granted) {
        *buffer = reuse_or_create(from, device, size);
        granted = *buffer || ++from->refusals > MOST_REFUSALS;
        if (granted) {
            from->refusals = 0;
            from->used_bytes += size;
        } else {
            starpu_memory_deallocate(device->memory_node, (size_t)size);
        }
    }
    pthread_mutex_unlock(&lock);
    return granted;
}

void dgb_buffer_give_back(dgb_worker *device, int64_t size, cl_mem buffer)
{
    pool *to = &pools[dgb_worker_index(device)];
    pthread_mutex_lock(&lock);
    to->used_bytes -= size;
    starpu_memory_deallocate(device->memory_node, (size_t)size);
    if (buffer) {
        if (to->spare_count == MOST_SPARES)
            clReleaseMemObject(remove_spare(to, 0));
        to->spares[to->spare_count++] = (spare){size, buffer};
        to->spare_bytes += size;
    }
    pthread_mutex_unlock(&lock);
}

bool dgb_device_has_room(int device, int64_t bytes)
{
    return pools[device].used_bytes + bytes <= dgb_workers[device].info.memory_bytes;
}

void dgb_buffers_trim(dgb_worker *device)
{
    pthread_mutex_lock(&lock);
    release_spares_above(&pools[dgb_worker_index(device)], 0);
    pthread_mutex_unlock(&lock);
}
