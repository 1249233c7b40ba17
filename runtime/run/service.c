#include "runtime/run/service.h"

#include "codelets/conveyor/conveyor.h"
#include "codelets/device_memory.h"
#include "common/clock.h"
#include "common/parallel.h"
#include "runtime/base/lock.h"
#include "runtime/base/spin.h"
#include "runtime/base/topology.h"
#include "runtime/graph/mailbox.h"
#include "runtime/run/execute.h"
#include "runtime/run/exit.h"
#include "runtime/run/feed.h"
#include "runtime/run/recall.h"

/* After this long with nothing to do, unused device memory goes back to the driver. */
static const double idle_seconds = 5;

/* A copy that no conveyor has used for this long goes to StarPU. */
static const double lease_seconds = 10e-3;

/* Between two looks at a conveyor whose worker is away. */
static const double deputy_seconds = 500e-6;

static pthread_t thread;

/* So that no earlier call waits for a build. Returns whether any worker is away. */
static bool deputise_for_workers(void)
{
    bool any = false;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        for (bool has_moved = true; has_moved && dgb_conveyor_is_deserted(&dgb_workers[i]);
             any = true)
            has_moved = dgb_conveyor_drive(&dgb_workers[i], false);
    return any;
}

/* Returns whether there are leases left to look after. */
static bool look_after_leases(void)
{
    bool any = dgb_feed_was_active();
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++) {
        /* Only the worker can end a hand-over, and freeing the tile waits for that with the lock.
         */
        if (!dgb_conveyor_needs_worker(&dgb_workers[i]))
            dgb_retire_idle_leases(i, lease_seconds);
        any |= dgb_leased_bytes(i) > 0;
    }
    return any;
}

static void trim_devices(void)
{
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        dgb_buffers_trim(&dgb_workers[i]);
}

static bool has_mail_to_serve(void *unused)
{
    (void)unused;
    return dgb_mailbox_has_mail() && !dgb_mailbox_has_stand_in();
}

static void *serve(void *unused)
{
    /* The feed may still take the service of an earlier start to be watching. */
    double last_work = dgb_now(), patience = lease_seconds;
    while (dgb_mailbox_await(patience)) {
        dgb_lock();
        const bool has_mail = dgb_mailbox_has_mail();
        if (has_mail)
            dgb_serve_mail();
        /* The process may be exiting, and its drivers with it. */
        const bool has_leases = !dgb_is_exiting() && look_after_leases();
        if (has_mail || has_leases)
            last_work = dgb_now();
        else if (dgb_now() - last_work >= idle_seconds && !dgb_is_exiting())
            trim_devices();
        dgb_unlock();
        patience = has_leases ? lease_seconds : idle_seconds;
        if (has_leases && deputise_for_workers())
            patience = deputy_seconds;
        if (has_mail)
            dgb_spin_briefly(has_mail_to_serve, NULL);
    }
    return unused;
}

dagblas_status dgb_service_start(void)
{
    dgb_mailbox_open();
    if (dgb_thread_start(&thread, "dagblas-service", dgb_process_cores(), serve, NULL))
        return DAGBLAS_SUCCESS;
    return DGB_FAIL(DAGBLAS_START_FAILED, "no thread could be started");
}

void dgb_service_stop(void)
{
    dgb_mailbox_close();
    pthread_join(thread, NULL);
    while (dgb_mailbox_has_stand_in()) /* its call is complete, so it is about to leave */
        sched_yield();
}
