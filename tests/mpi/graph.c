/* Distributed calls as part of the task graph: order, overlap, failure, traffic and memory. The
 * matrices hold one value each, so results are exact. */
#include <semaphore.h>

#include "tests/mpi/world.h"

enum { ORDER = 48, BLOCK = 4, TILE = 12, MATRICES = 5 };

static dagblas_context *ctx;
static test_matrix m[MATRICES];

static void begin(int64_t order, int64_t block, int64_t tile)
{
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_tile(ctx, tile));
    for (int i = 0; i < MATRICES; i++)
        m[i] = test_square_matrix(order, block, 1);
}

static void end(void)
{
    CHECK_OK(dagblas_context_destroy(ctx));
    for (int i = 0; i < MATRICES; i++)
        test_matrix_destroy(&m[i]);
    CHECK_EQUAL(test_totals().buffer_bytes, 0);
}

/* Each call overwrites what the one before the last has sent, and a local call joins in. */
static void a_chain_needs_no_waits(void)
{
    begin(32, 3, TILE);
    for (int i = 0; i < 10; i++) {
        const test_matrix *product = &m[1 + (i + 1) % 2];
        CHECK_OK(test_multiply(ctx, &m[0], &m[1 + i % 2], 0, product, NULL));
        CHECK_OK(dagblas_dscal(ctx, product->local_rows * product->local_cols, 1.0 / 16,
                               product->descriptor.local, 1, NULL));
    }
    CHECK_OK(dagblas_sync(ctx));
    test_check_all_equal(&m[1], 1024);
    test_check_all_equal(&m[2], 512);
    end();
}

static void later_calls_overtake_one_that_is_held(void)
{
    begin(ORDER, BLOCK, TILE);
    dagblas_request *held, *later;
    if (test_rank == 0) {
        CHECK_OK(dagblas_acquire(ctx, test_region_of(&m[0]), DAGBLAS_WRITE, &held));
        CHECK_OK(dagblas_wait(&held));
    }
    CHECK_OK(test_multiply(ctx, &m[0], &m[1], 0, &m[2], &held));
    for (int i = 0; i < 6; i++)
        CHECK_OK(test_multiply(ctx, &m[3], &m[1], 1, &m[4], i == 5 ? &later : NULL));
    CHECK_OK(dagblas_wait(&later));
    test_check_all_equal(&m[4], 1 + 6 * ORDER);

    /* The first row of the grid needs rank 0's part of A. */
    bool is_done = false;
    if (test_rank < test_full_grid().cols)
        CHECK_OK(dagblas_test(&held, &is_done));
    CHECK(!is_done);
    test_same_error(dagblas_mpi_finalize(), DAGBLAS_STILL_ACQUIRED, "on rank 0");
    if (test_rank == 0)
        CHECK_OK(dagblas_release(ctx, test_region_of(&m[0])));
    CHECK_OK(dagblas_wait(&held));
    test_check_all_equal(&m[2], ORDER);
    end();
}

static void kept_arrays_work_in_place(void)
{
    begin(ORDER, BLOCK, TILE);
    for (int i = 0; i < 4; i++)
        CHECK_OK(dagblas_keep(ctx, test_region_of(&m[i]), 7));
    CHECK_OK(test_multiply(ctx, &m[0], &m[1], 1, &m[2], NULL));
    CHECK_OK(test_multiply(ctx, &m[2], &m[1], 0, &m[3], NULL));
    CHECK_OK(dagblas_drop(ctx, test_region_of(&m[3]), NULL));
    CHECK_OK(dagblas_sync(ctx));
    test_check_all_equal(&m[3], ORDER * (ORDER + 1));
    end();
}

static int fail(void *unused)
{
    (void)unused;
    return 1;
}

/* Element (0, 0), which rank 0 owns. */
static void spoil_corner(const test_matrix *matrix)
{
    const dagblas_access corner = {dagblas_vector(DAGBLAS_DOUBLE, 1, matrix->descriptor.local, 1),
                                   DAGBLAS_WRITE};
    if (test_rank == 0)
        CHECK_OK(dagblas_host_task(ctx, fail, NULL, 1, &corner, NULL));
}

static void a_failure_reaches_the_ranks_that_use_it(void)
{
    begin(ORDER, BLOCK, TILE);
    dagblas_request *direct, *indirect, *unrelated;
    spoil_corner(&m[0]);
    CHECK_OK(test_multiply(ctx, &m[0], &m[1], 0, &m[2], &direct));
    CHECK_OK(test_multiply(ctx, &m[1], &m[2], 0, &m[3], &indirect));
    CHECK_OK(test_multiply(ctx, &m[1], &m[1], 0, &m[4], &unrelated));

    const bool uses_corner = test_rank < test_full_grid().cols;
    CHECK_STATUS(dagblas_wait(&direct), uses_corner ? DAGBLAS_HOST_TASK_FAILED : DAGBLAS_SUCCESS);
    if (!uses_corner)
        test_check_all_equal(&m[2], ORDER);
    CHECK_STATUS(dagblas_wait(&indirect), DAGBLAS_HOST_TASK_FAILED);
    CHECK_OK(dagblas_wait(&unrelated));
    test_check_all_equal(&m[4], ORDER);
    CHECK_OK(dagblas_sync(ctx)); /* the wait has reported the host task's error */

    CHECK_OK(test_multiply(ctx, &m[0], &m[1], 0, &m[2], NULL));
    CHECK_OK(dagblas_sync(ctx));
    test_check_all_equal(&m[2], ORDER);
    end();
}

/* The first column of the solution passes down the first column of the grid, and nowhere else. */
static void a_failure_travels_within_a_solve(void)
{
    begin(ORDER, BLOCK, TILE);
    dagblas_request *request;
    spoil_corner(&m[1]);
    CHECK_OK(dagblas_pdtrsm(ctx, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, DAGBLAS_UNIT, ORDER,
                            ORDER, 1, &m[0].descriptor, 0, 0, &m[1].descriptor, 0, 0, &request));
    CHECK_STATUS(dagblas_wait(&request), test_rank % test_full_grid().cols == 0
                                             ? DAGBLAS_HOST_TASK_FAILED
                                             : DAGBLAS_SUCCESS);
    CHECK_OK(dagblas_sync(ctx)); /* the wait has reported the host task's error */
    end();
}

static int try_to_multiply(void *unused)
{
    (void)unused;
    return test_multiply(ctx, &m[0], &m[1], 0, &m[2], NULL) != DAGBLAS_WOULD_BLOCK;
}

static void a_host_task_may_not_call(void)
{
    begin(ORDER, BLOCK, TILE);
    CHECK_OK(dagblas_host_task(ctx, try_to_multiply, NULL, 0, NULL, NULL));
    end();
}

/* Even with blocks of one element: SUMMA's bytes, in one message for each peer, operand and step.
 */
static void traffic_does_not_depend_on_the_blocks(void)
{
    const dagblas_mpi_grid grid = test_full_grid();
    const int64_t peers = grid.rows + grid.cols - 2;
    for (int64_t block = 1; block <= 2; block++) {
        begin(ORDER, block, TILE);
        const dagblas_mpi_totals before = test_totals();
        CHECK_OK(test_multiply(ctx, &m[0], &m[1], 0, &m[2], NULL));
        CHECK_OK(dagblas_sync(ctx));
        const dagblas_mpi_totals after = test_totals();
        CHECK_EQUAL(after.bytes_sent - before.bytes_sent, peers * 8 * ORDER * ORDER / test_ranks);
        CHECK_EQUAL(after.messages_sent - before.messages_sent, peers * ORDER / TILE);
        end();
    }
}

static int wait_at_gate(void *gate)
{
    return sem_wait(gate);
}

/* Three steps' panels for each of four calls, however many steps and calls there are. */
static void buffers_are_bounded(void)
{
    enum { LARGE = 96, STEP = 8 };
    const dagblas_mpi_grid grid = test_full_grid();
    const int64_t panels = INT64_C(8) * STEP * (LARGE / grid.rows + LARGE / grid.cols);
    CHECK_OK(dagblas_mpi_finalize());
    CHECK_OK(dagblas_mpi_init(MPI_COMM_WORLD));
    begin(LARGE, 2, STEP);
    CHECK_OK(test_multiply(ctx, &m[0], &m[1], 1, &m[2], NULL));
    CHECK_OK(dagblas_sync(ctx));
    CHECK(test_totals().peak_buffer_bytes > 0 && test_totals().peak_buffer_bytes <= 3 * panels);

    sem_t gate;
    sem_init(&gate, 0, 0);
    const dagblas_access output = {test_region_of(&m[2]), DAGBLAS_READ_WRITE};
    CHECK_OK(dagblas_host_task(ctx, wait_at_gate, &gate, 1, &output, NULL));
    for (int i = 0; i < 7; i++)
        CHECK_OK(test_multiply(ctx, &m[0], &m[1], 1, &m[2], NULL));
    sem_post(&gate);
    CHECK_OK(dagblas_sync(ctx));
    CHECK(test_totals().peak_buffer_bytes <= 4 * (3 * panels));
    test_check_all_equal(&m[2], 1 + 8 * LARGE);
    end();
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(a_chain_needs_no_waits),
                                      TEST_CASE(later_calls_overtake_one_that_is_held),
                                      TEST_CASE(kept_arrays_work_in_place),
                                      TEST_CASE(a_failure_reaches_the_ranks_that_use_it),
                                      TEST_CASE(a_failure_travels_within_a_solve),
                                      TEST_CASE(a_host_task_may_not_call),
                                      TEST_CASE(traffic_does_not_depend_on_the_blocks),
                                      TEST_CASE(buffers_are_bounded)};
    return test_mpi_main(argc, argv, cases, COUNT_OF(cases));
}
