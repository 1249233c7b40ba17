/* How much the devices hold. */
#ifndef DGB_RUNTIME_MEMORY_CAPACITY_H
#define DGB_RUNTIME_MEMORY_CAPACITY_H

#include "codelets/worker.h"

/* Of the devices in the set; INT64_MAX if it has none. */
int64_t dgb_smallest_memory(dgb_worker_set workers);

#endif
