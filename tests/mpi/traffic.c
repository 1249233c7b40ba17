/* What travels between ranks, and to and from their devices, which pose as GPUs. The matrices hold
 * one value each, so results are exact. */
#include "tests/mpi/world.h"
#include "tests/poser/poser.h"

enum { ORDER = 96, BLOCK = 4, TILE = 24 };

static dagblas_context *ctx;

typedef struct traffic {
    int64_t sent, received, messages, uploaded, downloaded, tasks;
} traffic;

static traffic traffic_since(traffic before)
{
    CHECK_OK(dagblas_sync(ctx));
    const dagblas_mpi_totals totals = test_totals();
    dagblas_worker_info cpu, device;
    CHECK_OK(dagblas_worker_query(0, &cpu));
    CHECK_OK(dagblas_worker_query(1, &device));
    CHECK_EQUAL(cpu.tasks, 0);
    return (traffic){
        totals.bytes_sent - before.sent,        totals.bytes_received - before.received,
        totals.messages_sent - before.messages, device.bytes_in - before.uploaded,
        device.bytes_out - before.downloaded,   device.tasks - before.tasks};
}

static traffic so_far(void)
{
    return traffic_since((traffic){0});
}

static test_matrix make(dagblas_mpi_grid grid, int64_t rows, int64_t cols, double value)
{
    const test_matrix m = test_matrix_create(
        (dagblas_mpi_matrix){
            .grid = grid, .rows = rows, .cols = cols, .block_rows = BLOCK, .block_cols = BLOCK},
        DAGBLAS_DOUBLE, 0);
    for (int64_t i = 0; i < m.local_rows * m.local_cols; i++)
        test_store(DAGBLAS_DOUBLE, m.descriptor.local, i, value);
    return m;
}

static int64_t bytes_of(const test_matrix *m)
{
    return 8 * m->local_rows * m->local_cols;
}

static dagblas_mpi_grid grid_with(int rows)
{
    return (dagblas_mpi_grid){rows, test_ranks / rows, DAGBLAS_ROW_MAJOR};
}

static test_matrix m[3];

static void begin(int grid_rows, bool keeps)
{
    CHECK_OK(dagblas_context_set_tile(ctx, TILE));
    for (int i = 0; i < 3; i++) {
        m[i] = make(grid_with(grid_rows), ORDER, ORDER, 1);
        if (keeps)
            CHECK_OK(dagblas_keep(ctx, test_region_of(&m[i]), 20));
    }
}

static void end(bool keeps, double value)
{
    for (int i = 0; i < 3 && keeps; i++)
        CHECK_OK(dagblas_drop(ctx, test_region_of(&m[i]), NULL));
    CHECK_OK(dagblas_sync(ctx));
    test_check_all_equal(&m[2], value);
    for (int i = 0; i < 3; i++)
        test_matrix_destroy(&m[i]);
}

static void a_product_moves_each_element_once(void)
{
    begin(2, false);
    const traffic before = so_far();
    CHECK_OK(test_multiply(ctx, &m[0], &m[1], 1, &m[2], NULL));
    const traffic it = traffic_since(before);
    CHECK_EQUAL(it.uploaded, it.received + 3 * bytes_of(&m[0]));
    CHECK_EQUAL(it.downloaded, bytes_of(&m[2]));
    end(false, 1 + ORDER);
}

static void a_kept_product_uploads_only_what_it_receives(void)
{
    for (int rows = 1; rows <= test_ranks; rows *= 2) {
        begin(rows, true);
        CHECK_OK(test_multiply(ctx, &m[0], &m[1], 0, &m[2], NULL));
        traffic before = so_far();
        CHECK_OK(test_multiply(ctx, &m[0], &m[1], 0, &m[2], NULL));
        traffic it = traffic_since(before);
        CHECK(it.received > 0);
        CHECK_EQUAL(it.uploaded, it.received);
        CHECK_EQUAL(it.downloaded, 0);

        /* A result as an input: it leaves the device once, if another rank needs it. */
        before = so_far();
        CHECK_OK(test_multiply(ctx, &m[2], &m[1], 0, &m[0], NULL));
        it = traffic_since(before);
        CHECK_EQUAL(it.uploaded, it.received);
        CHECK_EQUAL(it.downloaded, rows < test_ranks ? bytes_of(&m[2]) : 0);
        end(true, ORDER);
    }
}

/* A product undoes the solve, and between them they bring all to the device. */
static void a_kept_solve_downloads_only_what_it_sends(void)
{
    const dagblas_mpi_matrix *a = &m[0].descriptor, *b = &m[2].descriptor;
    for (int rows = 1; rows <= 2; rows++) {
        begin(rows, true);
        traffic it = {0};
        for (int round = 0; round < 2; round++) {
            const traffic before = so_far();
            CHECK_OK(dagblas_pdtrsm(ctx, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                                    DAGBLAS_UNIT, ORDER, ORDER, 1, a, 0, 0, b, 0, 0, NULL));
            it = traffic_since(before);
            CHECK_OK(dagblas_pdtrmm(ctx, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS,
                                    DAGBLAS_UNIT, ORDER, ORDER, 1, a, 0, 0, b, 0, 0, NULL));
        }
        CHECK_EQUAL(it.uploaded, it.received);
        /* Half of its share goes elsewhere to be solved. All that it solves is sent, but half of it
         * in the last step. */
        CHECK_EQUAL(it.downloaded,
                    rows == 1 ? 0 : bytes_of(&m[2]) * (3 * ORDER - TILE) / ORDER / 2);
        CHECK(it.downloaded <= it.sent);
        end(true, 1);
    }
}

static void a_long_sum_uses_all_ranks_and_sends_partial_results(void)
{
    enum { SHORT = 2 * BLOCK, LONG = 800 };
    CHECK_OK(dagblas_context_set_tile(ctx, 0));
    for (int rows = 2; rows <= test_ranks; rows *= 2) {
        const dagblas_mpi_grid grid = grid_with(rows);
        m[0] = make(grid, LONG, SHORT, 1);
        m[1] = make(grid, LONG, SHORT, 2);
        m[2] = make(grid, SHORT, SHORT, 3);
        const traffic before = so_far();
        CHECK_OK(dagblas_pdgemm(ctx, DAGBLAS_TRANS, DAGBLAS_NO_TRANS, SHORT, SHORT, LONG, 1,
                                &m[0].descriptor, 0, 0, &m[1].descriptor, 0, 0, 2, &m[2].descriptor,
                                0, 0, NULL));
        const traffic it = traffic_since(before);
        /* Where a grid's columns cut the rows of A and B, each rank trades half of its parts. */
        const int64_t inputs = grid.cols > 1 ? bytes_of(&m[0]) : 0;
        CHECK_EQUAL(it.sent, inputs + INT64_C(8) * SHORT * SHORT - bytes_of(&m[2]));
        CHECK(it.tasks > 0);
        end(false, 6 + 2 * LONG);
    }
}

/* Steps of 512, 512, 1024 and 2048, and the rest. */
static void steps_for_gpus_begin_shallow_and_become_deep(void)
{
    enum { SIDE = 1200, NARROW = 2 * BLOCK, INNER = 4500, STEPS = 5 };
    CHECK_OK(dagblas_context_set_tile(ctx, 0));
    m[0] = make(grid_with(2), SIDE, INNER, 1);
    m[1] = make(grid_with(2), INNER, NARROW, 1);
    m[2] = make(grid_with(2), SIDE, NARROW, 0);
    const traffic before = so_far();
    CHECK_OK(dagblas_pdgemm(ctx, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, SIDE, NARROW, INNER, 1,
                            &m[0].descriptor, 0, 0, &m[1].descriptor, 0, 0, 1, &m[2].descriptor, 0,
                            0, NULL));
    CHECK_EQUAL(traffic_since(before).messages, INT64_C(2) * STEPS);
    end(false, INNER);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(a_product_moves_each_element_once),
        TEST_CASE(a_kept_product_uploads_only_what_it_receives),
        TEST_CASE(a_kept_solve_downloads_only_what_it_sends),
        TEST_CASE(a_long_sum_uses_all_ranks_and_sends_partial_results),
        TEST_CASE(steps_for_gpus_begin_shallow_and_become_deep)};
    pose_as(&(posed_machine){.platform_count = 1, .device_count = 1});
    CHECK_OK(dagblas_context_create(&ctx));
    return test_mpi_main(argc, argv, cases, COUNT_OF(cases));
}
