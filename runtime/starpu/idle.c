#include "runtime/starpu/idle.h"

#include <starpu.h>

#include "codelets/conveyor/conveyor.h"
#include "common/clock.h"
#include "runtime/base/spin.h"

static const double spin_seconds = 150e-6, nap_seconds = 100e-6, sleep_seconds = 0.2;

/* The CPU's worker, or those of the devices. */
typedef struct crew {
    atomic_int work, sleepers;
    atomic_uint events;
    pthread_mutex_t lock;
    pthread_cond_t wake;
} crew;

static crew cpu_crew = {.lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER};
static crew device_crew = {.lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER};
static atomic_int hook = -1;
static _Thread_local double last_event;

static void notify(crew *whom, int change)
{
    whom->work += change;
    whom->events++;
    if (whom->sleepers > 0) {
        pthread_mutex_lock(&whom->lock);
        pthread_cond_broadcast(&whom->wake);
        pthread_mutex_unlock(&whom->lock);
    }
}

void dgb_idle_count(dgb_work_kinds kinds, int change)
{
    if (kinds & DGB_CPU_WORK)
        notify(&cpu_crew, change);
    if (kinds & DGB_DEVICE_WORK)
        notify(&device_crew, change);
}

void dgb_idle_stay_awake(void)
{
    last_event = dgb_now();
}

static void rest(crew *mine, unsigned events_seen, double seconds)
{
    pthread_mutex_lock(&mine->lock);
    mine->sleepers++;
    if (mine->events == events_seen && hook >= 0)
        dgb_wait_at_most(&mine->wake, &mine->lock, seconds);
    mine->sleepers--;
    pthread_mutex_unlock(&mine->lock);
}

static unsigned rest_if_idle(void *unused)
{
    (void)unused;
    static _Thread_local const dgb_worker *self;
    static _Thread_local unsigned events_seen;
    if (!self) {
        const int index = dgb_worker_of_starpu_id(starpu_worker_get_id());
        if (index == DGB_NO_WORKER)
            return 1;
        self = &dgb_workers[index];
        sched_setaffinity(0, sizeof self->cores, &self->cores);
    }
    crew *mine = self == &dgb_workers[DGB_CPU] ? &cpu_crew : &device_crew;
    const unsigned events = mine->events;
    const double now = dgb_now();
    if (events != events_seen)
        last_event = now;
    events_seen = events;

    /* A busy GPU's worker never naps. One whose device is the CPU leaves it the cores. */
    const bool has_work = mine->work > 0 || dgb_conveyor_is_busy(self);
    if (now - last_event < spin_seconds || (has_work && self->is_gpu))
        dgb_spin(now - last_event);
    else if (has_work || starpu_task_nsubmitted() > cpu_crew.work + device_crew.work)
        rest(mine, events, nap_seconds); /* the latter: the program has joined our StarPU */
    else
        rest(mine, events, sleep_seconds);
    return 1;
}

void dgb_idle_start(void)
{
    dgb_has_ample_cores = CPU_COUNT(&dgb_workers[DGB_CPU].cores) >= 4 * dgb_worker_count;
    hook = starpu_progression_hook_register(rest_if_idle, NULL);
}

void dgb_idle_stop(void)
{
    const int registered = atomic_exchange(&hook, -1);
    if (registered >= 0)
        starpu_progression_hook_deregister(registered);
    dgb_idle_count(DGB_CPU_WORK | DGB_DEVICE_WORK, 0);
}
