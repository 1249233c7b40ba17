/* NumPy transposes a matrix for LAPACK by one strided copy for each column. On one core that takes
 * many times as long as a GPU needs for the factorisation, so other cores help. */
#ifndef DGB_COMPAT_BLAS_TRANSPOSING_H
#define DGB_COMPAT_BLAS_TRANSPOSING_H

#include "compat/blas/call.h"

/* No copy with a lower n (incx + incy) is shared. */
enum { DGB_LEAST_SHARED_COPY = 1 << 21 };

/* Settles a copy that `auto` would forward, if it is a long strided one in a process that uses a
 * GPU. The cores share it if many such have come in a row. */
void dgb_blas_share_copy(dgb_blas_call *call, const void *x, void *y);

#endif
