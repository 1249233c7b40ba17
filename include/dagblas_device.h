/* Device tasks: the program's own OpenCL work as a call, on the devices' copies of its regions.
 *
 * docs/device_tasks.md explains them. Link with libdagblas and OpenCL. */
#ifndef DAGBLAS_DEVICE_H
#define DAGBLAS_DEVICE_H

#include "dagblas.h"
#include "dagblas/device_tasks.h"
#include "dagblas_cl.h"

#endif
