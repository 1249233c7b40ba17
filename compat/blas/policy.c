#include "compat/blas/policy.h"

#include <pthread.h>

#include "common/variables.h"
#include "compat/blas/cost.h"
#include "compat/blas/loader.h"
#include "compat/blas/measured.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/transposing.h"

/* Starting the runtime takes a second or so, which one moderate call would never repay. */
static const int64_t microseconds_worth_a_start = 200000;

static enum { AUTO, ALWAYS, NEVER } policy;
static _Atomic int64_t microseconds_forgone;
static _Thread_local int open_calls_forgone;

/* As a switch, it is off for never and on for auto. */
static void read_policy(void)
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
}

/* No shape gains with less work than a cube does. */
static uint64_t least_work_that_may_gain(dagblas_type type)
{
    const dgb_blas_family gemm = {.form = DGB_PRODUCT};
    dgb_blas_call cube = {.family = &gemm, .type = type};
    do
        cube.m = cube.n = ++cube.k;
    while (!dgb_blas_may_gain(&cube));
    return (uint64_t)((cube.k - 1) * (cube.k - 1) * (cube.k - 1));
}

dgb_blas_threshold dgb_blas_threshold_of(const dgb_blas_routine *routine)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_policy);
    if (policy != AUTO)
        return (dgb_blas_threshold){policy == NEVER ? UINT64_MAX : 0, DGB_SWITCHED_OFF};
    if (routine->family->is_copy)
        return (dgb_blas_threshold){DGB_LEAST_SHARED_COPY, DGB_BELOW_LEVEL_3};
    if (routine->family->form < DGB_PRODUCT)
        return (dgb_blas_threshold){UINT64_MAX, DGB_BELOW_LEVEL_3};
    return (dgb_blas_threshold){least_work_that_may_gain(routine->type), DGB_TOO_SMALL};
}

/* What `auto` can tell without calling the runtime. */
static dgb_outcome first_impression(const dgb_blas_call *call)
{
    if (call->family->form < DGB_PRODUCT)
        return DGB_BELOW_LEVEL_3;
    if (!dgb_blas_may_gain(call))
        return DGB_TOO_SMALL;
    if (dgb_runtime_is_tried())
        return dgb_blas_is_known_to_lose(call) ? DGB_CPU_IS_FASTER : DGB_OFFLOADED;
    if (open_calls_forgone > 0)
        return DGB_NOT_WORTH_A_START;
    const double gain = dgb_blas_hoped_gain(call);
    if (gain == 0)
        return DGB_CPU_IS_FASTER;
    if (microseconds_forgone < microseconds_worth_a_start)
        microseconds_forgone += (int64_t)(gain * 1e6);
    return microseconds_forgone < microseconds_worth_a_start ? DGB_NOT_WORTH_A_START
                                                             : DGB_OFFLOADED;
}

dgb_outcome dgb_blas_choose(const dgb_blas_call *call, bool demanded)
{
    if (policy == NEVER)
        return DGB_SWITCHED_OFF;
    demanded = demanded || policy == ALWAYS;
    dgb_outcome outcome = demanded ? DGB_OFFLOADED : first_impression(call);
    /* Asking about the loader takes microseconds, and is needed only before the runtime is called.
     */
    if (outcome == DGB_OFFLOADED && dgb_runtime_is_tried())
        outcome = dgb_runtime_open(demanded);
    if (outcome != DGB_OFFLOADED)
        return outcome;
    if (dgb_is_called_by_loader())
        return DGB_IN_LOADER;
    outcome = dgb_runtime_open(demanded);
    if (outcome != DGB_OFFLOADED)
        return outcome;
    if (!demanded && !dgb_blas_gains_here(call))
        return DGB_CPU_IS_FASTER;
    /* Inside a host task or an acquire, the call could end up waiting for its own caller. */
    return DGB_RUNTIME(dagblas_may_wait)() ? DGB_OFFLOADED : DGB_MAY_NOT_WAIT;
}

/* Such a call is legal, so no handler jumps out of it. */
void dgb_blas_enter_library(const dgb_blas_call *call)
{
    if (call->outcome == DGB_NOT_WORTH_A_START)
        open_calls_forgone++;
}

void dgb_blas_leave_library(const dgb_blas_call *call)
{
    if (call->outcome == DGB_NOT_WORTH_A_START)
        open_calls_forgone--;
}
