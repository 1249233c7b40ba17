#include "codelets/conveyor/courier.h"

#include <stdlib.h>

#include "codelets/conveyor/lease.h"
#include "codelets/transfer/channel.h"
#include "codelets/transfer/parcel.h"
#include "kernels/core/event.h"

enum {
    SLOT_BYTES = 64,
    ALL_SLOT_BYTES = DGB_COURIER_SLOTS * SLOT_BYTES,
    LARGEST_RESULT = 8 << 20 /* a later kernel has to wait for it */
};

void dgb_courier_open(dgb_courier *courier, const dgb_worker *device)
{
    *courier = (dgb_courier){.memory = dgb_stage_memory(ALL_SLOT_BYTES)};
    if (courier->memory)
        courier->slots = dgb_stage_open(device, courier->memory, ALL_SLOT_BYTES);
}

void dgb_courier_close(dgb_courier *courier, const dgb_worker *device)
{
    dgb_stage_close(device, &courier->slots);
    free(courier->memory);
}

static dgb_copy download_of(const dgb_task *task)
{
    dgb_copy download = dgb_lease_download(task->result, DGB_NO_MASK);
    download.start = task->start_time;
    return download;
}

static bool has_result_up_to(const dgb_task *task, int64_t bytes)
{
    return task->result && task->result->data->footprint.bytes <= bytes &&
           task->own_scratch.size == 0 && task->strips.count == 0;
}

bool dgb_courier_takes_scalar(const dgb_courier *courier, const dgb_task *task)
{
    return has_result_up_to(task, SLOT_BYTES) && courier->memory;
}

void dgb_courier_send(dgb_courier *courier, dgb_task *task, cl_command_queue queue, bool is_awaited)
{
    const bool is_scalar = dgb_courier_takes_scalar(courier, task);
    if (!is_scalar && !(is_awaited && has_result_up_to(task, LARGEST_RESULT)))
        return;
    dgb_copy download = download_of(task);
    download.is_direct = !is_scalar;
    if (download.is_direct && !dgb_can_copy_directly(&download))
        return;
    if (is_scalar)
        task->slot =
            courier->slots.memory + courier->slots_taken++ % DGB_COURIER_SLOTS * SLOT_BYTES;
    dgb_stage slot = {.memory = task->slot, .capacity = SLOT_BYTES};
    dgb_parcel parcel;
    dgb_parcel_begin(&parcel, is_scalar ? &slot : NULL);
    dgb_parcel_add(&parcel, &download);
    dgb_parcel_enqueue(&parcel, queue);
    if (parcel.event && dgb_event_state(parcel.event) < CL_COMPLETE)
        dgb_event_release(&parcel.event);
    task->marker = parcel.event;
    task->is_sending_result = parcel.event != NULL;
    if (task->is_sending_result)
        task->result->is_ahead_of_host = false; /* by the time that anyone can ask */
}

void dgb_courier_deliver(dgb_task *task, bool has_arrived)
{
    if (!has_arrived) {
        dgb_lease_fetch(task->result, DGB_NO_MASK);
        return;
    }
    const dgb_copy download = download_of(task);
    if (task->slot)
        dgb_stage_exchange(&download, 0, download.host->bytes, task->slot);
    dgb_copy_account(&download);
}
