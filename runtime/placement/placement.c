#include "runtime/placement/placement.h"

#include <math.h>

#include "codelets/conveyor/lease.h"
#include "codelets/transfer/pinned.h"
#include "common/machine/pages.h"
#include "common/machine/rates.h"
#include "runtime/graph/call.h"
#include "runtime/graph/trace.h"
#include "runtime/memory/capacity.h"
#include "runtime/placement/anchors.h"
#include "runtime/starpu/policy.h"

/* The expected time of the tasks that each worker has been handed and has not finished. */
static double backlog[DGB_MOST_WORKERS];

dgb_worker_set dgb_candidates(dgb_worker_set listed, const dgb_work *work, bool uses_kept_tiles)
{
    dgb_worker_set devices = 0;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_includes(listed, i) && dgb_worker_can_compute(i, work))
            devices |= dgb_only(i);
    const bool has_cpu = dgb_includes(listed, DGB_CPU) && !uses_kept_tiles;
    return devices | (has_cpu || !devices ? DGB_CPU_ONLY : 0);
}

/* StarPU would hang on a task whose tiles do not fit together. */
static dgb_worker_set with_room_for(const dgb_task *task, dgb_worker_set listed)
{
    int64_t largest;
    const int64_t bytes = dgb_task_device_bytes(task, &largest);
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++) {
        if (!dgb_includes(listed, i))
            continue;
        if (task->work.may_be_emulated)
            dgb_set_workspace_aside(i, task->work.type);
        if (largest > dgb_workers[i].largest_buffer || !dgb_promise_room(i, bytes))
            listed &= ~dgb_only(i);
    }
    return listed;
}

static dgb_worker_set candidates_for(const dgb_node *node)
{
    const dgb_task *task = &node->task;
    const dgb_worker_set listed = node->call->options.workers;
    if (node->failed_on_device || (listed & ~DGB_CPU_ONLY) == 0)
        return DGB_CPU_ONLY;
    const dgb_worker_set roomy = with_room_for(task, listed);
    dgb_worker_set set = dgb_candidates(roomy, &task->work, node->uses_kept_tiles);
    if (set == DGB_CPU_ONLY)
        dgb_trace_fallback(node, roomy == listed ? "no device has double precision"
                                                 : "its tiles do not fit on a device");
    else if (dgb_workers[DGB_CPU].starpu_id < 0)
        set &= ~DGB_CPU_ONLY;
    return set;
}

/* The copies that running there would cause: inputs that are elsewhere, and outputs going home.
 * *unhidden gains what their staging adds if no other copy overlaps it. */
static double travel_seconds(const dgb_node *node, int worker, double *unhidden)
{
    /* The CPU's inputs come from whichever device has them, for which the last one stands. */
    const int link = worker == DGB_CPU ? dgb_worker_count - 1 : worker;
    double seconds = 0;
    for (int i = 0; i < node->access_count; i++) {
        const dgb_access *access = &node->accesses[i];
        const dgb_tile_data *data = &access->tile->data;
        int copies = 0;
        if (dgb_reads(access->use) && !dgb_is_bound_for(data, worker))
            copies += (worker != DGB_CPU) + !dgb_is_bound_for(data, DGB_CPU);
        if (dgb_writes(access->use) && worker != DGB_CPU)
            copies += !access->stays && access->tile->writer == node;
        if (copies == 0)
            continue;
        const dgb_worker_set locked = dgb_locked_for(data->footprint.start, data->footprint.end);
        const bool is_direct = worker == DGB_CPU ? locked != 0 : dgb_includes(locked, worker);
        const double bytes = (double)data->footprint.bytes;
        seconds += copies * dgb_copy_seconds(link, bytes, is_direct);
        *unhidden +=
            is_direct ? 0 : copies * fmin(bytes, DGB_HUGE_PAGE) / dgb_unhidden_staging_bandwidth;
    }
    return seconds;
}

/* A task's seconds on a worker. */
typedef struct estimate {
    int worker;
    double alone; /* from its start to its end */
    double busy;  /* that it adds to the queue */
    double end;   /* behind the present queue */
} estimate;

static estimate estimate_for(const dgb_node *node, int worker, bool ignores_queue)
{
    double unhidden = 0;
    const double travel = travel_seconds(node, worker, &unhidden);
    const double alone = dgb_compute_seconds(worker, &node->task.work) + travel +
                         (backlog[worker] > 0 ? 0 : unhidden);
    return (estimate){.worker = worker,
                      .alone = alone,
                      .busy = dgb_busy_seconds(worker, &node->task.work, travel),
                      .end = alone + (ignores_queue ? 0 : backlog[worker])};
}

/* The BLAS's threads take the cores that drive a GPU and pack its copies. So a CPU that would add
 * little to the GPU's pace takes no queue of its own. It gets a task only while it is idle, and
 * only one that it does sooner, or that is tiny beside the GPU's queue. */
static bool cpu_would_hinder(estimate cpu, estimate device)
{
    if (!dgb_workers[device.worker].is_gpu || cpu.busy < 2 * device.busy)
        return false;
    return backlog[DGB_CPU] > 0 || (cpu.alone > device.alone && device.end < 100 * cpu.alone);
}

/* Where it would end first. Vector work on kept data ignores the queues, and stays with its data.
 */
static int quickest(const dgb_node *node, dgb_worker_set candidates)
{
    const bool follows_data =
        node->uses_kept_tiles && dgb_opcode_has(node->task.ops->code, DGB_FOLLOWS_DATA);
    estimate best = {.worker = DGB_CPU, .alone = INFINITY, .end = INFINITY};
    while (candidates) {
        const int i = dgb_last_in(candidates);
        candidates &= ~dgb_only(i);
        const estimate here = estimate_for(node, i, follows_data);
        if (here.end <= best.end &&
            !(i == DGB_CPU &&
              (cpu_would_hinder(here, best) || dgb_cpu_is_outclassed(here.alone, best.alone))))
            best = here;
    }
    return best.worker;
}

static int choose(const dgb_node *node, dgb_worker_set candidates)
{
    if (__builtin_popcount(candidates) == 1)
        return __builtin_ctz(candidates);
    if (node->anchors)
        candidates = dgb_nearest_to_anchors(node, candidates);
    const int planned = node->planned_worker;
    return planned != DGB_NO_WORKER && dgb_includes(candidates, planned)
               ? planned
               : quickest(node, candidates);
}

static void assign(dgb_node *node, int worker)
{
    node->task.allowed = dgb_only(worker);
    node->placed_worker = worker;
    node->expected_seconds = estimate_for(node, worker, true).busy;
    backlog[worker] += node->expected_seconds;
}

void dgb_place(dgb_node *node)
{
    node->task.allowed = candidates_for(node);
    if (dgb_policy_is_in_use())
        assign(node, choose(node, node->task.allowed));
}

/* The CPU would have to wait for those tasks, and then for their results. */
bool dgb_place_behind_blockers(dgb_node *node)
{
    const int device = node->vertex.conveyor_of_blockers;
    const dgb_worker_set devices =
        dgb_candidates(with_room_for(&node->task, node->call->options.workers), &node->task.work,
                       node->uses_kept_tiles) &
        ~DGB_CPU_ONLY;
    if (!dgb_includes(devices, device) || node->planned_worker == DGB_CPU ||
        choose(node, devices) != device)
        return false;
    assign(node, device);
    return true;
}

void dgb_unplace(dgb_node *node)
{
    if (node->placed_worker == DGB_NO_WORKER)
        return;
    /* Rounding must not leave an idle worker with a remainder that decides ties. */
    double *left = &backlog[node->placed_worker];
    *left = *left - node->expected_seconds < 1e-9 ? 0 : *left - node->expected_seconds;
    node->placed_worker = DGB_NO_WORKER;
}
