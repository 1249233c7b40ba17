#include "codelets/transfer/stage.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "codelets/transfer/vendor.h"
#include "common/machine/pages.h"
#include "kernels/core/event.h"

enum { ATTEMPTS = 2 };

char *dgb_stage_memory(int64_t bytes)
{
    char *memory = aligned_alloc((size_t)dgb_min(bytes, DGB_HUGE_PAGE), (size_t)bytes);
    if (memory)
        madvise(memory, (size_t)bytes, MADV_HUGEPAGE);
    return memory;
}

dgb_stage dgb_stage_open(const dgb_worker *device, char *memory, int64_t capacity)
{
    char *drivers_own = dgb_driver_memory(device, (size_t)capacity);
    if (drivers_own)
        return (dgb_stage){drivers_own, capacity, .is_drivers_own = true};
    memset(memory, 0, (size_t)capacity);
    return (dgb_stage){memory, capacity, .lock = dgb_lock_pages(device, memory, (size_t)capacity)};
}

void dgb_stage_close(const dgb_worker *device, dgb_stage *stage)
{
    if (stage->is_drivers_own)
        dgb_free_driver_memory(device, stage->memory);
    else if (stage->lock)
        dgb_unlock_pages(device, stage->lock, stage->memory);
}

void dgb_stage_exchange(const dgb_copy *copy, int64_t from, int64_t count, char *packed)
{
    if (copy->direction == DGB_UPLOAD)
        dgb_footprint_pack(copy->host, from, count, packed);
    else
        dgb_footprint_unpack(copy->host, copy->mask, from, count, packed);
}

cl_int dgb_enqueue_flat(cl_command_queue queue, const dgb_copy *copy, int64_t from, int64_t count,
                        char *packed, cl_event *event)
{
    const size_t offset = (size_t)(copy->offset + from);
    if (copy->direction == DGB_UPLOAD)
        return clEnqueueWriteBuffer(queue, copy->buffer, CL_FALSE, offset, (size_t)count, packed, 0,
                                    NULL, event);
    return clEnqueueReadBuffer(queue, copy->buffer, CL_FALSE, offset, (size_t)count, packed, 0,
                               NULL, event);
}

static bool cross_link(dgb_stage *stage, cl_command_queue queue, const dgb_copy *copy, int64_t from,
                       int64_t count)
{
    bool has_crossed = false;
    for (int attempt = 0; attempt < ATTEMPTS && !has_crossed; attempt++) {
        cl_event event = NULL;
        if (dgb_enqueue_flat(queue, copy, from, count, stage->memory, &event) != CL_SUCCESS)
            continue;
        /* NVIDIA's wait succeeds on an event that has ended in error. */
        has_crossed =
            clWaitForEvents(1, &event) == CL_SUCCESS && dgb_event_state(event) == CL_COMPLETE;
        clReleaseEvent(event);
    }
    return has_crossed;
}

bool dgb_stage_copy(dgb_stage *stage, cl_command_queue queue, const dgb_copy *copy, int64_t from,
                    int64_t count)
{
    for (const int64_t end = from + count; from < end; from += stage->capacity) {
        const int64_t length = dgb_min(stage->capacity, end - from);
        if (copy->direction == DGB_UPLOAD)
            dgb_stage_exchange(copy, from, length, stage->memory);
        if (!cross_link(stage, queue, copy, from, length))
            return false;
        if (copy->direction == DGB_DOWNLOAD)
            dgb_stage_exchange(copy, from, length, stage->memory);
    }
    return true;
}
