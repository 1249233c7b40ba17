/* Strided batches of small products and solves, and small triangles with many right sides. Their
 * time should be that of moving their bytes. */
#ifndef DGB_KERNELS_SMALL_SMALL_H
#define DGB_KERNELS_SMALL_SMALL_H

#include "kernels/core/dispatch.h"

/* Whether dgb_cl_small can run the operation, and should be quicker at it than its own launcher. */
bool dgb_is_small(const dgb_device *device, const dgb_op *op);

/* It takes a batch of any length at once. */
dgb_launcher dgb_cl_small;

#endif
