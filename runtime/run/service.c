#include "runtime/run/service.h"

#include "codelets/device_memory.h"
#include "common/parallel.h"
#include "runtime/base/lock.h"
#include "runtime/base/topology.h"
#include "runtime/graph/mailbox.h"
#include "runtime/run/execute.h"
#include "runtime/run/exit.h"

/* After this long with nothing to do, unused device memory goes back to the driver. */
static const double idle_seconds = 5;

static pthread_t thread;

/* The process may be exiting, and its drivers with it. */
static void trim_devices(void)
{
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count && !dgb_is_exiting(); i++)
        dgb_buffers_trim(&dgb_workers[i]);
}

static void resume_all(dgb_mail *mail)
{
    int served = 0;
    for (dgb_node *node; (node = STAILQ_FIRST(mail)); served++) {
        STAILQ_REMOVE_HEAD(mail, in_mailbox);
        dgb_resume(node);
    }
    dgb_advance();
    dgb_mailbox_count_served(served);
}

static void *serve(void *unused)
{
    dgb_mail mail = STAILQ_HEAD_INITIALIZER(mail);
    while (dgb_mailbox_collect(&mail, idle_seconds)) {
        dgb_lock();
        if (STAILQ_EMPTY(&mail))
            trim_devices();
        else
            resume_all(&mail);
        dgb_unlock();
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
}
