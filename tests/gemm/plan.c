/* The choice of kernel, on devices that are only described. */
#include "kernels/gemm/plan.h"
#include "kernels/gemm/gemm.h"
#include "kernels/tuning/rules.h"
#include "tests/support/check.h"
#include "tests/support/random.h"

#include <stdlib.h>
#include <string.h>

static dgb_device gpu(int compute_capability)
{
    return (dgb_device){.is_gpu = true,
                        .has_double = true,
                        .compute_capability = compute_capability,
                        .compute_units = 132,
                        .clock_mhz = 1980,
                        .max_group_size = compute_capability > 0 ? 1024 : 256,
                        .local_bytes = (compute_capability > 0 ? 48 : 32) << 10};
}

static dgb_op product(dagblas_type type, int64_t m, int64_t n, int64_t k)
{
    return (dgb_op){.code = DGB_GEMM,
                    .type = type,
                    .operand = {{.type = type, .rows = m, .cols = k, .ld = m},
                                {.type = type, .rows = k, .cols = n, .ld = k},
                                {.type = type, .rows = m, .cols = n, .ld = m}}};
}

static dgb_gemm_plan choose(dgb_device device, dgb_op op)
{
    return dgb_gemm_choose(&device, &op, &(dgb_gemm_limits){0});
}

static void variant_follows_capability(void)
{
    const dgb_op doubles = product(DAGBLAS_DOUBLE, 4096, 4096, 4096);
    CHECK(choose(gpu(90), doubles).config->variant == &dgb_gemm_mma_double);
    CHECK(choose(gpu(80), doubles).config->variant == &dgb_gemm_mma_double_sm80);
    CHECK(choose(gpu(89), doubles).config->variant == &dgb_gemm_tiled);
    CHECK(choose(gpu(0), doubles).config->variant == &dgb_gemm_tiled);

    dgb_op halves = product(DAGBLAS_HALF, 4096, 4096, 4096);
    CHECK(choose(gpu(90), halves).config->variant == &dgb_gemm_tma_half);
    CHECK(choose(gpu(120), halves).config->variant == &dgb_gemm_mma_half);
    CHECK(choose(gpu(75), halves).config->variant == &dgb_gemm_tiled);
    halves.b.offset = 4;
    const dgb_gemm_plan in_pairs = choose(gpu(90), halves);
    CHECK(in_pairs.config->variant == &dgb_gemm_wgmma_half);
    CHECK(in_pairs.alignment[0] == 16 && in_pairs.alignment[1] == 4);
    halves.b.offset = 1;
    CHECK(choose(gpu(90), halves).config->variant == &dgb_gemm_mma_half);
}

static void tensor_maps_take_only_what_they_can_describe(void)
{
    const dgb_op plain = product(DAGBLAS_HALF, 4096, 4096, 4096);
    const int64_t offsets[] = {0, 8};
    dgb_op others[] = {plain, plain, plain, plain, plain};
    others[0].c.offset = 2;
    others[1].c.part = DGB_LOWER;
    others[2].batch = others[3].batch = 2;
    others[2].a.offsets = offsets;
    others[3].b.stride = -8;
    others[4].a.ld = (int64_t)1 << 40;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        CHECK_THAT(choose(gpu(90), others[i]).config->variant == &dgb_gemm_wgmma_half,
                   "product %zu", i);
}

static bool pads(dgb_device device, dgb_op op)
{
    const dgb_gemm_plan plan = choose(device, op);
    return plan.is_padded[0] || plan.is_padded[1];
}

static void odd_halves_are_padded_where_that_pays(void)
{
    dgb_device device = gpu(90);
    device.memory_bytes = (int64_t)80 << 30;
    const dgb_op large = product(DAGBLAS_HALF, 4097, 4097, 4097);
    const dgb_gemm_plan padded = choose(device, large);
    CHECK(padded.is_padded[0] && padded.is_padded[1] &&
          padded.config->variant == &dgb_gemm_wgmma_half);
    CHECK(!pads(device, product(DAGBLAS_HALF, 4096, 4096, 4096)));
    CHECK(!pads(device, product(DAGBLAS_HALF, 65, 65, 65)));
    device.memory_bytes = (int64_t)1 << 29;
    CHECK(!pads(device, large));
}

static void floats_are_split_only_on_request(void)
{
    dgb_op floats = product(DAGBLAS_FLOAT, 4096, 4096, 4096);
    CHECK(choose(gpu(90), floats).config->variant == &dgb_gemm_tiled);
    floats.math = DAGBLAS_MATH_SPLIT_FLOAT;
    CHECK(choose(gpu(90), floats).config->variant == &dgb_gemm_mma_split);
}

static void failed_kernels_give_way_to_portable_ones(void)
{
    const dgb_device device = gpu(90);
    for (int type = 0; type < DGB_PRECISIONS; type++) {
        const dgb_op op = product((dagblas_type)type, 4096, 4096, 4096);
        dgb_gemm_limits limits = {0};
        const dgb_gemm_config *config = dgb_gemm_choose(&device, &op, &limits).config;
        while (!dgb_gemm_is_portable(config->variant)) {
            CHECK(!limits.failed[config - dgb_gemm_configs]);
            limits.failed[config - dgb_gemm_configs] = true;
            config = dgb_gemm_choose(&device, &op, &limits).config;
        }
        limits = (dgb_gemm_limits){.only_portable = true};
        CHECK(config == dgb_gemm_choose(&device, &op, &limits).config);
    }
}

static void few_blocks_are_made_smaller_or_sliced(void)
{
    const dgb_gemm_plan large = choose(gpu(90), product(DAGBLAS_DOUBLE, 4096, 4096, 4096));
    const dgb_gemm_plan small = choose(gpu(90), product(DAGBLAS_DOUBLE, 256, 256, 64));
    CHECK_EQUAL(large.slices, 1);
    CHECK(small.config->parameter[DGB_BM] < large.config->parameter[DGB_BM]);
    dgb_op deep = product(DAGBLAS_DOUBLE, 256, 256, 262144);
    CHECK(choose(gpu(90), deep).slices > 1);
    deep.batch = 2;
    CHECK_EQUAL(choose(gpu(90), deep).slices, 1);
}

/* Three rounds of blocks and a few more would take as long as four. */
static void a_last_round_is_cut_into_slices(void)
{
    const dgb_op op = product(DAGBLAS_FLOAT, 2560, 2560, 2560);
    const dgb_gemm_plan plan = choose(gpu(90), op);
    const int64_t blocks = dgb_gemm_count_blocks(plan.config, 2560, 2560, DGB_WHOLE).launched;
    CHECK(plan.slices > 1 && plan.whole_blocks > 0);
    CHECK_EQUAL(plan.whole_blocks, blocks - blocks % 132);
}

static void a_mirrored_operand_gets_a_kernel_that_mirrors(void)
{
    for (int type = 0; type < DGB_PRECISIONS; type++) {
        dgb_op op = product((dagblas_type)type, 4096, 16, 4096);
        op.a.structure = DGB_SYMMETRIC;
        op.a.part = DGB_UPPER;
        const dgb_gemm_plan plan = choose(gpu(90), op);
        CHECK(type == DAGBLAS_HALF ? !plan.config : plan.config->variant->mirrors);
        op.a.ld = (int64_t)1 << 31;
        CHECK(!choose(gpu(90), op).config);
    }
}

static void thin_products_get_thin_blocks(void)
{
    const int64_t *tall =
        choose(gpu(90), product(DAGBLAS_COMPLEX_FLOAT, 8192, 8, 8192)).config->parameter;
    const int64_t *wide =
        choose(gpu(90), product(DAGBLAS_COMPLEX_FLOAT, 8, 8192, 8192)).config->parameter;
    CHECK(tall[DGB_BN] <= 16 && wide[DGB_BM] <= 16);
    const dgb_op floats = product(DAGBLAS_FLOAT, 1024, 1024, 1024);
    CHECK(choose(gpu(90), floats).config->variant == &dgb_gemm_async_float);
    CHECK(choose(gpu(75), floats).config->variant == &dgb_gemm_tiled);
}

/* Tuned parameters and the runtime's estimates stand for the row of large products. */
static void large_products_get_the_fastest_row(void)
{
    for (int type = 0; type < DGB_PRECISIONS; type++) {
        const dgb_gemm_config *chosen =
            choose(gpu(90), dgb_gemm_large_product((dagblas_type)type, DAGBLAS_MATH_IEEE)).config;
        for (const dgb_gemm_config *row = dgb_gemm_configs;
             row < dgb_gemm_configs + dgb_gemm_config_count; row++)
            if (row->type == chosen->type && row->device_class == chosen->device_class)
                CHECK(row->parameter[DGB_SPEED] <= chosen->parameter[DGB_SPEED]);
    }
}

static void a_small_device_gets_what_fits(void)
{
    dgb_device device = gpu(0);
    device.max_group_size = 1;
    device.has_double = false;
    CHECK(choose(device, product(DAGBLAS_FLOAT, 64, 64, 64)).config->variant == &dgb_gemm_packed);
    CHECK(dgb_cl_gemm_rate(&device, DAGBLAS_FLOAT) > 0);
    CHECK(dgb_cl_gemm_rate(&device, DAGBLAS_DOUBLE) == 0);
}

static void the_table_keeps_its_rules(void)
{
    for (int row = 0; row < dgb_gemm_config_count; row++) {
        const dgb_gemm_config *config = &dgb_gemm_configs[row];
        CHECK(row == 0 || config->device_class >= config[-1].device_class);
        CHECK(config->parameter[DGB_SPEED] > 0);
        CHECK_OK(dgb_check_rules(config));
    }
}

static void ptx_is_retargeted(void)
{
    const char ptx[] = ".target sm_90, x\n//sm_90a one;\n// two\n//sm_90a three;\n";
    const char expected[] = ".target sm_90a, x\n         one;\n// two\n         three;\n";
    size_t size = strlen(ptx);
    char *text = dgb_gemm_wgmma_half.rewrite(ptx, &size);
    CHECK(text && strcmp(text, expected) == 0 && size == strlen(expected));
    free(text);
    size = strlen("ELF");
    CHECK(dgb_gemm_wgmma_half.rewrite("ELF", &size) == NULL);
}

static bool is_same_plan(dgb_gemm_plan a, dgb_gemm_plan b)
{
    return a.config == b.config && a.slices == b.slices && a.whole_blocks == b.whole_blocks &&
           memcmp(a.alignment, b.alignment, sizeof a.alignment) == 0 &&
           memcmp(a.is_padded, b.is_padded, sizeof a.is_padded) == 0;
}

/* The runtime puts a tile at any multiple of 16 bytes, and must get the same bits. */
static void a_plan_does_not_depend_on_aligned_offsets(void)
{
    dgb_device device = gpu(90);
    device.memory_bytes = (int64_t)80 << 30;
    test_random random = {1};
    for (int i = 0; i < 2000; i++) {
        const dagblas_type type = (dagblas_type)(i % DGB_PRECISIONS);
        int64_t size[3];
        for (int axis = 0; axis < 3; axis++)
            size[axis] =
                8 * test_random_between(&random, 1, 1 << test_random_between(&random, 1, 10));
        dgb_op op = product(type, size[0], size[1], size[2]);
        const dgb_gemm_plan at_start = choose(device, op);
        op.a.offset = op.b.offset = op.c.offset = 16 / dgb_size_of(type);
        CHECK_THAT(is_same_plan(at_start, choose(device, op)), "product %d", i);
    }
}

static void a_plan_does_not_depend_on_the_one_before(void)
{
    const dgb_op first = product(DAGBLAS_FLOAT, 512, 512, 4096);
    dgb_op others[] = {product(DAGBLAS_DOUBLE, 512, 512, 4096),
                       product(DAGBLAS_FLOAT, 16, 512, 4096),
                       product(DAGBLAS_FLOAT, 512, 16, 4096),
                       product(DAGBLAS_FLOAT, 512, 512, 16),
                       first,
                       first,
                       first,
                       first};
    others[4].math = DAGBLAS_MATH_SPLIT_FLOAT;
    others[5].batch = 64;
    others[6].c.part = DGB_LOWER;
    others[7].a.offset = 1;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        choose(gpu(0), product(DAGBLAS_HALF, 8, 8, 8));
        const dgb_gemm_plan fresh = choose(gpu(90), others[i]);
        choose(gpu(90), first);
        const dgb_gemm_plan later = choose(gpu(90), others[i]);
        CHECK_THAT(is_same_plan(later, fresh), "product %zu", i);
    }
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(variant_follows_capability),
                               TEST_CASE(odd_halves_are_padded_where_that_pays),
                               TEST_CASE(floats_are_split_only_on_request),
                               TEST_CASE(failed_kernels_give_way_to_portable_ones),
                               TEST_CASE(few_blocks_are_made_smaller_or_sliced),
                               TEST_CASE(a_last_round_is_cut_into_slices),
                               TEST_CASE(a_mirrored_operand_gets_a_kernel_that_mirrors),
                               TEST_CASE(tensor_maps_take_only_what_they_can_describe),
                               TEST_CASE(thin_products_get_thin_blocks),
                               TEST_CASE(large_products_get_the_fastest_row),
                               TEST_CASE(a_small_device_gets_what_fits),
                               TEST_CASE(a_plan_does_not_depend_on_aligned_offsets),
                               TEST_CASE(a_plan_does_not_depend_on_the_one_before),
                               TEST_CASE(the_table_keeps_its_rules),
                               TEST_CASE(ptx_is_retargeted)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
