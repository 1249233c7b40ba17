/* Page-locked ranges of host memory, which a device copies directly and at the link's full rate. */
#ifndef DGB_CODELETS_TRANSFER_PINNED_H
#define DGB_CODELETS_TRANSFER_PINNED_H

#include "codelets/worker.h"

/* `is_ours` tells a range from dagblas_malloc from one of the program's own. */
dagblas_status dgb_pinned_add(void *memory, size_t bytes, bool is_ours);
dagblas_status dgb_pinned_remove(void *memory, bool is_ours);

/* The size of the range from dagblas_malloc that starts there, or 0. */
size_t dgb_pinned_block_bytes(void *memory);

/* The devices for which the addresses lie inside one locked range. */
dgb_worker_set dgb_locked_for(int64_t start, int64_t end);

/* Ranges outlive the runtime. These lock them all for its devices, and unlock them. */
void dgb_pinned_attach(void);
void dgb_pinned_detach(void);

/* For a forked child, which must not call the parent's driver. */
void dgb_pinned_before_fork(void);
void dgb_pinned_after_fork(bool is_child);

#endif
