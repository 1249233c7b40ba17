/* The runtime's tile edges and expected times in the emulated mode, on a made-up device. */
#include "codelets/cost.h"
#include "runtime/placement/tile_size.h"
#include "tests/support/check.h"

static int64_t edge(dagblas_math_mode math, double gain, int64_t extent)
{
    dgb_worker_count = 2;
    dgb_workers[DGB_FIRST_DEVICE].info.memory_bytes = INT64_C(80) << 30;
    dgb_workers[DGB_FIRST_DEVICE].emulation_gain[DAGBLAS_DOUBLE] = gain;
    const dgb_options options = {.workers = dgb_only(DGB_FIRST_DEVICE), .math = math};
    return dgb_tile_edge(&options, extent, DAGBLAS_DOUBLE);
}

static void tiles_suit_emulation(void)
{
    CHECK_EQUAL(edge(DAGBLAS_MATH_EMULATED, 1, 32768), 8192);
    CHECK_EQUAL(edge(DAGBLAS_MATH_EMULATED, 1, 12600), 3328);
    CHECK_EQUAL(edge(DAGBLAS_MATH_EMULATED, 1, 8192), 1024);
    CHECK_EQUAL(edge(DAGBLAS_MATH_EMULATED, 10, 8192), 2048);
}

static void only_where_it_runs(void)
{
    CHECK_EQUAL(edge(DAGBLAS_MATH_IEEE, 10, 32768), 4096);
    CHECK_EQUAL(edge(DAGBLAS_MATH_EMULATED, 0, 12600), 3200);
}

/* How many times as fast as in the default mode placement expects the product to be. */
static double expected_gain(double gain, int64_t m, int64_t k)
{
    dgb_worker *device = &dgb_workers[DGB_FIRST_DEVICE];
    device->rate[DAGBLAS_FLOAT] = 40e12;
    device->rate[DAGBLAS_DOUBLE] = 1e12;
    device->emulation_gain[DAGBLAS_DOUBLE] = gain;
    const dgb_view thin = {.type = DAGBLAS_DOUBLE, .use = DGB_READ, .rows = m, .cols = k, .ld = m};
    dgb_op op = {
        .code = DGB_GEMM,
        .type = DAGBLAS_DOUBLE,
        .a = thin,
        .b = dgb_view_transposed(thin),
        .c = {.type = DAGBLAS_DOUBLE, .use = DGB_READ_WRITE, .rows = m, .cols = m, .ld = m}};
    dgb_work native = {0}, emulated = {0};
    dgb_work_add(&native, &op);
    op.math = DAGBLAS_MATH_EMULATED;
    dgb_work_add(&emulated, &op);
    return dgb_compute_seconds(DGB_FIRST_DEVICE, &native) /
           dgb_compute_seconds(DGB_FIRST_DEVICE, &emulated);
}

static void placement_expects_the_gain(void)
{
    const double large = expected_gain(10, 4096, 4096);
    CHECK_THAT(large > 9.5 && large <= 10, "it is %g", large);
    CHECK(expected_gain(0, 4096, 4096) == 1);
    CHECK(expected_gain(10, 4096, 64) == 1);
    CHECK(expected_gain(10, 256, 256) == 1);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(tiles_suit_emulation), TEST_CASE(only_where_it_runs),
                               TEST_CASE(placement_expects_the_gain)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
