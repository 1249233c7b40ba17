/* The gain of a call on this machine: hoped for, or by the rates that the runtime has measured. */
#ifndef DGB_COMPAT_BLAS_MEASURED_H
#define DGB_COMPAT_BLAS_MEASURED_H

#include "compat/blas/call.h"

/* In seconds, before anything is known of the devices. */
double dgb_blas_hoped_gain(const dgb_blas_call *call);

/* Once the runtime is open: whether its best device would clearly beat the system's BLAS. */
bool dgb_blas_gains_here(const dgb_blas_call *call);

/* The same answer if it is no, and needs no call of the runtime. */
bool dgb_blas_is_known_to_lose(const dgb_blas_call *call);

#endif
