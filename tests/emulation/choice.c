/* What is emulated, and how it is cut, on devices that are only described. */
#include "kernels/emulation/emulation.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#include <stdlib.h>

static const int64_t gibibyte = 1 << 30;

static dgb_device gpu(int compute_capability)
{
    return (dgb_device){.is_gpu = true,
                        .has_double = true,
                        .compute_capability = compute_capability,
                        .compute_units = 132,
                        .clock_mhz = 1980,
                        .max_group_size = 1024,
                        .local_bytes = 48 << 10,
                        .memory_bytes = 80 * gibibyte,
                        .max_buffer_bytes = 20 * gibibyte};
}

static double gain(dgb_device device, dagblas_type type, int64_t order)
{
    return dgb_expected_emulation_gain(&device, type, order, 0);
}

static void only_where_it_gains(void)
{
    for (dagblas_type type = DAGBLAS_FLOAT; type <= DAGBLAS_COMPLEX_DOUBLE; type++) {
        CHECK(gain(gpu(90), type, 8192) > 1);
        CHECK(gain(gpu(90), type, 512) == 0);
        CHECK(gain(gpu(75), type, 8192) == 0 && gain(gpu(0), type, 8192) == 0);
    }
    CHECK(gain(gpu(90), DAGBLAS_HALF, 8192) == 0);
    /* Order 3072 would gain, but the guard would cost over a tenth. */
    CHECK(gain(gpu(90), DAGBLAS_DOUBLE, 3072) == 0 && gain(gpu(90), DAGBLAS_DOUBLE, 4096) > 1);
    CHECK(gain(gpu(89), DAGBLAS_DOUBLE, 2048) > 5);

    const dgb_device hopper = gpu(90);
    CHECK(dgb_expected_emulation_gain(&hopper, DAGBLAS_DOUBLE, 8192, gibibyte / 8) == 0);
    CHECK_EQUAL(setenv("DAGBLAS_KERNELS", "portable", 1), 0);
    CHECK(gain(hopper, DAGBLAS_DOUBLE, 8192) == 0);
    CHECK_EQUAL(unsetenv("DAGBLAS_KERNELS"), 0);
}

static dgb_op random_product(test_random *random)
{
    const dagblas_type type =
        (dagblas_type)test_random_between(random, DAGBLAS_FLOAT, DAGBLAS_COMPLEX_DOUBLE);
    const bool is_triangle = test_random_one_in(random, 3);
    int64_t sizes[3];
    for (int i = 0; i < 3; i++)
        sizes[i] = test_random_between(random, 1, (int64_t)1 << test_random_between(random, 7, 17));
    const int64_t m = sizes[0], n = is_triangle ? m : sizes[1], k = sizes[2];
    return (dgb_op){.code = DGB_GEMM,
                    .type = type,
                    .a = {.type = type, .rows = m, .cols = k, .ld = m},
                    .b = {.type = type, .rows = k, .cols = n, .ld = k},
                    .c = {.type = type,
                          .rows = m,
                          .cols = n,
                          .ld = m,
                          .structure = is_triangle ? DGB_SYMMETRIC : DGB_GENERAL,
                          .part = is_triangle ? DGB_LOWER : DGB_WHOLE}};
}

static void pieces_fit_their_workspace(void)
{
    const dgb_device device = gpu(90);
    test_random random = {3};
    for (int round = 0; round < 2000; round++) {
        const dgb_op op = random_product(&random);
        const int64_t limit = (int64_t)8 << test_random_between(&random, 20, 30);
        dgb_emulation_plan plan = {.device = &device,
                                   .variant = dgb_emulation_variants,
                                   .native = dgb_gemm_choose(&device, &op, &(dgb_gemm_limits){0}),
                                   .native_rate = 1e12};
        CHECK(dgb_emulation_cut(&plan, &op, limit));
        const int64_t bytes = dgb_emulation_bytes(&plan, &op);
        CHECK(bytes <= limit && plan.depth <= DGB_MOST_PIECE_DEPTH);
        CHECK(op.c.part == DGB_WHOLE || plan.rows == plan.cols);
        const int64_t last_row = (op.c.rows - 1) / plan.rows * plan.rows;
        const dgb_op corner = dgb_emulation_piece(&plan, &op, last_row, 0, 0);
        CHECK(dgb_emulation_layout_of(&plan, &corner).bytes <= bytes);
    }
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(only_where_it_gains),
                               TEST_CASE(pieces_fit_their_workspace)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
