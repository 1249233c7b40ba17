#include "runtime/run/execute.h"

#include "codelets/conveyor/conveyor.h"
#include "codelets/device_memory.h"
#include "codelets/rates/rates.h"
#include "codelets/verdict.h"
#include "common/clock.h"
#include "runtime/graph/borrow_check.h"
#include "runtime/graph/join.h"
#include "runtime/graph/mailbox.h"
#include "runtime/graph/marks.h"
#include "runtime/graph/order.h"
#include "runtime/graph/trace.h"
#include "runtime/graph/traffic.h"
#include "runtime/placement/placement.h"
#include "runtime/run/feed.h"
#include "runtime/run/host_nodes.h"
#include "runtime/run/ledger.h"
#include "runtime/run/measuring.h"
#include "runtime/run/outcome.h"
#include "runtime/run/recall.h"
#include "runtime/run/visits.h"
#include "runtime/starpu/idle.h"
#include "runtime/starpu/task_heap.h"

static int64_t running, running_host_tasks;

/* Tasks that became ready together are handed over best first, for the first to arrive at an idle
 * device decide its first uploads. */
static dgb_task_heap ready_tasks;

bool dgb_any_node_is_running(void)
{
    return running > 0 || dgb_is_measuring() || dgb_any_lease_is_going_home();
}

bool dgb_any_host_task_is_running(void)
{
    return running_host_tasks > 0;
}

bool dgb_any_worker_is_busy(void)
{
    return running > running_host_tasks || dgb_is_measuring() || dgb_any_lease_is_going_home();
}

void dgb_execution_forget(void)
{
    running = running_host_tasks = 0;
    dgb_feed_forget();
    dgb_measuring_forget();
    dgb_recalls_forget();
}

/* Whether a node that is under way is in the hands of the program's own function. */
static bool is_in_host_function(const dgb_node *node)
{
    return node->kind == DGB_NODE_HOST_TASK && !node->is_fetching;
}

static void count_if_under_way(const dgb_node *node, bool is_under_way)
{
    running += is_under_way;
    running_host_tasks += is_under_way && is_in_host_function(node);
}

/* ---- Tasks ---- */

/* Which of StarPU's workers have a part in the task. */
static dgb_work_kinds work_kinds(const dgb_task *task)
{
    const bool uses_devices = task->allowed != DGB_CPU_ONLY || task->has_handles;
    return (dgb_includes(task->allowed, DGB_CPU) ? DGB_CPU_WORK : 0) |
           (uses_devices ? DGB_DEVICE_WORK : 0);
}

static void task_finished(dgb_task *task)
{
    dgb_node *node = dgb_node_of_task(task);
    dgb_trace_task(node);
    dgb_idle_count(work_kinds(task), -1);
    dgb_mailbox_post(node);
}

static void prepare_to_run(dgb_node *node)
{
    dgb_task *task = &node->task;
    task->has_handles = false;
    for (int i = 0; i < node->access_count; i++) {
        const dgb_access *access = &node->accesses[i];
        dgb_tile_data *data = &access->tile->data;
        task->has_handles |= data->handle != NULL;
        if (dgb_writes(access->use))
            dgb_tile_data_will_write(data, access->use, access->mask);
    }
    task->finished = task_finished;
}

/* StarPU cannot evict what is leased. */
static void make_room_for(const dgb_node *node)
{
    int64_t largest;
    const int device = node->placed_worker;
    if (device >= DGB_FIRST_DEVICE &&
        !dgb_device_has_room(device, dgb_task_device_bytes(&node->task, &largest)))
        dgb_retire_idle_leases(device, 0);
}

/* StarPU does not know what a conveyor has brought home. Once the CPU is about to write such a
 * tile, it would be downloaded again. */
static void forget_copies_brought_home(const dgb_task *task)
{
    for (const dgb_tile_use *tile = task->tiles; tile < task->tiles + task->tile_count; tile++) {
        dgb_tile_data *data = tile->data;
        if (data->handle && tile->use == DGB_READ_WRITE && !data->is_written && !data->is_lost &&
            !dgb_tile_data_is_at(data, DGB_CPU))
            dgb_forget_copies(data);
    }
}

static void submit_to_starpu(dgb_node *node)
{
    dgb_task *task = &node->task;
    if (dgb_counts_traffic)
        dgb_claim_tiles(node);
    if (!dgb_recall_tiles(node, task->allowed == DGB_CPU_ONLY)) {
        dgb_unplace(node);
        return;
    }
    if (task->allowed == DGB_CPU_ONLY && dgb_workers[DGB_CPU].starpu_id < 0) {
        count_if_under_way(node, dgb_fetch_to_host(node, false));
        return;
    }
    if (task->allowed == DGB_CPU_ONLY)
        forget_copies_brought_home(task);
    make_room_for(node);
    prepare_to_run(node);
    const dgb_work_kinds kinds = work_kinds(task);
    dgb_idle_count(kinds, +1);
    const dagblas_status status = dgb_task_submit(task);
    if (status == DAGBLAS_SUCCESS) {
        running++;
        dgb_idle_count(kinds, 0);
        return;
    }
    dgb_idle_count(kinds, -1);
    dgb_unplace(node);
    dgb_task_clean_up(task);
    dgb_fail_node(node, status, dgb_message_buffer());
}

static void add_to_conveyor(dgb_node *node)
{
    if (dgb_counts_traffic)
        dgb_claim_tiles(node);
    prepare_to_run(node);
    dgb_feed_describe(node);
    running++;
    dgb_vertex_convey(&node->vertex, node->placed_worker);
    dgb_idle_count(DGB_DEVICE_WORK, +1);
    dgb_conveyor_add(&dgb_workers[node->placed_worker], &node->task);
}

static void resume_held(dgb_node *held)
{
    for (; held; held = held->next_parked)
        dgb_task_heap_push(&ready_tasks, &held->task);
    dgb_advance();
}

static void place(dgb_node *node)
{
    if (!node->started_early && dgb_hold_for_rates(node, resume_held))
        return;
    if (!node->started_early)
        dgb_place(node);
    else if (!dgb_place_behind_blockers(node))
        dgb_vertex_postpone(&node->vertex);
    if (!dgb_feed_offer(node) && !node->started_early)
        submit_to_starpu(node);
}

/* False if no conveyor can take a step. */
static bool feed_conveyor(void)
{
    bool is_leased = false;
    dgb_node *node = dgb_feed_next(&is_leased);
    if (is_leased) {
        add_to_conveyor(node);
    } else if (node && node->started_early) {
        dgb_unplace(node);
        dgb_vertex_postpone(&node->vertex);
    } else if (node) {
        submit_to_starpu(node);
    }
    return node != NULL;
}

static void task_ended(dgb_node *node)
{
    dgb_task *task = &node->task;
    dgb_unplace(node);
    if (node->vertex.conveyor)
        dgb_feed_note_end(node);
    if (node->vertex.conveyor && task->worker == DGB_CPU)
        dgb_trace_fallback(node, task->fallback_reason);

    /* It ran before anyone knew how the tasks ahead of it would go. */
    dgb_failure *inherited = node->started_early ? dgb_marks_read_by(node) : NULL;
    if (task->status == DAGBLAS_SUCCESS || inherited) {
        dgb_workers[task->worker].tasks += !inherited;
        if (dgb_is_large(&task->work) && task->ops->code == DGB_GEMM && task->strips.count == 0 &&
            !inherited)
            dgb_rates_learn(task->worker, &task->work, task->start_time, dgb_now());
        dgb_finish_node(node, inherited);
    } else if (task->worker != DGB_CPU && !task->began_writing) {
        dgb_trace_fallback(node, task->message);
        node->failed_on_device = true;
        dgb_task_heap_push(&ready_tasks, task);
    } else {
        dgb_workers[task->worker].tasks +=
            dgb_has_verdict(task) && task->status == task->ops->verdict;
        dgb_fail_node(node, task->status, task->message);
    }
    dgb_task_clean_up(task);
}

/* ---- The graph ---- */

/* Anything out of the ordinary can wait: the tasks ahead may yet overwrite a mark. */
static void start_early(dgb_node *node)
{
    if (!node->is_linked || node->call->is_abandoned || dgb_has_stale_copies(node) ||
        dgb_marks_read_by(node))
        dgb_vertex_postpone(&node->vertex);
    else
        dgb_task_heap_push(&ready_tasks, &node->task);
}

static void start(dgb_node *node)
{
    node->started_early = node->vertex.blockers > 0;
    if (node->started_early) {
        start_early(node);
        return;
    }
    if (node->is_linked) {
        dgb_forget_stale_copies(node);
        dgb_check_borrows_at_start(node);
    }
    if (!node->is_linked || (node->call->is_abandoned && node->kind == DGB_NODE_TASK)) {
        dgb_finish_node(node, node->call->failure);
    } else if (node->kind != DGB_NODE_TASK && node->kind != DGB_NODE_QUICK_RETURN) {
        if (dgb_counts_traffic)
            dgb_claim_tiles(node);
        const bool visits_copy = node->has_visits && dgb_visits_begin(node);
        if (dgb_recall_tiles(node, true))
            count_if_under_way(node, dgb_fetch_to_host(node, visits_copy));
        else if (node->has_visits)
            dgb_visits_end(node);
    } else {
        dgb_failure *inherited = dgb_marks_read_by(node);
        if (inherited || node->kind == DGB_NODE_QUICK_RETURN)
            dgb_finish_node(node, inherited);
        else
            dgb_task_heap_push(&ready_tasks, &node->task);
    }
}

static void resume(dgb_node *node)
{
    running--;
    running_host_tasks -= is_in_host_function(node);
    if (node->is_fetching) {
        node->is_fetching = false;
        count_if_under_way(node, dgb_proceed_on_host(node));
    } else if (node->kind == DGB_NODE_TASK) {
        task_ended(node);
    } else if (node->kind == DGB_NODE_ACQUIRE) {
        dgb_finish_acquire(node);
    } else if (node->result == 0) {
        dgb_finish_node(node, NULL);
    } else if (node->kind == DGB_NODE_EXCHANGE) {
        const bool is_verdict = node->result == DAGBLAS_NOT_POSITIVE_DEFINITE;
        dgb_fail_node(node, (dagblas_status)node->result,
                      is_verdict ? NULL : "a tile from another rank has no value");
    } else {
        dgb_set_message("its function returned %d", node->result);
        dgb_fail_node(node, DAGBLAS_HOST_TASK_FAILED, dgb_message_buffer());
    }
}

void dgb_end_acquire(dgb_node *node)
{
    running += dgb_release_acquire(node);
}

void dgb_advance(void)
{
    for (;;) {
        dgb_vertex *vertex = dgb_vertex_next_ready();
        dgb_task *task = vertex ? NULL : dgb_task_heap_pop(&ready_tasks);
        if (vertex && vertex->is_join)
            dgb_join_pass(vertex);
        else if (vertex && vertex->is_call)
            dgb_call_complete((dgb_call *)vertex);
        else if (vertex)
            start((dgb_node *)vertex);
        else if (task)
            place(dgb_node_of_task(task));
        else if (!feed_conveyor())
            break;
    }
    if (dgb_settings.check && !dgb_any_worker_is_busy())
        dgb_poison_stale_outputs();
    dgb_announce_change();
}

void dgb_serve_mail(void)
{
    dgb_mail mail;
    dgb_mailbox_collect(&mail);
    for (dgb_node *node; (node = STAILQ_FIRST(&mail.nodes));) {
        STAILQ_REMOVE_HEAD(&mail.nodes, in_mailbox);
        resume(node);
    }
    for (dgb_lease *lease; (lease = STAILQ_FIRST(&mail.leases));) {
        STAILQ_REMOVE_HEAD(&mail.leases, in_mailbox);
        dgb_lease_came_home(lease);
    }
    dgb_advance();
    dgb_mailbox_note_served();
}
