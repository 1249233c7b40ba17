#include "compat/blas/cost.h"

#include "common/machine/rates.h"

/* The model is not exact, and a forwarded call is never slower than it was without us. */
static const double least_speedup = 1.2;

/* ---- LAPACK ---- */

/* A host's LAPACK nears this share of its GEMM rate, and reaches half of that at this order for
 * each thread. Both flatter most libraries, so that a call in doubt stays. */
static const double lapack_share = 0.75, half_order_per_thread = 64;

/* On a device, each column waits for the one before. A triangular solve waits as long as a
 * Cholesky, and an inverse as long as the solves that it is made of. */
enum { SOLVES_IN_INVERSE = 5 };

static const struct lapack_cost {
    double cubes; /* multiplications, in units of n^3, without those for right-hand sides */
    int trips_of_a, lu_sweeps, triangular_sweeps;
} lapack_costs[] = {
    [DGB_LAPACK_POTRF] = {1.0 / 6, 2, 0, 1},
    [DGB_LAPACK_POTRS] = {0, 1, 0, 2},
    [DGB_LAPACK_POSV] = {1.0 / 6, 2, 0, 3},
    [DGB_LAPACK_POTRI] = {1.0 / 3, 2, 0, SOLVES_IN_INVERSE + 1},
    [DGB_LAPACK_TRTRI] = {1.0 / 6, 2, 0, SOLVES_IN_INVERSE},
    [DGB_LAPACK_GETRF] = {1.0 / 3, 2, 1, 0},
    [DGB_LAPACK_GETRS] = {0, 1, 0, 2},
    [DGB_LAPACK_GESV] = {1.0 / 3, 2, 1, 2},
    [DGB_LAPACK_GETRI] = {2.0 / 3, 2, 0, SOLVES_IN_INVERSE + 2},
};

static double order_of(const dgb_blas_call *call)
{
    return (double)(call->m < call->n ? call->m : call->n);
}

/* What a rectangle has beyond its square takes one triangular solve. */
static double lapack_multiplications(const dgb_blas_call *call)
{
    const double order = order_of(call), beyond = fabs((double)call->m - (double)call->n);
    return order * order *
           (lapack_costs[call->family->form].cubes * order + beyond / 2 + (double)call->k);
}

static double seconds_between_columns(const dgb_blas_call *call)
{
    const struct lapack_cost *cost = &lapack_costs[call->family->form]; /* zeros for the BLAS */
    return order_of(call) * dgb_device_pivot_seconds *
           (cost->lu_sweeps + cost->triangular_sweeps * dgb_cholesky_panel_share);
}

static double share_of_host_rate(const dgb_blas_call *call, int threads)
{
    if (!dgb_is_lapack(call->family->form))
        return 1;
    if (lapack_costs[call->family->form].cubes == 0) /* only solves */
        return lapack_share;
    const double size = order_of(call) + (double)call->k;
    return lapack_share * size / (size + half_order_per_thread * threads);
}

/* ---- Every routine ---- */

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
        return dgb_is_lapack(call->family->form) ? lapack_multiplications(call) : 0;
    }
}

/* The inputs go up; the output goes up and comes back. */
static double elements_moved(const dgb_blas_call *call)
{
    const double m = (double)call->m, n = (double)call->n, k = (double)call->k;
    const double side = call->side == DAGBLAS_LEFT ? m : n;
    if (dgb_is_lapack(call->family->form))
        return lapack_costs[call->family->form].trips_of_a * m * n + 2 * n * k;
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
                            dgb_typical_link_bandwidth, cores, cores};
}

bool dgb_blas_may_gain(const dgb_blas_call *call)
{
    return flops_of(call) > dgb_offloaded_call_seconds * dgb_blas_hoped_rates(call->type, 1).host;
}

double dgb_blas_gain(const dgb_blas_call *call, const dgb_blas_rates *rates)
{
    if (rates->device == 0)
        return 0;
    const double flops = flops_of(call);
    const double on_host = flops / (rates->host * share_of_host_rate(call, rates->threads));
    const double copying = elements_moved(call) * dgb_element_bytes(call->type) /
                           dgb_staged_bandwidth(rates->link, rates->cores);
    const double on_device = dgb_offloaded_call_seconds + copying + seconds_between_columns(call) +
                             flops / rates->device;
    return on_host > least_speedup * on_device ? on_host - on_device : 0;
}
