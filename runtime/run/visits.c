#include "runtime/run/visits.h"

#include <stdlib.h>

#include "codelets/conveyor/lease.h"
#include "codelets/transfer/channel.h"
#include "runtime/memory/capacity.h"
#include "runtime/run/recall.h"

/* ---- Beginning and ending ---- */

static void end_visit(dgb_visit *visit)
{
    dgb_tile_data *data = visit->patch.tile;
    while (visit->lease_count > 0) {
        dgb_lease *lease = visit->leases[--visit->lease_count];
        dgb_count_held_bytes(dgb_worker_index(lease->device), -lease->own_replica.size);
        dgb_leave_lease(lease);
    }
    /* A copy has missed an upload, and host memory has the tile's value. */
    if (visit->has_failed && !data->is_lost && dgb_leases_are_idle(data))
        dgb_forget_copies(data);
    /* Only a conveyor's leases are looked after, so StarPU gets its copy back. */
    if (data->leases && data->leases->hold != DGB_UNUSED)
        dgb_retire_leases(data);
    visit->has_failed = false;
    free(visit->packed);
    visit->packed = NULL;
}

static bool lease_copy(dgb_visit *visit, int device)
{
    dgb_tile_data *data = visit->patch.tile;
    const dgb_use use =
        visit->is_ahead_of_host && dgb_writes(visit->use) ? DGB_READ_WRITE : DGB_READ;
    if (data->leases && !dgb_lease_is_possible(data, device, use))
        dgb_retire_leases(data);
    if (!dgb_lease_is_possible(data, device, use))
        return false;
    dgb_lease *lease = dgb_lease_on(data, device);
    if (!lease && data->handle)
        lease = dgb_lease_begin(data, &dgb_workers[device], use, NULL);
    if (!lease)
        return false;
    dgb_lease_count_user(lease, +1);
    dgb_count_held_bytes(device, lease->own_replica.size);
    visit->leases[visit->lease_count++] = lease;
    return true;
}

/* While StarPU takes over one copy, dgb_is_bound_for overlooks those that it has already. */
static bool may_have_copy(const dgb_tile_data *data, int device)
{
    return dgb_is_bound_for(data, device) || dgb_tile_data_is_bound_for(data, device);
}

/* A write goes to every copy, so all stay valid. A tile that is on no device needs no visit. */
static void begin_visit(dgb_visit *visit)
{
    const dgb_tile_data *data = visit->patch.tile;
    visit->is_ahead_of_host = !dgb_is_home(data);
    if (!visit->is_ahead_of_host && !dgb_writes(visit->use))
        return;
    visit->packed = malloc((size_t)visit->patch.bytes);
    bool has_all = visit->packed != NULL;
    for (int device = DGB_FIRST_DEVICE; device < dgb_worker_count && has_all; device++)
        if (may_have_copy(data, device))
            has_all = lease_copy(visit, device);
    if (!has_all || visit->lease_count == 0)
        end_visit(visit);
}

static bool has_to_download(const dgb_access *access)
{
    return dgb_is_visiting(access) && access->visit->is_ahead_of_host &&
           dgb_reads(access->visit->use);
}

/* The rest of a hollow tile is in host memory already, so it is uploaded at once. */
static bool only_fills(const dgb_node *node)
{
    return node->kind == DGB_NODE_DELIVERY;
}

bool dgb_visits_begin(dgb_node *node)
{
    bool copies_first = false;
    for (dgb_access *access = node->accesses; access < node->accesses + node->access_count;
         access++) {
        if (access->visit)
            begin_visit(access->visit);
        copies_first |= has_to_download(access) || (dgb_is_visiting(access) && only_fills(node));
    }
    return copies_first;
}

bool dgb_has_open_visits(const dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++)
        if (dgb_is_visiting(&node->accesses[i]))
            return true;
    return false;
}

void dgb_visits_end(dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++)
        if (dgb_is_visiting(&node->accesses[i]))
            end_visit(node->accesses[i].visit);
}

/* ---- Copies ---- */

/* NULL if the copy has no value, which host memory then has. */
static const dgb_replica *copy_under(const dgb_lease *lease)
{
    while (!lease->is_granted)
        sched_yield();
    const dgb_replica *replica = lease->replica;
    return replica->buffer && !replica->is_void && !lease->upload.has_failed ? replica : NULL;
}

void dgb_visits_copy_first(const dgb_node *node)
{
    if (only_fills(node))
        dgb_visits_upload(node);
    for (int i = 0; i < node->access_count; i++) {
        if (!has_to_download(&node->accesses[i]))
            continue;
        dgb_visit *visit = node->accesses[i].visit;
        const dgb_lease *lease = visit->leases[0];
        const dgb_replica *replica = copy_under(lease);
        if (replica &&
            dgb_patch_copy(&visit->patch, lease->device, DGB_DOWNLOAD, replica, visit->packed))
            dgb_patch_unpack(&visit->patch, visit->patch.tile->written, visit->packed);
        else
            visit->has_failed = replica != NULL;
    }
}

/* The rest of the tile comes home after all, around what the program wrote. */
static void bring_rest_home(const dgb_visit *visit, dgb_lease *lease)
{
    dgb_copy download = dgb_lease_download(lease, lease->data->written);
    dgb_copy_now(&download);
    dgb_lease_note_download(lease, &download);
    dgb_patch_unpack(&visit->patch, DGB_NO_MASK, visit->packed);
}

static void upload(dgb_visit *visit)
{
    dgb_patch_pack(&visit->patch, visit->packed);
    for (int i = 0; i < visit->lease_count && !visit->has_failed; i++) {
        dgb_lease *lease = visit->leases[i];
        const dgb_replica *replica = copy_under(lease);
        visit->has_failed = replica && !dgb_patch_copy(&visit->patch, lease->device, DGB_UPLOAD,
                                                       replica, visit->packed);
        if (visit->has_failed && visit->is_ahead_of_host)
            bring_rest_home(visit, lease);
    }
}

void dgb_visits_upload(const dgb_node *node)
{
    for (int i = 0; i < node->access_count; i++)
        if (dgb_is_visiting(&node->accesses[i]))
            upload(node->accesses[i].visit);
}

/* The program may pass these elements as scalars, until a task writes the tile again. */
static void note_what_is_home(const dgb_access *access)
{
    const dgb_node *node = access->node, *writer = access->tile->writer;
    if (writer && writer != node && !writer->vertex.is_done)
        return;
    for (int i = 0; i < node->view_count; i++)
        dgb_tile_note_visited(access->tile, dgb_rect_of_host_view(&node->views[i]));
}

bool dgb_visits_arrive(dgb_node *node)
{
    dgb_access *const end = node->accesses + node->access_count;
    bool has_all = true;
    for (dgb_access *access = node->accesses; access < end; access++)
        if (dgb_is_visiting(access) && access->visit->has_failed)
            has_all = access->visit->has_failed = false;
    for (dgb_access *access = node->accesses; access < end; access++) {
        if (!dgb_is_visiting(access))
            continue;
        if (has_all)
            note_what_is_home(access);
        if (!has_all || !dgb_writes(access->visit->use))
            end_visit(access->visit);
        if (!has_all)
            dgb_cancel_visit(access);
    }
    return has_all;
}
