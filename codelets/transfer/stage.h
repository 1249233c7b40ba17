/* A page-locked buffer through which one thread passes parts of copies. */
#ifndef DGB_CODELETS_TRANSFER_STAGE_H
#define DGB_CODELETS_TRANSFER_STAGE_H

#include "codelets/transfer/copy.h"

typedef struct dgb_stage {
    const dgb_worker *device;
    char *memory;
    int64_t capacity;
    bool is_placed;
    cl_mem lock;
} dgb_stage;

bool dgb_stage_open(dgb_stage *stage, const dgb_worker *device, int64_t capacity);
void dgb_stage_close(dgb_stage *stage);

/* Does bytes from .. from + count - 1 of the copy, and waits for them. */
void dgb_stage_copy(dgb_stage *stage, cl_command_queue queue, const dgb_copy *copy, int64_t from,
                    int64_t count);

/* Enqueues those bytes of the copy's buffer to or from contiguous host memory. */
cl_int dgb_enqueue_flat(cl_command_queue queue, const dgb_copy *copy, int64_t from, int64_t count,
                        char *host, cl_event *event);

/* Waits for the event and releases it; false if its command failed. */
bool dgb_await(cl_event event);

#endif
