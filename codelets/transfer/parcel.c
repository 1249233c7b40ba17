#include "codelets/transfer/parcel.h"

#include "codelets/transfer/pinned.h"

enum {
    SHORTEST_DIRECT_RUN = 512,
    SMALLEST_DIRECT_RECT = 16 << 10, /* packing less takes about as long as one more command */
    LARGEST_DIRECT_PARCEL = 16 << 20,
    LARGEST_SHARED_PARCEL = 6 << 20 /* whose first copy ends only with the last */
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
    parcel->room = stage ? stage->capacity : 0;
    parcel->bytes = parcel->part_count = 0;
    parcel->bytes_to_pack = 0;
    parcel->event = NULL;
}

static dgb_rect host_side_of(const dgb_copy_part *part)
{
    return dgb_footprint_rest_of_rect(part->copy->host, part->from);
}

static bool continues_on_device(const dgb_copy_part *last, const dgb_copy_part *next)
{
    return next->copy->buffer == last->copy->buffer &&
           next->copy->offset + next->from == last->copy->offset + last->from + last->count;
}

/* Runs that touch make one longer run, and equal ones with equal gaps make a rectangle. */
static bool continues_on_host(const dgb_copy_part *last, dgb_copy_part *next)
{
    const dgb_rect left = host_side_of(last), right = host_side_of(next);
    next->gap = right.start - left.start - last->count;
    const dgb_rect both = {left.start, last->count, last->count + next->gap, 2};
    const bool fits = next->gap == 0 || (next->gap > 0 && next->count == last->count &&
                                         suits_engine(&both, last->copy->offset + last->from));
    return left.count == 1 && right.count == 1 && fits &&
           (!last->continues_command || last->gap == next->gap) &&
           is_locked(next->copy, left.start, right.start + next->count);
}

/* A direct part is some of one run, or whole runs of one rectangle. */
static int64_t direct_bytes(const dgb_parcel *parcel, const dgb_copy_part *part)
{
    const dgb_rect rest = host_side_of(part);
    const int64_t bytes = dgb_rect_bytes(&rest);
    if (parcel->part_count > 0)
        return parcel->bytes + bytes <= LARGEST_SHARED_PARCEL ? bytes : 0;
    return rest.count == 1
               ? dgb_min(bytes, LARGEST_DIRECT_PARCEL)
               : dgb_min(rest.count, dgb_ceil_div(LARGEST_DIRECT_PARCEL, rest.run)) * rest.run;
}

bool dgb_parcel_add(dgb_parcel *parcel, dgb_copy *copy)
{
    if (parcel->part_count == DGB_MOST_PARTS || copy->is_direct != !parcel->stage)
        return false;
    dgb_copy_part *part = &parcel->parts[parcel->part_count];
    *part = (dgb_copy_part){.copy = copy, .from = copy->bytes_taken};
    part->count = parcel->stage
                      ? dgb_min(copy->host->bytes - part->from, parcel->room - parcel->bytes)
                      : direct_bytes(parcel, part);
    if (part->count == 0)
        return false;
    part->continues_command = parcel->part_count > 0 && continues_on_device(part - 1, part) &&
                              (parcel->stage || continues_on_host(part - 1, part));
    if (parcel->stage && parcel->part_count > 0 && !part->continues_command)
        return false;
    parcel->part_count++;
    parcel->bytes += part->count;
    copy->bytes_taken += part->count;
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

static cl_int enqueue_command(const dgb_parcel *parcel, const dgb_copy_part *first, int64_t bytes,
                              cl_command_queue queue, cl_event *event)
{
    const dgb_copy *copy = first->copy;
    if (parcel->stage)
        return dgb_enqueue_flat(queue, copy, first->from, bytes, parcel->stage->memory, event);
    dgb_rect rect = host_side_of(first);
    if (bytes > first->count && first[1].gap > 0)
        rect =
            (dgb_rect){rect.start, first->count, first->count + first[1].gap, bytes / first->count};
    char *host = dgb_pointer_to(rect.start);
    if (rect.count == 1)
        return dgb_enqueue_flat(queue, copy, first->from, bytes, host, event);
    const size_t run = (size_t)rect.run, pitch = (size_t)rect.pitch, zero[3] = {0};
    const size_t origin[3] = {0, (size_t)(copy->offset + first->from) / run, 0};
    const size_t region[3] = {run, (size_t)bytes / run, 1};
    if (copy->direction == DGB_UPLOAD)
        return clEnqueueWriteBufferRect(queue, copy->buffer, CL_FALSE, origin, zero, region, run, 0,
                                        pitch, 0, host, 0, NULL, event);
    return clEnqueueReadBufferRect(queue, copy->buffer, CL_FALSE, origin, zero, region, run, 0,
                                   pitch, 0, host, 0, NULL, event);
}

void dgb_parcel_enqueue(dgb_parcel *parcel, cl_command_queue queue)
{
    const dgb_copy_part *next = parcel->parts, *const end = next + parcel->part_count;
    cl_int error = CL_SUCCESS;
    while (next < end && error == CL_SUCCESS) {
        const dgb_copy_part *first = next;
        int64_t bytes = next++->count;
        while (next < end && next->continues_command)
            bytes += next++->count;
        error = enqueue_command(parcel, first, bytes, queue, next == end ? &parcel->event : NULL);
    }
    if (error == CL_SUCCESS)
        clFlush(queue);
    else
        parcel->event = NULL;
}
