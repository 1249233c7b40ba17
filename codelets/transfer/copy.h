/* A copy between a footprint in host memory and its packed form in a device's buffer. */
#ifndef DGB_CODELETS_TRANSFER_COPY_H
#define DGB_CODELETS_TRANSFER_COPY_H

#include <sys/queue.h>

#include "codelets/footprint.h"
#include "codelets/worker.h"

typedef struct dgb_copy dgb_copy;
struct dgb_copy {
    dgb_worker *device;
    dgb_direction direction;
    const struct dgb_tile_data *tile;
    const dgb_footprint *host;
    dgb_mask mask; /* what a download may write */
    cl_mem buffer;
    int64_t offset;
    bool is_urgent;  /* so it overtakes those that are not */
    bool is_starpus; /* StarPU asked for it, and no conveyor */
    /* If not NULL, called on any thread once it has ended. It may free the copy. */
    void (*ended)(dgb_copy *copy);
    void *owner;

    atomic_bool is_under_way, has_failed;

    /* The rest is the channel's. */
    bool is_direct;
    int64_t bytes_followed; /* by a kernel, which makes it too late to try those again */
    int64_t bytes_taken, bytes_enqueued, bytes_left;
    int64_t last_parcel; /* that has been enqueued */
    double start;
    TAILQ_ENTRY(dgb_copy) link;
};

#endif
