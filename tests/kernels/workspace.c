/* Workspace stays bounded, and is never shared by calls that may run at once. The program counts
 * allocations by standing between the library and clCreateBuffer, and callbacks likewise. */
#include "kernels/core/workspace.h"
#include "tests/kernels/fixture.h"

#include <dlfcn.h>
#include <malloc.h>
#include <stdlib.h>

enum { LENGTH = 13000 }; /* long enough for a sum to need workspace */

static int allocations, callbacks;
static bool refuses_allocations;

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr,
                      cl_int *errcode_ret)
{
    if (refuses_allocations) {
        *errcode_ret = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return NULL;
    }
    cl_mem (*create)(cl_context, cl_mem_flags, size_t, void *, cl_int *) = NULL;
    *(void **)&create = dlsym(RTLD_NEXT, "clCreateBuffer");
    allocations++;
    return create(context, flags, size, host_ptr, errcode_ret);
}

cl_int clSetEventCallback(cl_event event, cl_int command_exec_callback_type,
                          void(CL_CALLBACK *pfn_notify)(cl_event, cl_int, void *), void *user_data)
{
    __typeof__(clSetEventCallback) *set = NULL;
    *(void **)&set = dlsym(RTLD_NEXT, "clSetEventCallback");
    callbacks++;
    return set(event, command_exec_callback_type, pfn_notify, user_data);
}

/* All the sums are pending at once, and each has a result of its own. */
static int allocations_for_pending_sums(cl_command_queue_properties properties, int calls)
{
    test_opencl cl = test_opencl_open(properties);
    cl_mem x = filled_buffer(&cl, LENGTH + calls, 1), sums = filled_buffer(&cl, calls, 0);
    cl_event gate = close_gate(&cl);
    allocations = 0;
    for (int i = 0; i < calls; i++) {
        const bool waits = i == 0 || properties != 0;
        CHECK_OK(dagblas_cl_sasum(LENGTH + i, x, 0, 1, sums, i, cl.queue, waits,
                                  waits ? &gate : NULL, NULL));
    }
    const int count = allocations;
    open_gate(gate);
    CHECK_CL(clFinish(cl.queue));

    float *results = test_allocate(calls, sizeof *results);
    test_opencl_download(&cl, sums, results, (size_t)calls * sizeof *results);
    for (int i = 0; i < calls; i++)
        CHECK_EQUAL(results[i], LENGTH + i);
    free(results);
    CHECK_CL(clReleaseMemObject(x));
    CHECK_CL(clReleaseMemObject(sums));
    test_opencl_close(&cl);
    return count;
}

static void pending_calls_in_order_share_one_block(void)
{
    CHECK_EQUAL(allocations_for_pending_sums(0, 10000), 1);
}

static void pending_calls_out_of_order_share_a_few(void)
{
    CHECK_EQUAL(allocations_for_pending_sums(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 200), 16);
}

static void a_queue_never_waits_for_the_workspace_of_another(void)
{
    test_opencl cl = test_opencl_open(0);
    const test_opencl other = with_another_queue(&cl, 0);
    cl_mem x = filled_buffer(&cl, LENGTH, 1);
    cl_mem held_sum = filled_buffer(&cl, 1, 0), free_sum = filled_buffer(&cl, 1, 0);
    cl_event gate = close_gate(&cl);
    allocations = 0;
    CHECK_OK(dagblas_cl_sasum(LENGTH, x, 0, 1, held_sum, 0, cl.queue, 1, &gate, NULL));
    CHECK_OK(dagblas_cl_sasum(LENGTH, x, 0, 1, free_sum, 0, ON(&other)));
    CHECK(element_at(&other, free_sum, 0) == LENGTH);
    CHECK_EQUAL(allocations, 2);
    open_gate(gate);
    CHECK(element_at(&cl, held_sum, 0) == LENGTH);

    /* Both blocks are idle now, and serve any queue. */
    const test_opencl third = with_another_queue(&cl, 0);
    CHECK_OK(dagblas_cl_sasum(LENGTH - 1, x, 0, 1, free_sum, 0, ON(&third)));
    CHECK(element_at(&third, free_sum, 0) == LENGTH - 1);
    CHECK_EQUAL(allocations, 2);
    CHECK_CL(clReleaseMemObject(x) | clReleaseMemObject(held_sum) | clReleaseMemObject(free_sum));
    CHECK_CL(clReleaseCommandQueue(other.queue) | clReleaseCommandQueue(third.queue));
    test_opencl_close(&cl);
}

static void a_block_is_reused_only_once_returned(void)
{
    test_opencl cl = test_opencl_open(0);
    dgb_stream stream = open_stream(&cl);
    cl_mem first = NULL, second = NULL, third = NULL;
    CHECK_OK(dgb_workspace_take(&stream, 100, &first));
    CHECK_OK(dgb_workspace_take(&stream, 100, &second));
    dgb_workspace_return(&stream, first);
    CHECK_OK(dgb_workspace_take(&stream, 100, &third));
    CHECK(first != second && third == first);
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
    CHECK_CL(clFinish(cl.queue));
    test_opencl_close(&cl);
}

static void a_failed_allocation_changes_nothing(void)
{
    test_opencl cl = test_opencl_open(0);
    cl_mem x = filled_buffer(&cl, LENGTH, 1), sum = filled_buffer(&cl, 1, -1);
    refuses_allocations = true;
    CHECK_STATUS(dagblas_cl_sasum(LENGTH, x, 0, 1, sum, 0, ON(&cl)), DAGBLAS_OUT_OF_DEVICE_MEMORY);
    refuses_allocations = false;
    CHECK(element_at(&cl, sum, 0) == -1);
    CHECK_OK(dagblas_cl_sasum(LENGTH, x, 0, 1, sum, 0, ON(&cl)));
    CHECK(element_at(&cl, sum, 0) == LENGTH);
    CHECK_CL(clReleaseMemObject(x) | clReleaseMemObject(sum));
    test_opencl_close(&cl);
}

/* LENGTH floats of that value go through workspace into the buffer, behind the gate if any. */
static void upload_to(const test_opencl *cl, cl_mem to, float value, cl_event gate)
{
    static float values[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        values[i] = value;
    dgb_stream stream;
    cl_mem table = NULL;
    CHECK_OK(dgb_stream_open(&stream, cl->queue, gate != NULL, gate ? &gate : NULL, NULL));
    CHECK_OK(dgb_workspace_upload(&stream, values, sizeof values, &table));
    CHECK_CL(clEnqueueCopyBuffer(cl->queue, table, to, 0, 0, sizeof values, 0, NULL, NULL));
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
}

static size_t bytes_allocated(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* A callback could deadlock NVIDIA's driver. */
static void uploads_are_freed_without_callbacks(void)
{
    enum { UPLOADS = 400 };
    test_opencl cl = test_opencl_open(0), held = with_another_queue(&cl, 0);
    cl_mem early = filled_buffer(&cl, LENGTH, 0), late = filled_buffer(&cl, LENGTH, 0);
    cl_event gate = close_gate(&cl);
    callbacks = 0;
    upload_to(&held, late, -1, gate);
    const size_t before = bytes_allocated();
    for (int i = 1; i <= UPLOADS; i++) {
        upload_to(&cl, early, (float)i, NULL);
        CHECK_EQUAL(element_at(&cl, early, LENGTH - 1), i);
    }
    CHECK(bytes_allocated() < before + sizeof(float) * LENGTH * UPLOADS / 10);
    CHECK_EQUAL(callbacks, 0);

    dagblas_cl_forget_context(cl.context);
    open_gate(gate);
    CHECK_EQUAL(element_at(&held, late, LENGTH - 1), -1);
    CHECK_CL(clReleaseMemObject(early));
    CHECK_CL(clReleaseMemObject(late));
    CHECK_CL(clReleaseCommandQueue(held.queue));
    test_opencl_close(&cl);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {
        TEST_CASE(pending_calls_in_order_share_one_block),
        TEST_CASE(pending_calls_out_of_order_share_a_few),
        TEST_CASE(a_queue_never_waits_for_the_workspace_of_another),
        TEST_CASE(a_block_is_reused_only_once_returned),
        TEST_CASE(a_failed_allocation_changes_nothing),
        TEST_CASE(uploads_are_freed_without_callbacks),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
