/* The runtime's tile edges in the emulated mode, for a device that is made up. */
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

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(tiles_suit_emulation), TEST_CASE(only_where_it_runs)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
