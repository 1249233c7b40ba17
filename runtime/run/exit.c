#include "runtime/run/exit.h"

#include <stdlib.h>
#include <unistd.h>

#include "runtime/graph/trace.h"
#include "runtime/run/execute.h"
#include "runtime/run/ledger.h"

static bool is_exiting;

bool dgb_is_exiting(void)
{
    return is_exiting;
}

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

void dgb_at_exit(void)
{
    drain();
    dgb_lock();
    is_exiting = true;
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
    static _Thread_local bool is_watched;
    if (!is_watched && __cxa_thread_atexit_impl)
        __cxa_thread_atexit_impl(when_thread_ends_or_exits, NULL, &is_exiting);
    is_watched = true;
}
