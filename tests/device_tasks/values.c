/* Chains of device tasks on random parts of arrays, against plain loops. */
#include <stdlib.h>
#include <string.h>

#include "tests/device_tasks/sums.h"
#include "tests/support/random.h"

enum { ARRAYS = DAGBLAS_MOST_REGIONS + 1, CALLS = 5, MARGIN = 5 };

/* Square arrays, each of which may be kept. */
typedef struct scene {
    test_random random;
    int64_t order;
    int most_regions;
    double *arrays[ARRAYS], *expected[ARRAYS];
    dagblas_context *ctx;
} scene;

static int64_t draw(scene *s, int64_t low, int64_t high)
{
    return test_random_between(&s->random, low, high);
}

static bool has_little_memory(void)
{
    return getenv("DAGBLAS_DEVICE_MEMORY_MB") != NULL;
}

static scene scene_open(uint64_t seed, int64_t extent, int64_t tile, int64_t kept_tile)
{
    scene s = {.random = {seed},
               .order = extent + MARGIN,
               .most_regions = extent > 200 ? 6 : DAGBLAS_MOST_REGIONS};
    CHECK_OK(dagblas_context_create(&s.ctx));
    CHECK_OK(dagblas_context_set_tile(s.ctx, tile));
    for (int a = 0; a <= s.most_regions; a++) {
        s.arrays[a] = new_matrix(s.order, seed + (uint64_t)a);
        s.expected[a] = new_copy(s.arrays[a], s.order);
        if (draw(&s, 0, 1))
            CHECK_OK(dagblas_keep(s.ctx, square(s.arrays[a], s.order), kept_tile + draw(&s, 0, 1)));
    }
    return s;
}

static void scene_close(scene *s)
{
    CHECK_OK(dagblas_context_destroy(s->ctx));
    for (int a = 0; a <= s->most_regions; a++) {
        CHECK_SAME(s->arrays[a], s->expected[a], s->order * s->order);
        free(s->arrays[a]);
        free(s->expected[a]);
    }
}

/* The shape of region k, at the start of an array. */
typedef dagblas_region shaper(scene *s, int64_t rows, int64_t cols, bool may_repeat);

static dagblas_region matrix_shape(scene *s, int64_t rows, int64_t cols, bool may_repeat)
{
    const int64_t repeats = may_repeat ? draw(s, 0, 7) : 7;
    return dagblas_matrix(DAGBLAS_DOUBLE, draw(s, 0, 1) ? DAGBLAS_ROW_MAJOR : DAGBLAS_COL_MAJOR,
                          repeats == 0 || repeats == 1 ? 1 : rows,
                          repeats == 0 || repeats == 2 ? 1 : cols, NULL, s->order);
}

static dagblas_region vector_shape(scene *s, int64_t rows, int64_t cols, bool may_repeat)
{
    (void)cols;
    const int64_t increments[] = {1, 1, 2, -3, s->order};
    return dagblas_vector(DAGBLAS_DOUBLE, may_repeat && draw(s, 0, 5) == 0 ? 1 : rows, NULL,
                          increments[draw(s, 0, COUNT_OF(increments) - 1)]);
}

static void add_call(scene *s, shaper *shape, bool is_tiled)
{
    const int64_t extent = s->order - MARGIN;
    const int64_t rows = extent - draw(s, 0, 2), cols = extent - draw(s, 0, extent / 2);
    const int most = s->most_regions > 4 && draw(s, 0, 2) == 0 ? s->most_regions : 4;
    sum what = {.count = (int)draw(s, 1, most)}, plain = what;
    const int64_t first = draw(s, 0, draw(s, 0, 1) ? 1 : s->most_regions),
                  output = draw(s, 0, what.count - 1);
    for (int k = 0; k < what.count; k++) {
        const dagblas_mode mode = k == output || draw(s, 0, 4) == 0
                                      ? (draw(s, 0, 1) ? DAGBLAS_WRITE : DAGBLAS_READ_WRITE)
                                      : DAGBLAS_READ;
        const int64_t array = (first + k) % (s->most_regions + 1);
        const int64_t start = draw(s, 0, 1) * (draw(s, 0, MARGIN) + draw(s, 0, MARGIN) * s->order);
        plain.accesses[k] = what.accesses[k] =
            (dagblas_access){shape(s, rows, cols, mode == DAGBLAS_READ), mode};
        what.accesses[k].region.data = s->arrays[array] + start;
        plain.accesses[k].region.data = s->expected[array] + start;
    }
    CHECK_OK(submit_sum(s->ctx, is_tiled, what, NULL));
    sum_plainly(&plain);
}

/* The CPU's body is only for what no device can do, even if the CPU is listed. */
static void check_workers(totals before)
{
    const totals work = totals_since(before);
    CHECK(worker_count() > 1 ? work.cpu_tasks == 0 && work.device_tasks > 0 : work.cpu_tasks > 0);
}

static void run_scenes(shaper *shape, bool is_tiled)
{
    const totals before = totals_now();
    for (uint64_t seed = 1; seed <= 30; seed++) {
        const int64_t tile = 3 + (int64_t)seed % 3;
        scene s = scene_open(seed, 11, tile, seed % 5 == 0 ? 16 : tile);
        for (int call = 0; call < CALLS; call++)
            add_call(&s, shape, is_tiled || draw(&s, 0, 2) == 0);
        scene_close(&s);
    }
    check_workers(before);
}

static void matrices_whole(void)
{
    run_scenes(matrix_shape, false);
}

static void matrices_tiled(void)
{
    run_scenes(matrix_shape, true);
}

static void vectors_whole(void)
{
    run_scenes(vector_shape, false);
}

static void vectors_tiled(void)
{
    run_scenes(vector_shape, true);
}

/* With little memory, the first fit as tall tiles and the others are evicted. */
static void automatic_tiles(void)
{
    const totals before = totals_now();
    const bool is_tight = has_little_memory();
    for (uint64_t seed = 1; seed <= (is_tight ? 6 : 1); seed++) {
        const int64_t tight_extent = seed % 2 ? 120 : 300;
        scene s = scene_open(seed, is_tight ? tight_extent : 800, 0, is_tight ? 40 : 300);
        for (int call = 0; call < CALLS; call++)
            add_call(&s, matrix_shape, true);
        scene_close(&s);
    }
    check_workers(before);
    for (int i = 1; i < worker_count() && !getenv("STARPU_SCHED"); i++)
        CHECK(worker_info(i).tasks > 0);
}

/* Each task gathers its input from four tiles. A full device evicts the scratch buffers of finished
 * tasks just as the runtime unregisters them. */
static void many_short_gathers(void)
{
    enum { EDGE = 16, BLOCKS = 32, ORDER = (BLOCKS + 1) * EDGE };
    const totals before = totals_now();
    double *x = new_matrix(ORDER, 1), *y = new_matrix(ORDER, 2), *expected = new_copy(y, ORDER);
    CHECK_OK(dagblas_keep(NULL, square(x, ORDER), EDGE));
    CHECK_OK(dagblas_keep(NULL, square(y, ORDER), EDGE));
    for (int64_t block = 0; block < (int64_t)BLOCKS * BLOCKS; block++) {
        const int64_t start = (block % BLOCKS + block / BLOCKS * ORDER) * EDGE;
        const dagblas_region from = dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, EDGE, EDGE,
                                                   &x[start + ORDER + 1], ORDER);
        sum what = {2, {{from, DAGBLAS_READ}, {from, DAGBLAS_READ_WRITE}}};
        what.accesses[1].region.data = &expected[start];
        sum_plainly(&what);
        what.accesses[1].region.data = &y[start];
        CHECK_OK(submit_sum(NULL, false, what, NULL));
    }
    CHECK_OK(dagblas_drop(NULL, square(x, ORDER), NULL));
    CHECK_OK(dagblas_drop(NULL, square(y, ORDER), NULL));
    CHECK_OK(dagblas_sync(NULL));
    CHECK_SAME(y, expected, (int64_t)ORDER * ORDER);
    check_workers(before);
    free(x);
    free(y);
    free(expected);
}

static void long_vectors_are_cut_into_a_few_pieces(void)
{
    enum { ORDER = 500, COUNT = ORDER * ORDER };
    double *x = new_matrix(ORDER, 1), *expected = new_copy(x, ORDER);
    const totals before = totals_now();
    dagblas_request *request;
    CHECK_OK(submit_sum(
        NULL, true, (sum){1, {{dagblas_vector(DAGBLAS_DOUBLE, COUNT, x, 1), DAGBLAS_READ_WRITE}}},
        &request));
    CHECK_OK(dagblas_wait(&request));
    for (int i = 0; i < COUNT; i++)
        expected[i] += i;
    CHECK_SAME(x, expected, COUNT);
    check_workers(before);
    const totals work = totals_since(before);
    CHECK(work.cpu_tasks + work.device_tasks <= (has_little_memory() ? 40 : 1));
    free(x);
    free(expected);
}

/* Each step needs the one before: a product, a device task or a host task. */
static int negate_corner(void *x)
{
    *(double *)x *= -1;
    return 0;
}

static void order_among_other_calls(void)
{
    product p = product_open(12, 5);
    double *a = new_copy(p.a, p.n);
    const dagblas_access access = {square(p.c, p.n), DAGBLAS_READ_WRITE};
    hold(p.ctx, square(p.b, p.n), DAGBLAS_WRITE);
    dagblas_request *last = NULL;
    for (int round = 0; round < 4; round++) {
        CHECK_OK(multiply(p.ctx, p.n, p.a, p.b, 1, p.c, NULL));
        multiply_plainly(p.n, a, p.b, 1, p.expected);
        CHECK_OK(dagblas_host_task(p.ctx, negate_corner, p.c, 1, &access, NULL));
        negate_corner(p.expected);
        CHECK_OK(submit_sum(p.ctx, round % 2, shifted_copy(p.n, p.c, p.a), round ? NULL : &last));
        const sum plain = shifted_copy(p.n, p.expected, a);
        sum_plainly(&plain);
    }
    CHECK(stays_pending(&last));
    CHECK_OK(dagblas_release(p.ctx, square(p.b, p.n)));
    CHECK_OK(dagblas_wait(&last));
    CHECK_OK(dagblas_sync(p.ctx));
    CHECK_SAME(p.a, a, p.n * p.n);
    product_close(&p);
    free(a);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(matrices_whole),     TEST_CASE(matrices_tiled),
        TEST_CASE(vectors_whole),      TEST_CASE(vectors_tiled),
        TEST_CASE(automatic_tiles),    TEST_CASE(long_vectors_are_cut_into_a_few_pieces),
        TEST_CASE(many_short_gathers), TEST_CASE(order_among_other_calls)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
