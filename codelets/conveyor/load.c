#include "codelets/conveyor/load.h"

#include <stdlib.h>

#include "codelets/conveyor/lease.h"
#include "codelets/device_memory.h"
#include "codelets/transfer/channel.h"

enum {
    LARGEST_BUNDLED_TILE = 512 << 10,
    /* The first task of a bundle waits for all of its uploads, so these take only 0.2 ms. */
    LARGEST_BUNDLE = 8 << 20,
    SMALLEST_BUNDLE = 128 << 10,
    KERNEL_ALIGNMENT = 16
};

static dgb_task *next_of(const dgb_task *task)
{
    return TAILQ_NEXT(task, on_conveyor);
}

/* ---- Bundles ---- */

/* A rectangle with gaps needs a buffer of its own to be copied directly. */
static bool suits_bundle(const dgb_lease *lease, const dgb_task *task)
{
    const dgb_footprint *footprint = &lease->data->footprint;
    return lease->sole_user == task && !lease->is_loaded &&
           footprint->bytes <= LARGEST_BUNDLED_TILE &&
           footprint->bytes == footprint->end - footprint->start;
}

/* With room for alignment. */
static int64_t bytes_to_bundle(const dgb_task *task)
{
    int64_t bytes = 0;
    for (int i = 0; i < task->tile_count && task->tile_count <= DGB_OPERANDS; i++)
        if (suits_bundle(task->tiles[i].lease, task))
            bytes += task->tiles[i].data->footprint.bytes + KERNEL_ALIGNMENT;
    return bytes;
}

bool dgb_gains_from_bundling(const dgb_task *task)
{
    return bytes_to_bundle(task) > 0;
}

/* Sizes are few, so that the buffers are soon all spares. */
static dgb_bundle *create_bundle(dgb_worker *device, int64_t bytes)
{
    int64_t size = SMALLEST_BUNDLE;
    while (size < bytes)
        size *= 4;
    dgb_bundle *bundle = malloc(sizeof *bundle);
    if (bundle && dgb_room_take(device, size)) {
        *bundle = (dgb_bundle){.buffer = dgb_buffer_for_room(device, size), .size = size};
        if (bundle->buffer)
            return bundle;
        dgb_buffer_give_back(device, size, NULL);
    }
    free(bundle);
    return NULL;
}

/* Kernels are chosen by alignment, and the same call must give the same bits. A tile whose size is
 * not aligned has columns that are not, wherever it starts, so it needs no gap before it. That does
 * not hold for a list of problems, which may differ in size. */
static int64_t place_in_bundle(dgb_lease *lease, dgb_bundle *bundle, int64_t filled)
{
    const int64_t bytes = lease->data->footprint.bytes;
    const bool is_list = lease->data->footprint.count > 1;
    const int64_t alignment =
        is_list ? KERNEL_ALIGNMENT : dgb_min(bytes & -bytes, KERNEL_ALIGNMENT);
    dgb_buffer_give_back(lease->device, lease->own_replica.size, NULL);
    lease->own_replica.buffer = bundle->buffer;
    lease->own_replica.offset = dgb_ceil_div(filled, alignment) * alignment;
    lease->bundle = bundle;
    bundle->references++;
    return lease->own_replica.offset + bytes;
}

/* ---- Uploads ---- */

static void start_upload(dgb_lease *lease, bool is_urgent)
{
    lease->upload = (dgb_copy){.device = lease->device,
                               .direction = DGB_UPLOAD,
                               .tile = lease->data,
                               .host = &lease->data->footprint,
                               .buffer = lease->replica->buffer,
                               .offset = lease->replica->offset,
                               .is_urgent = is_urgent};
    lease->replica->is_void = lease->is_ahead_of_host = false;
    dgb_copy_start(&lease->upload);
}

static void give_buffer(dgb_worker *device, dgb_replica *replica)
{
    if (!replica->buffer)
        replica->buffer = dgb_buffer_for_room(device, replica->size);
}

/* Only a lease's first task may do this early: for a later one, the value may be still to come. */
static void load_tile(const dgb_tile_use *tile, bool is_urgent)
{
    dgb_lease *lease = tile->lease;
    if (lease->is_loaded || lease->hold != DGB_UNUSED)
        return;
    lease->is_loaded = true;
    give_buffer(lease->device, lease->replica);
    if (lease->replica->buffer && dgb_reads(tile->use))
        start_upload(lease, is_urgent);
}

/* Operand by operand, as neighbours in the program's arrays then become neighbours in the bundle.
 */
static void load_bundle(dgb_bundle *bundle, dgb_task *first, int count)
{
    int64_t filled = 0;
    for (int i = 0; i < DGB_OPERANDS; i++) {
        dgb_task *task = first;
        for (int n = 0; n < count; n++, task = next_of(task)) {
            dgb_lease *lease = i < task->tile_count ? task->tiles[i].lease : NULL;
            if (lease && suits_bundle(lease, task)) {
                filled = place_in_bundle(lease, bundle, filled);
                load_tile(&task->tiles[i], false);
            }
        }
    }
}

int dgb_load(dgb_worker *device, dgb_task *first, int most, bool is_urgent)
{
    int count = 0;
    int64_t bytes = 0;
    for (const dgb_task *task = first; task && count < most; task = next_of(task), count++) {
        const int64_t more = bytes_to_bundle(task);
        if (more == 0 || bytes + more > LARGEST_BUNDLE)
            break;
        bytes += more;
    }
    dgb_bundle *bundle = count > 1 ? create_bundle(device, bytes) : NULL;
    if (bundle)
        load_bundle(bundle, first, count);
    count = bundle ? count : 1;

    dgb_task *task = first;
    for (int n = 0; task && n < count; n++, task = next_of(task))
        for (int i = 0; i < task->tile_count; i++)
            load_tile(&task->tiles[i], is_urgent);
    return count;
}

dgb_loading dgb_finish_loading(dgb_worker *device, dgb_task *task, cl_event *uploads)
{
    int64_t last_parcel = -1;
    bool is_loading = false;
    for (int i = 0; i < task->tile_count; i++) {
        dgb_lease *lease = task->tiles[i].lease;
        if (!lease->is_granted)
            return DGB_STILL_LOADING;
        task->replicas[i] = lease->replica;
        /* After a task that ran on the CPU instead. Under a hold for reading, StarPU's own tasks
         * could meet the copy half made. */
        if (lease->replica->is_void && lease->replica->buffer && dgb_reads(task->tiles[i].use) &&
            lease->hold != DGB_READ)
            start_upload(lease, true);
        const int64_t bytes = dgb_bytes_up_to_strip(task, i, task->strips_enqueued);
        is_loading |= !dgb_upload_follow(&lease->upload, bytes, &last_parcel);
    }
    if (is_loading)
        return DGB_STILL_LOADING;
    if (dgb_has_failed_upload(task))
        return DGB_LOADING_FAILED;
    task->replicas[task->tile_count] = &task->own_scratch;
    if (task->own_scratch.size > 0)
        give_buffer(device, &task->own_scratch);
    *uploads = dgb_upload_event(device, last_parcel);
    return DGB_LOADED;
}

bool dgb_has_arrived(const dgb_task *task)
{
    for (const dgb_tile_use *tile = task->tiles; tile < task->tiles + task->tile_count; tile++)
        if (!tile->lease->is_granted || (dgb_reads(tile->use) && tile->lease->replica->is_void))
            return false;
    return !dgb_has_upload_under_way(task);
}

bool dgb_has_upload_under_way(const dgb_task *task)
{
    for (int i = 0; i < task->tile_count; i++)
        if (task->tiles[i].lease->upload.is_under_way)
            return true;
    return false;
}

bool dgb_has_failed_upload(const dgb_task *task)
{
    for (int i = 0; i < task->tile_count; i++)
        if (task->tiles[i].lease->upload.has_failed)
            return true;
    return false;
}
