/* The launcher as other code calls it: its own choice of kernel, and the public functions. */
#include "dagblas/cl_gemm.h"
#include "kernels/launchers.h"
#include "tests/gemm/product.h"

#include <stdlib.h>
#include <string.h>

static test_opencl cl;
static const dgb_device *device;

static void transposed_c(void)
{
    for (int flags = 0; flags < 8; flags++) {
        product turned = {.type = DAGBLAS_COMPLEX_FLOAT,
                          .m = 19,
                          .n = 7,
                          .k = 11,
                          .transposed = {flags & 1, flags & 2, true},
                          .conjugated = {flags & 4, flags % 3 == 0},
                          .margin = 1,
                          .alpha = {0.5, 1},
                          .beta = {2, -1},
                          .batch = 4,
                          .is_listed = flags % 2};
        check_product(&cl, &turned);
        turned.n = turned.m;
        turned.batch = 0;
        turned.is_listed = false;
        turned.structure = DGB_HERMITIAN;
        turned.part = flags & 4 ? DGB_LOWER : DGB_UPPER;
        check_product(&cl, &turned);
    }
}

static void odd_shapes(void)
{
    static const int64_t shapes[][3] = {{1, 1, 1},    {300, 1, 40},   {1, 300, 40},
                                        {9, 7, 9000}, {1300, 200, 3}, {200, 1300, 3}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        check_product(&cl, &(product){.type = DAGBLAS_FLOAT,
                                      .m = shapes[i][0],
                                      .n = shapes[i][1],
                                      .k = shapes[i][2],
                                      .margin = 1,
                                      .alpha = DGB_MINUS_ONE,
                                      .beta = DGB_ONE});
}

static void batch_beyond_one_launch(void)
{
    const product many = {
        .type = DAGBLAS_FLOAT, .m = 2, .n = 2, .k = 2, .alpha = DGB_ONE, .batch = 70000};
    check_product(&cl, &many);
}

/* The pages between the two columns are never touched. */
static void columns_beyond_32_bits(void)
{
    const int64_t ld = ((int64_t)1 << 31) + 8, bytes = (ld + 8) * (int64_t)sizeof(dagblas_half);
    if (bytes > device->max_buffer_bytes) {
        SKIP("the device allows no buffer of more than 4 GiB");
        return;
    }
    enum { TWO = 0x4000, THREE = 0x4200, FOUR = 0x4400, SIX = 0x4600, NINE = 0x4880 };
    cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_READ_WRITE, (size_t)bytes, NULL, NULL);
    const dagblas_half row[] = {TWO, THREE}, squares[][2] = {{FOUR, SIX}, {SIX, NINE}};
    for (int64_t col = 0; col < 2; col++)
        CHECK_CL(clEnqueueWriteBuffer(cl.queue, buffer, CL_TRUE, (size_t)(col * ld) * sizeof *row,
                                      sizeof *row, &row[col], 0, NULL, NULL));
    dgb_op op = {.code = DGB_GEMM, .type = DAGBLAS_HALF, .alpha = DGB_ONE};
    op.b = (dgb_view){.base = buffer, .type = DAGBLAS_HALF, .rows = 1, .cols = 2, .ld = ld};
    op.a = dgb_view_transposed(op.b);
    op.c = op.b;
    op.c.offset = op.c.rows = 2;
    CHECK_OK(dgb_cl_submit(&op, 1, cl.queue, 0, NULL, NULL));
    for (int64_t col = 0; col < 2; col++) {
        dagblas_half got[2];
        CHECK_CL(clEnqueueReadBuffer(cl.queue, buffer, CL_TRUE,
                                     (size_t)(2 + col * ld) * sizeof *got, sizeof got, got, 0, NULL,
                                     NULL));
        CHECK(memcmp(got, squares[col], sizeof got) == 0);
    }
    CHECK_CL(clReleaseMemObject(buffer));
}

static void check_variant(dagblas_type type, const char *on_hopper)
{
    const char *name = NULL;
    CHECK_OK(dagblas_cl_gemm_variant(cl.queue, type, &name));
    if (device->compute_capability == 90)
        CHECK_THAT(strcmp(name, on_hopper) == 0, "the variant is %s, not %s", name, on_hopper);
    else if (device->compute_capability == 0)
        CHECK_THAT(strstr(name, "portable") == name, "the variant is %s", name);
}

static void variant_names(void)
{
    check_variant(DAGBLAS_HALF, "tma-half");
    check_variant(DAGBLAS_FLOAT, "portable-tiled");
    if (device->has_double)
        check_variant(DAGBLAS_DOUBLE, "mma-double");
    const char *name = NULL;
    CHECK_STATUS(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_BYTE, &name),
                 DAGBLAS_UNSUPPORTED_PRECISION);
    CHECK_STATUS(dagblas_cl_gemm_variant(NULL, DAGBLAS_FLOAT, &name), DAGBLAS_INVALID_QUEUE);
    CHECK_STATUS(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_FLOAT, NULL), DAGBLAS_NULL_ARGUMENT);
    CHECK(name == NULL);
}

static void kernels_variable(void)
{
    CHECK_EQUAL(setenv("DAGBLAS_KERNELS", "portable", 1), 0);
    check_variant(DAGBLAS_HALF, "portable-tiled");
    CHECK_EQUAL(setenv("DAGBLAS_KERNELS", "fastest", 1), 0);
    const char *name = NULL;
    CHECK_STATUS(dagblas_cl_gemm_variant(cl.queue, DAGBLAS_HALF, &name),
                 DAGBLAS_INVALID_ENVIRONMENT);
    CHECK(strstr(dagblas_last_error(), "DAGBLAS_KERNELS") != NULL);
    CHECK_EQUAL(unsetenv("DAGBLAS_KERNELS"), 0);
}

static void split_floats_are_nearly_as_accurate(void)
{
    for (int64_t k = 16; k <= 4096; k *= 4) {
        const product floats = {
            .type = DAGBLAS_FLOAT, .m = 40, .n = 40, .k = k, .alpha = DGB_ONE, .batch = 1};
        const double plain = check_product(&cl, &floats);
        CHECK_OK(dagblas_cl_set_math_mode(DAGBLAS_MATH_SPLIT_FLOAT));
        check_variant(DAGBLAS_FLOAT, "mma-split-float");
        const double split = check_product(&cl, &floats);
        CHECK_OK(dagblas_cl_set_math_mode(DAGBLAS_MATH_IEEE));
        CHECK_THAT(split <= 2 * plain, "at k = %d the error is %g, and plain float's %g", (int)k,
                   split, plain);
    }
    CHECK_STATUS(dagblas_cl_set_math_mode((dagblas_math_mode)9), DAGBLAS_INVALID_MATH_MODE);
}

static bool passes_trial(dagblas_type type, const char *options, int64_t block_rows)
{
    dgb_gemm_variant variant = dgb_gemm_packed;
    variant.options = options;
    const dgb_gemm_config config = {
        .type = type, .variant = &variant, .parameter = {block_rows, 24, 32, block_rows, 24, 1}};
    const dgb_op op = {.code = DGB_GEMM, .type = type};
    dgb_stream stream;
    CHECK_OK(dgb_stream_open(&stream, cl.queue, 0, NULL, NULL));
    const bool passes =
        dgb_gemm_passes_trial(&stream, &op, &(dgb_gemm_plan){.config = &config, .slices = 1});
    CHECK_OK(dgb_stream_close(&stream, DAGBLAS_SUCCESS));
    return passes;
}

static void trial_tells_right_from_wrong(void)
{
    CHECK(passes_trial(DAGBLAS_HALF, NULL, 32));
    CHECK(passes_trial(DAGBLAS_FLOAT, NULL, 32));
    /* The kernel's blocks are then lower than the host's, and the last rows stay as they were. */
    CHECK(!passes_trial(DAGBLAS_FLOAT, "-w -DBM=16", 48));
    CHECK(!passes_trial(DAGBLAS_FLOAT, "-w -DBM=nonsense", 32));
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(transposed_c),
                               TEST_CASE(odd_shapes),
                               TEST_CASE(batch_beyond_one_launch),
                               TEST_CASE(columns_beyond_32_bits),
                               TEST_CASE(variant_names),
                               TEST_CASE(kernels_variable),
                               TEST_CASE(split_floats_are_nearly_as_accurate),
                               TEST_CASE(trial_tells_right_from_wrong)};
    cl = test_opencl_open(0);
    CHECK_OK(dgb_device_get(cl.device, &device));
    const int result = test_main(argc, argv, cases, COUNT_OF(cases));
    test_opencl_close(&cl);
    return result;
}
