/* Order, events and errors of one call's commands. */
#include "kernels/launchers.h"
#include "tests/kernels/fixture.h"

#include <string.h>

static const cl_command_queue_properties kinds_of_queue[] = {
    0, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE};

/* The solution of this system of several panels is 2, 0, 0, ... Had the call blocked, the gate
 * would never open; had it not waited, it would have solved for another right-hand side. */
static void check_gated_solve(const test_opencl *cl, const test_opencl *other)
{
    enum { N = 700 };
    cl_mem a = filled_buffer(cl, (int64_t)N * N, 1), x = filled_buffer(cl, N, 5);
    cl_event gate = close_gate(cl), solved = NULL;
    CHECK_OK(dagblas_cl_strsv(DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, DAGBLAS_NON_UNIT,
                              N, a, 0, N, x, 0, 1, cl->queue, 1, &gate, &solved));
    CHECK_OK(dagblas_cl_sfill(N, 2, x, 0, 1, ON(other)));
    CHECK_CL(clFinish(other->queue));
    CHECK(!is_complete(solved));
    open_gate(gate);
    finish_event(solved);

    float solution[N];
    test_opencl_download(other, x, solution, sizeof solution);
    for (int i = 0; i < N; i++)
        CHECK_THAT(solution[i] == (i == 0 ? 2 : 0), "x[%d] is %g", i, solution[i]);
    CHECK_CL(clReleaseMemObject(a));
    CHECK_CL(clReleaseMemObject(x));
}

static void check_empty_call(const test_opencl *cl, const test_opencl *other)
{
    cl_event gate = close_gate(cl), done = NULL;
    CHECK_OK(dagblas_cl_sscal(0, 2, NULL, 0, 1, cl->queue, 1, &gate, &done));
    check_a_call(other);
    CHECK(!is_complete(done));
    open_gate(gate);
    finish_event(done);
}

/* The lists are overwritten while the call is still held back. */
static void check_gated_batch(const test_opencl *cl, const test_opencl *other)
{
    float alphas[] = {1, 10, 100, 1000};
    int64_t x_offsets[] = {0, 0, 0, 0}, y_offsets[] = {1, 0, 1, 0};
    cl_mem x = filled_buffer(cl, 1, 1), y = filled_buffer(cl, 2, 0);
    cl_event gate = close_gate(cl), done = NULL;
    CHECK_OK(dagblas_cl_saxpy_batch(1, alphas, x, x_offsets, 1, y, y_offsets, 1, 4, cl->queue, 1,
                                    &gate, &done));
    explicit_bzero(alphas, sizeof alphas);
    explicit_bzero(y_offsets, sizeof y_offsets);
    open_gate(gate);
    finish_event(done);
    CHECK(element_at(other, y, 0) == 1010 && element_at(other, y, 1) == 101);
    CHECK_CL(clReleaseMemObject(x));
    CHECK_CL(clReleaseMemObject(y));
}

static void on_each_kind_of_queue(void (*check)(const test_opencl *, const test_opencl *))
{
    for (size_t i = 0; i < COUNT_OF(kinds_of_queue); i++) {
        test_opencl cl = test_opencl_open(kinds_of_queue[i]);
        const test_opencl other = with_another_queue(&cl, 0);
        check(&cl, &other);
        CHECK_CL(clReleaseCommandQueue(other.queue));
        test_opencl_close(&cl);
    }
}

static void an_event_covers_the_whole_call(void)
{
    on_each_kind_of_queue(check_gated_solve);
}

static void an_empty_call_passes_on_its_wait_list(void)
{
    on_each_kind_of_queue(check_empty_call);
}

static void lists_are_copied_before_the_call_returns(void)
{
    on_each_kind_of_queue(check_gated_batch);
}

static dgb_op fill_of(dagblas_type type, cl_mem x)
{
    return (dgb_op){.code = DGB_FILL,
                    .type = type,
                    .alpha = DGB_ONE,
                    .c = dgb_vector_view(type, DGB_WRITE, x, 0, 1, 1)};
}

static void a_stream_tells_when_writing_began(void)
{
    test_opencl cl = test_opencl_open(0);
    cl_mem x = filled_buffer(&cl, 1, 0);
    dgb_stream stream = open_stream(&cl);
    CHECK(!stream.began_writing);
    const dgb_op fill = fill_of(DAGBLAS_FLOAT, x);
    CHECK_OK(dgb_cl_run(&stream, &fill));
    CHECK(stream.began_writing);
    CHECK_THAT(!stream.last, "an event was made that nobody needs");
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
    CHECK(element_at(&cl, x, 0) == 1);
    CHECK_CL(clReleaseMemObject(x));
    test_opencl_close(&cl);
}

static void a_device_without_double_gets_no_double_work(void)
{
    test_opencl cl = test_opencl_open(0);
    cl_mem x = filled_buffer(&cl, 4, 0);
    cl_event event = NULL;
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, &event));
    dgb_device lacking = *stream.device;
    lacking.has_double = false;
    stream.device = &lacking;

    const dgb_op refused[] = {fill_of(DAGBLAS_DOUBLE, x),
                              fill_of(DAGBLAS_COMPLEX_DOUBLE, x),
                              {.code = DGB_DSDOT, .type = DAGBLAS_FLOAT}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        CHECK_STATUS(dgb_cl_run(&stream, &refused[i]), DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK(!stream.has_commands && !stream.began_writing);
    CHECK_STATUS(dgb_stream_close(&stream, DAGBLAS_UNSUPPORTED_PRECISION),
                 DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK(!event);
    CHECK_CL(clReleaseMemObject(x));
    test_opencl_close(&cl);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {
        TEST_CASE(an_event_covers_the_whole_call),
        TEST_CASE(an_empty_call_passes_on_its_wait_list),
        TEST_CASE(lists_are_copied_before_the_call_returns),
        TEST_CASE(a_stream_tells_when_writing_began),
        TEST_CASE(a_device_without_double_gets_no_double_work),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
