#include "codelets/own_task.h"

#include "codelets/duty.h"
#include "codelets/own_kernels.h"
#include "kernels/core/error.h"

static _Thread_local const dagblas_task *running;

const dagblas_task *dgb_running_body(void)
{
    return running;
}

/* `block` is a view of the program's array, and `placed` the same where the body runs. */
static dagblas_operand operand_for(const struct dgb_own_region *region, const dgb_view *block,
                                   const dgb_view *placed, bool is_on_device)
{
    if (block->use == DGB_UNUSED)
        return (dagblas_operand){.rows = region->rows,
                                 .cols = region->cols,
                                 .ld = dgb_max(dgb_max(region->rows, region->cols), 1),
                                 .inc = 1};
    const int64_t extent[] = {block->rows, block->cols};
    const int64_t first[] = {block->offset % block->ld, block->offset / block->ld};
    return (dagblas_operand){.buffer = is_on_device ? placed->base : NULL,
                             .offset = is_on_device ? placed->offset : 0,
                             .data = is_on_device ? NULL : dgb_view_address(placed),
                             .rows = extent[region->is_row_major],
                             .cols = extent[!region->is_row_major],
                             .ld = placed->ld,
                             .inc = block->rows == 1 ? placed->ld : 1,
                             .first_row = first[region->is_row_major],
                             .first_col = first[!region->is_row_major]};
}

static dagblas_status run_body(const dgb_task *task, const dgb_op *placed, dagblas_task given)
{
    const dgb_own_work *own = task->own;
    const bool is_on_device = given.queue != NULL;
    dagblas_operand operands[DAGBLAS_MOST_REGIONS];
    for (int i = 0; i < own->count; i++) {
        const int index = own->regions[i].operand;
        operands[i] = operand_for(&own->regions[i], dgb_operand_of(task->ops, index),
                                  dgb_operand_of(placed, index), is_on_device);
    }
    given.operands = operands;
    given.count = own->count;
    given.worker = task->worker;

    char *last_error = dgb_message_buffer();
    *last_error = '\0';
    dgb_float_mode before;
    dgb_duty_begin(&before);
    running = &given;
    const int result = (is_on_device ? own->on_device : own->on_cpu)(&given, own->arg);
    running = NULL;
    dgb_duty_end(&before);
    if (result == 0)
        return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_DEVICE_TASK_FAILED, "the body of %s returned %d on %s%s%s", own->name,
                    result, dgb_workers[task->worker].info.name, *last_error ? ", after: " : "",
                    last_error);
}

dagblas_status dgb_own_task_enqueue(const dgb_device_run *self, const dgb_op *placed)
{
    dgb_task *task = self->task;
    const dgb_worker *device = &dgb_workers[task->worker];
    if (self->after)
        DGB_TRY(dgb_cl_status(clEnqueueBarrierWithWaitList(self->queue, 1, &self->after, NULL),
                              "a wait for uploads"));
    dgb_own_kernels_trim(device);
    task->began_writing = true; /* for all we know, so no body ever runs twice */
    DGB_TRY(run_body(task, placed,
                     (dagblas_task){.queue = self->queue,
                                    .context = device->context,
                                    .device = device->device}));
    if (task->shares_event ||
        clEnqueueMarkerWithWaitList(self->queue, 0, NULL, &task->event) == CL_SUCCESS)
        return DAGBLAS_SUCCESS;
    task->event = NULL;
    return dgb_cl_status(clFinish(self->queue), "a wait for the task's commands");
}

/* A task that a device has refused still has the status of that. */
dagblas_status dgb_own_task_run_on_cpu(const dgb_task *task)
{
    if (task->own->on_cpu)
        return run_body(task, task->ops, (dagblas_task){0});
    if (task->status != DAGBLAS_SUCCESS)
        return DGB_FAIL(task->status, "%s has no body for the CPU, and its device refused it: %s",
                        task->own->name, dagblas_status_string(task->status));
    return DGB_FAIL(DAGBLAS_OUT_OF_DEVICE_MEMORY,
                    "%s has no body for the CPU, and no device has room for its regions",
                    task->own->name);
}
