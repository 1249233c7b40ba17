#include "runtime/core/policy.h"

#include <errno.h>
#include <pthread.h>

#include "runtime/core/task_heap.h"

enum {
    WINDOW = 8,
    URGENT_ROOM = 4,     /* more, for tasks that arrive later but rank above the whole window */
    MOST_IN_TRANSIT = 2, /* tasks with tiles on their way: enough to keep the link busy */
    MOST_RUNNING = 2     /* one kernel queued behind another hides the hand-over */
};

typedef struct lane {
    pthread_mutex_t lock;
    dgb_task_heap waiting;
    struct starpu_task_list foreign; /* of a program that joined our StarPU */
    atomic_int queued;

    /* These belong to the worker's thread. */
    dgb_task *window[WINDOW + URGENT_ROOM]; /* in the order of their prefetches */
    int window_size, running;
} lane;

static lane lanes[STARPU_NMAXWORKERS];
static atomic_bool is_in_use;

bool dgb_policy_is_in_use(void)
{
    return is_in_use;
}

static void set_up(unsigned context)
{
    for (int i = 0; i < STARPU_NMAXWORKERS; i++) {
        lanes[i] = (lane){.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP};
        starpu_task_list_init(&lanes[i].foreign);
    }
    (void)context;
    is_in_use = true;
}

static void tear_down(unsigned context)
{
    (void)context;
    is_in_use = false;
}

static int push(struct starpu_task *pushed)
{
    dgb_task *task = dgb_task_of(pushed);
    int id = task ? dgb_workers[__builtin_ctz(task->allowed)].starpu_id : -1;
    for (unsigned other = 0; !task && other < starpu_worker_get_count(); other++)
        if (starpu_worker_can_execute_task(other, pushed, 0) &&
            (id < 0 || lanes[other].queued < lanes[id].queued))
            id = (int)other;
    if (id < 0)
        return -ENODEV;

    lane *to = &lanes[id];
    pthread_mutex_lock(&to->lock);
    if (task)
        dgb_task_heap_push(&to->waiting, task);
    else
        starpu_task_list_push_back(&to->foreign, pushed);
    to->queued++;
    starpu_push_task_end(pushed);
    pthread_mutex_unlock(&to->lock);
    return 0;
}

static bool has_arrived(const dgb_task *task, int worker)
{
    for (int i = 0; i < task->tile_count; i++)
        if (dgb_reads(task->tiles[i].use) && !dgb_tile_data_is_at(task->tiles[i].data, worker))
            return false;
    return true;
}

/* The window may fill half of the device, or its prefetches would evict each other. */
static bool window_admits(const lane *mine, const dgb_task *task, int worker)
{
    int64_t largest, bytes = dgb_task_device_bytes(task, &largest);
    int in_transit = 0;
    bool is_urgent = true;
    for (int i = 0; i < mine->window_size; i++) {
        bytes += dgb_task_device_bytes(mine->window[i], &largest);
        in_transit += !has_arrived(mine->window[i], worker);
        is_urgent &= dgb_task_goes_before(task, mine->window[i]);
    }
    if (mine->window_size > 0 && bytes > dgb_workers[worker].info.memory_bytes / 2)
        return false;
    if (mine->window_size >= (is_urgent ? WINDOW + URGENT_ROOM : WINDOW))
        return false;
    return in_transit < MOST_IN_TRANSIT || has_arrived(task, worker);
}

static void fill_window(lane *mine, int worker)
{
    for (;;) {
        pthread_mutex_lock(&mine->lock);
        const bool admits = mine->waiting.best && window_admits(mine, mine->waiting.best, worker);
        dgb_task *task = admits ? dgb_task_heap_pop(&mine->waiting) : NULL;
        pthread_mutex_unlock(&mine->lock);
        if (!task)
            return;
        mine->window[mine->window_size++] = task;
        if (!task->starpu_task->prefetched && !has_arrived(task, worker))
            starpu_prefetch_task_input_on_node(task->starpu_task, dgb_workers[worker].memory_node);
    }
}

/* An idle worker takes the oldest even if it must wait: only then will StarPU evict for it. */
static dgb_task *take_from_window(lane *mine, int worker)
{
    int best = -1;
    for (int i = 0; i < mine->window_size; i++)
        if (has_arrived(mine->window[i], worker) &&
            (best < 0 || dgb_task_goes_before(mine->window[i], mine->window[best])))
            best = i;
    if (best < 0 && (mine->running > 0 || mine->window_size == 0))
        return NULL;
    best = best < 0 ? 0 : best;
    dgb_task *task = mine->window[best];
    for (mine->window_size--; best < mine->window_size; best++)
        mine->window[best] = mine->window[best + 1];
    return task;
}

static struct starpu_task *take(lane *mine, int worker)
{
    struct starpu_task *taken = NULL;
    pthread_mutex_lock(&mine->lock);
    if (!starpu_task_list_empty(&mine->foreign))
        taken = starpu_task_list_pop_front(&mine->foreign);
    else if (worker == DGB_CPU && mine->waiting.best)
        taken = dgb_task_heap_pop(&mine->waiting)->starpu_task;
    pthread_mutex_unlock(&mine->lock);
    if (taken || worker < DGB_FIRST_DEVICE)
        return taken;

    fill_window(mine, worker);
    const dgb_task *task = mine->running < MOST_RUNNING ? take_from_window(mine, worker) : NULL;
    mine->running += task != NULL;
    return task ? task->starpu_task : NULL;
}

static struct starpu_task *pop(unsigned context)
{
    (void)context;
    const int id = starpu_worker_get_id();
    lane *mine = &lanes[id];
    struct starpu_task *task = mine->queued > 0 ? take(mine, dgb_worker_of_starpu_id(id)) : NULL;
    if (task)
        mine->queued--;
    return task;
}

static void after_task(struct starpu_task *task, unsigned context)
{
    (void)context;
    const int id = starpu_worker_get_id();
    if (dgb_task_of(task) && dgb_worker_of_starpu_id(id) >= DGB_FIRST_DEVICE)
        lanes[id].running--;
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
