/* Bringing a result home strip by strip, while its task still runs. Such a task ends only with its
 * downloads, so they begin only if the device has nothing else to do. */
#ifndef DGB_CODELETS_CONVEYOR_STRIP_DOWNLOADS_H
#define DGB_CODELETS_CONVEYOR_STRIP_DOWNLOADS_H

#include "codelets/task.h"
#include "codelets/transfer/copy.h"

/* Of the first task on a device's queue. */
typedef struct dgb_strip_downloads {
    int started;
    dgb_footprint parts[DGB_MOST_STRIPS];
    dgb_copy copies[DGB_MOST_STRIPS];
} dgb_strip_downloads;

/* For a task in strips that have all been enqueued. `is_alone`: the conveyor has no other. Returns
 * whether the downloads are over, or have not begun. */
bool dgb_strip_downloads_advance(dgb_strip_downloads *self, dgb_task *task, bool is_alone);

#endif
