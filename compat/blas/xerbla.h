/* How a library without statuses tells of errors. */
#ifndef DGB_COMPAT_BLAS_XERBLA_H
#define DGB_COMPAT_BLAS_XERBLA_H

#include "compat/blas/call.h"

/* Calls the handler that the reference BLAS would, for the first of these illegal arguments. */
void dgb_blas_report(const dgb_blas_call *call, unsigned faults);

/* Ends the program. This is for a legal call that has no result: to return would pass off wrong
 * numbers as right. */
_Noreturn void dgb_blas_give_up(const char *routine, const char *reason);

#endif
