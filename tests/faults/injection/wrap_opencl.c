/* OpenCL as dagblas sees it in these tests. */
#include "tests/faults/injection/gate.h"
#include "tests/faults/injection/wrap_events.h"

/* The last three parameters of every command. */
#define EVENTS cl_uint wait_count, const cl_event *wait_list, cl_event *event

static void *refuse(cl_int *error, cl_int code)
{
    if (error)
        *error = code;
    return NULL;
}

static cl_int end_in_error(cl_command_queue queue, cl_event *event)
{
    cl_context context;
    clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    *event = clCreateUserEvent(context, NULL);
    return clSetUserEventStatus(*event, CL_OUT_OF_RESOURCES);
}

/* Whether the command is dropped, and then what its call returns. */
static bool is_dropped(fault_kind refusal, fault_kind late_failure, cl_command_queue queue,
                       cl_event *event, cl_int *error)
{
    *error = CL_OUT_OF_RESOURCES;
    if (fault_strikes(refusal))
        return true;
    if (refusal == UPLOAD && event && fault_strikes(LATE_UPLOAD)) {
        *error = clEnqueueMarkerWithWaitList(queue, 0, NULL, event);
        disguise_event(*event, LATE_UPLOAD);
        return true;
    }
    if (!event || !(fault_strikes(late_failure) || fault_strikes(LOST_DEVICE)))
        return false;
    *error = end_in_error(queue, event);
    return true;
}

/* ---- Objects ---- */

cl_mem __wrap_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t bytes, void *host,
                             cl_int *error)
{
    return fault_strikes(DEVICE_ALLOCATION) ? refuse(error, CL_MEM_OBJECT_ALLOCATION_FAILURE)
                                            : clCreateBuffer(context, flags, bytes, host, error);
}

cl_command_queue __wrap_clCreateCommandQueue(cl_context context, cl_device_id device,
                                             cl_command_queue_properties properties, cl_int *error)
{
    return fault_strikes(QUEUE_CREATION) ? refuse(error, CL_OUT_OF_RESOURCES)
                                         : clCreateCommandQueue(context, device, properties, error);
}

cl_event __wrap_clCreateUserEvent(cl_context context, cl_int *error)
{
    return fault_strikes(EVENT_CREATION) ? refuse(error, CL_OUT_OF_RESOURCES)
                                         : clCreateUserEvent(context, error);
}

cl_int __wrap_clSetEventCallback(cl_event event, cl_int status,
                                 void(CL_CALLBACK *notify)(cl_event, cl_int, void *), void *arg)
{
    return fault_strikes(EVENT_CREATION) ? CL_OUT_OF_RESOURCES
                                         : clSetEventCallback(event, status, notify, arg);
}

/* ---- Builds ---- */

cl_program __wrap_clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts,
                                            const size_t *lengths, cl_int *error)
{
    return fault_strikes(BUILD) ? refuse(error, CL_OUT_OF_HOST_MEMORY)
                                : clCreateProgramWithSource(context, count, texts, lengths, error);
}

cl_program __wrap_clCreateProgramWithBinary(cl_context context, cl_uint count,
                                            const cl_device_id *devices, const size_t *lengths,
                                            const unsigned char **binaries, cl_int *statuses,
                                            cl_int *error)
{
    if (fault_strikes(BUILD))
        return refuse(error, CL_INVALID_BINARY);
    return clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, error);
}

cl_int __wrap_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                             const char *options, void(CL_CALLBACK *notify)(cl_program, void *),
                             void *arg)
{
    return fault_strikes(BUILD) ? CL_BUILD_PROGRAM_FAILURE
                                : clBuildProgram(program, count, devices, options, notify, arg);
}

cl_int __wrap_clGetProgramInfo(cl_program program, cl_program_info what, size_t size, void *value,
                               size_t *needed)
{
    return fault_strikes(BUILD) ? CL_OUT_OF_RESOURCES
                                : clGetProgramInfo(program, what, size, value, needed);
}

cl_kernel __wrap_clCreateKernel(cl_program program, const char *name, cl_int *error)
{
    return fault_strikes(BUILD) ? refuse(error, CL_OUT_OF_RESOURCES)
                                : clCreateKernel(program, name, error);
}

/* ---- Kernels and markers ---- */

cl_int __wrap_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value)
{
    return fault_strikes(KERNEL_ARGUMENT) ? CL_OUT_OF_RESOURCES
                                          : clSetKernelArg(kernel, index, size, value);
}

cl_int __wrap_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes,
                                     const size_t *offset, const size_t *global,
                                     const size_t *local, EVENTS)
{
    cl_int error;
    const bool drops = is_dropped(KERNEL_ENQUEUE, KERNEL_EVENT, queue, event, &error);
    const bool is_endless = event && fault_strikes(ENDLESS_KERNEL);
    gate_pass();
    if (drops)
        return error;
    error = clEnqueueNDRangeKernel(queue, kernel, axes, offset, global, local, wait_count,
                                   wait_list, event);
    if (error == CL_SUCCESS && is_endless)
        disguise_event(*event, ENDLESS_KERNEL);
    return error;
}

cl_int __wrap_clEnqueueMarkerWithWaitList(cl_command_queue queue, EVENTS)
{
    return fault_strikes(MARKER_ENQUEUE)
               ? CL_OUT_OF_RESOURCES
               : clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event);
}

cl_int __wrap_clEnqueueBarrierWithWaitList(cl_command_queue queue, EVENTS)
{
    return fault_strikes(MARKER_ENQUEUE)
               ? CL_OUT_OF_RESOURCES
               : clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event);
}

/* ---- Copies ---- */

cl_int __wrap_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                                   size_t offset, size_t bytes, const void *host, EVENTS)
{
    cl_int error;
    if (is_dropped(UPLOAD, TRANSFER_EVENT, queue, event, &error))
        return error;
    return clEnqueueWriteBuffer(queue, buffer, blocks, offset, bytes, host, wait_count, wait_list,
                                event);
}

cl_int __wrap_clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                                  size_t offset, size_t bytes, void *host, EVENTS)
{
    cl_int error;
    if (is_dropped(DOWNLOAD, TRANSFER_EVENT, queue, event, &error))
        return error;
    error = clEnqueueReadBuffer(queue, buffer, blocks, offset, bytes, host, wait_count, wait_list,
                                event);
    if (error == CL_SUCCESS && event && fault_strikes(ENDLESS_DOWNLOAD))
        disguise_event(*event, ENDLESS_DOWNLOAD);
    return error;
}

cl_int __wrap_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to,
                                  size_t from_offset, size_t to_offset, size_t bytes, EVENTS)
{
    if (fault_strikes(DEVICE_COPY))
        return CL_OUT_OF_RESOURCES;
    return clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count,
                               wait_list, event);
}

/* What the three rectangle copies share: each end's origin, the region, and each end's pitches. */
#define RECTANGLE                                                                             \
    const size_t *origin_1, const size_t *origin_2, const size_t *region, size_t row_pitch_1, \
        size_t slice_pitch_1, size_t row_pitch_2, size_t slice_pitch_2
#define SAME_RECTANGLE \
    origin_1, origin_2, region, row_pitch_1, slice_pitch_1, row_pitch_2, slice_pitch_2

cl_int __wrap_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                                       RECTANGLE, const void *host, EVENTS)
{
    cl_int error;
    if (is_dropped(UPLOAD, TRANSFER_EVENT, queue, event, &error))
        return error;
    return clEnqueueWriteBufferRect(queue, buffer, blocks, SAME_RECTANGLE, host, wait_count,
                                    wait_list, event);
}

cl_int __wrap_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocks,
                                      RECTANGLE, void *host, EVENTS)
{
    cl_int error;
    if (is_dropped(DOWNLOAD, TRANSFER_EVENT, queue, event, &error))
        return error;
    return clEnqueueReadBufferRect(queue, buffer, blocks, SAME_RECTANGLE, host, wait_count,
                                   wait_list, event);
}

cl_int __wrap_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, RECTANGLE,
                                      EVENTS)
{
    if (fault_strikes(DEVICE_COPY))
        return CL_OUT_OF_RESOURCES;
    return clEnqueueCopyBufferRect(queue, from, to, SAME_RECTANGLE, wait_count, wait_list, event);
}
