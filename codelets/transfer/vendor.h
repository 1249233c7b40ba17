/* How each vendor's driver comes to copy host memory directly, which OpenCL leaves open.
 * docs/vendors.md has the evidence. Whatever cannot be locked is copied as ordinary memory. */
#ifndef DGB_CODELETS_TRANSFER_VENDOR_H
#define DGB_CODELETS_TRANSFER_VENDOR_H

#include "codelets/worker.h"

/* Comes first. The queues are all that carry the device's copies, and must outlive its locks. */
void dgb_vendor_open(const dgb_worker *device, cl_command_queue side_queue,
                     cl_command_queue upload_queue, cl_command_queue download_queue);

/* Returns the lock, or NULL if the driver has no way or refuses. The memory is neither written nor
 * copied. */
cl_mem dgb_lock_pages(const dgb_worker *device, void *memory, size_t bytes);
void dgb_unlock_pages(const dgb_worker *device, cl_mem lock, void *memory);

/* Whether a lock made through one device holds for the other. */
bool dgb_share_locks(const dgb_worker *device, const dgb_worker *other);

/* Locked memory from a driver that locks no other; NULL from all others. */
void *dgb_driver_memory(const dgb_worker *device, size_t bytes);
void dgb_free_driver_memory(const dgb_worker *device, void *memory);

#endif
