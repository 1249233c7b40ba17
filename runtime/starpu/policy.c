#include "runtime/starpu/policy.h"

#include <errno.h>
#include <pthread.h>

#include "codelets/device_memory.h"
#include "runtime/graph/mailbox.h"
#include "runtime/starpu/task_heap.h"

enum {
    WINDOW = 16,
    URGENT_ROOM = 4, /* more, for tasks that arrive later but rank above the whole window */
    /* Tiles on their way: those of two tasks, or more if they are small, keep the link busy. */
    TASKS_IN_TRANSIT = 2,
    BYTES_IN_TRANSIT = 128 << 20,
    /* Kernels queued on the device. One behind another hides the hand-over, unless they are brief;
     * more would keep an urgent task waiting. */
    SHORT_PIPELINE = 2,
    LONG_PIPELINE = 4
};
static const double brief_task_seconds = 1e-3;

typedef struct inbox {
    pthread_mutex_t lock;
    dgb_task_heap runnable, waiting; /* by whether their tiles were there when they came */
    struct starpu_task_list foreign; /* of a program that joined our StarPU */
    atomic_int queued;

    /* These belong to the worker's thread. */
    dgb_task *window[WINDOW + URGENT_ROOM]; /* in the order of their prefetches */
    int window_size, running;
} inbox;

static inbox inboxes[STARPU_NMAXWORKERS];
static atomic_bool is_in_use;

bool dgb_policy_is_in_use(void)
{
    return is_in_use;
}

static void set_up(unsigned context)
{
    for (int i = 0; i < STARPU_NMAXWORKERS; i++) {
        inboxes[i] = (inbox){.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP};
        starpu_task_list_init(&inboxes[i].foreign);
    }
    (void)context;
    is_in_use = true;
}

static void tear_down(unsigned context)
{
    (void)context;
    is_in_use = false;
}

static int64_t missing_bytes(const dgb_task *task, int worker)
{
    int64_t bytes = 0;
    for (int i = 0; i < task->tile_count; i++)
        if (dgb_reads(task->tiles[i].use) && !dgb_tile_data_is_at(task->tiles[i].data, worker))
            bytes += task->tiles[i].data->footprint.bytes;
    return bytes;
}

static bool has_arrived(const dgb_task *task, int worker)
{
    return missing_bytes(task, worker) == 0;
}

static int push(struct starpu_task *pushed)
{
    dgb_task *task = dgb_task_of(pushed);
    const int worker = task ? __builtin_ctz(task->allowed) : DGB_NO_WORKER;
    int id = task ? dgb_workers[worker].starpu_id : -1;
    for (unsigned other = 0; !task && other < starpu_worker_get_count(); other++)
        if (starpu_worker_can_execute_task(other, pushed, 0) &&
            (id < 0 || inboxes[other].queued < inboxes[id].queued))
            id = (int)other;
    if (id < 0)
        return -ENODEV;

    inbox *to = &inboxes[id];
    pthread_mutex_lock(&to->lock);
    if (task)
        dgb_task_heap_push(
            worker == DGB_CPU || has_arrived(task, worker) ? &to->runnable : &to->waiting, task);
    else
        starpu_task_list_push_back(&to->foreign, pushed);
    to->queued++;
    starpu_push_task_end(pushed);
    pthread_mutex_unlock(&to->lock);
    return 0;
}

/* The window may fill half of the device, or its prefetches would evict each other. */
static bool window_admits(const inbox *mine, const dgb_task *task, int worker)
{
    int64_t largest, bytes = dgb_task_device_bytes(task, &largest);
    int64_t bytes_in_transit = 0;
    int in_transit = 0;
    bool is_urgent = true;
    for (int i = 0; i < mine->window_size; i++) {
        bytes += dgb_task_device_bytes(mine->window[i], &largest);
        const int64_t missing = missing_bytes(mine->window[i], worker);
        bytes_in_transit += missing;
        in_transit += missing > 0;
        is_urgent &= dgb_task_goes_before(task, mine->window[i]);
    }
    if (mine->window_size > 0 && bytes > dgb_workers[worker].info.memory_bytes / 2)
        return false;
    if (is_urgent)
        return mine->window_size < WINDOW + URGENT_ROOM;
    return mine->window_size < WINDOW &&
           (in_transit < TASKS_IN_TRANSIT || bytes_in_transit < BYTES_IN_TRANSIT ||
            has_arrived(task, worker));
}

/* The inbox's lock is given up for each prefetch. */
static void fill_window(inbox *mine, int worker)
{
    while (mine->runnable.best && !has_arrived(mine->runnable.best, worker)) /* evicted since */
        dgb_task_heap_push(&mine->waiting, dgb_task_heap_pop(&mine->runnable));
    while (mine->waiting.best && window_admits(mine, mine->waiting.best, worker)) {
        dgb_task *task = mine->window[mine->window_size++] = dgb_task_heap_pop(&mine->waiting);
        pthread_mutex_unlock(&mine->lock);
        if (!task->starpu_task->prefetched && !has_arrived(task, worker))
            starpu_prefetch_task_input_on_node(task->starpu_task, dgb_workers[worker].memory_node);
        pthread_mutex_lock(&mine->lock);
    }
}

static dgb_task *leave_window(inbox *mine, int index)
{
    dgb_task *task = mine->window[index];
    for (mine->window_size--; index < mine->window_size; index++)
        mine->window[index] = mine->window[index + 1];
    return task;
}

/* StarPU evicts only for a task that a worker has taken, never for a prefetch. */
static bool is_short_of_memory(const inbox *mine, int worker)
{
    for (int i = 0; i < mine->window_size; i++) {
        const int64_t missing = missing_bytes(mine->window[i], worker);
        if (missing > 0)
            return !dgb_device_has_room(worker, missing);
    }
    return false;
}

/* On a device that is filling up, a task from further down the order would evict tiles that the
 * tasks about to be released still need. */
static bool awaits_better_tasks(int worker)
{
    return dgb_mailbox_is_behind() &&
           !dgb_device_has_room(worker, dgb_workers[worker].info.memory_bytes / 4);
}

/* A queued prefetch pins its tile's stale buffer, and StarPU serves none while a taken task lacks
 * memory. Returns the index of a prefetching task that must therefore go before this one, or -1. */
static int prefetch_in_the_way(const inbox *mine, const dgb_task *task, int worker)
{
    int64_t largest, bytes = dgb_task_device_bytes(task, &largest);
    int first = -1;
    for (int i = mine->window_size - 1; i >= 0; i--)
        if (mine->window[i] != task && !has_arrived(mine->window[i], worker))
            bytes += dgb_task_device_bytes(mine->window[first = i], &largest);
    return bytes > dgb_bytes_for_tiles(&dgb_workers[worker]) ? first : -1;
}

/* Without prefetches, tasks go strictly by rank and a long pipeline has to hide their uploads. */
static dgb_task *take_for_device(inbox *mine, int worker)
{
    if (awaits_better_tasks(worker))
        return NULL;
    fill_window(mine, worker);
    const bool is_short = is_short_of_memory(mine, worker);
    const dgb_task *best = mine->runnable.best;
    int index = -1;
    for (int i = 0; i < mine->window_size; i++)
        if ((is_short || has_arrived(mine->window[i], worker)) &&
            (!best || dgb_task_goes_before(mine->window[i], best)))
            best = mine->window[index = i];
    /* An idle worker loses little by waiting for the oldest, and so can never be stuck. */
    if (!best && mine->running == 0 && mine->window_size > 0)
        best = mine->window[index = 0];
    if (!best)
        return NULL;
    const int obstacle = prefetch_in_the_way(mine, best, worker);
    if (obstacle >= 0)
        best = mine->window[index = obstacle];
    const bool goes_deep =
        is_short || dgb_compute_seconds(worker, &best->work) < brief_task_seconds;
    if (mine->running >= (goes_deep ? LONG_PIPELINE : SHORT_PIPELINE))
        return NULL;
    mine->running++;
    return index >= 0 ? leave_window(mine, index) : dgb_task_heap_pop(&mine->runnable);
}

static struct starpu_task *take(inbox *mine, int worker)
{
    if (!starpu_task_list_empty(&mine->foreign))
        return starpu_task_list_pop_front(&mine->foreign);
    const dgb_task *task = worker >= DGB_FIRST_DEVICE ? take_for_device(mine, worker)
                                                      : dgb_task_heap_pop(&mine->runnable);
    return task ? task->starpu_task : NULL;
}

static struct starpu_task *pop(unsigned context)
{
    (void)context;
    const int id = starpu_worker_get_id();
    inbox *mine = &inboxes[id];
    if (mine->queued == 0)
        return NULL;
    pthread_mutex_lock(&mine->lock);
    struct starpu_task *task = take(mine, dgb_worker_of_starpu_id(id));
    mine->queued -= task != NULL;
    pthread_mutex_unlock(&mine->lock);
    return task;
}

static void after_task(struct starpu_task *task, unsigned context)
{
    (void)context;
    const int id = starpu_worker_get_id();
    if (dgb_task_of(task) && dgb_worker_of_starpu_id(id) >= DGB_FIRST_DEVICE)
        inboxes[id].running--;
}

struct starpu_sched_policy *dgb_policy(void)
{
    static struct starpu_sched_policy policy = {.init_sched = set_up,
                                                .deinit_sched = tear_down,
                                                .push_task = push,
                                                .pop_task = pop,
                                                .post_exec_hook = after_task,
                                                .policy_name = "dagblas",
                                                .policy_description =
                                                    "uploads tiles in the order of their use"};
    return &policy;
}
