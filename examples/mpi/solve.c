/* B = L X and then B = L^-1 B on block-cyclic matrices, with one wait for both calls.
 *
 *     mpicc solve.c $(pkg-config --cflags --libs dagblas_mpi) -lm && mpirun -np 4 ./a.out */
#include <dagblas_mpi.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 1000, COLUMNS = 300, BLOCK = 64 };

static void check(dagblas_status status)
{
    if (status != DAGBLAS_SUCCESS) {
        fprintf(stderr, "%s\n", dagblas_last_error());
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    }
}

static double lower_triangle(int64_t i, int64_t j)
{
    return i == j ? 2 : i > j ? sin((double)(i * j)) / N : 0;
}

static double solution(int64_t i, int64_t j)
{
    return cos((double)(i + 3 * j));
}

/* Each rank allocates and fills its own blocks. A ScaLAPACK program has these arrays already. */
static dagblas_mpi_matrix distribute(dagblas_mpi_grid grid, int64_t rows, int64_t cols,
                                     double (*element)(int64_t i, int64_t j))
{
    dagblas_mpi_matrix matrix = {
        .grid = grid, .rows = rows, .cols = cols, .block_rows = BLOCK, .block_cols = BLOCK};
    int64_t local_cols, row, col;
    check(dagblas_mpi_local_size(&matrix, &matrix.ld, &local_cols));
    double *local = matrix.local = calloc((size_t)(matrix.ld * local_cols) + 1, sizeof *local);
    for (int64_t j = 0; local && element && j < local_cols; j++)
        for (int64_t i = 0; i < matrix.ld; i++) {
            check(dagblas_mpi_global_index(&matrix, i, j, &row, &col));
            local[i + j * matrix.ld] = element(row, col);
        }
    return matrix;
}

static double squared_distance(const dagblas_mpi_matrix *a, const dagblas_mpi_matrix *b)
{
    const double *left = a->local, *right = b->local;
    int64_t rows, cols;
    double sum = 0;
    check(dagblas_mpi_local_size(a, &rows, &cols));
    for (int64_t i = 0; left && right && i < rows * cols; i++)
        sum += (left[i] - right[i]) * (left[i] - right[i]);
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    return sum;
}

int main(int argc, char **argv)
{
    int level, rank, ranks, shape[2] = {0, 0};
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Dims_create(ranks, 2, shape);
    check(dagblas_mpi_init(MPI_COMM_WORLD));

    const dagblas_mpi_grid grid = {shape[0], shape[1], DAGBLAS_ROW_MAJOR};
    const dagblas_mpi_matrix l = distribute(grid, N, N, lower_triangle);
    const dagblas_mpi_matrix x = distribute(grid, N, COLUMNS, solution);
    const dagblas_mpi_matrix b = distribute(grid, N, COLUMNS, NULL);

    dagblas_request *request;
    check(dagblas_pdgemm(NULL, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, N, COLUMNS, N, 1, &l, 0, 0, &x,
                         0, 0, 0, &b, 0, 0, NULL));
    check(dagblas_pdtrsm(NULL, DAGBLAS_LEFT, DAGBLAS_LOWER, DAGBLAS_NO_TRANS, DAGBLAS_NON_UNIT, N,
                         COLUMNS, 1, &l, 0, 0, &b, 0, 0, &request));
    check(dagblas_wait(&request));

    const double error = sqrt(squared_distance(&b, &x));
    dagblas_mpi_totals totals;
    check(dagblas_mpi_query(&totals));
    if (rank == 0)
        printf("%d x %d ranks: the error is %.1e; rank 0 sent %.1f MB\n", grid.rows, grid.cols,
               error, 1e-6 * (double)totals.bytes_sent);

    check(dagblas_mpi_finalize());
    free(l.local);
    free(x.local);
    free(b.local);
    MPI_Finalize();
    return error < 1e-10 ? EXIT_SUCCESS : EXIT_FAILURE;
}
