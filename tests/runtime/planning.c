/* Plans and ranks for machines that are not at hand: the table of workers is made up. */
#include "runtime/placement/loop_plan.h"
#include "runtime/placement/tile_size.h"
#include "runtime/starpu/task_heap.h"
#include "tests/support/check.h"

enum { TILES = 12, EDGE = 4096 };

static dgb_options make_up_node(int count, const double *rates)
{
    dgb_worker_count = count;
    for (int i = 0; i < count; i++) {
        dgb_workers[i] = (dgb_worker){.info = {.cores = 16, .memory_bytes = INT64_C(80) << 30},
                                      .is_gpu = i != DGB_CPU};
        dgb_workers[i].rate[DAGBLAS_FLOAT] = dgb_workers[i].rate[DAGBLAS_DOUBLE] = rates[i];
        for (size_t core = 0; core < 16; core++)
            CPU_SET(core, &dgb_workers[i].cores);
        dgb_workers[i].alike = dgb_only(i);
        dgb_set_link(&dgb_workers[i], 50e9);
    }
    return (dgb_options){.workers = dgb_only(count) - 1};
}

static void count_owners(const dgb_options *options, dagblas_type type, int64_t *tiles)
{
    const int64_t n = (int64_t)TILES * EDGE;
    const dgb_view matrix = {.rows = n, .cols = n, .ld = n, .type = type, .use = DGB_READ};
    const dgb_op op = {.code = DGB_GEMM, .type = type, .a = matrix, .b = matrix, .c = matrix};
    dgb_loop_plan plan;
    CHECK_OK(dgb_loop_plan_make(&plan, options, &op,
                                &(dgb_loop_shape){.rows = TILES, .cols = TILES, .steps = TILES}));
    for (int64_t j = 0; j < TILES; j++)
        for (int64_t i = 0; i < TILES; i++) {
            const int owner = dgb_loop_plan_owner(&plan, (dgb_position){i, j, 0});
            CHECK(owner >= 0 && owner < dgb_worker_count);
            tiles[owner]++;
        }
    dgb_loop_plan_free(&plan);
}

static void unequal_devices_get_shares_by_rate(void)
{
    const dgb_options options = make_up_node(4, (double[]){0.1e12, 30e12, 20e12, 10e12});
    int64_t tiles[4] = {0};
    count_owners(&options, DAGBLAS_DOUBLE, tiles);
    CHECK(tiles[0] == 0 && tiles[1] == 72 && tiles[2] == 48 && tiles[3] == 24);
}

/* Its one tile would end as late as the other's 143, if the rates were exact. */
static void a_slow_device_gets_no_tile_that_might_be_late(void)
{
    const dgb_options options = make_up_node(3, (double[]){1e9, 14.3e12, 0.1e12});
    int64_t tiles[3] = {0};
    count_owners(&options, DAGBLAS_DOUBLE, tiles);
    CHECK(tiles[0] == 0 && tiles[2] == 0);
}

static void a_slow_link_lowers_a_share(void)
{
    const dgb_options options = make_up_node(3, (double[]){1e9, 30e12, 30e12});
    dgb_set_link(&dgb_workers[2], 1e9);
    int64_t tiles[3] = {0};
    count_owners(&options, DAGBLAS_DOUBLE, tiles);
    CHECK(tiles[2] > 0 && 4 * tiles[2] < tiles[1]);
}

static void the_cpu_helps_a_weak_device(void)
{
    const dgb_options options = make_up_node(2, (double[]){1e12, 1e12});
    int64_t tiles[2] = {0};
    count_owners(&options, DAGBLAS_DOUBLE, tiles);
    CHECK(tiles[0] > 0 && tiles[0] < tiles[1]);
}

static void a_device_without_double_gets_only_float(void)
{
    const dgb_options options = make_up_node(3, (double[]){0.1e12, 20e12, 20e12});
    dgb_workers[2].rate[DAGBLAS_DOUBLE] = 0;
    int64_t doubles[3] = {0}, floats[3] = {0};
    count_owners(&options, DAGBLAS_DOUBLE, doubles);
    count_owners(&options, DAGBLAS_FLOAT, floats);
    CHECK(doubles[2] == 0 && floats[2] == floats[1]);
}

static void tiles_follow_the_devices_and_their_memory(void)
{
    dgb_options options = make_up_node(5, (double[]){1, 1, 1, 1, 1});
    CHECK_EQUAL(dgb_tile_edge(&options, 16384, DAGBLAS_DOUBLE), 2048);
    options.workers = dgb_only(1);
    CHECK_EQUAL(dgb_tile_edge(&options, 16384, DAGBLAS_DOUBLE), 4096);
    CHECK(dgb_tile_edge(&options, 700, DAGBLAS_DOUBLE) >= 700);
    CHECK_EQUAL(dgb_tile_edge(&options, 8192, DAGBLAS_DOUBLE), 1024);
    dgb_workers[1].info.memory_bytes = 128 << 20;
    CHECK_EQUAL(dgb_tile_edge(&options, 16384, DAGBLAS_DOUBLE), 1024);
}

/* Of C = A B + beta C on square tasks, with the sum as long as `k`. */
static dgb_loop_plan plan_product(const dgb_options *options, int64_t n, int64_t k, dgb_use of_c)
{
    const dgb_view a = {.rows = n, .cols = k, .ld = n, .type = DAGBLAS_DOUBLE, .use = DGB_READ};
    dgb_op op = {.code = DGB_GEMM, .type = DAGBLAS_DOUBLE, .a = a, .b = a, .c = a};
    op.b.rows = op.b.ld = k;
    op.b.cols = op.c.cols = n;
    op.c.use = of_c;
    const int64_t tiles = dgb_ceil_div(n, dgb_tile_edge(options, n, op.type));
    const int64_t steps = dgb_ceil_div(k, dgb_tile_edge(options, k, op.type));
    const dgb_loop_shape shape = {.rows = tiles, .cols = tiles, .steps = steps, .is_product = true};
    dgb_loop_plan plan;
    CHECK_OK(dgb_loop_plan_make(&plan, options, &op, &shape));
    dgb_loop_plan_free(&plan);
    return plan;
}

/* The bits of a result depend on it. */
static void no_rate_decides_what_is_summed_early(void)
{
    for (int64_t rate = 1000000000; rate < INT64_C(1) << 50; rate *= 100) {
        const dgb_options options = make_up_node(2, (double[]){1, (double)rate});
        CHECK(plan_product(&options, 8192, 8192, DGB_READ_WRITE).sums_early);
        CHECK(!plan_product(&options, 8192, 512, DGB_READ_WRITE).sums_early);
        CHECK(!plan_product(&options, 8192, 8192, DGB_WRITE).sums_early);
    }
}

static void a_temporary_needs_room(void)
{
    const dgb_options options = make_up_node(2, (double[]){1, 50e12});
    dgb_workers[1].info.memory_bytes = INT64_C(7) << 29;
    const dgb_loop_plan plan = plan_product(&options, 8192, 8192, DGB_READ_WRITE);
    CHECK(plan.has_tall_tiles && !plan.sums_early);
}

/* Or a device would reach tasks that must wait for later ones. */
static void the_steps_of_a_tile_take_their_turns_in_order(void)
{
    for (int devices = 1; devices <= 4; devices++)
        for (int64_t n = 2048; n < 40000; n += n / 2) {
            const dgb_options options =
                make_up_node(1 + devices, (double[]){1, 50e12, 50e12, 50e12, 50e12});
            const dgb_loop_order order = plan_product(&options, n, n, DGB_READ_WRITE).order;
            const int64_t tiles = dgb_ceil_div(n, dgb_tile_edge(&options, n, DAGBLAS_DOUBLE));
            for (int64_t i = 0; i < tiles * tiles * tiles; i++) {
                const dgb_position at = {i % tiles, i / tiles % tiles, i / tiles / tiles};
                CHECK(dgb_turn_in_loop(&order, at) <=
                      dgb_turn_in_loop(&order, (dgb_position){at.row, at.col, at.step + 1}));
            }
        }
}

static void priority_comes_before_the_order_of_calls(void)
{
    enum { COUNT = 100 };
    static dgb_task tasks[COUNT];
    dgb_task_heap heap = {0};
    for (int i = 0; i < COUNT; i++) {
        const int place = i * 37 % COUNT;
        tasks[place] = (dgb_task){.priority = -(place / 10), .rank = {place % 10 / 2, place % 2}};
        dgb_task_heap_push(&heap, &tasks[place]);
    }
    for (int i = 0; i < COUNT; i++)
        CHECK(dgb_task_heap_pop(&heap) == &tasks[i]);
    CHECK(dgb_task_heap_pop(&heap) == NULL);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(unequal_devices_get_shares_by_rate),
        TEST_CASE(a_slow_device_gets_no_tile_that_might_be_late),
        TEST_CASE(a_slow_link_lowers_a_share),
        TEST_CASE(the_cpu_helps_a_weak_device),
        TEST_CASE(a_device_without_double_gets_only_float),
        TEST_CASE(tiles_follow_the_devices_and_their_memory),
        TEST_CASE(no_rate_decides_what_is_summed_early),
        TEST_CASE(a_temporary_needs_room),
        TEST_CASE(the_steps_of_a_tile_take_their_turns_in_order),
        TEST_CASE(priority_comes_before_the_order_of_calls),
    };
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
