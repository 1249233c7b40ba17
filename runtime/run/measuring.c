#include "runtime/run/measuring.h"

#include "codelets/rates/rates.h"
#include "common/parallel.h"
#include "runtime/base/log.h"
#include "runtime/base/topology.h"
#include "runtime/graph/call.h"
#include "runtime/placement/placement.h"

static struct measuring {
    pthread_t thread;
    bool is_running, is_joinable;
    dgb_worker_set wanted[DGB_PRECISIONS];
    dgb_node *held;
    void (*resume)(dgb_node *held);
} self;

/* The CPU comes last, since its BLAS's threads go on spinning. False if none was left. */
static bool measure_next(dagblas_type type)
{
    self.wanted[type] = dgb_unmeasured(self.wanted[type], type);
    if (!self.wanted[type])
        return false;
    const int index = dgb_last_in(self.wanted[type]);
    dgb_unlock();
    const dgb_reading reading = dgb_gauge(&dgb_workers[index], type);
    const char *name = dgb_workers[index].info.name;
    if (reading.rate > 0)
        dgb_log("measured %s: %cgemm at %.0f GFLOP/s", name, dgb_types[type].prefix,
                reading.rate * 1e-9);
    if (reading.link_bandwidth > 0)
        dgb_log("measured %s: link at %.0f MB/s", name, reading.link_bandwidth * 1e-6);
    dgb_lock();
    dgb_rates_record(index, type, reading);
    return true;
}

static void *measure_all(void *unused)
{
    dgb_lock();
    for (bool has_more = true; has_more;) {
        has_more = false;
        for (int type = 0; type < DGB_PRECISIONS; type++)
            has_more |= measure_next((dagblas_type)type);
        if (!has_more && self.held) {
            dgb_node *held = self.held;
            self.held = NULL;
            self.resume(held);
            has_more = true; /* those that follow them may have asked for more */
        }
    }
    self.is_running = false;
    dgb_announce_change();
    dgb_unlock();
    return unused;
}

void dgb_measure(dgb_worker_set workers, dagblas_type type)
{
    if (!self.is_running) {
        dgb_measuring_stop();
        self.is_running = self.is_joinable = dgb_thread_start(
            &self.thread, "dagblas-measure", dgb_process_cores(), measure_all, NULL);
    }
    self.wanted[type] |= workers;
    for (int i = 0; i < dgb_worker_count && !self.is_running; i++)
        if (dgb_includes(workers, i))
            dgb_rates_record(i, type, (dgb_reading){0});
}

bool dgb_is_measuring(void)
{
    return self.is_running;
}

bool dgb_hold_for_rates(dgb_node *node, void (*resume)(dgb_node *held))
{
    const dgb_work *work = &node->task.work;
    const dgb_worker_set unmeasured = dgb_unmeasured_for(
        dgb_candidates(node->call->options.workers, work, node->uses_kept_tiles), work);
    if (!unmeasured)
        return false;
    dgb_measure(unmeasured, work->type);
    if (!self.is_running)
        return false;
    self.resume = resume;
    node->next_parked = self.held;
    self.held = node;
    return true;
}

void dgb_measuring_stop(void)
{
    if (self.is_joinable)
        pthread_join(self.thread, NULL);
    dgb_measuring_forget();
}

void dgb_measuring_forget(void)
{
    self = (struct measuring){0};
}
