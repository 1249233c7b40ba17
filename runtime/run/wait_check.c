#include "runtime/run/wait_check.h"

#include <stdio.h>
#include <unistd.h>

#include "common/clock.h"
#include "runtime/base/census.h"
#include "runtime/run/execute.h"
#include "runtime/run/holds.h"
#include "runtime/run/ledger.h"

/* Another thread may be about to release it. */
static const double seconds_to_call_it_stuck = 1;

enum { MICROSECONDS_BETWEEN_LOOKS = 200 };

static dagblas_status name_the_acquire(const char *function, const dgb_node *acquire, bool is_alone)
{
    char line[DGB_MESSAGE_BYTES];
    snprintf(
        line, sizeof line,
        "%s is stuck: later calls wait for this thread's own acquire, call %lld, of the region "
        "at %p; %s",
        function, (long long)acquire->call->serial, acquire->views->base,
        is_alone ? "release it first" : "only a release by another thread can end that");
    fprintf(stderr, "dagblas: %s\n", line);
    return is_alone ? DGB_FAIL(DAGBLAS_WOULD_BLOCK, "%s", line) : DAGBLAS_SUCCESS;
}

dagblas_status dgb_watch_wait(const char *function, dgb_wait_condition *is_over, const void *arg)
{
    double last_work = dgb_now();
    int64_t completions = dgb_completions();
    for (const dgb_node *acquire; !is_over(arg) && (acquire = dgb_own_acquire_with_followers());) {
        if (dgb_any_node_is_running() || dgb_any_callback_is_due() ||
            completions != dgb_completions()) {
            last_work = dgb_now();
            completions = dgb_completions();
        } else if (dgb_now() - last_work > seconds_to_call_it_stuck) {
            return name_the_acquire(function, acquire, dgb_take_census() == DGB_PROGRAM_HAS_ENDED);
        }
        dgb_unlock();
        usleep(MICROSECONDS_BETWEEN_LOOKS);
        dgb_lock();
    }
    return DAGBLAS_SUCCESS;
}
