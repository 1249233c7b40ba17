#include "compat/blas/call.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/variables.h"
#include "compat/blas/check.h"
#include "compat/blas/cost.h"
#include "compat/blas/loader.h"
#include "compat/blas/measured.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/system_library.h"
#include "compat/blas/xerbla.h"

/* Starting the runtime takes a second or so, which one moderate call would never repay. */
static const int64_t microseconds_worth_a_start = 200000;

static pthread_once_t once = PTHREAD_ONCE_INIT;
static enum { AUTO, ALWAYS, NEVER } policy;
static bool keeps_counts;
static _Atomic int64_t offloaded, forwarded, microseconds_forgone;

/* ---- Settings ---- */

/* As a switch, it is off for never and on for auto. */
static void read_settings(void)
{
    const dgb_text offload = dgb_variable("DAGBLAS_OFFLOAD");
    bool is_on = true;
    if (dgb_text_is(offload, "always"))
        policy = ALWAYS;
    else if (offload.size == 0 || dgb_text_is(offload, "auto"))
        policy = AUTO;
    else if (dgb_text_is(offload, "never"))
        policy = NEVER;
    else if (dgb_parse_switch(offload, &is_on))
        policy = is_on ? AUTO : NEVER;
    else
        fprintf(stderr, "dagblas_blas: DAGBLAS_OFFLOAD is \"%.*s\", not auto, always or never\n",
                (int)offload.size, offload.start);
    keeps_counts = dgb_parse_switch(dgb_variable("DAGBLAS_STATS"), &is_on) && is_on;
}

/* ---- Statistics ---- */

static void count(_Atomic int64_t *calls)
{
    if (keeps_counts)
        ++*calls;
}

__attribute__((destructor)) static void print_counts(void)
{
    if (keeps_counts && dgb_runtime_is_open())
        fprintf(stderr, "dagblas_blas: offloaded=%lld forwarded=%lld\n", (long long)offloaded,
                (long long)forwarded);
}

/* ---- The choice ---- */

static bool is_worth_a_start(const dgb_blas_call *call)
{
    const double gain = dgb_blas_hoped_gain(call);
    if (gain == 0)
        return false;
    if (microseconds_forgone < microseconds_worth_a_start)
        microseconds_forgone += (int64_t)(gain * 1e6);
    return microseconds_forgone >= microseconds_worth_a_start;
}

static bool should_offload(const dgb_blas_call *call)
{
    if (policy == NEVER)
        return false;
    if (policy == AUTO &&
        !(dgb_blas_may_gain(call) && (dgb_runtime_is_open() || is_worth_a_start(call))))
        return false;
    if (dgb_runtime_is_given_up() || dgb_is_called_by_loader())
        return false;
    /* Inside a host task or an acquire, the call could end up waiting for its own caller. */
    return dgb_runtime_open(policy == ALWAYS) && (policy == ALWAYS || dgb_blas_gains_here(call)) &&
           DGB_RUNTIME(dagblas_may_wait)();
}

bool dgb_blas_begin(dgb_blas_call *call)
{
    pthread_once(&once, read_settings);
    if (!dgb_blas_is_disputed(call)) {
        const unsigned faults = dgb_blas_faults(call);
        if (faults) {
            dgb_blas_report(call, faults);
            call->is_settled = true;
            return false;
        }
        if (should_offload(call))
            return true;
    }
    count(&forwarded);
    return false;
}

static void fail(dgb_blas_call *call, const char *reason)
{
    call->is_settled = call->has_failed = true;
    call->failure = reason;
}

void dgb_blas_end(dgb_blas_call *call, dagblas_status submitted, bool ignores_old_output)
{
    /* A call that the runtime refuses has changed nothing. */
    if (submitted == DAGBLAS_SUCCESS) {
        call->is_settled = DGB_RUNTIME(dagblas_wait)(&call->request) == DAGBLAS_SUCCESS;
        if (!call->is_settled && !ignores_old_output)
            fail(call, DGB_RUNTIME(dagblas_last_error)());
    }
    count(call->is_settled ? &offloaded : &forwarded);
}

void dgb_blas_look_up(dgb_blas_call *call, dgb_blas_entry *entry)
{
    entry->system = dgb_system_find(entry->symbol);
    if (entry->system)
        return;
    call->is_settled = true;
    /* A call that was left to the system is still unchecked, so its output has no known shape. */
    const unsigned faults = dgb_blas_faults(call);
    if (faults)
        dgb_blas_report(call, faults);
    else
        fail(call, dgb_system_failure());
}
