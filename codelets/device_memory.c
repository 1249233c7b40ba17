#include "codelets/device_memory.h"

#include <pthread.h>
#include <starpu.h>
#include <string.h>

#include "codelets/brief_lock.h"

enum {
    SMALLEST_SIZE = 256,
    CLASSES_PER_DOUBLING = 8,
    MOST_SPARES = 512,
    ATTEMPTS = 2,
    MOST_REFUSALS = 2
};

typedef struct spare {
    int64_t size;
    cl_mem buffer;
} spare;

typedef struct pool {
    atomic_int_fast64_t used_bytes;
    int64_t spare_bytes;
    atomic_int refusals;
    int spare_count;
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

bool dgb_room_take(dgb_worker *device, int64_t size)
{
    pool *from = &pools[dgb_worker_index(device)];
    /* StarPU's count also covers the data of a program that shares it with us. */
    if (atomic_fetch_add(&from->used_bytes, size) + size <= dgb_bytes_for_tiles(device) &&
        starpu_memory_allocate(device->memory_node, (size_t)size, 0) == 0)
        return true;
    from->used_bytes -= size;
    return false;
}

static cl_mem take_spare(const dgb_worker *device, int64_t size)
{
    pool *from = &pools[dgb_worker_index(device)];
    cl_mem buffer = NULL;
    dgb_lock_briefly_held(&lock);
    for (int i = from->spare_count - 1; i >= 0 && !buffer; i--)
        if (from->spares[i].size == size)
            buffer = remove_spare(from, i);
    if (!buffer)
        release_spares_above(from, dgb_bytes_for_tiles(device) - from->used_bytes);
    pthread_mutex_unlock(&lock);
    return buffer;
}

cl_mem dgb_buffer_for_room(dgb_worker *device, int64_t size)
{
    cl_mem buffer = take_spare(device, size);
    for (int attempt = 0; attempt < ATTEMPTS && !buffer; attempt++) {
        buffer = clCreateBuffer(device->context, CL_MEM_READ_WRITE, (size_t)size, NULL, NULL);
        if (!buffer)
            dgb_buffers_trim(device);
    }
    return buffer;
}

bool dgb_buffer_take(dgb_worker *device, int64_t size, cl_mem *buffer)
{
    pool *from = &pools[dgb_worker_index(device)];
    if (!dgb_room_take(device, size))
        return false;
    *buffer = dgb_buffer_for_room(device, size);
    if (!*buffer && ++from->refusals <= MOST_REFUSALS) {
        dgb_buffer_give_back(device, size, NULL);
        return false;
    }
    from->refusals = 0;
    return true;
}

void dgb_buffer_give_back(dgb_worker *device, int64_t size, cl_mem buffer)
{
    pool *to = &pools[dgb_worker_index(device)];
    if (buffer) {
        dgb_lock_briefly_held(&lock);
        if (to->spare_count == MOST_SPARES)
            clReleaseMemObject(remove_spare(to, 0));
        to->spares[to->spare_count++] = (spare){size, buffer};
        to->spare_bytes += size;
        pthread_mutex_unlock(&lock);
    }
    starpu_memory_deallocate(device->memory_node, (size_t)size);
    to->used_bytes -= size;
}

bool dgb_device_has_room(int device, int64_t bytes)
{
    return pools[device].used_bytes + bytes <= dgb_bytes_for_tiles(&dgb_workers[device]);
}

void dgb_buffers_trim(dgb_worker *device)
{
    dgb_lock_briefly_held(&lock);
    release_spares_above(&pools[dgb_worker_index(device)], 0);
    pthread_mutex_unlock(&lock);
}
