#include "tests/mpi/world.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/mpi/scalapack.h"

int test_rank, test_ranks;

void test_start_mpi(int thread_level)
{
    int provided;
    MPI_Init_thread(NULL, NULL, thread_level, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &test_rank);
    MPI_Comm_size(MPI_COMM_WORLD, &test_ranks);
}

int test_mpi_main(int argc, char **argv, const test_case *cases, size_t count)
{
    test_start_mpi(MPI_THREAD_MULTIPLE);
    CHECK_OK(dagblas_mpi_init(MPI_COMM_WORLD));
    const int result = test_main(argc, argv, cases, count);
    MPI_Finalize();
    return result;
}

static int64_t reduce(int64_t value, MPI_Op how)
{
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT64_T, how, MPI_COMM_WORLD);
    return value;
}

int64_t test_sum(int64_t value)
{
    return reduce(value, MPI_SUM);
}

int64_t test_most(int64_t value)
{
    return reduce(value, MPI_MAX);
}

void test_same_error(dagblas_status actual, dagblas_status expected, const char *words)
{
    char first[512];
    CHECK_THAT(actual == expected && strstr(dagblas_last_error(), words),
               "rank %d wanted status %d and \"%s\", but has %d and \"%s\"", test_rank,
               (int)expected, words, (int)actual, dagblas_last_error());
    (void)snprintf(first, sizeof first, "%s", dagblas_last_error());
    MPI_Bcast(first, sizeof first, MPI_CHAR, 0, MPI_COMM_WORLD);
    CHECK_THAT(strcmp(first, dagblas_last_error()) == 0, "\"%s\" is not \"%s\"",
               dagblas_last_error(), first);
}

dagblas_mpi_grid test_full_grid(void)
{
    const int rows = test_ranks >= 4 ? 2 : 1;
    return (dagblas_mpi_grid){rows, test_ranks / rows, DAGBLAS_ROW_MAJOR};
}

/* Returns how many there are. */
static int64_t list_indices(int extent, int block, int place, int first_owner, int places,
                            int64_t **global)
{
    const int count = place < 0 ? 0 : numroc_(&extent, &block, &place, &first_owner, &places);
    *global = test_allocate(count, sizeof **global);
    for (int local = 1; local <= count; local++)
        (*global)[local - 1] = indxl2g_(&local, &block, &place, &first_owner, &places) - 1;
    return count;
}

test_matrix test_matrix_create(dagblas_mpi_matrix layout, dagblas_type type, int64_t padding)
{
    const dagblas_mpi_grid grid = layout.grid;
    const bool along_rows = grid.order == DAGBLAS_ROW_MAJOR;
    int row = along_rows ? test_rank / grid.cols : test_rank % grid.rows;
    int col = along_rows ? test_rank % grid.cols : test_rank / grid.rows;
    if (test_rank >= grid.rows * grid.cols)
        row = col = -1;

    test_matrix m = {.descriptor = layout, .type = type};
    m.local_rows = list_indices((int)layout.rows, (int)layout.block_rows, row,
                                layout.first_owner_row, grid.rows, &m.global_row);
    m.local_cols = list_indices((int)layout.cols, (int)layout.block_cols, col,
                                layout.first_owner_col, grid.cols, &m.global_col);
    m.descriptor.ld = (m.local_rows > 0 ? m.local_rows : 1) + padding;
    const int64_t count = m.local_rows > 0 ? m.descriptor.ld * m.local_cols : 0;
    m.descriptor.local = count > 0 ? test_allocate(count, test_size_of(type)) : NULL;
    for (int64_t i = 0; i < count; i++)
        test_store(type, m.descriptor.local, i, test_complex(NAN, NAN));
    return m;
}

void test_matrix_destroy(test_matrix *matrix)
{
    free(matrix->descriptor.local);
    free(matrix->global_row);
    free(matrix->global_col);
}

test_matrix test_square_matrix(int64_t order, int64_t block, double value)
{
    const dagblas_mpi_matrix layout = {.grid = test_full_grid(),
                                       .rows = order,
                                       .cols = order,
                                       .block_rows = block,
                                       .block_cols = block};
    const test_matrix matrix = test_matrix_create(layout, DAGBLAS_DOUBLE, 0);
    for (int64_t i = 0; i < matrix.local_rows * matrix.local_cols; i++)
        test_store(DAGBLAS_DOUBLE, matrix.descriptor.local, i, value);
    return matrix;
}

void test_check_all_equal(const test_matrix *matrix, double value)
{
    const double *elements = matrix->descriptor.local;
    for (int64_t i = 0; i < matrix->local_rows * matrix->local_cols; i++)
        CHECK_THAT(elements[i] == value, "rank %d has %g, not %g", test_rank, elements[i], value);
}

dagblas_region test_region_of(const test_matrix *matrix)
{
    return dagblas_matrix(matrix->type, DAGBLAS_COL_MAJOR, matrix->local_rows, matrix->local_cols,
                          matrix->descriptor.local, matrix->descriptor.ld);
}

dagblas_status test_multiply(dagblas_context *ctx, const test_matrix *a, const test_matrix *b,
                             double beta, const test_matrix *c, dagblas_request **request)
{
    const int64_t n = c->descriptor.rows;
    return dagblas_pdgemm(ctx, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n, 1, &a->descriptor, 0, 0,
                          &b->descriptor, 0, 0, beta, &c->descriptor, 0, 0, request);
}

dagblas_mpi_totals test_totals(void)
{
    dagblas_mpi_totals totals;
    CHECK_OK(dagblas_mpi_query(&totals));
    return totals;
}
