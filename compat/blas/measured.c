#include "compat/blas/measured.h"

#include <math.h>
#include <stdatomic.h>

#include "compat/blas/cost.h"
#include "compat/blas/route.h"
#include "compat/blas/runtime_library.h"
#include "compat/blas/system_library.h"

/* Kept here, so that a forwarded call takes none of the runtime's locks. */
static struct known_rates {
    _Atomic double host, device, link; /* the first is 0 until all are known */
} known[DAGBLAS_COMPLEX_DOUBLE + 1];

/* A runtime of release 0.1 measures nothing. */
static bool ask_runtime(dagblas_type type, struct known_rates *answer)
{
    dagblas_rates host, device, best = {0};
    if (!DGB_RUNTIME(dagblas_measure_workers) || DGB_RUNTIME(dagblas_measure_workers)(type) ||
        DGB_RUNTIME(dagblas_worker_rates)(0, type, &host))
        return false;
    int workers = 0;
    DGB_RUNTIME(dagblas_worker_count)(&workers);
    for (int i = 1; i < workers; i++)
        if (!DGB_RUNTIME(dagblas_worker_rates)(i, type, &device) && device.gemm > best.gemm)
            best = device;
    answer->device = best.gemm;
    answer->link = best.link;
    answer->host = host.gemm;
    return true;
}

static int threads_of(const dgb_blas_route *route)
{
    const int told = route->threads();
    return told > 1 ? told : 1;
}

/* A program that pins the calling thread does not pin those of its BLAS. */
static int cores_of(const dgb_blas_route *route)
{
    const int threads = threads_of(route);
    return threads > route->cores ? threads : route->cores;
}

/* A program that limits its BLAS to a few threads may call it from many. */
static double calls_at_once(const dgb_blas_route *route)
{
    static atomic_int callers;
    static _Thread_local bool is_counted;
    if (!is_counted)
        callers++;
    is_counted = true;
    return fmin(callers, (double)cores_of(route) / threads_of(route));
}

double dgb_blas_hoped_gain(const dgb_blas_call *call)
{
    dgb_blas_rates rates = dgb_blas_hoped_rates(call->type, threads_of(call->route));
    rates.host *= calls_at_once(call->route);
    rates.cores = cores_of(call->route);
    return dgb_blas_gain(call, &rates);
}

/* The runtime has measured the system's BLAS. Another one, such as a wheel's, may be far faster, so
 * it counts as no slower than a typical one. */
static double rate_of_own_blas(const dgb_blas_call *call, double system_rate)
{
    const dgb_blas_route *route = call->route;
    static _Atomic(dgb_thread_counter *) of_system;
    if (!of_system && dgb_system_library())
        of_system = dgb_host_blas_thread_counter(dgb_system_library());
    if (route->threads == of_system)
        return system_rate;
    return fmax(system_rate, dgb_blas_hoped_rates(call->type, threads_of(route)).host);
}

bool dgb_blas_gains_here(const dgb_blas_call *call)
{
    struct known_rates *here = &known[call->type];
    if (here->host == 0 && !(DGB_RUNTIME(dagblas_may_wait)() && ask_runtime(call->type, here)))
        return dgb_blas_hoped_gain(call) > 0;
    const double host = rate_of_own_blas(call, here->host);
    const dgb_blas_rates rates = {host * calls_at_once(call->route), here->device, here->link,
                                  cores_of(call->route), threads_of(call->route)};
    return dgb_blas_gain(call, &rates) > 0;
}

bool dgb_blas_is_known_to_lose(const dgb_blas_call *call)
{
    return known[call->type].host != 0 && !dgb_blas_gains_here(call);
}
