#include "runtime/core/service.h"

#include "codelets/device_memory.h"
#include "common/clock.h"
#include "common/parallel.h"
#include "runtime/core/execute.h"
#include "runtime/core/lifetime.h"
#include "runtime/core/lock.h"
#include "runtime/core/topology.h"

/* After this long with nothing to do, unused device memory goes back to the driver. */
static const double idle_seconds = 5;

STAILQ_HEAD(node_list, dgb_node);

static struct service {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    struct node_list posted;
    atomic_bool has_mail;
    atomic_int unserved;
    bool is_running;
} service;

bool dgb_service_is_behind(void)
{
    return service.unserved > 0;
}

void dgb_service_post(dgb_node *node)
{
    service.unserved++;
    pthread_mutex_lock(&service.lock);
    STAILQ_INSERT_TAIL(&service.posted, node, in_service);
    service.has_mail = true;
    pthread_cond_signal(&service.wake);
    pthread_mutex_unlock(&service.lock);
}

/* The process may be exiting, and its drivers with it. */
static void trim_devices(void)
{
    dgb_lock();
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count && !dgb_is_exiting(); i++)
        dgb_buffers_trim(&dgb_workers[i]);
    dgb_unlock();
}

/* False once the service is to stop. */
static bool collect_mail(struct node_list *mail)
{
    dgb_spin_briefly(&service.has_mail);
    pthread_mutex_lock(&service.lock);
    while (!service.has_mail && service.is_running) {
        if (dgb_wait_at_most(&service.wake, &service.lock, idle_seconds))
            continue;
        pthread_mutex_unlock(&service.lock);
        trim_devices();
        pthread_mutex_lock(&service.lock);
    }
    STAILQ_CONCAT(mail, &service.posted);
    service.has_mail = false;
    const bool is_running = service.is_running;
    pthread_mutex_unlock(&service.lock);
    return is_running;
}

static void *serve(void *unused)
{
    struct node_list mail = STAILQ_HEAD_INITIALIZER(mail);
    while (collect_mail(&mail)) {
        int served = 0;
        dgb_lock();
        for (dgb_node *node; (node = STAILQ_FIRST(&mail)); served++) {
            STAILQ_REMOVE_HEAD(&mail, in_service);
            dgb_resume(node);
        }
        dgb_advance();
        service.unserved -= served;
        dgb_unlock();
    }
    return unused;
}

dagblas_status dgb_service_start(void)
{
    service = (struct service){.lock = PTHREAD_ADAPTIVE_MUTEX_INITIALIZER_NP,
                               .wake = PTHREAD_COND_INITIALIZER,
                               .posted = STAILQ_HEAD_INITIALIZER(service.posted),
                               .is_running = true};
    if (dgb_thread_start(&service.thread, "dagblas-service", dgb_process_cores(), serve, NULL))
        return DAGBLAS_SUCCESS;
    service.is_running = false;
    return DGB_FAIL(DAGBLAS_START_FAILED, "no thread could be started");
}

void dgb_service_stop(void)
{
    pthread_mutex_lock(&service.lock);
    const bool was_running = service.is_running;
    service.is_running = false;
    pthread_cond_signal(&service.wake);
    pthread_mutex_unlock(&service.lock);
    if (was_running)
        pthread_join(service.thread, NULL);
}
