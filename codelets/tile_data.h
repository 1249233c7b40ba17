/* A footprint registered with StarPU, which then keeps its copies coherent and evicts them.
 *
 * The data interface is our own because StarPU's matrices have 32-bit shapes, and are copied one
 * column at a time when they have padding. */
#ifndef DGB_CODELETS_TILE_DATA_H
#define DGB_CODELETS_TILE_DATA_H

#include <starpu.h>
#include <sys/queue.h>

#include "codelets/footprint.h"
#include "codelets/worker.h"

typedef struct dgb_tile_data {
    dgb_footprint footprint;
    starpu_data_handle_t handle; /* NULL until StarPU needs to know the tile */
    struct dgb_lease *leases;    /* of the conveyors that have the use of it */
    /* The devices whose leased copies StarPU is taking over, and whom to tell of each. */
    _Atomic dgb_worker_set arriving_at;
    void (*has_arrived)(void);
    /* What tasks have written since host memory was last current. A download writes no more. */
    atomic_bool is_written;
    dgb_mask written;
    atomic_bool is_unhurried;       /* no task waits for its next download */
    atomic_uint_fast64_t downloads; /* begun so far */
    atomic_bool is_lost; /* a download failed, so host memory is not current and never will be */

    /* For the log and the timeline: see runtime/graph/traffic.h. */
    TAILQ_HEAD(, dgb_claim) claims;
    const char *last_output; /* the name under which it was last written, or NULL */
} dgb_tile_data;

/* What a task's body is given for each of its handles. */
typedef struct dgb_replica {
    int64_t size;        /* of the buffer */
    dgb_tile_data *home; /* in host memory only: StarPU passes device replicas from tile to tile */
    cl_mem buffer;
    int64_t offset; /* in bytes; 0 unless it lies in a bundle */
    /* While StarPU takes it over from a lease: its tile and its device. It needs no upload. */
    dgb_tile_data *adopted_for;
    dgb_worker *adopted_on;
    atomic_bool is_void; /* it lacks its buffer or its upload; host memory still has the data */
} dgb_replica;

void dgb_tile_data_register(dgb_tile_data *data);

/* Gives StarPU a buffer, and its room, that has the tile's value already. Host memory has it too
 * unless is_written. The device's worker calls `done` when StarPU has taken it over. */
void dgb_tile_data_adopt(dgb_tile_data *data, dgb_worker *device, cl_mem buffer,
                         void (*done)(void));

/* Whether its worker has yet to finish one of those. */
bool dgb_is_adopting(const dgb_worker *device);

/* Forgets StarPU's copies, without bringing anything home. No task or lease may be using them. */
void dgb_tile_data_unregister(dgb_tile_data *data);

/* Device memory that lasts for one task. Use it with STARPU_W: StarPU aborts if it evicts a buffer
 * of STARPU_SCRATCH just as that is being unregistered. */
starpu_data_handle_t dgb_scratch_register(int64_t bytes);

/* Notes that a task is about to write what the mask covers. */
void dgb_tile_data_will_write(dgb_tile_data *data, dgb_use use, dgb_mask mask);

/* As far as StarPU knows: whether the worker's memory holds the tile's current value. */
bool dgb_tile_data_is_at(const dgb_tile_data *data, int worker);

/* Whether it does, or a copy is on its way. */
bool dgb_tile_data_is_bound_for(const dgb_tile_data *data, int worker);

#endif
