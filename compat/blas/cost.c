#include "compat/blas/cost.h"

#include <math.h>

#include "common/machine/rates.h"

/* The model only keeps hopeless calls from the runtime, which knows the real devices and may still
 * choose the CPU. */
static const double least_speedup = 1.5;

/* Levels 1 and 2 count as none: the CPU computes them in the time that it takes to send them. */
static double multiplications(const dgb_blas_call *call)
{
    const double m = call->m, n = call->n, k = call->k;
    const double side = call->side == DAGBLAS_LEFT ? m : n;
    switch (call->family->form) {
    case DGB_PRODUCT:
        return m * n * k;
    case DGB_PRODUCT_IN_TRIANGLE:
        return n * n * k / 2;
    case DGB_RANK_K:
        return call->ldb ? n * n * k : n * n * k / 2;
    case DGB_SYMMETRIC_PRODUCT:
        return m * n * side;
    case DGB_TRIANGULAR_PRODUCT:
        return m * n * side / 2;
    default:
        return 0;
    }
}

/* The inputs go up; the output goes up and comes back. */
static double elements_moved(const dgb_blas_call *call)
{
    const double m = call->m, n = call->n, k = call->k;
    const double side = call->side == DAGBLAS_LEFT ? m : n;
    switch (call->family->form) {
    case DGB_PRODUCT:
        return m * k + k * n + 2 * m * n;
    case DGB_PRODUCT_IN_TRIANGLE:
    case DGB_RANK_K:
        return (call->ldb ? 2 : 1) * n * k + 2 * n * n;
    default:
        return side * side + (call->ldc ? 3 : 2) * m * n;
    }
}

/* In flops of double precision. */
static double work_of(const dgb_blas_call *call)
{
    return multiplications(call) * (dgb_is_complex(call->type) ? 4 : 1) *
           (dgb_is_double(call->type) ? 2 : 1);
}

bool dgb_blas_may_gain(const dgb_blas_call *call)
{
    return work_of(call) > dgb_offloaded_call_seconds * dgb_core_rate;
}

double dgb_blas_gain(const dgb_blas_call *call, int cores)
{
    const double work = work_of(call);
    const double bytes = elements_moved(call) * dgb_element_bytes(call->type);
    const double on_host = work / (cores * dgb_core_rate);
    const double on_device =
        dgb_offloaded_call_seconds +
        bytes / fmin(cores * dgb_staging_bandwidth_per_core, dgb_staged_bandwidth) +
        work / dgb_unseen_device_rate;
    return on_host > least_speedup * on_device ? on_host - on_device : 0;
}
