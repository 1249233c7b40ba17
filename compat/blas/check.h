/* The rules of the reference BLAS and LAPACK for arguments. */
#ifndef DGB_COMPAT_BLAS_CHECK_H
#define DGB_COMPAT_BLAS_CHECK_H

#include "compat/blas/call.h"

/* The set of arguments that are illegal. */
unsigned dgb_blas_faults(const dgb_blas_call *call);

/* Whether the call is one that libraries define differently, so that the system's must decide. */
bool dgb_blas_is_disputed(const dgb_blas_call *call);

#endif
