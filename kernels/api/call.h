/* What every typed entry of dagblas_cl.h does with its arguments. */
#ifndef DGB_KERNELS_API_CALL_H
#define DGB_KERNELS_API_CALL_H

#include "common/args.h"
#include "dagblas/cl_library.h"

/* Checks the call and enqueues it. A refused call enqueues nothing and sets *event to NULL. */
dagblas_status dgb_cl_call(const dgb_args *args, cl_command_queue queue, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event);

#endif
