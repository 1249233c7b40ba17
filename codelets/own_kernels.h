/* The programs that device tasks have had built, by their source. A device's bodies all run on its
 * worker's thread, so nothing here is locked. */
#ifndef DGB_CODELETS_OWN_KERNELS_H
#define DGB_CODELETS_OWN_KERNELS_H

#include "codelets/worker.h"

/* A build that fails is not tried again. */
dagblas_status dgb_own_kernel(const dgb_worker *device, const char *source, const char *options,
                              const char *name, cl_kernel *kernel);

/* Between two bodies: releases the programs that were used longest ago, if there are many. */
void dgb_own_kernels_trim(const dgb_worker *device);

/* Once the device's worker runs no more bodies. */
void dgb_own_kernels_release(const dgb_worker *device);

#endif
