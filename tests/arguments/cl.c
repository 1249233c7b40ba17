/* Bad arguments to the entries of dagblas_cl.h. */
#include "tests/arguments/probe.h"
#include "tests/support/opencl.h"

static test_opencl stranger; /* another context on the same device */

/* Where the operand that move_operand moves would end, if it started at 0. */
static int64_t reach_of(const probe *p)
{
    const operand *last = operand_of(p->problem, p->which);
    const operand *moved =
        is_listed(p->entry, p->which) ? last : operand_of(p->trial->problems, p->which);
    return last->offset - moved->offset + operand_extent(last);
}

static void leave_buffer(probe *p)
{
    if (p->which->kind != ARRAY)
        return;
    const operand *x = operand_of(p->problem, p->which);
    const char *name = name_in_messages(p->which);
    move_operand(p, x->array, x->array->length - reach_of(p) + 1);
    expect_refusal(p, status_for(p->which, DAGBLAS_BUFFER_TOO_SMALL_A), name);
    /* 32 bits of this offset would be in range. */
    move_operand(p, x->array, INT64_C(1) << 32);
    expect_refusal(p, status_for(p->which, DAGBLAS_BUFFER_TOO_SMALL_A), name);
    move_operand(p, x->array, INT64_MAX);
    expect_refusal(p, DAGBLAS_TOO_LARGE, name);
    move_operand(p, x->array, -1 - x->skipped);
    expect_refusal(p, status_for(p->which, DAGBLAS_INVALID_OFFSET_A), name);
    move_operand(p, x->array, INT64_MIN);
    expect_refusal(p, status_for(p->which, DAGBLAS_INVALID_OFFSET_A), name);
}

static void arrays_outside_their_buffers(void)
{
    for_each_parameter(leave_buffer);
}

static void refuse_buffer(probe *p, cl_context context, cl_mem_flags flags)
{
    cl_int error = CL_SUCCESS;
    const size_t bytes = array_bytes(operand_of(p->problem, p->which)->array);
    cl_mem buffer = p->argument->buffer = clCreateBuffer(context, flags, bytes, NULL, &error);
    CHECK_CL(error);
    expect_refusal(p, status_for(p->which, DAGBLAS_INVALID_BUFFER_A), name_in_messages(p->which));
    CHECK_CL(clReleaseMemObject(buffer));
}

static void replace_buffer(probe *p)
{
    if (p->which->kind != ARRAY)
        return;
    cl_context own = NULL;
    CHECK_CL(
        clGetMemObjectInfo(p->argument->buffer, CL_MEM_CONTEXT, sizeof(cl_context), &own, NULL));
    refuse_buffer(p, own, p->which->written ? CL_MEM_READ_ONLY : CL_MEM_WRITE_ONLY);
    refuse_buffer(p, stranger.context, CL_MEM_READ_WRITE);
}

static void unusable_buffers(void)
{
    for_each_parameter(replace_buffer);
}

static void refuse_wait_list(probe *p, cl_uint count, const cl_event *list)
{
    venue on = backend_venue();
    on.wait_count = count;
    on.wait_list = list;
    check_refusal(p, call_invoke(&p->call, &on), DAGBLAS_INVALID_WAIT_LIST, "wait_list");
}

static void spoil_venue(probe *p)
{
    if (p->which != p->entry->parameters)
        return;
    check_refusal(p, call_invoke(&p->call, &(venue){0}), DAGBLAS_INVALID_QUEUE, "queue");

    cl_event foreign = clCreateUserEvent(stranger.context, NULL), none = NULL;
    CHECK_CL(clSetUserEventStatus(foreign, CL_COMPLETE));
    refuse_wait_list(p, 1, NULL);
    refuse_wait_list(p, 0, &foreign);
    refuse_wait_list(p, 1, &none);
    refuse_wait_list(p, 1, &foreign);
    CHECK_CL(clReleaseEvent(foreign));
}

static void bad_queues_and_wait_lists(void)
{
    for_each_parameter(spoil_venue);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {COMMON_CASES, TEST_CASE(arrays_outside_their_buffers),
                                      TEST_CASE(unusable_buffers),
                                      TEST_CASE(bad_queues_and_wait_lists)};
    backend_open();
    stranger = test_opencl_open(0);
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&stranger);
    backend_close();
    return result;
}
