/* How much the devices hold. */
#ifndef DGB_RUNTIME_MEMORY_CAPACITY_H
#define DGB_RUNTIME_MEMORY_CAPACITY_H

#include "codelets/worker.h"

/* Of the devices in the set; INT64_MAX if it has none. */
int64_t dgb_smallest_memory(dgb_worker_set workers);

/* Copies that visits hold on a device cannot be evicted, perhaps until the program releases them.
 */
void dgb_count_held_bytes(int device, int64_t change);

/* Whether a task with that many bytes of tiles will find room on the device, at worst by evictions.
 * If so, that much is never set aside for anything else. */
bool dgb_promise_room(int device, int64_t bytes);

/* For a task in DAGBLAS_MATH_EMULATED. It lasts until the runtime stops. */
void dgb_set_workspace_aside(int device, dagblas_type type);

#endif
