/* How a library without statuses tells of errors. */
#ifndef DGB_COMPAT_BLAS_XERBLA_H
#define DGB_COMPAT_BLAS_XERBLA_H

#include "compat/blas/call.h"

/* The position of the first of these illegal arguments in the Fortran routine. */
int dgb_blas_first_fault(const dgb_blas_call *call, unsigned faults);

/* Settles the call, and calls the handler that the reference BLAS would for the first of these
 * illegal arguments. */
void dgb_blas_refuse(dgb_blas_call *call, unsigned faults);

/* Tells the handler of the call's interface that it has failed, as position 0. */
void dgb_blas_report_failure(const dgb_blas_call *call);

#endif
