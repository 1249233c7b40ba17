/* A device's channel carries its copies, in parcels and on one queue for each direction. It has no
 * thread of its own: whoever drives the device takes it forward. Any thread may call these. */
#ifndef DGB_CODELETS_TRANSFER_CHANNEL_H
#define DGB_CODELETS_TRANSFER_CHANNEL_H

#include "codelets/transfer/copy.h"

/* Up to this size, dgb_copy_now is as quick as any way. */
enum { DGB_SMALL_COPY = 128 << 10 };

/* Close it even after an error. */
dagblas_status dgb_channel_open(dgb_worker *device);
void dgb_channel_close(dgb_worker *device);

/* Puts the copy in line. */
void dgb_copy_start(dgb_copy *copy);

/* Does the copy on this thread, ahead of all that are in line. */
void dgb_copy_now(dgb_copy *copy);

/* The queue of dgb_copy_now, for blocking copies of other shapes. */
cl_command_queue dgb_channel_side_queue(const dgb_worker *device);

/* If not NULL, called on any thread as each copy ends. It is set while no copy is under way. */
extern void (*dgb_copy_observer)(const dgb_copy *copy);

/* For a copy that was made by other means: counts it, and tells the observer. */
void dgb_copy_account(const dgb_copy *copy);

/* Enqueues at most one parcel each way, and ends the copies that are through. It waits for nothing.
 * Returns whether anything happened. */
bool dgb_channel_advance(dgb_worker *device);

/* Lends this thread to the packers for some microseconds. False if they have no work. */
bool dgb_channel_help(dgb_worker *device);

bool dgb_channel_is_busy(const dgb_worker *device);

/* For a kernel that needs the first bytes of the upload. False while some of those have yet to be
 * enqueued; otherwise raises *parcel, which starts at -1, to the last one that it must wait for. */
bool dgb_upload_follow(dgb_copy *upload, int64_t bytes, int64_t *parcel);

/* An event that covers the uploads up to that parcel, for the caller to release; NULL if they have
 * arrived. */
cl_event dgb_upload_event(dgb_worker *device, int64_t parcel);

#endif
