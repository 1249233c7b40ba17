/* A site is one device in one context, with the programs and workspace cached for it.
 *
 * It retains its context, so that the handle cannot come to name another one. A program may release
 * a context without telling us, so each device keeps only the sites that were used last. */
#ifndef DGB_KERNELS_CORE_SITE_H
#define DGB_KERNELS_CORE_SITE_H

#include "kernels/core/device.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/queue.h>

enum { DGB_SITES_PER_DEVICE = 8 };

typedef struct dgb_site {
    cl_context context;
    const dgb_device *device;

    pthread_mutex_t lock; /* of the lists; the first two have the latest first */
    struct dgb_program *programs;
    struct dgb_block *workspace;
    STAILQ_HEAD(, dgb_upload) uploads;

    atomic_int users; /* open streams, and the list of sites */
    struct dgb_site *next;
} dgb_site;

dagblas_status dgb_site_acquire(cl_context context, cl_device_id device, dgb_site **site);
void dgb_site_release(dgb_site *site);

/* Drops a context's sites, or all if it is NULL. One that is in use goes with its last user. */
void dgb_sites_forget(cl_context context);

#endif
