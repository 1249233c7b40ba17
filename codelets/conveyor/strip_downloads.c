#include "codelets/conveyor/strip_downloads.h"

#include "codelets/conveyor/lease.h"
#include "codelets/conveyor/load.h"
#include "codelets/gather.h"
#include "codelets/transfer/channel.h"
#include "kernels/core/event.h"

/* A kernel that failed has ended too. Its output then has no value, at home or anywhere. */
static bool has_strip_ended(const dgb_task *task, int nth)
{
    cl_event event = nth + 1 < task->strips.count ? task->strip_events[nth] : task->event;
    return !event || dgb_event_state(event) <= CL_COMPLETE;
}

/* An idle channel also shows that the tile's own upload is over. Had that failed, host memory would
 * have all that is left of the tile. */
static bool should_begin(const dgb_task *task)
{
    return task->result &&
           dgb_axis_of_stored_columns(task->ops, DGB_PRODUCT_OUTPUT) == task->strips.axis &&
           !dgb_channel_is_busy(task->result->device) && !dgb_has_failed_upload(task) &&
           has_strip_ended(task, 0);
}

static void start_next(dgb_strip_downloads *self, const dgb_task *task)
{
    const int nth = self->started++, tile = dgb_pieces_of(task, DGB_PRODUCT_OUTPUT)->tile;
    const int64_t from = nth > 0 ? dgb_bytes_up_to_strip(task, tile, nth - 1) : 0;
    const int64_t bytes = dgb_bytes_up_to_strip(task, tile, nth) - from;
    const dgb_rect rest = dgb_footprint_rest_of_rect(&task->result->data->footprint, from);
    const int64_t run = dgb_min(rest.run, bytes);
    self->parts[nth] =
        dgb_footprint_of_rect(dgb_rect_make(rest.start, run, rest.pitch, bytes / run));
    dgb_copy *copy = &self->copies[nth];
    *copy = dgb_lease_download(task->result, DGB_NO_MASK);
    copy->host = &self->parts[nth];
    copy->offset += from;
    dgb_copy_start(copy);
}

bool dgb_strip_downloads_advance(dgb_strip_downloads *self, dgb_task *task, bool is_alone)
{
    if (self->started == 0) {
        if (!is_alone || !should_begin(task))
            return true;
        task->result->is_ahead_of_host = false; /* by the time that anyone can ask */
        start_next(self, task);
    }
    while (self->started < task->strips.count && has_strip_ended(task, self->started))
        start_next(self, task);
    bool has_failed = false;
    for (int nth = 0; nth < task->strips.count; nth++) {
        if (nth == self->started || self->copies[nth].is_under_way)
            return false;
        has_failed |= self->copies[nth].has_failed;
    }
    if (has_failed)
        dgb_lease_fetch(task->result, DGB_NO_MASK);
    task->result = NULL;
    self->started = 0;
    return true;
}
