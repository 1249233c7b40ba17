/* From an operation on cl_mem views to its launcher. */
#ifndef DGB_KERNELS_CORE_DISPATCH_H
#define DGB_KERNELS_CORE_DISPATCH_H

#include "common/op.h"
#include "kernels/core/stream.h"

/* Enqueues any operation, and takes back the workspace that it used. Launchers call it for their
 * own steps too. The stream comes from dgb_cl_open (kernels/launchers.h). */
dagblas_status dgb_cl_run(dgb_stream *stream, const dgb_op *op);

#endif
