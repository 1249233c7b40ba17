#include "runtime/run/last_thread.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/parallel.h"
#include "runtime/base/census.h"
#include "runtime/run/execute.h"
#include "runtime/run/ledger.h"

enum { FIRST_PAUSE_MICROSECONDS = 1000, LONGEST_PAUSE_MICROSECONDS = 250000 };

/* The key's destructor runs when a thread ends, even the main one, but not when it calls exit. */
static pthread_key_t key;
static bool has_key, has_lookout;
static int64_t calling_threads;
static sigset_t programs_mask; /* of the last of them */

/* Calls in flight may have callbacks that go on for long, or start threads. Meanwhile this thread
 * stands in for the program's, and takes its signals. */
static void exit_once_work_is_done(void)
{
    sigset_t own_mask;
    dgb_lock();
    pthread_sigmask(SIG_SETMASK, &programs_mask, &own_mask);
    while (dgb_any_node_is_running() || dgb_any_callback_is_due())
        dgb_wait_for_change();
    dgb_unlock();
    if (dgb_take_census() == DGB_PROGRAM_HAS_ENDED)
        exit(EXIT_SUCCESS);
    pthread_sigmask(SIG_SETMASK, &own_mask, NULL);
}

static void *look_out(void *unused)
{
    bool goes_on = true;
    for (int64_t pause = FIRST_PAUSE_MICROSECONDS; goes_on;
         pause = dgb_min(2 * pause, LONGEST_PAUSE_MICROSECONDS)) {
        usleep((useconds_t)pause);
        const dgb_census census = dgb_take_census();
        if (census == DGB_PROGRAM_HAS_ENDED)
            exit_once_work_is_done();
        dgb_lock();
        goes_on = has_lookout = calling_threads == 0 && census != DGB_NO_CENSUS;
        dgb_unlock();
    }
    return unused;
}

static void when_calling_thread_ends(void *unused)
{
    (void)unused;
    dgb_lock();
    pthread_sigmask(SIG_BLOCK, NULL, &programs_mask);
    pthread_t lookout;
    if (--calling_threads == 0 && !has_lookout &&
        dgb_thread_start(&lookout, "dagblas-lookout", NULL, look_out, NULL))
        has_lookout = pthread_detach(lookout) == 0;
    dgb_unlock();
}

void dgb_count_calling_thread(void)
{
    dgb_lock();
    has_key = has_key || pthread_key_create(&key, when_calling_thread_ends) == 0;
    calling_threads += has_key && pthread_setspecific(key, &key) == 0;
    dgb_unlock();
}

void dgb_calling_threads_forget(void)
{
    calling_threads = has_key && pthread_getspecific(key);
    has_lookout = false;
}
