/* Getting the tiles of a conveyor's tasks to the device. */
#ifndef DGB_CODELETS_CONVEYOR_LOAD_H
#define DGB_CODELETS_CONVEYOR_LOAD_H

#include "codelets/task.h"

/* Whether the task's uploads are small enough to wait for company. */
bool dgb_gains_from_bundling(const dgb_task *task);

/* Gives buffers to the tiles that lack them, and starts their uploads. It takes that task, and up
 * to most - 1 of those behind it that can share a bundle with it. Returns how many. */
int dgb_load(dgb_worker *device, dgb_task *first, int most, bool is_urgent);

typedef enum dgb_loading { DGB_STILL_LOADING, DGB_LOADED, DGB_LOADING_FAILED } dgb_loading;

/* For the task whose turn it is. Once it or its next strip is loaded, its replicas are set, and its
 * kernel must wait for *uploads unless that is NULL. */
dgb_loading dgb_finish_loading(dgb_worker *device, dgb_task *task, cl_event *uploads);

/* Whether all that it reads is on the device. */
bool dgb_has_arrived(const dgb_task *task);

bool dgb_has_upload_under_way(const dgb_task *task);
bool dgb_has_failed_upload(const dgb_task *task);

#endif
