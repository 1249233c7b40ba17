/* dagblas_cl.h: buffers on one OpenCL device. */
#include "opencl.h"

#include "command.h"

#include <dlfcn.h>

static void *find(const problem *p)
{
    return find_symbol(RTLD_DEFAULT, "dagblas_cl_%s", function_name(p).text);
}

static bool begin(trial *t)
{
    static const convention style = {
        .scalars = REAL_BY_VALUE, .wide_sizes = true, .array_offsets = true};
    call_add_problem(&t->call, &style, t->problem, t->arrays);
    call_add_pointer(&t->call, opencl_queue);
    call_add_int(&t->call, 0); /* no wait list, and no event */
    call_add_pointer(&t->call, NULL);
    call_add_pointer(&t->call, NULL);
    return status_ok(dagblas_cl_set_math_mode(t->setting.math));
}

static bool submit(trial *t)
{
    return status_ok((dagblas_status)call_make(&t->call));
}

static bool restore(trial *t, operand_name name)
{
    const cl_int error =
        clEnqueueCopyBuffer(opencl_queue, t->arrays[original_of(name)], t->arrays[name], 0, 0,
                            operand_bytes(&t->problem->operands[name]), 0, NULL, NULL);
    return error == CL_SUCCESS || FAIL("clEnqueueCopyBuffer returned %d", error);
}

const library our_kernels = {.name = "dagblas",
                             .places = 1U << DATA_DEVICE,
                             .open = opencl_open,
                             .find = find,
                             .memory = opencl_memory,
                             .begin = begin,
                             .restore = restore,
                             .submit = submit,
                             .wait = opencl_wait};
