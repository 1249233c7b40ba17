#include "codelets/transfer/patch.h"

#include "codelets/transfer/channel.h"
#include "common/clock.h"

static void exchange(const dgb_patch *patch, const dgb_mask *unpacks, char *packed)
{
    const dgb_footprint *host = &patch->tile->footprint;
    for (const dgb_move *move = patch->moves; move < patch->moves + patch->move_count; move++) {
        const int64_t bytes = move->run * patch->element_size;
        for (int64_t run = 0; run < move->count; run++, packed += bytes) {
            const int64_t from = (move->at + run * move->pitch) * patch->element_size;
            if (unpacks)
                dgb_footprint_unpack(host, *unpacks, from, bytes, packed);
            else
                dgb_footprint_pack(host, from, bytes, packed);
        }
    }
}

void dgb_patch_pack(const dgb_patch *patch, char *packed)
{
    exchange(patch, NULL, packed);
}

void dgb_patch_unpack(const dgb_patch *patch, dgb_mask mask, char *packed)
{
    exchange(patch, &mask, packed);
}

/* `rect` is in the buffer. */
static bool copy_rect(const dgb_copy *copy, dgb_rect rect, char *host, int64_t host_pitch)
{
    if (rect.run == 0 || rect.count == 0)
        return true;
    cl_command_queue queue = dgb_channel_side_queue(copy->device);
    const bool is_upload = copy->direction == DGB_UPLOAD;
    const size_t start = (size_t)rect.start, run = (size_t)rect.run, pitch = (size_t)rect.pitch;
    const size_t origin[3] = {start % pitch, start / pitch, 0}, zero[3] = {0};
    const size_t region[3] = {run, (size_t)rect.count, 1};
    cl_mem buffer = copy->buffer;
    cl_int error;
    if (rect.count == 1 && is_upload)
        error = clEnqueueWriteBuffer(queue, buffer, CL_TRUE, start, run, host, 0, NULL, NULL);
    else if (rect.count == 1)
        error = clEnqueueReadBuffer(queue, buffer, CL_TRUE, start, run, host, 0, NULL, NULL);
    else if (is_upload)
        error = clEnqueueWriteBufferRect(queue, buffer, CL_TRUE, origin, zero, region, pitch, 0,
                                         (size_t)host_pitch, 0, host, 0, NULL, NULL);
    else
        error = clEnqueueReadBufferRect(queue, buffer, CL_TRUE, origin, zero, region, pitch, 0,
                                        (size_t)host_pitch, 0, host, 0, NULL, NULL);
    return error == CL_SUCCESS;
}

/* Drivers refuse a rectangle whose runs wrap around its pitch, or whose last whole pitch would end
 * beyond the buffer. So it is split where the runs wrap, and its last run goes alone. */
static bool copy_runs(const dgb_copy *copy, dgb_rect runs, char *host)
{
    const int64_t left = dgb_min(runs.run, runs.pitch - runs.start % runs.pitch);
    const int64_t most = runs.count - 1;
    return copy_rect(copy, (dgb_rect){runs.start, left, runs.pitch, most}, host, runs.run) &&
           copy_rect(copy, (dgb_rect){runs.start + left, runs.run - left, runs.pitch, most},
                     host + left, runs.run) &&
           copy_rect(copy, (dgb_rect){runs.start + most * runs.pitch, runs.run, runs.pitch, 1},
                     host + most * runs.run, runs.run);
}

bool dgb_patch_copy(const dgb_patch *patch, dgb_worker *device, dgb_direction direction,
                    const dgb_replica *replica, char *packed)
{
    const dgb_footprint all =
        dgb_footprint_of_rect(dgb_rect_make(dgb_address_of(packed), patch->bytes, patch->bytes, 1));
    const dgb_copy copy = {.device = device,
                           .direction = direction,
                           .tile = patch->tile,
                           .host = &all,
                           .buffer = replica->buffer,
                           .start = dgb_now()};
    const int64_t size = patch->element_size;
    for (const dgb_move *move = patch->moves; move < patch->moves + patch->move_count; move++) {
        const dgb_rect runs = {replica->offset + move->at * size, move->run * size,
                               move->pitch * size, move->count};
        if (!copy_runs(&copy, runs, packed))
            return false;
        packed += dgb_rect_bytes(&runs);
    }
    dgb_copy_account(&copy);
    return true;
}
