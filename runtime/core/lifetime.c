#include "runtime/core/lifetime.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "codelets/fork_gate.h"
#include "codelets/timeline.h"
#include "codelets/transfer/pinned.h"
#include "common/parallel.h"
#include "kernels/gateway.h"
#include "runtime/core/call.h"
#include "runtime/core/engine.h"
#include "runtime/core/execute.h"
#include "runtime/core/host_access.h"
#include "runtime/core/report.h"
#include "runtime/core/service.h"
#include "runtime/core/topology.h"

static enum { STOPPED, RUNNING, STOPPING } state;
static int64_t init_count;
static bool is_forked_child, is_exiting;

char *dgb_message_buffer(void)
{
    return dgb_kernels()->message_buffer();
}

const char *dagblas_version(void)
{
    return DGB_VERSION;
}

bool dgb_is_exiting(void)
{
    return is_exiting;
}

/* ---- Exit ---- */

/* A callback or host task that calls exit would wait for itself. */
static bool has_work_to_finish(void)
{
    return dgb_is_library_thread() ? dgb_any_worker_is_busy()
                                   : dgb_any_node_is_running() || dgb_any_callback_is_due();
}

/* Lets all work finish that can, so that no worker is inside a driver while it is torn down. The
 * runtime stays usable, for the program's own exit handlers. */
static void drain(void)
{
    dgb_lock();
    while (has_work_to_finish())
        dgb_wait_for_change();
    dgb_unlock();
}

static void at_exit(void)
{
    drain();
    dgb_lock();
    is_exiting = true;
    dgb_report_close();
    dgb_unlock();
}

/* What C++ uses for thread_local objects; glibc runs these before any atexit handler. */
extern int __cxa_thread_atexit_impl(void (*destroy)(void *), void *object, void *library)
    __attribute__((weak));

/* A driver's compiler registers exit handlers after ours, which therefore run before it. Any other
 * thread may just be ending, and must not wait for that; it puts a handler in front instead. */
static void when_thread_ends_or_exits(void *unused)
{
    enum { MOST_HANDLERS = 1000 }; /* since none is ever freed */
    static atomic_int_fast64_t handlers;
    (void)unused;
    if (gettid() == getpid() || dgb_is_library_thread())
        drain();
    else if (handlers++ < MOST_HANDLERS)
        (void)atexit(drain);
}

void dgb_watch_for_exit(void)
{
    static _Thread_local bool is_watched;
    if (!is_watched && __cxa_thread_atexit_impl)
        __cxa_thread_atexit_impl(when_thread_ends_or_exits, NULL, &state);
    is_watched = true;
}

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
    dgb_report_forget();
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
    DGB_TRY(dgb_host_pool_prepare());
    DGB_TRY(dgb_report_open());
    return dgb_service_start();
}

static void *start_on_own_thread(void *arg)
{
    outcome *result = arg;
    result->status = start_parts();
    if (result->status != DAGBLAS_SUCCESS) {
        memcpy(result->message, dgb_message_buffer(), sizeof result->message);
        dgb_report_close();
        dgb_engine_stop();
    }
    return NULL;
}

/* A thread of our own does it, so that the workers and the BLAS's threads inherit its cores and
 * its blocked signals, and the caller's stay as they are. */
static dagblas_status start(void)
{
    static bool has_handlers;
    DGB_TRY(dgb_settings_read());
    if (is_forked_child)
        dgb_settings.trace = NULL;
    dgb_topology_open();
    outcome result = {DAGBLAS_START_FAILED, "no thread could be started"};
    pthread_t thread;
    if (dgb_thread_start(&thread, "dagblas", dgb_process_cores(), start_on_own_thread, &result))
        pthread_join(thread, NULL);
    dgb_topology_close();
    if (!has_handlers)
        has_handlers =
            pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child) == 0 &&
            atexit(at_exit) == 0;
    if (result.status != DAGBLAS_SUCCESS)
        return DGB_FAIL(result.status, "%s", result.message);
    state = RUNNING;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_lock_running(void)
{
    dgb_watch_for_exit();
    dgb_lock();
    while (state == STOPPING)
        dgb_wait_for_change();
    const dagblas_status status = state == RUNNING ? DAGBLAS_SUCCESS : start();
    if (status != DAGBLAS_SUCCESS)
        dgb_unlock();
    return status;
}

dagblas_status dagblas_init(void)
{
    DGB_TRY(dgb_lock_running());
    init_count++;
    dgb_unlock();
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
        if (!dgb_any_call_is_unfinished() && !dgb_any_callback_is_due())
            break;
        dgb_wait_for_change();
    }
    return DAGBLAS_SUCCESS;
}

static void stop(void)
{
    state = STOPPING;
    dgb_report_close();
    dgb_unlock();
    dgb_service_stop();
    dgb_host_pool_stop();
    dgb_engine_stop();
    dgb_lock();
    state = STOPPED;
    dgb_announce_change();
}

static dagblas_status finalize(void)
{
    if (init_count == 0 && state != RUNNING)
        return DGB_FAIL(DAGBLAS_NOT_INITIALIZED, "dagblas_finalize: the runtime is not running");
    const int64_t given_up = dgb_min(init_count, 1);
    init_count -= given_up;
    const dagblas_status status = finish_all_work();
    if (status != DAGBLAS_SUCCESS)
        init_count += given_up;
    else if (init_count == 0 && state == RUNNING)
        stop();
    return status;
}

dagblas_status dagblas_finalize(void)
{
    DGB_TRY(dgb_check_may_block(__func__));
    dgb_lock();
    const dagblas_status status = finalize();
    dgb_unlock();
    return status;
}
