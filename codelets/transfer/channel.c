#include "codelets/transfer/channel.h"

#include <stdlib.h>

#include "codelets/brief_lock.h"
#include "codelets/transfer/packers.h"
#include "codelets/transfer/vendor.h"
#include "common/clock.h"
#include "common/machine/pages.h"
#include "common/message.h"
#include "kernels/core/event.h"

enum {
    MOST_PARCELS = 64,
    MOST_STAGES = 16,
    /* NVIDIA's driver reports no kernel as done before the copies enqueued ahead of it, on any
     * queue. So it gets only about a millisecond of them at a time. */
    MOST_BYTES_IN_TRANSIT = 48 << 20,
    LONE_DOWNLOAD_PARCEL = 512 << 10,
    OVERTAKING_RATIO = 8
};

/* One direction. Parcels are numbered, and pass through each step in order:
 * formed, (packed,) enqueued, landed, (unpacked,) retired. */
typedef struct route {
    cl_command_queue queue;
    TAILQ_HEAD(copy_line, dgb_copy) line; /* of copies that are not yet wholly in parcels */
    int64_t formed, enqueued, landed, retired;
    int64_t bytes_in_transit;
    dgb_parcel *parcels;
    char *stage_memory;
    int stage_count, spare_count;
    dgb_stage stages[MOST_STAGES], *spares[MOST_STAGES];
} route;

typedef struct channel {
    pthread_mutex_t lock;
    atomic_int_fast64_t copy_count;
    dgb_worker *device;
    route routes[DGB_DIRECTIONS];
    dgb_packers packers;

    /* For copies that a thread does by itself, and for second tries. */
    pthread_mutex_t side_lock;
    cl_command_queue side_queue;
    char *side_memory;
    dgb_stage side_stage;
} channel;

static channel channels[DGB_MOST_WORKERS];

static channel *channel_of(const dgb_worker *device)
{
    return &channels[dgb_worker_index(device)];
}

static dgb_parcel *parcel_at(const route *way, int64_t number)
{
    return &way->parcels[number % MOST_PARCELS];
}

/* ---- The end of a copy ---- */

void (*dgb_copy_observer)(const dgb_copy *copy);

void dgb_copy_account(const dgb_copy *copy)
{
    copy->device->bytes[copy->direction] += copy->host->bytes;
    copy->device->copies[copy->direction]++;
    if (dgb_copy_observer)
        dgb_copy_observer(copy);
}

static void count_as_done(channel *self, dgb_copy *copy, int64_t bytes)
{
    copy->bytes_left -= bytes;
    if (copy->bytes_left > 0)
        return;
    dgb_copy_account(copy);
    void (*ended)(dgb_copy * copy) = copy->ended;
    self->copy_count--;
    copy->is_under_way = false;
    if (ended)
        ended(copy);
}

/* ---- The slow way ---- */

static void copy_on_the_side(dgb_copy *copy, int64_t from, int64_t count)
{
    channel *self = channel_of(copy->device);
    dgb_lock_briefly_held(&self->side_lock);
    if (!dgb_stage_copy(&self->side_stage, self->side_queue, copy, from, count))
        copy->has_failed = true;
    pthread_mutex_unlock(&self->side_lock);
}

void dgb_copy_now(dgb_copy *copy)
{
    copy->start = dgb_now();
    copy_on_the_side(copy, 0, copy->host->bytes);
    dgb_copy_account(copy);
}

cl_command_queue dgb_channel_side_queue(const dgb_worker *device)
{
    return channel_of(device)->side_queue;
}

static void try_again(const route *way, dgb_parcel *parcel)
{
    if (!parcel->stage && parcel->part_count > 1) /* for its earlier commands */
        clFinish(way->queue);
    dgb_event_release(&parcel->event);
    for (const dgb_copy_part *part = parcel->parts; part < parcel->parts + parcel->part_count;
         part++)
        if (part->from < part->copy->bytes_followed)
            part->copy->has_failed = true;
        else
            copy_on_the_side(part->copy, part->from, part->count);
}

/* ---- The steps of a parcel. Each returns whether it did anything. ---- */

/* The newest spare, so that small work touches only a few. */
static dgb_stage *take_stage(channel *self, route *way)
{
    if (way->spare_count > 0)
        return way->spares[--way->spare_count];
    if (!way->stage_memory)
        way->stage_memory = dgb_stage_memory((int64_t)MOST_STAGES * DGB_HUGE_PAGE);
    if (!way->stage_memory || way->stage_count == MOST_STAGES)
        return NULL;
    char *memory = way->stage_memory + (int64_t)way->stage_count * DGB_HUGE_PAGE;
    dgb_stage *fresh = &way->stages[way->stage_count++];
    *fresh = dgb_stage_open(self->device, memory, DGB_HUGE_PAGE);
    return fresh;
}

/* Such a copy has no other to hide its unpacking, so it hides most of that itself, in small
 * parcels. */
static bool is_lone_download(const channel *self, const dgb_copy *copy)
{
    const route *up = &self->routes[DGB_UPLOAD];
    return copy->direction == DGB_DOWNLOAD && copy->host->bytes <= DGB_HUGE_PAGE &&
           !TAILQ_NEXT(copy, link) && up->retired == up->formed;
}

static bool form(channel *self, route *way)
{
    dgb_copy *copy = TAILQ_FIRST(&way->line);
    if (!copy || way->formed - way->retired == MOST_PARCELS ||
        way->bytes_in_transit >= MOST_BYTES_IN_TRANSIT ||
        (copy->is_direct && way->formed > way->enqueued))
        return false;
    dgb_stage *stage = copy->is_direct ? NULL : take_stage(self, way);
    if (!copy->is_direct && !stage) {
        if (way->stage_count > 0)
            return false;
        TAILQ_REMOVE(&way->line, copy, link);
        copy_on_the_side(copy, 0, copy->host->bytes);
        count_as_done(self, copy, copy->host->bytes);
        return true;
    }
    dgb_parcel *parcel = parcel_at(way, way->formed);
    dgb_parcel_begin(parcel, stage);
    if (is_lone_download(self, copy))
        parcel->room = LONE_DOWNLOAD_PARCEL;
    for (; copy && dgb_parcel_add(parcel, copy); copy = TAILQ_FIRST(&way->line))
        if (copy->bytes_taken == copy->host->bytes)
            TAILQ_REMOVE(&way->line, copy, link);
    way->formed++;
    way->bytes_in_transit += parcel->bytes;
    if (stage && way == &self->routes[DGB_UPLOAD])
        dgb_packers_add(&self->packers, parcel);
    return true;
}

static bool enqueue(route *way)
{
    dgb_parcel *parcel = parcel_at(way, way->enqueued);
    if (way->enqueued == way->formed || parcel->bytes_to_pack > 0)
        return false;
    dgb_parcel_enqueue(parcel, way->queue);
    if (!parcel->event || dgb_event_state(parcel->event) < CL_COMPLETE)
        try_again(way, parcel);
    for (int i = 0; i < parcel->part_count; i++) {
        parcel->parts[i].copy->bytes_enqueued += parcel->parts[i].count;
        parcel->parts[i].copy->last_parcel = way->enqueued;
    }
    way->enqueued++;
    return true;
}

static bool land(channel *self, route *way)
{
    if (way->landed == way->enqueued)
        return false;
    dgb_parcel *parcel = parcel_at(way, way->landed);
    if (parcel->event) {
        const cl_int state = dgb_event_state(parcel->event);
        if (state > CL_COMPLETE)
            return false;
        if (state < CL_COMPLETE)
            try_again(way, parcel);
        else if (parcel->stage && way == &self->routes[DGB_DOWNLOAD])
            dgb_packers_add(&self->packers, parcel);
        dgb_event_release(&parcel->event);
    }
    way->landed++;
    way->bytes_in_transit -= parcel->bytes;
    return true;
}

static bool retire(channel *self, route *way)
{
    const dgb_parcel *parcel = parcel_at(way, way->retired);
    if (way->retired == way->landed || parcel->bytes_to_pack > 0)
        return false;
    if (parcel->stage)
        way->spares[way->spare_count++] = parcel->stage;
    for (int i = 0; i < parcel->part_count; i++)
        count_as_done(self, parcel->parts[i].copy, parcel->parts[i].count);
    way->retired++;
    return true;
}

bool dgb_channel_advance(dgb_worker *device)
{
    channel *self = channel_of(device);
    if (self->copy_count == 0 || pthread_mutex_trylock(&self->lock) != 0)
        return false;
    bool has_moved = false;
    for (route *way = self->routes; way < self->routes + DGB_DIRECTIONS && self->copy_count > 0;
         way++) {
        while (land(self, way) || retire(self, way) || form(self, way))
            has_moved = true;
        has_moved |= enqueue(way);
    }
    pthread_mutex_unlock(&self->lock);
    return has_moved;
}

bool dgb_channel_help(dgb_worker *device)
{
    return dgb_packers_help(&channel_of(device)->packers);
}

bool dgb_channel_is_busy(const dgb_worker *device)
{
    return channel_of(device)->copy_count > 0;
}

/* ---- Getting in line ---- */

/* A far smaller copy costs the large ones little, and is often on a critical path. */
static bool overtakes(const dgb_copy *later, const dgb_copy *earlier)
{
    if (later->is_urgent != earlier->is_urgent)
        return later->is_urgent;
    return later->host->bytes <= earlier->host->bytes / OVERTAKING_RATIO &&
           later->buffer != earlier->buffer;
}

void dgb_copy_start(dgb_copy *copy)
{
    channel *self = channel_of(copy->device);
    struct copy_line *line = &self->routes[copy->direction].line;
    copy->is_direct = dgb_can_copy_directly(copy);
    copy->bytes_left = copy->host->bytes;
    copy->start = dgb_now();
    copy->is_under_way = true;

    dgb_lock_briefly_held(&self->lock);
    dgb_copy *ahead = TAILQ_LAST(line, copy_line);
    while (ahead && overtakes(copy, ahead))
        ahead = TAILQ_PREV(ahead, copy_line, link);
    if (ahead)
        TAILQ_INSERT_AFTER(line, ahead, copy, link);
    else
        TAILQ_INSERT_HEAD(line, copy, link);
    self->copy_count++;
    pthread_mutex_unlock(&self->lock);
}

/* ---- Kernels behind uploads ---- */

bool dgb_upload_follow(dgb_copy *upload, int64_t bytes, int64_t *parcel)
{
    if (!upload->is_under_way)
        return true;
    channel *self = channel_of(upload->device);
    dgb_lock_briefly_held(&self->lock);
    const bool can_follow = upload->bytes_enqueued >= bytes;
    if (can_follow) {
        upload->bytes_followed = upload->bytes_enqueued;
        *parcel = dgb_max(*parcel, upload->last_parcel);
    }
    pthread_mutex_unlock(&self->lock);
    return can_follow;
}

cl_event dgb_upload_event(dgb_worker *device, int64_t parcel)
{
    if (parcel < 0)
        return NULL;
    channel *self = channel_of(device);
    const route *way = &self->routes[DGB_UPLOAD];
    cl_event event = NULL;
    dgb_lock_briefly_held(&self->lock);
    for (; parcel >= way->landed && !event; parcel--)
        event = parcel_at(way, parcel)->event;
    if (event)
        clRetainEvent(event);
    pthread_mutex_unlock(&self->lock);
    return event;
}

/* ---- Opening and closing ---- */

dagblas_status dgb_channel_open(dgb_worker *device)
{
    channel *self = channel_of(device);
    *self = (channel){.lock = PTHREAD_MUTEX_INITIALIZER,
                      .device = device,
                      .side_lock = PTHREAD_MUTEX_INITIALIZER,
                      .side_queue = clCreateCommandQueue(device->context, device->device, 0, NULL)};
    dgb_packers_open(&self->packers, device);
    self->side_memory = dgb_stage_memory(DGB_SMALL_COPY);
    bool has_all = self->side_queue && self->side_memory;
    for (route *way = self->routes; way < self->routes + DGB_DIRECTIONS; way++) {
        TAILQ_INIT(&way->line);
        way->queue = clCreateCommandQueue(device->context, device->device, 0, NULL);
        way->parcels = calloc(MOST_PARCELS, sizeof *way->parcels);
        has_all = has_all && way->queue && way->parcels;
    }
    if (!has_all)
        return DGB_FAIL(DAGBLAS_START_FAILED, "%s (%s) gave no queues or memory for copies",
                        device->info.name, device->info.device);
    dgb_vendor_open(device, self->side_queue, self->routes[DGB_UPLOAD].queue,
                    self->routes[DGB_DOWNLOAD].queue);
    self->side_stage = dgb_stage_open(device, self->side_memory, DGB_SMALL_COPY);
    return DAGBLAS_SUCCESS;
}

void dgb_channel_close(dgb_worker *device)
{
    channel *self = channel_of(device);
    dgb_packers_close(&self->packers);
    dgb_lock_briefly_held(&self->lock); /* whoever ended the last copy may still be here */
    for (route *way = self->routes; way < self->routes + DGB_DIRECTIONS; way++)
        while (way->stage_count > 0)
            dgb_stage_close(device, &way->stages[--way->stage_count]);
    dgb_stage_close(device, &self->side_stage);
    for (route *way = self->routes; way < self->routes + DGB_DIRECTIONS; way++) {
        if (way->queue)
            clReleaseCommandQueue(way->queue);
        free(way->parcels);
        free(way->stage_memory);
    }
    free(self->side_memory);
    if (self->side_queue)
        clReleaseCommandQueue(self->side_queue);
    pthread_mutex_unlock(&self->lock);
}
