#include "codelets/conveyor/lease.h"

#include <stdlib.h>

#include "codelets/device_memory.h"
#include "codelets/transfer/channel.h"
#include "common/clock.h"

static struct lessor {
    TAILQ_HEAD(, dgb_lease) idle; /* oldest first */
    int64_t bytes;
} lessors[DGB_MOST_WORKERS];

static struct lessor *lessor_of(const dgb_lease *lease)
{
    return &lessors[dgb_worker_index(lease->device)];
}

void dgb_leases_reset(int device)
{
    lessors[device] = (struct lessor){.idle = TAILQ_HEAD_INITIALIZER(lessors[device].idle)};
}

dgb_lease *dgb_oldest_idle_lease(int device)
{
    return TAILQ_FIRST(&lessors[device].idle);
}

int64_t dgb_leased_bytes(int device)
{
    return lessors[device].bytes;
}

/* ---- Beginning ---- */

dgb_lease *dgb_lease_on(const dgb_tile_data *data, int device)
{
    dgb_lease *lease = data->leases;
    while (lease && lease->device != &dgb_workers[device])
        lease = lease->next;
    return lease;
}

bool dgb_leases_are_idle(const dgb_tile_data *data)
{
    const dgb_lease *lease = data->leases;
    while (lease && lease->users == 0)
        lease = lease->next;
    return !lease;
}

bool dgb_lease_is_possible(const dgb_tile_data *data, int device, dgb_use use)
{
    const dgb_lease *first = data->leases, *own = dgb_lease_on(data, device);
    if (data->is_lost || (first && first->is_recalled))
        return false;
    if (first && dgb_writes(use))
        return own == first && !first->next && own->hold != DGB_READ && !own->is_going_home;
    if (own)
        return true;
    if (first && (first->hold == DGB_READ_WRITE || (!data->handle && data->is_written)))
        return false;
    return !data->handle || dgb_includes(data->arriving_at, device) ||
           dgb_tile_data_is_at(data, device);
}

static void take_granted_copy(void *arg)
{
    dgb_lease *lease = arg;
    lease->replica =
        starpu_data_get_interface_on_node(lease->data->handle, lease->device->memory_node);
    lease->is_granted = true;
}

static void become_idle(dgb_lease *lease)
{
    lease->idle_since = dgb_now();
    TAILQ_INSERT_TAIL(&lessor_of(lease)->idle, lease, in_idle);
}

dgb_lease *dgb_lease_begin(dgb_tile_data *data, dgb_worker *device, dgb_use use,
                           const struct dgb_task *sole_user)
{
    const int64_t size = dgb_buffer_size(data->footprint.bytes);
    dgb_lease *lease = malloc(sizeof *lease);
    if (!lease || (!data->handle && !dgb_room_take(device, size))) {
        free(lease);
        return NULL;
    }
    if (!data->handle)
        data->is_written = false; /* by the CPU, if at all */
    *lease = (dgb_lease){.data = data,
                         .device = device,
                         .next = data->leases,
                         .sole_user = data->handle ? NULL : sole_user,
                         .is_granted = !data->handle,
                         .is_ahead_of_host = data->is_written,
                         .replica = &lease->own_replica,
                         .own_replica = {.size = size, .is_void = true}};
    data->leases = lease;
    lessor_of(lease)->bytes += size;
    become_idle(lease);
    if (data->handle) {
        lease->hold = dgb_writes(use) ? DGB_READ_WRITE : DGB_READ;
        starpu_data_acquire_on_node_cb(data->handle, (int)device->memory_node,
                                       dgb_writes(use) ? STARPU_RW : STARPU_R, take_granted_copy,
                                       lease);
    }
    return lease;
}

void dgb_lease_count_user(dgb_lease *lease, int change)
{
    if (lease->users == 0)
        TAILQ_REMOVE(&lessor_of(lease)->idle, lease, in_idle);
    lease->users += change;
    if (lease->users == 0)
        become_idle(lease);
}

/* ---- Going home ---- */

bool dgb_lease_has_only_copy(const dgb_lease *lease)
{
    return lease->hold != DGB_READ && lease->data->is_written && lease->is_ahead_of_host;
}

dgb_copy dgb_lease_download(const dgb_lease *lease, dgb_mask mask)
{
    return (dgb_copy){.device = lease->device,
                      .direction = DGB_DOWNLOAD,
                      .tile = lease->data,
                      .host = &lease->data->footprint,
                      .mask = mask,
                      .buffer = lease->replica->buffer,
                      .offset = lease->replica->offset};
}

void dgb_lease_fetch(const dgb_lease *lease, dgb_mask mask)
{
    dgb_copy download = dgb_lease_download(lease, mask);
    dgb_copy_now(&download);
    if (download.has_failed)
        lease->data->is_lost = true;
}

void dgb_lease_note_download(dgb_lease *lease, const dgb_copy *download)
{
    lease->data->is_written = lease->is_ahead_of_host = false;
    if (download->has_failed)
        lease->data->is_lost = true;
}

/* ---- Ending ---- */

static void end(dgb_lease *lease)
{
    TAILQ_REMOVE(&lessor_of(lease)->idle, lease, in_idle);
    lessor_of(lease)->bytes -= lease->own_replica.size;
    dgb_lease **link = &lease->data->leases;
    while (*link != lease)
        link = &(*link)->next;
    *link = lease->next;
    free(lease);
}

/* StarPU would go on taking a void copy for the tile's value, and send its tasks to the CPU. */
static void release_hold(dgb_lease *lease)
{
    dgb_tile_data *data = lease->data;
    while (!lease->is_granted) /* only if no task came to use it */
        sched_yield();
    if (lease->upload.has_failed)
        lease->replica->is_void = true;
    const bool is_useless = lease->hold == DGB_READ_WRITE && lease->replica->is_void;
    starpu_data_release_on_node(data->handle, (int)lease->device->memory_node);
    if (is_useless && !data->is_lost)
        dgb_tile_data_unregister(data);
}

void dgb_lease_drop(dgb_lease *lease)
{
    dgb_bundle *bundle = lease->bundle;
    if (lease->hold != DGB_UNUSED) {
        release_hold(lease);
    } else if (!bundle) {
        dgb_buffer_give_back(lease->device, lease->own_replica.size, lease->own_replica.buffer);
    } else if (--bundle->references == 0) {
        dgb_buffer_give_back(lease->device, bundle->size, bundle->buffer);
        free(bundle);
    }
    end(lease);
}

void dgb_leases_drop(dgb_tile_data *data)
{
    for (dgb_lease *lease = data->leases, *next; lease; lease = next) {
        next = lease->next;
        dgb_lease_drop(lease);
    }
}

int dgb_leases_hand_over(dgb_tile_data *data, void (*done)(void))
{
    if (data->leases->hold == DGB_UNUSED)
        data->is_written = dgb_lease_has_only_copy(data->leases);
    int count = 0;
    for (dgb_lease *lease = data->leases, *next; lease; lease = next) {
        next = lease->next;
        if (lease->hold != DGB_UNUSED || lease->bundle || lease->own_replica.is_void ||
            lease->upload.has_failed) {
            dgb_lease_drop(lease);
        } else {
            dgb_tile_data_adopt(data, lease->device, lease->own_replica.buffer, done);
            end(lease);
            count++;
        }
    }
    return count;
}

/* ---- Tiles, leased or not ---- */

bool dgb_is_home(const dgb_tile_data *data)
{
    if (data->leases && data->leases->hold != DGB_READ)
        return !dgb_lease_has_only_copy(data->leases);
    return !data->is_written || (!data->arriving_at && dgb_tile_data_is_at(data, DGB_CPU));
}

bool dgb_is_bound_for(const dgb_tile_data *data, int worker)
{
    if (worker == DGB_CPU ? !data->is_written
                          : dgb_lease_on(data, worker) || dgb_includes(data->arriving_at, worker))
        return true;
    const bool starpu_knows =
        !data->arriving_at && (!data->leases || data->leases->hold == DGB_READ);
    return starpu_knows && dgb_tile_data_is_bound_for(data, worker);
}

void dgb_forget_copies(dgb_tile_data *data)
{
    dgb_leases_drop(data);
    dgb_tile_data_unregister(data);
}

void dgb_bring_home_now(dgb_tile_data *data)
{
    if (data->leases && dgb_lease_has_only_copy(data->leases)) {
        dgb_copy download = dgb_lease_download(data->leases, data->written);
        dgb_copy_now(&download);
        dgb_lease_note_download(data->leases, &download);
    } else if (!dgb_is_home(data)) {
        starpu_data_acquire_on_node(data->handle, STARPU_MAIN_RAM, STARPU_R);
        starpu_data_release_on_node(data->handle, STARPU_MAIN_RAM);
    }
}
