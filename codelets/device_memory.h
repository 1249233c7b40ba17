/* The buffers that hold tiles on a device, within its limit. Freed ones are kept for reuse. */
#ifndef DGB_CODELETS_DEVICE_MEMORY_H
#define DGB_CODELETS_DEVICE_MEMORY_H

#include "codelets/worker.h"

/* The size of the buffer for that many bytes. Sizes come in classes, so that ragged tiles can reuse
 * each other's buffers. */
int64_t dgb_buffer_size(int64_t bytes);

/* Counts that much of the device's memory as used. False if tiles must be evicted first. */
bool dgb_room_take(dgb_worker *device, int64_t size);

/* A buffer in room that has been taken; NULL if the driver refuses. */
cl_mem dgb_buffer_for_room(dgb_worker *device, int64_t size);

/* Both, for StarPU. If the driver goes on refusing although tiles were evicted, the answer is true
 * with a NULL buffer, as StarPU would otherwise ask for ever. */
bool dgb_buffer_take(dgb_worker *device, int64_t size, cl_mem *buffer);

/* Gives back the room, and the buffer unless it is NULL. */
void dgb_buffer_give_back(dgb_worker *device, int64_t size, cl_mem buffer);

/* Whether that many more bytes fit without an eviction. */
bool dgb_device_has_room(int device, int64_t bytes);

/* Releases the buffers that hold no tile. */
void dgb_buffers_trim(dgb_worker *device);

#endif
