#include "tests/mpi/trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/random.h"

static test_random random_numbers = {8};

int draw(int low, int high)
{
    return (int)test_random_between(&random_numbers, low, high);
}

bool one_in(int chances)
{
    return draw(1, chances) == 1;
}

dagblas_mpi_grid draw_grid(void)
{
    const int ranks = one_in(5) ? draw(1, test_ranks) : test_ranks;
    int rows = draw(1, ranks);
    while (ranks % rows != 0)
        rows--;
    return (dagblas_mpi_grid){rows, ranks / rows, (dagblas_layout)(DAGBLAS_ROW_MAJOR + draw(0, 1))};
}

/* With the largest blocks, one rank owns everything. */
dagblas_mpi_matrix draw_layout(dagblas_mpi_grid grid)
{
    dagblas_mpi_matrix layout = {.grid = grid};
    layout.first_owner_row = draw(0, grid.rows - 1);
    layout.first_owner_col = draw(0, grid.cols - 1);
    layout.block_rows = one_in(10) ? 64 : draw(1, 9);
    layout.block_cols = one_in(2) ? layout.block_rows : draw(1, 9);
    return layout;
}

/* Tasks this small would all go to a CPU that is listed. So in a mix, ranks take turns. */
static const char *workers_of_rank(void)
{
    const char *listed = getenv("DAGBLAS_WORKERS");
    if (listed && strcmp(listed, "cpu,opencl") == 0)
        return test_rank % 2 ? "opencl" : "cpu";
    return listed;
}

dagblas_context *test_begin_trials(void)
{
    test_start_mpi(MPI_THREAD_MULTIPLE);
    CHECK_OK(dagblas_mpi_init(MPI_COMM_WORLD));
    dagblas_context *ctx;
    CHECK_OK(dagblas_context_create(&ctx));
    CHECK_OK(dagblas_context_set_workers(ctx, workers_of_rank()));
    return ctx;
}

void test_run_trial(dagblas_context *ctx, const test_call *call,
                    const test_matrix matrices[OPERANDS], dagblas_status expected)
{
    const bool keeps = one_in(3);
    const int kept_edge = draw(0, 1) * draw(6, 16);
    CHECK_OK(dagblas_context_set_tile(ctx, one_in(4) ? 0 : draw(5, 24)));
    for (int i = 0; i < OPERANDS && keeps; i++)
        if (matrices[i].descriptor.local)
            CHECK_OK(dagblas_keep(ctx, test_region_of(&matrices[i]), kept_edge));
    dagblas_request *request;
    CHECK_OK(test_call_dagblas(ctx, call, matrices, &request));
    CHECK_STATUS(dagblas_wait(&request), expected);
    for (int i = 0; i < OPERANDS && keeps; i++)
        if (matrices[i].descriptor.local)
            CHECK_OK(dagblas_drop(ctx, test_region_of(&matrices[i]), NULL));
    CHECK_OK(dagblas_sync(ctx));
}

/* A list of workers without the CPU leaves it nothing. */
void test_finish_trials(dagblas_context *ctx, int trials)
{
    const char *listed = workers_of_rank();
    int64_t on_cpu = 0, on_devices = 0;
    int count;
    CHECK_OK(dagblas_worker_count(&count));
    for (int i = 0; i < count; i++) {
        dagblas_worker_info info;
        CHECK_OK(dagblas_worker_query(i, &info));
        *(i == 0 ? &on_cpu : &on_devices) += info.tasks;
    }
    if (listed && !strstr(listed, "cpu"))
        CHECK(on_cpu == 0 && on_devices > 0);
    CHECK(on_cpu + on_devices > 0);
    CHECK_EQUAL(test_totals().bytes_sent > 0, test_ranks > 1);
    CHECK_EQUAL(test_sum(test_totals().bytes_sent), test_sum(test_totals().bytes_received));
    CHECK_EQUAL(test_totals().buffer_bytes, 0);
    CHECK_OK(dagblas_context_destroy(ctx));
    if (test_rank == 0)
        printf("%d calls agree with ScaLAPACK on %d ranks\n", trials, test_ranks);
    MPI_Finalize();
}
