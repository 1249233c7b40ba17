#include "codelets/transfer/copy.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "codelets/timeline.h"
#include "codelets/transfer/direct.h"
#include "codelets/transfer/stage.h"
#include "common/clock.h"
#include "common/message.h"
#include "common/parallel.h"

enum {
    /* These take less time than waking a thread would. */
    SMALL_BYTES = 128 << 10,
    SMALL_DIRECT_BYTES = 2 << 20,
    SMALLEST_PIECE = 512 << 10,
    LARGEST_PIECE = 4 << 20,
    /* NVIDIA's driver reports no kernel as done before the copies enqueued ahead of it, on any
     * queue. So it gets only about a millisecond of them at a time. */
    DIRECT_PIECE = 16 << 20,
    DIRECT_PIECES_IN_FLIGHT = 4,
    OVERTAKING_RATIO = 8,
    MOST_THREADS = 14
};

/* A copy in progress, in pieces that the threads take one at a time. */
typedef struct job {
    dgb_copy copy;
    cl_event done;
    bool is_direct;
    int64_t piece_bytes, bytes_taken;
    atomic_int_fast64_t bytes_left;
    double start;
    TAILQ_ENTRY(job) link;
} job;

typedef struct channel channel;

typedef struct copier {
    channel *owner;
    pthread_t thread;
    dgb_stage stage;
} copier;

/* One device's queues and threads. Jobs are served in order of arrival, unless one overtakes. */
struct channel {
    cl_command_queue queues[DGB_DIRECTIONS], small_queue;
    pthread_mutex_t small_lock;
    dgb_stage small_stage;

    pthread_mutex_t lock;
    pthread_cond_t wake;
    TAILQ_HEAD(, job) jobs[DGB_DIRECTIONS];
    int busy[DGB_DIRECTIONS];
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
        dgb_timeline_add(dgb_copy_track(dgb_worker_index(copy->device), copy->direction),
                         copy->direction == DGB_UPLOAD ? "upload" : "download", start,
                         (double)copy->host->bytes, "GB/s", details);
    }
}

static void finish(job *work)
{
    account(&work->copy, work->start);
    clSetUserEventStatus(work->done, CL_COMPLETE);
    clReleaseEvent(work->done);
    free(work);
}

static job *first_job(channel *owner, dgb_direction direction)
{
    job *work = TAILQ_FIRST(&owner->jobs[direction]);
    return work && work->is_direct && owner->busy[direction] >= DIRECT_PIECES_IN_FLIGHT ? NULL
                                                                                        : work;
}

/* The link carries both ways at once, so the direction with fewer threads on it goes next. */
static job *next_job(channel *owner)
{
    job *up = first_job(owner, DGB_UPLOAD), *down = first_job(owner, DGB_DOWNLOAD);
    return !down || (up && owner->busy[DGB_UPLOAD] <= owner->busy[DGB_DOWNLOAD]) ? up : down;
}

/* Called with the channel's lock, which it gives up meanwhile. */
static void do_next_piece(copier *self, job *work)
{
    channel *owner = self->owner;
    const dgb_copy *copy = &work->copy;
    const dgb_direction direction = copy->direction;
    const int64_t from = work->bytes_taken;
    const int64_t count = dgb_min(work->piece_bytes, copy->host->bytes - from);
    work->bytes_taken += count;
    if (work->bytes_taken == copy->host->bytes)
        TAILQ_REMOVE(&owner->jobs[direction], work, link);
    owner->busy[direction]++;
    pthread_mutex_unlock(&owner->lock);

    if (!work->is_direct || !dgb_copy_directly(owner->queues[direction], copy, from, count))
        dgb_stage_copy(&self->stage, owner->queues[direction], copy, from, count);
    if (atomic_fetch_sub(&work->bytes_left, count) == count)
        finish(work);

    pthread_mutex_lock(&owner->lock);
    owner->busy[direction]--;
    if (!TAILQ_EMPTY(&owner->jobs[!direction]) || !TAILQ_EMPTY(&owner->jobs[direction]))
        pthread_cond_signal(&owner->wake); /* threads may have slept through a direct job */
}

static void *serve(void *arg)
{
    copier *self = arg;
    channel *owner = self->owner;
    pthread_mutex_lock(&owner->lock);
    while (!owner->is_closing) {
        job *work = next_job(owner);
        if (work)
            do_next_piece(self, work);
        else
            pthread_cond_wait(&owner->wake, &owner->lock);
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
        if (!dgb_stage_open(&hired->stage, device, LARGEST_PIECE))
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

/* Enough pieces for all the threads to help with one tile. */
static int64_t piece_size(const channel *owner, const dgb_copy *copy, bool is_direct)
{
    const dgb_footprint *host = copy->host;
    if (!is_direct)
        return dgb_max(SMALLEST_PIECE,
                       dgb_min(dgb_ceil_div(host->bytes, owner->most_copiers), LARGEST_PIECE));
    const int64_t unit = host->single.count == 1 ? 1 : host->single.run;
    return dgb_ceil_div(DIRECT_PIECE, unit) * unit;
}

/* A far smaller copy costs the large ones little, and is often on a critical path. */
static bool overtakes(const dgb_copy *later, const dgb_copy *earlier)
{
    if (later->is_awaited != earlier->is_awaited)
        return later->is_awaited;
    return later->host->bytes <= earlier->host->bytes / OVERTAKING_RATIO;
}

static void enqueue_job(channel *owner, job *work)
{
    job *other = TAILQ_FIRST(&owner->jobs[work->copy.direction]);
    while (other && !overtakes(&work->copy, &other->copy))
        other = TAILQ_NEXT(other, link);
    if (other)
        TAILQ_INSERT_BEFORE(other, work, link);
    else
        TAILQ_INSERT_TAIL(&owner->jobs[work->copy.direction], work, link);
}

/* NULL if the copy cannot be handed to the threads. */
static cl_event start_job(channel *owner, const dgb_copy *copy, bool is_direct, double start)
{
    const int64_t piece_bytes = piece_size(owner, copy, is_direct);
    const int64_t pieces = dgb_ceil_div(copy->host->bytes, piece_bytes);
    /* More than its own pieces need, so that other copies can run beside this one. */
    job *work = hire_copiers(owner, copy->device, 4 * pieces) ? malloc(sizeof *work) : NULL;
    cl_event done = work ? clCreateUserEvent(copy->device->context, NULL) : NULL;
    if (!done) {
        free(work);
        return NULL;
    }
    clRetainEvent(done);
    *work = (job){*copy, done, is_direct, piece_bytes, 0, copy->host->bytes, start, {NULL}};

    pthread_mutex_lock(&owner->lock);
    enqueue_job(owner, work);
    for (int64_t i = 0; i < pieces && i < owner->copier_count; i++)
        pthread_cond_signal(&owner->wake);
    pthread_mutex_unlock(&owner->lock);
    return done;
}

cl_event dgb_copy_start(const dgb_copy *copy)
{
    channel *owner = &channels[dgb_worker_index(copy->device)];
    const double start = dgb_now();
    const int64_t bytes = copy->host->bytes;
    const bool is_direct = bytes > SMALL_BYTES && dgb_can_copy_directly(copy);
    const bool is_small = bytes <= (is_direct ? SMALL_DIRECT_BYTES : SMALL_BYTES);
    cl_event done = is_small ? NULL : start_job(owner, copy, is_direct, start);
    if (!done) {
        pthread_mutex_lock(&owner->small_lock);
        if (!is_direct || !dgb_copy_directly(owner->small_queue, copy, 0, bytes))
            dgb_stage_copy(&owner->small_stage, owner->small_queue, copy, 0, bytes);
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
    owner->small_queue = clCreateCommandQueue(device->context, device->device, 0, NULL);
    for (int i = 0; i < DGB_DIRECTIONS; i++) {
        TAILQ_INIT(&owner->jobs[i]);
        owner->queues[i] = clCreateCommandQueue(device->context, device->device, 0, NULL);
    }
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
