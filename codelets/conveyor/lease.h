/* A lease gives a device's conveyor the use of a tile's copy, outside StarPU's tasks.
 *
 * If StarPU has a copy there, the lease acquires it. Otherwise the conveyor makes the copy, in room
 * taken from StarPU's account, and the tile is registered only if it outlives the lease. So tiles
 * that come and go within milliseconds never pay for a handle.
 *
 * A tile that is being written has one lease. One that is only read may have one for each device.
 *
 * These functions need the runtime's lock. */
#ifndef DGB_CODELETS_CONVEYOR_LEASE_H
#define DGB_CODELETS_CONVEYOR_LEASE_H

#include "codelets/tile_data.h"
#include "codelets/transfer/copy.h"

struct dgb_task;

/* One buffer for the small tiles of several tasks, so that they travel together. */
typedef struct dgb_bundle {
    cl_mem buffer;
    int64_t size;
    atomic_int references;
} dgb_bundle;

typedef struct dgb_lease {
    dgb_tile_data *data;
    dgb_worker *device;
    struct dgb_lease *next; /* of the same tile */
    dgb_use hold;           /* on StarPU's copy; DGB_UNUSED if the tile has no handle */
    /* The task for which it began, if no other was to use the tile. It may then lie in a bundle. */
    const struct dgb_task *sole_user;

    /* Under the runtime's lock. */
    int users;        /* tasks on the conveyor, and a download */
    bool is_recalled; /* so it takes no more tasks */
    bool is_going_home;
    double idle_since;
    TAILQ_ENTRY(dgb_lease) in_idle;
    dgb_copy download;
    STAILQ_ENTRY(dgb_lease) in_mailbox;

    /* The conveyor's, while there are users. */
    atomic_bool is_granted;
    atomic_bool is_ahead_of_host; /* as far as kernels have been enqueued */
    bool is_loaded;
    dgb_replica *replica, own_replica;
    dgb_bundle *bundle;
    dgb_copy upload;
} dgb_lease;

/* NULL if the tile has none there. */
dgb_lease *dgb_lease_on(const dgb_tile_data *data, int device);

/* Whether every lease of the tile is idle. */
bool dgb_leases_are_idle(const dgb_tile_data *data);

/* Whether a task on that device can have the tile, through a new lease or the present one. */
bool dgb_lease_is_possible(const dgb_tile_data *data, int device, dgb_use use);

/* Makes an idle lease where the tile has none. NULL without memory, on the host or the device. */
dgb_lease *dgb_lease_begin(dgb_tile_data *data, dgb_worker *device, dgb_use use,
                           const struct dgb_task *sole_user);

/* Adds a user (+1), or takes one away (-1). Without any, it is idle from now on. */
void dgb_lease_count_user(dgb_lease *lease, int change);

/* Whether only the lease's copy has the tile's value. */
bool dgb_lease_has_only_copy(const dgb_lease *lease);

/* The copy that brings the tile home, and what is to follow it. */
dgb_copy dgb_lease_download(const dgb_lease *lease, dgb_mask mask);
void dgb_lease_note_download(dgb_lease *lease, const dgb_copy *download);

/* Does that copy on this thread, and notes only a failure. A user of the lease needs no lock. */
void dgb_lease_fetch(const dgb_lease *lease, dgb_mask mask);

/* End an idle lease, or all of a tile's. A copy that is not StarPU's is lost. */
void dgb_lease_drop(dgb_lease *lease);
void dgb_leases_drop(dgb_tile_data *data);

/* Ends all the leases of a tile, which must be idle, and leaves their copies to StarPU. Each
 * device's worker does the rest, and then calls `done`. Returns how many will. Copies in bundles
 * are lost. */
int dgb_leases_hand_over(dgb_tile_data *data, void (*done)(void));

/* What tile_data.h says of a tile, with any lease taken into account. */
bool dgb_is_home(const dgb_tile_data *data);
bool dgb_is_bound_for(const dgb_tile_data *data, int worker);
void dgb_forget_copies(dgb_tile_data *data);

/* Blocks until the tile is home. */
void dgb_bring_home_now(dgb_tile_data *data);

/* The one that has been idle longest, or NULL. */
dgb_lease *dgb_oldest_idle_lease(int device);

/* The size of all the device's leased copies. */
int64_t dgb_leased_bytes(int device);

/* At each start. */
void dgb_leases_reset(int device);

#endif
