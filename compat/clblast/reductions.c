/* The reductions whose results CLBlast stores differently. */
#include "compat/clblast/entry.h"
#include "compat/index_buffer.h"

/* Where the low half of a 64-bit integer starts on the queue's device. */
static size_t low_half_offset(cl_command_queue queue)
{
    cl_device_id device = NULL;
    cl_bool is_little_endian = CL_TRUE;
    clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    clGetDeviceInfo(device, CL_DEVICE_ENDIAN_LITTLE, sizeof is_little_endian, &is_little_endian,
                    NULL);
    return is_little_endian ? 0 : sizeof(cl_uint);
}

/* Our indices have 64 bits, so they pass through a buffer of their own. */
CLBlastStatusCode dgb_clblast_search(dgb_reduction *search, size_t n, cl_mem x, size_t x_offset,
                                     size_t incx, cl_mem result, size_t result_offset,
                                     cl_command_queue queue, cl_event *event)
{
    cl_context context = NULL;
    if (!queue || clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context,
                                        NULL) != CL_SUCCESS)
        return CLBlastInvalidCommandQueue;
    if (n - 1 > CL_UINT_MAX)
        return CLBlastInvalidDimension;
    CLBlastStatusCode status =
        dgb_clblast_status(dgb_check_index_buffer(result, result_offset, context));
    if (status != CLBlastSuccess)
        return status;
    cl_mem wide = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof(cl_long), NULL, NULL);
    if (!wide)
        return CLBlastTempBufferAllocFailure;

    cl_event found = NULL;
    status = dgb_clblast_status(
        search((int64_t)n, x, (int64_t)x_offset, (int64_t)incx, wide, 0, queue, 0, NULL, &found));
    if (status == CLBlastSuccess) {
        status = dgb_clblast_status_of_opencl(clEnqueueCopyBuffer(
            queue, wide, result, low_half_offset(queue), result_offset * sizeof(cl_uint),
            sizeof(cl_uint), 1, &found, event));
        clReleaseEvent(found);
    }
    clReleaseMemObject(wide);
    return status;
}

/* The imaginary parts come first: they reach furthest, so a call that is refused writes nothing. */
CLBlastStatusCode dgb_clblast_complex_sum(dgb_reduction *real_sum, size_t n, cl_mem x,
                                          size_t x_offset, size_t incx, cl_mem result,
                                          size_t result_offset, cl_command_queue queue,
                                          cl_event *event)
{
    const int64_t from = dgb_in_reals(x_offset), step = dgb_in_reals(incx);
    const int64_t to = dgb_in_reals(result_offset);
    cl_event first = NULL;
    dagblas_status status =
        real_sum((int64_t)n, x, from + 1, step, result, to + 1, queue, 0, NULL, &first);
    if (status == DAGBLAS_SUCCESS) {
        status = real_sum((int64_t)n, x, from, step, result, to, queue, 1, &first, event);
        clReleaseEvent(first);
    }
    return dgb_clblast_status(status);
}
