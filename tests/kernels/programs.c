/* The cache of programs in memory. */
#include "kernels/core/program.h"
#include "kernels/core/site.h"
#include "tests/kernels/fixture.h"

#include <stdlib.h>
#include <string.h>

enum { THREADS = 4 };

static const dgb_recipe some_program = {.file = "extensions/scale.cl", .type = DAGBLAS_FLOAT};

static void *call_on_own_queue(void *shared)
{
    test_opencl cl = with_another_queue(shared, 0);
    for (int i = 0; i < 50; i++)
        check_a_call(&cl);
    CHECK_CL(clReleaseCommandQueue(cl.queue));
    return NULL;
}

static void call_from_threads(test_opencl *contexts, int count)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, call_on_own_queue, &contexts[i % count]) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
}

static void cold_threads_compile_once(void)
{
    use_empty_cache();
    test_opencl cl = test_opencl_open(0);
    const int64_t before = dagblas_cl_programs_compiled();
    call_from_threads(&cl, 1);
    CHECK_EQUAL(dagblas_cl_programs_compiled() - before, 1);
    test_opencl_close(&cl);
    remove_cache();
}

static void cold_threads_with_own_contexts(void)
{
    use_empty_cache();
    test_opencl contexts[THREADS];
    for (int i = 0; i < THREADS; i++)
        contexts[i] = test_opencl_open(0);
    call_from_threads(contexts, THREADS);
    for (int i = 0; i < THREADS; i++)
        test_opencl_close(&contexts[i]);
    remove_cache();
}

static cl_uint references_to(cl_context context)
{
    cl_uint count = 0;
    CHECK_CL(clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, sizeof count, &count, NULL));
    return count;
}

static void later_contexts_displace_an_old_one(void)
{
    test_opencl first = test_opencl_open(0);
    const cl_uint unused = references_to(first.context);
    dgb_stream stream = open_stream(&first);
    CHECK_OK(dgb_stream_close(&stream, dgb_program_prepare(&stream, &some_program)));
    CHECK(references_to(first.context) > unused);
    for (int i = 0; i < DGB_SITES_PER_DEVICE; i++) {
        test_opencl cl = test_opencl_open(0);
        check_a_call(&cl);
        test_opencl_close(&cl);
    }
    CHECK_EQUAL(references_to(first.context), unused);
    check_a_call(&first);
    test_opencl_close(&first);
}

static void a_context_is_forgotten_with_its_last_stream(void)
{
    test_opencl cl = test_opencl_open(0);
    const cl_uint unused = references_to(cl.context);
    dgb_stream stream = open_stream(&cl);
    dagblas_cl_forget_context(cl.context);
    CHECK_OK(dgb_stream_close(&stream, dgb_program_prepare(&stream, &some_program)));
    CHECK_EQUAL(references_to(cl.context), unused);
    test_opencl_close(&cl);
}

static void devices_share_a_context(void)
{
    use_empty_cache();
    test_opencl first = test_opencl_open(0);
    cl_platform_id platform = NULL;
    cl_device_id devices[2];
    cl_uint count = 0;
    CHECK_CL(
        clGetDeviceInfo(first.device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL));
    CHECK_CL(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 2, devices, &count));
    count = count < 2 ? count : 2;
    test_opencl shared = {.context = clCreateContext(NULL, count, devices, NULL, NULL, NULL)};
    while (count-- > 0) {
        shared.device = devices[count];
        call_on_own_queue(&shared);
    }
    CHECK_CL(clReleaseContext(shared.context));
    test_opencl_close(&first);
    remove_cache();
}

static void a_failed_build_keeps_its_log(void)
{
    test_opencl cl = test_opencl_open(0);
    dgb_stream stream = open_stream(&cl);
    const dgb_recipe broken = {.file = "level1/reduce.cl"}; /* only a part of a program */
    const int64_t before = dagblas_cl_programs_compiled();
    for (int attempt = 0; attempt < 2; attempt++) {
        dgb_set_message("%s", "");
        CHECK_STATUS(dgb_program_prepare(&stream, &broken), DAGBLAS_BUILD_FAILED);
        CHECK_THAT(strstr(dagblas_last_error(), "tally") &&
                       strstr(dagblas_last_error(), broken.file),
                   "the message is: %s", dagblas_last_error());
    }
    CHECK_EQUAL(dagblas_cl_programs_compiled() - before, 1);
    CHECK_OK(dgb_stream_close(&stream, dgb_program_prepare(&stream, &some_program)));
    test_opencl_close(&cl);
}

static int rewrites, checks;

/* NOLINTNEXTLINE(readability-non-const-parameter): the hook's type */
static char *copy_binary(const char *binary, size_t *size)
{
    rewrites++;
    return memcpy(test_allocate((int64_t)*size, 1), binary, *size);
}

static dagblas_status give_verdict(dgb_stream *trial, const void *verdict, bool *passed)
{
    (void)trial;
    checks++;
    if (!verdict)
        return DGB_FAIL_NO_MEMORY();
    *passed = *(const bool *)verdict;
    return DAGBLAS_SUCCESS;
}

/* In a new context, which has only the disk to go by. */
static bool passes_afresh(const dgb_recipe *recipe, const bool *verdict)
{
    test_opencl cl = test_opencl_open(0);
    dgb_stream stream = open_stream(&cl);
    const bool passes = dgb_program_passes(&stream, recipe, give_verdict, verdict);
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
    test_opencl_close(&cl);
    return passes;
}

static void rewrites_and_verdicts_are_remembered(void)
{
    use_empty_cache();
    const bool yes = true, no = false;
    dgb_recipe rewritten = some_program;
    rewritten.rewrite = copy_binary;
    dgb_set_message("%s", "unchanged");
    CHECK(!passes_afresh(&rewritten, NULL)); /* an error, which is no verdict */
    CHECK(strcmp(dagblas_last_error(), "unchanged") == 0);
    CHECK(passes_afresh(&rewritten, &yes) && passes_afresh(&rewritten, &no));
    CHECK(!passes_afresh(&some_program, &no) && !passes_afresh(&some_program, &yes));
    CHECK_EQUAL(checks, 3);
    CHECK_EQUAL(rewrites, 1);
    remove_cache();
}

int main(int argc, char **argv)
{
    const test_case cases[] = {
        TEST_CASE(later_contexts_displace_an_old_one),
        TEST_CASE(a_context_is_forgotten_with_its_last_stream),
        TEST_CASE(a_failed_build_keeps_its_log),
        TEST_CASE(cold_threads_compile_once),
        TEST_CASE(cold_threads_with_own_contexts),
        TEST_CASE(devices_share_a_context),
        TEST_CASE(rewrites_and_verdicts_are_remembered),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
