#include "compat/blas/cost.h"

#include "common/machine/rates.h"

/* The model is not exact, and a forwarded call is never slower than it was without us. */
static const double least_speedup = 1.2;

/* Levels 1 and 2 count as none: the CPU computes them in the time that it takes to send them. */
static double multiplications(const dgb_blas_call *call)
{
    const double m = (double)call->m, n = (double)call->n, k = (double)call->k;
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
    const double m = (double)call->m, n = (double)call->n, k = (double)call->k;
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

static double flops_of(const dgb_blas_call *call)
{
    return multiplications(call) * (dgb_is_complex(call->type) ? 8 : 2);
}

dgb_blas_rates dgb_blas_hoped_rates(dagblas_type type, int cores)
{
    const double width = dgb_is_double(type) ? 1 : 2;
    return (dgb_blas_rates){cores * dgb_core_rate * width, dgb_unseen_device_rate * width,
                            dgb_typical_link_bandwidth, cores};
}

bool dgb_blas_may_gain(const dgb_blas_call *call)
{
    return flops_of(call) > dgb_offloaded_call_seconds * dgb_blas_hoped_rates(call->type, 1).host;
}

double dgb_blas_gain(const dgb_blas_call *call, const dgb_blas_rates *rates)
{
    if (rates->device == 0)
        return 0;
    const double flops = flops_of(call), on_host = flops / rates->host;
    const double copying = elements_moved(call) * dgb_element_bytes(call->type) /
                           dgb_staged_bandwidth(rates->link, rates->cores);
    const double on_device = dgb_offloaded_call_seconds + copying + flops / rates->device;
    return on_host > least_speedup * on_device ? on_host - on_device : 0;
}
