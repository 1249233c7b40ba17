/* The threads that fill and empty a device's stages. One core copies memory at a fifth of the
 * link's rate, so they share each parcel. They never call the driver. */
#ifndef DGB_CODELETS_TRANSFER_PACKERS_H
#define DGB_CODELETS_TRANSFER_PACKERS_H

#include <pthread.h>
#include <semaphore.h>

#include "codelets/transfer/parcel.h"

enum { DGB_MOST_PACKERS = 14 };

typedef struct dgb_packers {
    const dgb_worker *device;
    pthread_mutex_t lock;
    STAILQ_HEAD(, dgb_parcel) parcels; /* with shares that no thread has taken */
    dgb_parcel *_Atomic first;
    atomic_int driver_core; /* of the thread that added the latest parcel */
    sem_t wake;             /* unlike a condition's signal, a post never waits */
    atomic_int sleepers;
    atomic_bool is_closing;
    int count, most;
    pthread_t threads[DGB_MOST_PACKERS];
} dgb_packers;

void dgb_packers_open(dgb_packers *packers, const dgb_worker *device);
void dgb_packers_close(dgb_packers *packers);

/* Has the parcel packed, or unpacked: its bytes_to_pack fall to 0. Its memory must last until the
 * packers close. */
void dgb_packers_add(dgb_packers *packers, dgb_parcel *parcel);

/* Does one share of the work on this thread, so that none depends on a packer's waking up. False if
 * there is none. */
bool dgb_packers_help(dgb_packers *packers);

#endif
