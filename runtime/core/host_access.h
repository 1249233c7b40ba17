/* What the rest of the runtime needs of keeps and acquires. Both need the lock. */
#ifndef DGB_RUNTIME_CORE_HOST_ACCESS_H
#define DGB_RUNTIME_CORE_HOST_ACCESS_H

#include "runtime/memory/keep.h"

/* Submits a drop for each region that the context keeps, or that any does if it is NULL. */
dagblas_status dgb_drop_all(dagblas_context *context);

bool dgb_any_acquire_is_open(void);

/* For a forked child. */
void dgb_acquires_forget(void);

#endif
