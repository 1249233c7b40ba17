#include "compat/blas/measured.h"

#include <math.h>
#include <stdatomic.h>

#include "compat/blas/cost.h"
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

/* A program that limits its BLAS to a few threads may call it from many. */
static double calls_at_once(void)
{
    static atomic_int callers;
    static _Thread_local bool is_counted;
    if (!is_counted)
        callers++;
    is_counted = true;
    return fmin(callers, (double)dgb_system_cores() / dgb_system_threads());
}

double dgb_blas_hoped_gain(const dgb_blas_call *call)
{
    dgb_blas_rates rates = dgb_blas_hoped_rates(call->type, dgb_system_threads());
    rates.host *= calls_at_once();
    rates.cores = dgb_system_cores();
    return dgb_blas_gain(call, &rates);
}

bool dgb_blas_gains_here(const dgb_blas_call *call)
{
    struct known_rates *here = &known[call->type];
    if (here->host == 0 && !(DGB_RUNTIME(dagblas_may_wait)() && ask_runtime(call->type, here)))
        return dgb_blas_hoped_gain(call) > 0;
    const dgb_blas_rates rates = {here->host * calls_at_once(), here->device, here->link,
                                  dgb_system_cores()};
    return dgb_blas_gain(call, &rates) > 0;
}
