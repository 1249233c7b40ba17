#include "codelets/transfer/stage.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "codelets/transfer/pinned.h"
#include "common/machine/pages.h"

enum { ATTEMPTS = 2 };

bool dgb_stage_open(dgb_stage *stage, const dgb_worker *device, int64_t capacity)
{
    char *memory = aligned_alloc((size_t)dgb_min(capacity, DGB_HUGE_PAGE), (size_t)capacity);
    *stage = (dgb_stage){.device = device, .memory = memory, .capacity = capacity};
    return memory != NULL;
}

/* The thread that uses the buffer touches it first, which puts it in the memory near the device. */
static void place(dgb_stage *stage)
{
    madvise(stage->memory, (size_t)stage->capacity, MADV_HUGEPAGE);
    memset(stage->memory, 0, (size_t)stage->capacity);
    stage->lock = dgb_lock_pages(stage->device, stage->memory, (size_t)stage->capacity);
    stage->is_placed = true;
}

void dgb_stage_close(dgb_stage *stage)
{
    if (stage->lock)
        clReleaseMemObject(stage->lock);
    free(stage->memory);
    *stage = (dgb_stage){0};
}

cl_int dgb_enqueue_flat(cl_command_queue queue, const dgb_copy *copy, int64_t from, int64_t count,
                        char *host, cl_event *event)
{
    if (copy->direction == DGB_UPLOAD)
        return clEnqueueWriteBuffer(queue, copy->buffer, CL_FALSE, (size_t)from, (size_t)count,
                                    host, 0, NULL, event);
    return clEnqueueReadBuffer(queue, copy->buffer, CL_FALSE, (size_t)from, (size_t)count, host, 0,
                               NULL, event);
}

bool dgb_await(cl_event event)
{
    const bool succeeded = clWaitForEvents(1, &event) == CL_SUCCESS;
    clReleaseEvent(event);
    return succeeded;
}

static bool cross_link(dgb_stage *stage, cl_command_queue queue, const dgb_copy *copy, int64_t from,
                       int64_t count)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        cl_event event = NULL;
        if (dgb_enqueue_flat(queue, copy, from, count, stage->memory, &event) == CL_SUCCESS &&
            dgb_await(event))
            return true;
    }
    return false;
}

void dgb_stage_copy(dgb_stage *stage, cl_command_queue queue, const dgb_copy *copy, int64_t from,
                    int64_t count)
{
    if (!stage->is_placed)
        place(stage);
    for (const int64_t end = from + count; from < end; from += stage->capacity) {
        const int64_t length = dgb_min(stage->capacity, end - from);
        if (copy->direction == DGB_UPLOAD)
            dgb_footprint_pack(copy->host, from, length, stage->memory);
        if (!cross_link(stage, queue, copy, from, length)) {
            *copy->failed = true;
            return;
        }
        if (copy->direction == DGB_DOWNLOAD)
            dgb_footprint_unpack(copy->host, copy->mask, from, length, stage->memory);
    }
}
