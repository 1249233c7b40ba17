#include "codelets/conveyor/conveyor.h"

#include <pthread.h>

#include "codelets/brief_lock.h"
#include "codelets/conveyor/kernel_queue.h"
#include "codelets/conveyor/lease.h"
#include "codelets/conveyor/load.h"
#include "codelets/conveyor/rescue.h"
#include "codelets/conveyor/shapes.h"
#include "codelets/device_memory.h"
#include "codelets/transfer/channel.h"
#include "codelets/verdict.h"
#include "common/clock.h"
#include "common/message.h"
#include "kernels/core/event.h"

enum {
    MOST_IN_BUNDLE = 32,
    /* While this many tasks are loaded, small ones behind them gather for a bundle. That arrives
     * while the one before it runs, so its kernels need not wait for it, and can share events. */
    ENOUGH_LOADED = MOST_IN_BUNDLE,
    MOST_TILE_PAIRS = 64 /* that are compared before one task overtakes another */
};

/* Two threads that take turns in the driver are slower than either alone. So the worker leaves the
 * conveyor to a thread that drives it, and briefly to one that has just given it its only task and
 * may be about to wait. */
static const double driver_claim_seconds = 60e-6, submitter_claim_seconds = 20e-6;

/* A launch that needs no build is over by then. */
static const double brief_absence_seconds = 1e-3;

typedef struct conveyor {
    atomic_int task_count;
    pthread_mutex_t arrivals_lock;
    struct dgb_task_list arrivals;
    atomic_bool has_arrivals, needs_worker;
    _Atomic double claimed_until, away_since;

    /* The rest belongs to the thread that drives. */
    pthread_mutex_t driver_lock;
    dgb_worker *device;
    dgb_kernel_queue kernels;
    struct dgb_task_list waiting;
    dgb_task *next_to_load; /* among the waiting; those before it are loaded */
    int loaded_count;
    dgb_known_shapes shapes;
} conveyor;

static conveyor conveyors[DGB_MOST_WORKERS];

static conveyor *conveyor_of(const dgb_worker *device)
{
    return &conveyors[dgb_worker_index(device)];
}

/* ---- Who drives ---- */

/* The worker reads the claim all the time, so it is written only when it runs low. */
static void claim(conveyor *self, double seconds)
{
    const double now = dgb_now();
    if (self->claimed_until < now + seconds / 2)
        self->claimed_until = now + seconds;
}

bool dgb_conveyor_is_claimed(const dgb_worker *device)
{
    const conveyor *self = conveyor_of(device);
    return !self->needs_worker && dgb_now() < self->claimed_until;
}

bool dgb_conveyor_needs_worker(const dgb_worker *device)
{
    return conveyor_of(device)->needs_worker;
}

/* The worker leaves the conveyor for a job that may be long. Meanwhile other threads take the
 * tasks before it to their end, but launch none. */
static void step_away(conveyor *self)
{
    dgb_kernel_queue_cover(&self->kernels);
    self->away_since = dgb_now();
    pthread_mutex_unlock(&self->driver_lock);
}

static void come_back(conveyor *self)
{
    dgb_lock_briefly_held(&self->driver_lock);
    self->away_since = 0;
}

bool dgb_conveyor_is_deserted(const dgb_worker *device)
{
    const double away_since = conveyor_of(device)->away_since;
    return away_since > 0 && dgb_now() - away_since > brief_absence_seconds;
}

/* ---- Arriving ---- */

void dgb_conveyor_add(dgb_worker *device, dgb_task *task)
{
    conveyor *self = conveyor_of(device);
    if (self->task_count == 0)
        claim(self, submitter_claim_seconds);
    dgb_lock_briefly_held(&self->arrivals_lock);
    TAILQ_INSERT_TAIL(&self->arrivals, task, on_conveyor);
    self->task_count++;
    self->has_arrivals = true;
    pthread_mutex_unlock(&self->arrivals_lock);
}

static bool may_conflict(const dgb_task *a, const dgb_task *b)
{
    if ((int64_t)a->tile_count * b->tile_count > MOST_TILE_PAIRS)
        return true;
    for (const dgb_tile_use *x = a->tiles; x < a->tiles + a->tile_count; x++)
        for (const dgb_tile_use *y = b->tiles; y < b->tiles + b->tile_count; y++)
            if ((dgb_writes(x->use) || dgb_writes(y->use)) &&
                dgb_footprints_overlap(&x->data->footprint, &y->data->footprint))
                return true;
    return false;
}

/* By its priority, or as part of an earlier call. */
static bool overtakes(const dgb_task *later, const dgb_task *earlier)
{
    const bool ranks_above = later->priority == earlier->priority
                                 ? later->rank[0] < earlier->rank[0]
                                 : later->priority > earlier->priority;
    return ranks_above && !may_conflict(later, earlier);
}

static void get_in_line(conveyor *self, dgb_task *task)
{
    dgb_task *ahead = TAILQ_LAST(&self->waiting, dgb_task_list), *passed = NULL;
    bool is_among_loaded = false, has_passed_cursor = !self->next_to_load;
    for (; ahead && overtakes(task, ahead); ahead = TAILQ_PREV(ahead, dgb_task_list, on_conveyor)) {
        passed = ahead;
        is_among_loaded = has_passed_cursor;
        has_passed_cursor |= ahead == self->next_to_load;
    }
    if (passed)
        TAILQ_INSERT_BEFORE(passed, task, on_conveyor);
    else
        TAILQ_INSERT_TAIL(&self->waiting, task, on_conveyor);
    if (is_among_loaded)
        self->loaded_count += dgb_load(self->device, task, 1, true);
    else if (has_passed_cursor)
        self->next_to_load = task;
}

static void take_arrivals(conveyor *self)
{
    if (!self->has_arrivals)
        return;
    struct dgb_task_list arrivals = TAILQ_HEAD_INITIALIZER(arrivals);
    dgb_lock_briefly_held(&self->arrivals_lock);
    TAILQ_CONCAT(&arrivals, &self->arrivals, on_conveyor);
    self->has_arrivals = false;
    pthread_mutex_unlock(&self->arrivals_lock);
    for (dgb_task *task; (task = TAILQ_FIRST(&arrivals));) {
        TAILQ_REMOVE(&arrivals, task, on_conveyor);
        get_in_line(self, task);
    }
}

static bool load_next(conveyor *self)
{
    if (!self->next_to_load ||
        (self->loaded_count >= ENOUGH_LOADED && dgb_gains_from_bundling(self->next_to_load)))
        return false;
    int count = dgb_load(self->device, self->next_to_load, MOST_IN_BUNDLE, false);
    for (self->loaded_count += count; count > 0; count--)
        self->next_to_load = TAILQ_NEXT(self->next_to_load, on_conveyor);
    return true;
}

/* ---- Leaving ---- */

static void finish(conveyor *self, dgb_task *task)
{
    if (task->own_scratch.size > 0)
        dgb_buffer_give_back(self->device, task->own_scratch.size, task->own_scratch.buffer);
    self->task_count--;
    task->finished(task);
}

static void leave_line(conveyor *self, dgb_task *task)
{
    TAILQ_REMOVE(&self->waiting, task, on_conveyor);
    if (self->needs_worker)
        self->needs_worker = false;
    self->loaded_count--;
}

/* A task that the device has failed stays first in line until all before it have ended. */
static bool settle_failure(conveyor *self, dgb_task *task)
{
    if (self->kernels.count > 0 || dgb_has_upload_under_way(task))
        return false;
    clFinish(self->kernels.queue);
    dgb_task_judge_event(task);
    task->began_writing |= task->strips_enqueued > 0 && dgb_has_failed_upload(task);
    leave_line(self, task);
    if (task->began_writing) {
        dgb_note_writes(task);
    } else {
        step_away(self);
        dgb_rescue(task);
        come_back(self);
    }
    finish(self, task);
    return true;
}

static void launch(conveyor *self, dgb_task *task, cl_event uploads, bool is_its_worker)
{
    dgb_kernel_queue_expect(&self->kernels, task, TAILQ_NEXT(task, on_conveyor));
    if (!task->has_known_shape)
        step_away(self);
    dgb_task_run_on_device(task, self->device, self->kernels.queue, uploads);
    if (!task->has_known_shape)
        come_back(self);
    dgb_event_release(&uploads);
    if (task->status != DAGBLAS_SUCCESS)
        return;
    if (dgb_has_strips_to_enqueue(task)) {
        dgb_note_writes(task);
        clFlush(self->kernels.queue);
        return;
    }
    if (!task->has_known_shape)
        dgb_shape_remember(&self->shapes, task);
    leave_line(self, task);
    dgb_kernel_queue_enter(&self->kernels, task, !is_its_worker && TAILQ_EMPTY(&self->waiting));
}

static bool launch_next(conveyor *self, bool is_its_worker)
{
    dgb_task *task = TAILQ_FIRST(&self->waiting);
    if (self->loaded_count == 0)
        return false;
    const bool has_failed = task->status != DAGBLAS_SUCCESS;
    if (!has_failed && !dgb_kernel_queue_has_room(&self->kernels))
        return false;
    if (!task->has_known_shape)
        task->has_known_shape = dgb_shape_is_known(&self->shapes, task);
    const bool needs_worker = has_failed || !task->has_known_shape;
    if (needs_worker)
        self->needs_worker = true;
    /* Whoever frees a tile would wait for its adoption, and so for this long job. */
    if (needs_worker && (!is_its_worker || dgb_is_adopting(self->device)))
        return false;
    if (has_failed)
        return settle_failure(self, task);
    cl_event uploads = NULL;
    const dgb_loading loading = dgb_finish_loading(self->device, task, &uploads);
    if (loading == DGB_LOADING_FAILED)
        dgb_task_conclude(
            task, DGB_FAIL(DAGBLAS_OPENCL_FAILED, "a tile could not be copied to the device"));
    if (loading == DGB_LOADED)
        launch(self, task, uploads, is_its_worker);
    return loading != DGB_STILL_LOADING;
}

/* While there are copies, one parcel and one event's worth of kernels at a time, so that each
 * kernel follows close behind its own uploads. */
static bool take_step(conveyor *self, bool is_its_worker)
{
    bool has_moved = dgb_channel_advance(self->device);
    for (dgb_task *ended;
         (ended = dgb_kernel_queue_take_ended(&self->kernels, self->task_count == 1));
         has_moved = true)
        finish(self, ended);
    if (self->away_since > 0)
        return has_moved;
    take_arrivals(self);
    for (bool goes_on = true; goes_on;) {
        has_moved |= load_next(self);
        const bool has_launched = launch_next(self, is_its_worker);
        has_moved |= has_launched;
        goes_on = has_launched &&
                  (self->kernels.count_without_event > 0 || !dgb_channel_is_busy(self->device));
    }
    dgb_kernel_queue_cover(&self->kernels);
    return has_moved;
}

bool dgb_conveyor_drive(dgb_worker *device, bool is_its_worker)
{
    conveyor *self = conveyor_of(device);
    if (!is_its_worker)
        claim(self, driver_claim_seconds);
    if (!dgb_conveyor_is_busy(device) || pthread_mutex_trylock(&self->driver_lock) != 0)
        return false;
    const bool has_moved = take_step(self, is_its_worker);
    if (!is_its_worker)
        claim(self, driver_claim_seconds);
    pthread_mutex_unlock(&self->driver_lock);
    return has_moved || dgb_channel_help(device);
}

bool dgb_conveyor_is_busy(const dgb_worker *device)
{
    return conveyor_of(device)->task_count > 0 || dgb_channel_is_busy(device);
}

/* ---- Opening and closing ---- */

dagblas_status dgb_conveyor_open(dgb_worker *device)
{
    conveyor *self = conveyor_of(device);
    *self = (conveyor){.arrivals_lock = PTHREAD_MUTEX_INITIALIZER,
                       .arrivals = TAILQ_HEAD_INITIALIZER(self->arrivals),
                       .driver_lock = PTHREAD_MUTEX_INITIALIZER,
                       .device = device,
                       .waiting = TAILQ_HEAD_INITIALIZER(self->waiting)};
    dgb_leases_reset(dgb_worker_index(device));
    DGB_TRY(dgb_channel_open(device));
    DGB_TRY(dgb_verdicts_open(device));
    return dgb_kernel_queue_open(&self->kernels, device);
}

void dgb_conveyor_close(dgb_worker *device)
{
    dgb_kernel_queue_close(&conveyor_of(device)->kernels);
    dgb_verdicts_close(device);
    dgb_channel_close(device);
}
