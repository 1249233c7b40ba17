/* A page-locked buffer through which ordinary memory passes on its way to or from a device. Copied
 * directly, it would go at a seventh of the link's rate and block the caller. */
#ifndef DGB_CODELETS_TRANSFER_STAGE_H
#define DGB_CODELETS_TRANSFER_STAGE_H

#include "codelets/transfer/copy.h"

typedef struct dgb_stage {
    char *memory;
    int64_t capacity;
    cl_mem lock;
    bool is_drivers_own;
} dgb_stage;

/* Untouched memory for stages, to be given to free; or NULL. */
char *dgb_stage_memory(int64_t bytes);

/* The memory stays untouched if the driver has better. */
dgb_stage dgb_stage_open(const dgb_worker *device, char *memory, int64_t capacity);
void dgb_stage_close(const dgb_worker *device, dgb_stage *stage);

/* Each of these does bytes from .. from + count - 1 of the copy. */

/* The host's half: between the program's memory and `packed`. */
void dgb_stage_exchange(const dgb_copy *copy, int64_t from, int64_t count, char *packed);

/* The device's half: between the copy's buffer and `packed`. */
cl_int dgb_enqueue_flat(cl_command_queue queue, const dgb_copy *copy, int64_t from, int64_t count,
                        char *packed, cl_event *event);

/* Both, and waits for them. False if they failed. */
bool dgb_stage_copy(dgb_stage *stage, cl_command_queue queue, const dgb_copy *copy, int64_t from,
                    int64_t count);

#endif
