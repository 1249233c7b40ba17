/* What every typed entry of dagblas_cl.h does with its arguments. */
#ifndef DGB_KERNELS_API_CALL_H
#define DGB_KERNELS_API_CALL_H

#include "common/args.h"
#include "dagblas/cl_library.h"

/* Checks the call and enqueues it. A refused call enqueues nothing and sets *event to NULL. */
dagblas_status dgb_cl_call(const dgb_args *args, cl_command_queue queue, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event);

/* Its checks of OpenCL objects, for entries that are not routines. Only args->name is read. */
dagblas_status dgb_cl_find_context(const dgb_args *args, cl_command_queue queue,
                                   cl_context *context);
dagblas_status dgb_cl_check_wait_list(const dgb_args *args, cl_context context, cl_uint count,
                                      const cl_event *list);
dagblas_status dgb_cl_check_buffer(const dgb_args *args, cl_context context,
                                   const dgb_array_arg *array, const dgb_reach *reach);

#endif
