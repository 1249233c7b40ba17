/* Whether a call on ordinary host memory is quicker on a GPU than in the system's BLAS. */
#ifndef DGB_COMPAT_BLAS_COST_H
#define DGB_COMPAT_BLAS_COST_H

#include "compat/blas/call.h"

/* A first test that costs a few nanoseconds: false if no host is slow enough for a gain. */
bool dgb_blas_may_gain(const dgb_blas_call *call);

/* The seconds that the runtime would save over that many cores; 0 unless the gain is clear. */
double dgb_blas_gain(const dgb_blas_call *call, int cores);

#endif
