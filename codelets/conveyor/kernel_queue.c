#include "codelets/conveyor/kernel_queue.h"

#include "codelets/conveyor/lease.h"
#include "codelets/conveyor/load.h"
#include "common/machine/rates.h"
#include "common/message.h"
#include "kernels/core/event.h"

/* Enough to hide the late report of a kernel's end, but an urgent task has to wait for them all. */
enum { FEWEST_TASKS = 3, MOST_TASKS = DGB_COURIER_SLOTS };
static const double seconds_wanted = 2e-3;

/* An event costs a third of a launch. A task does without, and shares that of the next, if that one
 * is this brief and the program cannot tell them apart. */
enum { MOST_SHARERS = 8 };
static const double brief_seconds = 15e-6;

static double seconds_of(const dgb_kernel_queue *self, const dgb_task *task)
{
    return dgb_compute_seconds(dgb_worker_index(self->device), &task->work);
}

bool dgb_kernel_queue_has_room(const dgb_kernel_queue *self)
{
    return self->count < FEWEST_TASKS ||
           (self->count < MOST_TASKS && self->seconds < seconds_wanted);
}

/* ---- Launching ---- */

void dgb_note_writes(const dgb_task *task)
{
    for (int i = 0; i < task->tile_count; i++)
        if (dgb_writes(task->tiles[i].use))
            task->tiles[i].lease->is_ahead_of_host =
                !task->replicas[i]->is_void && !task->tiles[i].lease->upload.has_failed;
}

static bool may_share_event(const dgb_kernel_queue *self, const dgb_task *task,
                            const dgb_task *next)
{
    return next && self->count_without_event < MOST_SHARERS - 1 && task->own_scratch.size == 0 &&
           task->strips.count == 0 && (!task->is_watched || next->rank[0] == task->rank[0]) &&
           seconds_of(self, next) < dgb_device_task_seconds + brief_seconds && !next->own &&
           dgb_has_arrived(next);
}

/* Without a marker, the commands have ended when this returns. */
static cl_event mark_end(const dgb_kernel_queue *self)
{
    cl_event marker = NULL;
    if (clEnqueueMarkerWithWaitList(self->queue, 0, NULL, &marker) == CL_SUCCESS)
        return marker;
    clFinish(self->queue);
    return NULL;
}

static void share_event(dgb_kernel_queue *self, cl_event event)
{
    dgb_task *task = TAILQ_LAST(&self->tasks, dgb_task_list);
    for (; self->count_without_event > 0; self->count_without_event--) {
        if (event)
            clRetainEvent(event);
        task->event = event;
        task = TAILQ_PREV(task, dgb_task_list, on_conveyor);
    }
    clFlush(self->queue);
}

static bool uses(const dgb_task *task, const dgb_lease *lease)
{
    for (int i = 0; i < task->tile_count; i++)
        if (task->tiles[i].lease == lease)
            return true;
    return false;
}

void dgb_kernel_queue_expect(const dgb_kernel_queue *self, dgb_task *task, const dgb_task *next)
{
    /* A copy on this queue would hold up the kernel that reads the scalar. If no request asks for
     * it, it goes home like any tile, or not at all if it is overwritten first. */
    if (task->result && !task->is_watched && next && uses(next, task->result))
        task->result = NULL;
    task->shares_event =
        dgb_courier_takes_scalar(&self->courier, task) || may_share_event(self, task, next);
}

void dgb_kernel_queue_enter(dgb_kernel_queue *self, dgb_task *task, bool is_awaited)
{
    /* The kernel's event does not cover the copies out of the scratch. */
    if (task->own_scratch.size > 0)
        task->marker = mark_end(self);
    dgb_note_writes(task);
    const bool has_scalar = dgb_courier_takes_scalar(&self->courier, task);
    /* Strips that are on their way home could land on top of a newer result. */
    if (!task->shares_event || has_scalar)
        dgb_courier_send(&self->courier, task, self->queue,
                         is_awaited && self->strip_downloads.started == 0);
    if (!task->shares_event)
        share_event(self, task->event);
    TAILQ_INSERT_TAIL(&self->tasks, task, on_conveyor);
    self->count++;
    self->seconds += seconds_of(self, task);
    self->count_without_event += task->shares_event;
    /* A scalar's copy stands for its kernel too. */
    if (has_scalar && task->marker)
        share_event(self, task->marker);
    else if (has_scalar)
        dgb_kernel_queue_cover(self);
}

void dgb_kernel_queue_cover(dgb_kernel_queue *self)
{
    if (self->count_without_event == 0)
        return;
    cl_event marker = mark_end(self);
    share_event(self, marker);
    dgb_event_release(&marker);
}

/* ---- Ending ---- */

/* The kernel was enqueued before anyone could know. Every task since the upload fails like this
 * one, so host memory has all that is left of the tile's value. */
static void fail_after_upload(dgb_task *task)
{
    for (int i = 0; i < task->tile_count; i++) {
        dgb_lease *lease = task->tiles[i].lease;
        if (lease->upload.has_failed && dgb_writes(task->tiles[i].use))
            lease->is_ahead_of_host = false;
    }
    dgb_task_conclude(task, DGB_FAIL(DAGBLAS_OPENCL_FAILED, "a tile did not reach the device"));
}

/* While the queue is busy, each question costs a microsecond. So an event is asked once. */
static bool has_event_ended(dgb_kernel_queue *self, dgb_task *task)
{
    if (!task->event)
        return true;
    const cl_int state = self->has_first_ended ? CL_COMPLETE : dgb_event_state(task->event);
    self->has_first_ended = state == CL_COMPLETE;
    return state <= CL_COMPLETE;
}

dgb_task *dgb_kernel_queue_take_ended(dgb_kernel_queue *self, bool is_alone)
{
    dgb_task *task = TAILQ_FIRST(&self->tasks);
    if (task && task->strips.count > 0 &&
        !dgb_strip_downloads_advance(&self->strip_downloads, task, is_alone))
        return NULL;
    if (!task || !has_event_ended(self, task) ||
        (task->marker && task->marker != task->event &&
         dgb_event_state(task->marker) > CL_COMPLETE) ||
        dgb_has_upload_under_way(task))
        return NULL;
    TAILQ_REMOVE(&self->tasks, task, on_conveyor);
    self->seconds = --self->count > 0 ? self->seconds - seconds_of(self, task) : 0;
    const bool went_well = self->has_first_ended;
    const dgb_task *next = TAILQ_FIRST(&self->tasks);
    self->has_first_ended &= next && next->event == task->event;
    if (task->is_sending_result)
        dgb_courier_deliver(task, (went_well && task->marker == task->event) ||
                                      dgb_event_state(task->marker) == CL_COMPLETE);
    dgb_event_release(&task->marker);
    if (went_well)
        dgb_event_release(&task->event);
    dgb_task_judge_event(task);
    if (dgb_has_failed_upload(task))
        fail_after_upload(task);
    return task;
}

/* ---- Opening and closing ---- */

dagblas_status dgb_kernel_queue_open(dgb_kernel_queue *self, dgb_worker *device)
{
    *self =
        (dgb_kernel_queue){.device = device,
                           .queue = clCreateCommandQueue(device->context, device->device, 0, NULL),
                           .tasks = TAILQ_HEAD_INITIALIZER(self->tasks)};
    dgb_courier_open(&self->courier, device);
    return self->queue ? DAGBLAS_SUCCESS
                       : DGB_FAIL(DAGBLAS_START_FAILED, "%s (%s) gave no queue for kernels",
                                  device->info.name, device->info.device);
}

void dgb_kernel_queue_close(dgb_kernel_queue *self)
{
    dgb_courier_close(&self->courier, self->device);
    if (self->queue)
        clReleaseCommandQueue(self->queue);
}
