#include "mpi/bench/matrix.h"

#include <stdio.h>
#include <stdlib.h>

static _Noreturn void give_up(const char *reason)
{
    (void)fprintf(stderr, "dagblas-mpi-bench: %s\n", reason);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    abort();
}

void require(dagblas_status status)
{
    if (status != DAGBLAS_SUCCESS)
        give_up(dagblas_last_error());
}

void *allocate(int64_t count, size_t size)
{
    void *memory = calloc((size_t)count + 1, size);
    if (!memory)
        give_up("host memory ran out");
    return memory;
}

bench_matrix matrix_create(dagblas_mpi_grid grid, int64_t order, int64_t block)
{
    bench_matrix m = {
        .descriptor = {
            .grid = grid, .rows = order, .cols = order, .block_rows = block, .block_cols = block}};
    require(dagblas_mpi_local_size(&m.descriptor, &m.local_rows, &m.local_cols));
    m.descriptor.ld = m.local_rows > 0 ? m.local_rows : 1;
    m.descriptor.local = allocate(m.local_rows * m.local_cols, sizeof(double));
    m.global_row = allocate(m.local_rows, sizeof(int64_t));
    m.global_col = allocate(m.local_cols, sizeof(int64_t));
    int64_t unused;
    for (int64_t i = 0; i < m.local_rows && m.local_cols > 0; i++)
        require(dagblas_mpi_global_index(&m.descriptor, i, 0, &m.global_row[i], &unused));
    for (int64_t j = 0; j < m.local_cols && m.local_rows > 0; j++)
        require(dagblas_mpi_global_index(&m.descriptor, 0, j, &unused, &m.global_col[j]));
    return m;
}

void matrix_destroy(bench_matrix *matrix)
{
    free(matrix->descriptor.local);
    free(matrix->global_row);
    free(matrix->global_col);
}

double random_at(int seed, int64_t row, int64_t col)
{
    uint64_t bits = ((uint64_t)row << 32 | (uint64_t)col) * 4 + (uint64_t)seed;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 29) * 0x9e3779b97f4a7c15U + 1;
    return (double)(bits >> 11) * 0x1p-52 - 1;
}

void matrix_fill(const bench_matrix *matrix, int seed, double added_to_diagonal)
{
    double *element = matrix->descriptor.local;
    for (int64_t j = 0; j < matrix->local_cols; j++)
        for (int64_t i = 0; i < matrix->local_rows; i++) {
            const int64_t row = matrix->global_row[i], col = matrix->global_col[j];
            *element++ = random_at(seed, row, col) + (row == col ? added_to_diagonal : 0);
        }
}

void matrix_apply(const bench_matrix *matrix, reading how, double sign, const double *x, double *y)
{
    const int64_t order = matrix->descriptor.rows;
    const double *element = matrix->descriptor.local;
    double *sum = allocate(order, sizeof *sum);
    for (int64_t j = 0; j < matrix->local_cols; j++)
        for (int64_t i = 0; i < matrix->local_rows; i++, element++) {
            const int64_t row = matrix->global_row[i], col = matrix->global_col[j];
            if (how == AS_STORED || (how != TRANSPOSED && row >= col))
                sum[row] += *element * x[col];
            if (how == TRANSPOSED || (how == SYMMETRIC_FROM_LOWER && row > col))
                sum[col] += *element * x[row];
        }
    MPI_Allreduce(MPI_IN_PLACE, sum, (int)order, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    for (int64_t i = 0; i < order; i++)
        y[i] += sign * sum[i];
    free(sum);
}
