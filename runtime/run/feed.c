#include "runtime/run/feed.h"

#include <string.h>

#include "codelets/device_memory.h"
#include "codelets/gather.h"
#include "runtime/graph/call.h"
#include "runtime/graph/mailbox.h"
#include "runtime/run/recall.h"
#include "runtime/starpu/task_heap.h"

/* Enough for a few bundles, and for the uploads of a large call to run well ahead. */
enum { MOST_ON_CONVEYOR = 128 };

static struct line {
    dgb_task_heap tasks;
    int on_conveyor;
} lines[DGB_MOST_WORKERS];

static bool was_active, is_watched;

bool dgb_feed_offer(dgb_node *node)
{
    if (!node->suits_conveyor || node->placed_worker < DGB_FIRST_DEVICE)
        return false;
    dgb_task_heap_push(&lines[node->placed_worker].tasks, &node->task);
    return true;
}

/* ---- Leases ---- */

static bool can_lease(const dgb_task *task, int device)
{
    for (const dgb_tile_use *tile = task->tiles; tile < task->tiles + task->tile_count; tile++) {
        if (tile->data->leases && !dgb_lease_is_possible(tile->data, device, tile->use))
            dgb_retire_leases(tile->data);
        if (!dgb_lease_is_possible(tile->data, device, tile->use))
            return false;
    }
    return true;
}

/* A conveyor evicts nothing. Leases get half of the device, so that StarPU's tasks find room by
 * evicting, or at worst by waiting for leases to end. */
static bool has_room_for(const dgb_task *task, int device)
{
    int64_t fresh = dgb_buffer_size(dgb_scratch_bytes(task)), leased = fresh;
    for (const dgb_tile_use *tile = task->tiles; tile < task->tiles + task->tile_count; tile++) {
        const int64_t size =
            dgb_lease_on(tile->data, device) ? 0 : dgb_buffer_size(tile->data->footprint.bytes);
        leased += size;
        fresh += tile->data->handle ? 0 : size;
    }
    return dgb_leased_bytes(device) + leased <= dgb_workers[device].info.memory_bytes / 2 &&
           dgb_device_has_room(device, fresh);
}

static bool lease_tiles(dgb_node *node, dgb_worker *device)
{
    dgb_task *task = &node->task;
    for (int i = 0; i < task->tile_count; i++) {
        dgb_tile_use *tile = &task->tiles[i];
        const bool is_sole_user = node->accesses[i].tile->references == 1;
        tile->lease = dgb_lease_on(tile->data, dgb_worker_index(device));
        if (!tile->lease)
            tile->lease =
                dgb_lease_begin(tile->data, device, tile->use, is_sole_user ? task : NULL);
        if (!tile->lease)
            return false;
    }
    task->own_scratch.size = dgb_buffer_size(dgb_scratch_bytes(task));
    if (task->own_scratch.size > 0 && !dgb_room_take(device, task->own_scratch.size))
        return false;
    for (int i = 0; i < task->tile_count; i++)
        dgb_lease_count_user(task->tiles[i].lease, +1);
    return true;
}

static dgb_lease *result_of(const dgb_node *node)
{
    const dgb_task *task = &node->task;
    const int output = dgb_op_output(task->ops);
    const dgb_location *where = &task->locations[output];
    if (where->piece_count != 1 || where->is_listed)
        return NULL;
    const int index = task->pieces[where->first_piece].tile;
    const dgb_access *access = &node->accesses[index];
    const dgb_tile_data *data = &access->tile->data;
    const int64_t bytes = where->rows * where->cols * dgb_size_of(task->ops->operand[output].type);
    return !access->stays && access->tile->writer == node &&
                   (bytes == data->footprint.bytes || task->strips.count > 0) &&
                   data->written.part == DGB_WHOLE
               ? task->tiles[index].lease
               : NULL;
}

void dgb_feed_describe(dgb_node *node)
{
    node->task.is_watched = node->call->is_watched;
    node->task.result = result_of(node);
}

/* ---- The lines ---- */

/* The service thread must learn that there are leases to retire in time. */
static void note_activity(void)
{
    if (!is_watched)
        dgb_mailbox_ring();
    was_active = is_watched = true;
}

bool dgb_feed_was_active(void)
{
    is_watched = was_active;
    was_active = false;
    return is_watched;
}

static dgb_node *next_for(int device, bool *is_leased)
{
    struct line *line = &lines[device];
    dgb_task *task = line->tasks.best;
    if (!task || line->on_conveyor == MOST_ON_CONVEYOR)
        return NULL;
    if (!has_room_for(task, device))
        dgb_retire_idle_leases(device, 0);
    /* Asking for leases may end some, and so changes the room that the task needs. */
    const bool is_possible = can_lease(task, device), fits = has_room_for(task, device);
    if (is_possible && !fits && line->on_conveyor > 0)
        return NULL;
    dgb_node *node = dgb_node_of_task(dgb_task_heap_pop(&line->tasks));
    note_activity();
    *is_leased = is_possible && fits && lease_tiles(node, &dgb_workers[device]);
    line->on_conveyor += *is_leased;
    return node;
}

dgb_node *dgb_feed_next(bool *is_leased)
{
    dgb_node *node = NULL;
    for (int device = DGB_FIRST_DEVICE; device < dgb_worker_count && !node; device++)
        node = next_for(device, is_leased);
    return node;
}

void dgb_feed_note_end(dgb_node *node)
{
    lines[node->vertex.conveyor].on_conveyor--;
    for (int i = 0; i < node->access_count; i++)
        dgb_leave_lease(node->task.tiles[i].lease);
}

void dgb_feed_forget(void)
{
    memset(lines, 0, sizeof lines);
}
