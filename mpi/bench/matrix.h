/* A square distributed matrix of random doubles. */
#ifndef DGB_MPI_BENCH_MATRIX_H
#define DGB_MPI_BENCH_MATRIX_H

#include "dagblas_mpi.h"

typedef struct bench_matrix {
    dagblas_mpi_matrix descriptor;
    int64_t local_rows, local_cols;
    int64_t *global_row, *global_col; /* of each local one */
} bench_matrix;

_Noreturn void give_up(const char *reason);

/* These two give up on an error. */
void require(dagblas_status status);
void *allocate(int64_t count, size_t size) __attribute__((returns_nonnull));

/* The grid has all ranks, along its rows. */
bench_matrix matrix_create(dagblas_mpi_grid grid, int64_t order, int64_t block);
void matrix_destroy(bench_matrix *matrix);

/* A number in [-1, 1) that depends on nothing else. */
double random_at(int seed, int64_t row, int64_t col);
void matrix_fill(const bench_matrix *matrix, int seed, double added_to_diagonal);

typedef enum reading {
    AS_STORED,
    TRANSPOSED,
    LOWER_TRIANGLE,
    LOWER_TRANSPOSED,
    SYMMETRIC_FROM_LOWER
} reading;

/* y += sign M x, with the whole of both vectors on every rank. Collective. */
void matrix_apply(const bench_matrix *matrix, reading how, double sign, const double *x, double *y);

#endif
