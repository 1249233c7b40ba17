#include "runtime/run/host_nodes.h"

#include "common/clock.h"
#include "runtime/graph/mailbox.h"
#include "runtime/graph/marks.h"
#include "runtime/graph/order.h"
#include "runtime/graph/trace.h"
#include "runtime/run/ledger.h"
#include "runtime/run/outcome.h"
#include "runtime/run/visits.h"
#include "runtime/starpu/idle.h"

/* ---- Acquires: the call completes at the grant, and the node ends at the release ---- */

static void grant(dgb_node *node, dgb_failure *failure)
{
    dgb_record_outcome(node, failure);
    node->is_granted = true;
    if (node->is_released)
        dgb_let_successors_go(node);
    dgb_vertex_unblock(&node->call->vertex);
}

static void upload_visits(dgb_job *job, int thread)
{
    (void)thread;
    dgb_visits_upload(job->owner);
    dgb_mailbox_post(job->owner);
}

void dgb_finish_acquire(dgb_node *node)
{
    dgb_let_successors_go(node);
    dgb_call_retire_if_over(node->call);
}

bool dgb_release_acquire(dgb_node *node)
{
    node->is_released = true;
    if (node->is_granted && node->has_visits && dgb_has_open_visits(node)) {
        node->job = (dgb_job){.run = upload_visits, .owner = node};
        dgb_host_pool_add(&node->job);
        return true;
    }
    if (node->is_granted)
        dgb_finish_acquire(node);
    return false;
}

/* ---- Bringing the tiles home, and running ---- */

static void run_on_host(dgb_job *job, int thread)
{
    dgb_node *node = job->owner;
    if (node->kind == DGB_NODE_TASK) {
        dgb_task_run_on_cpu(&node->task);
        dgb_trace_task(node);
    } else {
        const double start = dgb_now();
        node->result = node->run(node->arg);
        dgb_trace_host_task(node, thread, start);
        if (node->has_visits)
            dgb_visits_upload(node);
    }
    dgb_mailbox_post(node);
}

/* Tiles that the host is about to write lose their device copies. Returns whether a download that
 * the node needs has failed, and marks that tile. */
static bool take_over_tiles(dgb_node *node)
{
    bool any_lost = false;
    for (int i = 0; i < node->access_count; i++) {
        const dgb_access *access = &node->accesses[i];
        dgb_tile_data *data = &access->tile->data;
        if (dgb_is_visiting(access))
            continue;
        if (data->is_lost && dgb_reads(access->use)) {
            any_lost = true;
            dgb_mark_footprint(node->call, &data->footprint);
        }
        data->is_written = false;
        if (dgb_writes(access->use))
            dgb_forget_copies(data);
    }
    return any_lost;
}

bool dgb_proceed_on_host(dgb_node *node)
{
    dgb_failure *lost = NULL;
    if (take_over_tiles(node))
        lost = dgb_failure_create(node->call, DAGBLAS_OPENCL_FAILED,
                                  "a tile could not be copied from its device");
    /* After a failed visit it starts afresh, and takes whole tiles. */
    if (node->has_visits && !dgb_visits_arrive(node) && !lost) {
        dgb_vertex_postpone(&node->vertex);
        return false;
    }
    dgb_failure *failure = lost ? lost : dgb_marks_read_by(node);
    bool is_under_way = false;
    if (node->kind == DGB_NODE_ACQUIRE) {
        grant(node, failure);
    } else if (node->kind == DGB_NODE_EXCHANGE) {
        is_under_way = true;
        if (failure)
            dgb_fail_call(node->call, failure);
        node->start_exchange(node, failure ? failure->status : DAGBLAS_SUCCESS);
    } else if (failure || node->kind == DGB_NODE_DELIVERY || node->kind == DGB_NODE_DROP) {
        dgb_finish_node(node, failure);
    } else {
        is_under_way = true;
        node->job = (dgb_job){.run = run_on_host, .owner = node};
        dgb_host_pool_add(&node->job);
    }
    dgb_failure_release(lost);
    return is_under_way;
}

static void tile_fetched(void *arg)
{
    dgb_access *access = arg;
    dgb_node *node = access->node;
    starpu_data_release_on_node(access->tile->data.handle, STARPU_MAIN_RAM);
    dgb_idle_count(DGB_DEVICE_WORK, -1);
    if (--node->fetches_left == 0)
        dgb_mailbox_post(node);
}

static void copy_for_visits(dgb_job *job, int thread)
{
    (void)thread;
    dgb_node *node = job->owner;
    dgb_visits_copy_first(node);
    if (--node->fetches_left == 0)
        dgb_mailbox_post(node);
}

bool dgb_fetch_to_host(dgb_node *node, bool visits_copy)
{
    node->fetches_left = 1 + visits_copy;
    if (visits_copy) {
        node->job = (dgb_job){.run = copy_for_visits, .owner = node};
        dgb_host_pool_add(&node->job);
    }
    for (int i = 0; i < node->access_count; i++) {
        dgb_access *access = &node->accesses[i];
        if (!dgb_reads(access->use) || dgb_is_visiting(access) || dgb_is_home(&access->tile->data))
            continue;
        node->fetches_left++;
        access->tile->data.is_unhurried = dgb_node_is_unhurried(node);
        dgb_idle_count(DGB_DEVICE_WORK, +1);
        starpu_data_acquire_on_node_cb(access->tile->data.handle, STARPU_MAIN_RAM, STARPU_R,
                                       tile_fetched, access);
    }
    node->is_fetching = --node->fetches_left > 0;
    return node->is_fetching || dgb_proceed_on_host(node);
}
