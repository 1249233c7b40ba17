/* Where operations enter the kernels. The table of launchers lies here, above them, and reaches
 * dgb_cl_run in the stream. */
#ifndef DGB_KERNELS_LAUNCHERS_H
#define DGB_KERNELS_LAUNCHERS_H

#include "kernels/core/dispatch.h"

/* As dgb_stream_open, for a stream that dgb_cl_run can use. */
dagblas_status dgb_cl_open(dgb_stream *stream, cl_command_queue queue, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event);

/* One whole call of dagblas_cl.h: its operations in order, of which there may be none. */
dagblas_status dgb_cl_submit(const dgb_op *ops, int64_t count, cl_command_queue queue,
                             cl_uint wait_count, const cl_event *wait_list, cl_event *event);

#endif
