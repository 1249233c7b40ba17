/* How much the devices hold. */
#ifndef DGB_RUNTIME_MEMORY_CAPACITY_H
#define DGB_RUNTIME_MEMORY_CAPACITY_H

#include "codelets/worker.h"

/* Of the devices in the set; INT64_MAX if it has none. */
int64_t dgb_smallest_memory(dgb_worker_set workers);

/* Copies that visits hold on a device cannot be evicted, perhaps until the program releases them.
 */
void dgb_count_held_bytes(int device, int64_t change);
int64_t dgb_held_bytes(int device);

#endif
