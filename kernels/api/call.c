#include "kernels/api/call.h"

#include "common/describe/check.h"
#include "common/float_mode.h"
#include "kernels/launchers.h"

dagblas_status dgb_cl_find_context(const dgb_args *args, cl_command_queue queue,
                                   cl_context *context)
{
    if (queue && clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), context,
                                       NULL) == CL_SUCCESS)
        return DAGBLAS_SUCCESS;
    return DGB_REFUSE(args, DAGBLAS_INVALID_QUEUE, "queue is %s",
                      queue ? "not a command queue" : "NULL");
}

static bool is_event_of(cl_context context, cl_event event)
{
    cl_context owner = NULL;
    return event &&
           clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof(cl_context), &owner, NULL) ==
               CL_SUCCESS &&
           owner == context;
}

dagblas_status dgb_cl_check_wait_list(const dgb_args *args, cl_context context, cl_uint count,
                                      const cl_event *list)
{
    if ((count == 0) != (list == NULL))
        return DGB_REFUSE(args, DAGBLAS_INVALID_WAIT_LIST, "wait_count is %u, but wait_list is %s",
                          count, list ? "not NULL" : "NULL");
    for (cl_uint i = 0; i < count; i++)
        if (!is_event_of(context, list[i]))
            return DGB_REFUSE(args, DAGBLAS_INVALID_WAIT_LIST,
                              "wait_list[%u] is not an event of the queue's context", i);
    return DAGBLAS_SUCCESS;
}

static bool query(cl_mem buffer, cl_mem_info name, size_t size, void *value)
{
    return clGetMemObjectInfo(buffer, name, size, value, NULL) == CL_SUCCESS;
}

/* What keeps kernels in that context from using the buffer in that way, or NULL. */
static const char *fault_of(cl_mem buffer, cl_context context, dgb_use use, size_t *bytes)
{
    cl_mem_object_type type = 0;
    cl_context owner = NULL;
    cl_mem_flags flags = 0;
    if (!query(buffer, CL_MEM_TYPE, sizeof type, &type) || type != CL_MEM_OBJECT_BUFFER ||
        !query(buffer, CL_MEM_CONTEXT, sizeof(cl_context), &owner) ||
        !query(buffer, CL_MEM_FLAGS, sizeof flags, &flags) ||
        !query(buffer, CL_MEM_SIZE, sizeof *bytes, bytes))
        return "is not a buffer";
    if (owner != context)
        return "belongs to another context than the queue";
    if (dgb_writes(use) && (flags & CL_MEM_READ_ONLY))
        return "is written, but its buffer is CL_MEM_READ_ONLY";
    if (dgb_reads(use) && (flags & CL_MEM_WRITE_ONLY))
        return "is read, but its buffer is CL_MEM_WRITE_ONLY";
    return NULL;
}

dagblas_status dgb_cl_check_buffer(const dgb_args *args, cl_context context,
                                   const dgb_array_arg *array, const dgb_reach *reach)
{
    size_t bytes = 0;
    const char *fault = fault_of((cl_mem)array->base, context, reach->use, &bytes);
    if (fault)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_INVALID_BUFFER_A, array->role), "%s %s",
                          dgb_role_name(array->role), fault);
    if ((uint64_t)reach->end > bytes)
        return DGB_REFUSE(args, dgb_role_status(DAGBLAS_BUFFER_TOO_SMALL_A, array->role),
                          "%s needs a buffer of %" PRId64 " bytes, but has %zu",
                          dgb_role_name(array->role), reach->end, bytes);
    return DAGBLAS_SUCCESS;
}

static dagblas_status check_objects(const dgb_args *args, const dgb_description *description,
                                    cl_command_queue queue, cl_uint wait_count,
                                    const cl_event *wait_list)
{
    cl_context context = NULL;
    DGB_TRY(dgb_cl_find_context(args, queue, &context));
    DGB_TRY(dgb_cl_check_wait_list(args, context, wait_count, wait_list));
    for (int i = 0; i < DGB_OPERANDS; i++)
        if (description->reach[i].use != DGB_UNUSED)
            DGB_TRY(dgb_cl_check_buffer(args, context, &args->operand[i], &description->reach[i]));
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_cl_call(const dgb_args *args, cl_command_queue queue, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event)
{
    /* *event is written last: a chain of calls may pass it as its own wait list. */
    cl_event done = NULL;
    dgb_float_mode callers;
    dgb_float_mode_enter(&callers);
    dgb_description description;
    dagblas_status status = dgb_describe(args, &description);
    if (status == DAGBLAS_SUCCESS)
        status = check_objects(args, &description, queue, wait_count, wait_list);
    if (status == DAGBLAS_SUCCESS)
        status = dgb_cl_submit(description.ops, description.count, queue, wait_count, wait_list,
                               event ? &done : NULL);
    dgb_description_free(&description);
    dgb_float_mode_leave(&callers);
    if (event)
        *event = done;
    return status;
}
