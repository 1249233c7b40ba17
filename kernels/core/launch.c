#include "kernels/core/launch.h"

static dagblas_status enqueue(dgb_stream *stream, const dgb_launch *launch, cl_kernel kernel,
                              const dgb_arg *args, size_t count)
{
    for (cl_uint i = 0; i < count; i++) {
        const void *value = args[i].address ? args[i].address : &args[i].value;
        DGB_TRY(dgb_cl_status(clSetKernelArg(kernel, i, args[i].size, value), "clSetKernelArg"));
    }
    size_t local[3];
    size_t global[3];
    for (int axis = 0; axis < 3; axis++) {
        local[axis] = (size_t)dgb_max(launch->group_size[axis], 1);
        global[axis] = (size_t)dgb_max(launch->groups[axis], 1) * local[axis];
    }
    cl_event made = NULL;
    const dgb_command command = dgb_stream_begin_command(stream, &made);
    const cl_int error =
        clEnqueueNDRangeKernel(stream->queue, kernel, 3, NULL, global, local, command.wait_count,
                               command.wait_list, command.event);
    DGB_TRY(dgb_stream_end_command(stream, error, made, "clEnqueueNDRangeKernel"));
    stream->began_writing |= !launch->writes_only_workspace;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_launch_kernel(dgb_stream *stream, const dgb_launch *launch, const dgb_arg *args,
                                 size_t count)
{
    dgb_program *program = NULL;
    cl_kernel kernel = NULL;
    DGB_TRY(dgb_program_lock_kernel(stream, &launch->program, launch->kernel, &program, &kernel));
    const dagblas_status status = enqueue(stream, launch, kernel, args, count);
    dgb_program_unlock(program);
    if (status != DAGBLAS_SUCCESS)
        dgb_set_message("%s, for the kernel %s of %s", dgb_message_buffer(), launch->kernel,
                        launch->program.file);
    return status;
}
