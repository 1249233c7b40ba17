#include "runtime/placement/placement.h"

#include <math.h>

#include "codelets/transfer/pinned.h"
#include "runtime/graph/call.h"
#include "runtime/graph/trace.h"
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
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (bytes > dgb_workers[i].info.memory_bytes || largest > dgb_workers[i].largest_buffer)
            listed &= ~dgb_only(i);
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

/* The copies that running there would cause: inputs that are elsewhere, and outputs going home. */
static double travel_seconds(const dgb_node *node, int worker)
{
    double seconds = 0;
    for (int i = 0; i < node->access_count; i++) {
        const dgb_access *access = &node->accesses[i];
        const dgb_tile_data *data = &access->tile->data;
        int copies = 0;
        if (dgb_reads(access->use) && !dgb_tile_data_is_bound_for(data, worker))
            copies += (worker != DGB_CPU) + !dgb_tile_data_is_bound_for(data, DGB_CPU);
        if (dgb_writes(access->use) && worker != DGB_CPU)
            copies += !access->stays && access->tile->writer == node;
        if (copies > 0)
            seconds += copies *
                       dgb_copy_seconds((double)data->footprint.bytes,
                                        dgb_is_pinned(data->footprint.start, data->footprint.end));
    }
    return seconds;
}

/* Where it would end first. Vector work on kept data ignores the queues, and stays with its data.
 */
static int quickest(const dgb_node *node, dgb_worker_set candidates)
{
    const bool follows_data =
        node->uses_kept_tiles && dgb_opcode_has(node->task.ops->code, DGB_FOLLOWS_DATA);
    int best = DGB_CPU;
    double best_end = INFINITY, shortest = INFINITY;
    for (int i = dgb_worker_count - 1; i >= DGB_CPU; i--) {
        if (!dgb_includes(candidates, i))
            continue;
        const double seconds = dgb_compute_seconds(i, &node->task.work) + travel_seconds(node, i);
        const double end = seconds + (follows_data ? 0 : backlog[i]);
        if (end <= best_end && !(i == DGB_CPU && dgb_cpu_is_outclassed(seconds, shortest))) {
            best = i;
            best_end = end;
        }
        shortest = fmin(shortest, seconds);
    }
    return best;
}

void dgb_place(dgb_node *node)
{
    dgb_task *task = &node->task;
    task->allowed = candidates_for(node);
    if (!dgb_policy_is_in_use())
        return;
    int worker = node->planned_worker;
    if (__builtin_popcount(task->allowed) == 1)
        worker = __builtin_ctz(task->allowed);
    else if (worker == DGB_NO_WORKER || !dgb_includes(task->allowed, worker))
        worker = quickest(node, task->allowed);
    task->allowed = dgb_only(worker);
    node->placed_worker = worker;
    node->expected_seconds = dgb_compute_seconds(worker, &task->work);
    if (dgb_worker_count > 1)
        node->expected_seconds += travel_seconds(node, worker);
    backlog[worker] += node->expected_seconds;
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
