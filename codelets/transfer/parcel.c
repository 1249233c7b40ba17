#include "codelets/transfer/parcel.h"

#include "codelets/transfer/pinned.h"

enum {
    SHORTEST_DIRECT_RUN = 512,
    SMALLEST_DIRECT_RECT = 16 << 10, /* packing less takes about as long as one more command */
    LARGEST_DIRECT_PARCEL = 16 << 20
};

/* A rectangle must start on a whole row of the buffer: drivers refuse one that wraps around. */
static bool suits_engine(const dgb_rect *rect, int64_t offset)
{
    return rect->count == 1 || (rect->run >= SHORTEST_DIRECT_RUN && rect->pitch <= INT32_MAX &&
                                offset % rect->run == 0);
}

static bool is_locked(const dgb_copy *copy, int64_t start, int64_t end)
{
    return dgb_includes(dgb_locked_for(start, end), dgb_worker_index(copy->device));
}

bool dgb_can_copy_directly(const dgb_copy *copy)
{
    const dgb_footprint *host = copy->host;
    if (copy->mask.part != DGB_WHOLE || host->bytes / host->count < SMALLEST_DIRECT_RECT)
        return false;
    const dgb_rect *rects = dgb_footprint_rects(host);
    for (int64_t i = 0, offset = copy->offset; i < host->count;
         offset += dgb_rect_bytes(&rects[i++]))
        if (!suits_engine(&rects[i], offset))
            return false;
    return is_locked(copy, host->start, host->end);
}

void dgb_parcel_begin(dgb_parcel *parcel, dgb_stage *stage)
{
    parcel->stage = stage;
    parcel->bytes = parcel->part_count = 0;
    parcel->bytes_to_pack = 0;
    parcel->event = NULL;
}

static bool continues_on_device(const dgb_parcel *parcel, const dgb_copy *copy)
{
    const dgb_copy_part *first = parcel->parts;
    return copy->buffer == first->copy->buffer &&
           copy->offset + copy->bytes_taken == first->copy->offset + first->from + parcel->bytes;
}

/* A direct parcel is whole runs of one rectangle, or one run that several copies make up. */
static int64_t direct_bytes(const dgb_parcel *parcel, const dgb_copy *copy)
{
    const int64_t room = LARGEST_DIRECT_PARCEL - parcel->bytes;
    const dgb_rect next = dgb_footprint_rest_of_rect(copy->host, copy->bytes_taken);
    if (parcel->part_count == 0)
        return next.count == 1 ? dgb_min(next.run, room)
                               : dgb_min(next.count, dgb_ceil_div(room, next.run)) * next.run;
    const dgb_rect first =
        dgb_footprint_rest_of_rect(parcel->parts->copy->host, parcel->parts->from);
    const bool joins = first.count == 1 && next.count == 1 && next.run <= room &&
                       next.start == first.start + parcel->bytes &&
                       is_locked(copy, first.start, next.start + next.run);
    return joins ? next.run : 0;
}

bool dgb_parcel_add(dgb_parcel *parcel, dgb_copy *copy)
{
    if (parcel->part_count == DGB_MOST_PARTS || copy->is_direct != !parcel->stage ||
        (parcel->part_count > 0 && !continues_on_device(parcel, copy)))
        return false;
    const int64_t count = parcel->stage ? dgb_min(copy->host->bytes - copy->bytes_taken,
                                                  parcel->stage->capacity - parcel->bytes)
                                        : direct_bytes(parcel, copy);
    if (count == 0)
        return false;
    parcel->parts[parcel->part_count++] = (dgb_copy_part){copy, copy->bytes_taken, count};
    parcel->bytes += count;
    copy->bytes_taken += count;
    return true;
}

void dgb_parcel_pack(const dgb_parcel *parcel, int64_t from, int64_t count)
{
    int64_t start = 0;
    for (const dgb_copy_part *part = parcel->parts; start < from + count; start += part++->count) {
        const int64_t begin = dgb_max(start, from),
                      end = dgb_min(start + part->count, from + count);
        if (begin < end)
            dgb_stage_exchange(part->copy, part->from + begin - start, end - begin,
                               parcel->stage->memory + begin);
    }
}

static cl_int enqueue_directly(dgb_parcel *parcel, cl_command_queue queue)
{
    const dgb_copy *copy = parcel->parts->copy;
    const int64_t from = parcel->parts->from;
    const dgb_rect rect = dgb_footprint_rest_of_rect(copy->host, from);
    char *host = dgb_pointer_to(rect.start);
    if (rect.count == 1)
        return dgb_enqueue_flat(queue, copy, from, parcel->bytes, host, &parcel->event);
    const size_t run = (size_t)rect.run, pitch = (size_t)rect.pitch, zero[3] = {0};
    const size_t origin[3] = {0, (size_t)(copy->offset + from) / run, 0};
    const size_t region[3] = {run, (size_t)parcel->bytes / run, 1};
    if (copy->direction == DGB_UPLOAD)
        return clEnqueueWriteBufferRect(queue, copy->buffer, CL_FALSE, origin, zero, region, run, 0,
                                        pitch, 0, host, 0, NULL, &parcel->event);
    return clEnqueueReadBufferRect(queue, copy->buffer, CL_FALSE, origin, zero, region, run, 0,
                                   pitch, 0, host, 0, NULL, &parcel->event);
}

void dgb_parcel_enqueue(dgb_parcel *parcel, cl_command_queue queue)
{
    const cl_int error =
        parcel->stage ? dgb_enqueue_flat(queue, parcel->parts->copy, parcel->parts->from,
                                         parcel->bytes, parcel->stage->memory, &parcel->event)
                      : enqueue_directly(parcel, queue);
    if (error == CL_SUCCESS)
        clFlush(queue);
    else
        parcel->event = NULL;
}
