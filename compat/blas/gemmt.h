/* gemmt on a system whose BLAS is too old to have it, or cannot be trusted with it. */
#ifndef DGB_COMPAT_BLAS_GEMMT_H
#define DGB_COMPAT_BLAS_GEMMT_H

#include "compat/blas/call.h"

/* Settles the call through the system's gemm, if it has that and the routine itself will not do. */
void dgb_blas_supply_gemmt(dgb_blas_call *call, const void *alpha, const void *a, const void *b,
                           const void *beta, void *c);

#endif
