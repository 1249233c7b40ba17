#include "runtime/run/exit.h"

#include <starpu.h>
#include <stdlib.h>
#include <unistd.h>

#include "codelets/duty.h"
#include "common/clock.h"
#include "common/parallel.h"
#include "runtime/graph/trace.h"
#include "runtime/run/execute.h"
#include "runtime/run/last_thread.h"
#include "runtime/run/ledger.h"
#include "runtime/run/unreported.h"

/* How long a thread of unknown origin waits at exit for the next task or call to end. */
static const double patience_seconds = 5;

static bool is_exiting;
static _Thread_local bool is_watched;

bool dgb_is_exiting(void)
{
    return is_exiting;
}

bool dgb_thread_is_at_work(void)
{
    return dgb_is_on_duty() || dgb_thread_is_ours() || starpu_worker_get_id() >= 0;
}

/* A callback or host task that calls exit would wait for itself. */
static bool has_work_to_finish(void)
{
    return dgb_is_library_thread() ? dgb_any_worker_is_busy()
                                   : dgb_any_node_is_running() || dgb_any_callback_is_due();
}

static int64_t progress(void)
{
    int64_t steps = dgb_completions();
    for (int i = 0; i < dgb_worker_count; i++)
        steps += dgb_workers[i].tasks;
    return steps;
}

/* For a thread that has never called us. It may be the program's, or that of a driver which the
 * program started before we did, and for which the work is waiting. */
static void wait_while_work_goes_on(void)
{
    enum { MICROSECONDS_BETWEEN_LOOKS = 1000 };
    static int64_t seen = -1;
    static double deadline;
    while (has_work_to_finish()) {
        if (progress() != seen) {
            seen = progress();
            deadline = dgb_now() + patience_seconds;
        }
        if (dgb_now() > deadline)
            return;
        dgb_unlock();
        usleep(MICROSECONDS_BETWEEN_LOOKS);
        dgb_lock();
    }
}

/* Lets all work finish that can, so that no worker is inside a driver while it is torn down. The
 * runtime stays usable, for the program's own exit handlers. If it is a driver or the host's BLAS
 * that calls exit, no more work can finish, and those handlers must not wait for any either. */
static void drain(void)
{
    if (dgb_thread_is_at_work()) {
        dgb_become_library_thread(true);
        return;
    }
    dgb_lock();
    if (is_watched || gettid() == getpid())
        while (has_work_to_finish())
            dgb_wait_for_change();
    else
        wait_while_work_goes_on();
    dgb_unlock();
}

void dgb_at_exit(void)
{
    drain();
    if (dgb_thread_is_at_work()) /* it may hold the lock */
        return;
    dgb_lock();
    is_exiting = true;
    dgb_check_errors_at_exit();
    dgb_trace_close();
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
    if (is_watched)
        return;
    is_watched = true;
    if (__cxa_thread_atexit_impl)
        __cxa_thread_atexit_impl(when_thread_ends_or_exits, NULL, &is_exiting);
    if (!dgb_is_library_thread() && !dgb_thread_is_ours())
        dgb_count_calling_thread();
}
