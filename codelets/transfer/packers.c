#include "codelets/transfer/packers.h"

#include "codelets/brief_lock.h"
#include "common/clock.h"
#include "common/parallel.h"

enum {
    SMALLEST_SHARE = 16 << 10,
    SHARE_ALIGNMENT = 4 << 10,
    SHARES_OF_A_PARCEL = 2 * DGB_MOST_PACKERS, /* those of a triangle are unequal */
    LARGEST_UNSHARED_PARCEL = 64 << 10
};

/* The next parcel is usually due sooner than a sleeping thread could be woken. */
static const double spin_seconds = 500e-6;
static const struct timespec nap = {.tv_nsec = 1000000};

/* Handing out shares under the lock would take as long as packing them. The parcel may be on its
 * next trip by the time that its count is lowered, and the share is then one of that trip. */
bool dgb_packers_help(dgb_packers *packers)
{
    dgb_parcel *parcel = packers->first;
    const int64_t nth = parcel && parcel->shares_left > 0 ? --parcel->shares_left : -1;
    if (nth < 0)
        return false;
    if (nth == 0) {
        dgb_lock_briefly_held(&packers->lock);
        STAILQ_REMOVE(&packers->parcels, parcel, dgb_parcel, in_packers);
        packers->first = STAILQ_FIRST(&packers->parcels);
        pthread_mutex_unlock(&packers->lock);
    }
    const int64_t from = nth * parcel->share_bytes;
    const int64_t count = dgb_min(parcel->share_bytes, parcel->bytes - from);
    dgb_parcel_pack(parcel, from, count);
    parcel->bytes_to_pack -= count;
    return true;
}

static void wake_one(dgb_packers *packers)
{
    int sleepers = packers->sleepers;
    while (sleepers > 0 &&
           !atomic_compare_exchange_weak(&packers->sleepers, &sleepers, sleepers - 1))
        continue;
    if (sleepers > 0)
        sem_post(&packers->wake);
}

static void sleep_until_woken(dgb_packers *packers)
{
    packers->sleepers++;
    if (packers->first || packers->is_closing)
        wake_one(packers);
    while (sem_wait(&packers->wake) != 0)
        continue;
}

static void *serve(void *arg)
{
    dgb_packers *packers = arg;
    const double patience = packers->device->is_gpu ? spin_seconds : 0;
    for (double last_work = dgb_now(); !packers->is_closing;) {
        if (packers->first) {
            /* They wake each other, so that the thread that drives the device pays for one. */
            wake_one(packers);
            if (sched_getcpu() == packers->driver_core)
                nanosleep(&nap, NULL);
            else
                dgb_packers_help(packers);
            last_work = dgb_now();
        } else if (dgb_now() - last_work < patience && sched_getcpu() != packers->driver_core) {
            sched_yield();
        } else {
            sleep_until_woken(packers);
        }
    }
    wake_one(packers);
    return NULL;
}

/* Each has cores of its own. Linux in a virtual machine takes idle cores for busy ones, and would
 * wake several packers on one. */
static cpu_set_t cores_of_next(const dgb_packers *packers)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    int nth = 0;
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, &packers->device->cores) && nth++ % packers->most == packers->count)
            CPU_SET(core, &cores);
    return cores;
}

/* Threads start when there is first enough work for them. */
static void hire(dgb_packers *packers, int64_t bytes)
{
    while (packers->count < dgb_min(bytes / SMALLEST_SHARE / 2 - 1, packers->most)) {
        const cpu_set_t cores = cores_of_next(packers);
        if (dgb_thread_start(&packers->threads[packers->count], "dagblas-pack", &cores, serve,
                             packers))
            packers->count++;
        else
            packers->most = packers->count;
    }
}

void dgb_packers_add(dgb_packers *packers, dgb_parcel *parcel)
{
    if (parcel->bytes <= LARGEST_UNSHARED_PARCEL) {
        dgb_parcel_pack(parcel, 0, parcel->bytes);
        return;
    }
    const int64_t even_share = dgb_ceil_div(parcel->bytes, SHARES_OF_A_PARCEL);
    parcel->share_bytes =
        dgb_max(dgb_ceil_div(even_share, SHARE_ALIGNMENT) * SHARE_ALIGNMENT, SMALLEST_SHARE);
    packers->driver_core = sched_getcpu();
    parcel->bytes_to_pack = parcel->bytes;
    dgb_lock_briefly_held(&packers->lock);
    STAILQ_INSERT_TAIL(&packers->parcels, parcel, in_packers);
    parcel->shares_left = dgb_ceil_div(parcel->bytes, parcel->share_bytes);
    packers->first = STAILQ_FIRST(&packers->parcels);
    pthread_mutex_unlock(&packers->lock);
    hire(packers, parcel->bytes);
    wake_one(packers);
}

/* The device's share of the cores near it, less one for its worker and one for the program. */
static int packers_for(const dgb_worker *device)
{
    int sharers = 0;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        sharers += CPU_EQUAL(&dgb_workers[i].cores, &device->cores);
    const int64_t share = CPU_COUNT(&device->cores) / dgb_max(sharers, 1);
    return (int)dgb_max(1, dgb_min(share - 2, DGB_MOST_PACKERS));
}

void dgb_packers_open(dgb_packers *packers, const dgb_worker *device)
{
    *packers = (dgb_packers){.device = device,
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .parcels = STAILQ_HEAD_INITIALIZER(packers->parcels),
                             .most = packers_for(device)};
    sem_init(&packers->wake, 0, 0);
}

void dgb_packers_close(dgb_packers *packers)
{
    packers->is_closing = true;
    wake_one(packers);
    while (packers->count > 0)
        pthread_join(packers->threads[--packers->count], NULL);
    sem_destroy(&packers->wake);
}
