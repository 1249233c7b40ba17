/* The outputs of a call that has no result. NaN goes into just the elements that the routine would
 * write, so that no wrong number can pass for a right one. */
#ifndef DGB_COMPAT_BLAS_SPOIL_H
#define DGB_COMPAT_BLAS_SPOIL_H

#include "compat/blas/call.h"

/* Consecutive numbers. An index becomes -1. */
void dgb_spoil(dagblas_type type, void *numbers, int64_t count);

/* These take the type and the shape from the call. */
void dgb_spoil_vector(const dgb_blas_call *call, void *vector, int64_t inc);
void dgb_spoil_matrix(const dgb_blas_call *call, void *matrix, int64_t ld);
void dgb_spoil_packed(const dgb_blas_call *call, void *matrix);

#endif
