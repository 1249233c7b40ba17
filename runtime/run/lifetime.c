#include "runtime/run/lifetime.h"

#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

#include "codelets/fork_gate.h"
#include "codelets/timeline.h"
#include "codelets/transfer/pinned.h"
#include "common/parallel.h"
#include "kernels/gateway.h"
#include "runtime/base/topology.h"
#include "runtime/graph/trace.h"
#include "runtime/run/execute.h"
#include "runtime/run/exit.h"
#include "runtime/run/holds.h"
#include "runtime/run/last_thread.h"
#include "runtime/run/late_free.h"
#include "runtime/run/ledger.h"
#include "runtime/run/measuring.h"
#include "runtime/run/service.h"
#include "runtime/run/unreported.h"
#include "runtime/starpu/choice.h"
#include "runtime/starpu/engine.h"

static enum { STOPPED, RUNNING, STOPPING } state;
static int64_t init_count;
static bool is_forked_child, are_workers_in_use;

/* ---- Fork ---- */

static void before_fork(void)
{
    dgb_lock();
    dgb_fork_gate_close();
    dgb_pinned_before_fork();
}

static void after_fork_in_parent(void)
{
    dgb_pinned_after_fork(false);
    dgb_fork_gate_open(false);
    dgb_unlock();
}

/* The child has none of the threads of StarPU or of the drivers, so it leaves all that they hold
 * behind, and starts afresh on the CPU. */
static void after_fork_in_child(void)
{
    dgb_pinned_after_fork(true);
    dgb_fork_gate_open(true);
    dgb_lock_renew();
    dgb_become_library_thread(false);
    dgb_calls_fail_after_fork();
    dgb_contexts_forget_calls();
    dgb_acquires_forget();
    dgb_execution_forget();
    dgb_nodes_forget();
    dgb_keeps_forget();
    dgb_tiles_forget();
    dgb_marks_forget();
    dgb_host_pool_forget();
    dgb_calling_threads_forget();
    dgb_trace_forget();
    dgb_timeline_forget();
    dgb_worker_count = 0;
    is_forked_child = true;
    state = STOPPED;
}

/* ---- Starting ---- */

typedef struct outcome {
    dagblas_status status;
    char message[DGB_MESSAGE_BYTES];
} outcome;

static dagblas_status start_parts(void)
{
    DGB_TRY(dgb_engine_start(!is_forked_child));
    DGB_TRY(dgb_host_pool_prepare(dgb_watch_for_exit));
    DGB_TRY(dgb_trace_open());
    return dgb_service_start();
}

/* The thread that starts the engine, so that the workers and the BLAS's threads inherit its cores,
 * its blocked signals and its floating-point mode, and the caller's stay as they are. It also stops
 * the engine: where StarPU uses PAPI, that must end on the thread on which it began. */
static struct {
    pthread_t thread;
    sem_t has_started, may_stop;
} keeper;

static void wait_for(sem_t *event)
{
    while (sem_wait(event) != 0 && errno == EINTR)
        continue;
}

static void *keep_engine(void *arg)
{
    outcome *result = arg;
    dgb_topology_open();
    const dagblas_status status = result->status = start_parts();
    dgb_topology_close();
    if (status != DAGBLAS_SUCCESS) {
        memcpy(result->message, dgb_message_buffer(), sizeof result->message);
        dgb_trace_close();
    }
    sem_post(&keeper.has_started);
    wait_for(&keeper.may_stop);
    dgb_engine_stop();
    return NULL;
}

static void stop_keeper(void)
{
    sem_post(&keeper.may_stop);
    pthread_join(keeper.thread, NULL);
}

static void start_keeper(outcome *result)
{
    sem_init(&keeper.has_started, 0, 0);
    sem_init(&keeper.may_stop, 0, 0);
    if (!dgb_thread_start(&keeper.thread, "dagblas", NULL, keep_engine, result))
        return;
    wait_for(&keeper.has_started);
    if (result->status != DAGBLAS_SUCCESS)
        stop_keeper();
}

static dagblas_status start(void)
{
    static bool has_handlers;
    DGB_TRY(dgb_check_kernels_build());
    DGB_TRY(dgb_settings_read());
    if (is_forked_child)
        dgb_settings.trace[0] = '\0';
    outcome result = {DAGBLAS_START_FAILED, "no thread could be started"};
    start_keeper(&result);
    if (!has_handlers)
        has_handlers =
            pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child) == 0 &&
            atexit(dgb_at_exit) == 0;
    if (result.status != DAGBLAS_SUCCESS)
        return DGB_FAIL(result.status, "%s", result.message);
    state = RUNNING;
    are_workers_in_use = false;
    return DAGBLAS_SUCCESS;
}

/* ---- Stopping ---- */

/* Returns early if another thread calls dagblas_init, or stops the runtime, meanwhile. */
static dagblas_status finish_all_work(void)
{
    while (init_count == 0 && state == RUNNING) {
        if (dgb_any_acquire_is_open())
            return DGB_FAIL(DAGBLAS_STILL_ACQUIRED, "dagblas_finalize: an acquire is still open");
        DGB_TRY(dgb_drop_all(NULL));
        if (!dgb_any_call_is_unfinished() && !dgb_any_callback_is_due() && !dgb_is_measuring())
            break;
        dgb_wait_for_change();
    }
    return DAGBLAS_SUCCESS;
}

static void stop(void)
{
    state = STOPPING;
    dgb_measuring_stop();
    dgb_trace_close();
    dgb_unlock();
    dgb_service_stop();
    dgb_host_pool_stop();
    stop_keeper();
    dgb_lock();
    state = STOPPED;
    dgb_announce_change();
}

/* ---- For the public functions ---- */

dagblas_status dgb_lock_running_with(uint64_t gpus)
{
    DGB_TRY(dgb_check_outside_body());
    dgb_watch_for_exit();
    dgb_lock();
    while (state == STOPPING)
        dgb_wait_for_change();
    if (gpus)
        dgb_reclaim_gpus(gpus);
    if (gpus && state == RUNNING && !are_workers_in_use && (gpus & dgb_ceded_gpus()))
        stop();
    const dagblas_status status = state == RUNNING ? DAGBLAS_SUCCESS : start();
    if (status != DAGBLAS_SUCCESS)
        dgb_unlock();
    return status;
}

dagblas_status dgb_lock_running(void)
{
    DGB_TRY(dgb_lock_running_with(0));
    are_workers_in_use = true;
    return DAGBLAS_SUCCESS;
}

void dgb_count_init(void)
{
    init_count++;
}

dagblas_status dgb_finalize(void)
{
    if (init_count == 0 && state != RUNNING)
        return DGB_FAIL(DAGBLAS_NOT_INITIALIZED, "dagblas_finalize: the runtime is not running");
    const int64_t given_up = dgb_min(init_count, 1);
    init_count -= given_up;
    dagblas_status status = finish_all_work();
    if (status != DAGBLAS_SUCCESS) {
        init_count += given_up;
    } else if (init_count == 0 && state == RUNNING) {
        dgb_free_late_blocks(true);
        status = dgb_report_error_at_stop();
        stop();
    }
    return status;
}
