/* From an operation on cl_mem views to its launcher. */
#ifndef DGB_KERNELS_CORE_DISPATCH_H
#define DGB_KERNELS_CORE_DISPATCH_H

#include "common/op.h"
#include "kernels/core/stream.h"

/* A batch reaches a launcher as a wave (batch.h). */
typedef dagblas_status dgb_launcher(dgb_stream *stream, const dgb_op *op);

/* Enqueues any operation, and takes back the workspace that it used. Launchers call it for their
 * own steps too. */
dagblas_status dgb_cl_run(dgb_stream *stream, const dgb_op *op);

/* One whole call of dagblas_cl.h: its operations in order, of which there may be none. */
dagblas_status dgb_cl_submit(const dgb_op *ops, int64_t count, cl_command_queue queue,
                             cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#endif
