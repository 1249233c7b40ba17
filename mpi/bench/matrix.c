#include "mpi/bench/matrix.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/parallel.h"

_Noreturn void give_up(const char *reason)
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

/* Lists the indices in every so-manyth block, and returns how many there are. */
static int64_t list_own(int64_t order, int64_t block, int place, int places, int64_t **indices)
{
    int64_t count = 0;
    *indices = allocate(order, sizeof **indices);
    for (int64_t i = 0; i < order; i++)
        if (i / block % places == place)
            (*indices)[count++] = i;
    return count;
}

bench_matrix matrix_create(dagblas_mpi_grid grid, int64_t order, int64_t block)
{
    bench_matrix m = {
        .descriptor = {
            .grid = grid, .rows = order, .cols = order, .block_rows = block, .block_cols = block}};
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    m.local_rows = list_own(order, block, rank / grid.cols, grid.rows, &m.global_row);
    m.local_cols = list_own(order, block, rank % grid.cols, grid.cols, &m.global_col);
    m.descriptor.ld = m.local_rows > 0 ? m.local_rows : 1;
    m.descriptor.local = allocate(m.local_rows * m.local_cols, sizeof(double));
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

typedef struct filling {
    const bench_matrix *matrix;
    int seed;
    double added_to_diagonal;
} filling;

static double *column_of(const bench_matrix *matrix, int64_t j)
{
    return (double *)matrix->descriptor.local + j * matrix->local_rows;
}

static void fill_column(int64_t j, void *arg)
{
    const filling *it = arg;
    double *column = column_of(it->matrix, j);
    for (int64_t i = 0; i < it->matrix->local_rows; i++) {
        const int64_t row = it->matrix->global_row[i], col = it->matrix->global_col[j];
        column[i] = random_at(it->seed, row, col) + (row == col ? it->added_to_diagonal : 0);
    }
}

void matrix_fill(const bench_matrix *matrix, int seed, double added_to_diagonal)
{
    dgb_parallel_for(matrix->local_cols, fill_column, &(filling){matrix, seed, added_to_diagonal});
}

enum { SLICES = 32 };

typedef struct application {
    const bench_matrix *matrix;
    reading how;
    const double *x;
    double *sums; /* a vector for each slice */
} application;

static void apply_slice(int64_t slice, void *arg)
{
    const application *it = arg;
    const bench_matrix *matrix = it->matrix;
    const reading how = it->how;
    double *sum = it->sums + slice * matrix->descriptor.rows;
    for (int64_t j = slice; j < matrix->local_cols; j += SLICES) {
        const double *column = column_of(matrix, j);
        const int64_t col = matrix->global_col[j];
        double across = 0;
        for (int64_t i = 0; i < matrix->local_rows; i++) {
            const int64_t row = matrix->global_row[i];
            if (row < col && how != AS_STORED && how != TRANSPOSED)
                continue;
            if (how != TRANSPOSED && how != LOWER_TRANSPOSED)
                sum[row] += column[i] * it->x[col];
            if (how == TRANSPOSED || how == LOWER_TRANSPOSED ||
                (how == SYMMETRIC_FROM_LOWER && row > col))
                across += column[i] * it->x[row];
        }
        sum[col] += across;
    }
}

void matrix_apply(const bench_matrix *matrix, reading how, double sign, const double *x, double *y)
{
    const int64_t order = matrix->descriptor.rows;
    double *sums = allocate(SLICES * order, sizeof *sums);
    dgb_parallel_for(SLICES, apply_slice, &(application){matrix, how, x, sums});
    for (int64_t i = order; i < SLICES * order; i++)
        sums[i % order] += sums[i];
    MPI_Allreduce(MPI_IN_PLACE, sums, (int)order, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    for (int64_t i = 0; i < order; i++)
        y[i] += sign * sums[i];
    free(sums);
}
