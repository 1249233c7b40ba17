#include "codelets/verdict.h"

#include <stdlib.h>

#include "codelets/transfer/stage.h"
#include "kernels/core/error.h"
#include "kernels/core/event.h"

enum { SLOTS = 512 }; /* far more than the tasks on a device's queues */

/* Page-locked, so that asking for a copy does not wait for it. */
static struct desk {
    char *memory;
    dgb_stage slots;
    atomic_bool is_taken[SLOTS];
} desks[DGB_MOST_WORKERS];

static int64_t *slots_of(int device)
{
    return (int64_t *)(void *)desks[device].slots.memory;
}

dagblas_status dgb_verdicts_open(const dgb_worker *device)
{
    struct desk *desk = &desks[dgb_worker_index(device)];
    const int64_t bytes = SLOTS * (int64_t)sizeof(int64_t);
    *desk = (struct desk){.memory = dgb_stage_memory(bytes)};
    if (!desk->memory)
        return DGB_FAIL_NO_MEMORY();
    desk->slots = dgb_stage_open(device, desk->memory, bytes);
    return DAGBLAS_SUCCESS;
}

void dgb_verdicts_close(const dgb_worker *device)
{
    struct desk *desk = &desks[dgb_worker_index(device)];
    dgb_stage_close(device, &desk->slots);
    free(desk->memory);
    *desk = (struct desk){0};
}

static dagblas_status judge(const dgb_task *task, int64_t info)
{
    if (info == 0)
        return DAGBLAS_SUCCESS;
    if (task->ops->verdict == DAGBLAS_SINGULAR)
        return DGB_FAIL(DAGBLAS_SINGULAR,
                        "the matrix is singular: diagonal element %lld of its triangle is 0",
                        (long long)info);
    return DGB_FAIL(DAGBLAS_NOT_POSITIVE_DEFINITE,
                    "the leading minor of order %lld is not positive definite", (long long)info);
}

dagblas_status dgb_verdict_on_host(const dgb_task *task)
{
    return judge(task, *(int64_t *)dgb_view_address(&task->ops->operand[dgb_op_info(task->ops)]));
}

dagblas_status dgb_verdict_request(const dgb_device_run *run)
{
    dgb_task *task = run->task;
    struct desk *desk = &desks[task->worker];
    int slot = 0;
    while (atomic_exchange(&desk->is_taken[slot], true))
        slot = (slot + 1) % SLOTS;

    const dgb_piece info = dgb_whole_operand(task, dgb_op_info(task->ops));
    const dgb_replica *replica = task->replicas[info.tile];
    const size_t offset = (size_t)replica->offset + (size_t)info.offset * sizeof(int64_t);
    cl_event copied = NULL;
    const cl_int error =
        clEnqueueReadBuffer(run->queue, replica->buffer, CL_FALSE, offset, sizeof(int64_t),
                            slots_of(task->worker) + slot, run->after != NULL,
                            run->after ? &run->after : NULL, &copied);
    desk->is_taken[slot] = error == CL_SUCCESS;
    task->shares_event = false;
    if (error != CL_SUCCESS)
        return dgb_cl_status(error, "reading an info");
    task->info = slots_of(task->worker) + slot;
    task->info_source = task->event;
    task->event = copied;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_verdict_collect(dgb_task *task)
{
    const int64_t info = *task->info;
    desks[task->worker].is_taken[task->info - slots_of(task->worker)] = false;
    task->info = NULL;
    const cl_int outcome = task->info_source ? dgb_event_state(task->info_source) : CL_COMPLETE;
    dgb_event_release(&task->info_source);
    if (outcome < CL_COMPLETE)
        return DGB_FAIL(DAGBLAS_OPENCL_FAILED, "a kernel ended in OpenCL error %d", outcome);
    return judge(task, info);
}
