/* Whether a call on ordinary host memory is quicker on a GPU than in the system's BLAS. */
#ifndef DGB_COMPAT_BLAS_COST_H
#define DGB_COMPAT_BLAS_COST_H

#include "compat/blas/call.h"

/* A first test that costs a few nanoseconds: false if no host is slow enough for a gain. */
bool dgb_blas_may_gain(const dgb_blas_call *call);

/* In FLOP/s of the call's precision, and bytes a second from page-locked memory. */
typedef struct dgb_blas_rates {
    double host, device, link;
    int cores, threads; /* the latter are those of one call in the host's library */
} dgb_blas_rates;

/* A typical host with that many cores, and the fastest device that it might turn out to have. */
dgb_blas_rates dgb_blas_hoped_rates(dagblas_type type, int cores);

/* The seconds that the runtime would save; 0 unless the gain is clear. */
double dgb_blas_gain(const dgb_blas_call *call, const dgb_blas_rates *rates);

#endif
