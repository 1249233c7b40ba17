/* A program written for CLBlast, which gets the stand-in by linking or by preloading. */
#include <clblast_c.h>
#include <dlfcn.h>
#include <math.h>
#include <string.h>

#include "tests/support/opencl.h"

static test_opencl cl;

static void release(cl_mem first, cl_mem second)
{
    CHECK_CL(clReleaseMemObject(first));
    CHECK_CL(clReleaseMemObject(second));
}

static void the_calls_reach_the_stand_in_and_not_starpu(void)
{
    Dl_info owner;
    CHECK(dladdr(dlsym(RTLD_DEFAULT, "CLBlastSgemm"), &owner));
    CHECK_THAT(strstr(owner.dli_fname, "libdagblas_clblast"), "it is in %s", owner.dli_fname);
    CHECK(!dlsym(RTLD_DEFAULT, "starpu_init"));
}

static void gemm_with_a_workspace_and_complex_scalars(void)
{
    cl_double2 a[] = {{{1, 2}}, {{3, 4}}}, c[] = {{{1, 1}}};
    size_t bytes = 0;
    CHECK_CL(CLBlastZGemmTempBufferSize(CLBlastLayoutRowMajor, CLBlastTransposeNo,
                                        CLBlastTransposeConjugate, 1, 1, 2, 0, 2, 0, 2, 0, 1,
                                        &cl.queue, &bytes));
    cl_mem workspace = clCreateBuffer(cl.context, CL_MEM_READ_WRITE, bytes, NULL, NULL);
    cl_mem in = test_opencl_upload(&cl, a, sizeof a), out = test_opencl_upload(&cl, c, sizeof c);
    CHECK_CL(CLBlastZgemmWithTempBuffer(CLBlastLayoutRowMajor, CLBlastTransposeNo,
                                        CLBlastTransposeConjugate, 1, 1, 2, (cl_double2){{0, 1}},
                                        in, 0, 2, in, 0, 2, (cl_double2){{2, 0}}, out, 0, 1,
                                        &cl.queue, NULL, workspace));
    test_opencl_download(&cl, out, c, sizeof c);
    CHECK(c[0].s[0] == 2 && c[0].s[1] == 32);
    CHECK_CL(clReleaseMemObject(workspace));
    release(in, out);
}

/* CLBlast looks at the real parts alone, and gives a position in the buffer. */
static void an_index_has_32_bits_and_follows_the_blas(void)
{
    const float x[] = {9, 9, 3, 0, 2, 2, 0, -4};
    cl_uint indices[] = {7, 7, 7};
    cl_mem in = test_opencl_upload(&cl, x, sizeof x);
    cl_mem out = test_opencl_upload(&cl, indices, sizeof indices);
    CHECK_CL(CLBlastiCamax(3, out, 1, in, 1, 1, &cl.queue, NULL));
    CHECK_EQUAL(CLBlastiCamax(3, out, 3, in, 0, 1, &cl.queue, NULL),
                CLBlastInsufficientMemoryScalar);
    test_opencl_download(&cl, out, indices, sizeof indices);
    CHECK(indices[0] == 7 && indices[1] == 1 && indices[2] == 7);
    release(in, out);
}

static void routines_that_clblast_lacks(void)
{
    float v[] = {3, 4, 0, 0};
    cl_mem buffer = test_opencl_upload(&cl, v, sizeof v);
    CHECK_CL(CLBlastSrotg(buffer, 0, buffer, 1, buffer, 2, buffer, 3, &cl.queue, NULL));
    test_opencl_download(&cl, buffer, v, sizeof v);
    CHECK(fabsf(v[0] - 5) < 1e-6F && fabsf(v[2] - 0.6F) < 1e-6F && fabsf(v[3] - 0.8F) < 1e-6F);

    float packed_then_x[] = {2, 1, 4, 6, 11};
    cl_mem system = test_opencl_upload(&cl, packed_then_x, sizeof packed_then_x);
    CHECK_CL(CLBlastStpsv(CLBlastLayoutColMajor, CLBlastTriangleLower, CLBlastTransposeNo,
                          CLBlastDiagonalNonUnit, 2, system, 0, system, 3, 1, &cl.queue, NULL));
    test_opencl_download(&cl, system, packed_then_x, sizeof packed_then_x);
    CHECK(packed_then_x[3] == 3 && packed_then_x[4] == 2);
    release(buffer, system);
}

static void faults_that_clblast_does_not_detect(void)
{
    const float zeros[4] = {0};
    cl_mem x = test_opencl_upload(&cl, zeros, sizeof zeros);
    cl_mem y = test_opencl_upload(&cl, zeros, sizeof zeros);
    cl_command_queue *queue = &cl.queue;
    CHECK_EQUAL(CLBlastSscal(1, 2, x, 0, 1, NULL, NULL), CLBlastInvalidCommandQueue);
    CHECK_EQUAL(CLBlastSscal(2, 2, x, 1, SIZE_MAX, queue, NULL), CLBlastInvalidIncrementX);
    CHECK_EQUAL(CLBlastSscal(SIZE_MAX, 2, x, 0, 1, queue, NULL), CLBlastInvalidDimension);
    CHECK_EQUAL(CLBlastSscal(2, 2, x, SIZE_MAX, 1, queue, NULL), CLBlastInsufficientMemoryX);
    CHECK_EQUAL(CLBlastScnrm2(1, y, SIZE_MAX / 2 + 1, x, 0, 1, queue, NULL),
                CLBlastInvalidDimension);
    CHECK_EQUAL(CLBlastScopy(3, x, 0, 1, x, 1, 1, queue, NULL), CLBlastInvalidValue);
    CHECK_EQUAL(CLBlastSomatcopy(0, CLBlastTransposeNo, 1, 1, 1, x, 0, 1, y, 0, 1, queue, NULL),
                CLBlastInvalidValue);
    CHECK_EQUAL(
        CLBlastHaxpyBatched(1, NULL, x, (size_t[]){0}, 1, y, (size_t[]){0}, 1, 1, queue, NULL),
        CLBlastInvalidValue);
    CHECK_EQUAL(CLBlastSrotg(x, 4, x, 1, x, 2, x, 3, queue, NULL), CLBlastInsufficientMemoryScalar);
    CHECK_EQUAL(CLBlastSrotmg(x, 0, x, 1, x, 2, NULL, 0, y, 0, queue, NULL),
                CLBlastInvalidVectorScalar);
    CHECK_EQUAL(CLBlastSim2col(CLBlastKernelModeConvolution, 1, 2, 2, 1, 1, 0, 0, 1, 1, 1, 1, x, 0,
                               y, 1, queue, NULL),
                CLBlastInsufficientMemoryB);
    release(x, y);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(the_calls_reach_the_stand_in_and_not_starpu),
        TEST_CASE(gemm_with_a_workspace_and_complex_scalars),
        TEST_CASE(an_index_has_32_bits_and_follows_the_blas),
        TEST_CASE(routines_that_clblast_lacks),
        TEST_CASE(faults_that_clblast_does_not_detect),
    };
    cl = test_opencl_open(0);
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return result;
}
