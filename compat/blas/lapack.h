/* One call of a LAPACK routine. The generated servers all do this:
 *
 *     dgb_lapack_call call;
 *     dgb_lapack_prepare(&call, ...), and then set the arguments that the routine has;
 *     if (dgb_lapack_begin(&call))
 *         dgb_lapack_end(&call, the runtime's routine(..., &call.common.request));
 *     if (dgb_lapack_is_forwarded(&call))
 *         the route's function(...);
 *     dgb_lapack_finish(&call);
 */
#ifndef DGB_COMPAT_BLAS_LAPACK_H
#define DGB_COMPAT_BLAS_LAPACK_H

#include "compat/blas/call.h"

typedef struct dgb_lapack_call {
    dgb_blas_call common; /* nrhs is its k, and the order of a square both its m and its n */

    /* The caller's. Of the matrices, only those that the routine writes. */
    void *a, *b, *work, *info;
    const void *ipiv;
    void *written_ipiv;

    /* For the runtime, whose pivots count from 0. */
    int64_t *pivots, found_info;

    /* For the route's function: the caller's own, or else the narrow copies. */
    void *passed_ipiv, *passed_info;
    int *narrow_ipiv, narrow_info;
} dgb_lapack_call;

void dgb_lapack_prepare(dgb_lapack_call *call, const struct dgb_blas_route *route, void *info);

/* Reports an illegal argument, if the route is checked. Returns whether to submit the call. */
bool dgb_lapack_begin(dgb_lapack_call *call);

/* Takes the status of the submission, and waits. */
void dgb_lapack_end(dgb_lapack_call *call, dagblas_status submitted);

/* Counts the call. */
bool dgb_lapack_is_forwarded(dgb_lapack_call *call);

/* Gives the caller its pivots, its info and the size of its workspace, or else reports a failure.
 */
void dgb_lapack_finish(dgb_lapack_call *call);

#endif
