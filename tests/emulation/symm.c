/* SYMM and HEMM halve their matrix where the products are emulated. */
#include "kernels/launchers.h"
#include "kernels/level3/plan.h"
#include "tests/faults/child.h"
#include "tests/level3/exact.h"
#include "tests/support/opencl.h"

#include <stdlib.h>

static test_opencl cl;

static void run_halved(const dgb_op *op, void *array, size_t bytes)
{
    cl_mem buffer = test_opencl_upload(&cl, array, bytes);
    dgb_op on_device = *op;
    on_device.math = DAGBLAS_MATH_EMULATED;
    on_device.a.base = on_device.b.base = on_device.c.base = buffer;
    const dgb_level3_plan plan = {.copy_limit = 1 << 16};
    dgb_stream stream;
    CHECK_OK(dgb_cl_open(&stream, cl.queue, 0, NULL, NULL));
    CHECK_OK(dgb_stream_close(&stream, dgb_cl_symm_by(&stream, &on_device, &plan)));
    test_opencl_download(&cl, buffer, array, bytes);
    CHECK_CL(clReleaseMemObject(buffer));
}

static void multiply(void)
{
    CHECK_EQUAL(setenv("DAGBLAS_EMULATE", "always", 1) | setenv("DAGBLAS_LOG", "1", 1), 0);
    cl = test_opencl_open(0);
    exact_check_some(
        &(exact_case){DGB_SYMM, DAGBLAS_COMPLEX_FLOAT, .m = 300, .n = 3, .run = run_halved}, 8);
    test_opencl_close(&cl);
}

static void halves_are_exact(void)
{
    child_expect_words(child_start(multiply), "cgemm 256 x 3 x 44: 1 of 1 blocks emulated");
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(halves_are_exact)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
