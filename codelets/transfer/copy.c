#include "codelets/transfer/copy.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "codelets/timeline.h"
#include "codelets/transfer/pinned.h"
#include "codelets/transfer/stage.h"
#include "common/clock.h"
#include "common/message.h"
#include "common/parallel.h"

enum {
    PIECE_BYTES = 4 << 20,
    SMALL_BYTES = 128 << 10, /* not worth waking a thread for */
    SHORTEST_DIRECT_RUN = 512,
    MOST_THREADS = 14
};

/* A copy in progress. A direct one is a single piece, which a thread only has to wait for. */
typedef struct job {
    dgb_copy copy;
    cl_event direct, done;
    int64_t pieces, pieces_taken, pieces_left;
    double start;
    STAILQ_ENTRY(job) link;
} job;

typedef struct channel channel;

typedef struct copier {
    channel *owner;
    pthread_t thread;
    dgb_stage stage;
} copier;

/* One device's queues and threads. Jobs are served in order, which is the order of need. */
struct channel {
    cl_command_queue queues[DGB_DIRECTIONS], small_queue;
    pthread_mutex_t small_lock;
    dgb_stage small_stage;

    pthread_mutex_t lock;
    pthread_cond_t wake;
    STAILQ_HEAD(, job) jobs;
    bool is_closing;
    int copier_count, most_copiers;
    copier copiers[MOST_THREADS];
};

static channel channels[DGB_MOST_WORKERS];

static void account(const dgb_copy *copy, double start)
{
    copy->device->bytes[copy->direction] += copy->host->bytes;
    copy->device->copies[copy->direction]++;
    if (dgb_timeline_is_open()) {
        char details[48];
        snprintf(details, sizeof details, "\"bytes\":%lld,", (long long)copy->host->bytes);
        dgb_timeline_add(dgb_copy_lane(dgb_worker_index(copy->device), copy->direction),
                         copy->direction == DGB_UPLOAD ? "upload" : "download", start,
                         (double)copy->host->bytes, "GB/s", details);
    }
}

static void run_piece(copier *self, const job *work, int64_t piece)
{
    const dgb_copy *copy = &work->copy;
    cl_command_queue queue = self->owner->queues[copy->direction];
    if (!work->direct) {
        const int64_t from = piece * PIECE_BYTES;
        dgb_stage_copy(&self->stage, queue, copy, from,
                       dgb_min(PIECE_BYTES, copy->host->bytes - from));
    } else if (!dgb_await(work->direct)) {
        dgb_stage_copy(&self->stage, queue, copy, 0, copy->host->bytes);
    }
}

static void finish(job *work)
{
    account(&work->copy, work->start);
    clSetUserEventStatus(work->done, CL_COMPLETE);
    clReleaseEvent(work->done);
    free(work);
}

static void *serve(void *arg)
{
    copier *self = arg;
    channel *owner = self->owner;
    pthread_mutex_lock(&owner->lock);
    while (!owner->is_closing) {
        job *work = STAILQ_FIRST(&owner->jobs);
        if (!work) {
            pthread_cond_wait(&owner->wake, &owner->lock);
            continue;
        }
        const int64_t piece = work->pieces_taken++;
        if (work->pieces_taken == work->pieces)
            STAILQ_REMOVE_HEAD(&owner->jobs, link);
        pthread_mutex_unlock(&owner->lock);
        run_piece(self, work, piece);
        pthread_mutex_lock(&owner->lock);
        if (--work->pieces_left == 0) {
            pthread_mutex_unlock(&owner->lock);
            finish(work);
            pthread_mutex_lock(&owner->lock);
        }
    }
    pthread_mutex_unlock(&owner->lock);
    return NULL;
}

/* Threads start when a copy first needs them. False if there is none. */
static bool hire_copiers(channel *owner, const dgb_worker *device, int64_t wanted)
{
    pthread_mutex_lock(&owner->lock);
    while (owner->copier_count < dgb_min(wanted, owner->most_copiers)) {
        copier *hired = &owner->copiers[owner->copier_count];
        hired->owner = owner;
        if (!dgb_stage_open(&hired->stage, device, PIECE_BYTES))
            break;
        if (!dgb_thread_start(&hired->thread, "dagblas-copy", &device->cores, serve, hired)) {
            dgb_stage_close(&hired->stage);
            break;
        }
        owner->copier_count++;
    }
    const bool any = owner->copier_count > 0;
    pthread_mutex_unlock(&owner->lock);
    return any;
}

static bool can_go_directly(const dgb_copy *copy)
{
    const dgb_footprint *host = copy->host;
    return host->count == 1 && copy->mask.part == DGB_WHOLE &&
           host->single.run >= SHORTEST_DIRECT_RUN &&
           (host->single.count == 1 || host->single.pitch <= INT32_MAX) &&
           dgb_is_pinned(host->start, host->end);
}

/* NULL if the driver refuses; staging may still work. */
static cl_event enqueue_directly(cl_command_queue queue, const dgb_copy *copy)
{
    const dgb_rect *rect = &copy->host->single;
    char *host = dgb_pointer_to(rect->start);
    const size_t run = (size_t)rect->run, pitch = (size_t)rect->pitch;
    const size_t origin[3] = {0}, region[3] = {run, (size_t)rect->count, 1};
    cl_event event = NULL;
    cl_int error;
    if (rect->count == 1)
        error = dgb_enqueue_flat(queue, copy, 0, rect->run, host, &event);
    else if (copy->direction == DGB_UPLOAD)
        error = clEnqueueWriteBufferRect(queue, copy->buffer, CL_FALSE, origin, origin, region, run,
                                         0, pitch, 0, host, 0, NULL, &event);
    else
        error = clEnqueueReadBufferRect(queue, copy->buffer, CL_FALSE, origin, origin, region, run,
                                        0, pitch, 0, host, 0, NULL, &event);
    clFlush(queue);
    return error == CL_SUCCESS ? event : NULL;
}

/* NULL if the copy cannot be handed to the threads. */
static cl_event start_job(channel *owner, const dgb_copy *copy, double start)
{
    const int64_t pieces = dgb_ceil_div(copy->host->bytes, PIECE_BYTES);
    /* Twice the pieces, so that the next copy can run beside this one. */
    job *work = hire_copiers(owner, copy->device, 2 * pieces) ? malloc(sizeof *work) : NULL;
    cl_event done = work ? clCreateUserEvent(copy->device->context, NULL) : NULL;
    if (!done) {
        free(work);
        return NULL;
    }
    clRetainEvent(done);
    *work = (job){.copy = *copy, .done = done, .start = start};
    if (can_go_directly(copy))
        work->direct = enqueue_directly(owner->queues[copy->direction], copy);
    work->pieces = work->pieces_left = work->direct ? 1 : pieces;

    pthread_mutex_lock(&owner->lock);
    STAILQ_INSERT_TAIL(&owner->jobs, work, link);
    for (int64_t i = 0; i < work->pieces && i < owner->copier_count; i++)
        pthread_cond_signal(&owner->wake);
    pthread_mutex_unlock(&owner->lock);
    return done;
}

cl_event dgb_copy_start(const dgb_copy *copy)
{
    channel *owner = &channels[dgb_worker_index(copy->device)];
    const double start = dgb_now();
    cl_event done = copy->host->bytes > SMALL_BYTES ? start_job(owner, copy, start) : NULL;
    if (!done) {
        pthread_mutex_lock(&owner->small_lock);
        dgb_stage_copy(&owner->small_stage, owner->small_queue, copy, 0, copy->host->bytes);
        pthread_mutex_unlock(&owner->small_lock);
        account(copy, start);
    }
    return done;
}

/* The device's share of the cores near it, less one for its worker and one for the program. */
static int copiers_for(const dgb_worker *device)
{
    int sharers = 0;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        sharers += CPU_EQUAL(&dgb_workers[i].cores, &device->cores);
    const int64_t share = CPU_COUNT(&device->cores) / dgb_max(sharers, 1);
    return (int)dgb_max(2, dgb_min(share - 2, MOST_THREADS));
}

dagblas_status dgb_copies_open(dgb_worker *device)
{
    channel *owner = &channels[dgb_worker_index(device)];
    *owner = (channel){.small_lock = PTHREAD_MUTEX_INITIALIZER,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .wake = PTHREAD_COND_INITIALIZER,
                       .most_copiers = copiers_for(device)};
    STAILQ_INIT(&owner->jobs);
    owner->small_queue = clCreateCommandQueue(device->context, device->device, 0, NULL);
    for (int i = 0; i < DGB_DIRECTIONS; i++)
        owner->queues[i] = clCreateCommandQueue(device->context, device->device, 0, NULL);
    if (owner->small_queue && owner->queues[DGB_UPLOAD] && owner->queues[DGB_DOWNLOAD] &&
        dgb_stage_open(&owner->small_stage, device, SMALL_BYTES))
        return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_START_FAILED, "%s (%s) gave no queues or memory for copies",
                    device->info.name, device->info.device);
}

void dgb_copies_close(dgb_worker *device)
{
    channel *owner = &channels[dgb_worker_index(device)];
    pthread_mutex_lock(&owner->lock);
    owner->is_closing = true;
    pthread_cond_broadcast(&owner->wake);
    pthread_mutex_unlock(&owner->lock);
    for (int i = 0; i < owner->copier_count; i++) {
        pthread_join(owner->copiers[i].thread, NULL);
        dgb_stage_close(&owner->copiers[i].stage);
    }
    dgb_stage_close(&owner->small_stage);
    cl_command_queue queues[] = {owner->small_queue, owner->queues[0], owner->queues[1]};
    for (int i = 0; i < 1 + DGB_DIRECTIONS; i++)
        if (queues[i])
            clReleaseCommandQueue(queues[i]);
    *owner = (channel){.lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER};
}
