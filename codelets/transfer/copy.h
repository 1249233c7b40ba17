/* Copies between a footprint in host memory and its packed form in a device's buffer.
 *
 * Page-locked memory goes directly, as rectangles. Ordinary memory would go at a seventh of that
 * rate and block the caller, so several threads stage it through page-locked buffers. */
#ifndef DGB_CODELETS_TRANSFER_COPY_H
#define DGB_CODELETS_TRANSFER_COPY_H

#include "codelets/footprint.h"
#include "codelets/worker.h"

typedef struct dgb_copy {
    dgb_worker *device;
    dgb_direction direction;
    const dgb_footprint *host;
    dgb_mask mask; /* what a download may write */
    cl_mem buffer;
    atomic_bool *failed; /* set before the copy ends, if it went wrong */
    bool is_awaited;     /* by other work, and not only by the program */
} dgb_copy;

dagblas_status dgb_copies_open(dgb_worker *device);
void dgb_copies_close(dgb_worker *device);

/* Returns an event for the caller to release, or NULL if the copy has already ended. The event
 * completes even when the copy fails, because StarPU aborts on one that does not. */
cl_event dgb_copy_start(const dgb_copy *copy);

#endif
