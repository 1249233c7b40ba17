#include "kernels/core/site.h"

#include "kernels/core/program.h"
#include "kernels/core/workspace.h"

#include <stdlib.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static dgb_site *sites; /* the latest used first */

static dgb_site *unlink_site(dgb_site **link)
{
    dgb_site *site = *link;
    *link = site->next;
    return site;
}

static dgb_site *create_site(cl_context context, const dgb_device *device)
{
    dgb_site *site = calloc(1, sizeof *site);
    if (!site)
        return NULL;
    clRetainContext(context);
    site->context = context;
    site->device = device;
    STAILQ_INIT(&site->uploads);
    pthread_mutex_init(&site->lock, NULL);
    atomic_init(&site->users, 1);
    return site;
}

/* Unlinks the site, or makes it. Then *evicted is the one that gave way, if any. */
static dgb_site *take_site(cl_context context, const dgb_device *device, dgb_site **evicted)
{
    dgb_site **oldest = NULL;
    int count = 0;
    for (dgb_site **link = &sites; *link; link = &(*link)->next) {
        if ((*link)->device != device)
            continue;
        if ((*link)->context == context)
            return unlink_site(link);
        oldest = link;
        count++;
    }
    if (count >= DGB_SITES_PER_DEVICE)
        *evicted = unlink_site(oldest);
    return create_site(context, device);
}

dagblas_status dgb_site_acquire(cl_context context, cl_device_id device, dgb_site **site)
{
    const dgb_device *facts = NULL;
    DGB_TRY(dgb_device_get(device, &facts));

    dgb_site *evicted = NULL;
    pthread_mutex_lock(&lock);
    *site = take_site(context, facts, &evicted);
    if (*site) {
        atomic_fetch_add(&(*site)->users, 1);
        (*site)->next = sites;
        sites = *site;
    }
    pthread_mutex_unlock(&lock);

    if (evicted)
        dgb_site_release(evicted);
    return *site ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

void dgb_site_release(dgb_site *site)
{
    if (atomic_fetch_sub(&site->users, 1) > 1)
        return;
    dgb_programs_release(site->programs);
    dgb_workspace_free(site->workspace);
    dgb_uploads_free(site);
    clReleaseContext(site->context);
    pthread_mutex_destroy(&site->lock);
    free(site);
}

void dgb_sites_forget(cl_context context)
{
    dgb_site *forgotten = NULL;
    pthread_mutex_lock(&lock);
    for (dgb_site **link = &sites; *link;) {
        if (context && (*link)->context != context) {
            link = &(*link)->next;
            continue;
        }
        dgb_site *site = unlink_site(link);
        site->next = forgotten;
        forgotten = site;
    }
    pthread_mutex_unlock(&lock);

    while (forgotten)
        dgb_site_release(unlink_site(&forgotten));
}
