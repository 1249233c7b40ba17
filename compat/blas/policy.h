/* Whether a legal call is offloaded, as DAGBLAS_OFFLOAD says. */
#ifndef DGB_COMPAT_BLAS_POLICY_H
#define DGB_COMPAT_BLAS_POLICY_H

#include "compat/blas/call.h"

/* Calls of the routine with less than `work` multiplications are forwarded, for this reason. */
typedef struct dgb_blas_threshold {
    uint64_t work;
    dgb_outcome reason;
} dgb_blas_threshold;

dgb_blas_threshold dgb_blas_threshold_of(const dgb_blas_routine *routine);

/* DGB_OFFLOADED, once the runtime is open; or why not. Only the runtime can serve a call that is
 * `demanded`. */
dgb_outcome dgb_blas_choose(const dgb_blas_call *call, bool demanded);

/* Around the forwarding of a LAPACK call. The library's own calls of the BLAS come back to us, and
 * must not count again as a reason to start the runtime. */
void dgb_blas_enter_library(const dgb_blas_call *call);
void dgb_blas_leave_library(const dgb_blas_call *call);

#endif
