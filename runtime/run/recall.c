#include "runtime/run/recall.h"

#include "codelets/transfer/channel.h"
#include "common/clock.h"
#include "runtime/graph/call.h"
#include "runtime/graph/mailbox.h"
#include "runtime/graph/visit.h"
#include "runtime/starpu/idle.h"

static int64_t downloads;

static dgb_tile *tile_of(const dgb_lease *lease)
{
    return (dgb_tile *)((char *)lease->data - offsetof(dgb_tile, data));
}

/* ---- Nodes that wait for a lease ---- */

static void park(dgb_node *node, dgb_tile *tile)
{
    node->next_parked = tile->first_parked;
    tile->first_parked = node;
}

static void wake_parked(dgb_tile *tile)
{
    for (; tile->first_parked; tile->first_parked = tile->first_parked->next_parked)
        dgb_vertex_postpone(&tile->first_parked->vertex);
}

void dgb_leave_lease(dgb_lease *lease)
{
    dgb_lease_count_user(lease, -1);
    if (lease->users == 0)
        wake_parked(tile_of(lease));
}

/* ---- Going home ---- */

static void post_download(dgb_copy *download)
{
    dgb_idle_count(DGB_DEVICE_WORK, -1);
    dgb_mailbox_post_lease(download->owner);
}

/* No node need be waiting for the download: an idle lease also goes home. If the tile is a call's
 * temporary, that call may end first, and would free both the tile and its memory. */
static void hold_for_download(dgb_tile *tile)
{
    tile->references++;
    tile->held_call = tile->writer ? tile->writer->call : NULL;
    if (tile->held_call)
        tile->held_call->references++;
}

static void release_after_download(dgb_tile *tile)
{
    dgb_call *call = tile->held_call;
    dgb_tile_release(tile);
    if (call)
        dgb_call_release(call);
}

static void send_home(dgb_lease *lease, bool is_urgent)
{
    if (lease->is_going_home)
        return;
    lease->is_going_home = true;
    dgb_lease_count_user(lease, +1);
    hold_for_download(tile_of(lease));
    downloads++;
    lease->download = dgb_lease_download(lease, lease->data->written);
    lease->download.is_urgent = is_urgent;
    lease->download.ended = post_download;
    lease->download.owner = lease;
    dgb_copy_start(&lease->download);
    dgb_idle_count(DGB_DEVICE_WORK, +1);
}

void dgb_lease_came_home(dgb_lease *lease)
{
    downloads--;
    lease->is_going_home = false;
    dgb_lease_note_download(lease, &lease->download);
    dgb_lease_count_user(lease, -1);
    wake_parked(tile_of(lease));
    release_after_download(tile_of(lease));
}

bool dgb_any_lease_is_going_home(void)
{
    return downloads > 0;
}

void dgb_recalls_forget(void)
{
    downloads = 0;
}

/* ---- The end of a lease ---- */

static void handed_over(void)
{
    dgb_idle_count(DGB_DEVICE_WORK, -1);
}

void dgb_retire_leases(dgb_tile_data *data)
{
    if (!data->leases || !dgb_leases_are_idle(data))
        return;
    if (data->leases->bundle && dgb_lease_has_only_copy(data->leases))
        send_home(data->leases, true);
    else
        dgb_idle_count(DGB_DEVICE_WORK, dgb_leases_hand_over(data, handed_over));
}

void dgb_retire_idle_leases(int device, double seconds)
{
    const double latest = dgb_now() - seconds;
    for (dgb_lease *lease;
         (lease = dgb_oldest_idle_lease(device)) && lease->idle_since <= latest;) {
        if (dgb_leases_are_idle(lease->data))
            dgb_retire_leases(lease->data);
        else if (seconds == 0)
            dgb_lease_drop(lease);
        else
            dgb_lease_count_user(lease, 0); /* which renews it */
    }
}

/* Whether the node can go on, as far as this tile is concerned. */
static bool recall(const dgb_access *access, bool runs_on_host)
{
    const dgb_node *node = access->node;
    dgb_tile_data *data = &access->tile->data;
    dgb_lease *first = data->leases;
    if (runs_on_host && dgb_reads(access->use) && dgb_lease_has_only_copy(first)) {
        send_home(first, !dgb_node_is_unhurried(node));
        return false;
    }
    /* A CPU task goes through the tile's handle, if there is one. */
    const bool needs_starpu = !runs_on_host || (node->kind == DGB_NODE_TASK && data->handle);
    if (!dgb_writes(access->use) && (first->hold == DGB_READ || !needs_starpu))
        return true;
    if (!dgb_leases_are_idle(data))
        for (dgb_lease *lease = first; lease; lease = lease->next)
            lease->is_recalled = true;
    else if (runs_on_host)
        dgb_leases_drop(data);
    else
        dgb_retire_leases(data);
    return !data->leases;
}

bool dgb_recall_tiles(dgb_node *node, bool runs_on_host)
{
    dgb_tile *awaited = NULL;
    for (int i = 0; i < node->access_count; i++)
        if (node->accesses[i].tile->data.leases && !dgb_is_visiting(&node->accesses[i]) &&
            !recall(&node->accesses[i], runs_on_host))
            awaited = node->accesses[i].tile;
    if (awaited)
        park(node, awaited);
    return !awaited;
}
