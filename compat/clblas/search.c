/* Our index has 64 bits and counts from 0, so it passes through a buffer and a kernel of its own.
 */
#include "compat/clblas/call.h"
#include "compat/clblas/library.h"
#include "compat/index_buffer.h"

static const char source[] =
    "kernel void store_index(global const long *found, global uint *result, ulong offset)\n"
    "{\n"
    "    result[offset] = (uint)(*found + 1);\n"
    "}\n";

static cl_int store(const dgb_clblas_call *call, cl_kernel kernel, cl_mem wide, cl_event found,
                    cl_mem result, cl_ulong offset)
{
    const size_t one = 1;
    cl_int error = clSetKernelArg(kernel, 0, sizeof(cl_mem), (const void *)&wide);
    if (!error)
        error = clSetKernelArg(kernel, 1, sizeof(cl_mem), (const void *)&result);
    if (!error)
        error = clSetKernelArg(kernel, 2, sizeof offset, &offset);
    return error ? error
                 : clEnqueueNDRangeKernel(call->queues[0], kernel, 1, NULL, &one, &one, 1, &found,
                                          call->wanted);
}

clblasStatus dgb_clblas_search(const dgb_clblas_call *call, __typeof__(dagblas_cl_isamax) *search,
                               size_t n, cl_mem x, size_t x_offset, int incx, cl_mem result,
                               size_t result_offset)
{
    if (n > CL_UINT_MAX)
        return clblasInvalidDim;
    const dagblas_status fault = dgb_check_index_buffer(result, result_offset, call->context);
    if (fault)
        return dgb_clblas_status(fault);
    cl_int error = CL_SUCCESS;
    cl_kernel kernel = dgb_clblas_kernel(call->context, source, "store_index", &error);
    if (!kernel)
        return (clblasStatus)error;
    cl_mem wide = clCreateBuffer(call->context, CL_MEM_READ_WRITE, sizeof(cl_long), NULL, &error);
    cl_event found = NULL;
    if (wide)
        error =
            dgb_clblas_status(search((int64_t)n, x, (int64_t)x_offset, incx, wide, 0,
                                     call->queues[0], call->wait_count, call->wait_list, &found));
    if (found) {
        error = store(call, kernel, wide, found, result, result_offset);
        clReleaseEvent(found);
    }
    if (wide)
        clReleaseMemObject(wide);
    clReleaseKernel(kernel);
    return (clblasStatus)error;
}
